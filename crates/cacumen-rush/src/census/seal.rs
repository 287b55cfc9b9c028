//! The envelope of a stored manifest or unit: a first line with the format's version, and a
//! last line with the CRC-32 of all before it.

use cacumen_core::text::excerpt;
use cacumen_core::{Error, Result, bad_input};

const NAME: &str = "cacumen-census ";
/// It covers the layout of the files, and which clusters each unit holds.
const VERSION: &str = "1";

fn last_line(text: &str) -> String {
    const CRC: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);
    format!("crc32 {:08x}\n", CRC.checksum(text.as_bytes()))
}

pub(super) fn seal(body: &str) -> Vec<u8> {
    let text = format!("{NAME}{VERSION}\n{body}");
    [&*text, &last_line(&text)].concat().into_bytes()
}

pub(super) fn damaged() -> Error {
    bad_input!(Damaged, "it is damaged", "está dañado")
}

/// The body of sealed bytes.
pub(super) fn open(bytes: &[u8]) -> Result<&str> {
    let text = str::from_utf8(bytes).map_err(|_| damaged())?;
    let (version, _) =
        text.strip_prefix(NAME).and_then(|t| t.split_once('\n')).ok_or_else(damaged)?;
    if version != VERSION && version.parse::<u32>().is_ok() {
        return Err(bad_input!(
            UnknownVersion,
            "it has format version {0}, but this release reads only version {VERSION}",
            "tiene la versión {0} del formato, pero esta edición solo lee la versión {VERSION}",
            excerpt(version)
        ));
    }
    let (sealed, last) = text.split_at(text.rfind("crc32 ").ok_or_else(damaged)?);
    let body = sealed.split_once('\n').map(|(_, body)| body);
    body.filter(|_| last == last_line(sealed)).ok_or_else(damaged)
}

/// The value of `key=value` in a line of such pairs.
pub(super) fn field<T: std::str::FromStr>(line: &str, key: &str) -> Result<T> {
    let value = line.split_whitespace().find_map(|pair| pair.strip_prefix(key)?.strip_prefix('='));
    value.and_then(|value| value.parse().ok()).ok_or_else(damaged)
}
