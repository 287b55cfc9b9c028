//! Times `check`, `analyze` and `--exclude`, which have no peer. The inputs are generated.

use super::{Run, measure, median};
use crate::shell::command;
use anyhow::{Result, ensure};
use std::fs;

const PUZZLES: &str = "target/bench-puzzles.txt";
const ANSWERS: &str = "target/bench-answers.jsonl";
const DRAFTS: &str = "target/bench-drafts.txt";
const MILLION: usize = 1_000_000;

fn cacumen(arguments: &str) -> Result<Run> {
    measure(&mut command(&format!("target/release/cacumen sudoku {arguments}")))
}

/// The CPU time of `check` over that of `solve`, on the same puzzles.
fn check(puzzles: &str, runs: usize) -> Result<()> {
    let solutions = cacumen(&format!("solve {PUZZLES}"))?.output;
    let line = |(puzzle, answer)| format!("{{\"puzzle\":\"{puzzle}\",\"answer\":\"{answer}\"}}\n");
    fs::write(ANSWERS, puzzles.lines().zip(solutions.lines()).map(line).collect::<String>())?;
    let mut ratios = Vec::new();
    for _ in 0..runs {
        let checked = cacumen(&format!("check {ANSWERS} --threads 1"))?;
        ensure!(checked.output == "correct 1\n".repeat(MILLION), "a verdict is wrong");
        ratios.push(checked.cpu / cacumen(&format!("solve {PUZZLES} --threads 1"))?.cpu);
    }
    println!("check of a million answers: {:.2}× the time of solve", median(ratios));
    Ok(())
}

/// Drafts are puzzles with up to four clues fewer, or with one changed.
fn analyze(puzzles: &str) -> Result<()> {
    let mut times = Vec::new();
    for (number, puzzle) in puzzles.lines().take(300).enumerate() {
        let is_clue = |sign: char| sign.is_ascii_digit();
        let draft = match number % 6 {
            5 => puzzle.replacen('1', "2", 1),
            fewer => puzzle.replacen(is_clue, ".", fewer),
        };
        fs::write(DRAFTS, draft)?;
        // A draft that is not unique has the exit status 1.
        let line =
            format!("target/release/cacumen sudoku analyze --threads 1 {DRAFTS} || test $? = 1");
        times.push(measure(command("sh -c").arg(line))?.cpu * 1e3);
    }
    let slowest = times.iter().copied().fold(0.0, f64::max);
    println!(
        "analyze, with the start of the command: median {:.1} ms, slowest {slowest:.1} ms",
        median(times)
    );
    Ok(())
}

pub fn run(runs: usize) -> Result<()> {
    let any = "--level any --minimal --symmetry none";
    let puzzles = cacumen(&format!("generate -n {MILLION} {any} --seed training"))?.output;
    fs::write(PUZZLES, &puzzles)?;
    check(&puzzles, runs)?;
    analyze(&puzzles)?;
    let test = cacumen(&format!("generate -n 10000 {any} --seed test --exclude {PUZZLES}"))?;
    ensure!(test.output.lines().count() == 10_000, "the test set is short");
    println!(
        "10,000 puzzles that exclude a million: {:.1} s on all cores, {:.1} s of CPU",
        test.wall, test.cpu
    );
    Ok(())
}
