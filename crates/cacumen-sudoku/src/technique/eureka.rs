//! The pieces of Eureka notation, in which forums write steps. It is the same in every language.

use crate::model::digits::Digits;
use crate::model::index::{CellId, Digit, Span, UnitId};
use crate::model::position::{Group, Mark};
use crate::model::sets::{Cells, bits};
use crate::model::unit::UnitNames;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Eureka {
    pub side: usize,
    pub alphabet: [u8; 16],
    pub names: UnitNames,
}

impl Eureka {
    /// `48`.
    pub fn digits(self, digits: Digits) -> String {
        digits.iter().map(|digit| char::from(self.alphabet[digit])).collect()
    }

    /// Numbers from 1, which run together only where each is one figure.
    fn numbers(self, indices: u16) -> String {
        let numbers: Vec<String> = bits(indices).map(|index| (index + 1).to_string()).collect();
        numbers.join(if self.side > 9 { "." } else { "" })
    }

    /// `r1c34`, `r18c79` or `r1c1,r2c3`: rows with the same columns are written together.
    pub fn cells(self, cells: Cells) -> String {
        let mut blocks: Vec<(u16, u16)> = Vec::new();
        for row in 0..self.side {
            let in_row = (0..self.side).filter(|&col| cells.has(CellId::at(row, col, self.side)));
            let cols = in_row.fold(0, |cols, col| cols | 1 << col);
            match blocks.iter_mut().find(|block| block.1 == cols) {
                Some(block) => block.0 |= 1 << row,
                None if cols == 0 => {}
                None => blocks.push((1 << row, cols)),
            }
        }
        let block =
            |&(rows, cols): &(u16, u16)| format!("r{}c{}", self.numbers(rows), self.numbers(cols));
        blocks.iter().map(block).collect::<Vec<_>>().join(",")
    }

    /// `r15`, `c3` or `b9`: units of one kind.
    pub fn units(self, units: &[UnitId]) -> String {
        let letter = ["r", "c", "b", "b", "d", "w", "g"][self.names.of(units[0]).kind as usize];
        let indices =
            units.iter().fold(0, |set, &unit| set | 1 << (self.names.of(unit).number - 1));
        format!("{letter}{}", self.numbers(indices))
    }

    /// `(48)r1c34`.
    pub fn set(self, digits: Digits, cells: Cells) -> String {
        format!("({}){}", self.digits(digits), self.cells(cells))
    }

    /// `(4)r1c34`.
    pub fn group(self, group: impl Into<Group>) -> String {
        let Group { digit, cells } = group.into();
        self.set(Digits::only(digit), cells)
    }

    /// `(2=3)r1c13`: some cells that hold one of `first`, or else all of `second`.
    pub fn within(self, first: Digits, second: Digits, cells: Cells) -> String {
        format!("({}={}){}", self.digits(first), self.digits(second), self.cells(cells))
    }

    /// `(4)r2c9=(4)r8c9`, or `(4=7)r2c9` inside one cell.
    pub fn strong_link(self, from: Group, to: Group) -> String {
        if from.cells == to.cells {
            return self.within(Digits::only(from.digit), Digits::only(to.digit), from.cells);
        }
        format!("{}={}", self.group(from), self.group(to))
    }

    /// Nodes joined by strong and weak links in turn.
    pub fn chain(self, nodes: &[impl Into<Group> + Copy]) -> String {
        let links = nodes.chunks(2).map(|ends| self.strong_link(ends[0].into(), ends[1].into()));
        links.collect::<Vec<_>>().join("-")
    }

    /// `r3c6=1`, or `r1c45<>4, r2c2<>7`.
    pub fn conclusion(self, placements: &[Mark], eliminations: &[Mark]) -> String {
        let (marks, sign) =
            if placements.is_empty() { (eliminations, "<>") } else { (placements, "=") };
        let of_digit = |digit: Digit| {
            let cells: Cells = marks.iter().filter(|m| m.digit == digit).map(|m| m.cell).collect();
            (!cells.is_empty())
                .then(|| format!("{}{sign}{}", self.cells(cells), self.digits(Digits::only(digit))))
        };
        Span::new(0..self.side).filter_map(of_digit).collect::<Vec<_>>().join(", ")
    }
}
