//! The game IDs of Simon Tatham's Solo: `3x3:CLUES`, `9j:CLUES,REGIONS`, `3x3xk:CLUES,CAGES,SUMS`.
//!
//! In the clues and the sums, a letter is a run of blanks and `_` parts two numbers. Regions and
//! cages are the walls between neighbours, first along each row and then down each column: a
//! letter is so many gaps and then a wall, and `_` a wall at once. One more wall ends the list.

use crate::model::grid::unsupported_side;
use crate::model::index::CellId;
use crate::model::index::Numbered;
use crate::model::rule::{Cage, groups};
use crate::model::sets::Cells;
use crate::model::variants::diagonal::DIAGONAL;
use crate::{Grid, Puzzle, Size};
use cacumen_core::text::excerpt;
use cacumen_core::{Error, Result, bad_input};

/// `z` is this many gaps with no wall after them.
const LONGEST_RUN: usize = 25;
const LARGEST_KILLER: usize = 9;

/// The word of a line that is a game ID of Solo, such as `3x3:a8f6…`. It may end a link.
pub(crate) fn find(text: &str) -> Option<&str> {
    text.split_whitespace().take(8).find_map(|word| {
        let word = word.split_once("solo.html#").map_or(word, |(_, game)| game);
        let (parameters, description) = word.split_at(word.find([':', '#', '%'])?);
        let is_game = matches!(parameters.as_bytes(), [b'2'..=b'9', b'x' | b'j', ..])
            && description[1..].starts_with(|c: char| c.is_ascii_alphanumeric())
            && !description[1..].contains(['.', ':'])
            // `9x9:` may also be the label of a plain line.
            && !(description.len() > 16 && description[1..].bytes().all(|b| b.is_ascii_digit()) && description.starts_with(':') && description.contains("00"));
        is_game.then_some(word)
    })
}

fn stray(c: char) -> Error {
    bad_input!(
        Malformed,
        "{c:?} does not belong in a game ID of Solo",
        "{c:?} no encaja en un identificador de Solo"
    )
}

/// The size that some parameters give, and their letters for variants: `j`, `x` and `k`.
fn parameters(text: &str) -> Result<(Size, String)> {
    let number =
        |at: usize| text.chars().nth(at).and_then(|c| c.to_digit(10)).unwrap_or(0) as usize;
    let is_jigsaw = text[1..].starts_with('j');
    let rows = number(0);
    let cols = if is_jigsaw { 1 } else { number(2) };
    // `dx` is a level of difficulty.
    let letters = text[if is_jigsaw { 1 } else { 2 }..].replace("dx", "");
    let size = Size::with_side(rows * cols)
        .map(|size| if rows > cols && !is_jigsaw { size.upright() } else { size });
    match size.filter(|size| size.box_height() == rows || letters.contains('j')) {
        Some(size) => Ok((size, letters)),
        None if rows == cols || is_jigsaw => Err(unsupported_side(rows * cols)),
        None => {
            let text = excerpt(text);
            Err(bad_input!(
                Unsupported,
                "Solo's {text} does not have boxes of 2x2, 2x3, 2x4, 3x3, 3x4 or 4x4",
                "el {text} de Solo no tiene cajas de 2x2, 2x3, 2x4, 3x3, 3x4 o 4x4"
            ))
        }
    }
}

pub(crate) fn read(game: &str) -> Result<Puzzle> {
    let game = game.replace("%3A", ":").replace("%23", "#").replace("%2C", ",");
    let Some((head, description)) = game.split_once(':') else {
        return Err(bad_input!(
            Unsupported,
            "this is a random seed of Solo, not a puzzle: copy its game ID instead",
            "esto es una semilla de Solo, no un sudoku: copia su identificador de partida"
        ));
    };
    let (size, letters) = parameters(head)?;
    let parts: Vec<&str> = description.split(',').collect();
    let found = parts.len();
    let wanted = 1 + usize::from(letters.contains('j')) + 2 * usize::from(letters.contains('k'));
    if found != wanted {
        return Err(bad_input!(
            Malformed,
            "this game ID has {found} parts between commas, but one of its kind has {wanted}",
            "este identificador tiene {found} partes entre comas, pero uno de su tipo tiene {wanted}"
        ));
    }
    let mut rules = Grid::blank(size).rules().with_flag(&DIAGONAL, letters.contains('x'));
    if letters.contains('j') {
        rules = rules.with_regions(&read_walls(parts[1], size)?);
    }
    if let [.., walls, sums] = parts[usize::from(letters.contains('j')) + 1..] {
        let sums = read_numbers(sums, size)?;
        let cage = |cells: Cells| Cage {
            cells,
            sum: cells.iter().map(|cell| u32::from(sums[cell])).find(|&sum| sum != 0),
        };
        rules = rules.with_cages(groups(&read_walls(walls, size)?).into_iter().map(cage));
    }
    Ok(Grid::from_digits(&read_numbers(parts[0], size)?)?.with_rules(rules)?.into())
}

/// A number for each cell, with 0 for a blank.
fn read_numbers(text: &str, size: Size) -> Result<Vec<u8>> {
    let mut numbers = Vec::new();
    let mut in_number = false;
    for c in text.chars().take(5 * size.cells()) {
        match (c, numbers.last_mut()) {
            ('0'..='9', Some(last)) if in_number => {
                *last = u8::saturating_mul(*last, 10).saturating_add(c as u8 - b'0')
            }
            ('0'..='9', _) => numbers.push(c as u8 - b'0'),
            ('a'..='z', _) => numbers.extend((b'a'..=c as u8).map(|_| 0)),
            ('_', _) => {}
            _ => return Err(stray(c)),
        }
        in_number = c.is_ascii_digit();
    }
    let found = numbers.len();
    let cells = size.cells();
    if found != cells {
        return Err(bad_input!(
            WrongSize,
            "this game ID describes {found} cells, but a {size} has {cells}",
            "este identificador describe {found} casillas, pero un {size} tiene {cells}"
        ));
    }
    Ok(numbers)
}

/// Each pair of neighbours, in the order of the walls.
fn neighbours(side: usize) -> impl Iterator<Item = (usize, usize)> {
    let along = move |apart: usize, step: usize| {
        (0..side).flat_map(move |line| {
            (0..side - 1).map(move |at| (line * apart + at * step, line * apart + (at + 1) * step))
        })
    };
    along(side, 1).chain(along(1, side))
}

/// A label for each cell, which those that no wall parts have in common.
fn read_walls(text: &str, size: Size) -> Result<Vec<u8>> {
    let mut walls: Vec<bool> = Vec::new();
    for c in text.chars().take(2 * size.cells()) {
        let gaps = match c {
            '_' => 0,
            'a'..='z' => usize::from(c as u8 - b'a' + 1).min(LONGEST_RUN),
            _ => return Err(stray(c)),
        };
        walls.extend(std::iter::repeat_n(false, gaps).chain((c != 'z').then_some(true)));
    }
    if walls.len() != neighbours(size.side()).count() + 1 {
        return Err(bad_input!(
            WrongSize,
            "the regions or cages of this game ID do not fit a {size}: copy all of it again",
            "las regiones o jaulas de este identificador no encajan en un {size}: cópialo entero de nuevo"
        ));
    }
    let mut labels: Vec<u8> = (0..size.cells()).map(|cell| cell as u8).collect();
    for ((a, b), _) in neighbours(size.side()).zip(walls).filter(|&(_, is_wall)| !is_wall) {
        let kept = labels[a];
        let dropped = labels[b];
        labels.iter_mut().filter(|label| **label == dropped).for_each(|label| *label = kept);
    }
    Ok(labels)
}

fn write_numbers(numbers: &[u8]) -> String {
    let mut text = String::new();
    for run in numbers.chunk_by(|a, b| (*a == 0) == (*b == 0)) {
        match run[0] {
            0 => {
                text.extend(run.chunks(26).map(|blanks| char::from(b'a' - 1 + blanks.len() as u8)))
            }
            _ => text.push_str(&run.iter().map(u8::to_string).collect::<Vec<_>>().join("_")),
        }
    }
    text
}

fn write_walls(side: usize, are_together: impl Fn(usize, usize) -> bool) -> String {
    let gaps: Vec<bool> = neighbours(side).map(|(a, b)| are_together(a, b)).collect();
    let run = |gaps: &[bool]| {
        let long = gaps.len().saturating_sub(1) / LONGEST_RUN;
        let rest = gaps.len() - long * LONGEST_RUN;
        "z".repeat(long)
            + &char::from(if rest == 0 { b'_' } else { b'a' - 1 + rest as u8 }).to_string()
    };
    gaps.split(|&is_gap| !is_gap).map(run).collect()
}

/// The game ID, unless Solo lacks one of the rules or could not draw it: windows, a cell in no
/// cage, a cage with no sum or of one cell, a killer above 9×9, or a cage or region in several pieces.
pub(crate) fn write(grid: &Grid) -> Option<String> {
    let size = grid.size();
    let rules = grid.rules();
    let side = size.side();
    let regions = rules.regions();
    let cages = rules.cages();
    let is_jigsaw = !regions.is_empty() && !size.is_upright();
    let mut head = if is_jigsaw {
        format!("{side}j")
    } else {
        format!("{}x{}", size.box_height(), size.box_width())
    };
    let mut parts = vec![write_numbers(grid.digits())];
    head.extend(rules.has(&DIAGONAL).then_some('x'));
    parts.extend(is_jigsaw.then(|| write_walls(side, |a, b| regions[a] == regions[b])));
    if !cages.is_empty() {
        if side > LARGEST_KILLER || cages.iter().any(|cage| cage.cells.len() == 1) {
            return None;
        }
        head.push('k');
        let mut sums = vec![0; size.cells()];
        for cage in &cages {
            sums[cage.cells.first()?] = cage.sum? as u8;
        }
        parts.push(write_walls(side, |a, b| {
            cages.iter().any(|cage| [a, b].iter().all(|&cell| cage.cells.has(CellId::new(cell))))
        }));
        parts.push(write_numbers(&sums));
    }
    let game = format!("{head}:{}", parts.join(","));
    (grid.is_plain()
        || find(&game).is_some() && read(&game).is_ok_and(|again| again.clues().rules() == rules))
    .then_some(game)
}
