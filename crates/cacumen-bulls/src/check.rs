//! The verb `check`: a verdict and a score for any text that is offered as the secret.

use cacumen_core::{Lang, Result, bad_input, options, say};

use crate::clue::Clue;
use crate::code::Code;
use crate::format::Format;
use crate::options::RulesOptions;
use crate::puzzle::Puzzle;
use crate::rules::Rules;
use crate::solve::SolveOptions;

options! {
    /// The options of [`check`].
    pub struct CheckOptions {
        /// Settles a notation that is ambiguous: a lone B counts cows in `ab`, and bulls in `bc`.
        #[flag(value("FORMAT"))]
        from_format: Format = Format::Auto,
        /// The language of the sentences.
        lang: Lang = Lang::En,
    } with {
        /// The game, for reading clues. A [`Puzzle`] has its rules already.
        rules: RulesOptions,
    }
}

impl CheckOptions {
    /// How the clues are read.
    #[doc(hidden)]
    pub fn reading(&self) -> SolveOptions {
        SolveOptions::new().rules(self.rules.clone()).from_format(self.from_format)
    }
}

/// The answer of [`check`].
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Verdict {
    /// Whether it is a code of the game that fits every clue. Others may fit too.
    pub correct: bool,
    /// The share of the clues that it fits, or 0 if it cannot be read as a code of the game.
    pub score: f64,
    /// The verdict in words, with the first fault.
    pub text: String,
    /// The numbers of the clues that it does not fit, from 1.
    pub broken: Vec<usize>,
}

/// Marks an answer to some clues. It fails only if they cannot be read.
///
/// ```
/// use cacumen_bulls::{CheckOptions, check};
///
/// let verdict = check("682 1 0\n614 0 1\n206 0 2\n738 0 0\n780 0 1", "052", &CheckOptions::new())?;
/// assert_eq!((verdict.score, verdict.broken), (0.8, vec![2]));
/// # Ok::<(), cacumen_bulls::Error>(())
/// ```
pub fn check(clues: &str, answer: &str, options: &CheckOptions) -> Result<Verdict> {
    Puzzle::parse(clues, &options.reading())?.check(answer, options)
}

impl Puzzle {
    /// The code of an answer, which may be a list in brackets or end with a full stop.
    fn read_answer(&self, text: &str) -> Result<Code> {
        let bare = text.replace(['[', ']', '"', '\'', '`'], " ");
        let rules = &self.rules;
        let widest = Rules { repeats: rules.repeats || rules.may_have_repeats, ..rules.clone() };
        widest.read_guess(bare.trim().trim_end_matches('.'))
    }

    fn fault(&self, number: usize, code: &Code, lang: Lang) -> String {
        let rules = &self.rules;
        let clue = &self.clues[number - 1];
        let written = clue.write(rules);
        let answer = rules.write(code);
        let first = say!(
            lang,
            "{answer} does not fit clue {number}, {written}",
            "{answer} no encaja en la pista {number}, {written}"
        );
        if clue.guess.wildcards() > 0 {
            return first + ".";
        }
        let due = Clue::answered(0, clue.guess, rules.feedback(code, &clue.guess)).write(rules);
        say!(lang, "{first}: it would give {due}.", "{first}: daría {due}.")
    }

    /// Marks an answer. It fails only if there are no clues.
    pub fn check(&self, answer: &str, options: &CheckOptions) -> Result<Verdict> {
        let lang = options.lang;
        let count = self.clues.len();
        if count == 0 {
            return Err(bad_input!(
                NoPuzzle,
                "there is no clue in it",
                "no contiene ninguna pista"
            ));
        }
        let code = match self.read_answer(answer) {
            Ok(code) => code,
            Err(cause) => {
                let text = cause.as_verdict(lang);
                return Ok(Verdict { correct: false, score: 0.0, text, broken: Vec::new() });
            }
        };
        let is_broken = |&number: &usize| !self.clues[number - 1].holds(&self.rules, &code);
        let broken: Vec<usize> = (1..=count).filter(is_broken).collect();
        let text = match broken.first() {
            Some(&number) => self.fault(number, &code, lang),
            None => say!(lang, "Correct.", "Correcto."),
        };
        let score = (count - broken.len()) as f64 / count as f64;
        Ok(Verdict { correct: broken.is_empty(), score, text, broken })
    }
}
