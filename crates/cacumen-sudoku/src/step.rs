//! A deduction as callers get it: data for a picture, and a sentence.

use crate::Technique;
use crate::position::Mark;
use crate::sets::Cells;
use crate::technique::{Deduction, Group};
use crate::words::Words;
use cacumen_core::{named_enum, say};

macro_rules! data {
    ($($(#[$meta:meta])* pub struct $name:ident $body:tt)*) => {$(
        $(#[$meta])*
        #[derive(Clone, Debug, PartialEq, Eq)]
        #[cfg_attr(feature = "serde", derive(serde::Serialize))]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
        #[non_exhaustive]
        pub struct $name $body
    )*};
}

data! {
    /// A cell. Rows and columns count from 1.
    #[derive(Copy)]
    pub struct Cell {
        /// The row, from the top.
        pub row: u8,
        /// The column, from the left.
        pub col: u8,
    }

    /// A digit in a cell. All three count from 1.
    #[derive(Copy)]
    pub struct Candidate {
        /// The row, from the top.
        pub row: u8,
        /// The column, from the left.
        pub col: u8,
        /// The digit.
        pub digit: u8,
    }

    /// A row, a column or a box.
    #[derive(Copy)]
    pub struct Unit {
        /// Which of the three it is.
        pub kind: UnitKind,
        /// Its number, from 1. Boxes are numbered row by row.
        pub number: u8,
    }

    /// A link of a chain. Each end is one digit in one of some cells.
    pub struct Link {
        /// The end that comes first in the chain.
        pub from: Vec<Candidate>,
        /// The end that follows from it.
        pub to: Vec<Candidate>,
        /// True if at least one end holds. Otherwise at most one does, or, in a forcing chain,
        /// the second is the next digit forced.
        pub strong: bool,
    }

    /// One deduction. A hint leaves empty what it does not reveal yet.
    pub struct Step {
        /// The technique, unless only the region is revealed.
        pub technique: Option<Technique>,
        /// The digits to write in.
        pub placements: Vec<Candidate>,
        /// The candidates to rub out, beyond those that a placement removes.
        pub eliminations: Vec<Candidate>,
        /// What to see and what to do, in words.
        pub text: String,
        /// The cells of the pattern.
        pub cells: Vec<Cell>,
        /// The candidates of the pattern.
        pub candidates: Vec<Candidate>,
        /// The units to look at.
        pub units: Vec<Unit>,
        /// The links of a chain, in order.
        pub links: Vec<Link>,
    }
}

named_enum! {
    /// The kinds of unit.
    pub enum UnitKind: "unit" {
        /// A row.
        Row = "row",
        /// A column.
        Column = "column",
        /// A box.
        Box = "box",
    }
}

named_enum! {
    /// How much of a step a hint gives away. Each degree includes those before it.
    #[derive(Default)]
    pub enum Reveal: "reveal" {
        /// Where to look.
        Region = "region",
        /// Which technique works there.
        Technique = "technique",
        /// Why it works.
        Reason = "reason",
        /// What to write in or rub out.
        #[default]
        Move = "move",
    }
}

impl Cell {
    pub(crate) fn all(cells: Cells, side: usize) -> Vec<Self> {
        cells
            .iter()
            .map(|cell| Self { row: (cell / side + 1) as u8, col: (cell % side + 1) as u8 })
            .collect()
    }
}

impl Candidate {
    fn all(marks: impl IntoIterator<Item = Mark>, side: usize) -> Vec<Self> {
        let from_one = |number: usize| number as u8 + 1;
        let convert = |Mark { cell, digit }| Self {
            row: from_one(cell / side),
            col: from_one(cell % side),
            digit: from_one(digit),
        };
        marks.into_iter().map(convert).collect()
    }
}

impl Step {
    pub(crate) fn new(deduction: &Deduction, words: Words, reveal: Reveal, region: usize) -> Self {
        let (lang, side) = (words.lang, words.side);
        let unit = |&unit: &usize| Unit {
            kind: UnitKind::ALL[unit / side],
            number: (unit % side + 1) as u8,
        };
        let (title, place) = (deduction.technique.title(lang), words.unit(region));
        let mut step = Self {
            technique: (reveal >= Reveal::Technique).then_some(deduction.technique),
            placements: Vec::new(),
            eliminations: Vec::new(),
            text: match reveal {
                Reveal::Region => say!(lang, "Look at {place}.", "Fíjate en {place}."),
                Reveal::Technique => {
                    say!(lang, "{title}: look at {place}.", "{title}: fíjate en {place}.")
                }
                _ => format!("{title}. {}", (deduction.reason)(words)),
            },
            cells: Vec::new(),
            candidates: Vec::new(),
            units: vec![unit(&region)],
            links: Vec::new(),
        };
        if reveal >= Reveal::Reason {
            step.units = deduction.units.iter().map(unit).collect();
        }
        // The pattern of a single is its move.
        if reveal == Reveal::Move || (reveal == Reveal::Reason && deduction.placements.is_empty()) {
            let end = |Group { digit, cells }| {
                Candidate::all(cells.iter().map(|cell| Mark { cell, digit }), side)
            };
            let link = |&(from, to, strong)| Link { from: end(from), to: end(to), strong };
            step.cells = Cell::all(deduction.pattern.iter().map(|mark| mark.cell).collect(), side);
            step.candidates = Candidate::all(deduction.pattern.iter().copied(), side);
            step.links = deduction.links.iter().map(link).collect();
        }
        if reveal == Reveal::Move {
            step.placements = Candidate::all(deduction.placements.iter().copied(), side);
            step.eliminations = Candidate::all(deduction.eliminations.iter().copied(), side);
            let action = match deduction.placements.first().map(|&mark| words.mark(mark)) {
                Some(mark) => say!(lang, "Write {mark}.", "Escribe {mark}."),
                None => words.removal(&deduction.eliminations),
            };
            step.text = format!("{} {action}", step.text);
        }
        step
    }
}
