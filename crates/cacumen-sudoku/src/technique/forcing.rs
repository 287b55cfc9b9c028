//! Forcing chains: a candidate is false if the singles that follow from it end in a contradiction.
//!
//! When no candidate fails that way, a supposition may refute other candidates inside itself,
//! and so on as deep as needed. That finishes every puzzle that has one solution.

use super::deduction::{Deduction, Flow, GO_ON, Search, Want};
use crate::geometry::{Geometry, MAX_CELLS, MAX_UNITS};
use crate::position::{Mark, Position};
use crate::sets::{Cells, bits, count, lowest};
use crate::words::Words;
use cacumen_core::{Control, say};
use std::collections::VecDeque;
use std::rc::Rc;

/// Something that the rules demand: a digit for a cell, or a place in a unit for a digit.
#[derive(Clone, Copy)]
enum Need {
    Cell(usize),
    Unit(usize, usize),
}

#[derive(Clone)]
enum Event {
    Supposed(Mark),
    /// The last way to meet a need.
    Forced(Mark, Need),
    Refuted(Rc<Proof>),
}

struct Proof {
    supposed: Mark,
    /// The events after the supposition that the contradiction rests on.
    events: Vec<Event>,
    unmet: Need,
    /// The events of enclosing suppositions that it also rests on, as indices in the trail.
    borrowed: Vec<usize>,
    length: usize,
}

/// Candidates in which a supposed digit stays, so that an empty set is always a contradiction.
#[derive(Clone)]
struct State {
    candidates: [u16; MAX_CELLS],
    places: [[u16; 16]; MAX_UNITS],
    open: Cells,
}

struct Prover<'a> {
    geometry: &'static Geometry,
    control: &'a Control,
    trail: Vec<Event>,
    /// For each candidate that a supposition has removed, the event that removed it.
    removed_by: Vec<[Option<u16>; 16]>,
    singles: VecDeque<(Mark, Need)>,
}

impl Prover<'_> {
    /// Removes a candidate on account of the latest event.
    fn remove(&mut self, state: &mut State, Mark { cell, digit }: Mark) -> Result<(), Need> {
        self.removed_by[cell][digit] = Some(self.trail.len() as u16 - 1);
        state.candidates[cell] &= !(1 << digit);
        match state.candidates[cell] {
            0 => return Err(Need::Cell(cell)),
            left if left.is_power_of_two() => {
                self.singles.push_back((Mark { cell, digit: lowest(left) }, Need::Cell(cell)));
            }
            _ => {}
        }
        for (unit, place) in self.geometry.homes(cell) {
            state.places[unit][digit] &= !(1 << place);
            match state.places[unit][digit] {
                0 => return Err(Need::Unit(unit, digit)),
                left if left.is_power_of_two() => {
                    let cell = self.geometry.cell(unit, lowest(left));
                    self.singles.push_back((Mark { cell, digit }, Need::Unit(unit, digit)));
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn place(&mut self, state: &mut State, Mark { cell, digit }: Mark) -> Result<(), Need> {
        state.open.remove(cell);
        for digit in bits(state.candidates[cell] & !(1 << digit)) {
            self.remove(state, Mark { cell, digit })?;
        }
        for (unit, own) in self.geometry.homes(cell) {
            for place in bits(state.places[unit][digit] & !(1 << own)) {
                self.remove(state, Mark { cell: self.geometry.cell(unit, place), digit })?;
            }
        }
        Ok(())
    }

    /// Records an event and follows the singles that come of it.
    fn follow(&mut self, state: &mut State, event: Event) -> Result<(), Need> {
        self.singles.clear();
        self.trail.push(event.clone());
        match event {
            Event::Supposed(mark) | Event::Forced(mark, _) => self.place(state, mark)?,
            Event::Refuted(proof) => self.remove(state, proof.supposed)?,
        }
        while let Some((mark, need)) = self.singles.pop_front() {
            if state.open.has(mark.cell) {
                self.trail.push(Event::Forced(mark, need));
                self.place(state, mark)?;
            }
        }
        Ok(())
    }

    /// The candidates of `state`, those with fewest rivals first.
    fn suppositions(&self, state: &State) -> Vec<Mark> {
        let of_cell = |cell| bits(state.candidates[cell]).map(move |digit| Mark { cell, digit });
        let mut marks: Vec<Mark> = state.open.iter().flat_map(of_cell).collect();
        marks.sort_by_cached_key(|mark| count(state.candidates[mark.cell]));
        marks
    }

    fn suppose(&mut self, state: &mut State, mark: Mark, nesting: usize) -> Result<(), Need> {
        self.follow(state, Event::Supposed(mark))?;
        let mut depth = 0;
        while depth < nesting && !self.control.is_cancelled() {
            let before = self.trail.len();
            for inner in self.suppositions(state) {
                if state.open.has(inner.cell)
                    && state.candidates[inner.cell] >> inner.digit & 1 != 0
                    && let Some(proof) = self.refute(state, inner, depth)
                {
                    self.follow(state, Event::Refuted(Rc::new(proof)))?;
                }
            }
            depth = if self.trail.len() > before { 0 } else { depth + 1 };
        }
        Ok(())
    }

    fn refute(&mut self, state: &State, mark: Mark, nesting: usize) -> Option<Proof> {
        let start = self.trail.len();
        let unmet = self.suppose(&mut state.clone(), mark, nesting).err();
        let proof = unmet.map(|unmet| self.trace(start, mark, unmet));
        self.trail.truncate(start);
        proof
    }

    /// The events that removed the ways to meet a need, apart from `kept`.
    fn causes(&self, need: Need, kept: Option<Mark>) -> impl Iterator<Item = usize> {
        let ways = (0..self.geometry.side).map(move |index| match need {
            Need::Cell(cell) => Mark { cell, digit: index },
            Need::Unit(unit, digit) => Mark { cell: self.geometry.cell(unit, index), digit },
        });
        let removed = ways.filter(move |&mark| Some(mark) != kept);
        removed.filter_map(|mark| self.removed_by[mark.cell][mark.digit].map(usize::from))
    }

    /// Works back from a contradiction, keeping only the events that it needs.
    fn trace(&self, start: usize, supposed: Mark, unmet: Need) -> Proof {
        let mut needed = vec![false; self.trail.len()];
        self.causes(unmet, None).for_each(|cause| needed[cause] = true);
        let (mut events, mut length) = (Vec::new(), 1);
        for index in (start + 1..self.trail.len()).rev() {
            if needed[index] {
                match &self.trail[index] {
                    Event::Forced(mark, need) => {
                        self.causes(*need, Some(*mark)).for_each(|cause| needed[cause] = true);
                    }
                    Event::Refuted(proof) => {
                        proof.borrowed.iter().for_each(|&cause| needed[cause] = true);
                        length += proof.length;
                    }
                    Event::Supposed(_) => {}
                }
                events.push(self.trail[index].clone());
                length += 1;
            }
        }
        events.reverse();
        Proof {
            supposed,
            events,
            unmet,
            borrowed: (0..start).filter(|&index| needed[index]).collect(),
            length,
        }
    }
}

impl Proof {
    fn tell(&self, words: Words) -> String {
        let tell_event = |event: &Event| match event {
            Event::Forced(mark, Need::Unit(unit, _)) => {
                let (mark, unit) = (words.mark(*mark), words.unit(*unit));
                say!(
                    words.lang,
                    "{mark} (its last place in {unit})",
                    "{mark} (su último sitio en {unit})"
                )
            }
            Event::Forced(mark, Need::Cell(_)) | Event::Supposed(mark) => {
                let mark = words.mark(*mark);
                say!(
                    words.lang,
                    "{mark} (the cell's last candidate)",
                    "{mark} (último candidato de la casilla)"
                )
            }
            Event::Refuted(proof) => {
                let (mark, proof) = (words.mark(proof.supposed), proof.tell(words));
                say!(words.lang, "no {mark} [{proof}]", "descartar {mark} [{proof}]")
            }
        };
        let (supposed, events) =
            (words.mark(self.supposed), words.and(self.events.iter().map(tell_event)));
        let unmet = match self.unmet {
            Need::Cell(cell) => {
                let cell = words.cell(cell);
                say!(words.lang, "{cell} has no candidate left", "{cell} se queda sin candidatos")
            }
            Need::Unit(unit, digit) => {
                let (unit, digit) = (words.unit(unit), words.digit(digit));
                say!(
                    words.lang,
                    "{unit} has no place left for {digit}",
                    "{unit} se queda sin sitio para el {digit}"
                )
            }
        };
        if events.is_empty() {
            return say!(
                words.lang,
                "Suppose {supposed}. Then {unmet}.",
                "Supón un {supposed}. Entonces {unmet}."
            );
        }
        say!(
            words.lang,
            "Suppose {supposed}. That forces {events}. Then {unmet}.",
            "Supón un {supposed}. Eso impone {events}. Entonces {unmet}."
        )
    }

    fn deduce(self) -> Deduction {
        let forced = self.events.iter().filter_map(|event| match event {
            Event::Forced(mark, _) => Some(*mark),
            _ => None,
        });
        let pattern: Vec<Mark> = std::iter::once(self.supposed).chain(forced).collect();
        let links =
            pattern.windows(2).map(|pair| (pair[0].into(), pair[1].into(), false)).collect();
        let (supposed, length) = (self.supposed, self.length);
        let unit = if let Need::Unit(unit, _) = self.unmet { Some(unit) } else { None };
        let deduction = Deduction::new(pattern, move |words| self.tell(words));
        Deduction { links, ..deduction.eliminates(vec![supposed]).in_units(unit).of_length(length) }
    }
}

pub(super) fn find(position: &Position, search: &mut Search<'_>) -> Flow {
    let geometry = position.geometry;
    let mut state =
        State { candidates: [0; MAX_CELLS], places: [[0; 16]; MAX_UNITS], open: position.empty() };
    geometry.cells().for_each(|cell| state.candidates[cell] = position.candidates(cell));
    geometry.units().for_each(|unit| state.places[unit] = *position.places(unit));
    let mut prover = Prover {
        geometry,
        control: search.control,
        trail: Vec::new(),
        removed_by: vec![[None; 16]; MAX_CELLS],
        singles: VecDeque::new(),
    };
    let mut marks = prover.suppositions(&state);
    marks.retain(|mark| count(state.candidates[mark.cell]) > 1);
    for nesting in 0..marks.len() {
        for &mark in &marks {
            // Nested proofs are too dear to compare, so the first one will do.
            if search.control.is_cancelled()
                || (nesting > 0 && search.has_found() && search.want != Want::All)
            {
                return GO_ON;
            }
            if let Some(proof) = prover.refute(&state, mark, nesting) {
                search.offer(proof.deduce())?;
            }
        }
        if search.has_found() {
            break;
        }
    }
    GO_ON
}
