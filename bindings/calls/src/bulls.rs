//! The Bulls and Cows verbs.

use crate::arguments::convert;
use crate::batch::{Days, list, seed_and_count};
use crate::{Arguments, json, unknown_verb};
use cacumen_bulls::{self as engine, GenerateOptions, RateOptions, Riddle, SolveOptions};
use cacumen_core::{Control, Result};
use serde::Serialize;
use serde_json::Value;

/// Calls a Bulls and Cows verb. Where the rules take `words`, it is the list of them.
///
/// | Verb | Input |
/// |---|---|
/// | `score` | `secret` and `guess` |
/// | `solve` | `clues`: text, a list of lines, or an ID |
/// | `rate` | `secret` |
/// | `identify` | `guesses`: a list |
/// | `secret` | `seed`; it answers with a `secret` to play against |
/// | `strategy`, `generate`, `daily` | |
/// | `show` | `id` |
pub fn bulls(verb: &str, mut arguments: Arguments, control: &Control) -> Result<String> {
    let lang = arguments.lang();
    match verb {
        "score" => {
            let secret: String = arguments.required("secret")?;
            let guess: String = arguments.required("guess")?;
            json(&engine::score(&secret, &guess, &arguments.options()?)?)
        }
        "solve" => {
            let clues = match arguments.take("clues") {
                Some(lines @ Value::Array(_)) => convert::<Vec<String>>("clues", lines)?.join("\n"),
                Some(text) => convert("clues", text)?,
                None => String::new(),
            };
            json(&engine::solve(&clues, &arguments.options::<SolveOptions>()?.lang(lang), control)?)
        }
        "rate" => {
            let secret: String = arguments.required("secret")?;
            json(&engine::rate(&secret, &arguments.options::<RateOptions>()?.lang(lang))?)
        }
        "identify" => {
            let guesses: Vec<String> = arguments.required("guesses")?;
            json(&engine::identify(&guesses, &arguments.options()?, control)?)
        }
        "secret" => {
            let seed: String = arguments.required("seed")?;
            json(&Secret { secret: engine::secret(&arguments.options()?, &seed)? })
        }
        "strategy" => json(&engine::strategy(&arguments.options()?, control)?),
        "generate" => {
            let (seed, n) = seed_and_count(&mut arguments)?;
            let options = arguments.options::<GenerateOptions>()?.lang(lang);
            list(engine::generate(&options, &seed, n, control)?)
        }
        "daily" => {
            let days = Days::take(&mut arguments)?;
            let options = arguments.options::<GenerateOptions>()?.lang(lang);
            days.each(|series, date| engine::daily(&options, series, date, control))
        }
        "show" => {
            let id: String = arguments.required("id")?;
            arguments.finish()?;
            json(&Riddle::from_id(&id, lang)?)
        }
        _ => Err(unknown_verb(verb)),
    }
}

#[derive(Serialize)]
struct Secret {
    secret: String,
}
