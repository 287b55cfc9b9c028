//! Almost locked sets: ALS-XZ and ALS-XY-Wing.
//!
//! Such a set is some cells of one unit with one more candidate than cells, so that if it loses
//! one digit it holds all the others. A digit is *restricted* between two sets if all its places
//! in one see all its places in the other, so that at most one of them has it.

use super::deduction::{Deduction, Flow, GO_ON, Search};
use super::telling::{Telling, tell};
use crate::model::digits::Digits;
use crate::model::digits::naked_sets;
use crate::model::index::{Digit, Numbered};
use crate::model::position::{Group, Mark, Position};
use crate::model::sets::{BitSet, Cells, Units, bits, count};
use std::ops::{BitAnd, Range};

pub(super) struct Set {
    pub cells: Cells,
    pub digits: Digits,
    /// For each digit, its holders outside the set that see all its holders in the set.
    watchers: [Cells; 16],
}

/// How many cells a set may have. Grids past 9×9 keep to four.
fn sizes(position: &Position) -> Range<usize> {
    1..if position.geometry.side > 9 { 5 } else { 9 }
}

fn add_sets(position: &Position, size: usize, sets: &mut Vec<Set>) {
    let geometry = position.geometry;
    for unit in geometry.units().filter(|&unit| size < count(position.open_places(unit))) {
        let open = position.open_places(unit);
        let candidates = position.unit_candidates(unit);
        let _never_stops = naked_sets(&candidates, open, size, size + 1, |places, digits| {
            // Cells that share an earlier unit too have been listed there.
            let cells = geometry.cells_at(unit, places);
            let shared = bits(places).map(|place| geometry.units_at[geometry.member(unit, place)]);
            if digits.len() == size + 1
                && shared.reduce(Units::bitand).and_then(Units::first) == Some(unit)
            {
                let mut watchers = [Cells::NONE; 16];
                for digit in digits.iter() {
                    let holding = bits(places & position.places(unit)[digit]);
                    let peers = holding.map(|place| geometry.peers[geometry.member(unit, place)]);
                    watchers[digit] = peers.fold(position.holders(digit), Cells::bitand);
                }
                sets.push(Set { cells, digits, watchers });
            }
            GO_ON
        });
    }
}

/// Every almost locked set, from the smallest.
pub(super) fn sets(position: &Position) -> Vec<Set> {
    let mut sets = Vec::with_capacity(BATCH);
    sizes(position).for_each(|size| add_sets(position, size, &mut sets));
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

    /// What falls once one of two sets is known to hold each of `digits`.
    fn either_holds(&self, other: &Self, digits: Digits) -> impl Iterator<Item = Mark> {
        let shared = (self.digits & other.digits & digits).iter();
        shared.flat_map(move |digit| marks(self.watchers[digit] & other.watchers[digit], digit))
    }
}

/// How many sets are tested at once. A 9×9 seldom has more.
const BATCH: usize = 256;
type Batch = BitSet<{ BATCH / 64 }>;

/// The sets of a position, with an index that finds those that share a restricted digit.
struct Sets<'a> {
    position: &'a Position<'a>,
    sets: Vec<Set>,
    /// For each batch of sets and each cell, those that have the cell.
    with_cell: Vec<Vec<Batch>>,
}

impl<'a> Sets<'a> {
    fn new(position: &'a Position<'a>) -> Self {
        Self { position, sets: Vec::with_capacity(BATCH), with_cell: Vec::new() }
    }

    /// Adds the sets of one size, and gives their indices.
    fn grow(&mut self, size: usize) -> Range<usize> {
        let first = self.sets.len();
        add_sets(self.position, size, &mut self.sets);
        let blank = || vec![Batch::NONE; self.position.geometry.size.cells()];
        self.with_cell.resize_with(self.sets.len().div_ceil(BATCH), blank);
        for (index, set) in self.sets.iter().enumerate().skip(first) {
            let with_cell = &mut self.with_cell[index / BATCH];
            set.cells.iter().for_each(|cell| with_cell[cell.index()].insert(index % BATCH));
        }
        first..self.sets.len()
    }

    /// Calls `visit` with each of the first `end` sets that shares restricted digits with `set`.
    fn partners<'s>(
        &'s self,
        set: &Set,
        end: usize,
        mut visit: impl FnMut(&'s Set, Digits) -> Flow,
    ) -> Flow {
        for (with_cell, sets) in self.with_cell.iter().zip(self.sets[..end].chunks(BATCH)) {
            let having = |cells: Cells| {
                cells.iter().fold(Batch::NONE, |sets, cell| sets | with_cell[cell.index()])
            };
            let listed = Batch::below(sets.len());
            let mut restricted = [Digits::NONE; BATCH];
            let mut any = Batch::NONE;
            for digit in set.digits.iter().filter(|&digit| !set.watchers[digit].is_empty()) {
                let watchers = set.watchers[digit];
                let found =
                    (having(watchers) & listed) - having(self.position.holders(digit) - watchers);
                found.iter().for_each(|index| restricted[index] |= Digits::only(digit));
                any |= found;
            }
            for index in any.iter() {
                visit(&sets[index], restricted[index])?;
            }
        }
        GO_ON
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
    let named = sets.clone();
    let length = sets.iter().map(|set| set.len()).sum();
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

/// The larger sets are sought only if the search goes on.
pub(super) fn xz(position: &Position, search: &mut Search<'_>) -> Flow {
    let mut sets = Sets::new(position);
    for size in sizes(position) {
        for index in sets.grow(size) {
            let b = &sets.sets[index];
            sets.partners(b, index, |a, restricted| {
                offer_xz(position, [a, b], restricted, search)
            })?;
        }
    }
    GO_ON
}

fn offer_xz(
    position: &Position,
    [a, b]: [&Set; 2],
    restricted: Digits,
    search: &mut Search<'_>,
) -> Flow {
    let shares = |digit: Digit| a.watchers[digit].meets(b.watchers[digit]);
    let eliminations: Vec<Mark> = match restricted.len() {
        1 if !(a.digits & b.digits & !restricted).iter().any(shares) => return GO_ON,
        1 => a.either_holds(b, !restricted).collect(),
        _ => a
            .either_holds(b, restricted)
            .chain(a.locks(!restricted))
            .chain(b.locks(!restricted))
            .collect(),
    };
    let targets = digits_of(&eliminations);
    if targets.is_empty() {
        return GO_ON;
    }
    let deduction = deduce(position, &[a, b], eliminations, move |telling, sets| {
        tell_xz(telling, [sets[0], sets[1]], restricted, targets);
    });
    let x = restricted.lowest();
    let z = if restricted.len() == 1 { targets } else { restricted.without(x) }.lowest();
    let chain = [(a, z), (a, x), (b, x), (b, z)].map(|(set, digit)| set.group(position, digit));
    search.offer(deduction.along(chain))
}

pub(super) fn xy_wing(position: &Position, search: &mut Search<'_>) -> Flow {
    let mut sets = Sets::new(position);
    let mut wings = Vec::new();
    let end = sizes(position).fold(0, |_, size| sets.grow(size).end);
    let mut watched = [[Cells::NONE; 16]; 16];
    for c in &sets.sets {
        wings.clear();
        sets.partners(c, end, |set, restricted| {
            wings.extend(restricted.iter().map(|digit| (set, digit)));
            GO_ON
        })?;
        let mut linked = Digits::NONE;
        for (index, &(b, y)) in wings.iter().enumerate() {
            // The earlier wings, taken together by their restricted digit, rule out most.
            let may_meet = |x: Digit| {
                let others = b.digits & !Digits::pair(x, y);
                others.iter().any(|digit| watched[x][digit].meets(b.watchers[digit]))
            };
            let promising: Digits = linked.without(y).iter().filter(|&x| may_meet(x)).collect();
            if !linked.has(y) {
                watched[y] = b.watchers;
            }
            b.digits.iter().for_each(|digit| watched[y][digit] |= b.watchers[digit]);
            linked |= Digits::only(y);
            let earlier = if promising.is_empty() { &[] } else { &wings[..index] };
            for &(a, x) in earlier.iter().filter(|&&(a, x)| promising.has(x) && a.cells != b.cells)
            {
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
