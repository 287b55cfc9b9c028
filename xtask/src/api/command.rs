//! Lists the command's verbs and flags.
//!
//! Help leaves out hidden aliases and defaults, so a test inside the command reads them from
//! clap's definitions, and prints them.

use super::Facts;
use crate::cargo;
use crate::shell;
use anyhow::Result;
use std::process::Command;

pub fn list() -> Result<Facts> {
    let printed = shell::output(&mut cargo::test("--quiet --bin cacumen surface -- --nocapture"))?;
    let mut facts = Facts::parse(printed.lines().filter_map(|line| line.strip_prefix("fact ")))?;
    add_default_generators(&mut facts)?;
    Ok(facts)
}

/// The engine chooses a request's generator, so clap knows no default. A verb's default is 1 if
/// naming that version changes nothing in the answer to a plain request.
fn add_default_generators(facts: &mut Facts) -> Result<()> {
    let (binary, folder) = (cargo::command_binary()?, tempfile::tempdir()?);
    for puzzle in ["sudoku", "rush", "bulls"] {
        for (verb, request) in [
            (format!("{puzzle} generate"), "--seed a"),
            (format!("{puzzle} daily"), "--date 2027-01-01"),
            (format!("book {puzzle}"), "--seed a -n 1 -o book.pdf"),
        ] {
            let answer = |generator: &str| {
                let arguments = format!("{verb} {request} --level easy --json {generator}");
                let mut command = Command::new(&binary);
                shell::output(command.args(arguments.split_whitespace()).current_dir(&folder))
            };
            if answer("")? == answer("--generator 1")? {
                facts.add(&format!("{verb} --generator"), "default \"1\"");
            }
        }
    }
    Ok(())
}
