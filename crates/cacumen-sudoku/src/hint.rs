//! Help from the player's own position: mistakes first, then the next step.

use crate::diagnose::{clashing_cells, differences, two_solutions};
use crate::explain::{describe, next_deduction, starting_position};
use crate::position::Position;
use crate::sets::Cells;
use crate::solve::prove;
use crate::technique::{Deduction, easiest_single};
use crate::words::Words;
use crate::{Cell, Grid, Puzzle, Reveal, Status, Step, Technique};
use cacumen_core::{Control, Lang, Result, options, say};

options! {
    /// The options of [`hint`].
    pub struct HintOptions {
        /// How much of the step to give away: all of it unless set.
        reveal: Reveal = Reveal::Move,
        /// List every conclusion of the technique, instead of the easiest.
        all: bool = false,
        /// The language of the sentences.
        lang: Lang = Lang::En,
        /// Look for this technique only, whether or not a simpler step exists.
        technique: Option<Technique> = None => into,
    } rust_only {
        position: Option<Grid>,
        marks: Option<Puzzle>,
    }
}

impl HintOptions {
    /// The digits that the player has placed, as for [`Puzzle::with_position`].
    #[must_use]
    pub fn position(self, position: impl Into<Option<Grid>>) -> Self {
        Self { position: position.into(), ..self }
    }

    /// A pencil-mark grid, whose digits and marks are added to the puzzle.
    #[must_use]
    pub fn marks(self, marks: impl Into<Option<Puzzle>>) -> Self {
        Self { marks: marks.into(), ..self }
    }

    /// The puzzle with the position and marks of these options added: what a hint is about.
    pub fn applied_to(&self, puzzle: &Puzzle) -> Result<Puzzle> {
        let mut played = puzzle.clone();
        if let Some(position) = &self.position {
            played = played.with_position(position)?;
        }
        if let Some(marks) = &self.marks {
            played = played.with_marks_of(marks)?;
        }
        Ok(played)
    }
}

/// The answer of [`hint`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Hint {
    /// How many solutions the clues have. Mistakes and steps are given only if there is one.
    pub status: Status,
    /// The whole hint in words.
    pub text: String,
    /// Cells with a wrong digit, or whose true candidate has been rubbed out.
    pub mistakes: Vec<Cell>,
    /// What to do next, if there are no mistakes.
    ///
    /// A player without pencil marks cannot act on an elimination alone, so when the move is
    /// revealed to one, the steps go on to the first that places a digit.
    pub steps: Vec<Step>,
    /// With no solution: clues that cannot all be right.
    pub clashes: Vec<Cell>,
    /// With several solutions: two of them.
    pub solutions: Vec<Grid>,
    /// The cells in which those two differ.
    pub differences: Vec<Cell>,
}

/// Gives a player the help that they need next.
///
/// ```
/// use cacumen_sudoku::{Control, HintOptions, Reveal, hint};
///
/// let puzzle = "1.....2..3.....4".parse()?;
/// let nudge = hint(&puzzle, &HintOptions::new().reveal(Reveal::Region), &Control::new())?;
/// assert_eq!(nudge.text, "Look at box 1.");
/// # Ok::<(), cacumen_sudoku::Error>(())
/// ```
pub fn hint(puzzle: &Puzzle, options: &HintOptions, control: &Control) -> Result<Hint> {
    let words = Words { lang: options.lang, side: puzzle.size().side() };
    let played = options.applied_to(puzzle)?;
    // Where the clues alone are not enough, the marks that came with them are part of the puzzle.
    let mut setting = Puzzle::from(puzzle.clues().clone());
    let mut answer = prove(&setting, control)?;
    if answer.status == Status::Multiple && puzzle.marks().is_some() {
        setting = puzzle.clone();
        answer = prove(&setting, control)?;
    }
    let mut hint = Hint {
        status: answer.status,
        text: String::new(),
        mistakes: Vec::new(),
        steps: Vec::new(),
        clashes: Vec::new(),
        solutions: Vec::new(),
        differences: Vec::new(),
    };
    if let Some(solution) = &answer.solution {
        if !hint.note_mistakes(&played, solution, words) {
            hint.note_steps(&played, options, control)?;
        }
    } else if answer.status == Status::None {
        let clashes = clashing_cells(&setting, control)?;
        let cells = words.cells(clashes);
        hint.clashes = Cell::all(clashes, words.side);
        hint.text = say!(
            words.lang,
            "This grid has no solution: {cells} cannot all be right. Check how they were copied.",
            "Este sudoku no tiene solución: {cells} no pueden estar bien a la vez. Revisa cómo se copiaron."
        );
    } else if let [first, second] = &two_solutions(&setting, control)?[..] {
        let differing = differences(first, second);
        let cells = words.cells(differing);
        hint.differences = Cell::all(differing, words.side);
        hint.solutions = vec![first.clone(), second.clone()];
        hint.text = say!(
            words.lang,
            "This grid has more than one solution: two of them differ in {cells}. A clue was probably missed in copying.",
            "Este sudoku tiene más de una solución: dos de ellas difieren en {cells}. Seguramente falta por copiar una pista."
        );
    }
    Ok(hint)
}

/// Drops the steps that the last one can do without.
fn without_detours(
    start: &Position,
    mut path: Vec<Deduction>,
    control: &Control,
) -> Vec<Deduction> {
    for dropped in (0..path.len() - 1).rev() {
        let mut position = start.clone();
        path[..dropped].iter().for_each(|step| step.apply(&mut position));
        let find_again = |step: &Deduction| {
            // Listing every instance of the dearest techniques would keep the player waiting.
            let instances = (step.technique <= Technique::XyChain)
                .then(|| step.technique.all(&position, control))?;
            let same = instances.into_iter().find(|other| {
                other.placements == step.placements
                    && step.eliminations.iter().all(|mark| other.eliminations.contains(mark))
            });
            same.inspect(|same| same.apply(&mut position))
        };
        if let Some(rest) = path[dropped + 1..].iter().map(find_again).collect::<Option<Vec<_>>>() {
            path.splice(dropped.., rest);
        }
    }
    path
}

impl Hint {
    /// Records the player's mistakes, and says whether there were any.
    fn note_mistakes(&mut self, played: &Puzzle, solution: &Grid, words: Words) -> bool {
        let allowed = played.allowed();
        let mistakes: Cells = solution
            .entries()
            .filter(|&(cell, digit)| allowed[cell] >> digit & 1 == 0)
            .map(|e| e.0)
            .collect();
        let filled: Cells = played.position().entries().map(|(cell, _)| cell).collect();
        let (wrong, rubbed) = (words.cells(mistakes & filled), words.cells(mistakes - filled));
        let sentences = [
            (!wrong.is_empty()).then(|| {
                say!(
                    words.lang,
                    "There is a wrong digit in {wrong}.",
                    "Hay una cifra equivocada en {wrong}."
                )
            }),
            (!rubbed.is_empty()).then(|| {
                say!(
                    words.lang,
                    "The true digit is missing from the pencil marks of {rubbed}.",
                    "Falta la cifra correcta en las marcas de {rubbed}."
                )
            }),
        ];
        self.text = sentences.into_iter().flatten().collect::<Vec<_>>().join(" ");
        self.mistakes = Cell::all(mistakes, words.side);
        !mistakes.is_empty()
    }

    fn note_steps(
        &mut self,
        played: &Puzzle,
        options: &HintOptions,
        control: &Control,
    ) -> Result<()> {
        let (lang, has_marks) = (options.lang, played.marks().is_some());
        let mut position = starting_position(played, control)?;
        if position.is_solved() {
            self.text = say!(lang, "The puzzle is solved.", "El sudoku está resuelto.");
            return Ok(());
        }
        let easiest = |position: &_| {
            easiest_single(position, has_marks)
                .map_or_else(|| next_deduction(position, control), Ok)
        };
        let mut deductions = match (options.technique, options.all) {
            (Some(technique), true) => technique.all(&position, control),
            (Some(technique), false) => Vec::from_iter(technique.shortest(&position, control)),
            (None, true) => easiest(&position)?.technique.all(&position, control),
            (None, false) => vec![easiest(&position)?],
        };
        if options.technique.is_none()
            && !options.all
            && !has_marks
            && options.reveal == Reveal::Move
        {
            let start = position.clone();
            while let Some(last) = deductions.last().filter(|last| last.placements.is_empty()) {
                last.apply(&mut position);
                deductions.push(easiest(&position)?);
            }
            deductions = without_detours(&start, deductions, control);
        }
        control.check()?;
        self.steps = deductions
            .iter()
            .map(|found| describe(found, &position, lang, options.reveal))
            .collect();
        self.text = match options.technique.map(|technique| technique.title(lang)) {
            Some(title) if self.steps.is_empty() => say!(
                lang,
                "{title}: there is none in this position.",
                "{title}: no hay ningún caso en esta posición."
            ),
            _ => self.steps.iter().map(|step| step.text.as_str()).collect::<Vec<_>>().join(" "),
        };
        Ok(())
    }
}
