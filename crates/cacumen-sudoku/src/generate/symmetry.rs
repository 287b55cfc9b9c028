//! The symmetries of a clue pattern.

use crate::Size;
use crate::model::index::{CellId, Numbered};
use cacumen_core::named_enum;

named_enum! {
    /// How the pattern of clues repeats.
    #[derive(Default)]
    pub enum Symmetry: "symmetry" {
        /// It is the same after a half turn.
        #[default]
        Rotate180 = "rotate180",
        /// It is the same after a quarter turn.
        Rotate90 = "rotate90",
        /// Its left and right halves mirror each other.
        Mirror = "mirror",
        /// Its top and bottom halves mirror each other.
        Flip = "flip",
        /// It is mirrored in the diagonal from the top left.
        Diagonal = "diagonal",
        /// It need not repeat.
        None = "none",
    }
}

/// Cells that a symmetry maps onto each other, which are all clues or all blanks.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Orbit {
    cells: [u8; 4],
    pub len: usize,
}

impl Orbit {
    pub fn cells(&self) -> impl Iterator<Item = usize> + Clone {
        self.cells[..self.len].iter().map(|&cell| cell.into())
    }
}

impl Symmetry {
    pub(super) fn image(self, side: usize, cell: CellId) -> CellId {
        let (row, col) = cell.row_and_col(side);
        let last = side - 1;
        let (row, col) = match self {
            Self::Rotate180 => (last - row, last - col),
            Self::Rotate90 => (col, last - row),
            Self::Mirror => (row, last - col),
            Self::Flip => (last - row, col),
            Self::Diagonal => (col, row),
            Self::None => (row, col),
        };
        CellId::at(row, col, side)
    }

    /// Every orbit, in the order of their first cells. Frozen: generator 1 shuffles this list.
    pub(super) fn orbits(self, size: Size) -> Vec<Orbit> {
        let image = |cell| self.image(size.side(), CellId::new(cell)).index();
        let orbit_from = |first: usize| {
            let mut orbit = Orbit { cells: [first as u8; 4], len: 1 };
            let mut cell = image(first);
            while cell > first {
                orbit.cells[orbit.len] = cell as u8;
                orbit.len += 1;
                cell = image(cell);
            }
            (cell == first).then_some(orbit)
        };
        (0..size.cells()).filter_map(orbit_from).collect()
    }
}
