//! One use of a rule, how it is written, and the checks that several rules share.

use super::Rule;
use crate::Size;
use crate::model::index::{CellId, Numbered, Offset, SIDEWAYS, SLANTING, UnitId};
use crate::model::sets::Cells;
use crate::model::size::symbol;
use crate::model::words::Words;
use cacumen_core::{Error, Result, bad_input, say};

/// What may stand before the colon of an item.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Number {
    None,
    Optional,
    Required,
    /// Some digits, a character each.
    Digits,
}

/// How the cells of an item are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Place {
    /// Not at all: the rule's word is the whole item.
    Everywhere,
    /// As a label for each cell of the grid. The item keeps those as its numbers, from 0.
    Map,
    /// `r1c1r1c2`.
    Cells,
    /// `r4c4`, for the four cells from that one.
    Square,
    /// `r3` or `c5`, for a row or a column.
    Line,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Item {
    pub rule: &'static Rule,
    pub numbers: Vec<u32>,
    pub cells: Vec<CellId>,
}

impl Item {
    pub fn new(rule: &'static Rule, cells: impl IntoIterator<Item = CellId>) -> Self {
        Self { rule, numbers: Vec::new(), cells: cells.into_iter().collect() }
    }

    pub fn everywhere(rule: &'static Rule) -> Self {
        Self::new(rule, [])
    }

    /// The square whose first cell is `corner`, if the grid has room for it.
    pub fn square(rule: &'static Rule, corner: CellId, side: usize) -> Option<Self> {
        let cells = [[0, 0], [0, 1], [1, 0], [1, 1]].map(|offset| corner.moved(offset, side));
        Some(Self::new(rule, cells.into_iter().collect::<Option<Vec<_>>>()?))
    }

    /// A row, or from `side` on a column.
    pub fn line(rule: &'static Rule, line: usize, side: usize) -> Self {
        let cell = |place| match line.checked_sub(side) {
            None => CellId::at(line, place, side),
            Some(col) => CellId::at(place, col, side),
        };
        Self::new(rule, (0..side).map(cell))
    }

    /// The cells from `first` along `heading`, up to the edge of the grid.
    pub fn diagonal(rule: &'static Rule, first: CellId, heading: Offset, side: usize) -> Self {
        Self::new(rule, std::iter::successors(Some(first), |cell| cell.moved(heading, side)))
    }

    /// The way along its cells, if they are a whole diagonal from edge to edge.
    pub fn heading(&self, side: usize) -> Option<Offset> {
        let first = *self.cells.first()?;
        let is_along = |&heading: &Offset| {
            first.moved(heading.map(|steps| -steps), side).is_none()
                && Self::diagonal(self.rule, first, heading, side).cells == self.cells
        };
        SLANTING.into_iter().rfind(is_along)
    }

    /// The number that [`Self::line`] was given.
    pub fn line_number(&self, side: usize) -> usize {
        let (row, col) = self.cells[0].row_and_col(side);
        if self.cells[0].offset_to(self.cells[1], side) == [0, 1] { row } else { side + col }
    }

    pub fn with_numbers(self, numbers: impl IntoIterator<Item = u32>) -> Self {
        Self { numbers: numbers.into_iter().collect(), ..self }
    }

    /// The same rule and numbers, on other cells.
    pub fn on(&self, cells: impl IntoIterator<Item = CellId>) -> Self {
        Self::new(self.rule, cells).with_numbers(self.numbers.iter().copied())
    }

    /// Whether it has the numbers and the cells that its rule is written with.
    pub fn has_its_form(&self, side: usize) -> bool {
        let has_numbers = match self.rule.number {
            Number::None => self.numbers.is_empty() || self.rule.place == Place::Map,
            Number::Optional => self.numbers.len() <= 1,
            Number::Required => self.numbers.len() == 1,
            Number::Digits => !self.numbers.is_empty(),
        };
        let has_cells_of = |other: Self| other.cells == self.cells;
        let has_cells = match (self.rule.place, self.cells.first()) {
            (Place::Everywhere | Place::Map, first) => first.is_none(),
            (_, None) => false,
            (Place::Cells, _) => true,
            (Place::Square, Some(&first)) => {
                Self::square(self.rule, first, side).is_some_and(has_cells_of)
            }
            (Place::Line, _) => {
                (0..2 * side).map(|line| Self::line(self.rule, line, side)).any(has_cells_of)
            }
        };
        has_numbers && has_cells
    }

    pub fn number(&self) -> Option<u32> {
        self.numbers.first().copied()
    }

    pub fn all(&self) -> Cells {
        self.cells.iter().copied().collect()
    }

    /// Its cells after the first.
    pub fn rest(&self) -> Cells {
        self.cells.iter().skip(1).copied().collect()
    }

    /// "the thermometer at r1c1".
    pub fn name(&self, words: Words) -> String {
        let [english, spanish] = self.rule.noun;
        let noun = words.lang.pick(english, spanish);
        let Some(&first) = self.cells.first() else { return noun.to_owned() };
        if self.rule.place == Place::Line {
            let line = self.line_name(words);
            return say!(words.lang, "{noun} of {line}", "{noun} de {line}");
        }
        let cell = words.cell(first);
        say!(words.lang, "{noun} at {cell}", "{noun} de {cell}")
    }

    /// "row 3".
    pub fn line_name(&self, words: Words) -> String {
        words.unit(UnitId::new(self.line_number(words.side)))
    }

    /// As it stands in the line form, after its rule's word.
    pub fn text(&self, side: usize) -> String {
        let symbols = |from: u32| -> String {
            self.numbers.iter().map(|&number| char::from(symbol((number + from) as u8))).collect()
        };
        let name = |cell: &CellId| {
            let (row, col) = cell.row_and_col(side);
            format!("r{}c{}", row + 1, col + 1)
        };
        let cells = match self.rule.place {
            Place::Everywhere => return String::new(),
            Place::Map => return symbols(1),
            Place::Cells => self.cells.iter().map(name).collect(),
            Place::Square => name(&self.cells[0]),
            Place::Line => {
                let line = self.line_number(side);
                format!("{}{}", ["r", "c"][line / side], line % side + 1)
            }
        };
        match self.number() {
            Some(_) if self.rule.number == Number::Digits => format!("{}:{cells}", symbols(0)),
            Some(number) => format!("{number}:{cells}"),
            None => cells,
        }
    }

    /// The error that names the item, and goes on with `cause`.
    pub fn fault(&self, size: Size, cause: impl Fn(Words) -> String) -> Error {
        bad_input!(
            InvalidPuzzle,
            lang => "{} {}",
            "{} {}",
            self.name(Words::of_size(size, lang)),
            cause(Words::of_size(size, lang))
        )
    }

    /// Refuses anything but two cells that share a side.
    pub fn check_pair(&self, size: Size) -> Result<()> {
        match self.cells[..] {
            [a, b] if SIDEWAYS.contains(&a.offset_to(b, size.side())) => Ok(()),
            [_, _] => Err(self.fault(size, |words| {
                let cells = words.cells_in_order(&self.cells);
                say!(
                    words.lang,
                    "lies between {cells}, which do not touch along a side",
                    "está entre {cells}, que no se tocan por un lado"
                )
            })),
            _ => Err(self.fault(size, |words| {
                let count = self.cells.len();
                say!(
                    words.lang,
                    "must name the two cells that it joins, and names {count}",
                    "debe nombrar las dos casillas que une, y nombra {count}"
                )
            })),
        }
    }

    /// Refuses a line of one cell, and one that jumps.
    pub fn check_path(&self, size: Size) -> Result<()> {
        self.check_joined(size, |at| self.cells[at].touches(self.cells[at - 1], size.side()))
    }

    /// The same, where `is_joined` says whether the cell at an index goes on from those before it.
    pub fn check_joined(&self, size: Size, is_joined: impl Fn(usize) -> bool) -> Result<()> {
        if self.cells.len() < 2 {
            return Err(self.fault(size, |words| {
                say!(words.lang, "needs two cells or more", "necesita dos casillas o más")
            }));
        }
        let Some(at) = (1..self.cells.len()).find(|&at| !is_joined(at)) else { return Ok(()) };
        Err(self.fault(size, |words| {
            let from = words.cell(self.cells[at - 1]);
            let to = words.cell(self.cells[at]);
            say!(
                words.lang,
                "goes from {from} to {to}, which do not touch: name each of its cells in turn",
                "va de {from} a {to}, que no se tocan: nombra sus casillas una tras otra"
            )
        }))
    }

    pub fn check_no_repeat(&self, size: Size) -> Result<()> {
        let mut named = Cells::NONE;
        for &cell in &self.cells {
            if named.has(cell) {
                return Err(self.fault(size, |words| {
                    let cell = words.cell(cell);
                    say!(words.lang, "names {cell} twice", "nombra {cell} dos veces")
                }));
            }
            named.insert(cell);
        }
        Ok(())
    }

    /// Refuses more cells than can hold different digits.
    pub fn check_room(&self, size: Size) -> Result<()> {
        let count = self.all().len();
        let side = size.side();
        if count <= side {
            return Ok(());
        }
        Err(self.fault(size, |words| {
            say!(
                words.lang,
                "has {count} cells, but there are only {side} different digits",
                "tiene {count} casillas, pero solo hay {side} cifras distintas"
            )
        }))
    }
}
