//! Frozen: which requests generator 1 accepts, and what each comes to.

use crate::generate::options::{GenerateOptions, LevelChoice};
use crate::generate::symmetry::Orbit;
use crate::{Level, Size, Technique};
use cacumen_core::{Error, Range, Result, bad_input, no_answer};
use std::ops::RangeInclusive;

/// Options that have been checked, with their defaults filled in.
#[derive(Clone, Debug)]
pub(super) struct Request {
    pub size: Size,
    pub minimal: bool,
    pub effort: Option<Range>,
    pub orbits: Vec<Orbit>,
    /// What the hardest technique may be.
    pub rungs: RangeInclusive<Technique>,
    pub clues: RangeInclusive<u32>,
    /// Carving stops at a number of clues drawn from these.
    pub targets: RangeInclusive<u32>,
    /// Keeps apart the puzzles that one seed gives for different requests.
    pub label: String,
}

/// The clues that easy and medium puzzles keep, and the fewest that are known to be needed.
pub(crate) fn clue_counts(size: Size) -> ([RangeInclusive<u32>; 2], u32) {
    match size.side() {
        4 => ([7..=9, 4..=6], 4),
        6 => ([16..=20, 11..=15], 8),
        8 => ([28..=35, 22..=27], 7),
        9 => ([36..=45, 28..=35], 17),
        12 => ([70..=86, 56..=69], 11),
        _ => ([136..=160, 110..=135], 15),
    }
}

/// The level that the options come to, or `None` for any.
pub(crate) fn level_wanted(
    choice: Option<LevelChoice>,
    requires: Option<Technique>,
    size: Size,
) -> Result<Option<Level>> {
    let chosen = choice.map(|choice| Level::ALL.get(choice as usize).copied());
    match (chosen, requires) {
        (Some(Some(level)), Some(rung)) if rung.level() != level => {
            let own = rung.level();
            Err(bad_input!(
                Conflict,
                lang => "{} belongs to the level {}, not {}‖: leave out ‹level›",
                "«{}» pertenece al nivel {}, no al {}‖: omite ‹level›",
                lang.pick(rung.name(), rung.title(lang)),
                own.title(lang).to_ascii_lowercase(),
                level.title(lang).to_ascii_lowercase()
            ))
        }
        (_, Some(rung)) => Ok(Some(rung.level())),
        (Some(level), None) => Ok(level),
        (None, None) => Ok(Some(if size.side() == 4 { Level::Easy } else { Level::Medium })),
    }
}

impl Request {
    pub fn new(options: &GenerateOptions) -> Result<Self> {
        // Every option is named, so that a new one does not compile until it is refused here.
        let GenerateOptions {
            size,
            symmetry,
            minimal,
            generator: _,
            level,
            requires,
            clues: asked,
            effort,
            ref variant,
            ref pattern,
        } = *options;
        if !variant.is_empty()
            || pattern.is_some()
            || requires.is_some_and(|rung| rung.variant().is_some())
        {
            return Err(bad_input!(
                Unsupported,
                "generator 1 makes only plain Sudoku with no ‹pattern›: leave out ‹generator›",
                "el generador 1 solo hace sudokus normales y sin ‹pattern›: omite ‹generator›"
            ));
        }
        let level = level_wanted(level, requires, size)?;
        if level.is_some_and(|level| !Level::for_size(size).contains(&level)) {
            return Err(no_answer!(
                Impossible,
                "every 4×4 Sudoku is easy: ask for a larger size",
                "todos los sudokus de 4×4 son fáciles: pide un tamaño mayor"
            ));
        }
        let fits = |rung: &&Technique| {
            level.is_none_or(|level| rung.level() == level) && requires.is_none_or(|r| r == **rung)
        };
        let rungs: Vec<Technique> = Technique::ALL
            .iter()
            .filter(|rung| rung.variant().is_none())
            .filter(fits)
            .copied()
            .collect();
        let (bands, fewest) = clue_counts(size);
        let band = level.and_then(|level| bands.get(level as usize)).filter(|_| !minimal);
        let most = size.cells() as u32 - 1;
        let (clues, targets) = match (asked, band) {
            (Some(range), _) => {
                let low = range.min().max(fewest);
                let high = range.max().min(most);
                // An open range should not give a grid that is nearly full.
                let top = if range.max() > most {
                    low.max(*band.unwrap_or(&bands[1]).end())
                } else {
                    high
                };
                (low..=high, low..=top)
            }
            (None, Some(band)) => (band.clone(), band.clone()),
            (None, None) => (0..=most, 0..=0),
        };
        let orbits = symmetry.orbits(size);
        let totals = orbits.iter().fold(vec![true], |reached, orbit| {
            let has = |total: usize| reached.get(total) == Some(&true);
            (0..reached.len() + orbit.len)
                .map(|total| has(total) || has(total.wrapping_sub(orbit.len)))
                .collect()
        });
        if let Some(range) = asked.filter(|_| !clues.clone().any(|total| totals[total as usize])) {
            return Err(no_answer!(
                Impossible,
                "no {size} puzzle with the symmetry {symmetry} has {range} clues",
                "ningún sudoku de {size} con esa simetría tiene {range} pistas"
            ));
        }
        let kind = requires.map(Technique::name).or(level.map(Level::name)).unwrap_or("any");
        Ok(Self {
            size,
            minimal,
            effort,
            orbits,
            rungs: rungs[0]..=rungs[rungs.len() - 1],
            clues,
            targets: if minimal { 0..=0 } else { targets },
            label: format!("sudoku {} {symmetry} {kind}", size.side()),
        })
    }

    /// How many grids one puzzle may try. Raising it changes no puzzle that was found before.
    pub fn attempts(&self) -> u64 {
        match self.size.side() {
            9 if *self.rungs.start() <= Level::Master.last_plain_rung()
                && self.effort.is_none() =>
            {
                400_000
            }
            ..=6 | 9 => 100_000,
            8 => 20_000,
            12 => 1_000,
            _ => 100,
        }
    }

    pub fn too_rare(&self) -> Error {
        let attempts = self.attempts();
        let size = self.size;
        no_answer!(
            TooRare,
            "none of {attempts} attempts gave such a {size} puzzle: it is too rare or impossible, \
             so ask for less (another level or technique, more clues, or no symmetry)",
            "ninguno de {attempts} intentos dio un sudoku de {size} así: es demasiado raro o imposible, \
             así que pide menos (otro nivel o técnica, más pistas o ninguna simetría)"
        )
    }
}
