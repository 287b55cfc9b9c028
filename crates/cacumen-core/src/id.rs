//! The envelope of a puzzle ID: `s1-` and so on, then the payload and its check in base 32.
//!
//! The letter names the puzzle (`s`, `r` or `b`) and the digit the version of its payload.
//! The alphabet is Crockford's, so case does not matter and `o`, `i` and `l` read as digits.
//! The CRC-16 catches every wrong character and every swap of two neighbours.

use crate::{Result, bad_input};
use crc::{CRC_16_IBM_3740, Crc, NoTable};

/// The version of every payload that this release writes and reads.
const VERSION: char = '1';
const LONGEST: usize = 4096;

const ALPHABET: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";

/// Regroups values of `from` bits as values of `to` bits, high bits first, padded with zeros.
///
/// A library for base 32 would take a twentieth of a WebAssembly module's size budget.
fn regroup(values: &[u8], from: u32, to: u32) -> Vec<u8> {
    let (mut groups, mut pending, mut bits) = (Vec::new(), 0u32, 0);
    for &value in values {
        (pending, bits) = (pending << from | u32::from(value), bits + from);
        while bits >= to {
            bits -= to;
            groups.push((pending >> bits) as u8);
            pending &= (1 << bits) - 1;
        }
    }
    groups.extend((bits > 0).then(|| (pending << (to - bits)) as u8));
    groups
}

/// The bytes that `text` spells, unless it has a stray character or stray bits at its end.
fn from_base32(text: &[u8]) -> Option<Vec<u8>> {
    let value = |symbol: &u8| {
        let symbol = match symbol.to_ascii_lowercase() {
            b'o' => b'0',
            b'i' | b'l' => b'1',
            other => other,
        };
        ALPHABET.iter().position(|&known| known == symbol).map(|value| value as u8)
    };
    let values: Vec<u8> = text.iter().map(value).collect::<Option<_>>()?;
    let mut bytes = regroup(&values, 5, 8);
    bytes.truncate(values.len() * 5 / 8);
    (regroup(&bytes, 8, 5) == values).then_some(bytes)
}

/// Which puzzle an ID holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Sudoku,
    Rush,
    Bulls,
}

impl Kind {
    fn letter(self) -> char {
        match self {
            Self::Sudoku => 's',
            Self::Rush => 'r',
            Self::Bulls => 'b',
        }
    }

    fn command(self) -> &'static str {
        match self {
            Self::Sudoku => "sudoku",
            Self::Rush => "rush",
            Self::Bulls => "bulls",
        }
    }
}

fn checksum(kind: Kind, payload: &[u8]) -> [u8; 2] {
    const CRC: Crc<u16, NoTable> = Crc::<u16, NoTable>::new(&CRC_16_IBM_3740);
    let crc = CRC;
    let mut digest = crc.digest();
    digest.update(&[kind.letter() as u8, VERSION as u8]);
    digest.update(payload);
    digest.finalize().to_be_bytes()
}

/// The puzzle that `text` claims to be an ID of, whether or not the ID is intact.
pub fn kind_of(text: &str) -> Option<Kind> {
    let [letter, b'0'..=b'9', b'-', body @ ..] = text.trim().as_bytes() else { return None };
    if body.len() < 4 || !body.iter().all(u8::is_ascii_alphanumeric) {
        return None;
    }
    [Kind::Sudoku, Kind::Rush, Kind::Bulls]
        .into_iter()
        .find(|kind| kind.letter() as u8 == letter.to_ascii_lowercase())
}

/// Wraps a payload as an ID.
pub fn encode(kind: Kind, payload: &[u8]) -> String {
    let values = regroup(&[payload, &checksum(kind, payload)].concat(), 8, 5);
    let body: String =
        values.iter().map(|&value| char::from(ALPHABET[usize::from(value)])).collect();
    format!("{}{VERSION}-{body}", kind.letter())
}

/// The payload of an ID of the given kind. The caller must still validate it.
pub fn decode(kind: Kind, text: &str) -> Result<Vec<u8>> {
    let text = text.trim();
    let Some(found) = kind_of(text).filter(|_| text.len() <= LONGEST) else {
        return Err(bad_input!(
            BadId,
            "this is not a puzzle ID: one starts with s1-, r1- or b1-, then letters and digits",
            "esto no es un ID: empieza por s1-, r1- o b1-, y sigue con letras y cifras"
        ));
    };
    if found != kind {
        let (found, wanted) = (found.command(), kind.command());
        return Err(bad_input!(
            BadId,
            "{text} is the ID of a {found} puzzle, not of a {wanted} puzzle",
            "{text} es un ID de {found}, no de {wanted}"
        ));
    }
    if !text[1..].starts_with(VERSION) {
        return Err(bad_input!(
            UnknownVersion,
            "the ID {text} has a version that this release cannot read: check it, or upgrade",
            "esta versión no sabe leer el ID {text}: revísalo o actualiza el programa"
        ));
    }
    let bytes = from_base32(&text.as_bytes()[3..]).unwrap_or_default();
    match bytes.split_last_chunk() {
        Some((payload, check)) if *check == checksum(kind, payload) => Ok(payload.to_vec()),
        _ => Err(bad_input!(
            BadId,
            "the ID {text} fails its check: a character is mistyped or missing",
            "el ID {text} no supera la comprobación: falta un carácter o está mal escrito"
        )),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn base32_reads_look_alikes_and_refuses_stray_bits() {
        assert_eq!(from_base32(b"csqpyrk1e8").unwrap(), b"foobar");
        assert_eq!(from_base32(b"oOiIlL00"), from_base32(b"00111100"));
        for text in ["csqpyrk1e9", "csqpyrk1e", "csqpyrk1e80", "csqpyrkue8"] {
            assert_eq!(from_base32(text.as_bytes()), None, "{text}");
        }
    }

    #[test]
    fn every_slip_is_caught() {
        let payload = b"any payload at all";
        let id = encode(Kind::Rush, payload).into_bytes();
        let opens = |id: &[u8]| decode(Kind::Rush, str::from_utf8(id).unwrap());
        assert_eq!(opens(&id.to_ascii_uppercase()).unwrap(), payload);
        for at in 0..id.len() {
            for &wrong in b"0123456789abcdefghjkmnpqrstuvwxyz".iter().filter(|&&c| c != id[at]) {
                let mut slip = id.clone();
                slip[at] = wrong;
                assert!(opens(&slip).is_err());
            }
            assert!(opens(&[&id[..at], &id[at + 1..]].concat()).is_err());
            if at > 0 && id[at] != id[at - 1] {
                let mut slip = id.clone();
                slip.swap(at, at - 1);
                assert!(opens(&slip).is_err());
            }
        }
    }
}
