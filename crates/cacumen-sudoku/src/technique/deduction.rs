//! What a technique finds, and the search that collects it.

use super::{Technique, Telling};
use crate::model::index::{CellId, UnitId};
use crate::model::position::{Group, Mark, Need, Position};
use crate::model::sets::Cells;
use cacumen_core::Control;
use hashbrown::HashMap;
use std::ops::ControlFlow;
use std::rc::Rc;

/// Whether a finder should go on looking.
pub(super) type Flow = ControlFlow<()>;
pub(super) const GO_ON: Flow = ControlFlow::Continue(());

/// One instance of a technique: its conclusion, its pattern, and how to put it in words.
#[derive(Clone)]
pub(crate) struct Deduction {
    pub technique: Technique,
    pub placements: Vec<Mark>,
    pub eliminations: Vec<Mark>,
    /// The candidates that make the pattern.
    pub pattern: Vec<Mark>,
    pub units: Vec<UnitId>,
    /// Each link's two ends, and whether it is strong.
    pub links: Vec<(Group, Group, bool)>,
    /// The cells that the sentences call A, B and so on.
    pub sets: Vec<Cells>,
    /// For a technique that is dear to search again, all that the reasoning reads of the position:
    /// it holds wherever these needs have the same ways.
    pub rests_on: Vec<Need>,
    /// A cell to look at that has no candidate in the pattern.
    pub dead_end: Option<CellId>,
    /// How much there is to follow, compared with other instances of the technique.
    pub length: usize,
    pub reason: Rc<dyn Fn(&mut Telling<'_>)>,
}

impl Deduction {
    pub(super) fn new(pattern: Vec<Mark>, reason: impl Fn(&mut Telling<'_>) + 'static) -> Self {
        Self {
            // The search that takes the deduction fills in its technique.
            technique: Technique::NakedSingle,
            placements: Vec::new(),
            eliminations: Vec::new(),
            length: pattern.len(),
            pattern,
            units: Vec::new(),
            links: Vec::new(),
            sets: Vec::new(),
            rests_on: Vec::new(),
            dead_end: None,
            reason: Rc::new(reason),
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

    pub(super) fn in_units(self, units: impl IntoIterator<Item = UnitId>) -> Self {
        Self { units: units.into_iter().collect(), ..self }
    }

    pub(super) fn with_sets(self, sets: impl IntoIterator<Item = Cells>) -> Self {
        Self { sets: sets.into_iter().collect(), ..self }
    }

    /// Notes that the reasoning rests on the candidates of its sets, and on these other needs.
    pub(super) fn resting_on_sets_and(self, needs: impl IntoIterator<Item = Need>) -> Self {
        let cells = self.sets.iter().flat_map(|set| set.iter()).map(Need::Cell);
        Self { rests_on: cells.chain(needs).collect(), ..self }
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
    /// The shortest, except that a forcing chain may be longer if it clears more.
    MostUseful,
    All,
}

/// Keeps as many of a finder's deductions as are wanted.
pub(crate) struct Search<'a> {
    pub(super) technique: Technique,
    pub(super) want: Want,
    pub(super) control: &'a Control,
    /// A deduction from another position, if only its like is wanted. A finder need not heed it.
    pub(super) like: Option<&'a Deduction>,
    found: Vec<Deduction>,
    /// With `Want::All`, the index in `found` of each conclusion.
    known: HashMap<Vec<Mark>, usize>,
}

impl<'a> Search<'a> {
    pub(super) fn new(technique: Technique, want: Want, control: &'a Control) -> Self {
        Self { technique, want, control, like: None, found: Vec::new(), known: HashMap::new() }
    }

    /// Whether an instance of this length could still be kept.
    pub(super) fn could_use(&self, length: usize) -> bool {
        self.want == Want::All || self.found.first().is_none_or(|best| length < best.length)
    }

    /// How many of its like a subset or a fish must leave out, in its unit or its digit's lines.
    /// Those make one of the opposite kind that clears the same candidates, so a climb of the
    /// ladder, which has tried every one smaller than `untried`, can pass over the crowded ones.
    pub(super) fn least_rest(&self, untried: usize) -> usize {
        if self.want == Want::First { untried } else { 1 }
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
