//! `check` and `analyze`.

use super::scan::Taken;
use super::{Input, answers, draw, glyphs};
use crate::common::marking::{self, AnswerArgs};
use crate::common::style::{BAD, BOLD, DIM, GOOD, paint};
use crate::common::{Answer, Context, Flags, Status, prose};
use cacumen_core::{Control, Lang, Result, say};
use cacumen_sudoku::{self as engine, Analysis, Candidate, CheckOptions, Puzzle, Spare, Verdict};

#[derive(clap::Args)]
pub struct CheckArgs {
    #[command(flatten)]
    input: Input,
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

pub fn check(args: &CheckArgs, context: &Context) -> Result<Status> {
    let options = args.flags.options(context)?;
    let reading = args.input.reading.options(context)?;
    let parse = |text: &str| Puzzle::parse(text, &reading);
    args.answer.mark(
        context,
        &args.input.input,
        args.input.reader(context, Taken::Clues)?,
        parse,
        |pairs| engine::check_many(pairs, &options, &Control::new()),
    )
}

/// The clues that an analysis is about, and their name in its JSON.
fn subject(analysis: &Analysis) -> (&'static str, &[Candidate]) {
    match analysis.status {
        engine::Status::None => ("suspects", &analysis.suspects),
        engine::Status::Unique => ("redundant", &analysis.redundant),
        _ => ("additions", &analysis.additions),
    }
}

/// The draft with a star on each of those clues. With several solutions, it has their digits too.
fn starred(analysis: &Analysis) -> String {
    let draft = &analysis.puzzle;
    let side = draft.size().side();
    let clues = subject(analysis).1;
    let cell = |(cell, digits): (usize, &Vec<u8>)| {
        let is_here =
            |it: &&Candidate| usize::from(it.row - 1) * side + usize::from(it.col - 1) == cell;
        let own = draft.digits()[cell];
        let text = match own {
            0 if analysis.status != engine::Status::Multiple => paint(DIM, "·"),
            0 => paint(DIM, digits.iter().map(|&digit| draft.symbol(digit)).collect::<String>()),
            _ => paint(BOLD, draft.symbol(own)),
        };
        let colour = if analysis.status == engine::Status::None { BAD } else { GOOD };
        let star = clues.iter().find(is_here).map_or(" ".to_owned(), |_| paint(colour, "*"));
        format!("{star}{text} ")
    };
    draw::numbered(draft, &analysis.candidates.iter().enumerate().map(cell).collect::<Vec<_>>())
}

impl Answer for Analysis {
    fn plain(&self, out: &mut String) {
        let (name, clues) = subject(self);
        *out +=
            &format!("{} {}{}; {name}", self.status, self.count, if self.exact { "" } else { "+" });
        for &Candidate { row, col, digit, .. } in clues {
            *out += &format!(" r{row}c{col}={}", self.puzzle.symbol(digit));
        }
        if !self.proven {
            *out += "; unproven";
        }
    }

    fn drawn(&self, out: &mut String, lang: Lang) {
        let mut lines =
            vec![starred(self) + &glyphs::key(&self.puzzle, lang), prose::paragraph(&self.text)];
        for &Spare { row, col, digit, level, hardest, .. } in &self.without {
            let digit = self.puzzle.symbol(digit);
            let level = level.title(lang);
            let hardest = hardest.title(lang);
            lines.push(say!(
                lang,
                "  Without {digit} in r{row}c{col}: {level} · {hardest}",
                "  Sin el {digit} de f{row}c{col}: {level} · {hardest}"
            ));
        }
        *out += &lines.join("\n");
    }

    fn status(&self) -> Status {
        answers::if_unique(self.status)
    }
}
