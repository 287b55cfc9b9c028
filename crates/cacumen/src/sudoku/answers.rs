//! The piped and terminal forms of each Sudoku result.

use super::{draw, glyphs};
use crate::common::style::{BAD, BOLD, DIM, paint};
use crate::common::{Answer, Status};
use cacumen_core::{Lang, say};
use cacumen_print::Picture;
use cacumen_sudoku::{
    self as engine, Canonical, Converted, Count, Generated, Grid, Rating, Shown, Solution,
    Technique,
};
use std::fmt::Write;

/// Appends to a `String`, which cannot fail.
macro_rules! put {
    ($out:expr, $($text:tt)*) => {{ let _ = write!($out, $($text)*); }};
}

pub(super) fn if_unique(status: engine::Status) -> Status {
    Status::answered_if(status == engine::Status::Unique)
}

/// A grid, and the rules of a variant.
fn with_key(clues: &Grid, digits: &Grid, lang: Lang) -> String {
    draw::grid(clues, digits) + &glyphs::key(clues, lang)
}

pub(super) fn not_unique(puzzle: &Grid, status: engine::Status, lang: Lang) -> String {
    let verdict = match status {
        engine::Status::None => lang.pick("No solution.", "No tiene solución."),
        _ => lang.pick("More than one solution.", "Tiene más de una solución."),
    };
    let advice =
        lang.pick("`cacumen sudoku hint` shows where.", "`cacumen sudoku hint` indica dónde.");
    format!("{}\n{} {advice}", with_key(puzzle, puzzle, lang), paint(BAD, verdict))
}

fn facts(puzzle: &Grid, hardest: Technique, effort: u32, lang: Lang) -> String {
    let level = paint(BOLD, hardest.level().title(lang));
    let clues = puzzle.filled();
    let hardest = hardest.title(lang);
    let grid = with_key(puzzle, puzzle, lang);
    say!(
        lang,
        "{grid}\n{level} · {hardest} · {clues} clues · effort {effort}",
        "{grid}\n{level} · {hardest} · {clues} pistas · esfuerzo {effort}"
    )
}

impl Answer for Solution {
    fn plain(&self, out: &mut String) {
        put!(out, "{self}");
    }

    fn drawn(&self, out: &mut String, lang: Lang) {
        out.push_str(&match &self.solution {
            Some(solution) => with_key(&self.puzzle, solution, lang),
            None => not_unique(&self.puzzle, self.status, lang),
        });
    }

    fn status(&self) -> Status {
        if_unique(self.status)
    }

    fn picture(&self, lang: Lang) -> Option<Picture> {
        Some(Picture::sudoku_solution(&self.puzzle, self.solution.as_ref()?, lang))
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
        put!(out, "{self}");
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

impl Answer for Generated {
    fn plain(&self, out: &mut String) {
        put!(out, "{self}");
    }

    fn drawn(&self, out: &mut String, lang: Lang) {
        self.date().inspect(|date| put!(out, "{date}\n"));
        let facts = facts(self.puzzle().clues(), self.hardest(), self.effort(), lang);
        put!(out, "{facts}\n{}", paint(DIM, self.id()));
    }

    fn picture(&self, lang: Lang) -> Option<Picture> {
        Some(Picture::sudoku(self.puzzle(), lang))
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

    fn picture(&self, lang: Lang) -> Option<Picture> {
        Some(Picture::sudoku(&self.rating.puzzle.clone().into(), lang))
    }
}
