//! Branch and bound over sets of secrets.
//!
//! The *total* of a set is the least sum of guesses that finds each of its secrets. A guess is
//! dropped only when a proven lower bound reaches the best total so far. The bounds come in three
//! strengths, cheapest first: the sizes of the guess's classes, one guess of look-ahead in each
//! class, and the exact totals of the classes.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::atomic::{AtomicU32, AtomicU64, AtomicUsize, Ordering::Relaxed};

use cacumen_core::{Control, Error, Result};

use super::likeness::{Likeness, Renaming};
use super::memo::{Bounds, Memo};
use super::patterns::BARRED;
use super::table::Table;
use crate::code::Code;
use crate::pattern::{Demands, Pattern};
use crate::strategy::symmetry::Symmetry;
use cacumen_core::parallel;

/// The total of a set that cannot be found in the guesses left. Sums of it do not overflow.
pub(super) const NEVER: u32 = 1 << 23;
/// Guesses left when there is no limit.
pub(super) const UNLIMITED: u8 = u8::MAX;
/// Threads share out the guesses of the first set on a path that has this many to try.
const SHARE_FROM: usize = 48;
/// A smaller set is solved before other threads would wake.
const SHARE_SIZE: usize = 40;

/// A set of secrets and how the game came to it.
#[derive(Clone, Copy)]
pub(super) struct Position<'a> {
    pub set: &'a [u16],
    pub left: u8,
    pub symmetry: &'a Symmetry,
    /// What hard mode asks of the next guess.
    pub demands: Option<&'a Demands>,
    /// Threads are at work above this position already.
    pub shared: bool,
}

impl Position<'_> {
    /// The guesses that are left after one more.
    pub fn left_after(&self) -> u8 {
        if self.left == UNLIMITED { UNLIMITED } else { self.left - 1 }
    }
}

/// What a set is remembered by.
pub(super) struct Key<'a> {
    pub name: Cow<'a, [u16]>,
    /// How the set was renamed, and so how the remembered guess is.
    renaming: Option<Renaming>,
}

/// One class of a guess.
struct Class {
    members: Range<usize>,
    total: u32,
    exact: bool,
}

/// Buffers that the guesses of one position use in turn.
#[derive(Default)]
pub(super) struct Scratch {
    replies: Vec<u16>,
    ends: Vec<usize>,
    members: Vec<u16>,
    classes: Vec<Class>,
    losses: Vec<u16>,
}

pub(super) struct Search<'a> {
    pub table: Table,
    pub memo: Memo,
    pub likeness: Option<Likeness>,
    pub guesses: &'a [Code],
    /// The symbols of each secret.
    pub symbols: Vec<u64>,
    pub control: &'a Control,
    /// The vectors of the table that have been read.
    pub work: AtomicU64,
    /// The work at which the search stops as if it were cancelled.
    pub ration: AtomicU64,
}

impl Scratch {
    /// The classes that [`Search::split`] has listed, each with its part of the bound.
    pub fn classes(&self) -> Vec<(&[u16], u32)> {
        self.classes.iter().map(|it| (&self.members[it.members.clone()], it.total)).collect()
    }
}

impl Search<'_> {
    pub fn count_scan(&self, set: &[u16]) {
        self.work.fetch_add((set.len() * self.table.blocks) as u64, Relaxed);
    }

    fn check(&self) -> Result<()> {
        if self.work.load(Relaxed) > self.ration.load(Relaxed) {
            return Err(Error::cancelled());
        }
        self.control.check()
    }

    /// What hard mode asks after `guess`, in the class that holds `secret`.
    pub fn demands_after(
        &self,
        demands: Option<&Demands>,
        guess: u32,
        secret: u16,
    ) -> Option<Demands> {
        let demands = demands?;
        if demands.only_candidates {
            return Some(*demands);
        }
        let code = &self.guesses[guess as usize];
        let class = self.table.class(secret, guess) as u16;
        Some(demands.after(code, Pattern::of_class(class, code.len())?))
    }

    /// In hard mode a set's total also depends on what is asked of a guess.
    pub fn key<'a>(&self, set: &'a [u16], demands: Option<&Demands>) -> Key<'a> {
        if let Some(Demands { placed, held, only_candidates: false }) = demands {
            let asked = placed.iter().zip(held.iter()).map(|(&a, &b)| u16::from_le_bytes([a, b]));
            return Key { name: set.iter().copied().chain(asked).collect(), renaming: None };
        }
        match self.likeness.as_ref().map(|likeness| likeness.name(set)) {
            Some((name, renaming)) => Key { name: name.into(), renaming: Some(renaming) },
            None => Key { name: set.into(), renaming: None },
        }
    }

    fn renamed(&self, guess: u32, renaming: Option<Renaming>) -> u32 {
        let Some(renaming) = renaming else { return guess };
        let code = renaming.apply(&self.guesses[guess as usize]);
        self.guesses.partition_point(|guess| *guess < code) as u32
    }

    /// Adds to what `memo` knows of a set.
    pub fn remember(&self, memo: &Memo, key: &Key, left: u8, bounds: Bounds) {
        let guess = self.renamed(bounds.guess, key.renaming);
        memo.tighten(&key.name, left, Bounds { guess, ..bounds });
    }

    /// What `memo` knows of a set.
    pub fn recall(&self, memo: &Memo, key: &Key, left: u8) -> Option<Bounds> {
        let known = memo.get(&key.name, left)?;
        let guess = self.renamed(known.guess, key.renaming.map(|renaming| renaming.inverse()));
        Some(Bounds { guess, ..known })
    }

    /// Remembers that `guess` reaches the total `upper`.
    pub fn remember_guess(&self, key: &Key, left: u8, guess: u32, upper: u32) {
        self.remember(&self.memo, key, left, Bounds { lower: 0, upper, guess });
    }

    /// Settles a small set if one of its own secrets tells the others apart, or all but two.
    /// No other guess can do better: it would have to be made, and find nothing.
    pub fn settle(&self, set: &[u16], left: u8) -> Option<Bounds> {
        let size = set.len() as u32;
        let mut near = None;
        let exact = |total, guess| Bounds { lower: total, upper: total, guess };
        if !self.table.could_find(set.len(), left) {
            return Some(exact(NEVER, 0));
        }
        if set.len() <= 2 {
            return Some(exact(2 * size - 1, self.table.guess_of[usize::from(set[0])]));
        }
        if !self.table.is_few(set.len()) {
            return None;
        }
        for &secret in set {
            let guess = self.table.guess_of[usize::from(secret)];
            match self.table.repeats(set, guess) {
                0 => return Some(exact(2 * size - 1, guess)),
                1 if left > 2 => near = near.or(Some(exact(2 * size, guess))),
                _ => {}
            }
        }
        near
    }

    /// What is known of a set after one guess of look-ahead.
    fn estimate(
        &self,
        set: &[u16],
        left: u8,
        demands: Option<&Demands>,
        losses: &mut Vec<u16>,
    ) -> Bounds {
        if let Some(settled) = self.settle(set, left) {
            return settled;
        }
        let key = self.key(set, demands);
        self.memo.get(&key.name, left).unwrap_or_else(|| {
            self.count_scan(set);
            let loss = self.table.losses(set, demands, losses);
            let lower = 2 * set.len() as u32 - 1 + u32::from(loss);
            let bounds = Bounds { lower, upper: NEVER, guess: 0 };
            self.memo.tighten(&key.name, left, bounds);
            bounds
        })
    }

    /// The guesses whose bound is below `limit`, as (bound, guess) in the order to try them.
    pub fn options(&self, at: Position, limit: u32, scratch: &mut Scratch) -> Vec<(u32, u32)> {
        self.count_scan(at.set);
        self.table.losses(at.set, at.demands, &mut scratch.losses);
        let perfect = 2 * at.set.len() as u32 - 1;
        let live = at.set.iter().fold(0, |live, &secret| live | self.symbols[usize::from(secret)]);
        let filters = at.symmetry.helps(live);
        let ceiling = if at.demands.is_some() { BARRED.into() } else { NEVER };
        let most = limit.saturating_sub(perfect).min(ceiling);
        let mut options = Vec::new();
        for (block, losses) in scratch.losses[..self.guesses.len()].chunks(32).enumerate() {
            if u32::from(losses.iter().fold(u16::MAX, |least, &loss| least.min(loss))) >= most {
                continue;
            }
            for (guess, &loss) in (block * 32..).zip(losses) {
                if u32::from(loss) < most
                    && (!filters || at.symmetry.is_first(&self.guesses[guess], live))
                {
                    options.push((perfect + u32::from(loss), guess as u32));
                }
            }
        }
        // As one number, they are compared with no branch.
        options.sort_unstable_by_key(|&(bound, guess)| u64::from(bound) << 32 | u64::from(guess));
        options
    }

    /// The total of a position if it is below `limit`; else a lower bound of at least `limit`.
    pub fn total(&self, at: Position, limit: u32) -> Result<u32> {
        let mut scratch = Scratch::default();
        let known = self.estimate(at.set, at.left, at.demands, &mut scratch.losses);
        if known.lower >= limit.min(known.upper) {
            return Ok(known.lower);
        }
        let best = AtomicU32::new(limit.min(known.upper));
        let options = self.options(at, best.load(Relaxed), &mut scratch);
        let share = !at.shared && options.len() >= SHARE_FROM && at.set.len() >= SHARE_SIZE;
        let at = Position { shared: at.shared || share, ..at };
        let next = AtomicUsize::new(0);
        let key = self.key(at.set, at.demands);
        let work = |scratch: &mut Scratch| -> Result<()> {
            while let Some(&(bound, guess)) = options.get(next.fetch_add(1, Relaxed)) {
                let limit = best.load(Relaxed);
                if bound.max(known.lower) >= limit {
                    break;
                }
                self.check()?;
                let upper = self.total_with(at, guess, limit, scratch, &|_| Ok(()))?;
                if upper < limit {
                    best.fetch_min(upper, Relaxed);
                    self.remember_guess(&key, at.left, guess, upper);
                }
            }
            Ok(())
        };
        if share {
            parallel::on_each_thread(|| work(&mut Scratch::default()))
                .into_iter()
                .collect::<Result<()>>()?;
        } else {
            work(&mut scratch)?;
        }
        let lower = best.into_inner();
        self.memo.tighten(&key.name, at.left, Bounds { lower, ..known });
        Ok(lower)
    }

    /// Like [`total`](Self::total), with `guess` played first. `solved` hears how many secrets
    /// lie in the classes that are done.
    pub fn total_with(
        &self,
        at: Position,
        guess: u32,
        limit: u32,
        scratch: &mut Scratch,
        solved: &dyn Fn(usize) -> Result<()>,
    ) -> Result<u32> {
        let left = at.left_after();
        let mut total = self.split(at.set, guess, left, scratch);
        let Scratch { members, classes, losses, .. } = scratch;
        let demands_on = |set: &[u16]| self.demands_after(at.demands, guess, set[0]);
        classes.sort_unstable_by_key(|class| std::cmp::Reverse(class.members.len()));
        for class in classes.iter_mut() {
            if total >= limit {
                return Ok(total.min(NEVER));
            }
            let set = &members[class.members.clone()];
            let known = self.estimate(set, left, demands_on(set).as_ref(), losses);
            total += known.lower.saturating_sub(class.total);
            class.total = known.lower.max(class.total);
            class.exact = known.lower == known.upper;
        }
        let mut symmetry = None;
        let mut done = 0;
        for class in classes.iter().rev().filter(|class| !class.exact) {
            if total >= limit {
                break;
            }
            let symmetry =
                symmetry.get_or_insert_with(|| at.symmetry.after(&self.guesses[guess as usize]));
            let set = &members[class.members.clone()];
            let demands = demands_on(set);
            let next =
                Position { set, left, symmetry, demands: demands.as_ref(), shared: at.shared };
            let others = total - class.total;
            total = others + self.total(next, limit - others)?;
            done += next.set.len();
            solved(done)?;
        }
        Ok(total.min(NEVER))
    }

    /// A lower bound on the total with `guess` played first, from what is known of each class.
    pub fn bound_with(&self, at: Position, guess: u32) -> u32 {
        let mut scratch = Scratch::default();
        let mut total = self.split(at.set, guess, at.left_after(), &mut scratch);
        for class in &scratch.classes {
            let set = &scratch.members[class.members.clone()];
            let demands = self.demands_after(at.demands, guess, set[0]);
            let known = self.estimate(set, at.left_after(), demands.as_ref(), &mut scratch.losses);
            total = NEVER.min(total + known.lower.saturating_sub(class.total));
        }
        total
    }

    /// Sorts `set` into the classes of `guess`, lists those of three or more secrets, and bounds
    /// the total by their sizes.
    pub fn split(&self, set: &[u16], guess: u32, left: u8, scratch: &mut Scratch) -> u32 {
        let Scratch { replies, ends, members, classes, .. } = scratch;
        replies.clear();
        replies.extend(set.iter().map(|&secret| self.table.class(secret, guess) as u16));
        ends.clear();
        ends.resize(self.table.win + 1, 0);
        replies.iter().for_each(|&reply| ends[usize::from(reply)] += 1);
        classes.clear();
        let mut total = set.len() as u32;
        let mut start = 0;
        for (reply, end) in ends.iter_mut().enumerate() {
            let size = std::mem::replace(end, start);
            start += size;
            if size == 0 || reply == self.table.win {
                continue;
            }
            if size == set.len() || !self.table.could_find(size, left) {
                return NEVER;
            }
            let bound = self.table.bound(size);
            total += bound;
            if size > 2 {
                classes.push(Class { members: start - size..start, total: bound, exact: false });
            }
        }
        members.resize(set.len(), 0);
        for (&secret, &reply) in set.iter().zip(replies.iter()) {
            let end = &mut ends[usize::from(reply)];
            members[*end] = secret;
            *end += 1;
        }
        total
    }
}
