//! `cacumen bulls solve`.

use super::draw;
use crate::common::style::{BAD, BOLD, DIM, paint};
use crate::common::{Answer, Context, Flags, InputArgs, Source, Status, batch, prose};
use cacumen_bulls::{Alternative, Change, Control, Scoring, Solution, SolveOptions, read};
use cacumen_core::{Lang, Result, id, say};

const EXAMPLES: &str = "Examples:
  cacumen bulls solve '682 1 0' '614 0 1' '206 0 2' '738 0 0' '780 0 1'
  cacumen bulls solve --symbols RGBYOP --repeats clues.txt
  cacumen bulls solve --scoring wordle --words en 'crane 00102' 'spilt ..y.y'

A clue is a line GUESS BULLS COWS, or in a notation such as 1A2B, 1B2C, +1 -2 or
\"1 fija 2 picas\". Any of ? * - _ is a forgotten symbol or count.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    flags: Flags<SolveOptions>,
}

/// Several arguments that are not files are the lines of one text. Unquoted clues, such as
/// `1234 1 0 5678 0 2`, arrive as three arguments each.
pub fn joined(sources: &[Source]) -> Option<String> {
    let texts = sources.iter().map(|source| match source {
        Source::Text(text) => Some(text.as_str()),
        _ => None,
    });
    let texts: Vec<&str> = texts.collect::<Option<_>>().filter(|_| sources.len() > 1)?;
    let is_word = |text: &&str| !text.contains(char::is_whitespace) && id::kind_of(text).is_none();
    let unquoted =
        texts.len().is_multiple_of(3) && texts.iter().all(is_word) && texts[1].len() <= 2;
    let is_marked = |pair: &[&str]| {
        let is_mark = |c: char| "012.-_gybxGYBX⬛⬜🟨🟩🟧🟦".contains(c);
        let [guess, marks] = pair else { return false };
        guess.chars().count() == marks.chars().count() && marks.chars().all(is_mark)
    };
    let paired = texts.iter().all(is_word) && texts[1].len() > 2 && texts.chunks(2).all(is_marked);
    let size = if unquoted { 3 } else { 1 + usize::from(paired) };
    let lines = texts.chunks(size).map(|words| words.join(" "));
    Some(lines.collect::<Vec<_>>().join("\n"))
}

pub fn run(args: &Args, context: &Context) -> Result<Status> {
    let options = args.flags.options(context)?.with_notes();
    let joined = joined(&args.input.sources()).map(InputArgs::of_text);
    let input = joined.as_ref().unwrap_or(&args.input);
    let puzzles = |_: &Source, bytes| read(bytes, &options);
    batch::each(context, input, puzzles, |puzzle| {
        let solution = with_flags(puzzle.solve(&options, &Control::new())?, context.lang);
        if !context.json && !context.terminal && !solution.notes.is_empty() {
            context.note(solution.notes.join("\n"));
        }
        Ok(solution)
    })
}

/// Adds a note with the flags that give the other readings under which the clues hold.
pub fn with_flags(mut solution: Solution, lang: Lang) -> Solution {
    let alternatives = solution.alternatives.iter().flatten();
    let flag = |alternative: &Alternative| match alternative.change {
        Change::Repeats => Some("--repeats"),
        Change::Standard => Some("--scoring standard"),
        Change::PerSlot => Some("--scoring per-slot"),
        _ => None,
    };
    let flags = alternatives.filter_map(flag).collect::<Vec<_>>().join(lang.pick(" or ", " o "));
    if !flags.is_empty() {
        solution.notes.push(say!(lang, "Try {flags}.", "Prueba con {flags}."));
    }
    solution
}

/// `8 candidates`, or `At least 9000 candidates`.
pub fn count(solution: &Solution, lang: Lang) -> String {
    let count = draw::counted(solution.count, lang.pick("candidate", "candidato"));
    if solution.exact { count } else { say!(lang, "at least {count}", "al menos {count}") }
}

/// A line for each position, with the symbols that it may hold.
pub fn positions(solution: &Solution, lang: Lang) -> String {
    let lines = solution.positions.iter().zip(1..).map(|(symbols, position)| {
        let label = paint(DIM, say!(lang, "position {position:<2}", "posición {position:<2}"));
        match &symbols[..] {
            [symbol] => format!(
                "  {label} {}  {}",
                draw::symbol(symbol),
                lang.pick("(certain)", "(seguro)")
            ),
            _ => format!("  {label} {}", symbols.join(" ")),
        }
    });
    lines.collect::<Vec<_>>().join("\n")
}

impl Answer for Solution {
    fn plain(&self, out: &mut String) {
        *out += &format!("count {}{}", self.count, if self.exact { "" } else { "+" });
        if let Some(next) = &self.next {
            *out += &format!("; next {next}; candidates {}", self.candidates.join(", "));
        }
        if let Some(diagnosis) = self.diagnosis.as_ref().filter(|found| !found.suspects.is_empty())
        {
            let lines: Vec<String> = diagnosis.suspects.iter().map(u64::to_string).collect();
            *out += &format!("; suspects {}", lines.join(", "));
        }
        *out += &format!("; rules {}", self.rules.describe(Lang::En));
    }

    fn drawn(&self, out: &mut String, lang: Lang) {
        let mut lines = Vec::new();
        match &self.next {
            None if self.exact => lines.push(paint(
                BAD,
                lang.pick("No code fits these clues.", "Ningún código encaja en estas pistas."),
            )),
            None => {}
            Some(code) if self.count == 1 && self.exact => {
                let code = draw::code(code);
                lines.push(match self.alternatives {
                    Some(_) => say!(
                        lang,
                        "Without repeats, the code is {code}.",
                        "Sin repeticiones, el código es {code}."
                    ),
                    None => say!(lang, "The code is {code}.", "El código es {code}."),
                });
            }
            Some(next) => {
                let more = if self.count > self.candidates.len() as u64 { "\n  …" } else { "" };
                lines.push(format!(
                    "{}:\n{}{more}\n",
                    paint(BOLD, count(self, lang)),
                    draw::list(&self.candidates)
                ));
                lines.push(positions(self, lang));
                let next = draw::code(next);
                lines.push(say!(lang, "\nNext guess: {next}", "\nSiguiente intento: {next}"));
            }
        }
        lines.extend(self.notes.iter().map(|note| prose::paragraph(note)));
        if !self.clues.is_empty() {
            let heading = match self.rules.scoring() {
                Scoring::Wordle => lang.pick(
                    "Clues (2 right, 1 elsewhere, 0 absent):",
                    "Pistas (2 en su lugar, 1 en otro, 0 no está):",
                ),
                _ => lang.pick(
                    "Clues, as guess, bulls and cows:",
                    "Pistas, como intento, toros y vacas:",
                ),
            };
            lines.push(paint(DIM, format!("{heading}\n  {}", self.clues.join("\n  "))));
        }
        lines.push(draw::rules(&self.rules, lang));
        *out += &lines.join("\n");
    }

    fn status(&self) -> Status {
        Status::answered_if(self.count > 0)
    }
}
