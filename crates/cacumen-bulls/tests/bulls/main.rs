//! The engine against plain reference code and published figures.

mod explaining;
mod formats;
mod one_count;
mod reference;
mod riddles;
mod solving;
mod strategies;
mod wordle;
