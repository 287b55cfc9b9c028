//! The verb `check`: a verdict and a score for any text that is offered as a solution.

use cacumen_core::{Control, Error, Lang, Result, bad_input, no_answer, options, say};

use crate::search::Outcome;
use crate::solve::{fewest_moves, plural};
use crate::{Board, Memory, Move, Side};

options! {
    /// The options of [`check`].
    pub struct CheckOptions {
        /// The most memory for the whole run, in bytes or as `512M`: 2 GiB unless set.
        #[flag(value("SIZE"))]
        max_memory: Memory = Memory::default() => into,
        /// The language of the sentences.
        lang: Lang = Lang::En,
    } rust_only {
        #[cfg_attr(feature = "serde", serde(skip))]
        pool: crate::allowance::Pool,
    }
}

/// The answer of [`check`].
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Verdict {
    /// Whether every move is legal, and the red car ends at the exit or beyond it.
    pub correct: bool,
    /// 1 if it is correct, 0 if it cannot be read, and otherwise the share of the distance to the
    /// exit, in moves, that its legal moves cover.
    pub score: f64,
    /// The verdict in words, with the first fault.
    pub text: String,
    /// How many moves come before the first illegal one.
    pub legal: usize,
    /// Whether it is correct and proven to have the fewest moves. Each written move counts as one.
    pub optimal: bool,
}

/// The moves of an answer, which may be a list in brackets, or numbered.
fn read(text: &str) -> Result<Vec<Move>> {
    let words = text.split(|sign: char| sign.is_whitespace() || ",;[]\"'`".contains(sign));
    let is_numbering = |word: &str| {
        word.strip_suffix(['.', ')', ':']).is_some_and(|number| number.parse::<u32>().is_ok())
    };
    let words = words.filter(|word| !is_numbering(word)).map(|word| word.trim_end_matches('.'));
    words.filter(|word| !word.is_empty()).map(str::parse).collect()
}

/// A board on which an answer is being played.
struct Replay {
    board: Board,
    /// Whether the red car has driven past the edge.
    is_out: bool,
}

impl Replay {
    fn play(&mut self, slide: &Move) -> Result<()> {
        let red = &self.board.cars()[0];
        let to_exit = self.board.goal() as i8 - red.place() as i8;
        let is_forward =
            (slide.steps > 0) == matches!(self.board.exit(), Side::Right | Side::Bottom);
        let is_along = slide.along.is_none_or(|way| way == red.orientation);
        let leaves =
            slide.car == red.label && is_along && is_forward && slide.steps.abs() > to_exit.abs();
        if leaves && self.board.room(red).contains(&to_exit) {
            if to_exit != 0 {
                self.board = self.board.play(&Move::new(&slide.car, to_exit))?;
            }
            self.is_out = true;
        } else if self.is_out {
            return Err(bad_input!(
                IllegalMove,
                "the red car has left already",
                "el coche rojo ya ha salido"
            ));
        } else {
            self.board = self.board.play(slide)?;
        }
        Ok(())
    }
}

impl CheckOptions {
    fn search(&self, board: &Board, below: u32, control: &Control) -> Result<Outcome> {
        self.pool.run(self.max_memory, |memory| fewest_moves(board, below, memory, control))
    }

    fn distance(&self, board: &Board, control: &Control) -> Result<u32> {
        match self.search(board, u32::MAX, control)? {
            Outcome::Found(slides) => Ok(slides.len() as u32),
            Outcome::None => Err(bad_input!(
                InvalidPuzzle,
                "the board itself has no solution",
                "el propio tablero no tiene solución"
            )),
            Outcome::Limit => Err(no_answer!(
                OutOfMemory,
                "the answer is not correct, and the search for its score does not fit in the memory allowed‖: raise ‹max_memory›",
                "la respuesta no es correcta, y la búsqueda para puntuarla no cabe en la memoria permitida‖: sube ‹max_memory›"
            )),
        }
    }

    fn praise(&self, board: &Board, legal: usize, control: &Control) -> Result<Verdict> {
        let lang = self.lang;
        let shorter = match legal {
            0 => Outcome::None,
            _ if board.is_solved() => Outcome::Found(Vec::new()),
            _ => self.search(board, legal as u32, control)?,
        };
        let s = plural(legal as u32);
        let text = match &shorter {
            Outcome::None => say!(
                lang,
                "Correct, in {legal} move{s}: no solution is shorter.",
                "Correcto, en {legal} movimiento{s}: no hay solución más corta."
            ),
            Outcome::Found(slides) => say!(
                lang,
                "Correct, in {legal} move{s}. The shortest solution has {0}.",
                "Correcto, en {legal} movimiento{s}. La solución más corta tiene {0}.",
                slides.len()
            ),
            Outcome::Limit => say!(
                lang,
                "Correct, in {legal} move{s}. The search for a shorter solution ran out of memory.",
                "Correcto, en {legal} movimiento{s}. La búsqueda de una solución más corta agotó la memoria."
            ),
        };
        let optimal = matches!(shorter, Outcome::None);
        Ok(Verdict { correct: true, score: 1.0, text, legal, optimal })
    }
}

fn first_fault(illegal: Option<Error>, legal: usize, left: u32, lang: Lang) -> String {
    let number = legal + 1;
    let s = plural(left);
    match illegal.map(|cause| cause.message(lang)) {
        Some(cause) => say!(
            lang,
            "Move {number} cannot be played: {cause}.",
            "El movimiento {number} no se puede hacer: {cause}."
        ),
        None => say!(
            lang,
            "The red car is not out: it is still {left} move{s} from the exit.",
            "El coche rojo no ha salido: aún está a {left} movimiento{s} de la salida."
        ),
    }
}

/// Marks an answer. It fails only if the board has no solution, or is too large to score.
///
/// ```
/// use cacumen_rush::{CheckOptions, Control, check};
///
/// let board = "ooBoooooBoooAABoooooooooooooooooCCoo".parse()?;
/// let verdict = check(&board, "C←2, BD3, A+6", &CheckOptions::new(), &Control::new())?;
/// assert!(verdict.correct && verdict.optimal);
/// # Ok::<(), cacumen_rush::Error>(())
/// ```
pub fn check(
    board: &Board,
    answer: &str,
    options: &CheckOptions,
    control: &Control,
) -> Result<Verdict> {
    let wrong = |score, text, legal| Verdict { correct: false, score, text, legal, optimal: false };
    let moves = match read(answer) {
        Ok(moves) => moves,
        Err(cause) => return Ok(wrong(0.0, cause.as_verdict(options.lang), 0)),
    };
    let mut replay = Replay { board: board.clone(), is_out: false };
    let mut legal = 0;
    let illegal = moves.iter().try_for_each(|slide| replay.play(slide).map(|()| legal += 1)).err();
    if illegal.is_none() && replay.board.is_solved() {
        return options.praise(board, legal, control);
    }
    let whole = options.distance(board, control)?;
    let left = if legal == 0 { whole } else { options.distance(&replay.board, control)? };
    let score = f64::from(whole.saturating_sub(left)) / f64::from(whole.max(1));
    Ok(wrong(score, first_fault(illegal, legal, left, options.lang), legal))
}
