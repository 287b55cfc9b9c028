//! The engine against a plain reference solver and published figures.

mod census;
mod explain;
mod generate;
mod read;
mod reference;
mod solve;
mod support;
