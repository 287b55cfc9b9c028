//! Counts the boards that the census's rules allow, without listing them.
//!
//! The board is filled a cell at a time. Partial boards that look the same from the cells still
//! to come are counted together.

use cacumen_core::{Control, Result, bad_input};
use hashbrown::HashMap;

use super::EnumerateOptions;

/// The answer of [`count`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Count {
    /// How many boards the rules allow.
    pub positions: u128,
}

/// What the cells still to come need to know.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Edge {
    /// Two bits for each column: how many more cells its vertical car covers.
    down: u16,
    /// The columns with a cell that no vertical car covers.
    open_columns: u8,
    /// How many more cells the horizontal car covers.
    across: u8,
    /// Whether the row has a cell that no horizontal car or wall covers.
    open_row: bool,
    has_red: bool,
    walls: u8,
}

impl Edge {
    /// Calls `add` with each way to fill one more cell.
    fn fill(self, size: u32, row: u32, col: u32, walls: u32, mut add: impl FnMut(Self)) {
        let in_red_row = row == (size - 1) / 2;
        let open = Self { open_columns: self.open_columns | 1 << col, ..self };
        match (self.across, self.down >> (2 * col) & 3) {
            (0, 0) => {
                add(Self { open_row: true, ..open });
                if u32::from(self.walls) < walls && !(in_red_row && self.has_red) {
                    add(Self { walls: self.walls + 1, ..open });
                }
                for more in [1, 2] {
                    if row + more < size {
                        add(Self {
                            down: self.down | (more as u16) << (2 * col),
                            open_row: true,
                            ..self
                        });
                    }
                    if col + more < size && !(in_red_row && (self.has_red || more == 2)) {
                        add(Self {
                            across: more as u8,
                            has_red: self.has_red || in_red_row,
                            ..open
                        });
                    }
                }
            }
            (0, _) => add(Self { down: self.down - (1 << (2 * col)), open_row: true, ..self }),
            (across, 0) => add(Self { across: across - 1, ..open }),
            _ => {}
        }
    }
}

/// The number of legal positions of a whole census.
pub fn count(options: &EnumerateOptions, control: &Control) -> Result<Count> {
    options.check()?;
    if options.shard.count > 1 {
        return Err(bad_input!(
            Conflict,
            "positions are counted for the whole census, not for a shard",
            "las posiciones se cuentan para el censo entero, no para un fragmento"
        ));
    }
    let size = options.size;
    let mut ways = HashMap::<Edge, u128>::from_iter([(Edge::default(), 1)]);
    for (row, col) in (0..size).flat_map(|row| (0..size).map(move |col| (row, col))) {
        control.report((row * size + col).into(), (size * size).into())?;
        for (edge, count) in std::mem::take(&mut ways) {
            edge.fill(size, row, col, options.walls, |mut next| {
                let is_last = col == size - 1;
                if !is_last || (next.open_row && (next.has_red || row < (size - 1) / 2)) {
                    next.open_row &= !is_last;
                    *ways.entry(next).or_default() += count;
                }
            });
        }
    }
    let whole = ways.iter().filter(|(edge, _)| edge.open_columns.count_ones() == size);
    Ok(Count { positions: whole.map(|(_, count)| count).sum() })
}
