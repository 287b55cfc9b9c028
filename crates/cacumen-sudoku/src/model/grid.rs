//! A grid of digits and blanks.

use crate::model::geometry::{Geometry, MAX_CELLS};
use crate::model::index::{CellId, Digit, Span};
use crate::model::rule::boxes;
use crate::model::rules::Rules;
use crate::model::size::{ALPHABET, symbol};
use crate::model::words::Words;
use crate::{Size, Variant};
use cacumen_core::{Error, Lang, Result, bad_input};
use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

/// A square of digits and blanks, of any [`Size`]. It need not obey the rules.
///
/// It prints as one line, with `.` for a blank and `A`–`G` for the digits above 9, or in
/// the [`symbols`](Self::symbols) that it was written in. A variant's rules belong to its grid,
/// and follow its cells; a solution has none. It parses from any format that
/// [`read`](crate::read) knows.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Grid {
    size: Size,
    digits: [u8; MAX_CELLS],
    /// The ASCII character of each digit, where they are not the usual ones.
    symbols: Option<[u8; 16]>,
    variant: Option<Shape>,
}

/// The geometry of a variant, which compares as its rules do.
#[derive(Clone)]
struct Shape(Arc<Geometry>);

impl PartialEq for Shape {
    fn eq(&self, other: &Self) -> bool {
        self.0.rules == other.0.rules
    }
}

impl Eq for Shape {}

impl PartialOrd for Shape {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for Shape {
    fn cmp(&self, other: &Self) -> Ordering {
        self.0.rules.cmp(&other.0.rules)
    }
}

impl Hash for Shape {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.rules.hash(state);
    }
}

impl Grid {
    pub(crate) fn blank(size: Size) -> Self {
        Self { size, digits: [0; MAX_CELLS], symbols: None, variant: None }
    }

    /// The character of each digit, in order, if the grid was written in `0`–`F` or in letters.
    pub fn symbols(&self) -> Option<&str> {
        str::from_utf8(&self.symbols.as_ref()?[..self.size.side()]).ok()
    }

    /// The character that this grid has for a digit, or for 0, a blank.
    #[doc(hidden)]
    #[inline]
    pub fn symbol(&self, digit: u8) -> char {
        match (&self.symbols, digit) {
            (Some(symbols), 1..=16) => symbols[usize::from(digit) - 1].into(),
            _ => symbol(digit).into(),
        }
    }

    /// The character of each digit, counted from 0.
    pub(crate) fn alphabet(&self) -> [u8; 16] {
        self.symbols.unwrap_or(ALPHABET)
    }

    /// Has the grid print in these symbols, one for each digit.
    #[inline]
    pub(crate) fn set_symbols(&mut self, symbols: Option<&str>) {
        self.symbols = symbols
            .map(|text| std::array::from_fn(|index| *text.as_bytes().get(index).unwrap_or(&b'?')));
    }

    /// The same digits in the usual symbols, and under no rules of their own.
    pub(crate) fn bare(&self) -> Self {
        let size = Size::with_side(self.size.side()).unwrap_or(self.size);
        Self { digits: self.digits, ..Self::blank(size) }
    }

    /// The grid with these digits, row by row, with 0 for a blank. Their number gives the size.
    pub fn from_digits(digits: &[u8]) -> Result<Self> {
        let size = Size::with_cells(digits.len()).ok_or_else(|| wrong_count(digits.len()))?;
        if let Some(cell) = digits.iter().position(|&digit| usize::from(digit) > size.side()) {
            return Err(too_large(size, cell, digits[cell]));
        }
        let mut grid = Self::blank(size);
        grid.digits_mut().copy_from_slice(digits);
        Ok(grid)
    }

    /// The size of the grid.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The digits, row by row, with 0 for a blank.
    #[inline]
    pub fn digits(&self) -> &[u8] {
        &self.digits[..self.size.cells()]
    }

    #[inline]
    pub(crate) fn digits_mut(&mut self) -> &mut [u8] {
        &mut self.digits[..self.size.cells()]
    }

    /// How many cells hold a digit.
    pub fn filled(&self) -> usize {
        self.digits().iter().filter(|&&digit| digit != 0).count()
    }

    /// Each filled cell with its digit.
    pub(crate) fn entries(&self) -> impl Iterator<Item = (CellId, Digit)> {
        let cells = Span::new(0..self.size.cells()).zip(self.digits());
        cells.filter_map(|(cell, &value)| Some((cell, Digit::of_value(value)?)))
    }

    #[inline]
    pub(crate) fn geometry(&self) -> &Geometry {
        self.variant.as_ref().map_or_else(|| Geometry::of(self.size), |shape| &shape.0)
    }

    /// The rules that it has beyond rows, columns and the usual boxes.
    #[inline]
    pub fn variant(&self) -> Vec<Variant> {
        if self.is_plain() { Vec::new() } else { self.rules().variants() }
    }

    #[inline]
    pub(crate) fn is_plain(&self) -> bool {
        self.variant.is_none() && !self.size.is_upright()
    }

    /// Those rules, in which upright boxes are regions.
    pub(crate) fn rules(&self) -> Rules {
        match &self.variant {
            Some(shape) => shape.0.rules.clone(),
            None if self.size.is_upright() => Rules::default().with_regions(&boxes(self.size)),
            None => Rules::default(),
        }
    }

    /// The same digits under these rules alone, if they are sound.
    pub(crate) fn with_rules(self, rules: Rules) -> Result<Self> {
        let size = Size::with_side(self.size.side()).unwrap_or(self.size);
        let rules = rules.checked(size)?;
        // Upright boxes alone can still be written as a ruled grid.
        if rules.items().len() == 1 && rules.regions() == boxes(size.upright()) {
            return Ok(Self { size: size.upright(), variant: None, ..self });
        }
        let variant =
            (rules != Rules::default()).then(|| Shape(Arc::new(Geometry::new(size, rules))));
        Ok(Self { size, variant, ..self })
    }

    /// The same digits under the rules of another grid of the same side.
    pub(crate) fn like(self, other: &Self) -> Self {
        Self { size: other.size, variant: other.variant.clone(), ..self }
    }
}

impl Words {
    pub fn about(grid: &Grid, lang: Lang) -> Self {
        let names = grid.geometry().names;
        Self { lang, side: grid.size().side(), alphabet: grid.alphabet(), names }
    }
}

pub(crate) fn unsupported_side(side: usize) -> Error {
    bad_input!(
        Unsupported,
        "a {side}×{side} Sudoku is not supported: the sizes are 4, 6, 8, 9, 12 and 16",
        "no se admiten sudokus de {side}×{side}: los tamaños son 4, 6, 8, 9, 12 y 16"
    )
}

pub(crate) fn wrong_count(cells: usize) -> Error {
    if (5..=100).contains(&cells.isqrt()) && cells.isqrt().pow(2) == cells {
        return unsupported_side(cells.isqrt());
    }
    bad_input!(
        WrongSize,
        "found {cells} cells, but a 9×9 Sudoku has 81 (other sizes: 16, 36, 64, 144 or 256)",
        "hay {cells} casillas, pero un sudoku de 9×9 tiene 81 (otros: 16, 36, 64, 144 o 256)"
    )
}

pub(crate) fn too_large(size: Size, cell: usize, digit: u8) -> Error {
    let row = cell / size.side() + 1;
    let col = cell % size.side() + 1;
    let cells = size.cells();
    let digit = if digit <= 16 { char::from(symbol(digit)).into() } else { digit.to_string() };
    bad_input!(
        UnknownSymbol,
        "r{row}c{col} holds {digit}, which is no digit of a {size} Sudoku ({cells} cells)",
        "f{row}c{col} contiene {digit}, que no es una cifra de un sudoku de {size} ({cells} casillas)"
    )
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut line = [0; MAX_CELLS];
        let cells = line.iter_mut().zip(self.digits());
        match self.symbols {
            None => cells.for_each(|(byte, &digit)| *byte = symbol(digit)),
            Some(_) => cells.for_each(|(byte, &digit)| *byte = self.symbol(digit) as u8),
        }
        f.write_str(str::from_utf8(&line[..self.size.cells()]).map_err(|_| fmt::Error)?)?;
        if self.is_plain() { Ok(()) } else { f.write_str(&self.rules().text(self.size.side())) }
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Grid({self})")
    }
}

cacumen_core::serde_as_text!(Grid);
cacumen_core::schema!(Grid, { "type": "string" });
