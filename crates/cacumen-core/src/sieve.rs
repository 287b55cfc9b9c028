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

/// Says which puzzles of a stream are of use, one after the other.
pub struct Screen {
    excluded: HashSet<Key>,
    /// The puzzles so far, unless repeats are let through.
    given: Option<HashSet<Key>>,
    /// How many in a row were of no use.
    misses: u64,
}

impl Screen {
    pub fn new(excluded: HashSet<Key>, drops_repeats: bool) -> Self {
        Self { excluded, given: drops_repeats.then(HashSet::new), misses: 0 }
    }

    pub fn excludes(&self, kin: impl FnOnce() -> Key) -> bool {
        !self.excluded.is_empty() && self.excluded.contains(&kin())
    }

    /// Takes the next puzzle's key, or `None` if it is excluded. It fails once it is out of patience.
    pub fn admits(&mut self, key: Option<Key>) -> Result<bool> {
        let is_new = |key| self.given.as_mut().is_none_or(|given| given.insert(key));
        let is_of_use = key.is_some_and(is_new);
        self.misses = if is_of_use { 0 } else { self.misses + 1 };
        if self.misses == PATIENCE {
            return Err(used_up(!self.excluded.is_empty()));
        }
        Ok(is_of_use)
    }
}

/// The first puzzles of a stream that are of use.
pub struct Sieve<T, D> {
    /// Gives the puzzles at some places of the stream.
    draw: D,
    screen: Screen,
    left: u64,
    drawn: u64,
    /// Each puzzle with its key, or `None` for one that is excluded.
    ready: VecDeque<Result<Option<(T, Key)>>>,
}

impl<T: Drawn, D: Fn(Range<u64>) -> Result<Batch<T>> + Sync> Sieve<T, D> {
    pub fn new(draw: D, n: u64, excluded: HashSet<Key>, drops_repeats: bool) -> Self {
        let screen = Screen::new(excluded, drops_repeats);
        Self { draw, screen, left: n, drawn: 0, ready: VecDeque::new() }
    }

    fn screened(&self, places: Range<u64>) -> Vec<Result<Option<(T, Key)>>> {
        let screen = |puzzle: T| {
            let is_excluded = self.screen.excludes(|| puzzle.kin());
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
    fn refill(&mut self) {
        let threads = parallel::threads() as u64;
        let wanted = self.left.saturating_add(self.screen.misses);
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
        loop {
            if self.ready.is_empty() {
                self.refill();
            }
            let next = self.ready.pop_front().transpose()?.flatten();
            if self.screen.admits(next.as_ref().map(|(_, key)| *key))?
                && let Some((puzzle, _)) = next
            {
                return Ok(puzzle);
            }
        }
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
