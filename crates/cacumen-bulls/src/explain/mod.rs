//! The verbs `steps` and `hint`: how a person cracks a lock.
//!
//! `solver.rs` chooses each step's clues, `proof.rs` strings together the one-line arguments of
//! `argument.rs` over the `notes.rs`, and `wording.rs` says them. `marks.rs`, `room.rs` and `ways.rs`
//! each have one family of arguments, with its words.

mod argument;
mod finding;
mod hint;
mod marks;
mod notes;
mod options;
mod proof;
mod room;
mod solver;
mod ways;
mod wording;
mod words;

pub use hint::{Hint, hint};
pub use options::{HintOptions, Reveal, StepsOptions};

use crate::code::members;
use crate::format::Format;
use crate::options::RulesOptions;
use crate::puzzle::Puzzle;
use crate::riddle::Riddle;
use crate::rules::Rules;
use crate::solve::SolveOptions;
use cacumen_core::{Control, Line, Reasoning, Result, say};
use notes::{Notes, Symbols};
use solver::{Solver, Stage};
use wording::Teller;
use words::Words;

/// One deduction. It follows from the rules, its own clues and the notes before it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Step {
    /// The clues that it uses, numbered from 1. It does not follow from fewer.
    pub clues: Vec<usize>,
    /// The argument, in words.
    pub text: String,
    /// The same, one inference a line.
    pub lines: Vec<Line>,
    /// The symbols that each position may still hold after it. Empty until the move is revealed.
    pub positions: Vec<Vec<String>>,
    /// The symbols known to be in the code after it. Empty until the move is revealed.
    pub present: Vec<String>,
}

/// The answer of [`steps`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Steps {
    /// How many codes fit the clues. There are steps only if there is exactly one.
    pub count: u64,
    /// That code.
    pub answer: Option<String>,
    /// The deductions that lead to it, in order.
    pub steps: Vec<Step>,
    /// The rules in force.
    pub rules: Rules,
}

/// Explains the one puzzle in `text`: clue lines in any notation, or a riddle's ID.
///
/// ```
/// use cacumen_bulls::{Control, StepsOptions, steps};
///
/// let lock = "682 1 0\n614 0 1\n206 0 2\n738 0 0\n780 0 1";
/// let found = steps(lock, &StepsOptions::new(), &Control::new())?;
/// assert_eq!(found.steps[0].text, "Clue 4 (738) has no right digit. So 3, 7 and 8 are not in the code.");
/// # Ok::<(), cacumen_bulls::Error>(())
/// ```
pub fn steps(text: &str, options: &StepsOptions, control: &Control) -> Result<Steps> {
    read(text, &options.rules, options.from_format)?.steps(options, control)
}

fn read(text: &str, rules: &RulesOptions, format: Format) -> Result<Puzzle> {
    Puzzle::parse(text, &SolveOptions::new().rules(rules.clone()).from_format(format))
}

impl Puzzle {
    /// Explains clues that have one answer, always with as few at a time as will do.
    pub fn steps(&self, options: &StepsOptions, control: &Control) -> Result<Steps> {
        if let Some(wider) = self.among_guesses() {
            return Ok(Steps { rules: self.rules.clone(), ..wider.steps(options, control)? });
        }
        let mut solver = Solver::new(self, control)?;
        let answers = solver.answers();
        let words = Words { puzzle: self, lang: options.lang };
        let mut found = Steps {
            count: answers.len() as u64,
            answer: None,
            steps: Vec::new(),
            rules: self.rules.clone(),
        };
        if let [answer] = &answers[..] {
            found.answer = Some(self.rules.write(answer));
            while let Some(stage) = solver.next()? {
                found.steps.push(Step::new(&stage, words, Reveal::Move));
            }
        }
        Ok(found)
    }

    fn names(&self, symbols: Symbols) -> Vec<String> {
        members(symbols).map(|symbol| self.rules.alphabet.name(symbol).to_owned()).collect()
    }

    /// The notes as results have them: each position's symbols, and those known to occur.
    fn spell(&self, notes: &Notes) -> (Vec<Vec<String>>, Vec<String>) {
        (
            notes.positions().map(|position| self.names(notes.allowed[position])).collect(),
            self.names(notes.present),
        )
    }
}

impl Riddle {
    /// Explains how the riddle is cracked. One of words must not have been opened from its ID.
    pub fn steps(&self, options: &StepsOptions, control: &Control) -> Result<Steps> {
        let mut puzzle = Puzzle::new(self.rules.clone());
        self.clues.iter().try_for_each(|clue| puzzle.push(clue, None))?;
        puzzle.steps(options, control)
    }

    /// How many lines its explanation has, by which riddles of one level are put in order.
    #[doc(hidden)]
    pub fn effort(&self, control: &Control) -> Result<u32> {
        let steps = self.steps(&StepsOptions::new(), control)?.steps;
        Ok(steps.iter().map(|step| step.lines.len() as u32).sum())
    }
}

impl Step {
    fn new(stage: &Stage, words: Words<'_>, reveal: Reveal) -> Self {
        let teller = Teller::of(stage, words);
        let clues = words.clues(&stage.clues);
        let mut reasoning = Reasoning::default();
        let mut positions = Vec::new();
        let mut present = Vec::new();
        match reveal {
            Reveal::Clues => {
                reasoning.say(say!(words.lang, "Look at {clues}.", "Fíjate en {clues}."))
            }
            Reveal::Reason => reasoning.say(teller.opening.unwrap_or_default()),
            Reveal::Move => {
                reasoning = teller.reasoning;
                (positions, present) = words.puzzle.spell(&stage.after);
            }
        }
        let (lines, text) = reasoning.finish();
        Self {
            clues: stage.clues.iter().map(|index| index + 1).collect(),
            text,
            lines,
            positions,
            present,
        }
    }
}
