//! "Crack the lock" riddles: clues with exactly one answer, and none to spare.

mod wording;

use cacumen_core::{Date, Error, Lang, Result, bad_input};

use crate::clue::Clue;
use crate::code::{Code, Reply};
use crate::deduce::Deducer;
use crate::id;
use crate::level::Level;
use crate::pattern::Pattern;
use crate::puzzle::Puzzle;
use crate::rules::Rules;

/// One clue of a riddle, ready to print.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Row {
    /// The symbols of the guess.
    pub guess: Vec<String>,
    /// Right symbols in the right place.
    pub bulls: u8,
    /// Right symbols in another place.
    pub cows: u8,
    /// Under Wordle's scoring, a digit for each position: `2` right, `1` elsewhere, `0` absent.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub pattern: Option<String>,
    /// The reply as a sentence.
    pub text: String,
}

/// A riddle and its facts.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Riddle {
    /// Holds the rules and the clues.
    pub id: String,
    /// The clues, as lines `GUESS BULLS COWS` or `GUESS PATTERN`.
    pub clues: Vec<String>,
    /// The one code that fits them.
    pub answer: String,
    /// How hard it is.
    pub level: Level,
    /// The clues again, in parts and in words.
    pub rows: Vec<Row>,
    /// The version of the generator, unless the riddle was opened from an ID.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub generator: Option<u32>,
    /// The day of a daily riddle.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub date: Option<Date>,
    /// The rules in force.
    pub rules: Rules,
}

impl Row {
    fn new(rules: &Rules, clue: &Clue, Reply { bulls, cows }: Reply, lang: Lang) -> Self {
        Self {
            guess: rules.alphabet.spell(&clue.guess),
            bulls,
            cows,
            pattern: clue.pattern.map(Pattern::write),
            text: match clue.pattern.filter(|_| bulls + cows > 0) {
                Some(pattern) => wording::marked(pattern, lang),
                None => wording::sentence(rules, bulls, cows, lang),
            },
        }
    }
}

impl Puzzle {
    /// The clues of a game, ready to print. Each must be whole.
    #[doc(hidden)]
    pub fn rows(&self, lang: Lang) -> Result<Vec<Row>> {
        let row = |clue: &Clue| match clue.feedback().filter(|_| clue.guess.wildcards() == 0) {
            Some(feedback) => Ok(Row::new(&self.rules, clue, feedback.counts, lang)),
            None => Err(bad_input!(
                Unsupported,
                "a clue in a picture needs its whole guess and both its counts",
                "una pista de una imagen necesita el intento entero y sus dos cuentas"
            )
            .at_line(clue.line)),
        };
        self.clues.iter().map(row).collect()
    }
}

impl Riddle {
    pub(crate) fn new(puzzle: Puzzle, answer: &Code, level: Level, lang: Lang) -> Self {
        let rules = &puzzle.rules;
        let rows = puzzle
            .clues
            .iter()
            .map(|clue| Row::new(rules, clue, rules.reply(answer, &clue.guess), lang));
        Self {
            id: id::encode(&puzzle, answer, level),
            clues: puzzle.clues(),
            answer: rules.write(answer),
            level,
            rows: rows.collect(),
            generator: None,
            date: None,
            rules: puzzle.rules,
        }
    }

    /// Opens an ID, with its sentences in `lang`.
    pub fn from_id(id: &str, lang: Lang) -> Result<Self> {
        match id::decode(id)? {
            (puzzle, None) => Self::from_puzzle(&puzzle, lang),
            (puzzle, Some((answer, level))) => {
                let fits = puzzle.clues.iter().all(|clue| clue.holds(&puzzle.rules, &answer));
                fits.then(|| Self::new(puzzle, &answer, level, lang)).ok_or_else(id::damaged)
            }
        }
    }

    /// Grades and words clues from elsewhere. They must have no wildcard and exactly one answer.
    pub fn from_puzzle(puzzle: &Puzzle, lang: Lang) -> Result<Self> {
        if puzzle.clues.len() > id::MAX_CLUES {
            let most = id::MAX_CLUES;
            return Err(bad_input!(
                TooLarge,
                "a riddle has at most {most} clues",
                "un acertijo tiene como mucho {most} pistas"
            ));
        }
        if puzzle.rules.is_wordle() {
            let rules = &puzzle.rules;
            let mut codes = puzzle.rules.codes()?;
            codes.retain(|code| puzzle.clues.iter().all(|clue| clue.holds(rules, code)));
            let [answer] = &codes[..] else { return Err(not_unique(codes.len() as u32)) };
            let level = Level::of_marks(rules, &puzzle.clues);
            return Ok(Self::new(puzzle.clone(), answer, level, lang));
        }
        let deducer = Deducer::new(puzzle.rules.clone(), puzzle.rules.codes()?);
        let sets =
            puzzle.clues.iter().map(|clue| match (clue.guess.wildcards(), clue.bulls, clue.cows) {
                (0, Some(bulls), Some(cows)) => {
                    Ok(deducer.fitting(&clue.guess, Reply { bulls, cows }))
                }
                _ => Err(bad_input!(
                    InvalidPuzzle,
                    "a riddle's clue has no wildcard",
                    "la pista de un acertijo no lleva comodines"
                )
                .at_line(clue.line)),
            });
        let sets = sets.collect::<Result<Vec<_>>>()?;
        let solutions = deducer.solutions(&sets);
        match (solutions.len(), solutions.first()) {
            (1, Some(answer)) => {
                Ok(Self::new(puzzle.clone(), &deducer.codes[answer], deducer.level(&sets), lang))
            }
            (count, _) => Err(not_unique(count)),
        }
    }
}

fn not_unique(count: u32) -> Error {
    bad_input!(
        NotUnique,
        "a riddle has one answer, but {count} codes fit these clues",
        "un acertijo tiene una respuesta, pero en estas pistas encajan {count} códigos"
    )
}

/// Opens an ID, and gives the riddle with its facts and its sentences in `lang`.
pub fn show(id: &str, lang: Lang) -> Result<Riddle> {
    Riddle::from_id(id, lang)
}
