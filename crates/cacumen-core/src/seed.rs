//! Frozen: seeds and the random stream. Any change here changes everybody's puzzles.
//!
//! A seed is a SHA-256 digest, and a stream is PCG-64 (MCG) started from it. The bounded draw
//! and the shuffle are written out because those of `rand` differ between its versions.

use crate::Date;
use crate::text::nfc;
use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::Rng;
use sha2::{Digest, Sha256};

/// The source of one puzzle's randomness, or of a family of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seed([u8; 32]);

impl Seed {
    fn digest(parts: &[&[u8]]) -> Self {
        let mut hasher = Sha256::new();
        for part in parts {
            hasher.update((part.len() as u64).to_le_bytes());
            hasher.update(part);
        }
        Self(hasher.finalize().into())
    }

    /// The seed that a user's text stands for. Canonically equivalent texts are one seed.
    pub fn from_text(text: &str) -> Self {
        Self::digest(&[b"text", nfc(text).as_bytes()])
    }

    /// The seed of a whole daily series, for puzzles that are dealt from a catalogue.
    pub fn from_series(series: &str) -> Self {
        Self::digest(&[b"series", nfc(series).as_bytes()])
    }

    /// The seed of one day of a series.
    pub fn from_day(series: &str, date: Date) -> Self {
        Self::from_series(series).derive("day", date.day_number().into())
    }

    /// An independent seed for the `index`th thing called `label`, such as a puzzle of a batch.
    #[must_use]
    pub fn derive(&self, label: &str, index: u64) -> Self {
        Self::digest(&[&self.0, label.as_bytes(), &index.to_le_bytes()])
    }

    /// The random numbers of this seed, from the start.
    pub fn stream(&self) -> Stream {
        let state = u128::from_le_bytes(std::array::from_fn(|index| self.0[index]));
        Stream(Pcg64Mcg::new(state | 1))
    }
}

/// Random numbers that are the same on every platform and in every release.
#[derive(Clone, Debug)]
pub struct Stream(Pcg64Mcg);

impl Stream {
    /// The next 64 random bits.
    #[inline]
    pub fn next_u64(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number below `bound`, which must not be 0. Its bias is under 2^-32.
    #[inline]
    pub fn below(&mut self, bound: u32) -> u32 {
        self.below_u64(bound.into()) as u32
    }

    /// A number below `bound`, which must not be 0. Its bias is under `bound` / 2^64.
    #[inline]
    pub fn below_u64(&mut self, bound: u64) -> u64 {
        ((u128::from(self.next_u64()) * u128::from(bound)) >> 64) as u64
    }

    /// Puts `items` in random order.
    #[inline]
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below_u64(last as u64 + 1) as usize);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Seed;

    #[test]
    fn equivalent_texts_are_one_seed() {
        assert_eq!(Seed::from_text("a\u{f1}o"), Seed::from_text("an\u{303}o"));
        assert_ne!(Seed::from_text("a"), Seed::from_series("a"));
    }

    #[test]
    fn a_shuffle_reaches_every_order_about_equally() {
        let mut stream = Seed::from_text("shuffle").stream();
        let mut counts = std::collections::BTreeMap::new();
        for _ in 0..6000 {
            let mut items = [1, 2, 3];
            stream.shuffle(&mut items);
            *counts.entry(items).or_insert(0) += 1;
        }
        assert_eq!(counts.len(), 6);
        assert!(counts.values().all(|count| (900..1100).contains(count)), "{counts:?}");
    }
}
