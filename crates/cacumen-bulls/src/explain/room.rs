//! Arguments that weigh some symbols against the positions that have room for them.

use super::finding::{Finding, news};
use super::notes::{Claim, Fact, Notes, Symbols};
use super::words::Words;
use crate::code::members;
use crate::puzzle::Puzzle;
use cacumen_core::say;

/// In a longer code there are too many sets of positions to try.
const LONGEST: usize = 8;

/// A set of positions, one bit each.
type Positions = u64;

/// Which side of a [`Match`] has no other choice.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Bound {
    /// The positions can hold nothing else, so they use the symbols up.
    Positions,
    /// The symbols fit nowhere else, so they fill the positions.
    Symbols,
}

/// Some positions that hold all that the code has of some symbols, and nothing else.
pub(super) struct Match {
    positions: Positions,
    symbols: Symbols,
    bound: Bound,
}

fn positions_where(notes: &Notes, test: impl Fn(Symbols) -> bool) -> Positions {
    notes.positions().filter(|&at| test(notes.allowed[at])).fold(0, |set, at| set | 1 << at)
}

fn allowed_in(notes: &Notes, positions: Positions) -> Symbols {
    members(positions).fold(0, |all, at| all | notes.allowed[usize::from(at)])
}

impl Match {
    fn facts(&self, notes: &Notes) -> impl Iterator<Item = Fact> {
        let barred = move |at: usize| match self.bound {
            Bound::Symbols if self.positions >> at & 1 == 1 => notes.allowed[at] & !self.symbols,
            Bound::Positions if self.positions >> at & 1 == 0 => notes.allowed[at] & self.symbols,
            _ => 0,
        };
        let denials =
            move |at| members(barred(at)).map(move |symbol| (Claim::At(at, symbol), false));
        let are_all_needed = self.symbols.count_ones() == self.positions.count_ones();
        let needed = members(if are_all_needed { self.symbols } else { 0 });
        needed.map(|symbol| (Claim::Holds(symbol), true)).chain(notes.positions().flat_map(denials))
    }

    fn is_news(&self, notes: &Notes) -> bool {
        self.facts(notes).any(|(claim, _)| notes.verdict(claim).is_none())
    }

    pub fn finding(&self, notes: &Notes) -> Finding {
        news(notes, self.facts(notes))
    }
}

impl Puzzle {
    /// As many symbols as positions, from the rules alone.
    pub(super) fn subset(&self, notes: &Notes) -> Option<Match> {
        let length = Some(self.rules.length).filter(|&length| length <= LONGEST)?;
        let all: Positions = (1 << length) - 1;
        let open = positions_where(notes, |allowed| allowed.count_ones() > 1);
        let sets = (1..=open).filter(|set| set & !open == 0 && set.count_ones() > 1);
        let mut matches =
            sets.flat_map(|positions| {
                let held = allowed_in(notes, positions);
                let confined = notes.present & !allowed_in(notes, all & !positions);
                [(held, Bound::Positions), (confined, Bound::Symbols)]
                    .map(|(symbols, bound)| Match { positions, symbols, bound })
            });
        matches.find(|found| self.is_tight(found, found.symbols.count_ones() as usize, notes))
    }

    /// As many positions as a clue has right symbols.
    pub(super) fn room(&self, notes: &Notes, clue: usize) -> Option<Match> {
        let total = self.plain_total(clue).filter(|&total| total > 0)?;
        let symbols = self.clues[clue].guess.symbol_set() & notes.possible();
        let able = positions_where(notes, |allowed| allowed & symbols != 0);
        let confined = positions_where(notes, |allowed| allowed & !symbols == 0);
        let matches = [(able, Bound::Symbols), (confined, Bound::Positions)];
        let mut matches =
            matches.into_iter().map(|(positions, bound)| Match { positions, symbols, bound });
        matches.find(|found| self.is_tight(found, total, notes))
    }

    /// Symbols that fit in one position only, and without which the code has too few from a clue's
    /// guess, or too few from outside it.
    pub(super) fn needed(&self, notes: &Notes, clue: usize) -> Option<Match> {
        let total = self.plain_total(clue)?;
        let guessed = self.clues[clue].guess.symbol_set();
        let others = if self.rules.repeats { 0 } else { self.rules.length.checked_sub(total)? };
        let all: Positions = (1 << self.rules.length) - 1;
        for (kind, wanted) in [(guessed, total), (!guessed, others)] {
            for at in notes.positions() {
                let elsewhere = kind & allowed_in(notes, all & !(1 << at));
                let symbols = kind & notes.allowed[at] & !elsewhere;
                let found = Match { positions: 1 << at, symbols, bound: Bound::Symbols };
                let is_short = elsewhere.count_ones() as usize + 1 == wanted;
                if is_short && symbols.count_ones() > 1 && found.is_news(notes) {
                    return Some(found);
                }
            }
        }
        None
    }

    /// Whether something follows, given that the code has `count` of the symbols.
    fn is_tight(&self, found: &Match, count: usize, notes: &Notes) -> bool {
        // One symbol that repeats could fill all the positions.
        let is_sound = found.bound == Bound::Symbols || !self.rules.repeats;
        is_sound && found.positions.count_ones() as usize == count && found.is_news(notes)
    }
}

impl Words<'_> {
    /// "position 2", or "positions 1 and 3".
    fn positions(self, positions: Positions) -> String {
        let numbers = self.lang.and(members(positions).map(|at| (at + 1).to_string()));
        if positions.count_ones() == 1 {
            return say!(self.lang, "position {numbers}", "la posición {numbers}");
        }
        say!(self.lang, "positions {numbers}", "las posiciones {numbers}")
    }

    pub(super) fn of_subset(self, notes: &Notes) -> String {
        let Some(found) = self.puzzle.subset(notes) else { return String::new() };
        let positions = self.positions(found.positions);
        let symbols = self.symbols(found.symbols);
        match found.bound {
            Bound::Positions => say!(
                self.lang,
                "{positions} have only {symbols} to share",
                "{positions} solo tienen {symbols} para repartirse"
            ),
            Bound::Symbols => say!(
                self.lang,
                "the code has {symbols}, which fit only in {positions}",
                "el código tiene {symbols}, que solo caben en {positions}"
            ),
        }
    }

    pub(super) fn of_needed(self, notes: &Notes, clue: usize) -> String {
        let Some(found) = self.puzzle.needed(notes, clue) else { return String::new() };
        let has = self.clue_has(clue, self.puzzle.plain_total(clue).unwrap_or(0));
        let position = self.positions(found.positions);
        let symbols = self.lang.or(members(found.symbols).map(|symbol| self.symbol(symbol)));
        let noun = self.noun();
        let from = if self.puzzle.clues[clue].guess.symbol_set() & found.symbols == 0 {
            self.lang.pick("outside that guess", "ajenas a ese intento")
        } else {
            self.lang.pick("that guess", "de ese intento")
        };
        say!(
            self.lang,
            "{has}, and too few {noun}s from {from} are left without {symbols}, which fit only in {position}",
            "{has}, y no quedan bastantes {noun}s {from} sin {symbols}, que solo caben en {position}"
        )
    }

    pub(super) fn of_room(self, notes: &Notes, clue: usize) -> String {
        let Some(found) = self.puzzle.room(notes, clue) else { return String::new() };
        let has = self.clue_has(clue, found.positions.count_ones() as usize);
        let positions = self.positions(found.positions);
        let noun = self.noun();
        match found.bound {
            Bound::Positions => say!(
                self.lang,
                "{has}, and {positions} can hold no {noun} from outside that guess",
                "{has}, y en {positions} solo caben {noun}s de ese intento"
            ),
            Bound::Symbols => say!(
                self.lang,
                "{has}, and that guess's {noun}s fit only in {positions}",
                "{has}, y las {noun}s de ese intento solo caben en {positions}"
            ),
        }
    }
}
