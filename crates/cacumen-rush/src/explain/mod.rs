//! The verbs `steps` and `hint`: a shortest solution, with what each move is for.

mod options;
mod purpose;
mod wording;

pub use options::{HintOptions, Reveal, StepsOptions};

use crate::solve::plural;
use crate::{Board, Move, Solution, Status, solve};
use cacumen_core::{Control, Line, Reasoning, Result, say};
use purpose::{purpose, slides};
use wording::Teller;

/// A move, and what it is for.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Step {
    /// The move.
    pub r#move: Move,
    /// The number, from 1, of a later move of another car that needs a cell which this car has
    /// left or passed. In a solution with the fewest moves, only the last has none.
    pub enables: Option<usize>,
    /// Its purpose, in words.
    pub text: String,
    /// The same, one sentence a line.
    pub lines: Vec<Line>,
}

/// The answer of [`steps`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Steps {
    /// The board given.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub board: Board,
    /// How the search ended.
    pub status: Status,
    /// The number of moves of the solution, if there is one.
    pub moves: Option<u32>,
    /// Whether the solution is proven to be a shortest one.
    pub optimal: bool,
    /// What the search found, in words.
    pub text: String,
    /// The moves, in order.
    pub steps: Vec<Step>,
}

/// Finds a shortest solution, and says what each move is for.
///
/// ```
/// use cacumen_rush::{Control, StepsOptions, steps};
///
/// let board = "ooBoooooBoooAABoooooooooooooooooCCoo".parse()?;
/// let found = steps(&board, &StepsOptions::new(), &Control::new())?;
/// assert_eq!(found.steps[0].enables, Some(2));
/// # Ok::<(), cacumen_rush::Error>(())
/// ```
pub fn steps(board: &Board, options: &StepsOptions, control: &Control) -> Result<Steps> {
    let answer = solve(board, &options.search, control)?;
    let lang = options.lang;
    let slides = slides(board, &answer.solution)?;
    let teller = Teller { board, slides: &slides, lang };
    let step = |(index, slide): (usize, &Move)| {
        let mut reasoning = Reasoning::default();
        reasoning.say(teller.told(index));
        teller.warning(index).into_iter().for_each(|warning| reasoning.say(warning));
        let (lines, text) = reasoning.finish();
        let enables = purpose(&slides, index).map(|purpose| purpose.later() + 1);
        Step { r#move: slide.clone(), enables, text, lines }
    };
    let steps = answer.solution.iter().enumerate().map(step).collect();
    let text = answer.text(lang);
    let Solution { board, status, moves, optimal, .. } = answer;
    Ok(Steps { board, status, moves, optimal, text, steps })
}

/// The answer of [`hint`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Hint {
    /// The board given.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub board: Board,
    /// How the search ended.
    pub status: Status,
    /// The first move of a shortest solution, unless the board is solved or has none, or less
    /// is revealed.
    pub r#move: Option<Move>,
    /// The number of moves of that solution, this one included.
    pub remaining: Option<u32>,
    /// Whether that solution is proven to be a shortest one.
    pub optimal: bool,
    /// The hint in words.
    pub text: String,
    /// The label of the car that makes the move.
    pub car: Option<String>,
    /// The same as `text`, one sentence a line.
    pub lines: Vec<Line>,
}

/// Finds the best next move, and says in `lang` what it is for.
pub fn hint(board: &Board, options: &HintOptions, control: &Control) -> Result<Hint> {
    let &HintOptions { lang, reveal, .. } = options;
    let answer = solve(board, &options.search, control)?;
    let slides = slides(board, &answer.solution)?;
    let teller = Teller { board, slides: &slides, lang };
    let mut reasoning = Reasoning::default();
    match reveal {
        _ if slides.is_empty() => reasoning.say(answer.text(lang)),
        Reveal::Car => reasoning.say(say!(lang, "Look at {}.", "Fíjate en {}.", teller.car(0))),
        Reveal::Reason => reasoning.say(teller.reason(0)),
        Reveal::Move => {
            let left = slides.len();
            let s = plural(slides.len() as u32);
            reasoning.say(teller.reason(0));
            reasoning.say(teller.order(0));
            let bound = if answer.optimal { "" } else { lang.pick("At most ", "como mucho ") };
            reasoning.say(say!(
                lang,
                "{bound}{left} move{s} to go, counting this one.",
                "Hasta la salida: {bound}{left} movimiento{s}, contando este."
            ));
            teller.warning(0).into_iter().for_each(|warning| reasoning.say(warning));
        }
    }
    let (lines, text) = reasoning.finish();
    let Solution { board, status, moves: remaining, optimal, solution, .. } = answer;
    let car = solution.first().map(|first| first.car.clone());
    let r#move = solution.into_iter().next().filter(|_| reveal == Reveal::Move);
    Ok(Hint { board, status, r#move, remaining, optimal, text, car, lines })
}
