//! Solves the Sudoku of a file with one call for each, as a program that gets them singly must.
//! `cargo xtask bench` times it. With a list in hand, `solve_many` is faster.

use cacumen_sudoku::{Control, Puzzle, SolveOptions, solve};
use std::io::{BufWriter, Write};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let path = std::env::args().nth(1).ok_or("name a file with a Sudoku on each line")?;
    let (options, control) = (SolveOptions::new(), Control::new());
    let mut output = BufWriter::new(std::io::stdout().lock());
    for line in std::fs::read_to_string(path)?.lines() {
        let answer = solve(&line.parse::<Puzzle>()?, &options, &control)?;
        match answer.solution {
            Some(solution) => writeln!(output, "{solution}")?,
            None => writeln!(output, "{}", answer.status)?,
        }
    }
    Ok(output.flush()?)
}
