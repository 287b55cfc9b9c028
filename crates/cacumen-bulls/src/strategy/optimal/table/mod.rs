//! Every reply of the exact search, scored once, and the lower bounds that follow from them.
//!
//! If one guess has at most b replies that do not win, a strategy finds at most 1, 1+b, 1+b+b², …
//! secrets within 1, 2, 3, … guesses: the *capacities*. Each secret beyond a capacity costs one
//! more guess, which bounds the total of any set from its size alone. Summing that over the
//! classes of a guess bounds the guess.

mod losses;

use cacumen_core::{Result, bad_input};
use fearless_simd::{Level, dispatch};

use super::patterns::Patterns;
use crate::code::{Code, Scoring};
use crate::kernel::{self, ByteVector, Columns, LANES, PLANE_MARKS, Probe};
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
    pub blocks: usize,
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
            "the optimal method takes up to {MAX_SECRETS} candidates, and {MAX_REPLIES} pairs of a candidate and a guess‖; choose another ‹method›",
            "el método óptimo admite hasta {MAX_SECRETS} candidatos y {MAX_REPLIES} pares de candidato e intento‖; elige otro ‹method›"
        ))
    }

    /// Both lists are sorted, and every secret is among the guesses.
    pub fn new(rules: &Rules, secrets: &[Code], guesses: &[Code]) -> Result<Self> {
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
}
