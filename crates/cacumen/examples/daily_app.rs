//! A daily-puzzle app with no server: every client makes the same three puzzles from the date.

use cacumen_sudoku::{Control, Date, Result};

fn main() -> Result<()> {
    let date: Date = std::env::args().nth(1).as_deref().unwrap_or("2027-01-01").parse()?;
    let (series, control) = ("my app", Control::new());

    let options = cacumen_sudoku::GenerateOptions::new().level(cacumen_sudoku::Level::Hard);
    let sudoku = cacumen_sudoku::daily(&options, series, date, &control)?;
    println!("{}  share: {}", sudoku.puzzle().clues(), sudoku.id());

    let options = cacumen_rush::GenerateOptions::new().level(cacumen_rush::Level::Medium);
    let jam = cacumen_rush::daily(&options, series, date, &control)?;
    println!("{} in {} moves  share: {}", jam.board, jam.moves, jam.id);

    let options = cacumen_bulls::GenerateOptions::new().level(cacumen_bulls::Level::Easy);
    let riddle = cacumen_bulls::daily(&options, series, date, &control)?;
    println!("{}  share: {}", riddle.clues.join(" / "), riddle.id);
    Ok(())
}
