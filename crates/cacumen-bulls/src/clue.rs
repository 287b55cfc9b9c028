//! A guess with its reply, either of which may have gaps.

use cacumen_core::{Result, bad_input};

use crate::code::{Code, Reply, WILD, members};
use crate::pattern::{Feedback, Pattern};
use crate::rules::Rules;

/// The most forgotten symbols in one guess. Testing a clue tries their combinations.
const MAX_WILDCARDS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Clue {
    /// Where the user finds it, counted from 1.
    pub line: u64,
    pub guess: Code,
    /// `None` allows any number.
    pub bulls: Option<u8>,
    pub cows: Option<u8>,
    /// Bulls and cows together, where that is all that it gives.
    pub matches: Option<u8>,
    /// Under Wordle's scoring. Both counts are then known, and the guess has no wildcard.
    pub pattern: Option<Pattern>,
}

impl Clue {
    pub fn new(line: u64, guess: Code, reply: Reply) -> Self {
        Self {
            line,
            guess,
            bulls: Some(reply.bulls),
            cows: Some(reply.cows),
            matches: None,
            pattern: None,
        }
    }

    pub fn answered(line: u64, guess: Code, feedback: Feedback) -> Self {
        Self { pattern: feedback.pattern, ..Self::new(line, guess, feedback.counts) }
    }

    /// Its whole reply, unless a count is not known.
    pub fn feedback(&self) -> Option<Feedback> {
        let counts = Reply { bulls: self.bulls?, cows: self.cows? };
        Some(Feedback { counts, pattern: self.pattern })
    }

    /// The bulls and cows that it is sure of.
    pub fn pegs(&self) -> usize {
        [self.bulls, self.cows, self.matches].into_iter().flatten().map(usize::from).sum()
    }

    /// Its bulls and cows together, if it gives that.
    pub fn total(&self) -> Option<usize> {
        self.matches.or_else(|| Some(self.bulls? + self.cows?)).map(usize::from)
    }

    /// Whether it says anything of symbols that are not in their place.
    pub fn counts_matches(&self) -> bool {
        self.cows.is_some() || self.matches.is_some()
    }

    pub fn validate(&self, rules: &Rules) -> Result<()> {
        rules.check_length(&self.guess)?;
        let guess = rules.write(&self.guess);
        let length = rules.length;
        let pegs = self.pegs();
        if pegs > length {
            return Err(bad_input!(
                InvalidPuzzle,
                "`{guess}` has {length} positions, too few for {pegs} bulls and cows",
                "`{guess}` tiene {length} posiciones, pocas para {pegs} toros y vacas"
            ));
        }
        if self.guess.wildcards() > MAX_WILDCARDS {
            return Err(bad_input!(
                TooLarge,
                "`{guess}` has more than {MAX_WILDCARDS} forgotten symbols",
                "`{guess}` tiene más de {MAX_WILDCARDS} símbolos olvidados"
            ));
        }
        Ok(())
    }

    /// The line `GUESS BULLS COWS`, `GUESS total N` or `GUESS PATTERN`.
    pub fn write(&self, rules: &Rules) -> String {
        if let Some(pattern) = self.pattern {
            return format!("{} {}", rules.write(&self.guess), pattern.write());
        }
        if let Some(total) = self.matches {
            return format!("{} total {total}", rules.write(&self.guess));
        }
        let count = |count: Option<u8>| count.map_or("?".to_owned(), |count| count.to_string());
        format!("{} {} {}", rules.write(&self.guess), count(self.bulls), count(self.cows))
    }

    pub fn holds(&self, rules: &Rules, secret: &Code) -> bool {
        self.holds_within(rules, secret, &mut 0)
    }

    /// Like [`holds`](Self::holds), adding the guesses that it scored to `work`.
    pub fn holds_within(&self, rules: &Rules, secret: &Code, work: &mut u64) -> bool {
        *work += 1;
        if let Some(pattern) = self.pattern {
            return Pattern::of(secret, &self.guess) == pattern;
        }
        let known = rules.reply(secret, &self.guess);
        let open = self.guess.wildcards() as u8;
        // Each wildcard adds at most one bull, and at most one to bulls and cows together.
        let near = |wanted: u8, known: u8| (known..=known + open).contains(&wanted);
        let possible = match (self.bulls, self.cows) {
            (Some(bulls), Some(cows)) => {
                near(bulls, known.bulls) && near(bulls + cows, known.bulls + known.cows)
            }
            (Some(bulls), None) => near(bulls, known.bulls),
            (None, Some(cows)) => cows.abs_diff(known.cows) <= open,
            (None, None) => self.matches.is_none_or(|total| near(total, known.bulls + known.cows)),
        };
        let gap = self.guess.iter().position(|&symbol| symbol == WILD);
        let Some(gap) = gap.filter(|_| possible) else { return possible };
        // The symbols that the secret lacks all score alike, so one stands for them.
        let present = secret.symbol_set();
        let absent = members(rules.domain(1) & !present).take(1);
        absent.chain(members(present)).any(|symbol| {
            let mut filled = *self;
            filled.guess[gap] = symbol;
            filled.holds_within(rules, secret, work)
        })
    }
}
