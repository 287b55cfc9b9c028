//! The Bulls and Cows verbs. Where the rules take `words`, it is the list of them.

use crate::inputs::{GivenId, Inputs};
use crate::verb::{Speech, Verb};
use cacumen_bulls::{self as engine, Puzzle, SecretOptions};
use cacumen_core::arguments::{Arguments, FromJson, missing};
use cacumen_core::{BatchOptions, Result, options, schema};
use serde::Serialize;
use serde_json::Value;
use std::sync::LazyLock;

/// The table of verbs.
pub fn verbs() -> &'static [Verb] {
    static VERBS: LazyLock<Vec<Verb>> = LazyLock::new(table);
    &VERBS
}

fn table() -> Vec<Verb> {
    vec![
        Verb::each("score", |given: &GivenCodes, options, _| {
            engine::score(&given.secret, &given.guess, options)
        })
        .doc("Score a guess against a secret."),
        Verb::each("solve", |given: &GivenClues, options, control| {
            engine::solve(&given.clues.0, options, control)
        })
        .doc("Find the codes that fit some clues and the guess to play next, or the suspect clues.")
        .many("games")
        .threaded(),
        Verb::each("steps", |given: &GivenClues, options, control| {
            engine::steps(&given.clues.0, options, control)
        })
        .doc("Explain clues that have one answer, always with as few at a time as will do.")
        .many("games"),
        Verb::each("hint", |given: &GivenClues, options, control| {
            engine::hint(&given.clues.0, options, control)
        })
        .doc("Give a step towards the answer of some clues, or what is certain if several codes fit."),
        Verb::each("check", |given: &Answered, options, _| {
            engine::check(&given.clues.0, &given.answer.0, options)
        })
        .doc("Mark an answer, which may be any text: a verdict, a score and the first fault.")
        .many("pairs"),
        Verb::each("review", |given: &GivenClues, options, control| {
            Puzzle::parse(&given.clues.0, options)?.review(options, control)
        })
        .doc("Replay the clues of a game in order, beside the guesses that a method would make.")
        .threaded(),
        Verb::each("strategy", |(): &(), options, control| engine::strategy(options, control))
            .doc("Play a method against every secret of a game.")
            .threaded(),
        Verb::each("rate", |given: &GivenSecret, options, _| engine::rate(&given.secret, options))
            .doc("Rate a secret on the traits that slow people down. It is a rule of thumb."),
        Verb::each("identify", |given: &GivenGuesses, options, control| {
            engine::identify(&given.guesses, options, control)
        })
        .doc("Check whether the replies to a fixed set of guesses identify every code.")
        .threaded(),
        Verb::each("secret", |(): &(), (drawn, options): &(Drawn, SecretOptions), _| {
            let seed = drawn.seed.as_ref().ok_or_else(|| missing("seed"))?;
            Ok(Secret { secret: engine::secret(options, seed)? })
        })
        .doc("Draw a secret to play against."),
        Verb::seeded(
            "generate",
            |(options, batch): &(_, BatchOptions), seed, n, control| {
                engine::generate_batch(options, batch, seed, n, control)
            },
            |_| false,
        )
        .doc("Make lock riddles. A seed and its options give the same ones for good."),
        Verb::daily(engine::daily).doc("Make the lock riddle of a day."),
        Verb::each("show", |given: &GivenId, speech: &Speech, _| {
            engine::show(&given.id, speech.lang)
        })
        .doc("Open the ID of a lock riddle."),
    ]
}

inputs!(
    struct GivenCodes {
        secret: String,
        guess: String,
    }
);
inputs!(
    struct GivenSecret {
        secret: String,
    }
);
inputs!(
    struct GivenGuesses {
        guesses: Vec<String>,
    }
);

answered!(Answered { clues: Input });

/// The text of one game. A list of lines is joined.
#[derive(Default, Serialize)]
struct Input(String);

schema!(named Input, {
    "description": "Clues: text with a line `GUESS BULLS COWS` for each, a list of such lines, or an ID.",
    "anyOf": [{ "type": "string" }, { "type": "array", "items": { "type": "string" } }]
});

impl FromJson for Input {
    fn from_json(value: &Value) -> Result<Self> {
        Ok(Self(match value {
            Value::Array(_) => Vec::<String>::from_json(value)?.join("\n"),
            _ => String::from_json(value)?,
        }))
    }
}

/// Clues may be left out, at the start of a game.
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct GivenClues {
    #[cfg_attr(feature = "schema", schemars(default))]
    clues: Input,
}

impl Inputs for GivenClues {
    const NAMES: &[&str] = &["clues"];

    fn take(arguments: &mut Arguments) -> Result<Self> {
        Ok(Self { clues: arguments.optional("clues")?.unwrap_or_default() })
    }
}

options! {
    /// Which secret is drawn.
    struct Drawn {
        /// Any text. Without it a seed is drawn, and the answer reports it as `seed`.
        seed: Option<String> = None,
    }
}

/// The answer of `secret`.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Secret {
    /// The code to guess.
    secret: String,
}
