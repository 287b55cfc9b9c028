//! Frozen: which requests generator 2 accepts, and what each comes to.

use crate::generate::options::{GenerateOptions, LevelChoice};
use crate::generate::v1::{self, level_wanted};
use crate::model::index::{CellId, Span};
use crate::model::position::Position;
use crate::model::sets::Cells;
use crate::technique::ladder;
use crate::{Grid, Level, Size, Symmetry, Technique, Variant};
use cacumen_core::{Error, Range, Result, bad_input, no_answer};
use std::cmp::Ordering;

/// Options that have been checked, with their defaults filled in.
#[derive(Clone, Debug)]
pub(super) struct Request {
    pub size: Size,
    pub symmetry: Symmetry,
    pub variant: Vec<Variant>,
    pub pattern: Option<Cells>,
    pub minimal: bool,
    pub level: Option<Level>,
    /// The lowest and the highest rung that the hardest technique may be.
    pub rungs: [Technique; 2],
    pub clues: Option<Range>,
    pub effort: Option<Range>,
    /// Keeps apart the puzzles that one seed gives for different requests.
    pub label: String,
}

/// The size of a pattern, and its cells that are not blank.
pub(super) fn read_pattern(text: &str) -> Result<(Size, Cells)> {
    let is_cell = |c: &char| !c.is_whitespace() && !"|+,\u{feff}".contains(*c);
    // A line of dashes and pluses is a rule between boxes.
    let rows = text.lines().filter(|line| !(line.contains("-+") || line.contains("+-")));
    let cells: Vec<bool> =
        rows.flat_map(str::chars).filter(is_cell).map(|c| !".0_-·".contains(c)).collect();
    let size = Size::with_cells(cells.len())
        .ok_or_else(|| crate::model::grid::wrong_count(cells.len()).about_option("pattern"))?;
    Ok((size, Span::<CellId>::new(0..cells.len()).filter(|&cell| cells[cell]).collect()))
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
            clues,
            effort,
            ref variant,
            ref pattern,
        } = *options;
        let needed = requires.and_then(|rung| rung.variant_beyond(variant));
        let variant: Vec<Variant> = Variant::ALL
            .iter()
            .copied()
            .filter(|own| variant.contains(own) || needed == Some(*own))
            .collect();
        if variant.is_empty() && pattern.is_none() {
            // What generator 1 has against the request is the more useful answer.
            v1::accept(options)?;
            return Err(bad_input!(
                Unsupported,
                "generator 2 makes variants and patterns‖: give ‹variant› or ‹pattern›, or leave out ‹generator›",
                "el generador 2 hace variantes y patrones‖: indica ‹variant› o ‹pattern›, u omite ‹generator›"
            ));
        }
        let pattern = pattern.as_deref().map(read_pattern).transpose()?;
        let level = level.or(pattern.map(|_| LevelChoice::Any));
        let own_size = pattern.map_or(size, |(size, _)| size);
        let level = level_wanted(level, requires, own_size)?;
        let fits = |rung: &&Technique| {
            level.is_none_or(|level| rung.level() == level)
                && requires.is_none_or(|only| only == **rung)
        };
        let rungs: Vec<Technique> = Technique::ALL.iter().filter(fits).copied().collect();
        let names: Vec<&str> = variant.iter().map(|variant| variant.name()).collect();
        let kind = requires.map(Technique::name).or(level.map(Level::name)).unwrap_or("any");
        let request = Self {
            size: own_size,
            symmetry,
            label: format!("sudoku 2 {} {symmetry} {} {kind}", own_size.side(), names.join(",")),
            variant,
            pattern: pattern.map(|(_, cells)| cells),
            minimal,
            level,
            rungs: [rungs[0], rungs[rungs.len() - 1]],
            clues,
            effort,
        };
        request.check(size).map(|()| request)
    }

    /// Refuses what is known not to work. `asked` is the size among the options.
    fn check(&self, asked: Size) -> Result<()> {
        let size = self.size;
        let has = |variant| self.variant.contains(&variant);
        if has(Variant::Windoku) && size != Size::CLASSIC {
            return Err(bad_input!(Conflict, "a windoku is 9×9", "un windoku es de 9×9"));
        }
        if self.is_further() && size.side() > 9 {
            let names = self.variant.iter().filter(|it| it.is_further()).map(|it| it.name());
            let names = Vec::from_iter(names).join(", ");
            return Err(bad_input!(
                Unsupported,
                "puzzles with these rules ({names}) are generated up to 9×9",
                "los sudokus con estas reglas ({names}) se generan hasta 9×9"
            ));
        }
        if (has(Variant::Killer) || has(Variant::Jigsaw) || self.pattern.is_some())
            && size.side() > 9
        {
            return Err(bad_input!(
                Unsupported,
                "killers, jigsaws and patterns are generated up to 9×9",
                "los killer, los jigsaw y los patrones se generan hasta 9×9"
            ));
        }
        if (has(Variant::Killer) || self.pattern.is_some())
            && (self.minimal || self.clues.is_some())
            || has(Variant::Killer) && self.pattern.is_some()
        {
            return Err(bad_input!(
                Conflict,
                "a killer and a ‹pattern› each settle the clues, so they go with neither ‹clues›, ‹minimal› nor each other",
                "un killer y un ‹pattern› ya deciden las pistas, así que no admiten ‹clues› ni ‹minimal›, ni se combinan"
            ));
        }
        if ![size, Size::CLASSIC].contains(&asked) {
            return Err(bad_input!(
                Conflict,
                "the ‹pattern› is {size}, but ‹size› is {asked}",
                "‹pattern› es de {size}, pero ‹size› es {asked}"
            ));
        }
        let Some(count) = self.pattern.map(Cells::len) else { return Ok(()) };
        let fewest = if self.variant.is_empty() {
            v1::clue_counts(size).1 as usize
        } else {
            size.side() - 1
        };
        if count < fewest || count == size.cells() {
            return Err(no_answer!(
                Impossible,
                "no puzzle has this ‹pattern› of {count} clues: it needs at least {fewest}, and a blank",
                "ningún sudoku tiene este ‹pattern› de {count} pistas: necesita al menos {fewest}, y alguna casilla vacía"
            ));
        }
        Ok(())
    }

    pub fn is_further(&self) -> bool {
        self.variant.iter().any(|variant| variant.is_further())
    }

    /// How a grid compares with what was asked. Past master, it must have one solution. Up to
    /// there, one with several is too hard.
    pub fn compare(&self, grid: &Grid) -> Ordering {
        let [lowest, highest] = self.rungs;
        let is_extreme = highest.level() == Level::Extreme;
        let top = if is_extreme { Level::Master.last_rung() } else { highest };
        match ladder::climb(&mut Position::of(grid, None), top) {
            Some(hardest) if hardest < lowest => Ordering::Less,
            Some(_) => Ordering::Equal,
            None if !is_extreme => Ordering::Greater,
            None if lowest != highest => Ordering::Equal,
            None => ladder::hardest(Position::of(grid, None)).cmp(&highest),
        }
    }

    /// How many grids one puzzle may try. Raising it changes no puzzle that was found before.
    pub fn attempts(&self) -> u64 {
        match self.size.side() {
            _ if self.pattern.is_some() => 20,
            ..=6 if self.is_further() => 1_000,
            _ if self.is_further() => 200,
            ..=6 => 20_000,
            8 | 9 => 5_000,
            _ => 100,
        }
    }

    pub fn too_rare(&self) -> Error {
        let attempts = self.attempts();
        let size = self.size;
        if self.pattern.is_some() {
            return no_answer!(
                TooRare,
                "{attempts} searches found no such puzzle with this ‹pattern›, which may allow none: add clues where it is emptiest, or ask for any level",
                "{attempts} búsquedas no dieron un sudoku así con este ‹pattern›, que quizá no admita ninguno: añade pistas donde esté más vacío, o pide cualquier nivel"
            );
        }
        no_answer!(
            TooRare,
            "none of {attempts} attempts gave such a {size} puzzle: it is too rare or impossible, so ask for less (another level, fewer rules, or no symmetry)",
            "ninguno de {attempts} intentos dio un sudoku de {size} así: es demasiado raro o imposible, así que pide menos (otro nivel, menos reglas o ninguna simetría)"
        )
    }
}
