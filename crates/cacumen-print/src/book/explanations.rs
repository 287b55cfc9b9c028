//! The part of a book that reasons out its boards and riddles, and shows a step of each Sudoku.

use super::entry::Content;
use super::pages::{Flow, Pages};
use super::{Entry, Listed};
use crate::canvas::{Area, LEADING, Style};
use crate::figure::sudoku::Frame;
use cacumen_core::{Control, Lang, Line, Result, bad_input, say};
use cacumen_sudoku::{Puzzle, RateOptions, Step, StepsOptions};

/// The side of a cell in a step that needs no pencil marks.
const PLAIN_CELL: f32 = 17.0;
/// The narrowest column of text beside a grid, in ems.
const NARROWEST_COLUMN: f32 = 12.0;

pub(super) struct Explanation {
    /// The puzzle's number, and what is explained.
    label: String,
    reasoning: Reasoning,
}

pub(super) enum Reasoning {
    /// The lines of each step.
    Words(Vec<Vec<Line>>),
    Sudoku(Box<Step>),
}

/// The first step that takes the hardest technique of a puzzle, with the position before it.
pub(super) fn key_step(puzzle: &Puzzle, lang: Lang, control: &Control) -> Result<Option<Step>> {
    let hardest = cacumen_sudoku::rate(puzzle, &RateOptions::new().effort(false), control)?.hardest;
    let options = StepsOptions::new().lang(lang).positions(true);
    let mut steps = cacumen_sudoku::steps(puzzle, &options, control)?.steps;
    let level = |step: &Step| step.technique.map(|technique| technique.level());
    let top = steps.iter().map(level).max();
    let index = steps.iter().position(|step| step.technique == hardest);
    let index = index.or_else(|| steps.iter().position(|step| Some(level(step)) == top));
    Ok(index.map(|index| steps.swap_remove(index)))
}

impl Entry {
    /// `None` for a Sudoku that is full already.
    pub(super) fn reasoning(&self, lang: Lang) -> Result<Option<Reasoning>> {
        let control = &Control::new();
        Ok(match &self.content {
            Content::Riddle(riddle) => {
                let steps =
                    riddle.steps(&cacumen_bulls::StepsOptions::new().lang(lang), control)?.steps;
                Some(Reasoning::Words(steps.into_iter().map(|step| step.lines).collect()))
            }
            Content::Rush(board, _) => {
                let steps = cacumen_rush::steps(
                    board,
                    &cacumen_rush::StepsOptions::new().lang(lang),
                    control,
                )?
                .steps;
                let numbered = |(mut step, number): (cacumen_rush::Step, u32)| {
                    step.lines[0].text.insert_str(0, &format!("{number}. "));
                    step.lines
                };
                Some(Reasoning::Words(steps.into_iter().zip(1..).map(numbered).collect()))
            }
            Content::Sudoku(grids) => key_step(&grids[0].clone().into(), lang, control)?
                .map(|step| Reasoning::Sudoku(step.into())),
            Content::Position(step) => Some(Reasoning::Sudoku(step.clone())),
        })
    }
}

pub(super) fn explain<'a>(
    listed: impl Iterator<Item = &'a Listed<'a>>,
    lang: Lang,
) -> Result<Vec<Explanation>> {
    let mut explanations = Vec::new();
    for puzzle in listed {
        let mut label = puzzle.label();
        if matches!(puzzle.entry.content, Content::Sudoku(_)) {
            label = say!(lang, "{label} · The key step", "{label} · El paso clave");
        }
        explanations.extend(
            puzzle.entry.reasoning(lang)?.map(|reasoning| Explanation { label, reasoning }),
        );
    }
    Ok(explanations)
}

impl Pages<'_> {
    pub fn prose(&self) -> Style {
        Style::new((self.body().size - 1.5).max(self.smallest()))
    }

    /// Sets each explanation under its puzzle's number, flowing from page to page.
    pub fn explanations(&mut self, heading: &str, explanations: &[Explanation]) -> Result<()> {
        if explanations.is_empty() {
            return Ok(());
        }
        let mut flow = self.flow(heading);
        let style = self.prose();
        let page = flow.area;
        let pitch = style.size * LEADING;
        for Explanation { label, reasoning } in explanations {
            match reasoning {
                Reasoning::Sudoku(step) => {
                    let side = self.step_side(step, page.below(2.0 * pitch))?;
                    self.step(&mut flow, label, step, side);
                }
                Reasoning::Words(steps) => {
                    // A number is never left alone at the foot of a page.
                    self.need(&mut flow, 5.0 * pitch);
                    self.write(&mut flow, label, 0.0, style.bold());
                    self.steps_in_words(&mut flow, steps);
                }
            }
            flow.area = flow.area.below(pitch);
        }
        Ok(())
    }

    pub fn steps_in_words(&mut self, flow: &mut Flow<'_>, steps: &[Vec<Line>]) {
        for lines in steps {
            self.lines(flow, lines);
            flow.area = flow.area.below(self.prose().size * LEADING * 0.3);
        }
    }

    fn lines<'l>(&mut self, flow: &mut Flow<'_>, lines: impl IntoIterator<Item = &'l Line>) {
        let style = self.prose();
        for line in lines {
            self.write(flow, &line.text, line.depth as f32 * style.size * 1.4, style);
        }
    }

    /// The room that the numbers of a grid's rows and columns take.
    fn numbers(&self) -> f32 {
        self.smallest() * 1.7
    }

    /// The side of the smallest grid on which a step reads well. It fails if `room` has less.
    pub fn step_side(&self, step: &Step, room: Area) -> Result<f32> {
        let Some(played) = step.before() else { return Ok(0.0) };
        let cells = played.size().side() as f32;
        let smallest = self.smallest();
        let frame = Frame::of_unit(played.clues());
        let has_marks = step.technique.is_some_and(|technique| !technique.is_single());
        let least = cells * smallest / frame.smallest_text(has_marks) + 0.01;
        let most = room.width.min(room.height) - self.numbers() - 1.0;
        // Only a shop and large print hold pencil marks to the size of other text.
        let is_strict = self.options.large_print || self.options.print_shop.is_some();
        if most < least * if is_strict { 1.0 } else { 0.7 } {
            return Err(bad_input!(
                DoesNotFit,
                "the pencil marks of a step would be too small on {}‖: choose larger ‹paper›, or leave out ‹explain› or ‹large_print›",
                "las marcas a lápiz de un paso quedarían muy pequeñas en {}‖: elige un ‹paper› mayor, o quita ‹explain› o ‹large_print›",
                self.options.paper
            ));
        }
        // The marks may shrink a little if two steps then share a page, each beside its text.
        let column = self.prose().size * (NARROWEST_COLUMN + 1.5);
        let paired = (room.width - column).min(room.height / 2.0 - 3.0 * smallest);
        let paired = paired - self.numbers() - 1.0;
        let side = if is_strict || paired < least * 0.75 { least } else { least.min(paired) };
        Ok(side.max(cells * PLAIN_CELL.max(self.body().size * 1.54)).min(most))
    }

    /// Draws a step on its position, with its reasoning beside it or, failing that, below.
    pub fn step(&mut self, flow: &mut Flow<'_>, label: &str, step: &Step, side: f32) {
        let Some(played) = step.before() else { return };
        let style = self.prose();
        let numbers = self.numbers();
        let smallest = self.smallest();
        let whole = side + numbers + 1.0;
        let head = style.size * (LEADING + 0.3);
        let column = flow.area.beside(whole + style.size * 1.4);
        let height_in = |area: Area| self.scratch().reasoning(&step.lines, area, style);
        let is_beside = column.width >= NARROWEST_COLUMN * style.size && height_in(column) <= side;
        let below = if is_beside { 0.0 } else { height_in(flow.area).min(6.0 * style.size) };
        if flow.area.height < head + whole + below && flow.area.y > self.options.paper.height * 0.3
        {
            flow.area = self.start(flow.heading);
        }
        self.need(flow, head + whole);
        self.canvas().paragraph(label, flow.area, style.bold());
        let area = flow.area.below(head);
        let frame =
            Frame::new(played.clues(), Area::new(area.x + numbers, area.y + numbers, side, side));
        frame.coordinates(self.canvas(), smallest);
        frame.step(self.canvas(), played, step);
        flow.area = area.below(whole + if is_beside { 0.0 } else { style.size });
        if is_beside {
            let column = area.beside(area.width - column.width).below(numbers - 3.0);
            self.canvas().reasoning(&step.lines, column, style);
        } else {
            self.lines(flow, step.lines.iter().filter(|line| line.depth < 2));
        }
    }
}
