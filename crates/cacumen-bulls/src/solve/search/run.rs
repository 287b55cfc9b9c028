//! One search of a [`Problem`]: choose a stock, then arrange it.
//!
//! A search is limited by *work*, not by time, so that it ends alike on every machine. A plain
//! step is one unit of it.

use cacumen_core::Control;
use hashbrown::HashMap;

use super::counts::{Counts, Window};
use super::problem::Problem;
use crate::code::{Code, MAX_LENGTH, MAX_SYMBOLS, Scoring, members};

/// The work of a look-up in the memo.
const MEMO_WORK: u64 = 3;
/// The work, for each position, of getting ready to arrange a stock.
const SETUP_WORK: u64 = 2;
/// Scoring a code is one unit of work, and one more for each so many positions.
const POSITIONS_PER_WORK: u64 = 4;
/// The work between two looks at whether the caller has cancelled.
const CHECK_EVERY: u64 = 1 << 16;

/// The most remembered arrangements of one stock.
const MAX_MEMO: usize = 1 << 19;
/// A state is remembered only with this many positions filled, since before that none can come
/// twice, and this many left, since fewer are cheaper to search again.
const MEMO_MIN_FILLED: usize = 2;
const MEMO_MIN_LEFT: usize = 3;
/// Clearing the memo takes time by its capacity. So it is dropped instead once that is this many
/// times its contents, which count as no fewer than `SMALL_MEMO`.
const MEMO_SLACK: usize = 16;
const SMALL_MEMO: usize = 64;

/// How far the salt turns from one position to the next.
const SALT_STEP: u32 = 3;
/// The index of the pool in a stock.
const POOL: usize = MAX_SYMBOLS;

/// Why a search ended early.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::solve) enum Halt {
    /// The visitor had enough.
    Enough,
    /// The work ran out, or the caller cancelled.
    Spent,
}

/// Hears each code, with the work so far, and says whether to go on.
pub(super) type Visitor<'a> = &'a mut dyn FnMut(&Code, u64) -> bool;

impl Problem<'_> {
    /// Shows each code to `visitor`, in no useful order, within `budget`, which it uses up.
    pub fn visit(&self, budget: &mut u64, control: &Control, visitor: Visitor) -> Option<Halt> {
        if self.has_only_bulls() {
            return self.weigh(budget, control, visitor);
        }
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
        let count = run.choose_stock(0, self.rules.length, Counts::default());
        *budget = budget.saturating_sub(run.work);
        (count, run.halt)
    }
}

/// What an arrangement so far leaves to do. Equal states have equally many completions.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State {
    bulls: Counts,
    /// The copies placed, as one number in a mixed radix. It is below 2 to the code's length.
    placed: u32,
    /// The symbols that may still be placed.
    open: u64,
}

struct Run<'a, 'b> {
    problem: &'a Problem<'a>,
    /// `None` when only counting.
    visitor: Option<Visitor<'b>>,
    control: &'a Control,
    work: u64,
    next_check: u64,
    budget: u64,
    halt: Option<Halt>,
    /// The copies still to place of each tracked symbol, and of the pool.
    stock: [u8; MAX_SYMBOLS + 1],
    /// What placing one of them adds to [`State::placed`].
    weights: [u32; MAX_SYMBOLS + 1],
    /// The bulls that each clue wants of this stock.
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
            self.next_check = self.budget.min(self.work + CHECK_EVERY);
            if self.work >= self.budget || self.control.check().is_err() {
                self.halt.get_or_insert(Halt::Spent);
            }
        }
        self.halt.is_some()
    }

    /// Chooses the copies of the tracked symbols from `depth` on, for `slots` positions, and
    /// counts the codes that follow.
    fn choose_stock(&mut self, depth: usize, slots: usize, matches: Counts) -> u64 {
        let problem = self.problem;
        let Some(tracked) = problem.tracked.get(depth) else { return self.begin(slots, matches) };
        let wanted = &problem.matches;
        let most = slots.min(tracked.gains.len() - 1);
        // The copies go 0, 1, 2, …, or 1, 0, 2, … where the salt says so.
        let one_first = usize::from(problem.salt >> depth & 1 == 1 && most > 0);
        let mut count = 0u64;
        for turn in 0..=most {
            let copies = if turn < 2 { turn ^ one_first } else { turn };
            let matches = matches.plus(tracked.gains[copies]);
            let slots = slots - copies;
            if self.halted() {
                break;
            }
            if matches.exceeds(wanted.most) {
                // More copies can only be worse, but 0 may be still to come.
                if turn < one_first {
                    continue;
                }
                break;
            }
            if copies < usize::from(tracked.fewest) || slots > tracked.room {
                continue;
            }
            // A position gives one match, unless every copy in the guess scores.
            let is_per_slot = problem.rules.scoring == Scoring::PerSlot;
            let most_to_come = if is_per_slot && slots > 0 { MAX_LENGTH } else { slots };
            if wanted.least.exceeds(matches.plus(tracked.later.at_most(most_to_come as u8))) {
                continue;
            }
            self.stock[usize::from(tracked.symbol)] = copies as u8;
            count = count.saturating_add(self.choose_stock(depth + 1, slots, matches));
        }
        count
    }

    /// Starts to arrange a stock that has `pooled` symbols from the pool.
    fn begin(&mut self, pooled: usize, matches: Counts) -> u64 {
        const { assert!(MAX_LENGTH < u32::BITS as usize, "`State::placed` must not overflow") };
        let problem = self.problem;
        if problem.matches.least.exceeds(matches) {
            return 0;
        }
        self.stock[POOL] = pooled as u8;
        debug_assert_eq!(usize::from(self.stock.iter().sum::<u8>()), problem.order.len());
        self.weights[POOL] = 1;
        let mut weight = pooled as u32 + 1;
        let mut open = if pooled > 0 { problem.pool } else { 0 };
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
        self.work += SETUP_WORK * problem.order.len() as u64;
        if self.memo.capacity() > MEMO_SLACK * self.memo.len().max(SMALL_MEMO) {
            self.memo = HashMap::new();
        }
        self.memo.clear();
        self.arrange(0, State { bulls: Counts::default(), placed: 0, open })
    }

    /// The completions of an arrangement that the counts allow.
    fn arrange(&mut self, depth: usize, state: State) -> u64 {
        let problem = self.problem;
        let Some(&position) = problem.order.get(depth) else { return self.finish() };
        let remembers = depth >= MEMO_MIN_FILLED && depth + MEMO_MIN_LEFT <= problem.order.len();
        if remembers {
            self.work += MEMO_WORK;
            if let Some(&count) = self.memo.get(&state) {
                return count;
            }
        }
        let mut choices = problem.domains[position] & state.open;
        // When counting, the first of the symbols that are alike stands for all.
        let alike = if self.visitor.is_none() { choices & problem.alike } else { 0 };
        choices &= !(alike & alike.wrapping_sub(1));
        // The salt says which symbol is tried first.
        let salt = problem.salt.rotate_left(SALT_STEP * depth as u32);
        let first = (salt % problem.rules.alphabet.len() as u64) as u8;
        let mut count = 0u64;
        for offset in members(choices.rotate_right(first.into())) {
            let symbol = (first + offset) % MAX_SYMBOLS as u8;
            let bulls = state.bulls.plus(problem.hits[position][usize::from(symbol)]);
            if self.halted() {
                return count;
            }
            if bulls.exceeds(self.bulls.most)
                || self.bulls.least.exceeds(bulls.plus(self.reach[depth + 1]))
            {
                continue;
            }
            let bit = 1 << symbol;
            let is_pooled = problem.pool & bit != 0;
            // The entry of the stock that it is drawn from, and all the symbols that draw on that.
            let entry = if is_pooled { POOL } else { usize::from(symbol) };
            let sharers = if is_pooled { problem.pool } else { bit };
            debug_assert!(self.stock[entry] > 0, "an open symbol is in stock");
            self.stock[entry] -= 1;
            let spent = if self.stock[entry] == 0 {
                sharers
            } else {
                u64::from(!problem.rules.repeats) << symbol
            };
            self.code[position] = symbol;
            let next = State {
                bulls,
                placed: state.placed + self.weights[entry],
                open: state.open & !spent,
            };
            let ways = if alike & bit == 0 { 1 } else { u64::from(alike.count_ones()) };
            count = count.saturating_add(self.arrange(depth + 1, next).saturating_mul(ways));
            self.stock[entry] += 1;
        }
        // A visitor must see every code, so for it only dead ends are remembered.
        if remembers && (count == 0 || self.visitor.is_none()) && self.memo.len() < MAX_MEMO {
            self.memo.insert(state, count);
        }
        count
    }

    /// Shows a whole code to the visitor, if it fits the unsettled clues. It counts as 1 even if
    /// it does not, because the memo knows nothing of those clues.
    fn finish(&mut self) -> u64 {
        let problem = self.problem;
        let Some(visitor) = &mut self.visitor else {
            debug_assert!(problem.unsettled.is_empty(), "counting alone cannot test these");
            return 1;
        };
        let mut scored = 0;
        let mut unsettled = problem.unsettled.iter();
        let fits = unsettled.all(|clue| clue.holds_within(problem.rules, &self.code, &mut scored));
        if fits && !visitor(&self.code, self.work) {
            self.halt = Some(Halt::Enough);
        }
        self.work += scored * (1 + problem.order.len() as u64 / POSITIONS_PER_WORK);
        1
    }
}
