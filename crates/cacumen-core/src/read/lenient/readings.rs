//! A line that may be a row of a grid, which the rows round it help to read.

use super::margins::beside;
use crate::read::InputLine;
use std::sync::Arc;

/// Each way to read a line as cells of type `C`. There is at least one.
pub struct Readings<C> {
    pub line: Arc<InputLine>,
    /// The most literal first, each with what it leaves beside the cells.
    ways: Vec<(C, String)>,
}

impl<C> Readings<C> {
    /// `read` gives the ways, each with the part of the text that it takes. `None` if there is none.
    pub fn new(line: Arc<InputLine>, read: fn(&str) -> Vec<(C, &str)>) -> Option<Self> {
        let with_rest = |(cells, part)| (cells, beside(&line, part));
        let ways: Vec<_> = read(&line.text).into_iter().map(with_rest).collect();
        (!ways.is_empty()).then_some(Self { line, ways })
    }

    /// Every way, with what it leaves beside the cells.
    pub fn ways(&self) -> impl Iterator<Item = &(C, String)> {
        self.ways.iter()
    }

    /// Keeps only the way with the least fault, and among equals the most literal.
    pub fn settle<F: Ord>(&mut self, fault: impl Fn(&C) -> F) {
        let chosen = (0..self.ways.len()).min_by_key(|&at| fault(&self.ways[at].0)).unwrap_or(0);
        self.ways.swap(0, chosen);
        self.ways.truncate(1);
    }

    /// The cells of the way that is kept, or until then of the most literal.
    pub fn cells(&self) -> &C {
        &self.ways[0].0
    }

    /// What stands beside those cells.
    pub fn beside(&self) -> &str {
        &self.ways[0].1
    }
}

/// The words that stand beside the rows of a grid, which its record keeps.
pub fn remarks<'r, C: 'r>(rows: impl Iterator<Item = &'r Readings<C>>) -> String {
    let worded = rows.map(Readings::beside).filter(|text| text.contains(char::is_alphabetic));
    worded.collect::<Vec<_>>().join(" ")
}

/// The length that most rows have, which shows a damaged one. Among equals it is the last.
pub fn commonest(lengths: impl Iterator<Item = usize> + Clone) -> Option<usize> {
    let votes = |&length: &usize| lengths.clone().filter(|&other| other == length).count();
    lengths.clone().max_by_key(votes)
}
