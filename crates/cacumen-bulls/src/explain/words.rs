//! The nouns and small phrases of an explanation, in each language.

use super::notes::{Claim, Fact, Symbols};
use crate::code::members;
use crate::puzzle::Puzzle;
use cacumen_core::{Lang, say};

#[derive(Clone, Copy)]
pub(super) struct Words<'a> {
    pub puzzle: &'a Puzzle,
    pub lang: Lang,
}

/// `text` with its first letter as a capital.
pub(super) fn capital(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

impl Words<'_> {
    /// Its name, which in Spanish takes an article if it is a digit or a letter.
    pub fn symbol(self, symbol: u8) -> String {
        let name = self.puzzle.rules.alphabet.name(symbol);
        match self.noun() {
            "cifra" => format!("el {name}"),
            "letra" => format!("la {name}"),
            _ => name.to_owned(),
        }
    }

    pub fn symbols(self, symbols: Symbols) -> String {
        self.lang.and(members(symbols).map(|symbol| self.symbol(symbol)))
    }

    /// "digit", "letter" or "symbol". The Spanish are all feminine.
    pub fn noun(self) -> &'static str {
        self.puzzle.rules.noun(self.lang)
    }

    /// "clue 2 (614)".
    pub fn clue(self, index: usize) -> String {
        let number = index + 1;
        let guess = self.puzzle.rules.write(&self.puzzle.clues[index].guess);
        say!(self.lang, "clue {number} ({guess})", "la pista {number} ({guess})")
    }

    /// "clue 2", or "clues 1 and 3".
    pub fn clues(self, indices: &[usize]) -> String {
        let numbers = self.lang.and(indices.iter().map(|index| (index + 1).to_string()));
        match indices {
            [_] => say!(self.lang, "clue {numbers}", "la pista {numbers}"),
            _ => say!(self.lang, "clues {numbers}", "las pistas {numbers}"),
        }
    }

    /// "clue 2 (614) has 1 right digit".
    pub fn clue_has(self, index: usize, count: usize) -> String {
        let clue = self.clue(index);
        let noun = self.noun();
        match count {
            0 => say!(
                self.lang,
                "{clue} has no right {noun}",
                "{clue} no tiene ninguna {noun} correcta"
            ),
            1 => say!(self.lang, "{clue} has 1 right {noun}", "{clue} tiene 1 {noun} correcta"),
            _ => say!(
                self.lang,
                "{clue} has {count} right {noun}s",
                "{clue} tiene {count} {noun}s correctas"
            ),
        }
    }

    /// "7, 3 and 8 are not in the code", if there are any.
    pub fn presence(self, symbols: Symbols, holds: bool) -> Option<String> {
        let names = self.symbols(symbols);
        Some(match (symbols.count_ones(), holds) {
            (0, _) => return None,
            (1, true) => say!(self.lang, "{names} is in the code", "{names} está en el código"),
            (1, false) => {
                say!(self.lang, "{names} is not in the code", "{names} no está en el código")
            }
            (_, true) => say!(self.lang, "{names} are in the code", "{names} están en el código"),
            (_, false) => {
                say!(self.lang, "{names} are not in the code", "{names} no están en el código")
            }
        })
    }

    /// Some facts as one clause, with those of a kind together.
    pub fn facts(self, facts: &[Fact]) -> String {
        let with = |holds: bool| {
            let symbols = facts.iter().filter_map(|&fact| match fact {
                (Claim::Holds(symbol), truth) if truth == holds => Some(1 << symbol),
                _ => None,
            });
            self.presence(symbols.sum(), holds)
        };
        let mut clauses: Vec<String> = [true, false].into_iter().filter_map(with).collect();
        for (symbol, holds) in
            self.puzzle.rules.symbols().iter().zip(0..).flat_map(|(_, s)| [(s, true), (s, false)])
        {
            let is_said = |&position: &usize| facts.contains(&(Claim::At(position, symbol), holds));
            let numbers = (0..self.puzzle.rules.length)
                .filter(is_said)
                .map(|position| (position + 1).to_string());
            let name = self.symbol(symbol);
            let numbers = if holds { self.lang.and(numbers) } else { self.lang.or(numbers) };
            clauses.extend((!numbers.is_empty()).then(|| {
                if holds {
                    say!(
                        self.lang,
                        "{name} is in position {numbers}",
                        "{name} va en la posición {numbers}"
                    )
                } else {
                    say!(
                        self.lang,
                        "{name} is not in position {numbers}",
                        "{name} no va en la posición {numbers}"
                    )
                }
            }));
        }
        if clauses.len() == 2 {
            clauses.join(self.lang.pick(", and ", ", y "))
        } else {
            self.lang.and(clauses)
        }
    }
}
