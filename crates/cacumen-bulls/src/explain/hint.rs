//! The verb `hint`: one step by degrees, or what is certain while several codes fit.

use super::notes::{Claim, Fact, Notes};
use super::solver::Solver;
use super::words::Words;
use super::{HintOptions, Step, read};
use crate::code::Code;
use crate::puzzle::Puzzle;
use crate::rules::Rules;
use crate::solve::{SolveOptions, only_guesses_fit};
use cacumen_core::{Control, Result, bad_input, say};

/// The answer of [`hint`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Hint {
    /// How many codes fit the clues.
    pub count: u64,
    /// The whole hint in words.
    pub text: String,
    /// The step that was asked for, if exactly one code fits.
    pub steps: Vec<Step>,
    /// If several fit: the symbols that each position may still hold.
    pub positions: Vec<Vec<String>>,
    /// If several fit: the symbols that all of them have.
    pub present: Vec<String>,
    /// The rules in force.
    pub rules: Rules,
}

/// Gives a step towards the answer of the one puzzle in `text`, or what is certain about it.
pub fn hint(text: &str, options: &HintOptions, control: &Control) -> Result<Hint> {
    read(text, &options.rules, options.from_format)?.hint(options, control)
}

impl Puzzle {
    /// Gives a step towards the answer, or what is certain if several codes fit.
    pub fn hint(&self, options: &HintOptions, control: &Control) -> Result<Hint> {
        if let Some(wider) = self.among_guesses() {
            let hint = wider.hint(options, control)?;
            let text = format!("{} {}", only_guesses_fit(options.lang), hint.text);
            return Ok(Hint { text, rules: self.rules.clone(), ..hint });
        }
        let mut solver = Solver::new(self, control)?;
        let answers = solver.answers();
        let lang = options.lang;
        let words = Words { puzzle: self, lang };
        let mut hint = Hint {
            count: answers.len() as u64,
            text: String::new(),
            steps: Vec::new(),
            positions: Vec::new(),
            present: Vec::new(),
            rules: self.rules.clone(),
        };
        match Notes::shared_by(&self.rules, answers.iter()) {
            None => {
                let notes = self.solve(&SolveOptions::new().lang(lang), control)?.notes;
                let verdict = say!(
                    lang,
                    "No code fits these clues.",
                    "Ningún código encaja en estas pistas."
                );
                hint.text = [vec![verdict], notes].concat().join(" ");
            }
            Some(certain) if answers.len() > 1 => {
                (hint.positions, hint.present) = self.spell(&certain);
                hint.text = what_is_certain(words, &answers, &certain);
            }
            Some(_) => {
                let step = Step::new(&nth_stage(&mut solver, options.step)?, words, options.reveal);
                hint.text.clone_from(&step.text);
                hint.steps.push(step);
            }
        }
        Ok(hint)
    }
}

fn nth_stage(solver: &mut Solver<'_>, number: u32) -> Result<super::Stage> {
    let mut count = 0;
    while let Some(stage) = solver.next()? {
        count += 1;
        if count == number {
            return Ok(stage);
        }
    }
    Err(bad_input!(
        BadOption,
        "‹step› must be from 1 to {count}, the step that gives the code",
        "‹step› debe estar entre 1 y {count}, el paso que da el código"
    ))
}

fn what_is_certain(words: Words<'_>, answers: &[Code], certain: &Notes) -> String {
    let lang = words.lang;
    let count = answers.len();
    let blank = Notes::blank(&words.puzzle.rules);
    let placed = |symbol: u8| {
        certain.positions().any(|position| certain.symbol_at(position) == Some(symbol))
    };
    let is_telling = |&fact: &Fact| match fact {
        (Claim::Holds(symbol), _) => !placed(symbol),
        (Claim::At(..), truth) => truth,
    };
    let facts = blank.open_claims().filter_map(|claim| Some((claim, certain.verdict(claim)?)));
    let facts = words.facts(&facts.filter(is_telling).collect::<Vec<_>>());
    if facts.is_empty() {
        let noun = words.noun();
        return say!(
            lang,
            "{count} codes fit these clues, and no {noun} is certain yet. Another guess is needed.",
            "En estas pistas encajan {count} códigos, y aún no hay ninguna {noun} segura. Hace falta otro intento."
        );
    }
    say!(
        lang,
        "{count} codes fit these clues. In all of them, {facts}. Another guess is needed.",
        "En estas pistas encajan {count} códigos. En todos ellos, {facts}. Hace falta otro intento."
    )
}
