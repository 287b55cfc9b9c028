//! Codes, replies, and the scoring rule that links them.

use std::ops::{Deref, DerefMut};

/// The most positions in a code. Replies to longer codes would not fit a byte.
pub(crate) const MAX_LENGTH: usize = 20;
/// The most symbols in a game, so that a set of symbols is one `u64`.
pub(crate) const MAX_SYMBOLS: usize = 64;
/// Stands for a forgotten symbol in the guess of a clue.
pub(crate) const WILD: u8 = u8::MAX;

cacumen_core::named_enum! {
    /// What a reply tells, and how cows are counted when symbols repeat.
    #[derive(Default)]
    pub enum Scoring: "scoring rule" {
        /// Each symbol of the secret answers at most one symbol of the guess.
        #[default]
        Standard = "standard",
        /// Every misplaced symbol of the guess that is anywhere in the secret is a cow.
        PerSlot = "per-slot",
        /// Each position is marked: `2` right, `1` elsewhere, `0` absent.
        Wordle = "wordle",
    }
}

/// A row of symbols, each an index into the alphabet. Codes order as the symbols do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Code {
    symbols: [u8; MAX_LENGTH],
    length: u8,
}

impl Code {
    /// `symbols` must hold at most [`MAX_LENGTH`] items.
    pub fn new(symbols: &[u8]) -> Self {
        let mut code = Self::filled(0, symbols.len());
        code.copy_from_slice(symbols);
        code
    }

    pub fn filled(symbol: u8, length: usize) -> Self {
        let mut code = Self { symbols: [0; MAX_LENGTH], length: length as u8 };
        code.fill(symbol);
        code
    }

    /// The symbols that are not wildcards.
    pub fn known(&self) -> impl Iterator<Item = u8> {
        self.iter().copied().filter(|&symbol| symbol != WILD)
    }

    pub fn wildcards(&self) -> usize {
        self.len() - self.known().count()
    }

    pub fn symbol_set(&self) -> u64 {
        self.known().fold(0, |set, symbol| set | 1 << symbol)
    }

    pub fn count(&self, symbol: u8) -> u8 {
        self.iter().filter(|&&other| other == symbol).count() as u8
    }

    pub fn has_repeats(&self) -> bool {
        (self.symbol_set().count_ones() as usize) < self.known().count()
    }
}

impl Deref for Code {
    type Target = [u8];

    #[inline]
    fn deref(&self) -> &[u8] {
        &self.symbols[..usize::from(self.length)]
    }
}

impl DerefMut for Code {
    #[inline]
    fn deref_mut(&mut self) -> &mut [u8] {
        &mut self.symbols[..usize::from(self.length)]
    }
}

/// The members of a set of symbols, in order.
pub(crate) fn members(mut set: u64) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as u8)?;
        set &= set - 1;
        Some(lowest)
    })
}

/// What a secret answers to a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Reply {
    pub bulls: u8,
    pub cows: u8,
}

impl Reply {
    /// Scores `guess`, whose wildcards match nothing.
    pub fn of(secret: &Code, guess: &Code, scoring: Scoring) -> Self {
        let mut stock = [0u8; MAX_SYMBOLS];
        for &symbol in secret.iter() {
            stock[usize::from(symbol)] += 1;
        }
        let used = u8::from(scoring != Scoring::PerSlot);
        let mut bulls = 0;
        let mut matches = 0;
        for (&wanted, &symbol) in secret.iter().zip(guess.iter()) {
            let Some(left) = stock.get_mut(usize::from(symbol)) else { continue };
            bulls += u8::from(wanted == symbol);
            matches += u8::from(*left > 0);
            *left = left.saturating_sub(used);
        }
        Self { bulls, cows: matches - bulls }
    }

    /// Every pair of counts that fits in `length` positions, in order.
    pub fn all(length: usize) -> impl Iterator<Item = Self> {
        let length = length as u8;
        (0..=length)
            .flat_map(move |bulls| (0..=length - bulls).map(move |cows| Self { bulls, cows }))
    }

    /// A dense index: a triangle with one row for each total of bulls and cows. The winning
    /// reply is the last.
    pub fn class(self) -> usize {
        let matches = usize::from(self.bulls + self.cows);
        matches * (matches + 1) / 2 + usize::from(self.bulls)
    }

    /// How many values [`class`](Self::class) takes.
    pub const fn classes(length: usize) -> usize {
        (length + 1) * (length + 2) / 2
    }
}
