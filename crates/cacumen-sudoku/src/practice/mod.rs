//! Positions in which a chosen technique is the easiest way on.
//!
//! Some techniques turn up once in many thousand puzzles, so the positions come from a catalogue,
//! each in a random disguise. `examples/practice.rs` writes the catalogue. Those of a variant are
//! met on the way through generated puzzles.

mod options;

pub use options::PracticeOptions;

use crate::model::index::{CellId, Digit, Numbered};
use crate::model::position::Mark;
use crate::model::position::Position;
use crate::solve::starting_position;
use crate::technique::Deduction;
use crate::technique::ladder::next_deduction;
use crate::{GenerateOptions, Grid, Puzzle, Reveal, Size, Step, Technique, Variant, generate};
use cacumen_core::{Control, Error, Lang, Result, Seed, Stream, bad_input, no_answer};

/// A line for each position: the technique, the digits, and each candidate that is already ruled
/// out, as its row, column and digit.
const CATALOGUE: &str = include_str!("catalogue.txt");
const SIDE: usize = 9;

/// A position to practise on, with its answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Practice {
    /// The clues, which have one solution.
    pub puzzle: Grid,
    /// The digits in the grid.
    pub position: Grid,
    /// The pencil marks, as text that a hint takes. No easier technique removes any of them.
    pub marks: String,
    /// The step to find.
    pub step: Step,
}

/// The first `n` positions of a seed, which are the first `n` of any longer batch.
///
/// ```
/// use cacumen_sudoku::{Control, PracticeOptions, Technique, practice};
///
/// let options = PracticeOptions::new().technique(Technique::Jellyfish);
/// for made in practice(&options, "lesson 9", 2, &Control::new())? {
///     assert_eq!(made?.step.technique, Some(Technique::Jellyfish));
/// }
/// # Ok::<(), cacumen_sudoku::Error>(())
/// ```
pub fn practice(
    options: &PracticeOptions,
    seed: &str,
    n: u64,
    control: &Control,
) -> Result<Practices> {
    let technique = options.technique.ok_or_else(|| {
        bad_input!(
            MissingOption,
            "say which ‹technique› to practise",
            "indica con ‹technique› qué técnica practicar"
        )
    })?;
    let is_variant = !options.variant.is_empty() || technique.variant().is_some();
    let variant = is_variant.then(|| {
        let puzzles = GenerateOptions::new().variant(options.variant.clone()).requires(technique);
        (puzzles.size(size_for(technique, &options.variant)), seed.to_owned())
    });
    let seed = Seed::from_text(seed).derive(technique.name(), 0);
    let of_technique = |line: &'static str| line.strip_prefix(technique.name())?.strip_prefix(' ');
    let mut entries: Vec<&str> = CATALOGUE.lines().filter_map(of_technique).collect();
    seed.stream().shuffle(&mut entries);
    Ok(Practices {
        technique,
        variant,
        lang: options.lang,
        seed,
        entries,
        indices: 0..n,
        control: control.clone(),
    })
}

/// Hardly any 9×9 has added sums for its hardest step, so they are practised on a 6×6.
fn size_for(technique: Technique, variant: &[Variant]) -> Size {
    let is_small = technique == Technique::RuleTotals && !variant.contains(&Variant::Windoku);
    Size::new(6).ok().filter(|_| is_small).unwrap_or(Size::CLASSIC)
}

/// The positions of [`practice`], in order.
#[derive(Debug)]
pub struct Practices {
    technique: Technique,
    /// For a variant, the puzzles to look through and their seed.
    variant: Option<(GenerateOptions, String)>,
    lang: Lang,
    seed: Seed,
    /// The technique's lines of the catalogue, in the order in which they take turns.
    entries: Vec<&'static str>,
    indices: std::ops::Range<u64>,
    control: Control,
}

impl Practices {
    fn make(&self, index: u64) -> Result<Practice> {
        self.control.check()?;
        if let Some((options, seed)) = &self.variant {
            return self.meet(options, &format!("{seed} {index}"));
        }
        let entry = self.entries[(index % self.entries.len() as u64) as usize];
        let disguise = Disguise::draw(&mut self.seed.derive("practice", index).stream());
        let (cells, ruled_out) = entry.as_bytes().split_at(SIDE * SIDE);
        let from_zero = |figure: u8| usize::from(figure - b'1');
        let mut digits = Grid::blank(Size::CLASSIC);
        for (cell, &figure) in cells.iter().enumerate().filter(|entry| *entry.1 != b'.') {
            let Mark { cell, digit } = disguise.of(cell / SIDE, cell % SIDE, from_zero(figure));
            digits.digits_mut()[cell] = digit.value();
        }
        let puzzle = Puzzle::from(digits.clone());
        let mut position = starting_position(&puzzle, &self.control)?;
        for mark in ruled_out.chunks(" rcd".len()) {
            position.eliminate(disguise.of(
                from_zero(mark[1]),
                from_zero(mark[2]),
                from_zero(mark[3]),
            ));
        }
        let deduction =
            self.technique.most_useful(&position, &self.control).ok_or_else(Error::cancelled)?;
        self.at(&digits, &digits, &position, &deduction)
    }

    /// The first position in which the technique is next, on the way through a seed's puzzles.
    fn meet(&self, options: &GenerateOptions, seed: &str) -> Result<Practice> {
        const PUZZLES: u64 = 20;
        for made in generate(options, seed, PUZZLES, &self.control)? {
            let made = made?;
            let clues = made.puzzle().clues();
            let mut position = Position::new(made.puzzle());
            let mut digits = clues.clone();
            while !position.is_solved() {
                let next = next_deduction(&position, &self.control)?;
                if next.technique == self.technique {
                    return self.at(clues, &digits, &position, &next);
                }
                next.apply(&mut position);
                next.placements
                    .iter()
                    .for_each(|mark| digits.digits_mut()[mark.cell] = mark.digit.value());
            }
        }
        Err(no_answer!(
            TooRare,
            "none of {PUZZLES} puzzles came to this technique‖: try another ‹seed›",
            "ninguno de {PUZZLES} sudokus llegó a esta técnica‖: prueba otra ‹seed›"
        ))
    }

    fn at(
        &self,
        clues: &Grid,
        digits: &Grid,
        position: &Position,
        deduction: &Deduction,
    ) -> Result<Practice> {
        let mut step = Step::new(deduction, position, self.lang, Reveal::Move)
            .placed_in(clues, digits, position)?;
        let marks = step.marks.take().unwrap_or_default();
        step.position = None;
        Ok(Practice { puzzle: clues.clone(), position: digits.clone(), marks, step })
    }
}

impl Iterator for Practices {
    type Item = Result<Practice>;

    fn next(&mut self) -> Option<Self::Item> {
        self.nth(0)
    }

    fn nth(&mut self, skipped: usize) -> Option<Self::Item> {
        self.indices.nth(skipped).map(|index| self.make(index))
    }
}

/// A renaming of rows, columns and digits that keeps the boxes, and so every pattern.
struct Disguise {
    rows: [usize; SIDE],
    cols: [usize; SIDE],
    digits: [usize; SIDE],
    is_transposed: bool,
}

impl Disguise {
    fn draw(stream: &mut Stream) -> Self {
        let mut lines = || {
            let mut bands = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
            stream.shuffle(&mut bands);
            bands.iter_mut().for_each(|band| stream.shuffle(band));
            std::array::from_fn(|line| bands.as_flattened()[line])
        };
        let rows = lines();
        let cols = lines();
        let mut digits = std::array::from_fn(|digit| digit);
        stream.shuffle(&mut digits);
        Self { rows, cols, digits, is_transposed: stream.below(2) == 1 }
    }

    fn of(&self, row: usize, col: usize, digit: usize) -> Mark {
        let row = self.rows[row];
        let col = self.cols[col];
        let (row, col) = if self.is_transposed { (col, row) } else { (row, col) };
        Mark { cell: CellId::at(row, col, SIDE), digit: Digit::new(self.digits[digit]) }
    }
}
