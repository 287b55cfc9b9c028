//! Chooses the steps.
//!
//! The list of codes says what follows from each set of clues, and the reasoner has to find an
//! argument for it. A step uses as few clues as its conclusion needs, and never more than the
//! puzzle's widest step must. Within that, the plainest argument wins: two clues read side by side
//! are easier than one clue taken case by case.

use super::notes::{Claim, Fact, Notes};
use super::proof::{Move, Reasoner, size};
use super::ways::{Shown, Ways};
use crate::code::Code;
use crate::puzzle::Puzzle;
use cacumen_core::{Control, Result, bad_input};

/// The most clues that are explained: each code notes those that it fits in one word.
const MOST_CLUES: usize = 64;
/// The most sets of clues of one size that are compared.
const MOST_SETS: usize = 2000;
/// The most ways of meeting a clue that a line lists.
const MOST_WAYS: usize = 24;
/// How deep suppositions may lie inside a step's own.
const DEEPEST: usize = 2;

/// A part of a step.
pub(super) enum Part {
    Reasoned(Move),
    Ways(Ways),
    /// So many codes fit the notes and the step's clues, and these are the first. For a word game,
    /// whose list no argument knows, or where no argument was found.
    Listed {
        count: usize,
        first: Vec<Code>,
        shared: Box<Notes>,
    },
}

pub(super) struct Stage {
    /// The indices of the clues that it uses.
    pub clues: Vec<usize>,
    pub parts: Vec<Part>,
    pub before: Notes,
    pub after: Notes,
}

#[derive(Clone)]
pub(super) struct Solver<'a> {
    puzzle: &'a Puzzle,
    control: &'a Control,
    notes: Notes,
    /// The most clues that some step must take together, once that is known.
    width: Option<usize>,
    /// The codes that agree with the notes, each with the clues that it fits, one bit each.
    open: Vec<(Code, u64)>,
}

/// Some clues from which something follows, and all that does.
struct Lead {
    clues: Vec<usize>,
    follows: Notes,
}

impl<'a> Solver<'a> {
    pub fn new(puzzle: &'a Puzzle, control: &'a Control) -> Result<Self> {
        if puzzle.clues.len() > MOST_CLUES {
            return Err(bad_input!(
                TooLarge,
                "at most {MOST_CLUES} clues can be explained",
                "se pueden explicar como mucho {MOST_CLUES} pistas"
            ));
        }
        if let Some(clue) = puzzle.clues.iter().find(|clue| clue.guess.wildcards() > 0) {
            let error = bad_input!(
                Unsupported,
                "a guess with a forgotten symbol cannot be explained, but `solve` takes it",
                "un intento con un símbolo olvidado no se puede explicar, pero `solve` lo admite"
            );
            return Err(error.at_line(clue.line));
        }
        let rules = &puzzle.rules;
        let fits = |code: &Code| {
            let clues = puzzle.clues.iter().rev();
            clues.fold(0, |set, clue| set << 1 | u64::from(clue.holds(rules, code)))
        };
        let open = rules.codes()?.into_iter().map(|code| (code, fits(&code))).collect();
        control.check()?;
        Ok(Self { puzzle, control, notes: Notes::blank(rules), width: None, open })
    }

    /// The codes that agree with the notes and fit some clues.
    fn fitting(&self, clues: &[usize]) -> impl Iterator<Item = &Code> + Clone {
        let wanted = clues.iter().fold(0u64, |set, clue| set | 1 << clue);
        self.open.iter().filter(move |(_, fits)| fits & wanted == wanted).map(|(code, _)| code)
    }

    /// The codes that fit every clue.
    pub fn answers(&self) -> Vec<Code> {
        self.fitting(&Vec::from_iter(0..self.puzzle.clues.len())).copied().collect()
    }

    /// What the codes that fit some clues have in common, if that is more than the notes say.
    fn lead(&self, clues: Vec<usize>) -> Option<Lead> {
        let follows = Notes::shared_by(&self.puzzle.rules, self.fitting(&clues))?;
        (follows.doubt() < self.notes.doubt()).then_some(Lead { clues, follows })
    }

    fn note(&mut self, notes: Notes) {
        self.notes = notes;
        self.open.retain(|(code, _)| notes.agree_with(code));
    }

    /// The most clues that must be taken together on the way to the answer.
    fn measure_width(mut self) -> Result<usize> {
        let mut width = 0;
        while let Some(lead) = self.leads(1)?.into_iter().min_by_key(|lead| lead.follows.doubt()) {
            width = width.max(lead.clues.len());
            self.note(lead.follows);
        }
        Ok(width)
    }

    /// The sets of clues from which anything follows, smallest first: all of up to `width` clues,
    /// or else the smallest that there are.
    fn leads(&self, width: usize) -> Result<Vec<Lead>> {
        let mut leads = Vec::new();
        let count = self.puzzle.clues.len();
        let mut sets: Vec<Vec<usize>> = vec![Vec::new()];
        while (1..=MOST_SETS).contains(&sets.len()) {
            let with_later = |set: &Vec<usize>| {
                let after = set.last().map_or(0, |last| last + 1);
                let set = set.clone();
                (after..count).map(move |clue| [&set[..], &[clue]].concat())
            };
            sets = sets.iter().flat_map(with_later).collect();
            leads.extend(sets.iter().take(MOST_SETS).filter_map(|set| self.lead(set.clone())));
            self.control.check()?;
            if !leads.is_empty() && sets.first().is_none_or(|set| set.len() >= width) {
                break;
            }
        }
        if !leads.is_empty() {
            return Ok(leads);
        }
        // There are too many sets to compare, so settle for one that can spare no clue.
        let without = |lead: Lead, spared: usize| {
            self.lead(lead.clues.iter().copied().filter(|&clue| clue != spared).collect())
                .unwrap_or(lead)
        };
        Ok(Vec::from_iter(self.lead((0..count).collect()).map(|all| (0..count).fold(all, without))))
    }

    /// Whether a claim takes all of a lead's clues to settle: no smaller lead settles it.
    fn is_own(claim: Claim, lead: &Lead, leads: &[Lead]) -> bool {
        let mut smaller = leads.iter().take_while(|other| other.clues.len() < lead.clues.len());
        smaller.all(|other| other.follows.verdict(claim).is_none())
    }

    /// The most that follows without a supposition from one clue, or else from two.
    fn plainly<'l>(&self, leads: &'l [Lead]) -> Option<(&'l Lead, Vec<Move>, Notes)> {
        let argue = |lead: &'l Lead| {
            let mut notes = self.notes;
            let mut moves = Vec::new();
            Reasoner::new(self.puzzle, &lead.clues).argue(&mut notes, &mut moves);
            let is_news =
                |claim| notes.verdict(claim).is_some() && Self::is_own(claim, lead, leads);
            let is_step =
                notes.doubt() < self.notes.doubt() && self.notes.open_claims().any(is_news);
            is_step.then_some((lead, moves, notes))
        };
        let of_size = |size: usize| leads.iter().filter(move |lead| lead.clues.len() == size);
        (0..=2).find_map(|size| of_size(size).filter_map(argue).min_by_key(|found| found.2.doubt()))
    }

    /// The fewest ways of one clue from which something follows, if every step takes just one.
    fn by_ways(&self, leads: &[Lead]) -> Option<(usize, Ways)> {
        let rules = &self.puzzle.rules;
        if self.width != Some(1) || rules.words.is_some() || rules.is_wordle() {
            return None;
        }
        let mut found = Vec::new();
        for lead in leads {
            let &[clue] = &lead.clues[..] else { continue };
            let guess = &self.puzzle.clues[clue].guess;
            for shown in [Shown::Bulls, Shown::Symbols, Shown::Mix] {
                found.push((
                    clue,
                    Ways::new(clue, guess, shown, &self.notes, self.fitting(&[clue])),
                ));
            }
        }
        found.retain(|(_, ways)| !ways.facts.is_empty() && ways.count() <= MOST_WAYS);
        found.into_iter().min_by_key(|(_, ways)| (ways.shown == Shown::Mix, ways.count()))
    }

    /// The supposition to refute that brings the most for its lines, once single clues follow it up.
    fn by_cases<'l>(
        &self,
        leads: &'l [Lead],
        depth: usize,
    ) -> Option<(&'l Lead, Vec<Move>, Notes)> {
        let mut best: Option<(&Lead, Fact, Vec<Move>, usize)> = None;
        for lead in leads {
            let mut reasoner = Reasoner::new(self.puzzle, &lead.clues);
            for claim in self.notes.open_claims().filter(|&claim| Self::is_own(claim, lead, leads))
            {
                let Some(truth) = lead.follows.verdict(claim) else { continue };
                let Some(proof) = reasoner.refute(&self.notes, (claim, !truth), depth) else {
                    continue;
                };
                let gain = self.gain((claim, truth));
                let is_better = |(_, _, other, most): &(_, _, Vec<Move>, usize)| {
                    gain * (2 + size(other)) > most * (2 + size(&proof))
                };
                if best.as_ref().is_none_or(is_better) {
                    best = Some((lead, (claim, !truth), proof, gain));
                }
            }
        }
        let (lead, (claim, supposed), proof, _) = best?;
        let mut notes = self.notes;
        notes.learn((claim, !supposed));
        Some((lead, vec![Move::Refute((claim, supposed), proof)], notes))
    }

    /// How much doubt a fact removes, with what plainly follows from it and all the clues.
    fn gain(&self, fact: Fact) -> usize {
        let mut notes = self.notes;
        notes.learn(fact);
        let all = Vec::from_iter(0..self.puzzle.clues.len());
        Reasoner::new(self.puzzle, &all).argue(&mut notes, &mut Vec::new());
        (self.notes.doubt() - notes.doubt()) as usize
    }

    /// Notes something that follows from one of the leads, and gives its clues and its parts.
    fn advance(&mut self, leads: &[Lead]) -> Option<(Vec<usize>, Vec<Part>)> {
        let depths = if self.puzzle.rules.words.is_some() { 0..0 } else { 0..DEEPEST + 1 };
        let plain = self.plainly(leads);
        if plain.is_none()
            && let Some((clue, ways)) = self.by_ways(leads)
        {
            let mut notes = self.notes;
            ways.facts.iter().for_each(|&fact| notes.learn(fact));
            self.note(notes);
            return Some((vec![clue], vec![Part::Ways(ways)]));
        }
        let reasoned =
            plain.or_else(|| depths.into_iter().find_map(|depth| self.by_cases(leads, depth)));
        let (lead, parts, notes) = match reasoned {
            Some((lead, moves, notes)) => {
                (lead, moves.into_iter().map(Part::Reasoned).collect(), notes)
            }
            None => {
                let lead =
                    leads.iter().min_by_key(|lead| (lead.clues.len(), lead.follows.doubt()))?;
                let codes = self.fitting(&lead.clues);
                let count = codes.clone().count();
                let first = codes.take(6).copied().collect();
                (
                    lead,
                    vec![Part::Listed { count, first, shared: Box::new(lead.follows) }],
                    lead.follows,
                )
            }
        };
        self.note(notes);
        Some((lead.clues.clone(), parts))
    }

    /// Notes all that follows from the rules alone.
    fn by_rules(&mut self) -> Vec<Part> {
        let mut parts = Vec::new();
        loop {
            let mut moves = Vec::new();
            Reasoner::new(self.puzzle, &[]).argue(&mut self.notes, &mut moves);
            parts.extend(moves.into_iter().map(Part::Reasoned));
            let leads = Vec::from_iter(self.lead(Vec::new()));
            let Some((_, more)) = self.advance(&leads) else { return parts };
            parts.extend(more);
        }
    }

    /// The next step, with all that then follows from the rules. `None` if nothing follows.
    pub fn next(&mut self) -> Result<Option<Stage>> {
        // What the rules show from the start, such as a word list's letters, goes without saying.
        if self.width.is_none() {
            self.by_rules();
        }
        let width = self.width.map_or_else(|| self.clone().measure_width(), Ok)?;
        self.width = Some(width);
        let before = self.notes;
        let leads = self.leads(width)?;
        let Some((clues, mut parts)) = self.advance(&leads) else { return Ok(None) };
        parts.extend(self.by_rules());
        Ok(Some(Stage { clues, parts, before, after: self.notes }))
    }
}
