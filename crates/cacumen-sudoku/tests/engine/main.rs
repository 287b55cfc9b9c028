//! The Sudoku engine through its public API, against plain reference code and public corpora.

mod causes;
mod corpus;
mod explaining;
mod formats;
mod further;
mod generating;
mod hints;
mod judging;
mod reader;
mod reference;
mod se;
mod set;
mod solving;
mod support;
mod twin;
mod variants;
