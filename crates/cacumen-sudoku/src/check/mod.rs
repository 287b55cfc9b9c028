//! The verb `check`: a verdict and a score for any text that is offered as a solution.

mod answer;
mod fault;

use crate::model::digits::Digits;
use crate::model::words::Words;
use crate::solve::{any_solution, prove};
use crate::{Cell, Grid, Puzzle, Solution, SolveOptions, Status, solve_many};
use cacumen_core::{Control, Lang, Result, bad_input, options, say};
use fault::Fault;

options! {
    /// The options of [`check`].
    pub struct CheckOptions {
        /// The language of the sentences.
        lang: Lang = Lang::En,
    }
}

/// The answer of [`check`].
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Verdict {
    /// Whether it keeps the clues and every rule. The puzzle may have other solutions too.
    pub correct: bool,
    /// 1 if it is correct, 0 if it cannot be read, and otherwise the share of the blanks that are right.
    pub score: f64,
    /// The verdict in words, with the first fault.
    pub text: String,
    /// The cells with a wrong digit. One that is left empty is not among them.
    pub mistakes: Vec<Cell>,
}

/// Marks an answer. It fails only if the puzzle has no solution, or if it is cancelled.
///
/// ```
/// use cacumen_sudoku::{CheckOptions, Control, check};
///
/// let puzzle = "1.....2..3.....4".parse()?;
/// let verdict = check(&puzzle, "1243 3421 4312 2...", &CheckOptions::new(), &Control::new())?;
/// assert_eq!(verdict.text, "The clue 4 in r4c4 is missing.");
/// # Ok::<(), cacumen_sudoku::Error>(())
/// ```
pub fn check(
    puzzle: &Puzzle,
    answer: &str,
    options: &CheckOptions,
    control: &Control,
) -> Result<Verdict> {
    check_many(&[(puzzle, answer)], options, control).remove(0)
}

/// Marks several answers, in order. The puzzles of the wrong ones are solved together, which is faster.
pub fn check_many(
    pairs: &[(&Puzzle, &str)],
    options: &CheckOptions,
    control: &Control,
) -> Vec<Result<Verdict>> {
    let lang = options.lang;
    let mut verdicts = Vec::with_capacity(pairs.len());
    let mut wrong = Vec::new();
    for (place, &(puzzle, text)) in pairs.iter().enumerate() {
        match answer::read(puzzle.clues(), text) {
            Ok(answer) if is_correct(puzzle, &answer) => {}
            answer => wrong.push((place, answer)),
        }
        verdicts.push(Ok(Verdict::of(true, 1.0, say!(lang, "Correct.", "Correcto."))));
    }
    let unsolved: Vec<Puzzle> =
        wrong.iter().map(|it| pairs[it.0].0.clues().clone().into()).collect();
    let solved = match solve_many(&unsolved, &SolveOptions::new(), control) {
        Ok(solved) => solved,
        Err(error) => return vec![Err(error); pairs.len()],
    };
    for ((place, answer), solved) in wrong.into_iter().zip(solved) {
        verdicts[place] = mark(pairs[place].0, answer, solved, lang, control);
    }
    verdicts
}

impl Verdict {
    fn of(correct: bool, score: f64, text: String) -> Self {
        Self { correct, score, text, mistakes: Vec::new() }
    }
}

/// Whether pencil marks are part of the puzzle, as they are where its clues are not enough.
fn binds_marks(puzzle: &Puzzle) -> bool {
    let clues = || prove(&puzzle.clues().clone().into(), &Control::new());
    puzzle.marks().is_some() && clues().is_ok_and(|it| it.status == Status::Multiple)
}

fn is_correct(puzzle: &Puzzle, answer: &Grid) -> bool {
    let is_marked = |marks: &[u16]| {
        answer.entries().all(|(cell, digit)| Digits::from_bits(marks[cell]).has(digit))
    };
    !answer.digits().contains(&0)
        && Fault::against_rules(puzzle.clues(), answer).is_none()
        && (puzzle.marks().is_none_or(is_marked) || !binds_marks(puzzle))
}

/// Of several solutions, one that keeps each digit of the answer that it can, in reading order.
fn nearest(puzzle: &Puzzle, answer: &Grid, control: &Control) -> Result<Option<Grid>> {
    let geometry = puzzle.clues().geometry();
    let setting = if binds_marks(puzzle) { puzzle.clone() } else { puzzle.clues().clone().into() };
    let mut allowed = setting.allowed();
    let Some(mut best) = any_solution(geometry, &allowed, control)? else { return Ok(None) };
    for (cell, digit) in answer.entries() {
        let before = allowed[cell];
        allowed[cell] &= Digits::only(digit).bits();
        if best.digits()[cell] != digit.value() {
            match any_solution(geometry, &allowed, control)? {
                Some(closer) => best = closer,
                None => allowed[cell] = before,
            }
        }
    }
    Ok(Some(best))
}

/// The verdict on an answer that is not correct.
fn mark(
    puzzle: &Puzzle,
    answer: Result<Grid>,
    solved: Solution,
    lang: Lang,
    control: &Control,
) -> Result<Verdict> {
    let unsolvable = || {
        bad_input!(
            InvalidPuzzle,
            "the puzzle itself has no solution",
            "el propio sudoku no tiene solución"
        )
    };
    if solved.status == Status::None {
        return Err(unsolvable());
    }
    let answer = match answer {
        Ok(answer) => answer,
        Err(cause) => return Ok(Verdict::of(false, 0.0, cause.as_verdict(lang))),
    };
    let solution = match solved.solution {
        Some(solution) => solution,
        None => nearest(puzzle, &answer, control)?.ok_or_else(unsolvable)?,
    };
    let clues = puzzle.clues();
    let words = Words::about(clues, lang);
    let cells = clues.geometry().cells();
    let is_right = |cell| answer.digits()[cell] == solution.digits()[cell];
    let blanks = cells.clone().filter(|&cell| clues.digits()[cell] == 0);
    let right = blanks.clone().filter(|&cell| is_right(cell)).count();
    let score = right as f64 / blanks.count().max(1) as f64;
    let mistakes: Vec<_> = answer.entries().filter(|&(cell, _)| !is_right(cell)).collect();
    let fault = Fault::against_rules(clues, &answer)
        .or_else(|| mistakes.first().map(|&(cell, digit)| Fault::Wrong(cell, digit)))
        .unwrap_or_else(|| Fault::Empty(cells.filter(|&cell| !is_right(cell)).collect()));
    Ok(Verdict {
        mistakes: mistakes.iter().map(|&(cell, _)| Cell::of(cell, words.side)).collect(),
        ..Verdict::of(false, score, fault.text(words))
    })
}
