//! The piped and terminal forms of steps, hints and positions to practise.

use super::answers::{if_unique, not_unique};
use super::{draw, draw_step, glyphs};
use crate::common::style::{DIM, paint};
use crate::common::{Answer, Status, prose};
use cacumen_core::{Lang, say};
use cacumen_print::Picture;
use cacumen_sudoku::{self as engine, Hint, Practice, Puzzle, Step, Steps};
use serde::Serialize;
use std::mem::take;

/// A hint with more steps than this shows its first in full, and sums up the others.
const MOST_IN_FULL: usize = 3;

/// A step with no prose: `x-wing r1c2<>5 r3c2<>5`, `naked-single r1c1=4`, or `box 3`.
fn brief(grid: &engine::Grid, step: &Step) -> String {
    let name =
        |digit: u8| grid.symbols().map_or_else(|| digit.to_string(), |_| grid.symbol(digit).into());
    let placed = step.placements.iter().map(|c| format!("r{}c{}={}", c.row, c.col, name(c.digit)));
    let removed =
        step.eliminations.iter().map(|c| format!("r{}c{}<>{}", c.row, c.col, name(c.digit)));
    let mut words: Vec<String> = placed.chain(removed).collect();
    if words.is_empty() {
        words.extend(step.units.iter().map(|unit| format!("{} {}", unit.kind, unit.number)));
    }
    let technique = step.technique.map(|technique| technique.to_string());
    technique.into_iter().chain(words).collect::<Vec<_>>().join(" ")
}

fn briefs(grid: &engine::Grid, steps: &[Step]) -> String {
    steps.iter().map(|step| brief(grid, step)).collect::<Vec<_>>().join("; ")
}

impl Answer for Steps {
    fn plain(&self, out: &mut String) {
        match self.status {
            engine::Status::Unique => out.push_str(&briefs(&self.puzzle, &self.steps)),
            status => out.push_str(status.name()),
        }
    }

    fn drawn(&self, out: &mut String, lang: Lang) {
        if self.status != engine::Status::Unique {
            return out.push_str(&not_unique(&self.puzzle, self.status, lang));
        }
        let mut parts = Vec::new();
        // The rules follow the first grid.
        let mut key = glyphs::key(&self.puzzle, lang);
        if self.steps.first().and_then(Step::before).is_none() {
            let cells = draw::plain_cells(&self.puzzle, &self.puzzle);
            parts.push(draw::numbered(&self.puzzle, &cells) + &take(&mut key));
        }
        for (step, number) in self.steps.iter().zip(1..) {
            if let Some(before) = step.before() {
                parts.push(format!(
                    "\n{}{}",
                    draw_step::before(before, step, lang),
                    take(&mut key)
                ));
            }
            parts.push(prose::step(number, &step.text, &step.lines));
        }
        out.push_str(&parts.join("\n"));
    }

    fn status(&self) -> Status {
        if_unique(self.status)
    }

    fn pictures(&self, lang: Lang) -> Vec<Option<Picture>> {
        self.steps
            .iter()
            .map(|step| Some(Picture::sudoku_step(step.before()?, step, lang)))
            .collect()
    }
}

/// A hint, with the position that it is about.
#[derive(Serialize)]
pub struct Helped {
    #[serde(flatten)]
    pub hint: Hint,
    #[serde(skip)]
    pub played: Puzzle,
    /// The number of the one step that was asked for.
    #[serde(skip)]
    pub number: Option<u32>,
}

impl Helped {
    /// Each of several steps in turn.
    fn tell_several(&self, lang: Lang) -> Vec<String> {
        let steps = &self.hint.steps;
        // Without a count, the steps are other conclusions from the same position.
        let is_path = self.hint.step_count.is_some();
        let is_long = is_path && steps.len() > MOST_IN_FULL;
        let mut played = self.played.clone();
        let mut parts = Vec::new();
        for (step, number) in steps.iter().zip(1..) {
            if number > 1 && is_long {
                let ends = step.lines.first().into_iter().chain(step.lines.last());
                let summary: Vec<&str> = ends.map(|line| line.text.as_str()).collect();
                parts.push(prose::step(number, &summary.join(" "), &[]));
                continue;
            }
            if number == 1 || is_path {
                parts.push(draw_step::before(&played, step, lang));
                played = draw_step::after(&played, step);
            }
            parts.push(prose::step(number, &step.text, &step.lines) + "\n");
        }
        if is_long {
            let tip = lang.pick(
                "--step 2 shows step 2 in full, and so on.",
                "--step 2 muestra entero el paso 2, y así los demás.",
            );
            parts.push(paint(DIM, tip));
        }
        parts
    }
}

impl Answer for Helped {
    fn plain(&self, out: &mut String) {
        let hint = &self.hint;
        out.push_str(&match hint.status {
            engine::Status::Unique if !hint.mistakes.is_empty() => "mistakes".to_owned(),
            engine::Status::Unique if hint.steps.is_empty() => "nothing".to_owned(),
            engine::Status::Unique => briefs(self.played.clues(), &hint.steps),
            status => status.to_string(),
        });
        for cell in hint.flagged() {
            out.push_str(&format!(" r{}c{}", cell.row, cell.col));
        }
    }

    fn drawn(&self, out: &mut String, lang: Lang) {
        let hint = &self.hint;
        let mut parts = match &hint.steps[..] {
            [] => vec![draw_step::faults(&self.played, hint, lang), prose::paragraph(&hint.text)],
            [step] => vec![
                draw_step::before(&self.played, step, lang),
                prose::reasoning(None, &step.lines),
            ],
            _ => self.tell_several(lang),
        };
        parts[0] += &glyphs::key(self.played.clues(), lang);
        if let Some(count) = hint.step_count.filter(|&count| count > hint.steps.len()) {
            let number = self.number.unwrap_or(1);
            let place = say!(
                lang,
                "Step {number} of {count} to the next digit; --step chooses another.",
                "Paso {number} de {count} hasta la siguiente cifra; --step elige otro."
            );
            parts.push(paint(DIM, prose::paragraph(&place)));
        }
        parts.extend(hint.remark(lang).as_deref().map(prose::paragraph));
        out.push_str(parts.join("\n").trim_end());
    }

    fn status(&self) -> Status {
        if_unique(self.hint.status)
    }

    fn picture(&self, lang: Lang) -> Option<Picture> {
        Some(Picture::sudoku_hint(&self.played, &self.hint, lang))
    }
}

/// Only its JSON gives the step away.
impl Answer for Practice {
    fn plain(&self, out: &mut String) {
        // A variant's rules follow its marks, as they follow its cells.
        let line = self.puzzle.to_string();
        out.extend([&self.marks, &line[self.puzzle.size().cells()..]]);
    }

    fn drawn(&self, out: &mut String, lang: Lang) {
        let (Some(before), Some(technique)) = (self.step.before(), self.step.technique) else {
            return;
        };
        let title = technique.title(lang);
        let task = say!(
            lang,
            "Find: {title}. For the answer, run this again with its seed and `| cacumen sudoku hint`.",
            "Busca: {title}. Para la respuesta, repite la orden con su semilla y `| cacumen sudoku hint`."
        );
        out.push_str(&format!(
            "{}{}\n{}",
            draw_step::candidates(before, None, lang),
            glyphs::key(before.clues(), lang),
            prose::paragraph(&task)
        ));
    }

    fn picture(&self, lang: Lang) -> Option<Picture> {
        self.step.before().map(|before| Picture::sudoku_marks(before, lang))
    }
}
