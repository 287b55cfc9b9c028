//! The ways to make a total with cells whose digits may repeat, or may be taken away.
//!
//! The digits of each open cell are tried in turn, down to the last two cells, where each digit of
//! one names the digit of the other. Nothing is tried that could show no new option to be usable.

use super::{Options, Rivals};
use crate::model::digits::Digits;
use crate::model::index::Digit;
use crate::model::sets::{bits, lowest};

/// So many cells, of which the first are added and the rest taken away, that make a total.
#[derive(Clone, Copy)]
pub(crate) struct Equation<'a> {
    pub cells: usize,
    pub added: usize,
    pub total: i32,
    pub rivals: &'a Rivals,
}

/// The options that some way to make the total uses. None are left if there is no way.
pub(crate) fn supported(sum: Equation<'_>, options: &Options) -> Options {
    let none = [Digits::NONE; 16];
    let mut trial = Trial { sum, supported: none };
    let mut options = *options;
    let mut left = sum.total;
    let mut open = 0;
    let given = options;
    for (cell, own) in given[..sum.cells].iter().enumerate() {
        match own.sole() {
            Some(digit) => {
                left -= trial.term(cell, digit);
                trial.supported[cell] = *own;
                bits(sum.rivals[cell]).for_each(|rival| options[rival] -= *own);
            }
            None => open |= 1 << cell,
        }
    }
    let is_possible = !options[..sum.cells].contains(&Digits::NONE);
    if is_possible && trial.fill(options, open, left, true) { trial.supported } else { none }
}

struct Trial<'a> {
    sum: Equation<'a>,
    supported: Options,
}

impl Trial<'_> {
    /// What a cell's share is multiplied by in the total.
    fn sign(&self, cell: usize) -> i32 {
        if cell < self.sum.added { 1 } else { -1 }
    }

    fn term(&self, cell: usize, digit: Digit) -> i32 {
        self.sign(cell) * i32::from(digit.value())
    }

    /// Notes the digits with which the `open` cells make `left`, and says whether it met any.
    /// Unless `must_tell`, it need not look for a way that has no new digit.
    fn fill(&mut self, mut options: Options, open: u16, left: i32, must_tell: bool) -> bool {
        let cell = lowest(open);
        let others = open & open.wrapping_sub(1);
        if open == 0 {
            return left == 0;
        }
        if others == 0 {
            let digit =
                options[cell] & Digits::between(self.sign(cell) * left, self.sign(cell) * left);
            self.supported[cell] |= digit;
            return !digit.is_empty();
        }
        if others.is_power_of_two() {
            return self.fill_pair(&options, [cell, lowest(others)], left);
        }
        if !self.trim(&mut options, open, left) {
            return false;
        }
        let mut is_found = false;
        for digit in options[cell].iter() {
            let must_tell = must_tell && !is_found || !self.supported[cell].has(digit);
            if !must_tell && bits(others).all(|at| options[at].within(self.supported[at])) {
                continue;
            }
            let mut rest = options;
            bits(self.sum.rivals[cell] & others).for_each(|at| rest[at] = rest[at].without(digit));
            if self.fill(rest, others, left - self.term(cell, digit), must_tell) {
                self.supported[cell] |= Digits::only(digit);
                is_found = true;
            }
        }
        is_found
    }

    /// Leaves each open cell the digits that the others can make up for, and says if any are left.
    fn trim(&self, options: &mut Options, open: u16, left: i32) -> bool {
        let ends = |digits: Digits| {
            let highest = digits.bits().checked_ilog2()?;
            Some((lowest(digits.bits()) as i32 + 1, highest as i32 + 1))
        };
        // How far the total can rise from its least, and fall from its most.
        let mut rise = left;
        let mut fall = -left;
        for cell in bits(open) {
            let Some((low, high)) = ends(options[cell]) else { return false };
            let (least, most) = if cell < self.sum.added { (low, high) } else { (-high, -low) };
            rise -= least;
            fall += most;
        }
        for cell in bits(open) {
            let (low, high) = ends(options[cell]).unwrap_or_default();
            let (up, down) = if cell < self.sum.added { (rise, fall) } else { (fall, rise) };
            options[cell] &= Digits::between(high - down, low + up);
        }
        rise >= 0 && fall >= 0
    }

    fn fill_pair(&mut self, options: &Options, [a, b]: [usize; 2], left: i32) -> bool {
        let are_alike = self.sign(a) == self.sign(b);
        // The digits for `cell` that go with some digits of the other cell.
        let partners = |cell: usize, others: Digits| match self.sign(cell) * left {
            total if are_alike => shifted(others.bits().reverse_bits(), total - 17),
            difference => shifted(others.bits(), difference),
        };
        let twins = match self.sign(a) * left {
            _ if self.sum.rivals[a] >> b & 1 == 0 => Digits::NONE,
            total if are_alike && total % 2 == 0 => Digits::between(total / 2, total / 2),
            0 => Digits::EVERY,
            _ => Digits::NONE,
        };
        let of_a = (options[a] - twins) & partners(a, options[b]);
        let of_b = partners(b, of_a);
        self.supported[a] |= of_a;
        self.supported[b] |= of_b;
        !of_a.is_empty()
    }
}

/// The digits that are `by` more than those of `bits`.
fn shifted(bits: u16, by: i32) -> Digits {
    Digits::from_bits((u64::from(bits) << (by.clamp(-16, 16) + 16) >> 16) as u16)
}
