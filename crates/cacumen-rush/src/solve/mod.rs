//! The verb `solve`.

mod options;

pub use options::SolveOptions;

use cacumen_core::{Control, Lang, Result, named_enum, say};

use crate::allowance::Allowance;
use crate::search::{self, Lot, Outcome, Slide};
use crate::{Board, Memory, Metric, Move};

named_enum! {
    /// How a search ended.
    pub enum Status: "status" {
        /// There is a solution, which is empty if the red car is at the exit already.
        Solved = "solved",
        /// It is proven that there is none.
        Unsolvable = "unsolvable",
        /// The search ran out of memory first.
        Limit = "limit",
    }
}

/// The answer of [`solve`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Solution {
    /// The board given.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub board: Board,
    /// How the search ended.
    pub status: Status,
    /// The number of moves of the solution, if there is one.
    pub moves: Option<u32>,
    /// The number of cells that its moves cover.
    pub steps: Option<u32>,
    /// The moves, in order.
    pub solution: Vec<Move>,
    /// Whether the solution is proven to be a shortest one.
    pub optimal: bool,
}

/// What a fast search spends on trying for a proof.
const BRIEF: Memory = Memory(8 << 20);

/// Finds a shortest solution. It fails only if `control` cancels it.
pub fn solve(board: &Board, options: &SolveOptions, control: &Control) -> Result<Solution> {
    let &SolveOptions { metric, fast, max_memory, ref pool } = options;
    let shortest =
        |memory: &Allowance| search::shortest(&Lot::new(board), metric, u32::MAX, memory, control);
    let mut outcome = match metric {
        _ if fast => shortest(&max_memory.min(BRIEF).alone())?,
        Metric::Moves => {
            pool.run(max_memory, |memory| fewest_moves(board, u32::MAX, memory, control))?
        }
        _ => pool.run(max_memory, shortest)?,
    };
    let mut optimal = true;
    if fast && matches!(outcome, Outcome::Limit) {
        let lot = Lot::new(board);
        (outcome, optimal) = match search::short(&lot, metric, control)? {
            Some(slides) => (Outcome::Found(slides), false),
            None => (pool.run(max_memory, shortest)?, true),
        };
    }
    let (status, solution) = match outcome {
        Outcome::Found(slides) => (Status::Solved, moves(board, &slides)),
        Outcome::None => (Status::Unsolvable, Vec::new()),
        Outcome::Limit => (Status::Limit, Vec::new()),
    };
    let solved = status == Status::Solved;
    Ok(Solution {
        board: board.clone(),
        status,
        moves: solved.then_some(solution.len() as u32),
        steps: solved
            .then(|| solution.iter().map(|slide| u32::from(slide.steps.unsigned_abs())).sum()),
        solution,
        optimal: optimal && solved,
    })
}

/// A solution with the fewest moves, if one has fewer than `below`.
pub(crate) fn fewest_moves(
    board: &Board,
    below: u32,
    memory: &Allowance,
    control: &Control,
) -> Result<Outcome> {
    match search::shortest_if_small(board, below, memory.limit) {
        Some(outcome) => Ok(outcome),
        None => search::shortest(&Lot::new(board), Metric::Moves, below, memory, control),
    }
}

fn moves(board: &Board, slides: &[Slide]) -> Vec<Move> {
    let mut places: Vec<u8> = board.cars().iter().map(|car| car.place()).collect();
    let named = |&(car, to): &Slide| {
        let from = std::mem::replace(&mut places[car], to);
        Move::new(&board.cars()[car].label, to as i8 - from as i8)
    };
    slides.iter().map(named).collect()
}

impl Solution {
    /// One sentence that says what was found.
    pub fn text(&self, lang: Lang) -> String {
        let moves = self.moves.unwrap_or(0);
        let steps = self.steps.unwrap_or(0);
        let m = plural(moves);
        let s = plural(steps);
        match self.status {
            Status::Unsolvable => {
                say!(lang, "The red car cannot get out.", "El coche rojo no puede salir.")
            }
            Status::Limit => say!(
                lang,
                "The search ran out of memory: allow it more, or settle for a fast search.",
                "La búsqueda agotó la memoria: dale más o confórmate con una búsqueda rápida."
            ),
            _ if moves == 0 => say!(
                lang,
                "The red car is at the exit already.",
                "El coche rojo ya está en la salida."
            ),
            _ if self.optimal => say!(
                lang,
                "A shortest solution: {moves} move{m}, {steps} step{s}.",
                "Una solución mínima: {moves} movimiento{m}, {steps} paso{s}."
            ),
            _ => say!(
                lang,
                "A solution, not proven shortest: {moves} move{m}, {steps} step{s}.",
                "Una solución, sin prueba de que sea mínima: {moves} movimiento{m}, {steps} paso{s}."
            ),
        }
    }
}

pub(crate) fn plural(count: u32) -> &'static str {
    if count == 1 { "" } else { "s" }
}
