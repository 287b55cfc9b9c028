//! Help from the player's own position: mistakes first, then the next step.

use super::HintOptions;
use crate::analyze::{blame, suspects};
use crate::explain::diagnose::{clashing_cells, differences, two_solutions};
use crate::explain::path::{Stage, hardest_from, to_next_digit};
use crate::model::digits::Digits;
use crate::model::sets::Cells;
use crate::model::words::Words;
use crate::solve::prove;
use crate::solve::starting_position;
use crate::{Candidate, Cell, Grid, Puzzle, Reveal, Status, Step, Technique};
use cacumen_core::{Control, Lang, Result, bad_input, say};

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
    /// revealed to one, the steps go on to the first that places a digit. The first step is the
    /// same deduction however much is revealed.
    pub steps: Vec<Step>,
    /// The hardest technique on the way to the next digit, once techniques are revealed.
    pub key: Option<Technique>,
    /// How many steps lead to the next digit, where the hint goes that far: without pencil marks,
    /// or with `step`.
    pub step_count: Option<usize>,
    /// With no solution: clues that cannot all be right.
    pub clashes: Vec<Cell>,
    /// Those of them that are likeliest to be the one at fault, if one clue can be.
    pub suspects: Vec<Candidate>,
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
    if options.step.is_some() && (options.technique.is_some() || options.all) {
        return Err(bad_input!(
            Conflict,
            "‹step› counts the steps to the next digit, so it cannot go with ‹technique› or ‹all›",
            "‹step› cuenta los pasos hasta la siguiente cifra, así que no admite ‹technique› ni ‹all›"
        ));
    }
    let words = Words::about(puzzle.clues(), options.lang);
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
        key: None,
        step_count: None,
        clashes: Vec::new(),
        suspects: Vec::new(),
        solutions: Vec::new(),
        differences: Vec::new(),
    };
    if let Some(solution) = &answer.solution {
        if !hint.note_mistakes(&played, solution, words) {
            hint.note_steps(&played, options, control)?;
        }
    } else if answer.status == Status::None {
        hint.note_clashes(&setting, words, control)?;
    } else if let [first, second] = &two_solutions(&setting, control)?[..] {
        let differing = differences(first, second);
        let cells = words.cells(differing);
        hint.differences = Cell::all(differing, words.side);
        hint.solutions = vec![first.clone(), second.clone()];
        hint.text = say!(
            words.lang,
            "This grid has more than one solution: two of them differ in {cells}. It needs another clue: if it was copied, look for one that was missed.",
            "Este sudoku tiene más de una solución: dos de ellas difieren en {cells}. Le falta alguna pista: si es una copia, busca la que se quedó sin copiar."
        );
    }
    Ok(hint)
}

impl Hint {
    /// The cells to point at, if the grid has a fault.
    #[doc(hidden)]
    pub fn flagged(&self) -> Vec<Cell> {
        if self.suspects.is_empty() {
            return [&self.mistakes[..], &self.clashes, &self.differences].concat();
        }
        self.suspects.iter().map(|&Candidate { row, col, .. }| Cell { row, col }).collect()
    }

    fn note_clashes(&mut self, setting: &Puzzle, words: Words, control: &Control) -> Result<()> {
        let clashes = clashing_cells(setting, control)?;
        let cells = words.cells(clashes);
        self.suspects = suspects(setting, clashes, control)?;
        self.clashes = Cell::all(clashes, words.side);
        self.text = match blame(&self.suspects, setting.clues(), words.lang) {
            Some(text) => text,
            None if clashes.is_empty() => say!(
                words.lang,
                "No digits can meet this grid's rules. Check how they were copied.",
                "Ninguna solución cumple las reglas de este sudoku. Revisa cómo se copiaron."
            ),
            None => say!(
                words.lang,
                "This grid has no solution: {cells} cannot all be right. Check how they were copied.",
                "Este sudoku no tiene solución: {cells} no pueden estar bien a la vez. Revisa cómo se copiaron."
            ),
        };
        if !self.suspects.is_empty() && !setting.clues().is_plain() {
            self.text += words.lang.pick(
                " The slip may also be in the rules.",
                " El fallo también puede estar en las reglas.",
            );
        }
        Ok(())
    }

    /// Records the player's mistakes, and says whether there were any.
    fn note_mistakes(&mut self, played: &Puzzle, solution: &Grid, words: Words) -> bool {
        let allowed = played.allowed();
        let mistakes: Cells = solution
            .entries()
            .filter(|&(cell, digit)| !Digits::from_bits(allowed[cell]).has(digit))
            .map(|e| e.0)
            .collect();
        let filled: Cells = played.position().entries().map(|(cell, _)| cell).collect();
        let wrong = words.cells(mistakes & filled);
        let rubbed = words.cells(mistakes - filled);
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
        let lang = options.lang;
        let has_marks = played.marks().is_some();
        let position = starting_position(played, control)?;
        if position.is_solved() {
            self.text = say!(lang, "The puzzle is solved.", "El sudoku está resuelto.");
            return Ok(());
        }
        let easiest = || Stage::easiest(position.clone(), has_marks, control);
        let found = match (options.technique, options.all) {
            (Some(technique), true) => technique.all(&position, control),
            (Some(technique), false) => Vec::from_iter(technique.shortest(&position, control)),
            (None, true) => easiest()?.deduction.technique.all(&position, control),
            (None, false) if has_marks && options.step.is_none() => {
                let first = easiest()?;
                let key =
                    (options.reveal >= Reveal::Technique).then(|| hardest_from(&first, control));
                self.steps = vec![Step::new(&first.deduction, &position, lang, options.reveal)];
                self.note_key(key, lang);
                return control.check();
            }
            (None, false) => {
                let path = to_next_digit(position, has_marks, control)?;
                control.check()?;
                return self.note_path(played, &path, options);
            }
        };
        control.check()?;
        self.steps =
            found.iter().map(|found| Step::new(found, &position, lang, options.reveal)).collect();
        self.text = match options.technique.map(|technique| technique.title(lang)) {
            Some(title) if found.is_empty() => say!(
                lang,
                "{title}: there is none in this position.",
                "{title}: no hay ningún caso en esta posición."
            ),
            _ => joined(&self.steps),
        };
        Ok(())
    }

    /// Records as much of the way to the next digit as was asked for.
    fn note_path(&mut self, played: &Puzzle, path: &[Stage], options: &HintOptions) -> Result<()> {
        let lang = options.lang;
        let count = path.len();
        let tell =
            |stage: &Stage| Step::new(&stage.deduction, &stage.position, lang, options.reveal);
        self.steps = match options.step {
            None if options.reveal == Reveal::Move => path.iter().map(tell).collect(),
            None => vec![tell(&path[0])],
            Some(number) => {
                let stage = path.get((number as usize).wrapping_sub(1)).ok_or_else(|| {
                    bad_input!(
                        BadOption,
                        "‹step› must be from 1 to {count}, the step that places the next digit",
                        "‹step› debe estar entre 1 y {count}, el paso que coloca la siguiente cifra"
                    )
                })?;
                vec![tell(stage).placed_in(played.clues(), played.position(), &stage.position)?]
            }
        };
        self.step_count = Some(count);
        let hardest = path.iter().map(|stage| stage.deduction.technique).max();
        self.note_key(hardest.filter(|_| options.reveal >= Reveal::Technique), lang);
        Ok(())
    }

    /// Sets the text from the steps, and names the key if it is harder than any of them.
    fn note_key(&mut self, key: Option<Technique>, lang: Lang) {
        self.key = key;
        self.text = joined(&self.steps);
        if let Some(remark) = self.remark(lang) {
            self.text += if self.text.contains('\n') { "\n" } else { " " };
            self.text += &remark;
        }
    }

    /// The end of `text`, if the key is harder than the steps that are given.
    #[doc(hidden)]
    pub fn remark(&self, lang: Lang) -> Option<String> {
        let given = self.steps.iter().filter_map(|step| step.technique).max()?;
        let key = self.key.filter(|&key| key > given)?.title(lang);
        Some(say!(
            lang,
            "The hardest step on the way to the next digit is: {key}.",
            "El paso más difícil hasta la siguiente cifra es: {key}."
        ))
    }
}

/// The texts of some steps: one paragraph, unless one of them has several lines.
fn joined(steps: &[Step]) -> String {
    let texts: Vec<&str> = steps.iter().map(|step| step.text.as_str()).collect();
    texts.join(if texts.iter().any(|text| text.contains('\n')) { "\n" } else { " " })
}
