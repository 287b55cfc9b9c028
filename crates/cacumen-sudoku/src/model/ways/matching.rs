//! The ways to give each of some cells its own digit of one combination.
//!
//! One way is found by augmenting paths. Any other comes from passing digits round a cycle of
//! cells, so a cell can take another's digit exactly if its own can make its way to that other.

use super::Options;
use crate::model::digits::Digits;
use crate::model::index::Digit;

/// For each digit of a combination, the cell that has it.
struct Matching<'a> {
    options: &'a [Digits],
    owners: [u8; 16],
    free: Digits,
}

impl<'a> Matching<'a> {
    fn of(options: &'a [Digits], digits: Digits) -> Option<Self> {
        let mut matching = Self { options, owners: [0; 16], free: digits };
        (0..options.len()).all(|cell| matching.serve(cell, &mut { digits })).then_some(matching)
    }

    /// Gives a cell a digit among the `untried`, whose owner is then served another.
    fn serve(&mut self, cell: usize, untried: &mut Digits) -> bool {
        let free = self.options[cell] & self.free;
        let found = if free.is_empty() {
            let taken = self.options[cell] & *untried;
            *untried -= taken;
            taken.iter().find(|&digit| self.serve(self.owner(digit), untried))
        } else {
            Some(free.lowest())
        };
        let Some(digit) = found else { return false };
        self.owners[digit] = cell as u8;
        self.free = self.free.without(digit);
        true
    }

    fn owner(&self, digit: Digit) -> usize {
        self.owners[digit].into()
    }
}

/// Whether there is a way.
pub(crate) fn fits(options: &[Digits], digits: Digits) -> bool {
    digits.within(options.iter().copied().collect()) && Matching::of(options, digits).is_some()
}

/// Adds to `supported` each option that some way uses.
pub(crate) fn support(options: &[Digits], digits: Digits, supported: &mut Options) {
    let mut offered = Digits::NONE;
    let mut unproven = Digits::NONE;
    for (&own, &proven) in options.iter().zip(&*supported) {
        offered |= own;
        unproven |= own - proven;
    }
    if !digits.within(offered) || !digits.meets(unproven) {
        return;
    }
    let Some(matching) = Matching::of(options, digits) else { return };
    // For each digit, those that can come free when its owner moves on, and the next owner too.
    let mut reach = [Digits::NONE; 16];
    for digit in digits.iter() {
        reach[digit] = options[matching.owner(digit)] & digits;
    }
    for through in digits.iter() {
        let onward = reach[through];
        for own in &mut reach {
            *own |= if own.has(through) { onward } else { Digits::NONE };
        }
    }
    for digit in digits.iter() {
        // Digits that reach each other reach the same ones.
        let cycle: Digits = digits.iter().filter(|&other| reach[other] == reach[digit]).collect();
        let cell = matching.owner(digit);
        supported[cell] |= options[cell] & cycle;
    }
}
