//! What a set of clues leaves: the candidates, the next guess, or the reason why nothing fits.

mod alternative;
mod candidates;
mod diagnosis;
mod input;
mod merit;
mod next;
mod options;
mod search;

use cacumen_core::{Control, Lang, Result, bad_input, say};

pub use self::alternative::{Alternative, Change};
use self::candidates::{Candidates, QUESTION};
pub use self::diagnosis::{Correction, Diagnosis};
pub use self::input::read;
pub use self::options::SolveOptions;
use self::search::Halt;
use crate::code::members;
use crate::puzzle::Puzzle;
use crate::rules::{MAX_LISTED, Rules};
use crate::strategy::Method;

/// The candidates shown unless all are asked for.
const SHOWN: usize = 100;
/// In a large game, more candidates than this are counted and sampled, not listed.
const LISTED: usize = 100_000;

/// What the clues leave.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Solution {
    /// How many codes fit every clue.
    pub count: u64,
    /// False if `count` is a lower bound, which is at most 2^53 − 1.
    pub exact: bool,
    /// The first 100 candidates in order, or all of them.
    pub candidates: Vec<String>,
    /// The guess to play next, unless no code fits.
    pub next: Option<String>,
    /// Whether `next` came from a sample of the candidates or of the guesses.
    pub sampled: bool,
    /// The symbols that each position may still hold. One symbol means that it is certain.
    pub positions: Vec<Vec<String>>,
    /// What is wrong, when it is proven that no code fits. Its fields are flattened in JSON.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub diagnosis: Option<Diagnosis>,
    /// If no code fits, the other readings under which every clue holds. Otherwise the reading with
    /// repeats, if they were only assumed away and more codes fit with them.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub alternatives: Option<Vec<Alternative>>,
    /// Sentences on the diagnosis, and on any count or suggestion that is not exact.
    pub notes: Vec<String>,
    /// Each clue as it was read: `GUESS BULLS COWS`, or `GUESS PATTERN`.
    pub clues: Vec<String>,
    /// The rules in force.
    pub rules: Rules,
}

/// Solves the one puzzle in `text`: clue lines in any notation, or a riddle's ID. Text with no
/// clues is the start of a game.
pub fn solve(text: &str, options: &SolveOptions, control: &Control) -> Result<Solution> {
    Puzzle::parse(text, options)?.solve(options, control)
}

impl Puzzle {
    /// Finds the candidates and the next guess.
    pub fn solve(&self, options: &SolveOptions, control: &Control) -> Result<Solution> {
        let Some(wider) = self.among_guesses() else { return self.survey(options, control) };
        let mut solution = wider.survey(options, control)?;
        solution.rules = self.rules.clone();
        solution.notes.insert(0, only_guesses_fit(options.lang));
        Ok(solution)
    }

    fn survey(&self, options: &SolveOptions, control: &Control) -> Result<Solution> {
        let rules = &self.rules;
        let lang = options.lang;
        let all = Candidates { rules, clues: &self.clues, control };
        let demands = self.demands(options.hard_mode);
        let most =
            if options.all || rules.size() <= MAX_LISTED { MAX_LISTED as usize } else { LISTED };
        let found = all.survey(most, options.all)?;
        let complete = found.halt.is_none();
        if options.all && found.halt == Some(Halt::Enough) {
            return Err(bad_input!(
                TooLarge,
                "more than {MAX_LISTED} codes fit, too many for ‹all›; add a clue",
                "encajan más de {MAX_LISTED} códigos, demasiados para ‹all›; añade una pista"
            ));
        }
        let mut solution = Solution {
            count: found.codes.len() as u64,
            exact: complete,
            candidates: Vec::new(),
            next: None,
            sampled: false,
            positions: Vec::new(),
            diagnosis: None,
            alternatives: None,
            notes: Vec::new(),
            clues: self.clues(),
            rules: rules.clone(),
        };
        if found.codes.is_empty() {
            if complete {
                let mut diagnosis = Diagnosis::new(all)?;
                let (alternatives, is_thorough) = Alternative::all(all)?;
                diagnosis.thorough &= is_thorough;
                solution.diagnosis = Some(diagnosis);
                solution.alternatives = Some(alternatives);
            }
            solution.notes = solution.notes(true, lang);
            return Ok(solution);
        }

        let mut known = found.codes;
        let mut shown =
            known[..if options.all { known.len() } else { known.len().min(SHOWN) }].to_vec();
        let mut in_order = complete;
        if found.halt == Some(Halt::Enough) {
            let (count, exact) = all.count(&mut { QUESTION })?;
            solution.count = count.max(solution.count);
            solution.exact = exact;
        }
        if !complete && !options.all {
            let first = all.first(SHOWN)?;
            in_order = first.len() == SHOWN;
            shown.extend(first);
            shown.sort_unstable();
            shown.dedup();
            shown.truncate(SHOWN);
        }
        let positions = all.positions(&known, complete)?;
        if !complete {
            // What a halted search has met lies in one corner of the set.
            known = known.iter().step_by(known.len().div_ceil(next::SAMPLE / 8)).copied().collect();
            known.extend(all.scattered(next::SAMPLE)?);
            known.sort_unstable();
            known.dedup();
        }
        let (next, sampled) = match options.method {
            Method::Simple => (shown[0], !in_order),
            method => next::choose(all, &known, complete, method, demands.as_ref())?,
        };
        let names = |&set: &u64| {
            members(set).map(|symbol| rules.alphabet.name(symbol).to_owned()).collect()
        };
        solution.positions = positions.iter().map(names).collect();
        solution.candidates = shown.iter().map(|code| rules.write(code)).collect();
        solution.next = Some(rules.write(&next));
        solution.sampled = sampled;
        solution.alternatives = Alternative::with_repeats(all, solution.count)?.map(|it| vec![it]);
        solution.notes = solution.notes(in_order, lang);
        if self.clues.is_empty() {
            let note = say!(
                lang,
                "There are no clues, so every code fits.",
                "No hay pistas, así que encaja cualquier código."
            );
            solution.notes.insert(0, note);
        }
        Ok(solution)
    }
}

/// The note on candidates that are not among the words that may be the secret.
pub(crate) fn only_guesses_fit(lang: Lang) -> String {
    say!(
        lang,
        "No word in the list of secrets fits, so the candidates come from the list of guesses.",
        "No encaja ninguna palabra de la lista de secretos, así que los candidatos salen de la de intentos."
    )
}

impl Solution {
    fn notes(&self, in_order: bool, lang: Lang) -> Vec<String> {
        let alternatives = self.alternatives.as_deref().unwrap_or_default();
        let mut notes = match &self.diagnosis {
            Some(diagnosis) => diagnosis.explain(alternatives, lang),
            None => alternatives.iter().map(|alternative| alternative.warn(lang)).collect(),
        };
        if !self.exact && self.count == 0 {
            notes.push(say!(
                lang,
                "The search reached its limit of work before it found a code or ruled them all out.",
                "La búsqueda llegó a su límite de trabajo sin encontrar un código ni descartarlos todos."
            ));
        } else if !self.exact {
            notes.push(say!(
                lang,
                "The count is a lower bound.",
                "El recuento es una cota inferior."
            ));
        }
        if !in_order {
            notes.push(say!(
                lang,
                "The candidates shown are those that the search met; others may come before them.",
                "Los candidatos mostrados son los que halló la búsqueda; puede haber otros anteriores."
            ));
        }
        if self.sampled {
            notes.push(say!(
                lang,
                "The next guess was chosen from a sample.",
                "El siguiente intento se eligió con una muestra."
            ));
        }
        notes
    }
}
