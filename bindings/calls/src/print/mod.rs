//! The verbs that give files: pictures and books.

mod book;
mod picture;
mod plan;

use crate::verb::Verb;
use std::sync::LazyLock;

/// The table of verbs.
pub fn verbs() -> &'static [Verb] {
    static VERBS: LazyLock<Vec<Verb>> = LazyLock::new(table);
    &VERBS
}

fn table() -> Vec<Verb> {
    vec![
        Verb::each("picture", picture::picture).doc("Draw a puzzle, as the bytes of an SVG or a PNG."),
        Verb::each("book", book::book)
            .doc("Make a book, worksheets or cards, as the bytes of a PDF. They are those that the command writes.")
            .threaded(),
        Verb::each("book_files", book::files)
            .doc("Make a book together with its cover, its key, its list of IDs and a preview.")
            .threaded(),
        Verb::each("book_plan", plan::book)
            .doc("Make a book's files from the TOML of its plan, which must have a seed.")
            .threaded(),
    ]
}
