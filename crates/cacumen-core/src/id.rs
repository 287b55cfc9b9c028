//! Frozen: the envelope of a puzzle ID: `s1-` and so on, then the payload and its check in base 32.
//!
//! The letter names the puzzle (`s`, `r` or `b`) and the digit the version of its payload.
//! Each engine keeps its own versions, and its own layout of the payload for each.
//! The alphabet is Crockford's, so case does not matter and `o`, `i` and `l` read as digits.
//! The CRC-16 catches every wrong character and every swap of two neighbours.

use crate::{Result, bad_input};
use base32::Alphabet::Crockford;
use crc::{CRC_16_IBM_3740, Crc, NoTable};

/// A Sudoku with the most rules that it may have takes about 7,000 characters.
const LONGEST: usize = 8192;

/// Crockford's base 32, unpadded and in lower case.
fn to_base32(bytes: &[u8]) -> String {
    base32::encode(Crockford, bytes).to_ascii_lowercase()
}

/// Refuses a stray character, and stray bits at the end, which [`to_base32`] would not write.
fn from_base32(text: &str) -> Option<Vec<u8>> {
    let meant = text.bytes().map(|sign| match sign.to_ascii_lowercase() {
        b'o' => b'0',
        b'i' | b'l' => b'1',
        sign => sign,
    });
    base32::decode(Crockford, text).filter(|bytes| to_base32(bytes).bytes().eq(meant))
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

/// Reads one version of an engine's payload.
pub type Reader<T> = fn(&[u8]) -> T;

fn checksum(kind: Kind, version: u8, payload: &[u8]) -> [u8; 2] {
    const CRC: Crc<u16, NoTable> = Crc::<u16, NoTable>::new(&CRC_16_IBM_3740);
    let crc = CRC;
    let mut digest = crc.digest();
    digest.update(&[kind.letter() as u8, b'0' + version]);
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

/// Wraps a payload as an ID. Its `version` is from 1 to 9.
pub fn encode(kind: Kind, version: u8, payload: &[u8]) -> String {
    debug_assert!((1..=9).contains(&version), "a version is one digit");
    let body = to_base32(&[payload, &checksum(kind, version, payload)].concat());
    format!("{}{version}-{body}", kind.letter())
}

/// Opens an ID of the given kind with the reader of its version. `readers` starts at version 1.
pub fn decode<T>(kind: Kind, readers: &[Reader<T>], text: &str) -> Result<T> {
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
    let version = text.as_bytes()[1] - b'0';
    let Some(read) = version.checked_sub(1).and_then(|index| readers.get(usize::from(index)))
    else {
        return Err(bad_input!(
            UnknownVersion,
            "the ID {text} has a version that this release cannot read: check it, or upgrade",
            "esta versión no sabe leer el ID {text}: revísalo o actualiza el programa"
        ));
    };
    let bytes = from_base32(&text[3..]).unwrap_or_default();
    match bytes.split_last_chunk() {
        Some((payload, check)) if *check == checksum(kind, version, payload) => Ok(read(payload)),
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
        assert_eq!(from_base32("csqpyrk1e8").unwrap(), b"foobar");
        assert_eq!(from_base32("oOiIlL00").unwrap(), from_base32("00111100").unwrap());
        for text in ["csqpyrk1e9", "csqpyrk1e", "csqpyrk1e80", "csqpyrkue8"] {
            assert!(from_base32(text).is_none(), "{text}");
        }
    }

    #[test]
    fn an_id_goes_to_the_reader_of_its_version() {
        let readers: &[Reader<&str>] = &[|_| "first", |_| "second"];
        let opens = |version| decode(Kind::Rush, readers, &encode(Kind::Rush, version, b"board"));
        assert_eq!([opens(1).unwrap(), opens(2).unwrap()], ["first", "second"]);
        assert!(opens(3).unwrap_err().to_string().contains("has a version that"));
    }

    #[test]
    fn every_slip_is_caught() {
        let payload = b"any payload at all";
        let id = encode(Kind::Rush, 1, payload).into_bytes();
        // With a reader for every digit, only the check can catch a slip in the version.
        let readers = [<[u8]>::to_vec as Reader<_>; 9];
        let opens = |id: &[u8]| decode(Kind::Rush, &readers, str::from_utf8(id).unwrap());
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
