//! Rebuilds the catalogues of generator 2. `docs/rush-hour.md` has the commands.
//!
//! `stock SIZE WALLS` reads a census, and writes the catalogue of that size with exactly those
//! walls. On 7×7 it searches instead.

use std::io::{Write, stdin, stdout};

use cacumen_rush::{Control, QueryOptions, hunt, query, stock};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let numbers = std::env::args().skip(1).map(|text| text.parse());
    let [size, walls] = numbers.collect::<Result<Vec<u32>, _>>()?[..] else {
        return Err("usage: stock SIZE WALLS < census.txt > SIZE-WALLS.bin".into());
    };
    let rows = match size {
        7 => hunt(walls, &Control::new())?,
        _ => query(stdin(), &QueryOptions::new().walls(walls))
            .map(|row| row.map(|row| (row.board, row.moves)))
            .collect::<Result<_, _>>()?,
    };
    Ok(stdout().write_all(&stock(size, walls, rows.into_iter()))?)
}
