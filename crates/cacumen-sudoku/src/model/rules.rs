//! The rules of a variant: what a grid must obey besides, or in place of, its boxes.
//!
//! They are plain data. `Geometry` turns them into units, peers and sums, which is all that the
//! solver and the techniques read. A rule such as anti-knight would only add peers there.

use crate::Size;
use crate::model::cell::cell_name;
use crate::model::index::{CellId, Span};
use crate::model::sets::Cells;
use crate::model::size::symbol;
use cacumen_core::{Result, bad_input, named_enum};
use std::fmt;

named_enum! {
    /// A rule beyond rows, columns and boxes. They combine, and are written in this order.
    pub enum Variant: "variant" {
        /// Both long diagonals are units.
        Diagonal = "diagonal",
        /// Four 3×3 windows are units, in a 9×9.
        Windoku = "windoku",
        /// Regions of any shape replace the boxes.
        Jigsaw = "jigsaw",
        /// A cage's digits differ, and add up to its sum.
        Killer = "killer",
    }
}

impl Variant {
    /// Whether a grid of this size can have the rule.
    pub fn fits(self, size: Size) -> bool {
        self != Self::Windoku || size.side() == 9
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Cage {
    pub cells: Cells,
    pub sum: Option<u32>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Rules {
    pub diagonal: bool,
    pub windoku: bool,
    /// Each cell's region, from 0. Empty where the usual boxes stand.
    pub regions: Vec<u8>,
    pub cages: Vec<Cage>,
}

/// The box of each cell, from 0.
pub(crate) fn boxes(size: Size) -> Vec<u8> {
    let side = size.side();
    let height = size.box_height();
    let width = size.box_width();
    (0..size.cells())
        .map(|cell| (cell / side / height * height + cell % side / width) as u8)
        .collect()
}

/// The cells with each label, in the order in which the labels first appear.
pub(crate) fn groups<T: PartialEq>(labels: &[T]) -> Vec<Cells> {
    let firsts = (0..labels.len()).filter(|&cell| !labels[..cell].contains(&labels[cell]));
    firsts
        .map(|first| {
            Span::<CellId>::new(first..labels.len())
                .filter(|&cell| labels[cell] == labels[first])
                .collect()
        })
        .collect()
}

impl Rules {
    pub fn variants(&self) -> Vec<Variant> {
        let holds = [self.diagonal, self.windoku, !self.regions.is_empty(), !self.cages.is_empty()];
        Variant::ALL.iter().zip(holds).filter(|entry| entry.1).map(|entry| *entry.0).collect()
    }

    /// The rules in their one standard form, if a grid of this size can have them.
    pub fn checked(mut self, size: Size) -> Result<Self> {
        if self.windoku && !Variant::Windoku.fits(size) {
            return Err(bad_input!(
                InvalidPuzzle,
                "a windoku is 9×9, and this grid is {size}",
                "un windoku es de 9×9, y esta cuadrícula es de {size}"
            ));
        }
        if !self.regions.is_empty() {
            self.number_regions(size)?;
        }
        self.cages.sort_by_key(|cage| cage.cells.first());
        let mut caged = Cells::NONE;
        for cage in &self.cages {
            if let Some(cell) = (caged & cage.cells).first() {
                return Err(bad_input!(
                    InvalidPuzzle,
                    lang => "{} lies in two cages",
                    "{} está en dos jaulas",
                    cell_name(cell, size.side(), lang)
                ));
            }
            cage.check(size)?;
            caged |= cage.cells;
        }
        let whole = size.side() as u32 * size.total();
        let side = size.side();
        match self.cages.iter().map(|cage| cage.sum).sum::<Option<u32>>() {
            Some(total) if caged.len() == size.cells() && total != whole => Err(bad_input!(
                InvalidPuzzle,
                "the cages add up to {total}, but the {side} rows add up to {whole}: a sum is mistyped",
                "las jaulas suman {total}, pero las {side} filas suman {whole}: hay una suma mal copiada"
            )),
            _ => Ok(self),
        }
    }

    fn number_regions(&mut self, size: Size) -> Result<()> {
        let found = self.regions.len();
        let cells = size.cells();
        let side = size.side();
        if found != cells {
            return Err(bad_input!(
                WrongSize,
                "the regions list {found} cells, but a {size} has {cells}",
                "las regiones enumeran {found} casillas, pero un {size} tiene {cells}"
            ));
        }
        for (region, number) in groups(&self.regions).into_iter().zip(0..) {
            let first = region.first().unwrap_or_default();
            let count = region.len();
            if count != side {
                return Err(bad_input!(
                    InvalidPuzzle,
                    lang => "the region at {} has {count} cells, but each must have {side}",
                    "la región de {} tiene {count} casillas, pero cada una debe tener {side}",
                    cell_name(first, side, lang)
                ));
            }
            region.iter().for_each(|cell| self.regions[cell] = number);
        }
        if self.regions == boxes(size) {
            self.regions.clear();
        }
        Ok(())
    }

    /// What [`write`](Self::write) writes.
    pub fn text(&self, side: usize) -> String {
        let mut text = String::new();
        self.write(side, &mut text).expect("a string takes any text");
        text
    }

    /// Writes them as they follow a puzzle's cells: `+diagonal+cages=9:r1c1r1c2/…`.
    pub fn write(&self, side: usize, f: &mut impl fmt::Write) -> fmt::Result {
        for (holds, name) in [
            (self.diagonal, "+diagonal"),
            (self.windoku, "+windoku"),
            (!self.regions.is_empty(), "+regions="),
        ] {
            f.write_str(if holds { name } else { "" })?;
        }
        self.regions
            .iter()
            .try_for_each(|&region| write!(f, "{}", char::from(symbol(region + 1))))?;
        for (index, cage) in self.cages.iter().enumerate() {
            f.write_str(if index == 0 { "+cages=" } else { "/" })?;
            cage.sum.map_or(Ok(()), |sum| write!(f, "{sum}:"))?;
            cage.cells
                .iter()
                .map(|cell| cell.row_and_col(side))
                .try_for_each(|(row, col)| write!(f, "r{}c{}", row + 1, col + 1))?;
        }
        Ok(())
    }
}

impl Cage {
    fn check(&self, size: Size) -> Result<()> {
        let side = size.side() as u32;
        let count = self.cells.len() as u32;
        let first = self.cells.first().unwrap_or_default();
        if !(1..=side).contains(&count) {
            return Err(bad_input!(
                InvalidPuzzle,
                lang => "the cage at {} has {count} cells, but there are only {side} different digits",
                "la jaula de {} tiene {count} casillas, pero solo hay {side} cifras distintas",
                cell_name(first, size.side(), lang)
            ));
        }
        let least: u32 = (1..=count).sum();
        let most: u32 = (side - count + 1..=side).sum();
        match self.sum {
            Some(sum) if !(least..=most).contains(&sum) => Err(bad_input!(
                InvalidPuzzle,
                lang => "the cage at {} cannot add up to {sum}: its digits differ, so they make from {least} to {most}",
                "la jaula de {} no puede sumar {sum}: sus cifras son distintas, así que suman de {least} a {most}",
                cell_name(first, size.side(), lang)
            )),
            _ => Ok(()),
        }
    }
}
