//! The clues, in the form that the search reads.

use std::cmp::Reverse;

use cacumen_core::Stream;

use super::counts::{Counts, WIDTH, Window};
use crate::clue::Clue;
use crate::code::{Code, MAX_LENGTH, Scoring, WILD, members};
use crate::pattern::{Mark, Pattern};
use crate::rules::Rules;

/// The symbols allowed at each position.
pub(in crate::solve) type Domains = [u64; MAX_LENGTH];

/// A symbol whose number of copies matters to some clue.
pub(super) struct Tracked {
    pub symbol: u8,
    /// The positions that allow nothing else.
    pub fewest: u8,
    /// The matches that 0, 1, 2, … copies give.
    pub gains: Vec<Counts>,
    /// The most matches that the symbols after it can give.
    pub later: Counts,
    /// The most positions that the symbols after it, and the pool, can fill.
    pub room: usize,
}

/// What stays the same throughout a search.
pub(in crate::solve) struct Problem<'a> {
    pub(super) rules: &'a Rules,
    pub(super) clues: &'a [Clue],
    /// The clues that the counts do not settle.
    pub(super) unsettled: Vec<&'a Clue>,
    pub(super) domains: Domains,
    /// Positions, the most constrained first.
    pub(super) order: Vec<usize>,
    /// In the order in which their copies are chosen.
    pub(super) tracked: Vec<Tracked>,
    pub(super) pool: u64,
    /// Pool symbols that nothing tells apart.
    pub(super) alike: u64,
    pub(super) matches: Window,
    /// The bulls that each symbol gives at each position.
    pub(super) hits: Vec<Vec<Counts>>,
    /// Shuffles the order in which choices are tried.
    pub(super) salt: u64,
}

impl<'a> Problem<'a> {
    /// With a `stream`, codes come in a random order, for sampling.
    pub fn new(
        rules: &'a Rules,
        clues: &'a [Clue],
        mut domains: Domains,
        stream: Option<&mut Stream>,
    ) -> Self {
        let length = rules.length;
        // Only the first position ever bars a symbol.
        let all = rules.domain(1);
        debug_assert!(clues.iter().all(|clue| clue.guess.len() == length));
        debug_assert!(domains[..length].iter().all(|domain| domain & !all == 0));

        let mut seen = 0;
        let mut counted = 0;
        for clue in clues {
            seen |= clue.guess.symbol_set();
            if clue.counts_matches() {
                counted |= clue.guess.symbol_set();
            }
            if clue.bulls == Some(0) {
                bar(&mut domains, clue);
            }
            if let Some(pattern) = clue.pattern {
                narrow(&mut domains, &clue.guess, pattern);
            }
        }
        let open = &domains[..length];
        let pool = all & !counted;

        // The symbols that prune most go first: those that must occur, then the most mentioned.
        let mut symbols: Vec<u8> = members(counted).collect();
        let mentions = |symbol| clues.iter().filter(|clue| clue.guess.contains(&symbol)).count();
        symbols.sort_by_cached_key(|&symbol| Reverse(mentions(symbol)));
        let mut salt = 0;
        if let Some(stream) = stream {
            stream.shuffle(&mut symbols);
            salt = stream.next_u64();
        }
        symbols.sort_by_key(|&symbol| Reverse(fewest_copies(open, symbol)));

        let mut order: Vec<usize> = (0..length).collect();
        order.sort_by_key(|&position| domains[position].count_ones());
        let hits = (0..length).map(|position| {
            let hit =
                |symbol| Counts::of(clues, 0, |_, clue| u8::from(clue.guess[position] == symbol));
            members(all).map(hit).collect()
        });
        let unsettled = clues.iter().enumerate().filter(|(index, clue)| {
            *index >= WIDTH || clue.guess.wildcards() > 0 || clue.pattern.is_some()
        });
        Self {
            rules,
            clues,
            unsettled: unsettled.map(|(_, clue)| clue).collect(),
            alike: open.iter().fold(all & !seen, |alike, domain| alike & domain),
            tracked: track(rules, clues, open, &symbols, pool),
            domains,
            order,
            pool,
            matches: Window::new(clues, |_, clue| match clue.total() {
                Some(total) => (total as u8, total as u8),
                None => (clue.cows.unwrap_or(0), length as u8),
            }),
            hits: hits.collect(),
            salt,
        }
    }
}

/// Bars each symbol of a guess from its own position.
fn bar(domains: &mut Domains, clue: &Clue) {
    for (domain, &symbol) in domains.iter_mut().zip(clue.guess.iter()) {
        if symbol != WILD {
            *domain &= !(1 << symbol);
        }
    }
}

/// Leaves each position the symbols that a pattern allows there.
fn narrow(domains: &mut Domains, guess: &Code, pattern: Pattern) {
    let absent = members(guess.symbol_set()).filter(|&symbol| pattern.copies(guess, symbol).0 == 0);
    let absent = absent.fold(0u64, |set, symbol| set | 1 << symbol);
    for ((domain, &symbol), mark) in domains.iter_mut().zip(guess.iter()).zip(pattern.marks()) {
        *domain &= if mark == Mark::Right { 1 << symbol } else { !(absent | 1 << symbol) };
    }
}

fn fewest_copies(domains: &[u64], symbol: u8) -> u8 {
    domains.iter().filter(|&&domain| domain == 1 << symbol).count() as u8
}

/// The tables of `symbols`. They are built from the last, since each sums up those after it.
fn track(
    rules: &Rules,
    clues: &[Clue],
    domains: &[u64],
    symbols: &[u8],
    pool: u64,
) -> Vec<Tracked> {
    let most_copies = if rules.repeats { rules.length } else { 1 };
    let mut later = Counts::default();
    let mut room = pool.count_ones() as usize * most_copies;
    let mut tracked = Vec::new();
    for &symbol in symbols.iter().rev() {
        let full = Counts::of(clues, 0, |_, clue| {
            clue.guess.count(symbol) * u8::from(clue.counts_matches())
        });
        let gain = |copies: usize| match rules.scoring {
            Scoring::PerSlot if copies > 0 => full,
            _ => full.at_most(copies as u8),
        };
        let places = domains.iter().filter(|&domain| domain >> symbol & 1 == 1).count();
        let most = places.min(most_copies);
        let gains = (0..=most).map(gain).collect();
        tracked.push(Tracked {
            symbol,
            fewest: fewest_copies(domains, symbol),
            gains,
            later,
            room,
        });
        later = later.plus(gain(most));
        room += most;
    }
    tracked.reverse();
    tracked
}
