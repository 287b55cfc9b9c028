//! A candidate goes if, through the constraints on its cell, it leaves a cell or a unit with nothing.
//!
//! It looks one step ahead. The digit leaves the cells that see it. Each constraint on its cell then
//! narrows its own cells, and any of those that is left one digit takes that from its peers too.

use crate::model::digits::Digits;
use crate::model::geometry::MAX_CELLS;
use crate::model::index::CellId;
use crate::model::position::{Mark, Need, Position};
use crate::model::sets::Cells;
use crate::technique::deduction::{Deduction, Flow, GO_ON, Search};
use crate::technique::telling::{Telling, tell};
use cacumen_core::say;

/// What cannot be met.
#[derive(Clone, Copy)]
enum Clash {
    Need(Need),
    /// The constraint at an index.
    Constraint(usize),
}

/// The constraint at an index leaves a cell only some digits.
#[derive(Clone, Copy)]
struct Narrowing {
    by: usize,
    cell: CellId,
    digits: Digits,
}

struct Trial<'a> {
    position: &'a Position<'a>,
    options: [Digits; MAX_CELLS],
    changed: Cells,
}

impl<'a> Trial<'a> {
    fn new(position: &'a Position<'a>, start: &[Digits; MAX_CELLS], mark: Mark) -> Self {
        let mut trial = Self { position, options: *start, changed: Cells::NONE };
        trial.leave(mark.cell, Digits::only(mark.digit));
        trial
    }

    fn leave(&mut self, cell: CellId, digits: Digits) {
        self.options[cell] &= digits;
        self.changed.insert(cell);
        let Some(digit) = digits.sole() else { return };
        let losers = self.position.geometry.peers[cell] & self.position.holders(digit);
        losers.iter().for_each(|peer| self.options[peer] = self.options[peer].without(digit));
        self.changed |= losers;
    }

    /// What the constraints on a cell leave of the options.
    fn narrowings(&self, cell: CellId) -> Result<Vec<Narrowing>, Clash> {
        let mut found = Vec::new();
        for (by, constraint) in self.position.geometry.constraints.iter().enumerate() {
            if !constraint.all.has(cell) {
                continue;
            }
            let after = constraint.narrowed(constraint.options(|cell| self.options[cell]));
            if constraint.is_unmet(&after) {
                return Err(Clash::Constraint(by));
            }
            let narrowings = constraint
                .cells()
                .iter()
                .zip(after)
                .map(|(&cell, digits)| Narrowing { by, cell, digits });
            found.extend(narrowings.filter(|it| it.digits != self.options[it.cell]));
        }
        Ok(found)
    }

    fn clash(&self) -> Option<Clash> {
        let geometry = self.position.geometry;
        if let Some(cell) = self.changed.iter().find(|&cell| self.options[cell].is_empty()) {
            return Some(Clash::Need(Need::Cell(cell)));
        }
        for unit in geometry.boxes_then_lines() {
            let offered: Digits =
                geometry.members(unit).iter().map(|&it| self.options[it]).collect();
            if let Some(digit) = (geometry.all_digits() - offered).iter().next() {
                return Some(Clash::Need(Need::Unit { unit, digit }));
            }
        }
        let mut touched =
            geometry.constraints.iter().enumerate().filter(|it| it.1.all.meets(self.changed));
        let unmet =
            touched.find(|(_, it)| it.is_unmet(&it.limited(it.options(|cell| self.options[cell]))));
        unmet.map(|(index, _)| Clash::Constraint(index))
    }
}

/// The clash that a mark leads to, and those narrowings without which there is none.
fn refute(
    position: &Position,
    start: &[Digits; MAX_CELLS],
    mark: Mark,
) -> Option<(Clash, Vec<Narrowing>)> {
    let mut narrowings = match Trial::new(position, start, mark).narrowings(mark.cell) {
        Ok(narrowings) => narrowings,
        Err(clash) => return Some((clash, Vec::new())),
    };
    let clash_of = |narrowings: &[Narrowing]| {
        let mut trial = Trial::new(position, start, mark);
        narrowings.iter().for_each(|it| trial.leave(it.cell, it.digits));
        trial.clash()
    };
    let mut clash = clash_of(&narrowings)?;
    for at in (0..narrowings.len()).rev() {
        let spared = narrowings.remove(at);
        match clash_of(&narrowings) {
            Some(other) => clash = other,
            None => narrowings.insert(at, spared),
        }
    }
    Some((clash, narrowings))
}

fn start(position: &Position) -> [Digits; MAX_CELLS] {
    let mut start = [Digits::NONE; MAX_CELLS];
    position.geometry.cells().for_each(|cell| start[cell] = position.options(cell));
    start
}

pub(crate) fn find(position: &Position, search: &mut Search<'_>) -> Flow {
    let geometry = position.geometry;
    let start = start(position);
    for mark in position.marks(position.empty(), Digits::EVERY) {
        let Some((clash, narrowings)) = refute(position, &start, mark) else { continue };
        let mut pattern = vec![mark];
        pattern.extend(
            narrowings.iter().flat_map(|it| position.marks(Cells::only(it.cell), it.digits)),
        );
        let length = narrowings.len() * 16 + position.candidates(mark.cell).len();
        let (dead_end, unit) = match clash {
            Clash::Need(Need::Cell(cell)) => (Some(cell), None),
            Clash::Need(Need::Unit { unit, .. }) => (None, Some(unit)),
            Clash::Constraint(index) => (geometry.constraints[index].all.first(), None),
        };
        let deduction =
            Deduction::new(pattern, move |telling| tell(mark, &narrowings, clash, telling));
        let deduction = deduction.eliminates(vec![mark]).in_units(unit).of_length(length);
        search.offer(Deduction { dead_end, ..deduction })?;
    }
    GO_ON
}

fn tell(mark: Mark, narrowings: &[Narrowing], clash: Clash, telling: &mut Telling<'_>) {
    let words = telling.words;
    let eureka = telling.eureka;
    let constraints = &telling.position.geometry.constraints;
    let state = |index: usize| (constraints[index].state)(&constraints[index].item, words);
    let sets = narrowings.iter().map(|it| eureka.set(it.digits, Cells::only(it.cell)));
    telling.notation = Vec::from_iter([eureka.group(mark)].into_iter().chain(sets)).join(" -> ");
    let [supposed, refuted] = [true, false].map(|holds| words.claim(mark, holds));
    tell!(telling, "Suppose that {supposed}.", "Supón que {supposed}.");
    for of_one in narrowings.chunk_by(|a, b| a.by == b.by) {
        telling.reasoning.say(state(of_one[0].by));
        for &Narrowing { cell, digits, .. } in of_one {
            let lost = telling.position.candidates(cell) - digits;
            let cell = words.cell(cell);
            if digits.len() <= lost.len() {
                let digits = words.any_digit(digits);
                tell!(telling, "Then {cell} is {digits}.", "Entonces {cell} es {digits}.");
            } else {
                let lost = words.any_digit(lost);
                tell!(telling, "Then {cell} is not {lost}.", "Entonces {cell} no es {lost}.");
            }
        }
    }
    let failure = match clash {
        Clash::Need(need) => words.no_way(need),
        Clash::Constraint(index) => {
            telling.reasoning.say(state(index));
            let left = left_in(index, mark, narrowings, telling);
            say!(words.lang, "that cannot be met with {left}", "eso no se puede cumplir con {left}")
        }
    };
    tell!(telling, "Now {failure}, so {refuted}.", "Ahora {failure}, así que {refuted}.");
}

/// "2 or 3 in r1c1; 5 in r1c2": what a trial leaves the cells of a constraint that it changes.
fn left_in(index: usize, mark: Mark, narrowings: &[Narrowing], telling: &Telling<'_>) -> String {
    let position = telling.position;
    let words = telling.words;
    let start = start(position);
    let mut trial = Trial::new(position, &start, mark);
    narrowings.iter().for_each(|it| trial.leave(it.cell, it.digits));
    let cells = position.geometry.constraints[index].all.iter();
    let left =
        cells.filter(|&cell| cell == mark.cell || trial.options[cell] != start[cell]).map(|cell| {
            let digits = words.any_digit(trial.options[cell]);
            let cell = words.cell(cell);
            say!(words.lang, "{digits} in {cell}", "{digits} en {cell}")
        });
    Vec::from_iter(left).join("; ")
}
