//! Guesses that need no trial, because an earlier one is the same up to renaming.
//!
//! A permutation of positions and symbols that maps each guess so far onto itself also maps the
//! candidates onto themselves, so it maps any guess to one that is exactly as good. Only a code
//! with no smaller image is tried. That keeps the first of equal guesses, as the tie-break asks.

use crate::code::{Code, MAX_LENGTH, MAX_SYMBOLS, WILD};
use crate::rules::Rules;

/// Up to this length every order of positions is used; beyond it, only swaps of two.
const ALL_ORDERS_UP_TO: usize = 6;
const UNSET: u8 = u8::MAX;

/// Maps a code to the one that has `symbols[code[positions[i]]]` at position `i`.
#[derive(Clone)]
struct Renaming {
    positions: [u8; MAX_LENGTH],
    symbols: [u8; MAX_SYMBOLS],
}

impl Renaming {
    /// Extends the renaming to the `free` symbols of `guess` so that it keeps `guess`.
    fn keeping(&self, guess: &Code, mut free: u64) -> Option<Self> {
        let mut symbols = self.symbols;
        for (&from, &to) in self.positions.iter().zip(guess.iter()) {
            let from = guess[usize::from(from)];
            if from == WILD || to == WILD {
                (from == to).then_some(())?;
                continue;
            }
            let image = &mut symbols[usize::from(from)];
            if *image == UNSET && free >> to & 1 == 1 {
                *image = to;
                free &= !(1 << to);
            }
            (*image == to).then_some(())?;
        }
        Some(Self { positions: self.positions, symbols })
    }
}

/// The renamings that keep the rules and the guesses so far.
#[derive(Clone)]
pub(crate) struct Symmetry {
    renamings: Vec<Renaming>,
    /// Symbols in no guess so far, which are all alike.
    free: u64,
    /// Symbols that may stand anywhere, so that one can replace another in a legal code.
    movable: u64,
    repeats: bool,
}

impl Symmetry {
    pub fn new(rules: &Rules) -> Self {
        let mut orders = if rules.words.is_some() { Vec::new() } else { orders(rules.length) };
        // A pattern tells the positions apart, so only the unchanged order keeps the candidates.
        orders.truncate(if rules.is_wordle() { 1 } else { usize::MAX });
        let renaming = |positions| Renaming { positions, symbols: [UNSET; MAX_SYMBOLS] };
        let renamings = orders.into_iter().map(renaming).collect();
        let free = rules.domain(1);
        let symmetry = Self { renamings, free, movable: rules.domain(0), repeats: rules.repeats };
        let Some(zero) = rules.zero else { return symmetry };
        let mut leading = Code::filled(WILD, rules.length);
        leading[0] = zero;
        symmetry.after(&leading)
    }

    /// For candidates that do not come from clues, such as a sample.
    pub fn none() -> Self {
        Self { renamings: Vec::new(), free: 0, movable: 0, repeats: true }
    }

    pub fn after(&self, guess: &Code) -> Self {
        let renamings =
            self.renamings.iter().filter_map(|renaming| renaming.keeping(guess, self.free));
        Self { renamings: renamings.collect(), free: self.free & !guess.symbol_set(), ..*self }
    }

    /// Whether [`is_first`](Self::is_first) can reject anything.
    pub fn helps(&self, live: u64) -> bool {
        let several = |set: u64| set.count_ones() > 1;
        self.renamings.len() > 1
            || !self.renamings.is_empty() && (several(self.free) || several(self.movable & !live))
    }

    /// Whether no smaller code is known to be equivalent. `live` holds the symbols that occur in
    /// some candidate; the others all score nothing, so they are alike too.
    pub fn is_first(&self, code: &Code, live: u64) -> bool {
        self.renamings.iter().all(|renaming| !self.lowers(renaming, code, self.movable & !live))
    }

    fn lowers(&self, renaming: &Renaming, code: &Code, dead: u64) -> bool {
        let mut symbols = renaming.symbols;
        let mut spare_free = self.free;
        let mut spare_dead = dead;
        for (&from, &own) in renaming.positions.iter().zip(code.iter()) {
            let from = code[usize::from(from)];
            let image = &mut symbols[usize::from(from)];
            if dead >> from & 1 == 1 {
                *image = spare_dead.trailing_zeros() as u8;
                spare_dead &= !(u64::from(!self.repeats) << *image);
            } else if *image == UNSET {
                *image = spare_free.trailing_zeros() as u8;
                spare_free &= spare_free - 1;
            }
            if *image != own {
                return *image < own;
            }
        }
        false
    }
}

/// Orders of the positions, the unchanged one first.
fn orders(length: usize) -> Vec<[u8; MAX_LENGTH]> {
    let mut orders = vec![std::array::from_fn(|position| position as u8)];
    for last in 1..length {
        let bases = if length <= ALL_ORDERS_UP_TO { orders.len() } else { 1 };
        for base in 0..bases {
            for other in 0..last {
                let mut order = orders[base];
                order.swap(other, last);
                orders.push(order);
            }
        }
    }
    orders
}
