//! The result of a census.

use std::cmp::Reverse;
use std::ops::AddAssign;

/// How much a census, or a part of one, has covered.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Totals {
    /// The solvable clusters.
    pub clusters: u64,
    /// The states in them.
    pub states: u64,
    /// The clusters that earn a line.
    pub puzzles: u64,
}

impl AddAssign for Totals {
    fn add_assign(&mut self, other: Self) {
        self.clusters = self.clusters.saturating_add(other.clusters);
        self.states = self.states.saturating_add(other.states);
        self.puzzles = self.puzzles.saturating_add(other.puzzles);
    }
}

/// The lines of a census: hardest first, and ties in byte order.
#[derive(Clone, Debug, Default)]
pub struct Database {
    /// Each with its distances.
    pub(super) lines: Vec<String>,
    pub(super) totals: Totals,
    pub(super) distances: bool,
}

impl Database {
    /// Each line, without a line end. [`Entry`](crate::Entry) parses one.
    pub fn lines(&self) -> impl Iterator<Item = &str> {
        self.lines.iter().map(|line| match line.rsplit_once(' ') {
            Some((short, _)) if !self.distances => short,
            _ => line,
        })
    }

    /// Sets whether the lines end with their distances, which are always kept.
    pub fn distances(self, distances: bool) -> Self {
        Self { distances, ..self }
    }

    /// How much the census covered.
    pub fn totals(&self) -> Totals {
        self.totals
    }

    /// Adds a puzzle, with the states of its cluster at each distance.
    pub(super) fn add(&mut self, board: &str, distances: &[u64]) {
        let moves = distances.len() - 1;
        let states: u64 = distances.iter().sum();
        let counts: Vec<String> = distances.iter().map(u64::to_string).collect();
        self.lines.push(format!("{moves:02} {board} {states} {}", counts.join(",")));
        self.totals.puzzles += 1;
    }

    pub(super) fn absorb(&mut self, part: Self) {
        self.lines.extend(part.lines);
        self.totals += part.totals;
    }

    pub(super) fn sort(&mut self) {
        fn order(line: &str) -> (Reverse<(usize, &str)>, &str) {
            let (moves, rest) = line.split_once(' ').unwrap_or_default();
            (Reverse((moves.len(), moves)), rest)
        }
        self.lines.sort_unstable_by(|a, b| order(a).cmp(&order(b)));
    }
}
