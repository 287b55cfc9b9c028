//! Writes the catalogue of `practice`, from puzzles of our own generator. It takes some minutes.
//!
//! ```sh
//! cargo run --release -p cacumen-sudoku --example practice > catalogue.txt
//! ```
//!
//! The file belongs in `src/practice/`. Another catalogue gives other positions for each seed.

use cacumen_sudoku::{
    Control, GenerateOptions, Puzzle, Result, Step, StepsOptions, Symmetry, Technique, generate,
    steps,
};

/// How many positions each technique gets.
const KEPT: usize = 12;
/// From how many they are chosen.
const COMPARED: usize = 36;

/// A step's position as a line of the catalogue. The shorter, the less a learner takes on trust.
fn entry(step: &Step) -> Option<String> {
    let before = step.before()?;
    let plain = Puzzle::from(before.position().clone()).candidates();
    let mut line = format!("{} {}", step.technique?, before.position());
    for (cell, (all, left)) in plain.into_iter().zip(before.candidates()).enumerate() {
        for digit in (0..9).filter(|digit| (all & !left) >> digit & 1 == 1) {
            line += &format!(" {}{}{}", cell / 9 + 1, cell % 9 + 1, digit + 1);
        }
    }
    Some(line)
}

fn main() -> Result<()> {
    let control = Control::new();
    let with_positions = StepsOptions::new().positions(true);
    for &technique in Technique::ALL.iter().filter(|rung| rung.variant().is_none()) {
        let options = GenerateOptions::new().requires(technique).symmetry(Symmetry::None);
        let mut found = Vec::new();
        let mut wanted = COMPARED;
        for attempt in 0.. {
            if found.len() >= wanted {
                break;
            }
            let seed = format!("practice {attempt}");
            let Some(Ok(made)) = generate(&options, &seed, 1, &control)?.next() else {
                // The technique is so rare that the generator gave up, so there is no choosing.
                wanted = KEPT;
                continue;
            };
            let steps = steps(made.puzzle(), &with_positions, &control)?.steps;
            found.extend(
                steps.iter().find(|step| step.technique == Some(technique)).and_then(entry),
            );
        }
        found.sort_by_key(String::len);
        found[..KEPT].iter().for_each(|line| println!("{line}"));
    }
    Ok(())
}
