//! Lists the command's verbs and flags.
//!
//! Help leaves out hidden aliases and defaults, so a test inside the command reads them from
//! clap's definitions, and prints them.

use super::Facts;
use crate::cargo;
use crate::shell;
use anyhow::Result;

pub fn list() -> Result<Facts> {
    let printed = shell::output(&mut cargo::test("--quiet --bin cacumen surface -- --nocapture"))?;
    Facts::parse(printed.lines().filter_map(|line| line.strip_prefix("fact ")))
}
