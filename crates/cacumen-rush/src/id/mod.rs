//! A board's ID. Each version of the payload has a file of its own.

mod v1;

use cacumen_core::id::{self, Kind, Reader};
use cacumen_core::{Result, bad_input};

use crate::Board;

/// The reader of each version, from 1.
const READERS: &[Reader<Option<Board>>] = &[v1::read];

impl Board {
    /// A short, URL-safe name that holds the whole board, labels included.
    pub fn id(&self) -> String {
        id::encode(Kind::Rush, 1, &v1::write(self))
    }

    /// The board that an [`id`](Self::id) holds.
    pub fn from_id(text: &str) -> Result<Self> {
        id::decode(Kind::Rush, READERS, text)?.ok_or_else(|| {
            bad_input!(
                BadId,
                "this ID does not hold a valid board",
                "este ID no contiene un tablero válido"
            )
        })
    }
}
