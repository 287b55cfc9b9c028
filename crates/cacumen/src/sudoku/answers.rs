//! The piped and terminal forms of each Sudoku result.

use super::draw;
use crate::common::style::{BAD, BOLD, DIM, paint};
use crate::common::{Answer, Status};
use cacumen_core::{Lang, say};
use cacumen_print::Picture;
use cacumen_sudoku::{
    self as engine, Canonical, Converted, Count, Generated, Grid, Hint, Puzzle, Rating, Shown,
    Solution, Step, Steps, Technique,
};
use serde::Serialize;
use std::fmt::Write;

/// Appends to a `String`, which cannot fail.
macro_rules! put {
    ($out:expr, $($text:tt)*) => {{ let _ = write!($out, $($text)*); }};
}

fn if_unique(status: engine::Status) -> Status {
    Status::answered_if(status == engine::Status::Unique)
}

fn not_unique(puzzle: &Grid, status: engine::Status, lang: Lang) -> String {
    let verdict = match status {
        engine::Status::None => lang.pick("No solution.", "No tiene solución."),
        _ => lang.pick("More than one solution.", "Tiene más de una solución."),
    };
    let advice =
        lang.pick("`cacumen sudoku hint` shows where.", "`cacumen sudoku hint` indica dónde.");
    format!("{}\n{} {advice}", draw::grid(puzzle, puzzle), paint(BAD, verdict))
}

fn facts(puzzle: &Grid, hardest: Technique, effort: u32, lang: Lang) -> String {
    let (level, clues, hardest) =
        (paint(BOLD, hardest.level().title(lang)), puzzle.filled(), hardest.title(lang));
    let grid = draw::grid(puzzle, puzzle);
    say!(
        lang,
        "{grid}\n{level} · {hardest} · {clues} clues · effort {effort}",
        "{grid}\n{level} · {hardest} · {clues} pistas · esfuerzo {effort}"
    )
}

/// A step with no prose: `x-wing r1c2<>5 r3c2<>5`, `naked-single r1c1=4`, or `box 3`.
fn brief(step: &Step) -> String {
    let placed = step.placements.iter().map(|c| format!("r{}c{}={}", c.row, c.col, c.digit));
    let removed = step.eliminations.iter().map(|c| format!("r{}c{}<>{}", c.row, c.col, c.digit));
    let mut words: Vec<String> = placed.chain(removed).collect();
    if words.is_empty() {
        words.extend(step.units.iter().map(|unit| format!("{} {}", unit.kind, unit.number)));
    }
    step.technique
        .map(|technique| technique.to_string())
        .into_iter()
        .chain(words)
        .collect::<Vec<_>>()
        .join(" ")
}

fn briefs(steps: &[Step]) -> String {
    steps.iter().map(brief).collect::<Vec<_>>().join("; ")
}

impl Answer for Solution {
    fn plain(&self, out: &mut String) {
        match &self.solution {
            Some(solution) => put!(out, "{solution}"),
            None => out.push_str(self.status.name()),
        }
    }

    fn drawn(&self, out: &mut String, lang: Lang) {
        out.push_str(&match &self.solution {
            Some(solution) => draw::grid(&self.puzzle, solution),
            None => not_unique(&self.puzzle, self.status, lang),
        });
    }

    fn status(&self) -> Status {
        if_unique(self.status)
    }

    fn picture(&self, _: Lang) -> Option<Picture> {
        Some(Picture::sudoku_solution(&self.puzzle, self.solution.as_ref()?))
    }
}

impl Answer for Count {
    fn plain(&self, out: &mut String) {
        put!(out, "{}", self.count);
    }

    fn drawn(&self, out: &mut String, lang: Lang) {
        let more = if self.exact { "" } else { lang.pick("more than ", "más de ") };
        put!(out, "{more}{}", self.count);
    }

    fn status(&self) -> Status {
        Status::answered_if(self.exact)
    }
}

impl Answer for Rating {
    fn plain(&self, out: &mut String) {
        match self.hardest {
            Some(hardest) => put!(out, "{} {} {hardest}", self.puzzle, hardest.level()),
            None => out.push_str(self.status.name()),
        }
        self.se.inspect(|se| put!(out, " {se:.1}"));
    }

    fn drawn(&self, out: &mut String, lang: Lang) {
        out.push_str(&match self.hardest.zip(self.effort) {
            Some((hardest, effort)) => facts(&self.puzzle, hardest, effort, lang),
            None => not_unique(&self.puzzle, self.status, lang),
        });
        self.se.inspect(|se| put!(out, " · SE {se:.1}"));
    }

    fn status(&self) -> Status {
        if_unique(self.status)
    }
}

impl Answer for Steps {
    fn plain(&self, out: &mut String) {
        match self.status {
            engine::Status::Unique => out.push_str(&briefs(&self.steps)),
            status => out.push_str(status.name()),
        }
    }

    fn drawn(&self, out: &mut String, lang: Lang) {
        if self.status != engine::Status::Unique {
            return out.push_str(&not_unique(&self.puzzle, self.status, lang));
        }
        out.push_str(&draw::grid(&self.puzzle, &self.puzzle));
        for (step, number) in self.steps.iter().zip(1..) {
            put!(out, "\n{} {}", paint(DIM, format!("{number:3}.")), step.text);
        }
    }

    fn status(&self) -> Status {
        if_unique(self.status)
    }
}

/// A hint, with the position that it is about.
#[derive(Serialize)]
pub struct Helped {
    #[serde(flatten)]
    pub hint: Hint,
    #[serde(skip)]
    pub played: Puzzle,
}

impl Answer for Helped {
    fn plain(&self, out: &mut String) {
        let hint = &self.hint;
        out.push_str(&match hint.status {
            engine::Status::Unique if !hint.mistakes.is_empty() => "mistakes".to_owned(),
            engine::Status::Unique if hint.steps.is_empty() => "nothing".to_owned(),
            engine::Status::Unique => briefs(&hint.steps),
            status => status.to_string(),
        });
        for cell in [&hint.mistakes, &hint.clashes, &hint.differences].into_iter().flatten() {
            put!(out, " r{}c{}", cell.row, cell.col);
        }
    }

    fn drawn(&self, out: &mut String, _: Lang) {
        out.push_str(&draw::hinted(&self.played, &self.hint));
        match &self.hint.steps[..] {
            [] => put!(out, "\n{}", self.hint.text),
            steps => steps.iter().for_each(|step| put!(out, "\n{}", step.text)),
        }
    }

    fn status(&self) -> Status {
        if_unique(self.hint.status)
    }

    fn picture(&self, _: Lang) -> Option<Picture> {
        Some(Picture::sudoku_hint(&self.played, &self.hint))
    }
}

impl Answer for Generated {
    fn plain(&self, out: &mut String) {
        put!(out, "{}", self.puzzle().clues());
    }

    fn drawn(&self, out: &mut String, lang: Lang) {
        self.date().inspect(|date| put!(out, "{date}\n"));
        let facts = facts(self.puzzle().clues(), self.hardest(), self.effort(), lang);
        put!(out, "{facts}\n{}", paint(DIM, self.id()));
    }

    fn picture(&self, _: Lang) -> Option<Picture> {
        Some(Picture::sudoku(self.puzzle()))
    }
}

impl Answer for Canonical {
    fn plain(&self, out: &mut String) {
        put!(out, "{}", self.canonical);
    }
}

impl Answer for Converted {
    fn plain(&self, out: &mut String) {
        out.push_str(&self.text);
        if self.text.contains('\n') {
            out.push('\n');
        }
    }

    fn drawn(&self, out: &mut String, _: Lang) {
        out.push_str(&self.text);
    }
}

/// Only its JSON gives the solution away.
impl Answer for Shown {
    fn plain(&self, out: &mut String) {
        match self.solution {
            Some(_) => self.rating.plain(out),
            None => put!(out, "{} {}", self.rating.puzzle, self.rating.status),
        }
    }

    fn drawn(&self, out: &mut String, lang: Lang) {
        self.rating.drawn(out, lang);
    }

    fn picture(&self, _: Lang) -> Option<Picture> {
        Some(Picture::sudoku(&self.rating.puzzle.clone().into()))
    }
}
