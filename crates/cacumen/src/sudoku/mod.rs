//! `cacumen sudoku`.

use crate::common::{Context, Status};
use cacumen_core::{Error, Result};

#[derive(clap::Subcommand)]
pub enum Verb {}

pub fn run(verb: Verb, _: &Context) -> Result<Status> {
    match verb {}
}

pub fn show(id: &str, _: &Context) -> Result<Status> {
    Err(Error::input(format!("cannot open {id}")))
}
