//! A step, or a hint's faults, on the terminal's grid, with a legend.

use super::draw::{characters, numbered};
use crate::common::prose;
use crate::common::style::{ACCENT, BAD, DIM, GOOD, paint};
use cacumen_core::{Lang, say};
use cacumen_sudoku::{Candidate, Cell, Hint, Puzzle, Step, UnitKind, Variant, layout};

/// A cell's row and column, from 1.
type Place = (u8, u8);

fn places(played: &Puzzle) -> impl Iterator<Item = Place> {
    let side = played.size().side() as u8;
    (1..=side).flat_map(move |row| (1..=side).map(move |col| (row, col)))
}

fn among(cells: &[Cell], place: Place) -> bool {
    cells.iter().any(|cell| (cell.row, cell.col) == place)
}

/// The digits that some candidates have in a cell, with bit 0 for the digit 1.
fn digits_at(candidates: &[Candidate], place: Place) -> u16 {
    let here = candidates.iter().filter(|candidate| (candidate.row, candidate.col) == place);
    here.fold(0, |digits, candidate| digits | 1 << (candidate.digit - 1))
}

fn spell(played: &Puzzle, digits: u16) -> impl Iterator<Item = (u16, char)> {
    let symbols = (0..16).map(|index| (1 << index, played.clues().symbol(index + 1)));
    symbols.filter(move |&(bit, _)| digits & bit != 0)
}

/// Candidates as text. With few clues a cell has nearly all, so a long run is cut to `1…9`.
fn spell_briefly(played: &Puzzle, digits: u16, shown: u16) -> String {
    let styled =
        |(bit, symbol): (u16, char)| paint(if shown & bit == 0 { DIM } else { GOOD }, symbol);
    let symbols: Vec<(u16, char)> = spell(played, digits).collect();
    let follows = |a: &(u16, char), b: &(u16, char)| {
        a.0 << 1 == b.0 && (shown & a.0 == 0) == (shown & b.0 == 0)
    };
    let has_few_clues = played.clues().variant().iter().any(|rule| rule.needs_numbers());
    let write = |run: &[(u16, char)]| match run {
        &[first, _, _, .., last] if has_few_clues => styled(first) + "…" + &styled(last),
        _ => run.iter().copied().map(styled).collect(),
    };
    symbols.chunk_by(follows).map(write).collect()
}

fn with_legend(grid: String, entries: &[(bool, &str)], lang: Lang) -> String {
    let naming = say!(lang, "r2c7 is row 2, column 7", "f2c7 es la fila 2, columna 7");
    let run = (grid.contains('…'), lang.pick("2…7: all from 2 to 7", "2…7: todos del 2 al 7"));
    let used = entries.iter().chain([&run]).filter(|entry| entry.0).map(|entry| entry.1);
    let legend = used.chain([naming.as_str()]).collect::<Vec<_>>().join("; ");
    format!("{grid}\n{}", paint(DIM, prose::paragraph(&legend)))
}

/// The digits of the grid, with a pair of characters round the cells that `brackets` picks.
fn digit_grid(played: &Puzzle, brackets: impl Fn(Place) -> [String; 2]) -> String {
    let cell = |(place, character): (Place, String)| brackets(place).join(&character);
    let cells = places(played).zip(characters(played.clues(), played.position())).map(cell);
    numbered(played.clues(), &cells.collect::<Vec<_>>())
}

/// The player's grid, with the cells that a hint finds at fault.
pub fn faults(played: &Puzzle, hint: &Hint, lang: Lang) -> String {
    let faults = hint.flagged();
    let grid = digit_grid(played, |place| {
        [(); 2].map(|()| if among(&faults, place) { paint(BAD, '!') } else { " ".to_owned() })
    });
    with_legend(
        grid,
        &[(
            !faults.is_empty(),
            lang.pick("!x! the cells named below", "!x! las casillas citadas abajo"),
        )],
        lang,
    )
}

/// The grid before a step: with candidates if the step depends on them, and else with digits.
pub fn before(played: &Puzzle, step: &Step, lang: Lang) -> String {
    let played = step.before().unwrap_or(played);
    if step.technique.is_some_and(|technique| !technique.is_single()) {
        return candidates(played, Some(step), lang);
    }
    let areas = layout(played).areas;
    let is_in_region = |(row, col): Place| {
        step.units.first().is_some_and(|unit| match unit.kind {
            UnitKind::Row => unit.number == row,
            UnitKind::Column => unit.number == col,
            kind => areas.iter().any(|area| {
                (area.kind, area.number) == (kind, unit.number) && among(&area.cells, (row, col))
            }),
        })
    };
    let is_move = !step.placements.is_empty();
    let grid = digit_grid(played, |place| match digits_at(&step.placements, place) {
        0 if !is_move && is_in_region(place) => ['(', ')'].map(|side| paint(ACCENT, side)),
        0 => [' ', ' '].map(String::from),
        _ => ['[', ']'].map(|side| paint(GOOD, side)),
    });
    let entries = [
        (is_move, lang.pick("[ ] the cell to fill", "[ ] la casilla que se rellena")),
        (!is_move, lang.pick("( ) where to look", "( ) dónde mirar")),
    ];
    with_legend(grid, &entries, lang)
}

/// Every candidate, marked as forums do: `*48` for the pattern, `a23` for set A, `17-8` to remove 8.
pub fn candidates(played: &Puzzle, step: Option<&Step>, lang: Lang) -> String {
    let (cells, sets, pattern, removed) = match step {
        Some(step) => {
            (&step.cells[..], &step.sets[..], &step.candidates[..], &step.eliminations[..])
        }
        None => Default::default(),
    };
    let write = |place: Place, digits: u16| {
        let in_sets = sets.iter().zip('a'..='z').filter(|(set, _)| among(set, place));
        let mut label: String = in_sets.map(|(_, letter)| letter).collect();
        if label.is_empty() {
            label.push(if among(cells, place) { '*' } else { ' ' });
        }
        let shown = digits_at(pattern, place);
        let gone = digits_at(removed, place);
        let kept = spell_briefly(played, digits & !gone, shown);
        let gone: String = spell(played, gone).map(|(_, symbol)| symbol).collect();
        let gone = if gone.is_empty() { gone } else { paint(BAD, format!("-{gone}")) };
        let label = if label == " " { label } else { paint(GOOD, label) };
        format!("{label}{kept}{gone} ")
    };
    let contents =
        played.candidates().into_iter().zip(characters(played.clues(), played.position()));
    let texts = places(played).zip(contents).map(|(place, (digits, character))| match digits {
        0 => format!(" {character} "),
        _ => write(place, digits),
    });
    let is_loose = |cell: &Cell| !sets.iter().any(|set| set.contains(cell));
    let entries = [
        (
            true,
            lang.pick(
                "Empty cells list their candidates",
                "Las casillas vacías muestran sus candidatos",
            ),
        ),
        (cells.iter().any(is_loose), lang.pick("* in the pattern", "* en el patrón")),
        (
            !sets.is_empty(),
            lang.pick(
                "a, b, c: in set or colour A, B, C",
                "a, b, c: en el conjunto o color A, B, C",
            ),
        ),
        (
            played.clues().variant().contains(&Variant::Killer),
            lang.pick(
                "the letter above a cell is its cage, with the sum in the first",
                "la letra sobre una casilla es su jaula, con la suma en la primera",
            ),
        ),
        (!removed.is_empty(), lang.pick("-5: remove 5", "-5: elimina el 5")),
    ];
    with_legend(numbered(played.clues(), &texts.collect::<Vec<_>>()), &entries, lang)
}

/// The position after a step that only removes candidates.
pub fn after(played: &Puzzle, step: &Step) -> Puzzle {
    let left = |(place, digits): (Place, u16)| digits & !digits_at(&step.eliminations, place);
    let marks: Vec<u16> = places(played).zip(played.candidates()).map(left).collect();
    played.clone().with_marks(&marks).expect("the marks come from this puzzle")
}
