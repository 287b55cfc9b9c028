//! Takes the repeats and the excluded puzzles out of a seed's stream, on all threads.

use crate::{Control, Result, no_answer, parallel};
use sha2::{Digest, Sha256};
use std::collections::{HashSet, VecDeque};
use std::ops::Range;

/// After so many puzzles in a row that are of no use, the options are taken to have no more.
pub const PATIENCE: u64 = 2000;
/// The most puzzles that one thread makes in a round.
const LARGEST_PART: u64 = 1024;

/// Puzzles in order. An error ends them.
pub type Batch<T> = Box<dyn Iterator<Item = Result<T>> + Send + Sync>;

/// What a puzzle is known by. Half of a digest takes less room than its text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Key(pub u128);

impl Key {
    pub fn of(bytes: impl AsRef<[u8]>) -> Self {
        let digest = Sha256::digest(bytes);
        Self(u128::from_le_bytes(std::array::from_fn(|at| digest[at])))
    }
}

/// A puzzle that a batch can be made of.
pub trait Drawn: Send + Sync + 'static {
    /// The same for puzzles that no batch holds together.
    fn key(&self) -> Key;

    /// The same for a puzzle and its disguises, all of which `exclude` leaves out.
    fn kin(&self) -> Key {
        self.key()
    }

    /// Its place in a rising batch.
    fn weight(&self, control: &Control) -> Result<(u8, u32)>;
}

/// The first puzzles of a stream that are of use.
pub struct Sieve<T, D> {
    /// Gives the puzzles at some places of the stream.
    draw: D,
    excluded: HashSet<Key>,
    /// The puzzles so far, unless repeats are let through.
    given: Option<HashSet<Key>>,
    left: u64,
    drawn: u64,
    /// Each puzzle with its key, or `None` for one that is excluded.
    ready: VecDeque<Result<Option<(T, Key)>>>,
}

impl<T: Drawn, D: Fn(Range<u64>) -> Result<Batch<T>> + Sync> Sieve<T, D> {
    pub fn new(draw: D, n: u64, excluded: HashSet<Key>, drops_repeats: bool) -> Self {
        let given = drops_repeats.then(HashSet::new);
        Self { draw, excluded, given, left: n, drawn: 0, ready: VecDeque::new() }
    }

    fn screened(&self, places: Range<u64>) -> Vec<Result<Option<(T, Key)>>> {
        let screen = |puzzle: T| {
            let is_excluded = !self.excluded.is_empty() && self.excluded.contains(&puzzle.kin());
            let key = puzzle.key();
            (!is_excluded).then_some((puzzle, key))
        };
        match (self.draw)(places) {
            Ok(puzzles) => puzzles.map(|made| made.map(screen)).collect(),
            Err(error) => vec![Err(error)],
        }
    }

    /// Draws a round. Rounds grow, so that the first puzzles come soon and later ones fill the
    /// threads.
    fn refill(&mut self, misses: u64) {
        let threads = parallel::threads() as u64;
        let wanted = self.left.saturating_add(misses);
        let count = self.drawn.clamp(threads, threads * LARGEST_PART).min(wanted);
        let end = self.drawn + count;
        let size = count.div_ceil(4 * threads);
        let starts = (self.drawn..end).step_by(size as usize);
        let parts = starts.map(|start| start..end.min(start + size)).collect();
        self.ready =
            parallel::map(parts, |part| self.screened(part)).into_iter().flatten().collect();
        self.drawn = end;
    }

    fn next_of_use(&mut self) -> Result<T> {
        for misses in 0..PATIENCE {
            if self.ready.is_empty() {
                self.refill(misses);
            }
            if let Some((puzzle, key)) = self.ready.pop_front().transpose()?.flatten()
                && self.given.as_mut().is_none_or(|given| given.insert(key))
            {
                return Ok(puzzle);
            }
        }
        Err(used_up(!self.excluded.is_empty()))
    }
}

/// The error for a stream that has nothing more of use.
pub fn used_up(has_excluded: bool) -> crate::Error {
    if has_excluded {
        return no_answer!(
            TooRare,
            "these options give too few puzzles that ‹exclude› does not have",
            "con estas opciones salen muy pocos puzles que no estén en ‹exclude›"
        );
    }
    no_answer!(
        TooRare,
        "these options give no more different puzzles‖: lower ‹n›",
        "con estas opciones no salen más puzles distintos‖: baja ‹n›"
    )
}

impl<T: Drawn, D: Fn(Range<u64>) -> Result<Batch<T>> + Sync> Iterator for Sieve<T, D> {
    type Item = Result<T>;

    fn next(&mut self) -> Option<Result<T>> {
        let next = (self.left > 0).then(|| self.next_of_use())?;
        self.left = if next.is_ok() { self.left - 1 } else { 0 };
        Some(next)
    }
}
