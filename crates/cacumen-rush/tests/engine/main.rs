//! The engine against a plain reference solver and published figures.

mod census;
mod explain;
mod generate;
mod generator2;
mod graph;
mod read;
mod reference;
mod solve;
mod support;
