//! Almost locked sets: ALS-XZ and ALS-XY-Wing.
//!
//! Such a set is some cells of one unit with one more candidate than cells, so that if it loses
//! one digit it holds all the others. A digit is *restricted* between two sets if all its places
//! in one see all its places in the other, so that at most one of them has it.

use super::deduction::{Deduction, Flow, GO_ON, Group, Search};
use crate::position::{Mark, Position};
use crate::sets::{Cells, bits, count, lowest, narrow_unions};
use crate::words::Words;
use cacumen_core::say;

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

/// A deduction on some sets, which the sentence calls A, B and C.
fn deduce(
    position: &Position,
    sets: &[&Set],
    eliminations: Vec<Mark>,
    ending: impl Fn(Words) -> String + 'static,
) -> Deduction {
    let named: Vec<(Cells, u16)> = sets.iter().map(|set| (set.cells, set.digits)).collect();
    let cells = sets.iter().fold(Cells::NONE, |all, set| all | set.cells);
    let deduction = Deduction::new(position.marks(cells, u16::MAX), move |words| {
        let describe = |(&(cells, digits), name): (&(Cells, u16), char)| {
            let (cells, digits) = (words.cells(cells), words.digits(digits));
            say!(words.lang, "{name} is {cells}, with {digits}", "{name} es {cells}, con {digits}")
        };
        let sets = named.iter().zip('A'..).map(describe).collect::<Vec<_>>().join("; ");
        let ending = ending(words);
        say!(
            words.lang,
            "Each of these sets lacks just one of its digits: {sets}. {ending}",
            "A cada uno de estos conjuntos le falta solo una de sus cifras: {sets}. {ending}"
        )
    });
    deduction.eliminates(eliminations).of_length(sets.iter().map(|set| set.cells.len()).sum())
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
            let deduction = deduce(position, &[a, b], eliminations, move |words| {
                let (shared, targets) = (words.digits(restricted), words.digits(targets));
                if count(restricted) == 1 {
                    return say!(
                        words.lang,
                        "They cannot both have {shared}, so one of them has all its other digits, {targets} among them.",
                        "No pueden tener los dos el {shared}, así que uno tiene todas sus demás cifras, entre ellas {targets}."
                    );
                }
                say!(
                    words.lang,
                    "They can share neither of {shared}, so each takes one of those and has all its other digits.",
                    "No pueden compartir {shared}, así que cada uno toma una de esas y tiene todas sus demás cifras."
                )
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
                let deduction = deduce(position, &[a, b, c], eliminations, move |words| {
                    let (x, y, targets) = (words.digit(x), words.digit(y), words.digits(targets));
                    say!(
                        words.lang,
                        "C has {x}, which A then lacks, or {y}, which B then lacks. So A or B has {targets}.",
                        "C tiene el {x}, que entonces falta en A, o el {y}, que entonces falta en B. Por tanto, A o B tiene {targets}."
                    )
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
