//! What the one-step methods make of a guess's partition. A lower cost is better.

use fearless_simd::prelude::*;
use fearless_simd::u8x32;

use crate::kernel::{ByteVector, LANES};

cacumen_core::named_enum! {
    /// How the next guess is chosen.
    ///
    /// The one-step methods choose among all codes of the game. On a tie they prefer a code that
    /// is still possible, then the first in the order of the symbols.
    #[derive(Default)]
    pub enum Method: "method" {
        /// The smallest largest class.
        #[default]
        Knuth = "knuth",
        /// The most classes.
        Parts = "parts",
        /// The smallest sum of squared class sizes.
        Expected = "expected",
        /// The most information.
        Entropy = "entropy",
        /// The first candidate.
        Simple = "simple",
        /// The least total of guesses over all secrets, proven by search.
        Optimal = "optimal",
    }
}

/// Bits after the point in a logarithm.
pub(super) const PRECISION: u32 = 32;

/// A cost for each partition.
pub(crate) enum Measure {
    Largest,
    /// The number of replies that no candidate gives.
    Empty,
    Squares,
    /// The sum of k·log2(k) over class sizes k, from this table.
    Entropy(Vec<u64>),
}

impl Measure {
    /// The measure of a one-step method for up to `candidates` codes.
    pub fn new(method: Method, candidates: usize) -> Self {
        match method {
            Method::Parts => Self::Empty,
            Method::Expected => Self::Squares,
            Method::Entropy => Self::Entropy(weighted_logarithms(candidates)),
            Method::Knuth | Method::Simple | Method::Optimal => Self::Largest,
        }
    }

    /// The cost of the most even partition, which no guess can beat.
    pub fn ideal(&self, candidates: usize, classes: usize) -> u64 {
        match self {
            Self::Largest => candidates.div_ceil(classes) as u64,
            Self::Empty => classes.saturating_sub(candidates) as u64,
            Self::Squares => candidates as u64,
            Self::Entropy(_) => 0,
        }
    }

    /// The cost of one partition into these classes, none of them empty, out of `classes`.
    pub fn cost(&self, sizes: &[u32], classes: usize) -> u64 {
        let each = sizes.iter().copied().map(u64::from);
        match self {
            Self::Largest => each.max().unwrap_or(0),
            Self::Empty => (classes - sizes.len()) as u64,
            Self::Squares => each.map(|size| size * size).sum(),
            Self::Entropy(table) => each.map(|size| table[size as usize]).sum(),
        }
    }

    /// The least cost in a block, where bytes are enough to find it.
    #[inline(always)]
    pub fn least<S: Simd>(&self, simd: S, counts: &[ByteVector]) -> Option<u64> {
        let mut costs = u8x32::splat(simd, 0);
        match self {
            Self::Largest => {
                for count in counts {
                    costs = costs.max(count.load(simd));
                }
            }
            Self::Empty => {
                for count in counts {
                    costs -= count.load(simd).simd_eq(0).to_vector().cast_unsigned();
                }
            }
            Self::Squares | Self::Entropy(_) => return None,
        }
        Some(u64::from(costs.reduce_min()))
    }

    #[inline(always)]
    pub fn costs(&self, totals: &[[u32; LANES]]) -> [u64; LANES] {
        let mut costs = [0; LANES];
        for sizes in totals {
            let lanes = costs.iter_mut().zip(sizes.map(u64::from));
            match self {
                Self::Largest => lanes.for_each(|(cost, size)| *cost = size.max(*cost)),
                Self::Empty => lanes.for_each(|(cost, size)| *cost += u64::from(size == 0)),
                Self::Squares => lanes.for_each(|(cost, size)| *cost += size * size),
                Self::Entropy(table) => {
                    lanes.for_each(|(cost, size)| *cost += table[size as usize])
                }
            }
        }
        costs
    }
}

/// k·log2(k) for k up to `limit`, in fixed point.
///
/// Only primes are rounded, and every other logarithm is a sum of theirs. So partitions of equal
/// entropy tie exactly, on every platform.
pub(super) fn weighted_logarithms(limit: usize) -> Vec<u64> {
    let mut table = vec![0; limit + 1];
    for prime in 2..=limit {
        if table[prime] != 0 {
            continue;
        }
        let logarithm = log2(prime as u64);
        let powers = std::iter::successors(Some(prime), |power| power.checked_mul(prime));
        for power in powers.take_while(|&power| power <= limit) {
            table[power..].iter_mut().step_by(power).for_each(|entry| *entry += logarithm);
        }
    }
    table.iter().zip(0..).map(|(logarithm, k)| logarithm * k).collect()
}

/// Each squaring of the mantissa gives one more bit.
fn log2(number: u64) -> u64 {
    let mut logarithm = u64::from(number.ilog2());
    let mut mantissa = u128::from(number) << (62 - number.ilog2());
    for _ in 0..PRECISION {
        mantissa = (mantissa * mantissa) >> 62;
        let bit = (mantissa >> 63) as u64;
        mantissa >>= bit;
        logarithm = logarithm << 1 | bit;
    }
    logarithm
}
