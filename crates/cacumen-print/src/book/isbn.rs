//! ISBNs, of 13 digits or of 10.

use cacumen_core::text::{excerpt, plain};
use cacumen_core::{Result, bad_input};

/// The number as its owner divides it, without any label such as `ISBN-13:`.
pub(super) fn without_label(text: &str) -> String {
    let text = plain(text).trim().to_uppercase();
    let labels = ["ISBN-13", "ISBN-10", "ISBN"];
    let number = labels.iter().find_map(|label| text.strip_prefix(label)).unwrap_or(&text);
    number.trim_start_matches([':', ' ']).to_owned()
}

/// The last character that the others call for, if they are those of an ISBN.
fn check_digit(head: &str) -> Option<char> {
    let digits: Vec<u32> = head.chars().map(|digit| digit.to_digit(10)).collect::<Option<_>>()?;
    let weighed = |weight: fn(u32) -> u32| -> u32 {
        digits.iter().zip(0..).map(|(digit, place)| digit * weight(place)).sum()
    };
    match digits[..] {
        [9, 7, 8 | 9, ..] if digits.len() == 12 => {
            char::from_digit((10 - weighed(|place| 1 + place % 2 * 2) % 10) % 10, 10)
        }
        _ if digits.len() == 9 => {
            char::from_digit(weighed(|place| place + 1) % 11, 10).or(Some('X'))
        }
        _ => None,
    }
}

pub(super) fn check(text: &str) -> Result<()> {
    let mut head = without_label(text).replace(['-', ' '], "");
    let shown = excerpt(text);
    match head.pop().zip(check_digit(&head)) {
        Some((given, due)) if given == due => Ok(()),
        Some((given, due)) => Err(bad_input!(
            BadOption,
            "‹isbn› {shown} has the check digit {given}, where the other digits call for {due}: one of them is mistyped",
            "‹isbn› {shown} tiene el dígito de control {given}, y las demás cifras piden un {due}: alguna está mal escrita"
        )),
        None => Err(bad_input!(
            BadOption,
            "‹isbn› \"{shown}\" is no ISBN: one has 13 digits and starts with 978 or 979, or has 10",
            "‹isbn› \"{shown}\" no es un ISBN: uno tiene 13 cifras y empieza por 978 o 979, o tiene 10"
        )),
    }
}

#[cfg(test)]
mod tests {
    use super::check;

    #[test]
    fn a_check_digit_is_checked() {
        for text in
            ["978-0-306-40615-7", "ISBN-13: 978 0 306 40615 7", "0–306–40615–2", "080442957x"]
        {
            assert_eq!(check(text), Ok(()), "{text}");
        }
        assert!(check("9780306406158").unwrap_err().to_string().contains("call for 7"));
        for text in ["0306406153", "977-0-306-40615-8", "978030640615", "", "año"] {
            assert!(check(text).is_err(), "{text}");
        }
    }
}
