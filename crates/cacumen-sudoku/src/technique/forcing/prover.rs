//! Follows the singles that come of a supposition, those with the shortest derivation first.

use super::narrower::Narrower;
use super::proof::{Event, Proof};
use crate::model::digits::Digits;
use crate::model::geometry::sums::Sum;
use crate::model::geometry::{Geometry, MAX_CELLS, MAX_UNITS};
use crate::model::index::{CellId, Digit, Numbered};
use crate::model::position::{Mark, Need, Position};
use crate::model::sets::{Cells, bits, lowest};
use crate::model::ways::{self, Options};
use cacumen_core::Control;
use hashbrown::HashMap;
use std::rc::Rc;

/// The most cells in a total by the rule of 45 that a proof uses, short of cases.
const MOST_INNIES: usize = 4;
/// How many results of sums are kept.
const MOST_REMEMBERED: usize = 20_000;

/// Candidates in which a supposed digit stays, so that a need with no way is a contradiction.
#[derive(Clone)]
pub(super) struct State {
    candidates: [Digits; MAX_CELLS],
    places: [[u16; 16]; MAX_UNITS],
    open: Cells,
    /// The cells that have lost a candidate since their sums were last looked at.
    changed: Cells,
    /// How many candidates there are.
    pub left: usize,
}

impl State {
    pub fn of(position: &Position) -> Self {
        let geometry = position.geometry;
        let mut state = Self {
            candidates: [Digits::NONE; MAX_CELLS],
            places: [[0; 16]; MAX_UNITS],
            open: position.empty(),
            changed: Cells::NONE,
            left: geometry.cells().map(|cell| position.candidates(cell).len()).sum(),
        };
        geometry.cells().for_each(|cell| state.candidates[cell] = position.options(cell));
        geometry.units().for_each(|unit| state.places[unit] = *position.places(unit));
        state
    }

    /// The candidates of the open cells.
    pub fn marks(&self) -> impl Iterator<Item = Mark> {
        let of_cell =
            |cell: CellId| self.candidates[cell].iter().map(move |digit| Mark { cell, digit });
        self.open.iter().flat_map(of_cell)
    }

    /// Whether a mark is still a candidate of an open cell.
    pub fn allows(&self, Mark { cell, digit }: Mark) -> bool {
        self.open.has(cell) && self.candidates[cell].has(digit)
    }

    pub fn ways(&self, need: Need) -> u16 {
        match need {
            Need::Cell(cell) => self.candidates[cell].bits(),
            Need::Unit { unit, digit } => self.places[unit][digit],
        }
    }
}

/// What happened to a candidate, on the way from the position to the innermost supposition.
#[derive(Clone)]
pub(super) enum Happening {
    Supposed,
    /// It was the last way to meet a need.
    Forced(Need),
    Refuted(Rc<Proof>),
    /// Its cell was left only these digits, given what these entries had removed.
    Narrowed {
        by: Narrower,
        digits: Digits,
        lost: Digits,
        causes: Vec<usize>,
    },
}

struct Entry {
    mark: Mark,
    happening: Happening,
    /// The cells whose digits it was derived from, its own included.
    support: Cells,
}

/// A need with at most one way left, waiting to be used.
#[derive(Clone, Copy)]
pub(super) struct Pending {
    pub need: Need,
    /// The last way, or `None` for a contradiction.
    pub way: Option<Mark>,
    support: Cells,
    /// How many lines it would add to the proof, apart from its own.
    pub cost: usize,
}

pub(super) struct Prover<'a> {
    pub geometry: &'a Geometry,
    /// The cells that are empty on the page. A sum that fails is blamed on one of them.
    empty: Cells,
    /// What a proof may narrow by, each with the cells whose change it reads.
    narrowers: Vec<(Narrower, Cells)>,
    /// What each has been found to leave of some options, since suppositions often repeat them.
    supported: HashMap<(Narrower, Options), Options>,
    pub control: &'a Control,
    trail: Vec<Entry>,
    /// For each candidate that a supposition has removed, the entry that removed it.
    removed_by: Vec<[Option<u16>; 16]>,
    pub agenda: Vec<Pending>,
    /// The cells whose digits the proof derives anyway, so that using them again costs nothing.
    pub paid: Cells,
}

impl<'a> Prover<'a> {
    pub fn new(position: &Position<'a>, control: &'a Control) -> Self {
        let geometry = position.geometry;
        let removed_by = vec![[None; 16]; geometry.cells().len()];
        let mut prover = Self {
            geometry,
            empty: position.empty(),
            narrowers: Vec::new(),
            supported: HashMap::new(),
            control,
            trail: Vec::new(),
            removed_by,
            agenda: Vec::new(),
            paid: Cells::NONE,
        };
        prover.use_sums(|sum| {
            sum.is_cage() || sum.taken.is_empty() && sum.cells.len() <= MOST_INNIES
        });
        prover
    }

    /// Chooses the sums that a proof may use.
    pub fn use_sums(&mut self, is_usable: fn(&Sum) -> bool) {
        let sums = self.geometry.sums();
        let sums = (0..sums.len()).filter(|&index| is_usable(&sums[index])).map(Narrower::Sum);
        let constraints = (0..self.geometry.constraints.len()).map(Narrower::Constraint);
        let with_sources = |by: Narrower| (by, by.sources(self.geometry).iter().copied().collect());
        self.narrowers = constraints.chain(sums).map(with_sources).collect();
    }

    /// The needs that a mark would meet.
    pub fn needs_of(&self, Mark { cell, digit }: Mark) -> impl Iterator<Item = Need> + use<'a> {
        let [row, col, block] = self.geometry.main_units(cell);
        let units =
            [block, row, col].into_iter().chain(self.geometry.extra_homes(cell).map(|home| home.0));
        std::iter::once(Need::Cell(cell)).chain(units.map(move |unit| Need::Unit { unit, digit }))
    }

    fn way(&self, need: Need, index: usize) -> Mark {
        match need {
            Need::Cell(cell) => Mark { cell, digit: Digit::new(index) },
            Need::Unit { unit, digit } => Mark { cell: self.geometry.member(unit, index), digit },
        }
    }

    /// The entries that removed the ways to meet a need, apart from `kept`.
    pub fn causes(&self, need: Need, kept: Option<Mark>) -> impl Iterator<Item = usize> {
        let ways = (0..self.geometry.side).map(move |index| self.way(need, index));
        let removed = ways.filter(move |&mark| Some(mark) != kept);
        removed.filter_map(|mark| self.removed_by[mark.cell][mark.digit].map(usize::from))
    }

    /// What it takes to use a need that has no way but `way`.
    pub fn weigh(&self, need: Need, way: Option<Mark>) -> Pending {
        let support =
            self.causes(need, way).fold(Cells::NONE, |all, cause| all | self.trail[cause].support);
        Pending { need, way, support, cost: (support - self.paid).len() }
    }

    #[inline]
    fn notice(&mut self, state: &State, need: Need, ways: u16) {
        if ways & ways.wrapping_sub(1) != 0 {
            return;
        }
        let way = (ways != 0).then(|| self.way(need, lowest(ways)));
        if way.is_none_or(|way| state.open.has(way.cell)) {
            self.agenda.push(self.weigh(need, way));
        }
    }

    /// Removes a candidate on account of the latest entry.
    fn remove(&mut self, state: &mut State, Mark { cell, digit }: Mark) {
        self.removed_by[cell][digit] = Some(self.trail.len() as u16 - 1);
        state.left = state.left.saturating_sub(1);
        state.changed.insert(cell);
        state.candidates[cell] -= Digits::only(digit);
        self.notice(state, Need::Cell(cell), state.candidates[cell].bits());
        for (unit, place) in self.geometry.all_homes(cell) {
            state.places[unit][digit] &= !(1 << place);
            self.notice(state, Need::Unit { unit, digit }, state.places[unit][digit]);
        }
    }

    /// Places a digit, which was supposed unless a need forces it.
    pub fn place(&mut self, state: &mut State, mark: Mark, forced: Option<Pending>) {
        let Mark { cell, digit } = mark;
        let support = forced.map_or(Cells::NONE, |forced| forced.support) | Cells::only(cell);
        let happening = forced.map_or(Happening::Supposed, |forced| Happening::Forced(forced.need));
        self.trail.push(Entry { mark, happening, support });
        state.open.remove(cell);
        for digit in (state.candidates[cell] - Digits::only(digit)).iter() {
            self.remove(state, Mark { cell, digit });
        }
        for (unit, own) in self.geometry.all_homes(cell) {
            for place in bits(state.places[unit][digit] & !(1 << own)) {
                self.remove(state, Mark { cell: self.geometry.member(unit, place), digit });
            }
        }
        if !self.geometry.has_only_boxes() {
            for cell in self.geometry.peers[cell].iter() {
                if state.candidates[cell].has(digit) {
                    self.remove(state, Mark { cell, digit });
                }
            }
        }
    }

    /// What a sum or a constraint leaves of some options.
    fn supported(&mut self, by: Narrower, options: Options) -> Options {
        let work_out = || by.narrowed(self.geometry, options);
        if by.is_one_way(self.geometry) {
            return work_out();
        }
        if self.supported.len() >= MOST_REMEMBERED {
            self.supported.clear();
        }
        *self.supported.entry((by, options)).or_insert_with(work_out)
    }

    /// Leaves the cells of a sum or a constraint only the digits that can meet it: each of them, or
    /// `only` one. True if that removes any.
    pub fn narrow(&mut self, state: &mut State, by: Narrower, only: Option<CellId>) -> bool {
        let cells = by.cells(self.geometry);
        let options = ways::options(cells, |cell| state.candidates[cell]);
        let supported = self.supported(by, options);
        if supported == options {
            return false;
        }
        let gone = |&cell: &CellId| {
            (self.geometry.all_digits() - state.candidates[cell])
                .iter()
                .map(move |digit| (cell, digit))
        };
        let causes = by
            .sources(self.geometry)
            .iter()
            .flat_map(gone)
            .filter_map(|(cell, digit)| self.removed_by[cell][digit]);
        let causes: Vec<usize> = causes.map(usize::from).collect();
        let support =
            causes.iter().fold(Cells::NONE, |all, &cause| all | self.trail[cause].support);
        for (&cell, digits) in cells.iter().zip(supported) {
            let lost = state.candidates[cell] & !digits;
            if !lost.is_empty() && self.empty.has(cell) && only.is_none_or(|only| only == cell) {
                let happening = Happening::Narrowed { by, digits, lost, causes: causes.clone() };
                self.trail.push(Entry {
                    mark: Mark { cell, digit: lost.lowest() },
                    happening,
                    support,
                });
                lost.iter().for_each(|digit| self.remove(state, Mark { cell, digit }));
                if digits.is_empty() && matches!(by, Narrower::Constraint(_)) {
                    // That is the contradiction, whatever else the cell's loss leaves without a way.
                    self.agenda.retain(|pending| pending.need == Need::Cell(cell));
                }
                if digits.is_empty() {
                    break;
                }
            }
        }
        true
    }

    /// Narrows by the sums and constraints of the cells that have changed, until one leads somewhere. False if
    /// there are none.
    fn narrow_changed(&mut self, state: &mut State) -> bool {
        let changed = std::mem::take(&mut state.changed);
        for at in 0..self.narrowers.len() {
            let (by, sources) = self.narrowers[at];
            if sources.meets(changed) && self.narrow(state, by, None) && !self.agenda.is_empty() {
                state.changed |= changed;
                break;
            }
        }
        !state.changed.is_empty()
    }

    /// Supposes that a mark is false.
    pub fn deny(&mut self, state: &mut State, mark: Mark) {
        self.trail.push(Entry { mark, happening: Happening::Supposed, support: Cells::NONE });
        self.remove(state, mark);
    }

    /// Removes the candidate that a lemma refutes.
    pub fn accept(&mut self, state: &mut State, lemma: Rc<Proof>) {
        let mark = lemma.supposed;
        let support = self.support_of(&lemma);
        self.trail.push(Entry { mark, happening: Happening::Refuted(lemma), support });
        self.remove(state, mark);
    }

    /// The cells of enclosing suppositions from whose digits a lemma was derived.
    pub fn support_of(&self, lemma: &Proof) -> Cells {
        lemma.borrowed.iter().fold(Cells::NONE, |all, &entry| all | self.trail[entry].support)
    }

    /// Places singles until a need is left with no way, which it gives, or until there is no
    /// single that costs at most `most`.
    pub fn follow(&mut self, state: &mut State, most: usize) -> Option<Need> {
        loop {
            while self.agenda.is_empty() && self.narrow_changed(state) {}
            let rank = |&(_, next): &(usize, &Pending)| (next.cost, next.way.is_some());
            let (index, &next) = self.agenda.iter().enumerate().min_by_key(rank)?;
            self.agenda.remove(index);
            match next.way {
                None => return Some(next.need),
                Some(_) if next.cost > most => return None,
                Some(mark) if state.allows(mark) => self.place(state, mark, Some(next)),
                Some(_) => {}
            }
        }
    }

    /// Runs `work` on a copy of `state`, with an empty agenda, and then forgets all that it did.
    pub fn trying<T>(&mut self, state: &State, work: impl FnOnce(&mut Self, &mut State) -> T) -> T {
        let start = self.trail.len();
        let paid = self.paid;
        self.agenda.clear();
        let result = work(self, &mut state.clone());
        self.trail.truncate(start);
        self.agenda.clear();
        self.paid = paid;
        result
    }

    /// Supposes a mark, and gives the proof against it if `argue` reaches a contradiction.
    pub fn supposing(
        &mut self,
        state: &State,
        mark: Mark,
        argue: impl FnOnce(&mut Self, &mut State) -> Option<Need>,
    ) -> Option<Proof> {
        self.trying(state, |prover, state| {
            let start = prover.trail.len();
            prover.place(state, mark, None);
            let unmet = argue(prover, state)?;
            Some(prover.trace(start, unmet))
        })
    }

    /// A proof by singles alone, if there is one of about `size` lines at most.
    pub fn refute_within(&mut self, state: &State, mark: Mark, size: usize) -> Option<Proof> {
        self.supposing(state, mark, |prover, state| prover.follow(state, size))
    }

    /// How many candidates go with a change and its singles: all of them, if those fail.
    pub fn cleared_by(
        &mut self,
        state: &State,
        change: impl FnOnce(&mut Self, &mut State),
    ) -> usize {
        self.trying(state, |prover, after| {
            change(prover, after);
            state.left - prover.follow(after, usize::MAX).map_or(after.left, |_| 0)
        })
    }

    /// Works back from a contradiction to the supposition at `start`, keeping only what it needs.
    fn trace(&self, start: usize, unmet: Need) -> Proof {
        let mut needed = vec![false; self.trail.len()];
        let facts = |need, kept, needed: &mut [bool]| {
            let mut causes: Vec<usize> = self.causes(need, kept).collect();
            causes.sort_unstable();
            causes.dedup();
            causes.iter().for_each(|&cause| needed[cause] = true);
            let fact = |&cause: &usize| match &self.trail[cause] {
                // Its own line says what the cell has left.
                Entry { happening: Happening::Narrowed { .. }, .. } => None,
                Entry { mark, happening, .. } => {
                    Some((*mark, !matches!(happening, Happening::Refuted(_))))
                }
            };
            causes.iter().filter_map(fact).collect()
        };
        let because = facts(unmet, None, &mut needed);
        let mut events = Vec::new();
        for (index, Entry { mark, happening, .. }) in
            self.trail.iter().enumerate().skip(start).rev()
        {
            match happening {
                Happening::Forced(need) if needed[index] => {
                    let because = facts(*need, Some(*mark), &mut needed);
                    events.push(Event::Forced { mark: *mark, need: *need, because });
                }
                Happening::Refuted(lemma) if needed[index] => {
                    lemma.borrowed.iter().for_each(|&cause| needed[cause] = true);
                    events.push(Event::Refuted(lemma.clone()));
                }
                Happening::Narrowed { by, digits, lost, causes } if needed[index] => {
                    causes.iter().for_each(|&cause| needed[cause] = true);
                    events.push(Event::Narrowed {
                        by: *by,
                        cell: mark.cell,
                        digits: *digits,
                        lost: *lost,
                    });
                }
                _ => {}
            }
        }
        events.reverse();
        Proof {
            supposed: self.trail[start].mark,
            // The supposition and the contradiction are a line each.
            size: 2 + events.iter().map(Event::size).sum::<usize>(),
            events,
            unmet,
            because,
            borrowed: (0..start).filter(|&index| needed[index]).collect(),
        }
    }
}
