//! What `check` does alike for every puzzle: it pairs puzzles with answers, and prints verdicts.

use super::style::{BAD, GOOD, paint};
use super::{Answer, Context, InputArgs, Source, Status, batch, prose};
use cacumen_core::output::printable;
use cacumen_core::read::json::{Json, others};
use cacumen_core::text::Lines;
use cacumen_core::{Error, Lang, Record, Result, bad_input, say};
use serde::{Deserialize, Serialize};
use std::borrow::Cow;
use std::fmt::Write;
use std::io::Read;

/// The names under which a line holds its puzzle.
const PUZZLE_KEYS: [&str; 3] = ["puzzle", "board", "clues"];

#[derive(clap::Args)]
pub struct AnswerArgs {
    /// The answer to mark. Without it the input is JSON lines, each with `answer` beside its `puzzle`, `board` or `clues`
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    answer: Option<String>,
}

/// An engine's verdict.
pub trait Verdict: Serialize {
    /// Whether the answer is correct, its score, and the text.
    fn summary(&self) -> (bool, f64, &str);
}

#[derive(Serialize)]
struct Marked<V> {
    #[serde(flatten)]
    verdict: V,
    /// The other fields of its line.
    #[serde(skip_serializing_if = "String::is_empty")]
    extra: String,
}

impl<V: Verdict> Answer for Marked<V> {
    fn plain(&self, out: &mut String) {
        match self.verdict.summary() {
            (true, ..) => out.push_str("correct 1"),
            (_, score, _) => _ = write!(out, "wrong {}", (score * 1e4).round() / 1e4),
        }
    }

    fn drawn(&self, out: &mut String, lang: Lang) {
        let (correct, score, text) = self.verdict.summary();
        let percent = (score * 100.0).floor();
        let mark = if correct { paint(GOOD, "✓") } else { paint(BAD, "✗") };
        let score = say!(lang, "Score: {percent}%.", "Puntuación: {percent} %.");
        out.push_str(&prose::paragraph(&format!("{mark} {} {score}", printable(text))));
    }

    fn status(&self) -> Status {
        Status::answered_if(self.verdict.summary().0)
    }
}

/// A line of JSON, taken apart.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry<'a> {
    /// Text for the puzzle's reader. With fields that may bear on it, it is the object itself.
    #[serde(borrow, alias = "board", alias = "clues")]
    puzzle: Cow<'a, str>,
    #[serde(borrow)]
    answer: Cow<'a, str>,
    #[serde(skip)]
    extra: String,
}

impl<'a> Entry<'a> {
    fn of(line: &'a str) -> Result<Self> {
        if let Ok(bare) = serde_json::from_str(line) {
            return Ok(bare);
        }
        let mut fields = Json(line).fields().unwrap_or_default();
        let Some(at) = fields.iter().position(|(key, _)| key == "answer") else {
            return Err(bad_input!(
                Malformed,
                "give ‹answer›, or on each line a JSON object that has \"answer\" beside its puzzle",
                "indica ‹answer›, o en cada línea un objeto JSON con \"answer\" junto a su puzle"
            ));
        };
        let puzzle = others(&fields, at).into();
        let answer = fields.remove(at).1.text().into();
        let place = |wanted| fields.iter().position(|(key, _)| key == wanted);
        let own = PUZZLE_KEYS.into_iter().find_map(place);
        Ok(Self { puzzle, answer, extra: others(&fields, own.unwrap_or(usize::MAX)) })
    }

    fn with_puzzle<P>(line: &'a str, parse: impl Fn(&str) -> Result<P>) -> Result<(P, Self)> {
        let entry = Self::of(line)?;
        Ok((parse(&entry.puzzle).map_err(Error::unplaced)?, entry))
    }
}

fn filled_lines(bytes: Box<dyn Read + Send>) -> impl Iterator<Item = Result<Record<String>>> {
    let mut lines = Lines::new(bytes);
    let next =
        move || Some(lines.next_line()?.map(|it| Record::new(it.number, "", it.text.to_owned())));
    std::iter::from_fn(next)
        .filter(|line| !line.as_ref().is_ok_and(|it| it.value.trim().is_empty()))
}

impl AnswerArgs {
    /// Marks every answer. `read` gives the puzzles of an input, and `parse` the one of a text.
    pub fn mark<P, V, I>(
        &self,
        context: &Context,
        input: &InputArgs,
        read: impl Fn(&Source, Box<dyn Read + Send>) -> I,
        parse: impl Fn(&str) -> Result<P> + Sync,
        check: impl Fn(&[(&P, &str)]) -> Vec<Result<V>> + Sync,
    ) -> Result<Status>
    where
        P: Send + Sync + 'static,
        V: Verdict,
        I: Iterator<Item = Result<Record<P>>> + Send + 'static,
    {
        let marked = |verdict: Result<V>, extra| verdict.map(|verdict| Marked { verdict, extra });
        if let Some(answer) = &self.answer {
            return batch::in_groups(context, input, read, |puzzles| {
                let pairs: Vec<_> = puzzles.iter().map(|&puzzle| (puzzle, &**answer)).collect();
                check(&pairs).into_iter().map(|it| marked(it, String::new())).collect()
            });
        }
        batch::in_groups(
            context,
            input,
            |_, bytes| filled_lines(bytes),
            |lines| {
                let entries: Vec<_> =
                    lines.iter().map(|line| Entry::with_puzzle(line, &parse)).collect();
                let pairs: Vec<_> =
                    entries.iter().flatten().map(|(puzzle, it)| (puzzle, &*it.answer)).collect();
                let mut verdicts = check(&pairs).into_iter();
                let mut next = |(_, entry): (P, Entry)| {
                    marked(verdicts.next().expect("one for each"), entry.extra)
                };
                entries.into_iter().map(|entry| entry.and_then(&mut next)).collect()
            },
        )
    }
}
