//! The strategy with the least total of guesses, by exact search.

mod likeness;
mod memo;
mod patterns;
mod search;
mod table;

use cacumen_core::{Control, Result};

use self::likeness::Likeness;
use self::memo::Memo;
use self::search::{NEVER, Position, Scratch, Search, UNLIMITED};
use self::table::Table;
use super::symmetry::Symmetry;
use crate::code::Code;
use crate::pattern::Demands;
use crate::rules::Rules;

/// An exact search over a list of secrets and its subsets.
pub(crate) struct Optimal<'a> {
    search: Search<'a>,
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
        let table = Table::new(rules, secrets, guesses, control)?;
        let symbols = secrets.iter().map(Code::symbol_set).collect();
        let likeness =
            Likeness::new(rules, secrets).filter(|_| guesses.len() as u64 == rules.size());
        let search = Search { table, memo: Memo::new(), likeness, guesses, symbols, control };
        let max_guesses = max_guesses.and_then(|most| u8::try_from(most).ok()).unwrap_or(UNLIMITED);
        Ok(Self { search, secrets, max_guesses })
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

    /// Searches all secrets, reporting progress, for the best opening (or just `first`).
    /// `None` proves that no strategy stays within the limit of guesses.
    pub fn open(
        &self,
        symmetry: &Symmetry,
        demands: Option<&Demands>,
        first: Option<Code>,
    ) -> Result<Option<Code>> {
        let search = &self.search;
        let set = self.indices(self.secrets);
        let mut scratch = Scratch::default();
        let at = self.position(&set, symmetry, demands, 0);
        if !search.table.could_find(set.len(), at.left) {
            return Ok(None);
        }
        let options = match first {
            Some(first) => vec![(0, search.guesses.partition_point(|guess| *guess < first) as u32)],
            None => search.options(at, NEVER, &mut scratch),
        };
        let mut best = NEVER;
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

    /// Without searching: the best guess found for `set` so far, else the most promising one.
    pub fn best_so_far(
        &self,
        set: &[Code],
        symmetry: &Symmetry,
        demands: Option<&Demands>,
        depth: u32,
    ) -> Code {
        let search = &self.search;
        let members = self.indices(set);
        let mut scratch = Scratch::default();
        let at = self.position(&members, symmetry, demands, depth);
        let known = match search.settle(&members, at.left) {
            Some(settled) => (settled.upper < NEVER).then_some(settled.guess),
            None => search.recall_guess(&search.key(&members, demands), at.left),
        };
        let guess = known.or_else(|| {
            let limit = search.table.bound(set.len()) * 2;
            let options = search.options(at, limit, &mut scratch).into_iter();
            options
                .map(|(_, guess)| guess)
                .find(|&guess| search.split(&members, guess, UNLIMITED, &mut scratch) < NEVER)
        });
        guess.map_or(set[0], |guess| search.guesses[guess as usize])
    }
}
