//! The rules that follow a variant's cells, and those that options add.

use crate::model::index::CellId;
use crate::model::rules::{Cage, Rules, boxes};
use crate::model::sets::Cells;
use crate::{Grid, Puzzle, Size, Variant};
use cacumen_core::text::excerpt;
use cacumen_core::{Error, Result, bad_input};

/// The puzzle under rules such as `diagonal+cages=9:r1c1r1c2/…`.
pub(crate) fn with_written_rules(puzzle: Puzzle, text: &str) -> Result<Puzzle> {
    let size = puzzle.size();
    let mut rules = Rules::default();
    for rule in text.split('+') {
        let (name, value) = rule.split_once('=').unwrap_or((rule, ""));
        match (&*name.to_ascii_lowercase(), value.is_empty()) {
            ("diagonal", true) => rules.diagonal = true,
            ("windoku", true) => rules.windoku = true,
            ("regions", false) if rules.regions.is_empty() => {
                rules.regions = value.to_ascii_lowercase().into_bytes()
            }
            ("cages", false) => {
                for cage in value.trim_end_matches('/').split('/') {
                    rules.cages.push(read_cage(cage, size)?);
                }
            }
            ("diagonal" | "windoku" | "regions" | "cages" | "", _) => {
                let rule = excerpt(rule);
                return Err(bad_input!(
                    Malformed,
                    "\"+{rule}\" is incomplete or repeated: write +diagonal, +windoku, +regions=1122… or +cages=9:r1c1r1c2/…",
                    "\"+{rule}\" está incompleta o repetida: escribe +diagonal, +windoku, +regions=1122… o +cages=9:r1c1r1c2/…"
                ));
            }
            _ => return Err(unsupported(name)),
        }
    }
    match puzzle.marks() {
        // Which lone marks are clues depends on the cells that they see under these rules.
        Some(marks) => {
            Ok(Puzzle::from_marks(&Grid::blank(size).with_rules(rules)?, marks.to_vec()))
        }
        None => puzzle.with_rules(rules),
    }
}

/// `9:r1c1r1c2`, where the sum may be left out.
fn read_cage(text: &str, size: Size) -> Result<Cage> {
    let unreadable = || {
        let text = excerpt(text);
        bad_input!(
            Malformed,
            "\"{text}\" is not a cage of a {size}: write its sum and each of its cells once, as 9:r1c1r1c2",
            "\"{text}\" no es una jaula de un {size}: escribe su suma y cada casilla una vez, como 9:r1c1r1c2"
        )
    };
    let (sum, cells) = text.split_once(':').unwrap_or(("", text));
    let sum = (!sum.is_empty()).then(|| sum.parse()).transpose().map_err(|_| unreadable())?;
    let names = cells
        .strip_prefix(['r', 'R', 'f', 'F'])
        .ok_or_else(unreadable)?
        .split(['r', 'R', 'f', 'F']);
    Ok(Cage { cells: read_cells(names, size).ok_or_else(unreadable)?, sum })
}

/// The cells that are each named once, as `2c7`.
pub(crate) fn read_cells<'a>(names: impl Iterator<Item = &'a str>, size: Size) -> Option<Cells> {
    let index = |number: &str| {
        number.parse::<usize>().ok()?.checked_sub(1).filter(|&index| index < size.side())
    };
    let mut cells = Cells::NONE;
    for name in names {
        let (row, col) = name.split_once(['c', 'C'])?;
        let cell = CellId::at(index(row)?, index(col)?, size.side());
        if cells.has(cell) {
            return None;
        }
        cells.insert(cell);
    }
    Some(cells)
}

/// The puzzle with the rules that options add to whatever is read.
pub(crate) fn add(puzzle: Puzzle, variants: &[Variant], shape: Option<&str>) -> Result<Puzzle> {
    let size = puzzle.size();
    let mut rules = puzzle.clues().rules();
    for variant in variants {
        match variant {
            Variant::Diagonal => rules.diagonal = true,
            Variant::Windoku => rules.windoku = true,
            _ if rules.variants().contains(variant) => {}
            _ => {
                return Err(bad_input!(
                    Conflict,
                    "‹variant› cannot make a {variant} of a grid: its +cages= or +regions= must follow its cells",
                    "‹variant› no puede hacer un {variant} de una cuadrícula: sus +cages= o +regions= deben seguir a sus casillas"
                ));
            }
        }
    }
    if let Some(shape) = shape {
        let usual = Size::with_side(size.side()).unwrap_or(size);
        let written = |size: &Size| format!("{}x{}", size.box_height(), size.box_width());
        let asked = [usual, usual.upright()]
            .into_iter()
            .find(|size| written(size) == shape.to_ascii_lowercase().replace('×', "x"));
        let regions = asked
            .map(boxes)
            .filter(|regions| rules.regions.is_empty() || rules.regions == *regions);
        rules.regions = regions.ok_or_else(|| {
            let shape = excerpt(shape);
            bad_input!(
                Conflict,
                "this {size} cannot have ‹boxes› of {shape}: give their rows and columns, as 3x2, for a grid with no regions of its own",
                "este {size} no admite ‹boxes› de {shape}: da sus filas y columnas, como 3x2, para una cuadrícula sin regiones propias"
            )
        })?;
    }
    puzzle.with_rules(rules)
}

pub(crate) fn unsupported(name: &str) -> Error {
    let name = excerpt(name);
    bad_input!(
        Unsupported,
        "this puzzle has a rule or a form that is not supported ({name})",
        "este sudoku tiene una regla o una forma que no se admite ({name})"
    )
}
