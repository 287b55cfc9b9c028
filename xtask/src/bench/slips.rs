//! Times `solve` and `hint` on variants that were copied with one slip, each in a run of its own.

use super::median;
use crate::shell;
use anyhow::{Context, Result, ensure};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

/// How many of each variant are made at each of these levels.
const COUNT: &str = "50";
const LEVELS: [&str; 4] = ["medium", "hard", "master", "extreme"];
const LIMIT: Duration = Duration::from_secs(1);
/// A run is stopped after this long.
const PATIENCE: Duration = Duration::from_secs(10);

/// Knuth's linear congruential generator, so that every run makes the same slips.
struct Dice(u64);

impl Dice {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.0 >> 33) as usize % bound
    }

    /// Two different numbers below `bound`.
    fn pair(&mut self, bound: usize) -> [usize; 2] {
        let first = self.below(bound);
        [first, (first + 1 + self.below(bound - 1)) % bound]
    }
}

/// A jigsaw with a wrong clue, or with two labels swapped: neighbours, or any two.
fn slip_jigsaw(line: &str, dice: &mut Dice) -> Option<String> {
    let (cells, regions) = line.split_once("+regions=")?;
    let mut cells: Vec<char> = cells.chars().collect();
    let mut regions: Vec<char> = regions.chars().collect();
    let [one, other] = dice.pair(81);
    match dice.below(3) {
        0 => cells[one] = char::from(b'1' + dice.below(9) as u8),
        1 => regions.swap(one, (one + 1) % 81),
        _ => regions.swap(one, other),
    }
    Some(format!("{}+regions={}", String::from_iter(cells), String::from_iter(regions)))
}

/// A killer with two sums swapped, a unit of one sum gone to another, or a cell in the wrong cage.
/// One wrong sum is left out, since the reader's total finds it.
fn slip_killer(line: &str, dice: &mut Dice) -> Option<String> {
    let (cells, cages) = line.split_once("+cages=")?;
    let cages: Vec<(&str, &str)> = cages.split('/').filter_map(|it| it.split_once(':')).collect();
    let mut sums: Vec<u32> = cages.iter().filter_map(|cage| cage.0.parse().ok()).collect();
    let mut members: Vec<String> = cages.iter().map(|cage| cage.1.to_owned()).collect();
    let [one, other] = dice.pair(cages.len());
    match dice.below(3) {
        0 => sums.swap(one, other),
        1 => {
            sums[one] += 1;
            sums[other] -= 1;
        }
        _ => {
            let last = members[one].rfind('r')?;
            let cell = members[one].split_off(last);
            members[(one + 1) % cages.len()] += &cell;
        }
    }
    let cages = sums.iter().zip(members).map(|(sum, members)| format!("{sum}:{members}"));
    Some(format!("{cells}+cages={}", cages.collect::<Vec<_>>().join("/")))
}

/// The wall time of a verb, and its exit status unless it had to be stopped.
fn time(binary: &Path, verb: &str, puzzle: &str) -> Result<(Duration, Option<i32>)> {
    let started = Instant::now();
    let mut command = Command::new(binary);
    command.args(["--threads", "1", "sudoku", verb, puzzle]);
    let mut child = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
    while child.try_wait()?.is_none() && started.elapsed() < PATIENCE {
        std::thread::sleep(Duration::from_millis(1));
    }
    child.kill()?;
    Ok((started.elapsed(), child.wait()?.code()))
}

/// Puzzles of a variant, each with a slip that the reader cannot see.
fn mistyped(binary: &Path, variant: &str) -> Result<Vec<String>> {
    let slip = if variant == "killer" { slip_killer } else { slip_jigsaw };
    let mut dice = Dice(1);
    let mut puzzles = Vec::new();
    for level in LEVELS {
        let mut command = Command::new(binary);
        command.args(["sudoku", "generate", "--seed", "slips", "-n", COUNT]);
        for line in shell::output(command.args(["--variant", variant, "--level", level]))?.lines() {
            let is_read =
                |text: &str| time(binary, "convert", text).is_ok_and(|run| run.1 == Some(0));
            let mut tries = (0..100).filter_map(|_| slip(line, &mut dice));
            puzzles.push(tries.find(|it| it != line && is_read(it)).context("no slip is read")?);
        }
    }
    Ok(puzzles)
}

pub fn run(binary: &Path) -> Result<()> {
    let mut slow = 0;
    for variant in ["jigsaw", "killer"] {
        let puzzles = mistyped(binary, variant)?;
        for verb in ["solve", "hint"] {
            let mut seconds = Vec::new();
            for puzzle in &puzzles {
                let (taken, status) = time(binary, verb, puzzle)?;
                if taken >= LIMIT || !matches!(status, Some(0 | 1)) {
                    println!("{verb} took {taken:.1?}, with status {status:?}: {puzzle}");
                    slow += 1;
                }
                seconds.push(taken.as_secs_f64());
            }
            let worst = seconds.iter().copied().fold(0.0, f64::max);
            let count = seconds.len();
            let median = median(seconds);
            println!("{count} × {variant} {verb:5}   median {median:.3} s   worst {worst:.3} s");
        }
    }
    ensure!(slow == 0, "{slow} runs failed, or took {LIMIT:?} or more");
    Ok(())
}
