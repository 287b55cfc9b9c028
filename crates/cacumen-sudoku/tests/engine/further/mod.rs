//! The further rules, against their plain twin and the public corpus.

mod corpus;
mod links;
mod making;
mod searching;
mod telling;
pub mod twin;

use cacumen_sudoku::*;

fn variants() -> impl Iterator<Item = Variant> + Clone {
    Variant::ALL.iter().copied().filter(|&variant| variant > Variant::Killer)
}

/// An empty grid of this side, with some rules.
fn blank(side: usize, rules: &str) -> String {
    ".".repeat(side * side) + rules
}

fn refusal(text: &str) -> String {
    text.parse::<Puzzle>().unwrap_err().to_string()
}
