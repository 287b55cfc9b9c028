//! A book of graded Sudoku, written to standard output as a PDF.

use cacumen_print::{Answers, Book, BookOptions, Entry, Paper};
use cacumen_sudoku::{Control, GenerateOptions, Level, generate};
use std::io::Write;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let (seed, control) = ("volume 1", Control::new());
    let mut book =
        Book::new(BookOptions::new().title("Sunday Sudoku").paper(Paper::Trade).seed(seed))?;
    for level in [Level::Easy, Level::Medium, Level::Hard] {
        for made in generate(&GenerateOptions::new().level(level), seed, 20, &control)? {
            book.add(Entry::sudoku(made?.puzzle(), &control)?);
        }
    }
    Ok(std::io::stdout().write_all(&book.pdf(Answers::Back)?)?)
}
