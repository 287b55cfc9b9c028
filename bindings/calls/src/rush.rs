//! The Rush Hour verbs.

use crate::batch::{Days, list, seed_and_count};
use crate::{Arguments, json, unknown_verb};
use cacumen_core::text::choose;
use cacumen_core::{Control, Result};
use cacumen_rush::{self as engine, Board, Car, Move, Side, SolveOptions};
use serde::Serialize;

/// Calls a Rush Hour verb.
///
/// | Verb | Input |
/// |---|---|
/// | `solve`, `hint`, `analyze` | `board`: text in any format; `after`: moves to play on it first |
/// | `layout` | the same; it answers with the pieces, and how far each car can slide |
/// | `graph` | the same, and `to`: `svg` or `dot`; the picture is the answer's `text` |
/// | `generate`, `daily` | |
/// | `show` | `id` |
pub fn rush(verb: &str, mut arguments: Arguments, control: &Control) -> Result<String> {
    let lang = arguments.lang();
    match verb {
        "solve" => json(&engine::solve(&board(&mut arguments)?, &arguments.options()?, control)?),
        "hint" => {
            let board = board(&mut arguments)?;
            json(&engine::hint(&board, &arguments.options::<SolveOptions>()?.lang(lang), control)?)
        }
        "analyze" => {
            json(&engine::analyze(&board(&mut arguments)?, &arguments.options()?, control)?)
        }
        "layout" => {
            let board = board(&mut arguments)?;
            arguments.finish()?;
            json(&Layout::of(&board)?)
        }
        "graph" => {
            let to: Option<String> = arguments.optional("to")?;
            let is_dot = choose("format", to.as_deref().unwrap_or("svg"), &["svg", "dot"])? == 1;
            let graph = engine::graph(&board(&mut arguments)?, &arguments.options()?, control)?;
            let text = if is_dot { graph.dot(lang) } else { graph.svg(lang) };
            json(&Picture { states: graph.states(), summary: graph.is_summary(), text })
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

fn board(arguments: &mut Arguments) -> Result<Board> {
    let options = arguments.some_options(&["from_format", "red", "exit", "size"])?;
    let board = Board::parse(&arguments.required::<String>("board")?, &options)?;
    let after: Vec<String> = arguments.optional("after")?.unwrap_or_default();
    after.iter().try_fold(board, |board, slide| board.play(&slide.parse::<Move>()?))
}

/// What an app needs to draw a board and let its cars slide.
#[derive(Serialize)]
struct Layout<'a> {
    id: String,
    board: String,
    width: u8,
    height: u8,
    exit: Side,
    cars: Vec<FreeCar<'a>>,
    walls: Vec<Wall>,
    solved: bool,
}

#[derive(Serialize)]
struct FreeCar<'a> {
    #[serde(flatten)]
    car: &'a Car,
    range: [i8; 2],
}

#[derive(Serialize)]
struct Wall {
    row: u8,
    col: u8,
}

impl<'a> Layout<'a> {
    fn of(board: &'a Board) -> Result<Self> {
        let free =
            |car: &'a Car| Ok(FreeCar { car, range: board.range(&car.label)?.into_inner().into() });
        Ok(Self {
            id: board.id(),
            board: board.to_string(),
            width: board.width(),
            height: board.height(),
            exit: board.exit(),
            cars: board.cars().iter().map(free).collect::<Result<_>>()?,
            walls: board.walls().iter().map(|&(row, col)| Wall { row, col }).collect(),
            solved: board.is_solved(),
        })
    }
}

#[derive(Serialize)]
struct Picture {
    states: u64,
    summary: bool,
    text: String,
}
