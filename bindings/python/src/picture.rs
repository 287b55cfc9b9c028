//! The drawings that a notebook shows.

use crate::options::Options;
use crate::verbs::only_sudoku;
use crate::work::{ONE_THREAD, run};
use cacumen_bulls::Riddle;
use cacumen_core::{Control, Result, bad_input};
use cacumen_print::Picture;
use cacumen_rush::{Board, Move};
use cacumen_sudoku::{Format, Grid, HintOptions, Puzzle, ReadOptions};
use pyo3::prelude::*;

/// The SVG of a `sudoku`, a `hint`, a `rush` board or a `riddle`.
#[pyfunction]
pub fn picture(py: Python<'_>, kind: String, mut options: Options) -> PyResult<String> {
    run(py, ONE_THREAD, options.lang, move |control| {
        let picture = match &*kind {
            "sudoku" => sudoku(options)?,
            "hint" => hint(options, control)?,
            "rush" => rush(options)?,
            _ => {
                let id: String = options.take("id")?.unwrap_or_default();
                Picture::riddle(&Riddle::from_id(&id, options.lang)?, options.lang)
            }
        };
        Ok(picture.svg())
    })
}

fn grid(options: &mut Options, name: &str, format: Option<Format>) -> Result<Option<Puzzle>> {
    let reading = ReadOptions::new().from_format(format);
    Ok(options.take(name)?.and_then(|input| only_sudoku(&input, &reading)))
}

fn puzzle(options: &mut Options) -> Result<Puzzle> {
    let format = options.take("from_format")?;
    grid(options, "puzzle", format)?.ok_or_else(|| {
        bad_input!(NoPuzzle, "there is no Sudoku to draw", "no hay ningún sudoku que dibujar")
    })
}

fn sudoku(mut options: Options) -> Result<Picture> {
    let puzzle = puzzle(&mut options)?;
    let solution: Option<Grid> = grid(&mut options, "solution", None)?.map(|it| it.clues().clone());
    Ok(match solution {
        Some(solution) => Picture::sudoku_solution(puzzle.clues(), &solution),
        None => Picture::sudoku(&puzzle),
    })
}

/// A hint's JSON lacks its position, so the picture is made from the arguments of the call.
fn hint(mut options: Options, control: &Control) -> Result<Picture> {
    let puzzle = puzzle(&mut options)?;
    let position = grid(&mut options, "position", None)?.map(|placed| placed.position().clone());
    let marks = grid(&mut options, "marks", None)?;
    let asked = options.rest::<HintOptions>()?.position(position).marks(marks).lang(options.lang);
    let hint = cacumen_sudoku::hint(&puzzle, &asked, control)?;
    Ok(Picture::sudoku_hint(&asked.applied_to(&puzzle)?, &hint))
}

fn rush(mut options: Options) -> Result<Picture> {
    let board: Board = options.take::<String>("board")?.unwrap_or_default().parse()?;
    let moves: Vec<String> = options.take("moves")?.unwrap_or_default();
    let moves: Vec<Move> = moves.iter().map(|slide| slide.parse()).collect::<Result<_>>()?;
    Ok(Picture::rush(&board, &moves))
}
