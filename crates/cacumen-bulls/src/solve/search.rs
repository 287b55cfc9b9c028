//! Constraint search for the codes that fit some clues, without listing the game.
//!
//! Bulls plus cows depends only on which symbols a code holds, and bulls only on where they
//! stand. So the search first chooses a *stock*, the number of copies of each symbol, and then
//! arranges it. Symbols that no total of matches depends on form a *pool*, of which the stock
//! fixes only the size. Each clue's running count is one byte of a vector.

use std::cmp::Reverse;

use cacumen_core::{Control, Stream};
use hashbrown::HashMap;

use super::counts::{Counts, WIDTH, Window};
use crate::clue::Clue;
use crate::code::{Code, MAX_LENGTH, MAX_SYMBOLS, Scoring, members};
use crate::rules::Rules;

/// The most remembered arrangements of one stock.
const MAX_MEMO: usize = 1 << 19;
/// The work of a look-up in the memo, where a plain step is 1.
const MEMO_WORK: u64 = 3;

/// The symbols allowed at each position.
pub(super) type Domains = [u64; MAX_LENGTH];

/// A symbol whose number of copies matters to some clue.
struct Tracked {
    symbol: u8,
    fewest: u8,
    /// The matches that 0, 1, 2, … copies give.
    gains: Vec<Counts>,
    /// The most matches that the symbols after it can give.
    later: Counts,
    /// The most positions that the symbols after it, and the pool, can fill.
    room: usize,
}

/// Why a search ended early.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Halt {
    /// The visitor had enough.
    Enough,
    /// The work ran out, or the caller cancelled.
    Spent,
}

/// Hears each code, with the work so far, and says whether to go on.
pub(super) type Visitor<'a> = &'a mut dyn FnMut(&Code, u64) -> bool;

/// The clues, in the form that the search reads.
pub(super) struct Problem<'a> {
    rules: &'a Rules,
    clues: &'a [Clue],
    /// The clues that the counts do not settle.
    unsettled: Vec<&'a Clue>,
    domains: Domains,
    /// Positions, the most constrained first.
    order: Vec<usize>,
    tracked: Vec<Tracked>,
    pool: u64,
    /// Pool symbols that nothing tells apart.
    alike: u64,
    matches: Window,
    /// The bulls that each symbol gives at each position.
    hits: Vec<Vec<Counts>>,
    /// Shuffles the order in which choices are tried.
    salt: u64,
}

impl<'a> Problem<'a> {
    /// With a `stream`, codes come in a random order, for sampling.
    pub fn new(
        rules: &'a Rules,
        clues: &'a [Clue],
        mut domains: Domains,
        stream: Option<&mut Stream>,
    ) -> Self {
        let (length, all) = (rules.length, rules.domain(1));
        let (mut seen, mut counted) = (0, 0);
        for clue in clues {
            seen |= clue.guess.symbol_set();
            counted |= clue.cows.map_or(0, |_| clue.guess.symbol_set());
            for (domain, &symbol) in domains.iter_mut().zip(clue.guess.iter()) {
                *domain &=
                    !1u64.checked_shl(symbol.into()).filter(|_| clue.bulls == Some(0)).unwrap_or(0);
            }
        }
        let open = &domains[..length];
        let places = |symbol: u8| open.iter().filter(|&domain| domain >> symbol & 1 == 1).count();
        let fewest =
            |symbol: u8| open.iter().filter(|&&domain| domain == 1 << symbol).count() as u8;
        let mut symbols: Vec<u8> = members(counted).collect();
        let mentions = |symbol| clues.iter().filter(|clue| clue.guess.contains(&symbol)).count();
        symbols.sort_by_cached_key(|&symbol| Reverse(mentions(symbol)));
        let salt = stream.map_or(0, |stream| {
            stream.shuffle(&mut symbols);
            stream.next_u64()
        });
        symbols.sort_by_key(|&symbol| Reverse(fewest(symbol)));

        let pool = all & !counted;
        let most_copies = if rules.repeats { length } else { 1 };
        let (mut later, mut room) = (Counts::default(), pool.count_ones() as usize * most_copies);
        let mut tracked = Vec::new();
        for &symbol in symbols.iter().rev() {
            let full = Counts::of(clues, 0, |_, clue| {
                clue.guess.count(symbol) * u8::from(clue.cows.is_some())
            });
            let gain = |copies: usize| match rules.scoring {
                Scoring::PerSlot if copies > 0 => full,
                _ => full.at_most(copies as u8),
            };
            let most = places(symbol).min(most_copies);
            let gains = (0..=most).map(gain).collect();
            tracked.push(Tracked { symbol, fewest: fewest(symbol), gains, later, room });
            (later, room) = (later.plus(gain(most)), room + most);
        }
        tracked.reverse();

        let mut order: Vec<usize> = (0..length).collect();
        order.sort_by_key(|&position| domains[position].count_ones());
        let hits = (0..length).map(|position| {
            let hit =
                |symbol| Counts::of(clues, 0, |_, clue| u8::from(clue.guess[position] == symbol));
            members(all).map(hit).collect()
        });
        let unsettled = clues
            .iter()
            .enumerate()
            .filter(|(index, clue)| *index >= WIDTH || clue.guess.wildcards() > 0);
        Self {
            rules,
            clues,
            unsettled: unsettled.map(|(_, clue)| clue).collect(),
            alike: open.iter().fold(all & !seen, |alike, domain| alike & domain),
            domains,
            order,
            tracked,
            pool,
            matches: Window::new(clues, |_, clue| match (clue.bulls, clue.cows) {
                (Some(bulls), Some(cows)) => (bulls + cows, bulls + cows),
                (_, cows) => (cows.unwrap_or(0), length as u8),
            }),
            hits: hits.collect(),
            salt,
        }
    }

    /// Shows each code to `visitor`, in no useful order, within `budget`, which it uses up.
    pub fn visit(&self, budget: &mut u64, control: &Control, visitor: Visitor) -> Option<Halt> {
        self.run(budget, control, Some(visitor)).1
    }

    /// The number of codes, saturating; a lower bound if the search halted.
    pub fn count(&self, budget: &mut u64, control: &Control) -> (u64, Option<Halt>) {
        if self.unsettled.is_empty() {
            return self.run(budget, control, None);
        }
        let mut count = 0;
        let halt = self.visit(budget, control, &mut |_, _| {
            count += 1;
            true
        });
        (count, halt)
    }

    fn run(
        &self,
        budget: &mut u64,
        control: &Control,
        visitor: Option<Visitor>,
    ) -> (u64, Option<Halt>) {
        let mut run = Run {
            problem: self,
            visitor,
            control,
            work: 0,
            next_check: 0,
            budget: *budget,
            halt: None,
            stock: [0; MAX_SYMBOLS + 1],
            weights: [0; MAX_SYMBOLS + 1],
            bulls: Window::default(),
            reach: [Counts::default(); MAX_LENGTH + 1],
            code: Code::filled(0, self.rules.length),
            memo: HashMap::new(),
        };
        let count = run.stock(0, self.rules.length, Counts::default());
        *budget = budget.saturating_sub(run.work);
        (count, run.halt)
    }
}

/// What an arrangement so far leaves to do. Equal states have equally many completions.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State {
    bulls: Counts,
    /// The copies placed, as one number in a mixed radix.
    placed: u32,
    /// The symbols that may still be placed.
    open: u64,
}

/// The index of the pool in a stock.
const POOL: usize = MAX_SYMBOLS;

struct Run<'a, 'b> {
    problem: &'a Problem<'a>,
    /// `None` when only counting.
    visitor: Option<Visitor<'b>>,
    control: &'a Control,
    work: u64,
    next_check: u64,
    budget: u64,
    halt: Option<Halt>,
    stock: [u8; MAX_SYMBOLS + 1],
    weights: [u32; MAX_SYMBOLS + 1],
    bulls: Window,
    /// The most bulls that the positions from each depth on can give.
    reach: [Counts; MAX_LENGTH + 1],
    code: Code,
    memo: HashMap<State, u64>,
}

impl Run<'_, '_> {
    /// Counts one step of work, and says whether the search must end.
    #[inline]
    fn halted(&mut self) -> bool {
        self.work += 1;
        if self.work >= self.next_check {
            self.next_check = self.budget.min(self.work + (1 << 16));
            if self.work >= self.budget || self.control.check().is_err() {
                self.halt.get_or_insert(Halt::Spent);
            }
        }
        self.halt.is_some()
    }

    /// Chooses the copies of the tracked symbols from `depth` on, for `slots` positions.
    fn stock(&mut self, depth: usize, slots: usize, matches: Counts) -> u64 {
        let problem = self.problem;
        let Some(tracked) = problem.tracked.get(depth) else { return self.begin(slots, matches) };
        let (most, mut count) = (slots.min(tracked.gains.len() - 1), 0u64);
        let one_first = usize::from(problem.salt >> depth & 1 == 1 && most > 0);
        for turn in 0..=most {
            let copies = if turn < 2 { turn ^ one_first } else { turn };
            let (matches, slots) = (matches.plus(tracked.gains[copies]), slots - copies);
            if self.halted() || matches.exceeds(problem.matches.most) && turn >= one_first {
                break;
            }
            let gain_cap = if problem.rules.scoring == Scoring::PerSlot && slots > 0 {
                MAX_LENGTH
            } else {
                slots
            };
            if copies < usize::from(tracked.fewest)
                || slots > tracked.room
                || matches.exceeds(problem.matches.most)
                || problem
                    .matches
                    .least
                    .exceeds(matches.plus(tracked.later.at_most(gain_cap as u8)))
            {
                continue;
            }
            self.stock[usize::from(tracked.symbol)] = copies as u8;
            count = count.saturating_add(self.stock(depth + 1, slots, matches));
        }
        count
    }

    /// Starts to arrange a stock that has `pooled` symbols from the pool.
    fn begin(&mut self, pooled: usize, matches: Counts) -> u64 {
        let problem = self.problem;
        if problem.matches.least.exceeds(matches) {
            return 0;
        }
        self.stock[POOL] = pooled as u8;
        let (mut open, mut weight) = (if pooled > 0 { problem.pool } else { 0 }, pooled as u32 + 1);
        self.weights[POOL] = 1;
        for symbol in problem.tracked.iter().map(|tracked| usize::from(tracked.symbol)) {
            open |= u64::from(self.stock[symbol] > 0) << symbol;
            self.weights[symbol] = weight;
            weight *= u32::from(self.stock[symbol]) + 1;
        }
        self.bulls = Window::new(problem.clues, |index, clue| match (clue.bulls, clue.cows) {
            (Some(bulls), _) => (bulls, bulls),
            (None, Some(cows)) => {
                let most = matches.0[index] + clue.guess.wildcards() as u8;
                (matches.0[index].saturating_sub(cows), most.saturating_sub(cows))
            }
            (None, None) => (0, MAX_LENGTH as u8),
        });
        for (depth, &position) in problem.order.iter().enumerate().rev() {
            let hits = members(problem.domains[position] & open)
                .map(|symbol| problem.hits[position][usize::from(symbol)]);
            self.reach[depth] = hits.fold(self.reach[depth + 1], Counts::plus);
        }
        self.work += 2 * problem.order.len() as u64;
        if self.memo.capacity() > 16 * self.memo.len().max(64) {
            self.memo = HashMap::new();
        }
        self.memo.clear();
        self.arrange(0, State { bulls: Counts::default(), placed: 0, open })
    }

    /// The completions of an arrangement that the counts allow.
    fn arrange(&mut self, depth: usize, state: State) -> u64 {
        let problem = self.problem;
        let Some(&position) = problem.order.get(depth) else { return self.finish() };
        let remembers = depth >= 2 && depth + 3 <= problem.order.len();
        if remembers {
            self.work += MEMO_WORK;
            if let Some(&count) = self.memo.get(&state) {
                return count;
            }
        }
        let (mut choices, mut count) = (problem.domains[position] & state.open, 0u64);
        // When counting, one of the symbols that are alike stands for all.
        let alike = if self.visitor.is_none() { choices & problem.alike } else { 0 };
        choices &= !(alike & alike.wrapping_sub(1));
        let turn = (problem.salt.rotate_left(3 * depth as u32)
            % problem.rules.alphabet.len() as u64) as u32;
        for symbol in members(choices.rotate_right(turn)).map(|symbol| (symbol + turn as u8) % 64) {
            let bulls = state.bulls.plus(problem.hits[position][usize::from(symbol)]);
            if self.halted() {
                return count;
            }
            if bulls.exceeds(self.bulls.most)
                || self.bulls.least.exceeds(bulls.plus(self.reach[depth + 1]))
            {
                continue;
            }
            let (bit, pooled) = (1 << symbol, problem.pool >> symbol & 1 == 1);
            let (slot, kind) =
                if pooled { (POOL, problem.pool) } else { (usize::from(symbol), bit) };
            self.stock[slot] -= 1;
            let spent = if self.stock[slot] == 0 {
                kind
            } else {
                u64::from(!problem.rules.repeats) << symbol
            };
            self.code[position] = symbol;
            let next = State {
                bulls,
                placed: state.placed + self.weights[slot],
                open: state.open & !spent,
            };
            let ways = if alike & bit == 0 { 1 } else { u64::from(alike.count_ones()) };
            count = count.saturating_add(self.arrange(depth + 1, next).saturating_mul(ways));
            self.stock[slot] += 1;
        }
        // A visitor must see every code, so for it only dead ends are remembered.
        if remembers && (count == 0 || self.visitor.is_none()) && self.memo.len() < MAX_MEMO {
            self.memo.insert(state, count);
        }
        count
    }

    fn finish(&mut self) -> u64 {
        let (problem, mut scored) = (self.problem, 0);
        if let Some(visitor) = &mut self.visitor
            && problem
                .unsettled
                .iter()
                .all(|clue| clue.holds_within(problem.rules, &self.code, &mut scored))
            && !visitor(&self.code, self.work)
        {
            self.halt = Some(Halt::Enough);
        }
        self.work += scored * (1 + problem.order.len() as u64 / 4);
        1
    }
}
