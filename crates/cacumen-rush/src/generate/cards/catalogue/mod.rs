//! Frozen: the embedded catalogues, one for each size and number of walls.
//!
//! A file is a run of *shelves*, one for each length, shortest first:
//!
//! ```text
//! moves   whole   count   the step to each card's number   each card's points   its retreats
//! byte    byte    LEB128  LEB128 × count                   byte × count         byte × count
//! ```
//!
//! `whole` is 1 if the shelf has every puzzle of its length in the census. A card's *number* has a
//! digit for each wall, row and column, from the lowest: which of the choices that still fit it is.
//!
//! A board of odd size upside down is another puzzle. The 7×7 files hold one of each such pair.

use std::ops::RangeInclusive;
use std::sync::OnceLock;

use super::puzzle::{Puzzle, Traits};
use crate::kernel::{Layouts, Part, Position};

/// The size, the walls, and the file.
const FILES: [(u32, u32, &[u8]); 8] = [
    (4, 0, include_bytes!("4-0.bin")),
    (5, 0, include_bytes!("5-0.bin")),
    (5, 1, include_bytes!("5-1.bin")),
    (5, 2, include_bytes!("5-2.bin")),
    (6, 0, include_bytes!("6-0.bin")),
    (6, 1, include_bytes!("6-1.bin")),
    (7, 0, include_bytes!("7-0.bin")),
    (7, 1, include_bytes!("7-1.bin")),
];
/// The size whose cards come from a search, and not from a census.
pub(super) const SEARCHED_SIZE: u32 = 7;

/// The cards of one length.
pub(super) struct Shelf {
    pub moves: u32,
    pub is_whole: bool,
    pub cards: Vec<Puzzle>,
}

pub(super) struct Catalogue {
    size: u32,
    shelves: Vec<Shelf>,
}

impl Catalogue {
    pub fn of(size: u32, walls: u32) -> Option<&'static Self> {
        static ALL: [OnceLock<Catalogue>; FILES.len()] = [const { OnceLock::new() }; FILES.len()];
        let at = FILES.iter().position(|file| (file.0, file.1) == (size, walls))?;
        Some(ALL[at].get_or_init(|| Self { size, shelves: read(size, walls, FILES[at].2) }))
    }

    pub fn shelves(&self, moves: RangeInclusive<u32>) -> impl Iterator<Item = &Shelf> {
        self.shelves.iter().filter(move |shelf| moves.contains(&shelf.moves))
    }

    pub fn longest(&self) -> u32 {
        self.shelves.last().map_or(0, |shelf| shelf.moves)
    }

    /// Whether a census stands behind it, so that a length with no shelf has no puzzle.
    pub fn is_of_census(&self) -> bool {
        self.size != SEARCHED_SIZE
    }
}

/// Fills a position in the order of a number's digits. `choose` gets the choices that fit for each
/// digit, and says which it is.
fn lay_out(size: u32, walls: u32, mut choose: impl FnMut(&[Choice]) -> usize) -> Position {
    let layouts = Layouts::of(size as usize);
    let mut position = Position::default();
    let mut covered = 0;
    let mut choices = Vec::new();
    let mut place = |choices: &mut Vec<Choice>| {
        choices.retain(|choice| choice.cells & covered == 0);
        let chosen = choices[choose(choices)];
        covered |= chosen.cells;
        choices.clear();
        chosen
    };
    let lanes = 0..layouts.size;
    let ids = 0..layouts.all.len() as u8;
    for _ in 0..walls {
        let cells =
            lanes.clone().flat_map(|row| lanes.clone().map(move |at| Part::in_row(row, 1 << at)));
        choices.extend(cells.map(|cell| Choice { slot: Slot::Wall, id: 0, cells: cell.0 }));
        position.walls |= place(&mut choices).cells;
    }
    for row in lanes.clone() {
        let ids = if row == layouts.red_row() { 1..layouts.goal() } else { ids.clone() };
        let cells = |id| Part::in_row(row, layouts.get(id).cells).0;
        choices.extend(ids.map(|id| Choice { slot: Slot::Row(row), id, cells: cells(id) }));
        position.rows[row] = place(&mut choices).id;
    }
    for column in lanes {
        let cells = |id| Part::in_column(column, layouts.get(id).cells).0;
        choices.extend(ids.clone().map(|id| Choice {
            slot: Slot::Column(column),
            id,
            cells: cells(id),
        }));
        position.columns[column] = place(&mut choices).id;
    }
    position
}

#[derive(Clone, Copy)]
enum Slot {
    Wall,
    Row(usize),
    Column(usize),
}

/// One value of a digit: a cell for a wall, or a layout for a lane.
#[derive(Clone, Copy)]
struct Choice {
    slot: Slot,
    id: u8,
    cells: u64,
}

fn position(size: u32, walls: u32, mut number: u128) -> Position {
    lay_out(size, walls, |choices| {
        let digit = number % choices.len() as u128;
        number /= choices.len() as u128;
        digit as usize
    })
}

fn number(size: u32, position: &Position) -> u128 {
    let mut number = 0;
    let mut weight = 1;
    lay_out(size, position.walls.count_ones(), |choices| {
        let digit = choices.iter().position(|choice| match choice.slot {
            Slot::Wall => position.walls & choice.cells != 0,
            Slot::Row(row) => position.rows[row] == choice.id,
            Slot::Column(column) => position.columns[column] == choice.id,
        });
        let digit = digit.expect("the pieces of a puzzle do not overlap");
        number += weight * digit as u128;
        weight *= choices.len() as u128;
        digit
    });
    number
}

fn take<'a>(bytes: &mut &'a [u8], count: usize) -> &'a [u8] {
    bytes.split_off(..count).expect("the catalogue is whole")
}

fn take_number(bytes: &mut &[u8]) -> u128 {
    let length = 1 + bytes.iter().take_while(|&&byte| byte >= 0x80).count();
    take(bytes, length).iter().rfold(0, |number, &byte| number << 7 | u128::from(byte & 0x7f))
}

fn put_number(bytes: &mut Vec<u8>, mut number: u128) {
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
}

fn read(size: u32, walls: u32, mut bytes: &[u8]) -> Vec<Shelf> {
    let mut shelves = Vec::new();
    while !bytes.is_empty() {
        let moves = take(&mut bytes, 1)[0].into();
        let is_whole = take(&mut bytes, 1)[0] == 1;
        let count = take_number(&mut bytes) as usize;
        let mut number = 0;
        let mut cards = Vec::with_capacity(count);
        for _ in 0..count {
            number += take_number(&mut bytes);
            cards.push(Puzzle::new(position(size, walls, number), moves));
        }
        let traits = take(&mut bytes, count).iter().zip(take(&mut bytes, count));
        for (card, (&points, &retreats)) in cards.iter_mut().zip(traits) {
            card.traits = Some(Traits { points, retreats });
        }
        shelves.push(Shelf { moves, is_whole, cards });
    }
    shelves
}

/// The file of some shelves, whose cards have their traits.
pub(super) fn write(size: u32, shelves: &[Shelf]) -> Vec<u8> {
    let mut bytes = Vec::new();
    for shelf in shelves {
        let numbered =
            |card: &Puzzle| (number(size, &card.position), card.traits.unwrap_or_default());
        let mut cards: Vec<(u128, Traits)> = shelf.cards.iter().map(numbered).collect();
        cards.sort_unstable_by_key(|card| card.0);
        bytes.extend([shelf.moves as u8, shelf.is_whole.into()]);
        put_number(&mut bytes, cards.len() as u128);
        let mut last = 0;
        for &(number, _) in &cards {
            put_number(&mut bytes, number - std::mem::replace(&mut last, number));
        }
        bytes.extend(cards.iter().map(|card| card.1.points));
        bytes.extend(cards.iter().map(|card| card.1.retreats));
    }
    bytes
}
