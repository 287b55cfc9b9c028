//! The verb `picture`.

use crate::sudoku::GivenPuzzle;
use crate::verb::Speech;
use cacumen_bulls::{Riddle, RulesOptions};
use cacumen_core::{Control, Lang, Result, bad_input, id, named_enum, options};
use cacumen_print::{Bytes, Picture};
use cacumen_rush::{Board, Played};
use cacumen_sudoku::given::Progress;
use cacumen_sudoku::{HintOptions, Puzzle};

named_enum! {
    /// One of the three puzzles.
    pub(super) enum PuzzleKind: "puzzle" {
        Sudoku = "sudoku",
        Rush = "rush",
        Bulls = "bulls",
    }
}

named_enum! {
    /// The file formats of a picture.
    pub(super) enum PictureFormat: "format" {
        Svg = "svg",
        Png = "png",
    }
}

named_enum! {
    /// What a picture shows.
    pub(super) enum View: "view" {
        Puzzle = "puzzle",
        Marks = "marks",
        Solution = "solution",
        Hint = "hint",
    }
}

options! {
    /// What is drawn, and how.
    pub(super) struct Drawing {
        /// The file format.
        to: PictureFormat = PictureFormat::Svg,
        /// Which puzzle the text is. It is needed only where the text could be more than one.
        kind: Option<PuzzleKind> = None,
        /// The puzzle alone, a Sudoku's pencil marks, or the solution or hint of a Sudoku or a board.
        show: View = View::Puzzle,
    } with {
        /// What has happened on a board.
        played: Played,
    }
}

type All = (Drawing, (Progress, (RulesOptions, Speech)));

enum Subject {
    Sudoku(Box<Puzzle>),
    Rush(Board),
    Riddle(Box<Riddle>),
    Game(Box<cacumen_bulls::Puzzle>),
}

fn read_as(kind: PuzzleKind, text: &str, rules: &RulesOptions, lang: Lang) -> Result<Subject> {
    Ok(match kind {
        PuzzleKind::Sudoku => Subject::Sudoku(Box::new(text.parse()?)),
        PuzzleKind::Rush => Subject::Rush(text.parse()?),
        PuzzleKind::Bulls if id::kind_of(text).is_some() => {
            Subject::Riddle(Box::new(Riddle::from_id(text, lang)?))
        }
        PuzzleKind::Bulls => {
            let options = cacumen_bulls::SolveOptions::new().rules(rules.clone());
            let game = cacumen_bulls::Puzzle::parse(text, &options)?;
            match Riddle::from_puzzle(&game, lang) {
                Ok(riddle) if !game.is_won() => Subject::Riddle(Box::new(riddle)),
                _ => Subject::Game(Box::new(game)),
            }
        }
    })
}

/// Reads the text as its ID says, or else as the one puzzle that it can be.
fn read(text: &str, rules: &RulesOptions, lang: Lang) -> Result<Subject> {
    if let Some(kind) = id::kind_of(text) {
        return read_as(PuzzleKind::ALL[kind as usize], text, rules, lang);
    }
    let readings = PuzzleKind::ALL.iter().flat_map(|&kind| read_as(kind, text, rules, lang));
    // Any prose can be read as a game that has not begun.
    let mut readings =
        readings.filter(|it| !matches!(it, Subject::Game(game) if game.clues().is_empty()));
    match (readings.next(), readings.next()) {
        (Some(only), None) => Ok(only),
        (Some(_), Some(_)) => Err(bad_input!(
            Ambiguous,
            "this text can be more than one puzzle: say which with ‹kind›",
            "este texto puede ser más de un puzle: indica cuál con ‹kind›"
        )),
        (None, _) => Err(bad_input!(
            Malformed,
            "this text is no puzzle: give ‹kind› to learn what is wrong with it",
            "este texto no es un puzle: indica ‹kind› para saber qué le falla"
        )),
    }
}

fn unsolved() -> cacumen_core::Error {
    cacumen_core::no_answer!(
        Impossible,
        "there is no solution to draw",
        "no hay ninguna solución que dibujar"
    )
}

fn sudoku(
    puzzle: &Puzzle,
    (drawing, (progress, (_, speech))): &All,
    control: &Control,
) -> Result<Picture> {
    let lang = speech.lang;
    let (puzzle, options) = progress.add_to(puzzle, &HintOptions::new().lang(lang))?;
    let played = options.applied_to(&puzzle)?;
    Ok(match drawing.show {
        View::Puzzle => Picture::sudoku(&played, lang),
        View::Marks => Picture::sudoku_marks(&played, lang),
        View::Hint => {
            Picture::sudoku_hint(&played, &cacumen_sudoku::hint(&puzzle, &options, control)?, lang)
        }
        View::Solution => {
            let answer = cacumen_sudoku::solve(&puzzle, &Default::default(), control)?;
            Picture::sudoku_solution(&answer.puzzle, &answer.solution.ok_or_else(unsolved)?, lang)
        }
    })
}

fn rush(start: &Board, drawing: &Drawing, control: &Control) -> Result<Picture> {
    let board = drawing.played.on(start)?;
    if drawing.show == View::Puzzle {
        return Ok(Picture::rush(&board, &[]));
    }
    let mut answer = cacumen_rush::solve(&board, &Default::default(), control)?;
    answer.moves.ok_or_else(unsolved)?;
    if drawing.show == View::Hint {
        answer.solution.truncate(1);
    }
    Ok(Picture::rush(&board, &answer.solution))
}

pub(super) fn picture(given: &GivenPuzzle, options: &All, control: &Control) -> Result<Bytes> {
    let text = given.puzzle.text();
    let (drawing, (_, (rules, Speech { lang, .. }))) = options;
    let subject = match drawing.kind {
        Some(kind) => read_as(kind, text, rules, *lang)?,
        None => read(text, rules, *lang)?,
    };
    let picture = match (subject, drawing.show) {
        (Subject::Sudoku(puzzle), View::Solution) => sudoku(&puzzle, options, control)?,
        (Subject::Sudoku(_), _) => {
            sudoku(&Puzzle::parse_played(text, &Default::default())?, options, control)?
        }
        (Subject::Rush(board), show) if show != View::Marks => rush(&board, drawing, control)?,
        (Subject::Riddle(riddle), View::Puzzle) => Picture::riddle(&riddle, *lang),
        (Subject::Game(game), View::Puzzle) => Picture::clues(&game, *lang)?,
        (_, show) => {
            return Err(bad_input!(
                Unsupported,
                "this puzzle has no picture for ‹show› {show}",
                "este puzle no tiene imagen para ‹show› {show}"
            ));
        }
    };
    Ok(Bytes(match drawing.to {
        PictureFormat::Svg => picture.svg().into_bytes(),
        PictureFormat::Png => picture.png()?,
    }))
}
