//! Almost locked sets: ALS-XZ and ALS-XY-Wing.
//!
//! Such a set is some cells of one unit with one more candidate than cells, so that if it loses
//! one digit it holds all the others. A digit is *restricted* between two sets if all its places
//! in one see all its places in the other, so that at most one of them has it.

use super::deduction::{Deduction, Flow, GO_ON, Search};
use super::telling::{Telling, tell};
use crate::position::{Group, Mark, Position};
use crate::sets::{Cells, bits, count, lowest, narrow_unions};

pub(super) struct Set {
    pub cells: Cells,
    pub digits: u16,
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
            let _never_stops =
                narrow_unions(&candidates, open, size, size + 1, &mut |places, digits| {
                    let cells = geometry.cells_at(unit, places);
                    if count(digits) == size + 1
                        && geometry.units_holding(cells).next() == Some(unit)
                    {
                        let mut watchers = [Cells::NONE; 16];
                        for digit in bits(digits) {
                            let holders = position.holders(digit);
                            watchers[digit] = geometry.seeing_all(cells & holders) & holders;
                        }
                        let reach =
                            bits(digits).fold(Cells::NONE, |all, digit| all | watchers[digit]);
                        sets.push(Set { cells, digits, watchers, reach });
                    }
                    GO_ON
                });
        }
    }
    sets.sort_by_cached_key(|set| count(set.digits));
    sets
}

impl Set {
    pub fn group(&self, position: &Position, digit: usize) -> Group {
        Group { digit, cells: self.cells & position.holders(digit) }
    }

    /// What falls once the set is known to hold each of `digits`.
    pub fn locks(&self, digits: u16) -> impl Iterator<Item = Mark> {
        bits(self.digits & digits).flat_map(|digit| marks(self.watchers[digit], digit))
    }

    #[inline]
    fn restricted(&self, other: &Self, position: &Position) -> u16 {
        if !self.reach.meets(other.cells) || !other.reach.meets(self.cells) {
            return 0;
        }
        let is_restricted =
            |&digit: &usize| other.group(position, digit).cells.within(self.watchers[digit]);
        bits(self.digits & other.digits)
            .filter(is_restricted)
            .fold(0, |set, digit| set | 1 << digit)
    }

    /// What falls once one of two sets is known to hold each of `digits`.
    fn either_holds(&self, other: &Self, digits: u16) -> impl Iterator<Item = Mark> {
        let shared = bits(self.digits & other.digits & digits);
        shared.flat_map(move |digit| marks(self.watchers[digit] & other.watchers[digit], digit))
    }
}

fn marks(cells: Cells, digit: usize) -> impl Iterator<Item = Mark> {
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
    let deduction = Deduction::new(position.marks(cells, u16::MAX), move |telling| {
        telling.almost_locked(&named);
        ending(telling, &named);
    });
    deduction.eliminates(eliminations).with_sets(sets).resting_on_sets_and([]).of_length(length)
}

fn tell_restricted(telling: &mut Telling<'_>, digit: usize, [one, other]: [char; 2]) {
    let digit = telling.words.digit(digit);
    tell!(
        telling,
        "Every {digit} of {one} sees every {digit} of {other}, so at most one of the two holds {digit}.",
        "Cada {digit} de {one} ve cada {digit} de {other}, así que como mucho uno de los dos tiene un {digit}."
    );
}

fn tell_xz(telling: &mut Telling<'_>, [a, b]: [Cells; 2], restricted: u16, targets: u16) {
    let eureka = telling.eureka;
    bits(restricted).for_each(|digit| tell_restricted(telling, digit, ['A', 'B']));
    let shared = telling.words.digits(restricted);
    if count(restricted) == 1 {
        let halves = [eureka.within(targets, restricted, a), eureka.within(restricted, targets, b)];
        telling.notation = halves.join("-");
        tell!(
            telling,
            "The set that goes without the {shared} holds all its other digits.",
            "El conjunto que se queda sin el {shared} contiene todas sus demás cifras."
        );
        return telling.holds_each(a | b, targets);
    }
    let x = 1 << lowest(restricted);
    let y = restricted & !x;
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
    [x, y]: [usize; 2],
    targets: u16,
) {
    let links = [(targets, 1 << x, a), (1 << x, 1 << y, c), (1 << y, targets, b)];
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

fn digits_of(marks: &[Mark]) -> u16 {
    marks.iter().fold(0, |digits, mark| digits | 1 << mark.digit)
}

pub(super) fn xz(position: &Position, search: &mut Search<'_>) -> Flow {
    let sets = sets(position);
    for (index, b) in sets.iter().enumerate() {
        for a in sets[..index].iter().filter(|a| count(a.digits & b.digits) >= 2) {
            let restricted = a.restricted(b, position);
            let shares = |digit: usize| a.watchers[digit].meets(b.watchers[digit]);
            let eliminations: Vec<Mark> = match count(restricted) {
                0 => continue,
                1 if !bits(a.digits & b.digits & !restricted).any(shares) => continue,
                1 => a.either_holds(b, !restricted).collect(),
                _ => a
                    .either_holds(b, restricted)
                    .chain(a.locks(!restricted))
                    .chain(b.locks(!restricted))
                    .collect(),
            };
            let targets = digits_of(&eliminations);
            if targets == 0 {
                continue;
            }
            let deduction = deduce(position, &[a, b], eliminations, move |telling, sets| {
                tell_xz(telling, [sets[0], sets[1]], restricted, targets);
            });
            let x = lowest(restricted);
            let z = lowest(if count(restricted) == 1 {
                targets
            } else {
                restricted & (restricted - 1)
            });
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
        let linked = |set| bits(c.restricted(set, position)).map(move |digit| (set, digit));
        let wings: Vec<(&Set, usize)> = sets.iter().flat_map(linked).collect();
        for (index, &(b, y)) in wings.iter().enumerate() {
            for &(a, x) in wings[..index].iter().filter(|&&(a, x)| x != y && a.cells != b.cells) {
                let others = a.digits & b.digits & !(1 << x | 1 << y);
                if !bits(others).any(|digit| a.watchers[digit].meets(b.watchers[digit]))
                    || !search.could_use(a.cells.len() + b.cells.len() + c.cells.len())
                {
                    continue;
                }
                let eliminations: Vec<Mark> = a.either_holds(b, others).collect();
                let targets = digits_of(&eliminations);
                let deduction = deduce(position, &[a, b, c], eliminations, move |telling, sets| {
                    tell_xy_wing(telling, [sets[0], sets[1], sets[2]], [x, y], targets);
                });
                let z = lowest(targets);
                let chain = [(a, z), (a, x), (c, x), (c, y), (b, y), (b, z)];
                search
                    .offer(deduction.along(chain.map(|(set, digit)| set.group(position, digit))))?;
            }
        }
    }
    GO_ON
}
