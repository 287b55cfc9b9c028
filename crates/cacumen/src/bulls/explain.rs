//! `cacumen bulls steps` and `hint`.

use super::{ForReading, draw, solve};
use crate::common::style::{BAD, DIM, paint};
use crate::common::{Answer, Context, Flags, InputArgs, Source, Status, batch, prose};
use cacumen_bulls::{
    Control, Hint, HintOptions, Puzzle, SolveOptions, Step, Steps, StepsOptions, read,
};
use cacumen_core::{Lang, Result, say};
use serde::Serialize;

#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  cacumen bulls steps '682 1 0' '614 0 1' '206 0 2' '738 0 0' '780 0 1'"
)]
pub struct StepsArgs {
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    flags: Flags<(StepsOptions, SolveOptions), ForReading>,
}

#[derive(clap::Args)]
#[command(after_help = "Example:\n  cacumen bulls hint lock.txt --step 2 --reveal clues")]
pub struct HintArgs {
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    flags: Flags<(HintOptions, SolveOptions), ForReading>,
}

/// An answer, with the clues that its sentences number.
#[derive(Serialize)]
struct Numbered<A> {
    #[serde(flatten)]
    answer: A,
    #[serde(skip)]
    clues: Vec<String>,
}

fn each<A>(
    input: &InputArgs,
    reading: SolveOptions,
    context: &Context,
    answer: impl Fn(&Puzzle) -> Result<A> + Sync,
) -> Result<Status>
where
    Numbered<A>: Answer,
{
    let reading = reading.with_notes();
    let joined = solve::joined(&input.sources()).map(InputArgs::of_text);
    let puzzles = |_: &Source, bytes| read(bytes, &reading);
    batch::each(context, joined.as_ref().unwrap_or(input), puzzles, |puzzle| {
        Ok(Numbered { answer: answer(puzzle)?, clues: puzzle.clues() })
    })
}

pub fn steps(args: &StepsArgs, context: &Context) -> Result<Status> {
    let (options, reading) = args.flags.options(context)?;
    each(&args.input, reading, context, |puzzle| puzzle.steps(&options, &Control::new()))
}

pub fn hint(args: &HintArgs, context: &Context) -> Result<Status> {
    let (options, reading) = args.flags.options(context)?;
    each(&args.input, reading, context, |puzzle| puzzle.hint(&options, &Control::new()))
}

/// Notes with no prose: `0,4 | 2 | 1,5 with 2`.
fn notes(positions: &[Vec<String>], present: &[String]) -> String {
    let positions =
        positions.iter().map(|symbols| symbols.join(",")).collect::<Vec<_>>().join(" | ");
    if present.is_empty() { positions } else { format!("{positions} with {}", present.join(",")) }
}

/// A step with no prose: `clues 1,2: 0,4 | 2 | 1,5 with 2`.
fn brief(step: &Step) -> String {
    let clues = step.clues.iter().map(usize::to_string).collect::<Vec<_>>().join(",");
    let notes = notes(&step.positions, &step.present);
    if notes.is_empty() { format!("clues {clues}") } else { format!("clues {clues}: {notes}") }
}

/// What each position may still hold, indented to stand under a step's text.
fn drawn_notes(positions: &[Vec<String>], lang: Lang) -> String {
    let positions =
        positions.iter().map(|symbols| format!("[{}]", symbols.join(" "))).collect::<Vec<_>>();
    paint(DIM, format!("     {}: {}", lang.pick("Notes", "Notas"), positions.join(" ")))
}

impl<A> Numbered<A> {
    fn heading(&self, lang: Lang) -> Vec<String> {
        let clue = |(clue, number): (&String, usize)| {
            format!("{} {clue}", paint(DIM, say!(lang, "Clue {number}:", "Pista {number}:")))
        };
        self.clues.iter().zip(1..).map(clue).chain([String::new()]).collect()
    }
}

impl Answer for Numbered<Steps> {
    fn plain(&self, out: &mut String) {
        *out += &match self.answer.count {
            1 => self.answer.steps.iter().map(brief).collect::<Vec<_>>().join("; "),
            count => format!("count {count}"),
        };
    }

    fn drawn(&self, out: &mut String, lang: Lang) {
        let mut lines = self.heading(lang);
        match self.answer.count {
            1 => {}
            0 => lines.push(paint(BAD, lang.pick(
                "No code fits these clues. `cacumen bulls hint` looks for the wrong one.",
                "Ningún código encaja en estas pistas. `cacumen bulls hint` busca la equivocada.",
            ))),
            count => lines.push(paint(BAD, say!(
                lang,
                "{count} codes fit these clues. `cacumen bulls hint` says what is certain.",
                "En estas pistas encajan {count} códigos. `cacumen bulls hint` dice qué es seguro."
            ))),
        }
        for (step, number) in self.answer.steps.iter().zip(1..) {
            lines.push(prose::reasoning(Some(number), &step.lines));
            lines.extend(
                (number < self.answer.steps.len()).then(|| drawn_notes(&step.positions, lang)),
            );
        }
        lines.push(draw::rules(&self.answer.rules, lang));
        *out += &lines.join("\n");
    }

    fn status(&self) -> Status {
        Status::answered_if(self.answer.count == 1)
    }
}

impl Answer for Numbered<Hint> {
    fn plain(&self, out: &mut String) {
        let hint = &self.answer;
        *out += &match hint.steps.first() {
            Some(step) => brief(step),
            None if hint.count == 0 => "count 0".to_owned(),
            None => format!("count {}: {}", hint.count, notes(&hint.positions, &hint.present)),
        };
    }

    fn drawn(&self, out: &mut String, lang: Lang) {
        let hint = &self.answer;
        let mut lines = self.heading(lang);
        let (text, positions) = match hint.steps.first() {
            Some(step) => (prose::reasoning(None, &step.lines), &step.positions),
            None => (prose::paragraph(&hint.text), &hint.positions),
        };
        lines.push(text);
        lines.extend((!positions.is_empty()).then(|| drawn_notes(positions, lang)));
        *out += &lines.join("\n");
    }

    fn status(&self) -> Status {
        Status::answered_if(self.answer.count > 0)
    }
}
