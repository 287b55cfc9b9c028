//! The kinds of argument that fit on one line, and what each finds in some notes.
//!
//! Each finds nothing, new facts, or that the notes cannot be right. `wording.rs` has their words.

use super::finding::{Finding, NOTHING, Tally, news};
use super::marks;
use super::notes::{Claim, Fact, Notes, Symbols};
use crate::clue::Clue;
use crate::code::{Scoring, members};
use crate::puzzle::Puzzle;

/// An argument. The numbers are positions, symbols, or indices of clues.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Argument {
    /// A position has one symbol left.
    LastSymbol(usize),
    /// A symbol of the code has one position left.
    LastPlace(u8),
    /// Some symbols have no position left.
    NoPlace,
    /// The symbols known to be there fill the code, or all that are left are needed to.
    Length,
    /// Some positions have only as many symbols, or some symbols of the code as many positions.
    Subset,
    /// A clue's right symbols have only as many positions, or so many positions have no others.
    Room(usize),
    /// A clue's total needs one of some symbols, which all fit in the same position alone.
    Needed(usize),
    /// A clue's right symbols, in place or not, are all known, or all that are left.
    Total(usize),
    /// The same for its symbols in the right place.
    Bulls(usize),
    /// A clue has no cow, or its cows are known, so its other symbols are in place or absent.
    Cows(usize),
    /// Two clues have a symbol in the same position: one has no cow, and the other no bull.
    SamePlace(usize, usize),
    /// Two clues share symbols, so the difference in their totals comes from the others.
    Difference(usize, usize),
    /// One or two clues account for so many positions, and the other symbols for the rest.
    Outside(usize, Option<usize>),
    /// Every position is known, and that code does not earn the clue's reply.
    Whole(usize),
    /// What a clue's pattern says of each position.
    Marks(usize),
    /// How many copies a clue's pattern shows of a symbol that its guess repeats.
    Copies(usize, u8),
}

fn each_of(symbols: Symbols, holds: bool) -> impl Iterator<Item = Fact> {
    members(symbols).map(move |symbol| (Claim::Holds(symbol), holds))
}

impl Clue {
    pub(super) fn in_place(&self) -> impl Iterator<Item = Claim> + Clone {
        self.guess.iter().enumerate().map(|(position, &symbol)| Claim::At(position, symbol))
    }

    pub(super) fn bull_tally(&self, notes: &Notes) -> Option<Tally> {
        let count =
            |verdict| self.in_place().filter(|&claim| notes.verdict(claim) == verdict).count();
        Some(Tally { wanted: self.bulls?.into(), known: count(Some(true)), open: count(None) })
    }

    /// The symbols that are in the code but not where this guess has them. It must not repeat any.
    pub(super) fn sure_cows(&self, notes: &Notes) -> Symbols {
        let misplaced =
            self.guess.iter().enumerate().filter(|&(at, &symbol)| !notes.allows(at, symbol));
        misplaced.fold(0, |set, (_, symbol)| set | 1 << symbol) & notes.present
    }
}

impl Puzzle {
    /// The arguments that use no clue but these, the plainest first.
    pub(super) fn arguments(&self, clues: &[usize]) -> Vec<Argument> {
        use Argument::*;
        let mut all: Vec<Argument> = (0..self.rules.length).map(LastSymbol).collect();
        all.extend((0..self.rules.alphabet.len() as u8).map(LastPlace).chain([NoPlace, Length]));
        if self.rules.is_wordle() {
            for &clue in clues {
                let guess = &self.clues[clue].guess;
                let repeated = members(guess.symbol_set()).filter(|&s| guess.count(s) > 1);
                all.push(Marks(clue));
                all.extend(repeated.map(|symbol| Copies(clue, symbol)));
            }
            return all;
        }
        all.extend(
            clues
                .iter()
                .flat_map(|&clue| [Total(clue), Bulls(clue), Cows(clue), Outside(clue, None)]),
        );
        for (&a, &b) in
            clues.iter().flat_map(|a| clues.iter().map(move |b| (a, b))).filter(|(a, b)| a < b)
        {
            all.extend([SamePlace(a, b), SamePlace(b, a), Difference(a, b), Outside(a, Some(b))]);
        }
        all.push(Subset);
        all.extend(clues.iter().flat_map(|&clue| [Room(clue), Needed(clue)]));
        all.extend(clues.iter().copied().map(Whole));
        all
    }

    /// The least and the most that a symbol adds to a clue's total.
    pub(super) fn share(&self, notes: &Notes, clue: &Clue, symbol: u8) -> (usize, usize) {
        let guessed = usize::from(clue.guess.count(symbol));
        let is_present = usize::from(notes.present >> symbol & 1 == 1);
        let may_be = usize::from(notes.absent >> symbol & 1 == 0);
        if self.rules.scoring == Scoring::PerSlot {
            return (guessed * is_present, guessed * may_be);
        }
        if guessed == 1 || !self.rules.repeats {
            return (is_present, may_be);
        }
        let placed = notes.positions().filter(|&at| notes.symbol_at(at) == Some(symbol)).count();
        let most = notes.places(symbol).count().max(may_be);
        (placed.max(is_present).min(guessed), most.min(guessed))
    }

    pub(super) fn total_tally(&self, notes: &Notes, clue: &Clue) -> Option<Tally> {
        let shares = members(clue.guess.symbol_set()).map(|symbol| self.share(notes, clue, symbol));
        let (least, most) = shares.fold((0, 0), |sum, share| (sum.0 + share.0, sum.1 + share.1));
        Some(Tally { wanted: clue.total()?, known: least, open: most.saturating_sub(least) })
    }

    /// A clue's total, if that is simply how many of its different symbols the code holds.
    pub(super) fn plain_total(&self, clue: usize) -> Option<usize> {
        let clue = &self.clues[clue];
        let is_once_each = !self.rules.repeats && self.rules.scoring == Scoring::Standard;
        clue.total().filter(|_| is_once_each || !clue.guess.has_repeats())
    }

    /// The symbols that only the first of two clues has, and those that only the second has.
    pub(super) fn unshared(&self, a: usize, b: usize) -> [Symbols; 2] {
        let [a, b] = [a, b].map(|clue| self.clues[clue].guess.symbol_set());
        [a & !b, b & !a]
    }

    /// Counts what only the first clue has if it is present, and what only the second has if absent.
    pub(super) fn difference_tally(&self, notes: &Notes, a: usize, b: usize) -> Option<Tally> {
        let [own, other] = self.unshared(a, b);
        let shared = self.clues[a].guess.symbol_set() & !own;
        if shared & !notes.present & !notes.absent == 0 {
            return None;
        }
        let wanted = (self.plain_total(a)? + other.count_ones() as usize)
            .checked_sub(self.plain_total(b)?)?;
        let known = ((own & notes.present) | (other & notes.absent)).count_ones() as usize;
        Some(Tally { wanted, known, open: Tally::of_symbols(notes, own | other, 0).open })
    }

    /// The symbols outside one or two clues, and how many positions the clues account for.
    pub(super) fn outside(
        &self,
        notes: &Notes,
        a: usize,
        b: Option<usize>,
    ) -> Option<(Symbols, usize)> {
        let symbols = |clue: usize| self.clues[clue].guess.symbol_set();
        let first = symbols(a);
        let second = b.map_or(0, symbols);
        let shared = Tally::of_symbols(notes, first & second, 0);
        let total = |clue: usize| match self.rules.scoring {
            Scoring::Standard if first & second == 0 => self.clues[clue].total(),
            _ => self.plain_total(clue),
        };
        let inside = (total(a)? + b.map_or(Some(0), total)?).checked_sub(shared.known)?;
        // A repeat could fill what is left, so then only a full code tells anything.
        let is_telling = shared.open == 0 && (!self.rules.repeats || inside == self.rules.length);
        (is_telling && inside <= self.rules.length)
            .then(|| (self.rules.domain(1) & !first & !second, inside))
    }

    /// A symbol that two clues have in one position, where the first has no cow and the second no bull.
    pub(super) fn same_place(&self, notes: &Notes, a: usize, b: usize) -> Option<(usize, u8)> {
        let a = &self.clues[a];
        let b = &self.clues[b];
        let is_torn = |&(at, symbol): &(usize, u8)| {
            b.guess[at] == symbol && a.guess.count(symbol) == 1 && notes.absent >> symbol & 1 == 0
        };
        a.guess
            .iter()
            .copied()
            .enumerate()
            .find(is_torn)
            .filter(|_| a.cows == Some(0) && b.bulls == Some(0))
    }

    /// What an argument finds.
    pub(super) fn find(&self, argument: Argument, notes: &Notes) -> Finding {
        let found = match argument {
            Argument::LastSymbol(position) => {
                only(notes, members(notes.allowed[position]).map(|s| Claim::At(position, s)))
            }
            Argument::LastPlace(symbol) if notes.present >> symbol & 1 == 1 => {
                only(notes, notes.places(symbol).map(|position| Claim::At(position, symbol)))
            }
            Argument::LastPlace(_) => None,
            Argument::NoPlace => {
                Some(news(notes, each_of(self.rules.domain(1) & !notes.possible(), false)))
            }
            Argument::Length => {
                let tally = Tally::of_symbols(notes, self.rules.domain(1), self.rules.length);
                let is_telling = tally.is_full() || !self.rules.repeats;
                is_telling.then(|| tally.settle(notes, each_of(self.rules.domain(1), true)))
            }
            Argument::Subset => self.subset(notes).map(|found| found.finding(notes)),
            Argument::Room(clue) => self.room(notes, clue).map(|found| found.finding(notes)),
            Argument::Needed(clue) => self.needed(notes, clue).map(|found| found.finding(notes)),
            Argument::Total(clue) => self.find_by_total(notes, &self.clues[clue]),
            Argument::Bulls(clue) => {
                let clue = &self.clues[clue];
                clue.bull_tally(notes)
                    .map(|tally| tally.settle(notes, clue.in_place().map(|claim| (claim, true))))
            }
            Argument::Cows(clue) => self.find_by_cows(notes, &self.clues[clue]),
            Argument::SamePlace(a, b) => {
                self.same_place(notes, a, b).map(|(_, symbol)| match notes.present >> symbol & 1 {
                    1 => Finding::Contradiction,
                    _ => Finding::Facts(vec![(Claim::Holds(symbol), false)]),
                })
            }
            Argument::Difference(a, b) => self.difference_tally(notes, a, b).map(|tally| {
                let [own, other] = self.unshared(a, b);
                tally.settle(notes, each_of(own, true).chain(each_of(other, false)))
            }),
            Argument::Outside(a, b) => self.outside(notes, a, b).map(|(symbols, inside)| {
                Tally::of_symbols(notes, symbols, self.rules.length - inside)
                    .settle(notes, each_of(symbols, true))
            }),
            Argument::Marks(clue) => marks::read_off(notes, &self.clues[clue]),
            Argument::Copies(clue, symbol) => marks::count_copies(notes, &self.clues[clue], symbol),
            Argument::Whole(clue) => notes
                .code()
                .filter(|code| !self.clues[clue].holds(&self.rules, code))
                .map(|_| Finding::Contradiction),
        };
        found.unwrap_or(NOTHING)
    }

    fn find_by_total(&self, notes: &Notes, clue: &Clue) -> Option<Finding> {
        let tally = self.total_tally(notes, clue)?;
        let most = tally.known + tally.open;
        if tally.known > tally.wanted || most < tally.wanted {
            return Some(Finding::Contradiction);
        }
        let mut facts = Vec::new();
        for symbol in members(clue.guess.symbol_set()) {
            let (least, greatest) = self.share(notes, clue, symbol);
            if !tally.is_full() {
                facts.extend(
                    (most - greatest < tally.wanted).then_some((Claim::Holds(symbol), true)),
                );
            } else if least == 0 {
                facts.push((Claim::Holds(symbol), false));
            } else if least < greatest
                && notes.positions().any(|at| notes.symbol_at(at) == Some(symbol))
            {
                // One more copy would be one more right symbol.
                facts.extend(
                    notes.places(symbol).map(|position| (Claim::At(position, symbol), false)),
                );
            }
        }
        Some(news(notes, facts.into_iter()))
    }

    fn find_by_cows(&self, notes: &Notes, clue: &Clue) -> Option<Finding> {
        let cows = u32::from(clue.cows?);
        let sure = if clue.guess.has_repeats() { 0 } else { clue.sure_cows(notes) };
        if sure.count_ones() != cows {
            return (sure.count_ones() > cows).then_some(Finding::Contradiction);
        }
        // Where symbols repeat, a second copy is no cow if the guess's own is a bull.
        let would_be_cow = |&symbol: &u8| {
            !self.rules.repeats
                || notes.positions().any(|at| clue.guess[at] == symbol && !notes.allows(at, symbol))
        };
        let elsewhere = |symbol: u8| {
            let others = notes.positions().filter(move |&at| clue.guess[at] != symbol);
            others.map(move |position| (Claim::At(position, symbol), false))
        };
        Some(news(
            notes,
            members(clue.guess.symbol_set() & !sure).filter(would_be_cow).flat_map(elsewhere),
        ))
    }
}

/// What follows if at least one of some claims is true: it is found if it is the only one.
fn only(notes: &Notes, mut claims: impl Iterator<Item = Claim>) -> Option<Finding> {
    match (claims.next(), claims.next()) {
        (None, _) => Some(Finding::Contradiction),
        (Some(claim), None) => Some(news(notes, std::iter::once((claim, true)))),
        _ => None,
    }
}
