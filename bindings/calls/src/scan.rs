//! The verb that reads a Sudoku from a picture. In JavaScript it is a module of its own.

use crate::verb::Verb;
use cacumen_print::Bytes;
use std::sync::LazyLock;

/// The table of verbs.
pub fn verbs() -> &'static [Verb] {
    static VERBS: LazyLock<[Verb; 1]> = LazyLock::new(|| [scan()]);
    &*VERBS
}

inputs!(
    struct GivenPicture {
        picture: Bytes,
    }
);

pub(crate) fn scan() -> Verb {
    Verb::each("scan", |given: &GivenPicture, options, control| {
        cacumen_scan::scan(&given.picture.0, options, control)
    })
    .doc("Read a Sudoku from the bytes of a JPEG, PNG or WebP file.")
}
