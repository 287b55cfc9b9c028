//! The example of `docs/rust.md`: a day's Sudoku, and its first hint.

use cacumen_sudoku::{Control, GenerateOptions, HintOptions, Level, Result, daily, hint};

fn main() -> Result<()> {
    let control = Control::new();
    let options = GenerateOptions::new().level(Level::Hard);
    let today = daily(&options, "my app", "2027-01-01".parse()?, &control)?;
    println!("{}", today.puzzle().clues());

    let help = hint(today.puzzle(), &HintOptions::new(), &control)?;
    println!("{}", help.text);
    Ok(())
}
