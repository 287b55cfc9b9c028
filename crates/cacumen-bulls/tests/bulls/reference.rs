//! The rules written as plainly as possible, with codes as strings.

use cacumen_bulls::{RulesOptions, Scoring};
use cacumen_core::Stream;

#[derive(Clone, Copy, Debug)]
pub struct Game {
    pub length: usize,
    pub symbols: &'static str,
    pub repeats: bool,
    pub no_leading_zero: bool,
    pub per_slot: bool,
}

/// A guess, perhaps with `?` in it, and its counts where they are known.
pub type Clue = (String, Option<usize>, Option<usize>);

pub fn game(length: usize, symbols: &'static str, repeats: bool) -> Game {
    Game { length, symbols, repeats, no_leading_zero: false, per_slot: false }
}

pub fn lines(clues: &[Clue]) -> String {
    let count = |count: &Option<usize>| count.map_or("*".to_owned(), |count| count.to_string());
    clues
        .iter()
        .map(|(guess, bulls, cows)| format!("{guess} {} {}\n", count(bulls), count(cows)))
        .collect()
}

pub fn pick<T: Clone>(items: &[T], stream: &mut Stream) -> T {
    items[stream.below(items.len() as u32) as usize].clone()
}

impl Game {
    /// A game with one of every kind of rule, small enough for brute force.
    pub fn random(stream: &mut Stream, symbols: &[&'static str], longest: u32) -> Self {
        let length = 1 + stream.below(longest) as usize;
        let symbols = pick(symbols, stream);
        let repeats = length > symbols.len() || stream.below(2) == 0;
        Self {
            length,
            symbols,
            repeats,
            no_leading_zero: stream.below(3) == 0,
            per_slot: stream.below(3) == 0,
        }
    }

    pub fn options(self) -> RulesOptions {
        RulesOptions::new()
            .length(self.length as u32)
            .symbols(self.symbols)
            .repeats(self.repeats)
            .no_leading_zero(self.no_leading_zero)
            .scoring(if self.per_slot { Scoring::PerSlot } else { Scoring::Standard })
    }

    pub fn codes(self) -> Vec<String> {
        let mut codes = vec![String::new()];
        for _ in 0..self.length {
            let longer = |code: &String| {
                let symbols =
                    self.symbols.chars().filter(|&symbol| self.repeats || !code.contains(symbol));
                symbols.map(|symbol| format!("{code}{symbol}")).collect::<Vec<_>>()
            };
            codes = codes.iter().flat_map(longer).collect();
        }
        codes.retain(|code| !(self.no_leading_zero && code.starts_with('0')));
        codes
    }

    pub fn score(self, secret: &str, guess: &str) -> (usize, usize) {
        let count = |code: &str, symbol| code.bytes().filter(|&other| other == symbol).count();
        let bulls = secret.bytes().zip(guess.bytes()).filter(|(a, b)| a == b).count();
        let matches = if self.per_slot {
            guess.bytes().filter(|&symbol| count(secret, symbol) > 0).count()
        } else {
            self.symbols.bytes().map(|symbol| count(secret, symbol).min(count(guess, symbol))).sum()
        };
        (bulls, matches - bulls)
    }

    pub fn holds(self, secret: &str, (guess, bulls, cows): &Clue) -> bool {
        if guess.contains('?') {
            let filled =
                |symbol: char| (guess.replacen('?', &symbol.to_string(), 1), *bulls, *cows);
            return self.symbols.chars().any(|symbol| self.holds(secret, &filled(symbol)));
        }
        let score = self.score(secret, guess);
        bulls.is_none_or(|bulls| bulls == score.0) && cows.is_none_or(|cows| cows == score.1)
    }

    pub fn candidates(self, clues: &[Clue]) -> Vec<String> {
        self.codes()
            .into_iter()
            .filter(|code| clues.iter().all(|clue| self.holds(code, clue)))
            .collect()
    }

    pub fn classes(self, set: &[String], guess: &str) -> Vec<Vec<String>> {
        let mut scored: Vec<_> =
            set.iter().map(|secret| (self.score(secret, guess), secret)).collect();
        scored.sort();
        scored
            .chunk_by(|a, b| a.0 == b.0)
            .map(|class| class.iter().map(|item| item.1.clone()).collect())
            .collect()
    }

    /// The first guess of least cost, preferring candidates.
    pub fn one_step(self, set: &[String], cost: fn(&[usize]) -> i64) -> String {
        let rank = |guess: &String| {
            let sizes: Vec<usize> = self.classes(set, guess).iter().map(Vec::len).collect();
            (cost(&sizes), !set.contains(guess))
        };
        self.codes().into_iter().min_by_key(rank).unwrap()
    }
}
