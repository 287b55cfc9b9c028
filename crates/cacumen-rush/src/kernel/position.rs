//! A board as the kernel sees it. Bitboards have bit `8 * row + column`.

use super::{Lanes, MAX_SIZE};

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

/// The cells of a lane, stood upright in the first column.
fn upright(cells: u8) -> u64 {
    // Seven copies, seven bits apart, put bit k of copy k at 8k. They never overlap.
    (u64::from(cells) * 0x0408_1020_4081) & FIRST_COLUMN
}

/// The cells of one column of a bitboard.
fn column_of(board: u64, column: usize) -> u8 {
    (((board >> column) & FIRST_COLUMN).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8
}

impl Part {
    pub fn in_row(row: usize, cells: u8) -> Self {
        Self(u64::from(cells) << (8 * row))
    }

    pub fn in_column(column: usize, cells: u8) -> Self {
        Self(upright(cells) << column)
    }

    pub fn row(self) -> usize {
        self.0.trailing_zeros() as usize / 8
    }

    pub fn column(self) -> usize {
        self.0.trailing_zeros() as usize % 8
    }

    pub fn length(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_vertical(self) -> bool {
        self.0 & (self.0 >> 8) != 0
    }

    /// The cells that this piece has in `column`.
    pub fn cells_in_column(self, column: usize) -> u8 {
        column_of(self.0, column)
    }
}

impl Position {
    /// The bitboards of horizontal cars with walls, and of vertical cars.
    /// Their order breaks ties between the hardest states of a cluster.
    pub fn bitboards(&self, lanes: &Lanes) -> (u64, u64) {
        (0..lanes.size).fold((self.walls, 0), |(across, down), i| {
            (
                across | Part::in_row(i, lanes.layout(self.rows[i]).cells).0,
                down | Part::in_column(i, lanes.layout(self.columns[i]).cells).0,
            )
        })
    }

    /// Appends every piece but the red car: walls, then the cars of the rows and of the columns.
    pub fn others(&self, lanes: &Lanes, parts: &mut Vec<Part>) {
        let mut walls = self.walls;
        while walls != 0 {
            parts.push(Part(1 << walls.trailing_zeros()));
            walls &= walls - 1;
        }
        for row in (0..lanes.size).filter(|&row| row != lanes.red_row()) {
            parts.extend(lanes.layout(self.rows[row]).cars.iter().map(|&c| Part::in_row(row, c)));
        }
        for column in 0..lanes.size {
            let cars = &lanes.layout(self.columns[column]).cars;
            parts.extend(cars.iter().map(|&c| Part::in_column(column, c)));
        }
    }

    /// This position without the pieces that lie on `cells`.
    pub fn without(mut self, lanes: &Lanes, cells: u64) -> Self {
        let strip = |id: &mut u8, gone: u8| {
            let layout = lanes.layout(*id);
            if layout.cells & gone == layout.cells {
                *id = 0;
            } else if layout.cells & gone != 0 {
                let kept = layout.cars.iter().copied().filter(|car| car & gone == 0);
                *id = lanes.find(kept).expect("fewer cars still make a layout");
            }
        };
        self.walls &= !cells;
        for i in 0..lanes.size {
            strip(&mut self.rows[i], (cells >> (8 * i)) as u8);
            strip(&mut self.columns[i], column_of(cells, i));
        }
        self
    }

    /// This position with one more piece on free cells, if the census's rules allow it.
    pub fn with(mut self, lanes: &Lanes, part: Part) -> Option<Self> {
        let join = |id: u8, car: u8| {
            let mut cars = [&lanes.layout(id).cars[..], &[car]].concat();
            cars.sort_unstable();
            lanes.find(cars.into_iter())
        };
        let (row, column) = (part.row(), part.column());
        let in_red_row = row == lanes.red_row();
        if part.is_vertical() {
            self.columns[column] = join(self.columns[column], part.cells_in_column(column))?;
        } else if part.length() > 1 && !in_red_row {
            self.rows[row] = join(self.rows[row], (part.0 >> (8 * row)) as u8)?;
        } else if part.length() == 1 && (!in_red_row || column < usize::from(self.rows[row])) {
            self.walls |= part.0;
        } else {
            return None;
        }
        let covered = lanes.layout(self.rows[row]).cells | (self.walls >> (8 * row)) as u8;
        (covered.count_ones() < lanes.size as u32).then_some(self)
    }

    /// This position upside down.
    pub fn mirror(mut self, lanes: &Lanes) -> Self {
        self.walls = self.walls.swap_bytes() >> (8 * (8 - lanes.size));
        self.rows[..lanes.size].reverse();
        for id in &mut self.columns {
            let cars = lanes
                .layout(*id)
                .cars
                .iter()
                .rev()
                .map(|car| car.reverse_bits() >> (8 - lanes.size));
            *id = lanes.find(cars).expect("a layout has a mirror image");
        }
        self
    }

    /// The board as the census prints it, with the census's labels.
    pub fn text(&self, lanes: &Lanes) -> String {
        let red = Part::in_row(lanes.red_row(), lanes.layout(self.rows[lanes.red_row()]).cells);
        let mut parts = Vec::new();
        self.others(lanes, &mut parts);
        parts.sort_by_key(|part| match part.is_vertical() {
            true => (2, part.column(), part.row()),
            false => (u8::from(part.row() != lanes.red_row()), part.row(), part.column()),
        });
        parts.insert(0, red);
        let cell = |at: usize| {
            let bit = 1 << (at / lanes.size * 8 + at % lanes.size);
            match parts.iter().position(|part| part.0 & bit != 0) {
                None => 'o',
                Some(_) if self.walls & bit != 0 => 'x',
                // Only 7×7 boards with walls can use up the capitals.
                Some(index @ 26..) => char::from(b'a' + (index - 26) as u8),
                Some(index) => char::from(b'A' + index as u8),
            }
        };
        (0..lanes.size * lanes.size).map(cell).collect()
    }
}
