//! The bound of every guess on a set, 32 guesses at a time. This is where the search's time goes.

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, u8x32};

use super::{FEW, Table};
use crate::kernel::{self, ByteVector, LANES, MAX_TALLY};
use crate::pattern::Demands;
use crate::strategy::optimal::patterns::BARRED;

/// The pairs of classes whose counters fit in registers. Codes of four symbols have seven.
const PAIRS: usize = 7;

impl Table {
    /// For each guess, how far its lower bound on `set` lies above the perfect total, 2n − 1.
    /// Returns the least of them. The spare lanes of the last block repeat the last guess.
    pub fn losses(&self, set: &[u16], demands: Option<&Demands>, losses: &mut Vec<u16>) -> u16 {
        losses.resize(self.blocks * LANES, 0);
        if demands.is_some_and(|demands| demands.only_candidates) {
            return self.of_candidates(set, losses);
        }
        dispatch!(self.level, simd => {
            if let Some(patterns) = &self.patterns {
                patterns.losses(simd, [&self.rows, &self.high], set, demands, losses);
            } else if set.len() <= FEW && self.win < 16 {
                self.by_parts(simd, set, losses);
            } else if set.len() <= FEW && self.win < 24 {
                self.by_more_parts(simd, set, losses);
            } else if set.len() <= MAX_TALLY && self.win <= 2 * PAIRS {
                self.by_paired_sizes(simd, set, losses);
            } else {
                self.by_sizes(simd, set, losses);
            }
            for &secret in set {
                losses[self.guess_of[usize::from(secret)] as usize] -= 1;
            }
            losses.iter().fold(u16::MAX, |least, &loss| least.min(loss))
        })
    }

    /// The losses of the set's own secrets, with every other guess barred.
    fn of_candidates(&self, set: &[u16], losses: &mut Vec<u16>) -> u16 {
        let guesses = set.iter().map(|&secret| self.guess_of[usize::from(secret)]);
        let own: Vec<u16> = if 2 * set.len() > self.blocks {
            self.losses(set, None, losses);
            guesses.clone().map(|guess| losses[guess as usize]).collect()
        } else {
            let mut sizes = vec![0_u16; set.len() * (self.win + 1)];
            for &secret in set {
                for (sizes, guess) in sizes.chunks_exact_mut(self.win + 1).zip(guesses.clone()) {
                    sizes[self.class(secret, guess)] += 1;
                }
            }
            let beyond = |&size: &u16| self.bound(size.into()) as u16 - size;
            let loss = |sizes: &[u16]| sizes.iter().filter(|&&size| size > 1).map(beyond).sum();
            sizes.chunks_exact(self.win + 1).map(loss).collect()
        };
        losses.fill(BARRED);
        guesses.zip(&own).for_each(|(guess, &loss)| losses[guess as usize] = loss);
        own.into_iter().min().unwrap_or(BARRED)
    }

    /// For each guess, the sum of `weights` over the sizes of its classes. `None` under Wordle's scoring.
    pub fn weighed(&self, set: &[u16], weights: &[u32]) -> Option<Vec<u32>> {
        self.patterns.is_none().then_some(())?;
        let mut sums = vec![0; self.blocks * LANES];
        let mut rows = vec![ByteVector::default(); set.len().min(MAX_TALLY)];
        let mut counts = kernel::counters(self.win);
        let mut totals = vec![[0; LANES]; self.win];
        dispatch!(self.level, simd => {
            for (block, sums) in sums.chunks_exact_mut(LANES).enumerate() {
                totals.fill([0; LANES]);
                for secrets in set.chunks(MAX_TALLY) {
                    for (row, &secret) in rows.iter_mut().zip(secrets) {
                        *row = self.rows[usize::from(secret) * self.blocks + block];
                    }
                    kernel::tally(simd, &rows[..secrets.len()], &mut counts);
                    kernel::widen(&counts, &mut totals);
                }
                for sizes in &totals {
                    sums.iter_mut().zip(sizes).for_each(|(sum, &size)| *sum += weights[size as usize]);
                }
            }
        });
        Some(sums)
    }

    /// As [`by_parts`](Self::by_parts), with a third byte, for the classes of five positions.
    #[inline(always)]
    fn by_more_parts<S: Simd>(&self, simd: S, set: &[u16], losses: &mut [u16]) {
        const BITS: [u8; 16] = [1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0];
        let bits = u8x32::block_splat(BITS.simd_into(simd));
        let eight = u8x32::splat(simd, 8);
        let apart = u8x32::splat(simd, set.len() as u8 + 1);
        for (block, losses) in losses.chunks_exact_mut(LANES).enumerate() {
            let mut seen = [u8x32::splat(simd, 0); 3];
            for &secret in set {
                let mut classes = self.rows[usize::from(secret) * self.blocks + block].load(simd);
                for byte in &mut seen {
                    *byte |= bits.swizzle_dyn_within_blocks(classes.min(eight));
                    classes -= eight;
                }
            }
            let parts = seen[0].count_ones() + seen[1].count_ones() + seen[2].count_ones();
            let (first, second) = (apart - parts).widen();
            first.store_slice(&mut losses[..LANES / 2]);
            second.store_slice(&mut losses[LANES / 2..]);
        }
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

    /// The capacities that `size` secrets pass.
    #[inline(always)]
    fn capacities_below(&self, size: usize) -> &[u32] {
        &self.capacities[..self.capacities.partition_point(|&most| (most as usize) < size)]
    }

    /// Counts two classes in the halves of a byte, which takes half the work of a tally.
    #[inline(always)]
    fn by_paired_sizes<S: Simd>(&self, simd: S, set: &[u16], losses: &mut [u16]) {
        const MOST_IN_HALF: u8 = 15;
        let zero = u8x32::splat(simd, 0);
        let mut units = [zero; PAIRS];
        for (pair, unit) in units.iter_mut().enumerate() {
            let mut by_class = [0; 16];
            (by_class[2 * pair], by_class[2 * pair + 1]) = (1, MOST_IN_HALF + 1);
            by_class[self.win] = 0;
            *unit = u8x32::block_splat(by_class.simd_into(simd));
        }
        let capacities = self.capacities_below(set.len());
        for (block, losses) in losses.chunks_exact_mut(LANES).enumerate() {
            let mut sizes = [[zero; 2]; PAIRS];
            for secrets in set.chunks(MOST_IN_HALF.into()) {
                let mut pairs = [zero; PAIRS];
                for &secret in secrets {
                    let classes = self.rows[usize::from(secret) * self.blocks + block].load(simd);
                    for (pair, unit) in pairs.iter_mut().zip(&units) {
                        *pair += unit.swizzle_dyn_within_blocks(classes);
                    }
                }
                for ([low, high], &pair) in sizes.iter_mut().zip(&pairs) {
                    *low += pair & MOST_IN_HALF;
                    *high += pair >> 4;
                }
            }
            let (mut first, mut second) = u8x32::splat(simd, 1).widen();
            for &capacity in capacities {
                let (mut beyond, capacity) = (zero, u8x32::splat(simd, capacity as u8));
                for size in sizes.as_flattened() {
                    beyond += size.saturating_sub(capacity);
                }
                let beyond = beyond.widen();
                (first, second) = (first + beyond.0, second + beyond.1);
            }
            first.store_slice(&mut losses[..LANES / 2]);
            second.store_slice(&mut losses[LANES / 2..]);
        }
    }

    #[inline(always)]
    fn by_sizes<S: Simd>(&self, simd: S, set: &[u16], losses: &mut [u16]) {
        let mut rows = vec![ByteVector::default(); set.len().min(MAX_TALLY)];
        let mut counts = kernel::counters(self.win);
        let mut totals = vec![[0; LANES]; if set.len() > MAX_TALLY { self.win } else { 0 }];
        let capacities = self.capacities_below(set.len());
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
                    for (beyond, sum) in beyond.iter_mut().zip(sum.to_array()) {
                        *beyond = u16::from(sum);
                    }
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
    use crate::{Preset, Rules, RulesOptions};

    #[test]
    fn every_vector_path_bounds_like_a_plain_count() {
        let rules = Rules::new(&RulesOptions::new().preset(Preset::Mastermind)).unwrap();
        let codes = rules.codes().unwrap();
        let mut table = Table::new(&rules, &codes, &codes).unwrap();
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
