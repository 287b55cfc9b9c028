//! The drawings that a notebook shows. Each verb answers with the text of an SVG.

use crate::inputs::GivenId;
use crate::rush::on_board;
use crate::sudoku::on_position;
use crate::verb::{Speech, Verb};
use cacumen_core::options;
use cacumen_print::Picture;
use cacumen_rush::Move;
use cacumen_sudoku::HintOptions;
use cacumen_sudoku::given::{Input, Progress};
use std::sync::LazyLock;

/// The table of verbs.
pub fn verbs() -> &'static [Verb] {
    static VERBS: LazyLock<Vec<Verb>> = LazyLock::new(table);
    &VERBS
}

type Asked = (Progress, (HintOptions, Speech));

fn table() -> Vec<Verb> {
    vec![
        on_position("sudoku", |puzzle, (solved, speech): &(Solved, Speech), _| {
            let lang = speech.lang;
            let Some(solution) = &solved.solution else {
                return Ok(Picture::sudoku(puzzle, lang).svg());
            };
            let solution = solution.read_option("solution")?;
            Ok(Picture::sudoku_solution(puzzle.clues(), solution.clues(), lang).svg())
        }),
        // A hint's JSON lacks its position, so the picture is made from the arguments of the call.
        on_position("hint", |puzzle, (progress, (options, speech)): &Asked, control| {
            let (puzzle, options) = progress.add_to(puzzle, options)?;
            let hint = cacumen_sudoku::hint(&puzzle, &options, control)?;
            Ok(Picture::sudoku_hint(&options.applied_to(&puzzle)?, &hint, speech.lang).svg())
        }),
        on_board("rush", |board, played: &Animated, _| {
            Ok(Picture::rush(board, &played.moves).svg())
        }),
        Verb::each("riddle", |given: &GivenId, speech: &Speech, _| {
            Ok(Picture::riddle(&cacumen_bulls::show(&given.id, speech.lang)?, speech.lang).svg())
        }),
    ]
}

options! {
    /// What is drawn on a Sudoku.
    struct Solved {
        /// The digits to fill in.
        solution: Option<Input> = None,
    }
}

options! {
    /// What is drawn on a board.
    struct Animated {
        /// The moves to play.
        moves: Vec<Move> = Vec::new(),
    }
}
