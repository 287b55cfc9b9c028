//! A board as the kernel sees it. A bitboard has one byte for each row, whatever the size:
//!
//! ```text
//!  0  1  2 ...
//!  8  9 10 ...
//! 16 17 18 ...
//! ```

use super::layouts::{Layouts, MAX_SIZE};

/// The bits of a bitboard from one row to the next.
const STRIDE: usize = u8::BITS as usize;

/// One layout for each lane, and the walls.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Position {
    pub rows: [u8; MAX_SIZE],
    pub columns: [u8; MAX_SIZE],
    pub walls: u64,
}

/// A piece of a [`Position`], as the bitboard of its cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Part(pub u64);

const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;
/// Seven copies of a lane, seven bits apart, have bit k of copy k at 8k. They never overlap.
const SPREAD: u64 = 0x0408_1020_4081;
/// Multiplying by this brings bit 8k to bit k of the top byte.
const GATHER: u64 = 0x0102_0408_1020_4080;

/// The cells of a lane, stood upright in the first column.
fn upright(cells: u8) -> u64 {
    debug_assert!(cells >> MAX_SIZE == 0);
    (u64::from(cells) * SPREAD) & FIRST_COLUMN
}

/// The cells of one column of a bitboard.
fn column_of(board: u64, column: usize) -> u8 {
    let upright = (board >> column) & FIRST_COLUMN;
    upright.wrapping_mul(GATHER).to_be_bytes()[0]
}

/// The cells of one row of a bitboard.
fn row_of(board: u64, row: usize) -> u8 {
    (board >> (STRIDE * row)) as u8
}

impl Part {
    pub fn in_row(row: usize, cells: u8) -> Self {
        Self(u64::from(cells) << (STRIDE * row))
    }

    pub fn in_column(column: usize, cells: u8) -> Self {
        Self(upright(cells) << column)
    }

    pub fn row(self) -> usize {
        self.0.trailing_zeros() as usize / STRIDE
    }

    pub fn column(self) -> usize {
        self.0.trailing_zeros() as usize % STRIDE
    }

    pub fn length(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_vertical(self) -> bool {
        self.0 & (self.0 >> STRIDE) != 0
    }

    /// The cells that this piece has in `row`.
    pub fn cells_in_row(self, row: usize) -> u8 {
        row_of(self.0, row)
    }

    /// The cells that this piece has in `column`.
    pub fn cells_in_column(self, column: usize) -> u8 {
        column_of(self.0, column)
    }
}

impl Position {
    /// The bitboards of horizontal cars with walls, and of vertical cars.
    /// Their order breaks ties between the hardest states of a cluster.
    pub fn bitboards(&self, layouts: &Layouts) -> (u64, u64) {
        (0..layouts.size).fold((self.walls, 0), |(across, down), i| {
            (
                across | Part::in_row(i, layouts.get(self.rows[i]).cells).0,
                down | Part::in_column(i, layouts.get(self.columns[i]).cells).0,
            )
        })
    }

    /// Appends every piece but the red car: walls, then the cars of the rows and of the columns.
    pub fn others(&self, layouts: &Layouts, parts: &mut Vec<Part>) {
        let mut walls = self.walls;
        while walls != 0 {
            parts.push(Part(1 << walls.trailing_zeros()));
            walls &= walls - 1;
        }
        for row in (0..layouts.size).filter(|&row| row != layouts.red_row()) {
            parts.extend(layouts.get(self.rows[row]).cars.iter().map(|&c| Part::in_row(row, c)));
        }
        for column in 0..layouts.size {
            let cars = &layouts.get(self.columns[column]).cars;
            parts.extend(cars.iter().map(|&c| Part::in_column(column, c)));
        }
    }

    /// This position without the pieces that lie on `cells`.
    pub fn without(mut self, layouts: &Layouts, cells: u64) -> Self {
        let strip = |id: &mut u8, gone: u8| {
            let layout = layouts.get(*id);
            if layout.cells & gone == layout.cells {
                *id = 0;
            } else if layout.cells & gone != 0 {
                let kept = layout.cars.iter().copied().filter(|car| car & gone == 0);
                *id = layouts.find(kept).expect("fewer cars still make a layout");
            }
        };
        self.walls &= !cells;
        for i in 0..layouts.size {
            strip(&mut self.rows[i], row_of(cells, i));
            strip(&mut self.columns[i], column_of(cells, i));
        }
        self
    }

    /// This position with one more piece on free cells, if the census's rules allow it.
    pub fn with(mut self, layouts: &Layouts, part: Part) -> Option<Self> {
        let join = |id: u8, car: u8| {
            let mut cars = [&layouts.get(id).cars[..], &[car]].concat();
            cars.sort_unstable();
            layouts.find(cars.into_iter())
        };
        let row = part.row();
        let column = part.column();
        let in_red_row = row == layouts.red_row();
        if part.is_vertical() {
            self.columns[column] = join(self.columns[column], part.cells_in_column(column))?;
        } else if part.length() > 1 && !in_red_row {
            self.rows[row] = join(self.rows[row], part.cells_in_row(row))?;
        } else if part.length() == 1 && (!in_red_row || column < usize::from(self.rows[row])) {
            self.walls |= part.0;
        } else {
            return None;
        }
        let covered = layouts.get(self.rows[row]).cells | row_of(self.walls, row);
        (covered.count_ones() < layouts.size as u32).then_some(self)
    }

    /// This position upside down.
    pub fn mirror(mut self, layouts: &Layouts) -> Self {
        let unused = STRIDE - layouts.size;
        self.walls = self.walls.swap_bytes() >> (STRIDE * unused);
        self.rows[..layouts.size].reverse();
        for id in &mut self.columns {
            let cars = layouts.get(*id).cars.iter().rev().map(|car| car.reverse_bits() >> unused);
            *id = layouts.find(cars).expect("a layout has a mirror image");
        }
        self
    }

    /// The board as the census prints it, with the census's labels.
    pub fn text(&self, layouts: &Layouts) -> String {
        let red = Part::in_row(layouts.red_row(), layouts.get(self.rows[layouts.red_row()]).cells);
        let mut parts = Vec::new();
        self.others(layouts, &mut parts);
        parts.sort_by_key(|part| match part.is_vertical() {
            true => (2, part.column(), part.row()),
            false => (u8::from(part.row() != layouts.red_row()), part.row(), part.column()),
        });
        parts.insert(0, red);
        let cell = |at: usize| {
            let bit = 1 << (at / layouts.size * STRIDE + at % layouts.size);
            match parts.iter().position(|part| part.0 & bit != 0) {
                None => 'o',
                Some(_) if self.walls & bit != 0 => 'x',
                // Only 7×7 boards with walls can use up the capitals.
                Some(index @ 26..) => char::from(b'a' + (index - 26) as u8),
                Some(index) => char::from(b'A' + index as u8),
            }
        };
        (0..layouts.size * layouts.size).map(cell).collect()
    }
}
