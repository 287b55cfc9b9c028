//! A position's candidates, numbered densely so that any set of them is a few words.

use crate::Grid;
use crate::model::digits::Digits;
use crate::model::index::Numbered;
use crate::model::position::{Mark, Position};
use crate::model::sets::BitSet;
use cacumen_core::Control;

/// How many *rules* there are: each cell needs one digit, and each unit one place for each digit.
pub(super) const RULES: usize = 81 + 27 * 9;

pub(super) struct Net<'a, const WORDS: usize> {
    pub marks: Vec<Mark>,
    pub all: BitSet<WORDS>,
    /// The candidates that the solution has.
    pub correct: BitSet<WORDS>,
    /// The candidates of each rule, of which exactly one is true. The cells' rules come first.
    pub members: Vec<BitSet<WORDS>>,
    /// Each candidate's rules: its cell, then its box, row and column.
    pub rules: Vec<[usize; 4]>,
    /// The other candidates that share a rule with each candidate.
    pub rivals: Vec<BitSet<WORDS>>,
    /// Those of them that have the same digit.
    pub same_digit: Vec<BitSet<WORDS>>,
    pub control: &'a Control,
}

impl<'a, const WORDS: usize> Net<'a, WORDS> {
    pub fn new(position: &Position, solution: &Grid, control: &'a Control) -> Self {
        let marks = position.marks(position.empty(), Digits::EVERY);
        let rules_of = |mark: &Mark| {
            let [row, col, block] = position
                .geometry
                .main_units(mark.cell)
                .map(|unit| 81 + unit.index() * 9 + mark.digit.index());
            [mark.cell.index(), block, row, col]
        };
        let rules: Vec<[usize; 4]> = marks.iter().map(rules_of).collect();
        let mut members = vec![BitSet::NONE; RULES];
        for (index, own) in rules.iter().enumerate() {
            own.iter().for_each(|&rule| members[rule].insert(index));
        }
        let rivals_of = |(index, own): (usize, &[usize; 4])| {
            own.iter().fold(BitSet::NONE, |all, &rule| all | members[rule]) - BitSet::only(index)
        };
        let rivals: Vec<_> = rules.iter().enumerate().map(rivals_of).collect();
        let same_digit =
            rivals.iter().zip(&rules).map(|(&all, own)| all - members[own[0]]).collect();
        let all = BitSet::below(marks.len());
        let mut correct = BitSet::NONE;
        for (index, mark) in marks.iter().enumerate() {
            correct.insert_if(index, solution.digits()[mark.cell] == mark.digit.value());
        }
        Self { all, correct, marks, members, rules, rivals, same_digit, control }
    }

    pub fn marks_of(&self, set: BitSet<WORDS>) -> Vec<Mark> {
        set.iter().map(|index| self.marks[index]).collect()
    }
}
