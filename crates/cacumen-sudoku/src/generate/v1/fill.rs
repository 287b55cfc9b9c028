//! Frozen: a random full grid.

use crate::model::geometry::{Geometry, MAX_CELLS, MAX_UNITS};
use crate::model::sets::{bits, count, lowest};
use crate::{Grid, Size};
use cacumen_core::Stream;

/// Fills the rows in turn. In a row it takes the first cell with the fewest candidates and draws
/// one of them; at a dead end it draws the row again, and after a few of those, the band.
pub(super) fn fill(size: Size, stream: &mut Stream) -> Grid {
    let geometry = Geometry::of(size);
    let height = size.box_height();
    let mut digits = [0; MAX_CELLS];
    // What the units hold before each row.
    let mut used = [[0; MAX_UNITS]; 17];
    let mut row = 0;
    let mut failures = 0;
    while row < size.side() {
        used[row + 1] = used[row];
        if fill_row(geometry, row, &mut used[row + 1], &mut digits, stream) {
            row += 1;
            failures = 0;
        } else if failures == size.side() {
            row = row.saturating_sub(1) / height * height;
            failures = 0;
        } else {
            failures += 1;
        }
    }
    let mut grid = Grid::blank(size);
    grid.digits_mut().copy_from_slice(&digits[..size.cells()]);
    grid
}

fn fill_row(
    geometry: &Geometry,
    row: usize,
    used: &mut [u16; MAX_UNITS],
    digits: &mut [u8],
    stream: &mut Stream,
) -> bool {
    let all = geometry.size.all();
    let mut candidates = [0; 16];
    // An open cell's key is its number of candidates, and then its column.
    let mut keys = [i16::MAX; 16];
    for col in bits(all) {
        let [_, column, block] = geometry.units_of(geometry.cell(row, col));
        candidates[col] = all & !used[column] & !used[block];
        keys[col] = (count(candidates[col]) << 4 | col) as i16;
    }
    for _ in bits(all) {
        let least = keys.into_iter().fold(i16::MAX, i16::min);
        let choices = least >> 4;
        let col = (least & 15) as usize;
        if choices == 0 {
            return false;
        }
        let drawn = stream.below(choices as u32) as usize;
        let digit = nth_bit(candidates[col] & !used[row], drawn);
        let cell = geometry.cell(row, col);
        digits[cell] = digit as u8 + 1;
        geometry.units_of(cell).into_iter().for_each(|unit| used[unit] |= 1 << digit);
        // With no branch, the compiler does all sixteen at once.
        for (key, set) in keys.iter_mut().zip(candidates) {
            let lost = i16::from(set & 1 << digit != 0) << 4;
            *key = if *key == least { i16::MAX } else { *key - lost };
        }
    }
    true
}

/// The index of the set bit that has `skipped` set bits below it.
fn nth_bit(mut set: u16, skipped: usize) -> usize {
    // A loop of a random length is mispredicted, so the first few steps are always taken.
    for step in 0..4 {
        set &= set - u16::from(step < skipped);
    }
    for _ in 4..skipped {
        set &= set - 1;
    }
    lowest(set)
}
