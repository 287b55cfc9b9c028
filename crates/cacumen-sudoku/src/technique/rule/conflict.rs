//! A candidate goes if, through the constraints, it leaves a cell, a unit or a constraint with nothing.
//!
//! A conflict looks one step ahead, by the constraints on the candidate's own cell. A knock-on goes
//! on through those on each cell that changes, as a player runs a digit along a row of dots.

use super::trial::{Clash, Narrowing, Trial};
use crate::model::digits::Digits;
use crate::model::position::{Mark, Need, Position};
use crate::model::sets::Cells;
use crate::technique::deduction::{Deduction, Flow, GO_ON, Search, Want};
use crate::technique::telling::{Telling, tell};
use cacumen_core::say;

/// The most narrowings in a knock-on, and the most before it is trimmed.
const LONGEST: usize = 12;
const LONGEST_UNTRIMMED: usize = 120;
/// How many knock-ons are compared, by their length before they are trimmed.
const COMPARED: usize = 24;

/// A clash, and the narrowings that lead to it.
type Refutation = (Clash, Vec<Narrowing>);

fn targets(position: &Position, search: &Search<'_>) -> Vec<Mark> {
    let mut marks = position.marks(position.empty(), Digits::EVERY);
    marks.retain(|mark| search.like.is_none_or(|like| like.eliminations.contains(mark)));
    marks
}

pub(crate) fn find(position: &Position, search: &mut Search<'_>) -> Flow {
    let start = Trial::new(position);
    for mark in targets(position, search) {
        let trial = start.with(mark);
        let refutation = match trial.narrowings(Cells::only(mark.cell)) {
            Ok(narrowings) => trimmed(narrowings, |some| trial.clone().after(some).clash()),
            Err(clash) => Some((clash, Vec::new())),
        };
        refutation.map_or(GO_ON, |it| search.offer(deduce(position, mark, it)))?;
    }
    GO_ON
}

pub(crate) fn knock_on(position: &Position, search: &mut Search<'_>) -> Flow {
    let start = Trial::new(position);
    let marks = targets(position, search).into_iter();
    let mut found = marks.filter_map(|mark| Some((mark, followed(start.with(mark))?)));
    loop {
        let mut some = Vec::from_iter(found.by_ref().take(if search.want == Want::First {
            1
        } else {
            COMPARED
        }));
        some.sort_by_key(|(_, narrowings)| narrowings.len());
        if some.is_empty() {
            return GO_ON;
        }
        for (mark, narrowings) in some {
            let replay = |some: &[Narrowing]| start.with(mark).replay(some);
            let Some((clash, narrowings)) = trimmed(narrowings, |some| replay(some).0) else {
                continue;
            };
            let (_, made) = replay(&narrowings);
            if made.len() <= LONGEST {
                search.offer(deduce(position, mark, (clash, made)))?;
            }
            if search.has_found() && search.want != Want::All {
                return GO_ON;
            }
        }
    }
}

/// The narrowings that follow from a trial, round by round, if they soon end in a clash.
fn followed(mut trial: Trial<'_>) -> Option<Vec<Narrowing>> {
    let mut narrowings = Vec::new();
    while trial.unmet_need().is_none() {
        let changed = std::mem::take(&mut trial.changed);
        match trial.narrowings(changed) {
            Ok(more) if more.is_empty() || narrowings.len() > LONGEST_UNTRIMMED => return None,
            Ok(more) => {
                trial = trial.after(&more);
                narrowings.extend(more);
            }
            Err(Clash::Constraint(by)) => {
                narrowings.push(Narrowing { by, cell: changed.first()?, digits: Digits::NONE });
                break;
            }
            Err(Clash::Need(_)) => break,
        }
    }
    Some(narrowings)
}

/// Leaves out each narrowing without which there is still a clash.
fn trimmed(
    mut narrowings: Vec<Narrowing>,
    clash_of: impl Fn(&[Narrowing]) -> Option<Clash>,
) -> Option<Refutation> {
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

fn deduce(position: &Position, mark: Mark, (clash, narrowings): Refutation) -> Deduction {
    let mut pattern = vec![mark];
    pattern
        .extend(narrowings.iter().flat_map(|it| position.marks(Cells::only(it.cell), it.digits)));
    let length = narrowings.len() * 16 + position.candidates(mark.cell).len();
    let (dead_end, unit) = match clash {
        Clash::Need(Need::Cell(cell)) => (Some(cell), None),
        Clash::Need(Need::Unit { unit, .. }) => (None, Some(unit)),
        Clash::Constraint(index) => (position.geometry.constraints[index].all.first(), None),
    };
    let deduction = Deduction::new(pattern, move |telling| tell(mark, &narrowings, clash, telling));
    Deduction { dead_end, ..deduction.eliminates(vec![mark]).in_units(unit).of_length(length) }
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
    let trial = Trial::new(position).with(mark).after(narrowings);
    let cells = position.geometry.constraints[index].all.iter();
    let left = cells.filter(|&cell| trial.changed.has(cell)).map(|cell| {
        let digits = words.any_digit(trial.options[cell]);
        let cell = words.cell(cell);
        say!(words.lang, "{digits} in {cell}", "{digits} en {cell}")
    });
    Vec::from_iter(left).join("; ")
}
