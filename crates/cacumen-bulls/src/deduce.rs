//! Frozen: how a person cracks a lock, by noting facts that follow from a few clues at a time.
//!
//! The notes can say "this position is not that symbol" and "that symbol does not occur exactly
//! this often". A step takes some clues together with the rules and the notes so far, and notes
//! all that follows. Steps only ever add notes, so their order does not change where they end.
//!
//! This defines the levels, and generator 1 branches on each step. It may get faster, but what a
//! step notes must not change.

use fearless_simd::Level as VectorLevel;

use crate::code::{Code, Reply};
use crate::kernel::{ByteVector, Columns, LANES, Probe};
use crate::level::Level;
use crate::rules::Rules;

/// A set of the game's codes, one bit each.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Set(Vec<u64>);

impl Set {
    pub fn len(&self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    pub fn and(&self, other: &Self) -> Self {
        Self(self.0.iter().zip(&other.0).map(|(a, b)| a & b).collect())
    }

    pub fn first(&self) -> Option<usize> {
        let word = self.0.iter().position(|&word| word != 0)?;
        Some(word * 64 + self.0[word].trailing_zeros() as usize)
    }
}

/// A game in the form that deduction reads.
pub(crate) struct Deducer {
    pub rules: Rules,
    pub codes: Vec<Code>,
    pub everything: Set,
    columns: Columns,
    /// For each thing that a note can deny, the codes of which it is true.
    facts: Vec<Set>,
}

impl Deducer {
    pub fn new(rules: Rules, codes: Vec<Code>) -> Self {
        let (length, symbols) = (rules.length, rules.alphabet.len());
        let mut everything = Set(vec![0; codes.len().div_ceil(64)]);
        let mut facts = vec![everything.clone(); (2 * length + 1) * symbols];
        for (index, code) in codes.iter().enumerate() {
            let (word, bit) = (index / 64, 1 << (index % 64));
            everything.0[word] |= bit;
            for (position, &symbol) in code.iter().enumerate() {
                facts[position * symbols + usize::from(symbol)].0[word] |= bit;
            }
            for symbol in 0..symbols {
                facts[(length + usize::from(code.count(symbol as u8))) * symbols + symbol].0
                    [word] |= bit;
            }
        }
        facts.retain(|fact| fact.first().is_some());
        Self { columns: Columns::new(&rules, &codes), rules, codes, everything, facts }
    }

    /// The codes that give `reply` to `guess`.
    pub fn fitting(&self, guess: &Code, reply: Reply) -> Set {
        let mut classes = vec![ByteVector::default(); self.columns.blocks()];
        let level = VectorLevel::new();
        self.columns.score(level, &Probe::guess(guess, self.rules.scoring), &mut classes);
        let mut set = self.everything.clone();
        for (word, blocks) in set.0.iter_mut().zip(classes.chunks(64 / LANES)) {
            *word &= blocks
                .iter()
                .rev()
                .fold(0, |bits, block| bits << LANES | block.equal(level, reply.class() as u8));
        }
        set
    }

    /// The codes that fit every clue.
    pub fn solutions<'a>(&self, clues: impl IntoIterator<Item = &'a Set>) -> Set {
        clues.into_iter().fold(self.everything.clone(), |left, clue| left.and(clue))
    }

    /// Takes one step with the codes that some clues allow. `open` holds the codes that agree
    /// with the notes. True if anything new was noted.
    pub fn step(&self, open: &mut Set, allowed: &Set) -> bool {
        let both = open.0.iter().zip(&allowed.0).map(|(open, allowed)| open & allowed);
        let possible: Vec<(usize, u64)> = both.enumerate().filter(|&(_, word)| word != 0).collect();
        let mut noted = 0;
        for fact in &self.facts {
            if possible.iter().all(|&(index, word)| fact.0[index] & word == 0) {
                for (open, fact) in open.0.iter_mut().zip(&fact.0) {
                    noted |= *open & fact;
                    *open &= !fact;
                }
            }
        }
        noted != 0
    }

    /// Takes steps with one clue at a time until none notes anything.
    pub fn singly(&self, open: &mut Set, clues: &[Set]) {
        while clues.iter().filter(|clue| self.step(open, clue)).count() > 0 {}
    }

    /// The level of clues that leave one code.
    pub fn level(&self, clues: &[Set]) -> Level {
        let mut open = self.everything.clone();
        self.singly(&mut open, clues);
        if open.len() == 1 {
            return Level::Easy;
        }
        let pairs = || {
            (0..clues.len())
                .flat_map(|first| (0..first).map(move |second| clues[first].and(&clues[second])))
        };
        while pairs().filter(|pair| self.step(&mut open, pair)).count() > 0 {}
        if open.len() == 1 { Level::Medium } else { Level::Hard }
    }
}
