//! Every reply of the exact search, scored once, and the lower bounds that follow from them.
//!
//! If one guess has at most b replies that do not win, a strategy finds at most 1, 1+b, 1+b+b², …
//! secrets within 1, 2, 3, … guesses: the *capacities*. Each secret beyond a capacity costs one
//! more guess, which bounds the total of any set from its size alone. Summing that over the
//! classes of a guess bounds the guess.

use cacumen_core::{Control, Result, bad_input};
use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x32};

use super::patterns::Patterns;
use crate::code::{Code, Scoring};
use crate::kernel::{self, ByteVector, Columns, LANES, MAX_TALLY, PLANE_MARKS, Probe};
use crate::pattern::Demands;
use crate::rules::Rules;

/// The most replies in a table, at one byte each.
const MAX_REPLIES: u64 = 1 << 30;
/// The most secrets, so that a set is a list of `u16`.
const MAX_SECRETS: usize = 1 << 15;
/// In sets up to this size a class of a good guess hardly ever passes the second capacity, so
/// counting the classes is enough.
const FEW: usize = 32;

/// One row for each secret, one lane for each guess.
pub(super) struct Table {
    rows: Vec<ByteVector>,
    /// The second plane of patterns that have one, laid out like `rows`. Otherwise empty.
    high: Vec<ByteVector>,
    blocks: usize,
    /// Under Wordle's scoring.
    patterns: Option<Patterns>,
    /// The class of the winning reply.
    pub win: usize,
    /// The guess that each secret is.
    pub guess_of: Vec<u32>,
    /// The capacities, for as long as they are below the number of secrets.
    capacities: Vec<u32>,
    level: Level,
}

impl Table {
    pub fn check_size(secrets: u64, guesses: u64) -> Result<()> {
        if secrets <= MAX_SECRETS as u64 && secrets.saturating_mul(guesses) <= MAX_REPLIES {
            return Ok(());
        }
        Err(bad_input!(
            TooLarge,
            "the optimal method takes up to {MAX_SECRETS} candidates, and {MAX_REPLIES} pairs of a candidate and a guess; choose another ‹method›",
            "el método óptimo admite hasta {MAX_SECRETS} candidatos y {MAX_REPLIES} pares de candidato e intento; elige otro ‹method›"
        ))
    }

    /// Both lists are sorted, and every secret is among the guesses.
    pub fn new(
        rules: &Rules,
        secrets: &[Code],
        guesses: &[Code],
        control: &Control,
    ) -> Result<Self> {
        Self::check_size(secrets.len() as u64, guesses.len() as u64)?;
        let (columns, level) = (Columns::new(rules, guesses), Level::new());
        let (blocks, mut rows, mut high) = (columns.blocks(), Vec::new(), Vec::new());
        let has_high = rules.is_wordle() && rules.length > PLANE_MARKS;
        let size = blocks * secrets.len();
        let reserved = high.try_reserve_exact(if has_high { size } else { 0 });
        reserved.and(rows.try_reserve_exact(size)).map_err(|_| {
            bad_input!(
                OutOfMemory,
                "not enough memory for the optimal method",
                "no hay memoria suficiente para el método óptimo"
            )
        })?;
        let mut row = vec![ByteVector::default(); blocks];
        for secret in secrets {
            control.check()?;
            if rules.is_wordle() {
                dispatch!(level, simd => {
                    for (block, low) in row.iter_mut().enumerate() {
                        let planes = columns.patterns(simd, block, secret);
                        *low = planes[0];
                        high.extend(has_high.then_some(planes[1]));
                    }
                });
            } else {
                columns.score(level, &Probe::secret(secret, rules.scoring), &mut row);
            }
            rows.extend_from_slice(&row);
        }
        let win = rules.classes() - 1;
        let patterns = rules.is_wordle().then(|| Patterns::new(rules, guesses));
        // Under standard scoring, one cow with every other position a bull cannot happen.
        let branching = (win - usize::from(rules.scoring == Scoring::Standard)).max(1) as u32;
        let capacities = std::iter::successors(Some(1u32), |capacity| {
            branching.checked_mul(*capacity)?.checked_add(1)
        });
        let capacities =
            capacities.take_while(|&capacity| (capacity as usize) < secrets.len()).collect();
        let guess_of =
            secrets.iter().map(|secret| guesses.partition_point(|guess| guess < secret) as u32);
        Ok(Self {
            rows,
            high,
            blocks,
            patterns,
            win,
            guess_of: guess_of.collect(),
            capacities,
            level,
        })
    }

    #[inline]
    pub fn class(&self, secret: u16, guess: u32) -> usize {
        let guess = guess as usize;
        let at = usize::from(secret) * self.blocks + guess / LANES;
        match self.high.get(at) {
            Some(high) => kernel::pattern_class([&self.rows[at], high], guess % LANES),
            None => usize::from(self.rows[at].0[guess % LANES]),
        }
    }

    /// Whether a set is small enough for [`repeats`](Self::repeats), and for that to be low.
    #[inline]
    pub fn is_few(&self, size: usize) -> bool {
        size <= self.win && (self.win < 64 || self.patterns.is_some() && size <= FEW)
    }

    /// How many secrets of a small set answer `guess` as an earlier one does. Past 1, it may stop
    /// counting.
    #[inline]
    pub fn repeats(&self, set: &[u16], guess: u32) -> u32 {
        if self.win < 64 {
            let seen = set.iter().fold(0u64, |seen, &other| seen | 1 << self.class(other, guess));
            return set.len() as u32 - seen.count_ones();
        }
        let (mut seen, mut repeats) = ([0; FEW], 0);
        for (index, &secret) in set.iter().enumerate() {
            seen[index] = self.class(secret, guess) as u16;
            repeats += u32::from(seen[..index].contains(&seen[index]));
            if repeats > 1 {
                break;
            }
        }
        repeats
    }

    /// Whether `guesses` guesses could find `size` secrets.
    #[inline]
    pub fn could_find(&self, size: usize, guesses: u8) -> bool {
        guesses > 0
            && self
                .capacities
                .get(usize::from(guesses) - 1)
                .is_none_or(|&most| size <= most as usize)
    }

    /// A lower bound on the total of any `size` secrets.
    #[inline]
    pub fn bound(&self, size: usize) -> u32 {
        let size = size as u32;
        size + self.capacities.iter().map(|&capacity| size.saturating_sub(capacity)).sum::<u32>()
    }

    /// For each guess, how far its lower bound on `set` lies above the perfect total, 2n − 1.
    /// Returns the least of them. The spare lanes of the last block repeat the last guess.
    pub fn losses(&self, set: &[u16], demands: Option<&Demands>, losses: &mut Vec<u16>) -> u16 {
        losses.resize(self.blocks * LANES, 0);
        dispatch!(self.level, simd => {
            if let Some(patterns) = &self.patterns {
                patterns.losses(simd, [&self.rows, &self.high], set, demands, losses);
            } else if set.len() <= FEW && self.win < 16 {
                self.by_parts(simd, set, losses);
            } else {
                self.by_sizes(simd, set, losses);
            }
            for &secret in set {
                losses[self.guess_of[usize::from(secret)] as usize] -= 1;
            }
            losses.iter().fold(u16::MAX, |least, &loss| least.min(loss))
        })
    }

    /// Gives each class a bit in one of two bytes, and counts the bits that a lane has seen.
    #[inline(always)]
    fn by_parts<S: Simd>(&self, simd: S, set: &[u16], losses: &mut [u16]) {
        const LOW: [u8; 16] = [1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0];
        const HIGH: [u8; 16] = [0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 4, 8, 16, 32, 64, 128];
        let low = u8x32::block_splat(LOW.simd_into(simd));
        let high = u8x32::block_splat(HIGH.simd_into(simd));
        let apart = u8x32::splat(simd, set.len() as u8 + 1);
        for (block, losses) in losses.chunks_exact_mut(LANES).enumerate() {
            let mut seen = [u8x32::splat(simd, 0); 2];
            for &secret in set {
                let classes = self.rows[usize::from(secret) * self.blocks + block].load(simd);
                seen[0] |= low.swizzle_dyn_within_blocks(classes);
                seen[1] |= high.swizzle_dyn_within_blocks(classes);
            }
            let (first, second) = (apart - seen[0].count_ones() - seen[1].count_ones()).widen();
            first.store_slice(&mut losses[..LANES / 2]);
            second.store_slice(&mut losses[LANES / 2..]);
        }
    }

    #[inline(always)]
    fn by_sizes<S: Simd>(&self, simd: S, set: &[u16], losses: &mut [u16]) {
        let mut rows = vec![ByteVector::default(); set.len().min(MAX_TALLY)];
        let mut counts = kernel::counters(self.win);
        let mut totals = vec![[0; LANES]; if set.len() > MAX_TALLY { self.win } else { 0 }];
        let capacities = &self.capacities
            [..self.capacities.partition_point(|&most| (most as usize) < set.len())];
        for (block, losses) in losses.chunks_exact_mut(LANES).enumerate() {
            totals.fill([0; LANES]);
            for secrets in set.chunks(MAX_TALLY) {
                for (row, &secret) in rows.iter_mut().zip(secrets) {
                    *row = self.rows[usize::from(secret) * self.blocks + block];
                }
                kernel::tally(simd, &rows[..secrets.len()], &mut counts);
                kernel::widen(&counts, &mut totals);
            }
            losses.fill(1);
            for &capacity in capacities {
                let mut beyond = [0; LANES];
                if totals.is_empty() {
                    let (mut sum, capacity) =
                        (u8x32::splat(simd, 0), u8x32::splat(simd, capacity as u8));
                    for count in &counts[..self.win] {
                        sum += count.load(simd).saturating_sub(capacity);
                    }
                    beyond = sum.to_array().map(u16::from);
                }
                for sizes in &totals {
                    for (beyond, size) in beyond.iter_mut().zip(sizes) {
                        *beyond += size.saturating_sub(capacity) as u16;
                    }
                }
                for (loss, beyond) in losses.iter_mut().zip(beyond) {
                    *loss = loss.saturating_add(beyond);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use cacumen_core::Seed;

    use super::*;
    use crate::{Preset, RulesOptions};

    #[test]
    fn every_vector_path_bounds_like_a_plain_count() {
        let rules = Rules::new(&RulesOptions::new().preset(Preset::Mastermind)).unwrap();
        let codes = rules.codes().unwrap();
        let mut table = Table::new(&rules, &codes, &codes, &Control::new()).unwrap();
        let (mut stream, mut losses) = (Seed::from_text("bounds").stream(), Vec::new());
        for size in [3, 14, FEW + 1, 255, 256, 700] {
            let mut set: Vec<u16> = (0..1296).collect();
            stream.shuffle(&mut set);
            set.truncate(size);
            let plain = codes.iter().map(|guess| {
                let mut sizes = [0; 15];
                set.iter().for_each(|&secret| {
                    sizes[rules.reply(&codes[usize::from(secret)], guess).class()] += 1
                });
                (sizes[..14].iter().map(|&size| table.bound(size)).sum::<u32>() + 1 - size as u32)
                    as u16
            });
            let plain: Vec<u16> = plain.collect();
            for level in kernel::levels() {
                table.level = level;
                assert_eq!(table.losses(&set, None, &mut losses), *plain.iter().min().unwrap());
                assert_eq!(losses[..1296], plain, "{size} {level:?}");
            }
        }
    }
}
