//! Writes a puzzle in a chosen format.

use super::strict::{fpuzzles, links, solo};
use super::{ConvertOptions, Format};
use crate::model::sets::bits;
use crate::model::size::symbol;
use crate::{Puzzle, Size, Variant};
use cacumen_core::{Error, Result, bad_input};

/// The answer of [`convert`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Converted {
    /// The puzzle as text, with no final line end.
    pub text: String,
}

fn letter(digit: usize) -> char {
    symbol(digit as u8).into()
}

/// Rows of cells, with `bar` between boxes and a rule between bands.
fn ruled(size: Size, cells: &[String], gap: &str, bar: &str) -> String {
    let row = |cells: &[String]| {
        cells.chunks(size.box_width()).map(|part| part.join(gap)).collect::<Vec<_>>().join(bar)
    };
    let rows: Vec<String> = cells.chunks(size.side()).map(row).collect();
    let rule: String = rows[0].chars().map(|c| if c == '|' { '+' } else { '-' }).collect();
    let band =
        |rows: &[String]| rows.iter().map(|row| row.trim_end()).collect::<Vec<_>>().join("\n");
    rows.chunks(size.box_height()).map(band).collect::<Vec<_>>().join(&format!("\n{rule}\n"))
}

fn hodoku(puzzle: &Puzzle) -> String {
    let cell = |(&digit, &clue): (&u8, &u8)| {
        format!("{}{}", if digit == clue { "" } else { "+" }, letter(digit.into()))
    };
    let cells: String =
        puzzle.position().digits().iter().zip(puzzle.clues().digits()).map(cell).collect();
    let unmarked = Puzzle::from(puzzle.position().clone()).candidates();
    let mut deleted = Vec::new();
    for (cell, (possible, kept)) in unmarked.into_iter().zip(puzzle.candidates()).enumerate() {
        deleted.extend(
            bits(possible & !kept)
                .map(|digit| format!("{}{}{}", digit + 1, cell / 9 + 1, cell % 9 + 1)),
        );
    }
    format!(":0000:x:{cells}:{}:::", deleted.join(" "))
}

/// The puzzle as text in the format that `options` name. [`read`](super::read) reads it back.
///
/// Only `marks`, `sukaku`, `hodoku` and `sudokuwiki` keep pencil marks. `id` keeps the clues alone,
/// and the others every digit. Only `line`, `grid`, `sdk` and `ss` keep a grid's own symbols.
///
/// Only `line`, `id`, `f-puzzles` and, for most, `tatham` have room for a variant's rules.
pub fn convert(puzzle: &Puzzle, options: &ConvertOptions) -> Result<Converted> {
    Ok(Converted { text: write(puzzle, options.to)? })
}

fn write(puzzle: &Puzzle, format: Format) -> Result<String> {
    let grid = puzzle.position();
    let is_upright = puzzle.size().is_upright();
    let text = match format {
        Format::Line => Some(grid.to_string()),
        Format::Id => Some(puzzle.id()),
        Format::FPuzzles => Some(fpuzzles::write(puzzle)),
        Format::Tatham if grid.variant().last() == Some(&Variant::Killer) => {
            return solo::write(grid).ok_or_else(unfit_for_solo);
        }
        Format::Tatham => solo::write(grid),
        Format::Grid | Format::Ss | Format::Marks if is_upright => {
            return write_cells(puzzle, format);
        }
        _ if grid.is_plain() => return write_cells(puzzle, format),
        _ => None,
    };
    text.ok_or_else(|| {
        let rules = grid.variant().iter().map(|variant| variant.name()).collect::<Vec<_>>().join(", ");
        bad_input!(
            Unsupported,
            "the format {format} has no room for this puzzle's rules ({rules}): use line, id or f-puzzles",
            "el formato {format} no puede guardar las reglas de este sudoku ({rules}): usa line, id o f-puzzles"
        )
    })
}

fn unfit_for_solo() -> Error {
    bad_input!(
        Unsupported,
        "Solo takes a killer only up to 9×9, with no windows, and filled with connected cages of two cells or more, each with a sum: use line, id or f-puzzles",
        "Solo admite un killer solo hasta 9×9, sin ventanas y lleno de jaulas conexas de dos casillas o más, cada una con su suma: usa line, id o f-puzzles"
    )
}

/// The digits, or the pencil marks, in a format that has no place for rules.
pub(crate) fn write_cells(puzzle: &Puzzle, format: Format) -> Result<String> {
    let size = puzzle.size();
    let digits = puzzle.position().digits();
    let each = |cell: &dyn Fn(usize) -> String| {
        digits.iter().map(|&digit| cell(digit.into())).collect::<Vec<_>>()
    };
    let letters = each(&|digit| puzzle.clues().symbol(digit as u8).into());
    let numbers = each(&|digit| digit.to_string());
    let rows = |cells: &[String], gap: &str| {
        cells.chunks(size.side()).map(|row| row.join(gap)).collect::<Vec<_>>()
    };
    let sets = || {
        let with_digit =
            |(set, &digit): (u16, &u8)| if digit == 0 { set } else { 1 << (digit - 1) };
        puzzle.candidates().into_iter().zip(digits).map(with_digit)
    };
    let unfit = || {
        bad_input!(
            Unsupported,
            "the format {format} cannot hold this {size} puzzle",
            "el formato {format} no admite este sudoku de {size}"
        )
    };
    Ok(match format {
        Format::Sdm => each(&|digit| letter(digit).into()).concat().replace('.', "0"),
        Format::SudokuExchange if size == Size::CLASSIC => links::sudoku_exchange(puzzle),
        Format::SudokuWiki if size == Size::CLASSIC => links::sudoku_wiki(puzzle),
        Format::Sdk => rows(&letters, "").join("\n"),
        Format::Grid => ruled(size, &letters, " ", " | "),
        Format::Ss => ruled(size, &letters, "", "|"),
        Format::Csv => rows(&numbers, ",").join("\n"),
        Format::Json => format!("[[{}]]", rows(&numbers, ",").join("],[")),
        Format::Hodoku if size == Size::CLASSIC => hodoku(puzzle),
        // A 4×4's 64 characters would read back as an 8×8.
        Format::Sukaku if size.side() > 4 => {
            let spell = |set: u16| {
                (1..=size.side())
                    .map(move |digit| letter(digit * usize::from(set >> (digit - 1) & 1)))
            };
            sets().flat_map(spell).collect()
        }
        // Past 9×9, the marks 1 and 2 would read back as the digit 12.
        Format::Marks if size.side() <= 9 && sets().all(|set| set != 0) => {
            let marks: Vec<String> =
                sets().map(|set| bits(set).map(|digit| letter(digit + 1)).collect()).collect();
            let width = marks.iter().map(String::len).max().unwrap_or(1);
            ruled(
                size,
                &marks.iter().map(|cell| format!("{cell:width$}")).collect::<Vec<_>>(),
                " ",
                " | ",
            )
        }
        _ => return Err(unfit()),
    })
}
