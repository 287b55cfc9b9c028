//! The strategy with the least total of guesses: by exact search, and by trials until that ends.

mod likeness;
mod memo;
mod patterns;
mod search;
mod table;
mod trials;

use std::sync::atomic::Ordering::Relaxed;

use cacumen_core::{Control, Result};

use self::likeness::Likeness;
pub(super) use self::memo::{Bounds, Memo};
use self::search::{NEVER, Position, Scratch, Search, UNLIMITED};
use self::table::Table;
use self::trials::Trials;
use super::symmetry::Symmetry;
use crate::code::Code;
use crate::pattern::Demands;
use crate::rules::Rules;

/// The most openings whose classes are looked into for a lower bound.
const BOUNDED_OPENINGS: usize = 64;

/// An exact search over a list of secrets and its subsets.
pub(crate) struct Optimal<'a> {
    search: Search<'a>,
    trials: Trials,
    secrets: &'a [Code],
    max_guesses: u8,
}

impl<'a> Optimal<'a> {
    /// Refuses a search whose table would be too large.
    pub fn check_size(secrets: u64, guesses: u64) -> Result<()> {
        Table::check_size(secrets, guesses)
    }

    /// Both lists are sorted, and every secret is among the guesses.
    pub fn new(
        rules: &Rules,
        secrets: &'a [Code],
        guesses: &'a [Code],
        max_guesses: Option<u32>,
        control: &'a Control,
    ) -> Result<Self> {
        let table = Table::new(rules, secrets, guesses)?;
        let symbols = secrets.iter().map(Code::symbol_set).collect();
        let likeness =
            Likeness::new(rules, secrets).filter(|_| guesses.len() as u64 == rules.size());
        let search = Search {
            table,
            memo: Memo::new(),
            likeness,
            guesses,
            symbols,
            control,
            work: 0.into(),
            ration: u64::MAX.into(),
        };
        let max_guesses = max_guesses.and_then(|most| u8::try_from(most).ok()).unwrap_or(UNLIMITED);
        Ok(Self { search, trials: Trials::new(secrets.len()), secrets, max_guesses })
    }

    fn indices(&self, set: &[Code]) -> Vec<u16> {
        set.iter().map(|code| self.secrets.partition_point(|secret| secret < code) as u16).collect()
    }

    fn position<'b>(
        &self,
        set: &'b [u16],
        symmetry: &'b Symmetry,
        demands: Option<&'b Demands>,
        depth: u32,
    ) -> Position<'b> {
        let left = match self.max_guesses {
            UNLIMITED => UNLIMITED,
            most => u32::from(most).saturating_sub(depth) as u8,
        };
        Position { set, left, symmetry, demands, shared: false }
    }

    /// How much of the table has been read, in vectors.
    pub fn work(&self) -> u64 {
        self.search.work.load(Relaxed)
    }

    /// Has the exact search stop after so much more work, as if it were cancelled.
    pub fn allow(&self, work: u64) {
        self.search.ration.store(self.work().saturating_add(work), Relaxed);
    }

    /// What the exact search has proven, and what the trials have found.
    pub(super) fn memos(&self) -> [&Memo; 2] {
        [&self.search.memo, &self.trials.memo]
    }

    /// The openings in the order to try them, each with a lower bound.
    fn openings(&self, at: Position, first: Option<Code>) -> Vec<(u32, u32)> {
        match first {
            Some(first) => {
                vec![(0, self.search.guesses.partition_point(|guess| *guess < first) as u32)]
            }
            None => self.search.options(at, NEVER, &mut Scratch::default()),
        }
    }

    /// A total that no strategy can beat.
    pub fn lower_bound(
        &self,
        symmetry: &Symmetry,
        demands: Option<&Demands>,
        first: Option<Code>,
    ) -> u64 {
        let set = self.indices(self.secrets);
        let at = self.position(&set, symmetry, demands, 0);
        let mut least = NEVER;
        for (index, (bound, guess)) in self.openings(at, first).into_iter().enumerate() {
            if bound >= least || index == BOUNDED_OPENINGS {
                return least.min(bound).into();
            }
            least = least.min(self.search.bound_with(at, guess));
        }
        least.into()
    }

    /// The best guess that trials of so much effort find for `set` or, with none, have found so far.
    pub fn tried(
        &self,
        set: &[Code],
        symmetry: &Symmetry,
        demands: Option<&Demands>,
        depth: u32,
        effort: Option<u32>,
    ) -> Result<Code> {
        let members = self.indices(set);
        let at = self.position(&members, symmetry, demands, depth);
        effort.map(|effort| self.trials.best(&self.search, at, effort)).transpose()?;
        let guess = self.trials.guess_so_far(&self.search, at);
        Ok(guess.map_or(set[0], |guess| self.search.guesses[guess as usize]))
    }

    /// Searches all secrets, reporting progress, for the best opening (or just `first`). Some
    /// strategy may be known to have `reached` a total. `None` proves that no strategy stays within the limit of guesses.
    pub fn open(
        &self,
        symmetry: &Symmetry,
        demands: Option<&Demands>,
        first: Option<Code>,
        reached: Option<u64>,
    ) -> Result<Option<Code>> {
        let search = &self.search;
        let set = self.indices(self.secrets);
        let mut scratch = Scratch::default();
        let at = self.position(&set, symmetry, demands, 0);
        if !search.table.could_find(set.len(), at.left) {
            return Ok(None);
        }
        let options = self.openings(at, first);
        let mut best = reached.map_or(NEVER, |total| total as u32 + 1);
        let mut opening = None;
        let work = (options.len() * set.len()) as u64;
        for (index, &(bound, guess)) in options.iter().enumerate() {
            if bound >= best {
                break;
            }
            let solved =
                |done: usize| search.control.report((index * set.len() + done) as u64, work);
            solved(0)?;
            let upper = search.total_with(at, guess, best, &mut scratch, &solved)?;
            if upper < best {
                best = upper;
                opening = Some(search.guesses[guess as usize]);
                search.remember_guess(&search.key(&set, demands), at.left, guess, upper);
            }
        }
        Ok(opening)
    }

    /// The first guess, in the order of the search, that reaches the least total of `set`. Which
    /// guess a thread happened to find first plays no part.
    pub fn choose(
        &self,
        set: &[Code],
        symmetry: &Symmetry,
        demands: Option<&Demands>,
        depth: u32,
    ) -> Result<Code> {
        let search = &self.search;
        let members = self.indices(set);
        let mut scratch = Scratch::default();
        let at = self.position(&members, symmetry, demands, depth);
        if let Some(settled) = search.settle(&members, at.left) {
            return Ok(search.guesses[settled.guess as usize]);
        }
        let limit = search.total(at, NEVER)? + 1;
        for (_, guess) in search.options(at, limit, &mut scratch) {
            if search.total_with(at, guess, limit, &mut scratch, &|_| Ok(()))? < limit {
                return Ok(search.guesses[guess as usize]);
            }
        }
        unreachable!("some guess reaches the total of a set")
    }

    /// Without searching: the best guess that the exact search has for `set`, else that of the trials.
    pub fn best_so_far(
        &self,
        set: &[Code],
        symmetry: &Symmetry,
        demands: Option<&Demands>,
        depth: u32,
    ) -> Code {
        let search = &self.search;
        let members = self.indices(set);
        let at = self.position(&members, symmetry, demands, depth);
        let recalled = || search.recall(&search.memo, &search.key(&members, demands), at.left);
        let known = search.settle(&members, at.left).or_else(recalled);
        let known = known.filter(|known| known.upper < NEVER).map(|known| known.guess);
        let guess = known.or_else(|| self.trials.guess_so_far(search, at));
        guess.map_or(set[0], |guess| search.guesses[guess as usize])
    }
}
