//! What a text says of its own boards, as in `exit=left`, `red: R` or `size: 9`.

use crate::Side;
use crate::format::ReadOptions;
use cacumen_core::Result;

impl ReadOptions {
    /// These options, with what they leave open taken from `other`.
    pub(crate) fn or(&self, other: &Self) -> Self {
        Self {
            red: self.red.clone().or_else(|| other.red.clone()),
            exit: self.exit.or(other.exit),
            size: self.size.or(other.size),
            ..self.clone()
        }
    }

    pub(crate) fn has_settings(&self) -> bool {
        self.red.is_some() || self.exit.is_some() || self.size.is_some()
    }

    /// Takes in `exit=left`, `red: R` and `size: 9`, and returns the text without them.
    /// What is set already stays.
    pub(crate) fn absorb(&mut self, text: &str) -> Result<String> {
        let mut rest = text.to_owned();
        for key in ["exit", "salida", "red", "size"] {
            let Some((span, value)) = setting(&rest, key) else { continue };
            match key {
                "red" => self.red = self.red.take().or(Some(value.to_owned())),
                "size" => self.size = self.size.or(Some(value.parse()?)),
                _ => self.exit = self.exit.or(Some(side(value)?)),
            }
            rest.replace_range(span, "");
        }
        Ok(rest)
    }
}

pub(crate) fn side(word: &str) -> Result<Side> {
    match &*word.to_lowercase() {
        "east" | "derecha" => Ok(Side::Right),
        "west" | "izquierda" => Ok(Side::Left),
        "up" | "north" | "arriba" => Ok(Side::Top),
        "down" | "south" | "abajo" => Ok(Side::Bottom),
        other => other.parse(),
    }
}

/// Where `key=value`, `key: value` or `"key":"value"` stands in `text`, and the value.
fn setting<'a>(text: &'a str, key: &str) -> Option<(std::ops::Range<usize>, &'a str)> {
    text.match_indices([':', '=']).find_map(|(sign, _)| {
        let before = text[..sign].trim_end_matches([' ', '"']);
        let start = before.len().checked_sub(key.len())?;
        let is_key = before.get(start..)?.eq_ignore_ascii_case(key)
            && !before[..start].ends_with(char::is_alphanumeric);
        is_key.then_some(())?;
        let after = text[sign + 1..].trim_start_matches([' ', '"']);
        let value = after.split(|c| !crate::car::is_label_char(c)).next()?;
        (!value.is_empty()).then(|| (start..text.len() - after.len() + value.len(), value))
    })
}
