//! Solves each line of a file with a call of its own, as a program that has one puzzle at a time
//! does, and prints the solutions. The benchmark rows `solve-one-…` time it.

use cacumen_sudoku::{Control, ReadOptions, SolveOptions, read, solve};
use std::io::{BufWriter, Write, stdout};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let path = std::env::args().nth(1).ok_or("usage: one_by_one FILE")?;
    let options = SolveOptions::new();
    let control = Control::new();
    let mut out = BufWriter::new(stdout().lock());
    for record in read(std::fs::File::open(path)?, &ReadOptions::new()) {
        let answer = solve(&record?.value, &options, &control)?;
        match answer.solution {
            Some(solution) => writeln!(out, "{solution}")?,
            None => writeln!(out, "{}", answer.status)?,
        }
    }
    Ok(out.flush()?)
}
