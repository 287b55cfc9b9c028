//! What a technique finds, and the search that collects it.

use super::Technique;
use crate::position::{Mark, Position};
use crate::sets::Cells;
use crate::words::Words;
use cacumen_core::Control;
use hashbrown::HashMap;
use std::ops::ControlFlow;

/// Whether a finder should go on looking.
pub(super) type Flow = ControlFlow<()>;
pub(super) const GO_ON: Flow = ControlFlow::Continue(());

/// The statement that a digit is in one of some cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Group {
    pub digit: usize,
    pub cells: Cells,
}

impl From<Mark> for Group {
    fn from(mark: Mark) -> Self {
        Self { digit: mark.digit, cells: Cells::only(mark.cell) }
    }
}

/// One instance of a technique: its conclusion, its pattern, and how to put it in words.
pub(crate) struct Deduction {
    pub technique: Technique,
    pub placements: Vec<Mark>,
    pub eliminations: Vec<Mark>,
    /// The candidates that make the pattern.
    pub pattern: Vec<Mark>,
    pub units: Vec<usize>,
    /// Each link's two ends, and whether it is strong.
    pub links: Vec<(Group, Group, bool)>,
    /// How much there is to follow, compared with other instances of the technique.
    pub length: usize,
    pub reason: Box<dyn Fn(Words) -> String>,
}

impl Deduction {
    pub(super) fn new(pattern: Vec<Mark>, reason: impl Fn(Words) -> String + 'static) -> Self {
        Self {
            // The search that takes the deduction fills in its technique.
            technique: Technique::NakedSingle,
            placements: Vec::new(),
            eliminations: Vec::new(),
            length: pattern.len(),
            pattern,
            units: Vec::new(),
            links: Vec::new(),
            reason: Box::new(reason),
        }
    }

    pub(super) fn places(self, mark: Mark) -> Self {
        Self { placements: vec![mark], ..self }
    }

    pub(super) fn eliminates(self, mut eliminations: Vec<Mark>) -> Self {
        eliminations.sort_unstable();
        eliminations.dedup();
        Self { eliminations, ..self }
    }

    pub(super) fn in_units(self, units: impl IntoIterator<Item = usize>) -> Self {
        Self { units: units.into_iter().collect(), ..self }
    }

    pub(super) fn of_length(self, length: usize) -> Self {
        Self { length, ..self }
    }

    /// Links each node to the next: strongly first, then weakly, and so on by turns.
    pub(super) fn along(mut self, nodes: impl IntoIterator<Item = impl Into<Group>>) -> Self {
        let nodes: Vec<Group> = nodes.into_iter().map(Into::into).collect();
        let links = nodes.windows(2).enumerate().map(|(at, pair)| (pair[0], pair[1], at % 2 == 0));
        self.links.extend(links);
        self
    }

    pub fn apply(&self, position: &mut Position) {
        self.eliminations.iter().for_each(|&mark| position.eliminate(mark));
        self.placements.iter().for_each(|&mark| position.place(mark));
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Want {
    First,
    Shortest,
    All,
}

/// Keeps as many of a finder's deductions as are wanted.
pub(crate) struct Search<'a> {
    technique: Technique,
    pub(super) want: Want,
    pub(super) control: &'a Control,
    found: Vec<Deduction>,
    /// With `Want::All`, the index in `found` of each conclusion.
    known: HashMap<Vec<Mark>, usize>,
}

impl<'a> Search<'a> {
    pub(super) fn new(technique: Technique, want: Want, control: &'a Control) -> Self {
        Self { technique, want, control, found: Vec::new(), known: HashMap::new() }
    }

    /// Whether an instance of this length could still be kept.
    pub(super) fn could_use(&self, length: usize) -> bool {
        self.want == Want::All || self.found.first().is_none_or(|best| length < best.length)
    }

    pub(super) fn has_found(&self) -> bool {
        !self.found.is_empty()
    }

    /// Takes a deduction, unless it concludes nothing.
    pub(super) fn offer(&mut self, mut deduction: Deduction) -> Flow {
        if deduction.placements.is_empty() && deduction.eliminations.is_empty() {
            return GO_ON;
        }
        deduction.technique = self.technique;
        let slot = if self.want == Want::All {
            let conclusion = [&deduction.placements[..], &deduction.eliminations].concat();
            *self.known.entry(conclusion).or_insert(self.found.len())
        } else {
            0
        };
        match self.found.get_mut(slot) {
            Some(kept) if deduction.length < kept.length => *kept = deduction,
            Some(_) => {}
            None => self.found.push(deduction),
        }
        if self.want == Want::First { ControlFlow::Break(()) } else { GO_ON }
    }

    pub(super) fn finish(mut self) -> Vec<Deduction> {
        self.found.sort_by_cached_key(|deduction| deduction.length);
        self.found
    }
}
