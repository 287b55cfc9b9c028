//! The bounds of the exact search under Wordle's scoring, and the guesses that hard mode allows.
//!
//! Patterns are too many for a counter each, and sets are small. So a guess is bounded by its
//! number of classes alone, which comparing the secrets in pairs gives for 32 guesses at once.

use fearless_simd::prelude::*;
use fearless_simd::u8x32;

use crate::code::{Code, WILD, members};
use crate::kernel::{ByteVector, LANES, pattern_class};
use crate::pattern::Demands;
use crate::rules::Rules;

/// The loss of a guess that hard mode forbids.
pub(super) const BARRED: u16 = u16::MAX;
/// Larger sets have too many pairs, and their classes are ticked off one guess at a time.
const PAIRED_UP_TO: usize = 200;

/// Which guesses have which symbols: for each fact, a word for each block, with a bit for each lane.
pub(super) struct Patterns {
    /// By position and symbol: the guess has it there.
    placing: Vec<u32>,
    /// By number of copies less one, and symbol: the guess has at least so many.
    holding: Vec<u32>,
    symbols: usize,
    blocks: usize,
    classes: usize,
}

impl Patterns {
    pub fn new(rules: &Rules, guesses: &[Code]) -> Self {
        let (symbols, blocks) = (rules.alphabet.len(), guesses.len().div_ceil(LANES));
        let mut placing = vec![0; rules.length * symbols * blocks];
        let mut holding = placing.clone();
        for (index, guess) in guesses.iter().enumerate() {
            for (position, &symbol) in guess.iter().enumerate() {
                let word = |row| (row * symbols + usize::from(symbol)) * blocks + index / LANES;
                let earlier = guess[..position].iter().filter(|&&other| other == symbol).count();
                placing[word(position)] |= 1 << (index % LANES);
                holding[word(earlier)] |= 1 << (index % LANES);
            }
        }
        Self { placing, holding, symbols, blocks, classes: rules.classes() }
    }

    /// For each block, the lanes whose guess may be played.
    fn allowed(&self, demands: Option<&Demands>) -> Vec<u32> {
        let mut allowed = vec![u32::MAX; self.blocks];
        let Some(Demands { placed, held, .. }) = demands else { return allowed };
        let mut keep = |facts: &[u32], row: usize, symbol: u8| {
            let words = &facts[(row * self.symbols + usize::from(symbol)) * self.blocks..];
            allowed.iter_mut().zip(words).for_each(|(lanes, word)| *lanes &= word);
        };
        for (position, &symbol) in placed.iter().enumerate().filter(|&(_, &symbol)| symbol != WILD)
        {
            keep(&self.placing, position, symbol);
        }
        for symbol in members(held.symbol_set()) {
            keep(&self.holding, usize::from(held.count(symbol)) - 1, symbol);
        }
        allowed
    }

    /// For each guess, one more than the secrets of `set` that answer it as an earlier one does.
    /// `planes` are the table's; the second may be empty.
    #[inline(always)]
    pub fn losses<S: Simd>(
        &self,
        simd: S,
        planes: [&[ByteVector]; 2],
        set: &[u16],
        demands: Option<&Demands>,
        losses: &mut [u16],
    ) {
        let mut rows = vec![[ByteVector::default(); 2]; set.len()];
        let mut ticks = vec![usize::MAX; if set.len() > PAIRED_UP_TO { self.classes } else { 0 }];
        let blocks = losses.chunks_exact_mut(LANES).zip(self.allowed(demands)).enumerate();
        for (block, (losses, allowed)) in blocks {
            if allowed == 0 {
                losses.fill(BARRED);
                continue;
            }
            for (row, &secret) in rows.iter_mut().zip(set) {
                let at = usize::from(secret) * self.blocks + block;
                row[0] = planes[0][at];
                if let Some(high) = planes[1].get(at) {
                    row[1] = *high;
                }
            }
            if ticks.is_empty() {
                let (first, second) = by_pairs(simd, &rows, !planes[1].is_empty()).widen();
                first.store_slice(&mut losses[..LANES / 2]);
                second.store_slice(&mut losses[LANES / 2..]);
            } else {
                by_ticks(&rows, block, &mut ticks, losses);
            }
            for lane in members(u64::from(!allowed)) {
                losses[usize::from(lane)] = BARRED;
            }
        }
    }
}

#[inline(always)]
fn by_pairs<S: Simd>(simd: S, rows: &[[ByteVector; 2]], has_high: bool) -> u8x32<S> {
    let mut losses = u8x32::splat(simd, 1);
    for (index, [low, high]) in rows.iter().enumerate() {
        let (low, high) = (low.load(simd), high.load(simd));
        // It comes to 0 in the lanes where some earlier row is the same.
        let mut nearest = u8x32::splat(simd, 1);
        if has_high {
            for other in &rows[..index] {
                nearest = nearest.min((other[0].load(simd) ^ low) | (other[1].load(simd) ^ high));
            }
        } else {
            for other in &rows[..index] {
                nearest = nearest.min(other[0].load(simd) ^ low);
            }
        }
        losses -= nearest.simd_eq(0).to_vector().cast_unsigned();
    }
    losses
}

/// `ticks` holds, for each class, the last guess that was seen to have it.
fn by_ticks(rows: &[[ByteVector; 2]], block: usize, ticks: &mut [usize], losses: &mut [u16]) {
    for (lane, loss) in losses.iter_mut().enumerate() {
        let guess = block * LANES + lane;
        *loss = 1;
        for row in rows {
            let last = std::mem::replace(&mut ticks[pattern_class(row.each_ref(), lane)], guess);
            *loss += u16::from(last == guess);
        }
    }
}
