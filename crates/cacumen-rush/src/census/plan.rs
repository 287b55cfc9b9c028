//! Cuts a shard into units, and runs them.
//!
//! The tasks of a census are put in a fixed scrambled order, because their costs differ by
//! orders of magnitude and neighbours are alike. Shard I of N takes every N-th, and a unit is a
//! run of a shard's tasks. All of this is part of the stored format.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, PoisonError};

use cacumen_core::{Control, Error, Result, bad_input};

use super::seal::{self, field};
use super::task::{Task, Walkers};
use super::{Database, EnumerateOptions, Totals};
use crate::kernel::{Layouts, Moves};

/// One shard of a census, cut into units that are numbered from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    pub(super) options: EnumerateOptions,
    /// The tasks of the whole census, of this shard, and of one unit.
    all_tasks: u64,
    own_tasks: u64,
    unit_tasks: u64,
}

/// The buffers of one thread, which are dear to set up, for boards of either width.
pub(super) enum AnyWalkers {
    Narrow(Box<Walkers<u64>>),
    Wide(Box<Walkers<u128>>),
}

/// A fixed permutation of `0..count`: a mixing of all the bits, repeated until it lands in range.
fn scramble(mut number: u64, count: u64) -> u64 {
    let bits = count.next_power_of_two().trailing_zeros();
    loop {
        for _ in 0..3 {
            number = number.wrapping_mul(0x9e37_79b9_7f4a_7c15).wrapping_add(1) & ((1 << bits) - 1);
            number ^= number >> bits.div_ceil(2);
        }
        if number < count {
            return number;
        }
    }
}

impl Plan {
    /// The plan of the shard that `options` name.
    pub fn new(options: &EnumerateOptions) -> Result<Self> {
        options.check()?;
        let all_tasks = Task::count(Layouts::of(options.size as usize), options.walls);
        let own_tasks =
            all_tasks.saturating_sub(options.shard.index - 1).div_ceil(options.shard.count);
        // Enough units to share among threads, each worth a file, none long to lose.
        let most = if options.size == 7 { 64 } else { 64 << (2 * options.walls.min(3)) };
        let unit_tasks = (own_tasks / 64).clamp(1, most);
        Ok(Self { options: options.clone(), all_tasks, own_tasks, unit_tasks })
    }

    /// The plan that a [`manifest`](Self::manifest) describes.
    pub fn from_manifest(bytes: &[u8]) -> Result<Self> {
        let body = seal::open(bytes)?;
        let plan = Self::new(&EnumerateOptions {
            size: field(body, "size")?,
            walls: field(body, "walls")?,
            shard: field(body, "shard")?,
            distances: field(body, "distances")?,
        })?;
        if plan.manifest() == bytes { Ok(plan) } else { Err(seal::damaged()) }
    }

    /// The plan as bytes, with the version of the format.
    pub fn manifest(&self) -> Vec<u8> {
        seal::seal(&format!("{} distances={}\n", self.heading(), self.options.distances))
    }

    /// The number of units.
    pub fn units(&self) -> u64 {
        self.own_tasks.div_ceil(self.unit_tasks)
    }

    /// Runs one unit on the calling thread, and returns its result as checksummed bytes that
    /// are the same on every machine.
    pub fn run_unit(&self, unit: u64, control: &Control) -> Result<Vec<u8>> {
        self.run_unit_with(&mut self.walkers(), unit, control)
    }

    pub(super) fn run_unit_with(
        &self,
        walkers: &mut AnyWalkers,
        unit: u64,
        control: &Control,
    ) -> Result<Vec<u8>> {
        let Database { lines, totals, .. } = self.walk(walkers, unit, control)?;
        let Totals { clusters, states, puzzles } = totals;
        let mut body = format!("{} unit={unit}\n", self.heading());
        body += &format!("clusters={clusters} states={states} puzzles={puzzles}\n");
        body.extend(lines.iter().flat_map(|line| [line, "\n"]));
        Ok(seal::seal(&body))
    }

    /// Checks that `bytes` are the intact result of this very unit, and returns its totals.
    pub fn check_unit(&self, unit: u64, bytes: &[u8]) -> Result<Totals> {
        self.open_unit(unit, bytes).map(|(totals, _)| totals)
    }

    pub(super) fn open_unit<'a>(
        &self,
        unit: u64,
        bytes: &'a [u8],
    ) -> Result<(Totals, std::str::Lines<'a>)> {
        let mut lines = seal::open(bytes)?.lines();
        if lines.next() != Some(&format!("{} unit={unit}", self.heading())) {
            return Err(bad_input!(
                Mismatch,
                "it belongs to another census, shard or unit",
                "pertenece a otro censo, fragmento o unidad"
            ));
        }
        let counts = lines.next().unwrap_or_default();
        let clusters = field(counts, "clusters")?;
        let states = field(counts, "states")?;
        Ok((Totals { clusters, states, puzzles: field(counts, "puzzles")? }, lines))
    }

    fn heading(&self) -> String {
        let EnumerateOptions { size, walls, shard, .. } = self.options;
        format!("size={size} walls={walls} shard={shard} units={}", self.units())
    }

    /// Whether two plans are shards of one census, cut the same way.
    pub(super) fn matches(&self, other: &Self) -> bool {
        let key = |plan: &Self| (plan.options.size, plan.options.walls, plan.options.shard.count);
        key(self) == key(other)
    }

    /// The options that [`settings`](Self::settings) names.
    pub(super) const OPTIONS: [&str; 3] = ["size", "walls", "shard"];

    /// The options that run this shard, for a message.
    pub(super) fn settings(&self) -> String {
        let EnumerateOptions { size, walls, shard, .. } = self.options;
        format!("‹size› {size} ‹walls› {walls} ‹shard› {shard}")
    }

    pub(super) fn walkers(&self) -> AnyWalkers {
        match self.options.size as usize {
            size if size <= u64::SIDE => AnyWalkers::Narrow(Box::new(Walkers::new(size))),
            size => AnyWalkers::Wide(Box::new(Walkers::new(size))),
        }
    }

    fn walk(&self, walkers: &mut AnyWalkers, unit: u64, control: &Control) -> Result<Database> {
        if !(1..=self.units()).contains(&unit) {
            return Err(bad_input!(
                BadOption,
                "there is no unit {unit}",
                "no existe la unidad {unit}"
            ));
        }
        match walkers {
            AnyWalkers::Narrow(walkers) => self.walk_with(walkers, unit, control),
            AnyWalkers::Wide(walkers) => self.walk_with(walkers, unit, control),
        }
    }

    fn walk_with<M: Moves>(
        &self,
        walkers: &mut Walkers<M>,
        unit: u64,
        control: &Control,
    ) -> Result<Database> {
        let layouts = Layouts::of(self.options.size as usize);
        let shard = self.options.shard;
        let mut part = Database::default();
        for own in (unit - 1) * self.unit_tasks..(unit * self.unit_tasks).min(self.own_tasks) {
            let task = Task::numbered(
                layouts,
                scramble(own * shard.count + shard.index - 1, self.all_tasks),
            );
            let done = task.run(walkers, &|| !control.is_cancelled(), &mut part);
            done.ok_or_else(Error::cancelled)?;
        }
        part.sort();
        Ok(part)
    }
}

/// Calls `work` with 0, 1, … up to `count`, on every thread, until one call fails.
pub(super) fn share(
    plan: &Plan,
    count: u64,
    control: &Control,
    work: impl Fn(&mut AnyWalkers, u64) -> Result<()> + Sync,
) -> Result<()> {
    let next = AtomicU64::new(0);
    let done = AtomicU64::new(0);
    control.report(0, count)?;
    let worker = |_: usize| {
        let mut walkers = plan.walkers();
        loop {
            let number = next.fetch_add(1, Ordering::Relaxed);
            if number >= count {
                return Ok(());
            }
            work(&mut walkers, number)
                .and_then(|()| control.report(done.fetch_add(1, Ordering::Relaxed) + 1, count))
                .inspect_err(|_| next.store(count, Ordering::Relaxed))?;
        }
    };
    #[cfg(feature = "threads")]
    {
        use rayon::prelude::*;
        (0..rayon::current_num_threads()).into_par_iter().with_max_len(1).try_for_each(worker)
    }
    #[cfg(not(feature = "threads"))]
    worker(0)
}

/// Runs a census, or one shard of it, in memory. Progress is counted in units.
pub fn enumerate(options: &EnumerateOptions, control: &Control) -> Result<Database> {
    let plan = Plan::new(options)?;
    let whole = Mutex::new(Database::default().distances(options.distances));
    share(&plan, plan.units(), control, |walkers, index| {
        let part = plan.walk(walkers, index + 1, control)?;
        whole.lock().unwrap_or_else(PoisonError::into_inner).absorb(part);
        Ok(())
    })?;
    let mut whole = whole.into_inner().unwrap_or_else(PoisonError::into_inner);
    whole.sort();
    Ok(whole)
}
