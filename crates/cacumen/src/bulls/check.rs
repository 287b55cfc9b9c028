//! `cacumen bulls check`.

use super::solve;
use crate::common::marking::{self, AnswerArgs};
use crate::common::{Context, Flags, InputArgs, Source, Status};
use cacumen_bulls::{CheckOptions, Puzzle, Verdict, read};
use cacumen_core::{Result, id};
use serde_json::Value;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  cacumen bulls check '682 1 0' '614 0 1' '206 0 2' '738 0 0' '780 0 1' --answer 042
  cacumen bulls check answers.jsonl --json")]
pub struct Args {
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    answer: AnswerArgs,
    #[command(flatten)]
    flags: Flags<CheckOptions>,
}

impl marking::Verdict for Verdict {
    fn summary(&self) -> (bool, f64, &str) {
        (self.correct, self.score, &self.text)
    }
}

/// The text of the game in a JSON object. A riddle's ID comes first, since it has the rules too.
fn game_in(object: &Value) -> String {
    let id = object["id"].as_str().filter(|text| id::kind_of(text) == Some(id::Kind::Bulls));
    let line = |clue: &Value| clue.as_str().map_or_else(|| clue.to_string(), str::to_owned);
    match (id, &object["clues"]) {
        (Some(id), _) => id.to_owned(),
        (_, Value::Array(clues)) => clues.iter().map(line).collect::<Vec<_>>().join("\n"),
        (_, clues) => clues.as_str().unwrap_or_default().to_owned(),
    }
}

pub fn run(args: &Args, context: &Context) -> Result<Status> {
    let options = args.flags.options(context)?;
    let reading = options.reading();
    let with_notes = options.reading().with_notes();
    let joined = solve::joined(&args.input.sources()).map(InputArgs::of_text);
    let games = |_: &Source, bytes| read(bytes, &with_notes);
    let parse = |text: &str| match serde_json::from_str(text) {
        Ok(object @ Value::Object(_)) => Puzzle::parse(&game_in(&object), &reading),
        _ => Puzzle::parse(text, &reading),
    };
    args.answer.mark(context, joined.as_ref().unwrap_or(&args.input), games, parse, |pairs| {
        pairs.iter().map(|(game, answer)| game.check(answer, &options)).collect()
    })
}
