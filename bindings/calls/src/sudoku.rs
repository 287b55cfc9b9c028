//! The Sudoku verbs.

use crate::arguments::convert;
use crate::batch::{Days, list, seed_and_count};
use crate::{Arguments, json, unknown_verb};
use cacumen_core::{Control, Result, bad_input};
use cacumen_sudoku::{
    self as engine, Format, Grid, HintOptions, Puzzle, ReadOptions, StepsOptions,
};
use serde::Serialize;
use serde_json::Value;

/// Calls a Sudoku verb.
///
/// | Verb | Input |
/// |---|---|
/// | `solve`, `count`, `rate`, `steps`, `canon`, `convert` | `puzzle`: text in any format, or rows of numbers |
/// | `hint`, `layout` | the same, and `position` likewise; `marks` is text, or a list of digits for each cell |
/// | `generate`, `daily` | |
/// | `show` | `id` |
pub fn sudoku(verb: &str, mut arguments: Arguments, control: &Control) -> Result<String> {
    let lang = arguments.lang();
    match verb {
        "solve" => json(&engine::solve(&puzzle(&mut arguments)?, &arguments.options()?, control)?),
        "count" => json(&engine::count(&puzzle(&mut arguments)?, &arguments.options()?, control)?),
        "rate" => json(&engine::rate(&puzzle(&mut arguments)?, &arguments.options()?, control)?),
        "steps" => {
            let puzzle = puzzle(&mut arguments)?;
            arguments.finish()?;
            json(&engine::steps(&puzzle, &StepsOptions::new().lang(lang), control)?)
        }
        "hint" => {
            let (puzzle, progress) = (puzzle(&mut arguments)?, Progress::take(&mut arguments)?);
            let (puzzle, options) = progress.add_to(puzzle, arguments.options()?)?;
            json(&engine::hint(&puzzle, &options.lang(lang), control)?)
        }
        "layout" => {
            let (puzzle, progress) = (puzzle(&mut arguments)?, Progress::take(&mut arguments)?);
            arguments.finish()?;
            let (puzzle, options) = progress.add_to(puzzle, HintOptions::new())?;
            json(&Layout::of(&options.applied_to(&puzzle)?))
        }
        "canon" => {
            let puzzle = puzzle(&mut arguments)?;
            arguments.finish()?;
            let puzzle = puzzle.position();
            json(&Canonical { puzzle, canonical: engine::canon(puzzle) })
        }
        "convert" => {
            let (puzzle, to) = (puzzle(&mut arguments)?, arguments.optional("to")?);
            arguments.finish()?;
            json(&Converted { text: engine::convert(&puzzle, to.unwrap_or(Format::Line))? })
        }
        "generate" => {
            let (seed, n) = seed_and_count(&mut arguments)?;
            list(engine::generate(&arguments.options()?, &seed, n, control)?)
        }
        "daily" => {
            let (days, options) = (Days::take(&mut arguments)?, arguments.options()?);
            days.each(|series, date| engine::daily(&options, series, date, control))
        }
        "show" => {
            let id: String = arguments.required("id")?;
            arguments.finish()?;
            json(&engine::show(&id, control)?)
        }
        _ => Err(unknown_verb(verb)),
    }
}

fn puzzle(arguments: &mut Arguments) -> Result<Puzzle> {
    let options = ReadOptions::new().from_format(arguments.optional::<Format>("from_format")?);
    let given = arguments.take("puzzle");
    read(
        "puzzle",
        given.ok_or_else(|| bad_input!(MissingOption, "puzzle is missing", "falta puzzle"))?,
        &options,
    )
}

fn read(name: &str, value: Value, options: &ReadOptions) -> Result<Puzzle> {
    let text: String = if value.is_array() { json(&value)? } else { convert(name, value)? };
    Puzzle::parse(&text, options)
}

/// What a player has added to a puzzle.
#[derive(Default)]
struct Progress {
    position: Option<Grid>,
    marked_grid: Option<Puzzle>,
    marked_cells: Option<Vec<u16>>,
}

impl Progress {
    fn take(arguments: &mut Arguments) -> Result<Self> {
        let grid =
            |name, value| read(name, value, &ReadOptions::new()).map_err(|error| error.about(name));
        let mut progress = Self::default();
        if let Some(position) = arguments.take("position") {
            progress.position = Some(grid("position", position)?.position().clone());
        }
        match arguments.take("marks") {
            Some(cells @ Value::Array(_)) => {
                let cells: Vec<Vec<u8>> = convert("marks", cells)?;
                let sets = cells.iter().map(|digits| digit_set(digits));
                progress.marked_cells = Some(sets.collect::<Result<_>>()?);
            }
            Some(text) => progress.marked_grid = Some(grid("marks", text)?),
            None => {}
        }
        Ok(progress)
    }

    fn add_to(self, puzzle: Puzzle, options: HintOptions) -> Result<(Puzzle, HintOptions)> {
        let puzzle = match &self.marked_cells {
            Some(sets) => puzzle.with_marks(sets)?,
            None => puzzle,
        };
        Ok((puzzle, options.position(self.position).marks(self.marked_grid)))
    }
}

fn digit_set(digits: &[u8]) -> Result<u16> {
    digits.iter().try_fold(0, |set, digit| match digit {
        1..=16 => Ok(set | 1 << (digit - 1)),
        _ => Err(bad_input!(
            UnknownSymbol,
            "marks: {digit} is not a digit",
            "marks: {digit} no es una cifra"
        )),
    })
}

/// What an app needs to draw a position. Its lists run row by row, with 0 for a blank.
#[derive(Serialize)]
struct Layout<'a> {
    size: usize,
    box_height: usize,
    box_width: usize,
    clues: &'a [u8],
    position: &'a [u8],
    candidates: Vec<Vec<u8>>,
}

impl<'a> Layout<'a> {
    fn of(puzzle: &'a Puzzle) -> Self {
        let digits = |set: u16| (1..=16).filter(|digit| set >> (digit - 1) & 1 == 1).collect();
        Self {
            size: puzzle.size().side(),
            box_height: puzzle.size().box_height(),
            box_width: puzzle.size().box_width(),
            clues: puzzle.clues().digits(),
            position: puzzle.position().digits(),
            candidates: puzzle.candidates().into_iter().map(digits).collect(),
        }
    }
}

#[derive(Serialize)]
struct Canonical<'a> {
    puzzle: &'a Grid,
    canonical: Grid,
}

#[derive(Serialize)]
struct Converted {
    text: String,
}
