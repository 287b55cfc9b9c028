//! Good strategies for sets that are too large to solve, by trying only the likeliest guesses.
//!
//! With an *effort* of e, a set holds a tournament of 2^e guesses. Each is tried with no effort in
//! its classes, the better half again with an effort of 1, and so on. So one more of effort about
//! triples the work, and most of it goes to the guesses that are doing well. Every total is that of
//! a real strategy, and none is proven least.

use std::collections::BinaryHeap;

use cacumen_core::{Result, parallel};

use super::memo::{Bounds, Memo};
use super::patterns::BARRED;
use super::search::{NEVER, Position, Scratch, Search};
use crate::strategy::measure::{PRECISION, weighted_logarithms};

/// The effort of a set that can do no better.
const ENOUGH: u32 = 99;
/// From this size, a guess's bound says too little of how evenly it splits a set.
const WEIGH_FROM: usize = 100;
/// A smaller set is done before other threads would wake.
const SHARE_FROM: usize = 200;

pub(super) struct Trials {
    /// The best total and guess of each set. `lower` holds one more than the effort that it has had.
    pub memo: Memo,
    /// For each size, the usual total of such a set, in sixteenths of a guess.
    usual: Vec<u32>,
}

/// A guess in a tournament.
struct Entrant {
    guess: u32,
    /// Its total can be no less.
    bound: u32,
    total: u32,
}

impl Trials {
    pub fn new(secrets: usize) -> Self {
        // A set of n takes about 1.15 + 0.28 log2(n) guesses for each secret.
        let usual = |(size, weighted): (u64, u64)| {
            let fitted = (1840 * size + ((448 * weighted) >> PRECISION)) / 100;
            let perfect = 16 * (2 * size).saturating_sub(1);
            (if size <= 2 { perfect } else { fitted.max(perfect) }) as u32
        };
        Self {
            memo: Memo::new(),
            usual: (0..).zip(weighted_logarithms(secrets)).map(usual).collect(),
        }
    }

    /// A first rank for each guess. One that is not allowed has `u32::MAX`.
    fn ranks(&self, search: &Search, at: Position) -> Vec<u32> {
        search.count_scan(at.set);
        let is_large = at.set.len() >= WEIGH_FROM;
        match is_large.then(|| search.table.weighed(at.set, &self.usual)).flatten() {
            Some(all) if at.demands.is_some() => {
                let mut ranks = vec![u32::MAX; all.len()];
                for &secret in at.set {
                    let guess = search.table.guess_of[usize::from(secret)] as usize;
                    ranks[guess] = all[guess];
                }
                ranks
            }
            Some(all) => all,
            None => {
                let mut losses = Vec::new();
                search.table.losses(at.set, at.demands, &mut losses);
                losses
                    .into_iter()
                    .map(|loss| if loss == BARRED { u32::MAX } else { loss.into() })
                    .collect()
            }
        }
    }

    /// The guesses of least rank, no two of which are alike by symmetry.
    fn shortlist(&self, search: &Search, at: Position, count: usize) -> Vec<u32> {
        let live =
            at.set.iter().fold(0, |live, &secret| live | search.symbols[usize::from(secret)]);
        let filters = at.symmetry.helps(live);
        let mut best = BinaryHeap::new();
        let mut bar = u32::MAX;
        for (block, ranks) in self.ranks(search, at)[..search.guesses.len()].chunks(32).enumerate()
        {
            if ranks.iter().fold(u32::MAX, |least, &rank| least.min(rank)) >= bar {
                continue;
            }
            for (guess, &rank) in (block * 32..).zip(ranks) {
                if rank >= bar || filters && !at.symmetry.is_first(&search.guesses[guess], live) {
                    continue;
                }
                best.push((rank, guess as u32));
                if best.len() > count {
                    best.pop();
                    bar = best.peek().map_or(bar, |worst| worst.0);
                }
            }
        }
        best.into_sorted_vec().into_iter().map(|(_, guess)| guess).collect()
    }

    /// The likeliest guesses, best first, no two of which split the set alike.
    fn field(&self, search: &Search, at: Position, count: usize) -> Vec<Entrant> {
        let mut scratch = Scratch::default();
        let mut all = Vec::new();
        let looked_at = if search.table.is_few(at.set.len()) { 4 * count } else { 32 + 8 * count };
        for guess in self.shortlist(search, at, looked_at) {
            let bound = search.split(at.set, guess, at.left_after(), &mut scratch);
            if bound >= NEVER {
                continue;
            }
            let mut estimate = 16 * bound;
            let mut fingerprint = 0_u64;
            for (class, own) in scratch.classes() {
                estimate += self.usual[class.len()].saturating_sub(16 * own);
                let mix = |sum: u64, &secret: &u16| {
                    (sum ^ u64::from(secret)).wrapping_mul(0x9e37_79b9_7f4a_7c15)
                };
                fingerprint ^= class.iter().fold(1, mix);
            }
            all.push((estimate, fingerprint, bound, guess));
        }
        all.sort_unstable();
        all.dedup_by_key(|&mut (estimate, fingerprint, ..)| (estimate, fingerprint));
        all.into_iter()
            .take(count)
            .map(|(.., bound, guess)| Entrant { guess, bound, total: NEVER })
            .collect()
    }

    /// The total with `guess` played first, and so much effort in each class.
    pub fn total_with(
        &self,
        search: &Search,
        at: Position,
        guess: u32,
        effort: u32,
    ) -> Result<u32> {
        let mut scratch = Scratch::default();
        let bound = search.split(at.set, guess, at.left_after(), &mut scratch);
        if bound >= NEVER {
            return Ok(NEVER);
        }
        let symmetry = at.symmetry.after(&search.guesses[guess as usize]);
        let excess = |(set, own): (&[u16], u32)| {
            let demands = search.demands_after(at.demands, guess, set[0]);
            let next = Position {
                set,
                left: at.left_after(),
                symmetry: &symmetry,
                demands: demands.as_ref(),
                ..at
            };
            Ok(self.best(search, next, effort)?.upper - own)
        };
        let excesses: Result<Vec<u32>> = if at.set.len() >= SHARE_FROM {
            parallel::map(scratch.classes(), excess).into_iter().collect()
        } else {
            scratch.classes().into_iter().map(excess).collect()
        };
        Ok(excesses?.into_iter().fold(bound, |total, excess| NEVER.min(total + excess)))
    }

    /// The best total and guess that so much effort finds, or that more has found already.
    pub fn best(&self, search: &Search, at: Position, effort: u32) -> Result<Bounds> {
        if let Some(settled) = search.settle(at.set, at.left) {
            return Ok(settled);
        }
        let key = search.key(at.set, at.demands);
        let untried = Bounds { lower: 0, upper: NEVER, guess: 0 };
        let known = search.recall(&self.memo, &key, at.left).unwrap_or(untried);
        if known.lower > effort {
            return Ok(known);
        }
        search.control.check()?;
        let mut field = self.field(search, at, 1 << effort);
        let least = field.iter().map(|entrant| entrant.bound).min();
        let mut best = known;
        for round in 0..=effort {
            let is_final = field.len() <= 1 || round == effort;
            if is_final && best.upper < NEVER && field.iter().all(|it| it.guess != best.guess) {
                field.push(Entrant { guess: best.guess, bound: 0, total: NEVER });
            }
            for entrant in &mut field {
                let own = if is_final { effort } else { round };
                let has_hope = entrant.bound < best.upper;
                entrant.total =
                    if has_hope { self.total_with(search, at, entrant.guess, own)? } else { NEVER };
                if entrant.total < best.upper {
                    best = Bounds { upper: entrant.total, guess: entrant.guess, ..best };
                }
            }
            if is_final {
                break;
            }
            field.sort_by_key(|entrant| entrant.total);
            field.truncate(field.len().div_ceil(2));
        }
        let is_least = at.set.len() < WEIGH_FROM && least == Some(best.upper);
        best.lower = 1 + if is_least { ENOUGH } else { effort };
        search.remember(&self.memo, &key, at.left, best);
        Ok(best)
    }

    /// With no trial: the best guess so far, or else the likeliest.
    pub fn guess_so_far(&self, search: &Search, at: Position) -> Option<u32> {
        let recalled = || search.recall(&self.memo, &search.key(at.set, at.demands), at.left);
        match search.settle(at.set, at.left).or_else(recalled) {
            Some(known) => (known.upper < NEVER).then_some(known.guess),
            None => self.field(search, at, 1).first().map(|entrant| entrant.guess),
        }
    }
}
