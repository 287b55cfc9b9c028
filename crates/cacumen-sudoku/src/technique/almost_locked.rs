//! Almost locked sets: ALS-XZ and ALS-XY-Wing.
//!
//! Such a set is some cells of one unit with one more candidate than cells, so that if it loses
//! one digit it holds all the others. A digit is *restricted* between two sets if all its places
//! in one see all its places in the other, so that at most one of them has it.

use super::deduction::{Deduction, Flow, GO_ON, Search};
use super::telling::{Telling, tell};
use crate::digits::Digits;
use crate::index::Digit;
use crate::position::{Group, Mark, Position};
use crate::sets::{Cells, count, naked_sets};

pub(super) struct Set {
    pub cells: Cells,
    pub digits: Digits,
    /// For each digit, its holders outside the set that see all its holders in the set.
    watchers: [Cells; 16],
    /// The watchers of any digit.
    reach: Cells,
}

/// Every almost locked set, from the smallest. Grids past 9×9 keep to sets of four cells.
pub(super) fn sets(position: &Position) -> Vec<Set> {
    let geometry = position.geometry;
    let mut sets = Vec::new();
    for unit in geometry.units() {
        let (open, candidates) = (position.open_places(unit), position.unit_candidates(unit));
        for size in 1..count(open).min(if geometry.side > 9 { 5 } else { 9 }) {
            let _never_stops = naked_sets(&candidates, open, size, size + 1, |places, digits| {
                let cells = geometry.cells_at(unit, places);
                if digits.len() == size + 1 && geometry.units_holding(cells).next() == Some(unit) {
                    let mut watchers = [Cells::NONE; 16];
                    for digit in digits.iter() {
                        let holders = position.holders(digit);
                        watchers[digit] = geometry.seeing_all(cells & holders) & holders;
                    }
                    let reach = digits.iter().fold(Cells::NONE, |all, digit| all | watchers[digit]);
                    sets.push(Set { cells, digits, watchers, reach });
                }
                GO_ON
            });
        }
    }
    sets.sort_by_cached_key(|set| set.digits.len());
    sets
}

impl Set {
    pub fn group(&self, position: &Position, digit: Digit) -> Group {
        Group { digit, cells: self.cells & position.holders(digit) }
    }

    /// What falls once the set is known to hold each of `digits`.
    pub fn locks(&self, digits: Digits) -> impl Iterator<Item = Mark> {
        (self.digits & digits).iter().flat_map(|digit| marks(self.watchers[digit], digit))
    }

    #[inline]
    fn restricted(&self, other: &Self, position: &Position) -> Digits {
        if !self.reach.meets(other.cells) || !other.reach.meets(self.cells) {
            return Digits::NONE;
        }
        let is_restricted =
            |&digit: &Digit| other.group(position, digit).cells.within(self.watchers[digit]);
        (self.digits & other.digits).iter().filter(is_restricted).collect()
    }

    /// What falls once one of two sets is known to hold each of `digits`.
    fn either_holds(&self, other: &Self, digits: Digits) -> impl Iterator<Item = Mark> {
        let shared = (self.digits & other.digits & digits).iter();
        shared.flat_map(move |digit| marks(self.watchers[digit] & other.watchers[digit], digit))
    }
}

fn marks(cells: Cells, digit: Digit) -> impl Iterator<Item = Mark> {
    cells.iter().map(move |cell| Mark { cell, digit })
}

/// A deduction on some sets, which its lines call A, B and C.
fn deduce(
    position: &Position,
    sets: &[&Set],
    eliminations: Vec<Mark>,
    ending: impl Fn(&mut Telling<'_>, &[Cells]) + 'static,
) -> Deduction {
    let sets: Vec<Cells> = sets.iter().map(|set| set.cells).collect();
    let cells = sets.iter().fold(Cells::NONE, |all, &set| all | set);
    let (named, length) = (sets.clone(), sets.iter().map(|set| set.len()).sum());
    let deduction = Deduction::new(position.marks(cells, Digits::EVERY), move |telling| {
        telling.almost_locked(&named);
        ending(telling, &named);
    });
    deduction.eliminates(eliminations).with_sets(sets).resting_on_sets_and([]).of_length(length)
}

fn tell_restricted(telling: &mut Telling<'_>, digit: Digit, [one, other]: [char; 2]) {
    let digit = telling.words.digit(digit);
    tell!(
        telling,
        "Every {digit} of {one} sees every {digit} of {other}, so at most one of the two holds {digit}.",
        "Cada {digit} de {one} ve cada {digit} de {other}, así que como mucho uno de los dos tiene un {digit}."
    );
}

fn tell_xz(telling: &mut Telling<'_>, [a, b]: [Cells; 2], restricted: Digits, targets: Digits) {
    let eureka = telling.eureka;
    restricted.iter().for_each(|digit| tell_restricted(telling, digit, ['A', 'B']));
    let shared = telling.words.digits(restricted);
    if restricted.len() == 1 {
        let halves = [eureka.within(targets, restricted, a), eureka.within(restricted, targets, b)];
        telling.notation = halves.join("-");
        tell!(
            telling,
            "The set that goes without the {shared} holds all its other digits.",
            "El conjunto que se queda sin el {shared} contiene todas sus demás cifras."
        );
        return telling.holds_each(a | b, targets);
    }
    let x = Digits::only(restricted.lowest());
    let y = restricted - x;
    telling.notation = format!("{}-{}-loop", eureka.within(y, x, a), eureka.within(x, y, b));
    tell!(
        telling,
        "Neither can go without both {shared}, so each takes one of those, and holds all its other digits.",
        "Ninguno puede quedarse sin {shared} a la vez, así que cada uno toma una de esas y contiene todas sus demás cifras."
    );
    telling.holds_each(a | b, restricted);
    telling.holds_each(a, !restricted);
    telling.holds_each(b, !restricted);
}

/// C shares the restricted digit `x` with A, and `y` with B.
fn tell_xy_wing(
    telling: &mut Telling<'_>,
    [a, b, c]: [Cells; 3],
    [x, y]: [Digit; 2],
    targets: Digits,
) {
    let links = [
        (targets, Digits::only(x), a),
        (Digits::only(x), Digits::only(y), c),
        (Digits::only(y), targets, b),
    ];
    telling.notation = links.map(|(from, to, set)| telling.eureka.within(from, to, set)).join("-");
    tell_restricted(telling, x, ['A', 'C']);
    tell_restricted(telling, y, ['B', 'C']);
    let [x, y] = [x, y].map(|digit| telling.words.digit(digit));
    tell!(
        telling,
        "C cannot go without both {x} and {y}, so A goes without {x}, or B goes without {y}.",
        "C no puede quedarse sin {x} y {y} a la vez, así que A se queda sin el {x}, o B sin el {y}."
    );
    tell!(
        telling,
        "Whichever it is, A or B, holds all its other digits.",
        "El que sea, A o B, contiene todas sus demás cifras."
    );
    telling.holds_each(a | b, targets);
}

fn digits_of(marks: &[Mark]) -> Digits {
    marks.iter().map(|mark| mark.digit).collect()
}

pub(super) fn xz(position: &Position, search: &mut Search<'_>) -> Flow {
    let sets = sets(position);
    for (index, b) in sets.iter().enumerate() {
        for a in sets[..index].iter().filter(|a| (a.digits & b.digits).len() >= 2) {
            let restricted = a.restricted(b, position);
            let shares = |digit: Digit| a.watchers[digit].meets(b.watchers[digit]);
            let eliminations: Vec<Mark> = match restricted.len() {
                0 => continue,
                1 if !(a.digits & b.digits & !restricted).iter().any(shares) => continue,
                1 => a.either_holds(b, !restricted).collect(),
                _ => a
                    .either_holds(b, restricted)
                    .chain(a.locks(!restricted))
                    .chain(b.locks(!restricted))
                    .collect(),
            };
            let targets = digits_of(&eliminations);
            if targets.is_empty() {
                continue;
            }
            let deduction = deduce(position, &[a, b], eliminations, move |telling, sets| {
                tell_xz(telling, [sets[0], sets[1]], restricted, targets);
            });
            let x = restricted.lowest();
            let z = if restricted.len() == 1 { targets } else { restricted.without(x) }.lowest();
            let chain =
                [(a, z), (a, x), (b, x), (b, z)].map(|(set, digit)| set.group(position, digit));
            search.offer(deduction.along(chain))?;
        }
    }
    GO_ON
}

pub(super) fn xy_wing(position: &Position, search: &mut Search<'_>) -> Flow {
    let sets = sets(position);
    for c in &sets {
        let linked = |set| c.restricted(set, position).iter().map(move |digit| (set, digit));
        let wings: Vec<(&Set, Digit)> = sets.iter().flat_map(linked).collect();
        for (index, &(b, y)) in wings.iter().enumerate() {
            for &(a, x) in wings[..index].iter().filter(|&&(a, x)| x != y && a.cells != b.cells) {
                let others = a.digits & b.digits & !Digits::pair(x, y);
                if !others.iter().any(|digit| a.watchers[digit].meets(b.watchers[digit]))
                    || !search.could_use(a.cells.len() + b.cells.len() + c.cells.len())
                {
                    continue;
                }
                let eliminations: Vec<Mark> = a.either_holds(b, others).collect();
                let targets = digits_of(&eliminations);
                let deduction = deduce(position, &[a, b, c], eliminations, move |telling, sets| {
                    tell_xy_wing(telling, [sets[0], sets[1], sets[2]], [x, y], targets);
                });
                let z = targets.lowest();
                let chain = [(a, z), (a, x), (c, x), (c, y), (b, y), (b, z)];
                search
                    .offer(deduction.along(chain.map(|(set, digit)| set.group(position, digit))))?;
            }
        }
    }
    GO_ON
}
