//! Questions about the codes that fit some clues, answered within a budget of work.

use std::array::from_fn;

use cacumen_core::{Control, Result, Seed};

use super::search::{Domains, Halt, Problem};
use crate::clue::Clue;
use crate::code::{Code, members};
use crate::rules::{MAX_LISTED, Rules};

/// The largest count that JSON readers hold exactly.
const MAX_COUNT: u64 = (1 << 53) - 1;
/// The steps of search for one question. A step takes about ten nanoseconds.
pub(super) const QUESTION: u64 = 25_000_000;
/// The steps spent on a search that has found nothing yet.
const PATIENCE: u64 = 2_000_000_000;
/// A branch with up to this many codes is listed and sorted, not split further.
const SORTED_AT_ONCE: usize = 400;

/// The codes that fit `clues`.
#[derive(Clone, Copy)]
pub(super) struct Candidates<'a> {
    pub rules: &'a Rules,
    pub clues: &'a [Clue],
    pub control: &'a Control,
}

/// Codes in order, and why they are not all, if they are not.
pub(super) struct Listing {
    pub codes: Vec<Code>,
    pub halt: Option<Halt>,
}

impl Candidates<'_> {
    /// A game small enough to list is searched to the end, whatever the work.
    pub fn budget(&self, steps: u64) -> u64 {
        if self.rules.size() <= MAX_LISTED { u64::MAX } else { steps }
    }

    fn domains(&self) -> Domains {
        from_fn(|position| self.rules.domain(position))
    }

    /// Lists up to `most` codes, and one more if there are more. Once it has a code, it stops at
    /// `content` steps.
    fn list_in(
        &self,
        domains: Domains,
        most: usize,
        budget: &mut u64,
        content: u64,
    ) -> Result<Listing> {
        let mut codes = Vec::new();
        let mut halt = match &self.rules.words {
            Some(words) => {
                let fits =
                    |word: &&Code| self.clues.iter().all(|clue| clue.holds(self.rules, word));
                codes.extend(words.iter().filter(fits).take(most + 1));
                (codes.len() > most).then_some(Halt::Enough)
            }
            None => Problem::new(self.rules, self.clues, domains, None).visit(
                budget,
                self.control,
                &mut |code, work| {
                    codes.push(*code);
                    codes.len() <= most && work < content
                },
            ),
        };
        self.control.check()?;
        if halt.is_some() && codes.len() <= most {
            halt = Some(Halt::Spent);
        }
        codes.sort_unstable();
        Ok(Listing { codes, halt })
    }

    /// Lists every code if there are at most `most`, within `budget`.
    pub fn list(&self, most: usize, budget: &mut u64) -> Result<Listing> {
        self.list_in(self.domains(), most, budget, u64::MAX)
    }

    /// Like [`list`](Self::list), with a long search for the first code and, unless `thorough`,
    /// a short one for the others.
    pub fn survey(&self, most: usize, thorough: bool) -> Result<Listing> {
        let content = if thorough { u64::MAX } else { self.budget(2 * QUESTION) };
        self.list_in(self.domains(), most, &mut self.budget(PATIENCE), content)
    }

    /// Whether there is a code; `None` if the budget ran out first.
    pub fn any(&self, budget: &mut u64) -> Result<Option<bool>> {
        let found = self.list(0, budget)?;
        Ok((found.halt != Some(Halt::Spent)).then_some(!found.codes.is_empty()))
    }

    /// The number of codes, and whether it is exact rather than a lower bound.
    pub fn count(&self, budget: &mut u64) -> Result<(u64, bool)> {
        if self.rules.words.is_some() {
            return Ok((self.list(MAX_LISTED as usize, budget)?.codes.len() as u64, true));
        }
        let (count, halt) =
            Problem::new(self.rules, self.clues, self.domains(), None).count(budget, self.control);
        self.control.check()?;
        Ok((count.min(MAX_COUNT), halt.is_none() && count <= MAX_COUNT))
    }

    /// The first `wanted` codes in order, from a set too large to sort. Fewer if the work runs out.
    pub fn first(&self, wanted: usize) -> Result<Vec<Code>> {
        let mut codes = Vec::new();
        self.extend(self.domains(), 0, wanted, &mut (2 * QUESTION), &mut codes)?;
        codes.truncate(wanted);
        Ok(codes)
    }

    fn extend(
        &self,
        domains: Domains,
        position: usize,
        wanted: usize,
        budget: &mut u64,
        codes: &mut Vec<Code>,
    ) -> Result<()> {
        for symbol in members(domains[position]) {
            if codes.len() >= wanted || *budget == 0 {
                break;
            }
            let mut narrowed = domains;
            narrowed[position] = 1 << symbol;
            let found = self.list_in(narrowed, SORTED_AT_ONCE, budget, u64::MAX)?;
            match found.halt {
                None => codes.extend(found.codes),
                Some(Halt::Enough) => self.extend(narrowed, position + 1, wanted, budget, codes)?,
                Some(Halt::Spent) => *budget = 0,
            }
        }
        Ok(())
    }

    /// Up to `wanted` codes from all over the set, the same on every run.
    pub fn scattered(&self, wanted: usize) -> Result<Vec<Code>> {
        let mut stream = Seed::from_text("bulls sample").stream();
        let mut codes = Vec::new();
        for _ in 0..wanted {
            let problem = Problem::new(self.rules, self.clues, self.domains(), Some(&mut stream));
            problem.visit(&mut (QUESTION / 2 / wanted as u64), self.control, &mut |code, _| {
                codes.push(*code);
                false
            });
        }
        self.control.check().map(|()| codes)
    }

    /// The symbols that each position may hold, given some of the codes. A symbol is left out
    /// only where that is proven.
    pub fn positions(&self, known: &[Code], complete: bool) -> Result<Vec<u64>> {
        let mut possible = vec![0u64; self.rules.length];
        let note = |possible: &mut [u64], codes: &[Code]| {
            for code in codes {
                possible.iter_mut().zip(code.iter()).for_each(|(set, symbol)| *set |= 1 << symbol);
            }
        };
        note(&mut possible, known);
        let mut budget = QUESTION;
        for position in (0..self.rules.length).filter(|_| !complete) {
            for symbol in members(self.rules.domain(position) & !possible[position]) {
                let mut domains = self.domains();
                domains[position] = 1 << symbol;
                // Even with the budget gone, what the clues rule out directly is still found.
                let share = (budget / 8).max(2000);
                let mut left = share;
                let found = self.list_in(domains, 0, &mut left, u64::MAX)?;
                budget = budget.saturating_sub(share - left);
                possible[position] |= u64::from(found.halt.is_some()) << symbol;
                note(&mut possible, &found.codes);
            }
        }
        Ok(possible)
    }
}
