//! Checks the lines of the variants' own techniques: cages, the rule of 45, and leftovers.

use super::Reader;
use super::board::{Board, marks};
use super::sentence::{Sentence, Unit};
use super::sum::{Filling, Sum};
use crate::set::Set;
use std::collections::BTreeSet;

/// What the lines so far have named, for later ones to speak of.
#[derive(Default)]
pub struct Named {
    /// The units that are added up, or that are compared with the others.
    units: [Vec<Unit>; 2],
    /// The cells that are left over of each.
    leftovers: [Set; 2],
    sum: Sum,
    /// The ways to fill the sum's empty cells that no line has ruled out.
    fillings: Vec<Filling>,
}

fn set(members: &[usize]) -> Set {
    members.iter().copied().collect()
}

fn digits_of(filling: &Filling) -> Set {
    filling.iter().map(|mark| mark.1).collect()
}

/// The ways to fill the empty cells of a sum.
fn open_fillings(board: &Board, sum: &Sum) -> Vec<Filling> {
    let mut fillings = sum.fillings(board, |cell| board.options(cell));
    fillings.iter_mut().for_each(|filling| filling.retain(|mark| board.digits[mark.0] == 0));
    fillings
}

impl Reader<'_> {
    /// Whether a line is true. `None` if it has none of these wordings.
    pub fn read_variant(&mut self, sentence: &Sentence) -> Option<bool> {
        let Sentence { wording, cells: c, units: u, numbers: n, additions, .. } = sentence;
        let board = self.board;
        let none = Set::default();
        Some(match &**wording {
            "The cage of C adds up to N." => self.take_up(
                Sum::of_cage(board, c[0][0], n[0][0]).filter(|cage| cage.added == set(&c[0])),
            ),
            "It has N already, which leaves N for C." => {
                let filled = self.named.sum.added - set(&c[0]);
                filled.gather(|cell| board.options(cell)) == set(&n[0])
                    && self.leaves(n[1][0], &c[0])
            }
            "Less the digits already there, that leaves N for C." => self.leaves(n[0][0], &c[0]),
            "The digits of U add up to N." => {
                self.named.units[0].clone_from(&u[0]);
                n[0] == [45 * u[0].len()]
            }
            "The cages wholly inside add up to N, which leaves N for the rest: C." => {
                set(&c[0]).within(board.area(&self.named.units[0]))
                    && self.apply_rule_of_45(n[0][0], set(&c[0]), none)
                    && self.named.sum.total == n[1][0] as i32
            }
            "The cages that cover that add up to N, so N sticks out, in C." => {
                set(&c[0]) & board.area(&self.named.units[0]) == none
                    && self.apply_rule_of_45(n[0][0], set(&c[0]), none)
                    && self.named.sum.total == n[1][0] as i32
            }
            "Cages that add up to N cover that but for C, and stick out at C." => {
                set(&c[0]).within(board.area(&self.named.units[0]))
                    && self.apply_rule_of_45(n[0][0], set(&c[0]), set(&c[1]))
            }
            "So S less S is N." => self.named.sum.total == n[0][0] as i32,
            "So S less S is -N." => self.named.sum.total == -(n[0][0] as i32),
            "With the candidates that are left, N can only be made as P." => {
                self.is_made_as(n[0][0], additions.iter().map(|digits| set(digits)).collect())
            }
            "With the candidates that are left, N can only be made as N." => {
                self.is_made_as(n[0][0], n[1].iter().copied().map(Set::of).collect())
            }
            "With the candidates that are left, there are N sets of different digits that make N." => {
                self.combinations().len() == n[0][0] && self.makes(n[1][0])
            }
            "Each of them has N." => self.always_has(set(&n[0])),
            "It is not P: C sees all those cells, and cannot do without one of those digits." => {
                let rival = board.options(c[0][0]).iter().map(|digit| vec![(c[0][0], digit)]);
                self.bars(set(&additions[0]), &Vec::from_iter(rival))
            }
            "It is not P: the cage of N at C sees all those cells, and cannot do without one of those digits." => {
                Sum::of_cage(board, c[0][0], n[0][0])
                    .is_some_and(|cage| self.bars(set(&additions[0]), &open_fillings(board, &cage)))
            }
            "However they are filled, C is N." | "However they are filled, each of C is N." => {
                c[0].iter().all(|&cell| {
                    let ways = marks(&[cell], &n[0]);
                    self.note(&ways, true);
                    self.named
                        .fillings
                        .iter()
                        .all(|filling| filling.iter().any(|mark| ways.contains(mark)))
                })
            }
            "Each digit is as often in U as in U." => {
                self.named.units = [u[0].clone(), u[1].clone()];
                u.iter().all(|units| {
                    board.area(units).len() == 9 * u[0].len() && units.len() == u[0].len()
                })
            }
            "Only the first has C, and only the second C." => {
                let [first, second] = self.named.units.each_ref().map(|units| board.area(units));
                self.named.leftovers = [first - second, second - first];
                self.named.leftovers == [set(&c[0]), set(&c[1])]
            }
            "So S and S hold the same digits, and all that both allow is N." => {
                let [a, b] = self.named.leftovers;
                board.open(a | b).iter().for_each(|cell| self.note(&marks(&[cell], &n[0]), true));
                a.gather(|cell| board.options(cell)) & b.gather(|cell| board.options(cell))
                    == set(&n[0])
            }
            _ => return None,
        })
    }

    /// Makes a sum the one that is spoken of. If it has one empty cell, that gives its digit.
    fn take_up(&mut self, sum: Option<Sum>) -> bool {
        let Some(sum) = sum else { return false };
        self.named.sum = sum;
        self.named.fillings = open_fillings(self.board, &sum);
        if self.board.open(sum.cells()).len() == 1 {
            self.note(&self.named.fillings.concat(), true);
        }
        !self.named.fillings.is_empty()
    }

    fn apply_rule_of_45(&mut self, cages: usize, added: Set, taken: Set) -> bool {
        let found = Sum::of_units(self.board, &self.named.units[0], added, taken);
        self.take_up(found.filter(|found| found.1 == cages as i32).map(|found| found.0))
    }

    /// Whether the sum's empty cells add up to `total`.
    fn makes(&self, total: usize) -> bool {
        self.named
            .fillings
            .iter()
            .all(|filling| filling.iter().map(|mark| mark.1).sum::<usize>() == total)
    }

    fn leaves(&self, total: usize, cells: &[usize]) -> bool {
        self.board.open(self.named.sum.cells()) == set(cells) && self.makes(total)
    }

    fn combinations(&self) -> BTreeSet<Set> {
        self.named.fillings.iter().map(digits_of).collect()
    }

    /// Whether these are all the combinations. A lone one says which digits the cells hold.
    fn is_made_as(&mut self, total: usize, listed: BTreeSet<Set>) -> bool {
        self.makes(total)
            && self.combinations() == listed
            && (listed.len() > 1 || listed.iter().all(|&digits| self.always_has(digits)))
    }

    /// Notes the places of each digit in the sum, if every combination has it.
    fn always_has(&mut self, digits: Set) -> bool {
        let cells = Vec::from_iter(self.named.sum.cells().iter());
        digits.iter().for_each(|digit| self.note(&self.left(marks(&cells, &[digit])), true));
        self.combinations().iter().all(|&combination| digits.within(combination))
    }

    /// Drops a combination, if it would leave a rival none of these ways to be filled.
    fn bars(&mut self, digits: Set, rival: &[Filling]) -> bool {
        let board = self.board;
        let open = board.open(self.named.sum.cells());
        let is_starved = |filling: &Filling| {
            filling.iter().all(|mark| open.iter().all(|cell| board.sees(cell, mark.0)))
                && filling.iter().any(|mark| digits.has(mark.1))
        };
        self.named.fillings.retain(|filling| digits_of(filling) != digits);
        rival.iter().all(is_starved)
    }
}
