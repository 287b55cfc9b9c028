//! The verb `analyze`: what a setter needs to finish a draft.

mod additions;
mod candidates;
mod wording;

use crate::model::digits::Digits;
use crate::model::index::{CellId, Digit};
use crate::model::position::{Mark, Position};
use crate::model::sets::Cells;
use crate::solve::{Probe, prove};
use crate::technique::ladder;
use crate::{Candidate, Grid, Level, Puzzle, Status, Technique};
use cacumen_core::{Control, Lang, Result, options};
use candidates::Survey;
pub(crate) use wording::blame;

/// The dead ends that the count may meet.
const COUNT_FAILURES: u64 = 300_000;

options! {
    /// The options of [`analyze`].
    pub struct AnalyzeOptions {
        /// The count at which to stop.
        limit: u64 = 1_000_000,
        /// The language of the sentences.
        lang: Lang = Lang::En,
    }
}

/// A spare clue, and how hard the puzzle is without it.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Spare {
    /// The row, from the top.
    pub row: u8,
    /// The column, from the left.
    pub col: u8,
    /// The clue.
    pub digit: u8,
    /// The level without it.
    pub level: Level,
    /// The hardest technique that is needed without it.
    pub hardest: Technique,
}

/// The answer of [`analyze`].
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Analysis {
    /// The draft.
    pub puzzle: Grid,
    /// How many solutions it has.
    pub status: Status,
    /// How many solutions were found.
    pub count: u64,
    /// False if the count was stopped, so that there may be more.
    pub exact: bool,
    /// What was found, in words.
    pub text: String,
    /// For each cell in reading order, the digits that it holds in some solution.
    pub candidates: Vec<Vec<u8>>,
    /// With one solution: the level.
    pub level: Option<Level>,
    /// With one solution: the hardest technique that is needed.
    pub hardest: Option<Technique>,
    /// With one solution: the clues that can go, each alone.
    pub redundant: Vec<Candidate>,
    /// The same clues, each with the level that the puzzle has without it.
    pub without: Vec<Spare>,
    /// With several solutions: a few clues that together leave one, or just one if one will do.
    pub additions: Vec<Candidate>,
    /// With no solution: the clues that leave a solution when taken away, each alone.
    pub suspects: Vec<Candidate>,
    /// Those of the suspects that leave exactly one solution or, if none does, all of them.
    pub likeliest: Vec<Candidate>,
    /// False if a search gave up. Fewer additions might then do, and `unproven` may not be empty.
    pub proven: bool,
    /// What a search gave up on: candidates that are listed but may be false, or clues that are not
    /// listed but may be redundant or suspect.
    pub unproven: Vec<Candidate>,
}

type Clue = (CellId, Digit);

fn named(clues: impl IntoIterator<Item = Clue>, side: usize) -> Vec<Candidate> {
    Candidate::all(clues.into_iter().map(|(cell, digit)| Mark { cell, digit }), side)
}

/// The clues of a draft, by what happens when one of them takes another digit.
#[derive(Default)]
struct Changes {
    solvable: Vec<Clue>,
    unsolvable: Vec<Clue>,
    unknown: Vec<Clue>,
}

impl Changes {
    fn of(draft: &Puzzle, probe: &mut Probe) -> Result<Self> {
        Self::among(draft, Cells::below(draft.size().cells()), probe)
    }

    fn among(draft: &Puzzle, cells: Cells, probe: &mut Probe) -> Result<Self> {
        let mut changes = Self::default();
        let mut allowed = draft.allowed();
        for (cell, digit) in draft.position().entries().filter(|&(cell, _)| cells.has(cell)) {
            allowed[cell] ^= draft.size().all();
            let list = match probe.search(&allowed, 1)? {
                Some(outcome) if outcome.count > 0 => &mut changes.solvable,
                Some(_) => &mut changes.unsolvable,
                None => &mut changes.unknown,
            };
            list.push((cell, digit));
            allowed[cell] ^= draft.size().all();
        }
        Ok(changes)
    }
}

/// A puzzle has one solution, so the suspects that leave just one come first.
fn likeliest(draft: &Puzzle, suspects: &[Clue], probe: &mut Probe) -> Result<Vec<Clue>> {
    let mut unique = Vec::new();
    for &(cell, digit) in suspects {
        let mut allowed = draft.allowed();
        allowed[cell] = draft.size().all();
        if probe.search(&allowed, 2)?.is_some_and(|outcome| outcome.count == 1) {
            unique.push((cell, digit));
        }
    }
    Ok(if unique.is_empty() { suspects.to_vec() } else { unique })
}

/// Of some clues that clash, the likeliest to be the one at fault, as far as bounded work shows.
pub(crate) fn suspects(
    draft: &Puzzle,
    clashes: Cells,
    control: &Control,
) -> Result<Vec<Candidate>> {
    let probe = &mut Probe::new(draft.clues(), control);
    let changes = Changes::among(draft, clashes, probe)?;
    Ok(named(likeliest(draft, &changes.solvable, probe)?, draft.size().side()))
}

/// The hardest technique that a draft with one solution needs, perhaps less one clue.
fn hardest(draft: &Puzzle, without: Option<CellId>) -> Technique {
    let mut grid = draft.position().clone();
    let mut marks = draft.marks().map(<[u16]>::to_vec);
    if let Some(cell) = without {
        grid.digits_mut()[cell] = 0;
        marks.iter_mut().for_each(|marks| marks[cell] = draft.size().all());
    }
    ladder::hardest(Position::of(&grid, marks.as_deref()))
}

impl Analysis {
    fn note_none(&mut self, draft: &Puzzle, probe: &mut Probe) -> Result<()> {
        let side = draft.size().side();
        let changes = Changes::of(draft, probe)?;
        self.likeliest = named(likeliest(draft, &changes.solvable, probe)?, side);
        self.suspects = named(changes.solvable, side);
        self.unproven = named(changes.unknown, side);
        Ok(())
    }

    fn note_unique(
        &mut self,
        draft: &Puzzle,
        solution: &Grid,
        probe: &mut Probe,
        control: &Control,
    ) -> Result<()> {
        let side = draft.size().side();
        let changes = Changes::of(draft, probe)?;
        self.count = 1;
        self.candidates = solution.digits().iter().map(|&digit| vec![digit]).collect();
        self.hardest = Some(hardest(draft, None));
        self.level = self.hardest.map(Technique::level);
        self.redundant = named(changes.unsolvable.iter().copied(), side);
        self.unproven = named(changes.unknown, side);
        for (&(cell, _), &Candidate { row, col, digit }) in
            changes.unsolvable.iter().zip(&self.redundant)
        {
            control.check()?;
            let hardest = hardest(draft, Some(cell));
            self.without.push(Spare { row, col, digit, level: hardest.level(), hardest });
        }
        Ok(())
    }

    fn note_several(
        &mut self,
        draft: &Puzzle,
        limit: u64,
        probe: &mut Probe,
        control: &Control,
    ) -> Result<()> {
        let side = draft.size().side();
        let survey = Survey::of(draft, probe)?;
        let counted =
            probe.search_within(&survey.cells, limit.saturating_add(1), COUNT_FAILURES)?;
        self.count = counted.as_ref().map_or(survey.solutions.max(2), |it| it.count).min(limit);
        self.exact = counted.is_some_and(|it| it.count <= limit);
        let values = |&set: &u16| Digits::from_bits(set).iter().map(Digit::value).collect();
        self.candidates = survey.cells.iter().map(values).collect();
        self.additions = named(additions::find(draft, &survey, probe, control)?, side);
        self.unproven = named(survey.unproven, side);
        Ok(())
    }
}

/// Tells a setter what a draft needs. The status is always proven; the work on the rest is bounded.
///
/// ```
/// use cacumen_sudoku::{AnalyzeOptions, Control, analyze};
///
/// let draft = "1.....2..3......".parse()?;
/// let analysis = analyze(&draft, &AnalyzeOptions::new(), &Control::new())?;
/// assert!(analysis.count > 1);
/// assert_eq!(analysis.additions.len(), 1);
/// # Ok::<(), cacumen_sudoku::Error>(())
/// ```
pub fn analyze(draft: &Puzzle, options: &AnalyzeOptions, control: &Control) -> Result<Analysis> {
    crate::solve::check_limit(options.limit)?;
    let solved = prove(draft, control)?;
    let mut analysis = Analysis {
        puzzle: solved.puzzle,
        status: solved.status,
        count: 0,
        exact: true,
        text: String::new(),
        candidates: vec![Vec::new(); draft.size().cells()],
        level: None,
        hardest: None,
        redundant: Vec::new(),
        without: Vec::new(),
        additions: Vec::new(),
        suspects: Vec::new(),
        likeliest: Vec::new(),
        proven: true,
        unproven: Vec::new(),
    };
    let probe = &mut Probe::new(draft.clues(), control);
    match &solved.solution {
        Some(solution) => analysis.note_unique(draft, solution, probe, control)?,
        None if solved.status == Status::None => analysis.note_none(draft, probe)?,
        None => analysis.note_several(draft, options.limit, probe, control)?,
    }
    analysis.proven = probe.is_thorough();
    analysis.text = wording::text(&analysis, options.lang);
    Ok(analysis)
}
