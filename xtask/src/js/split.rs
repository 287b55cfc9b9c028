//! Chooses the code of `cacumen/sudoku` that is loaded only when a call first reaches it.

use super::outline::functions;
use anyhow::{Result, ensure};

/// The ways into that code, as parts of mangled names. A function must be `#[inline(never)]`.
const GATES: &[&str] = &[
    // Any text but an ID or a line of our own. The readers' tables point into these modules.
    "14cacumen_sudoku6puzzle6Puzzle8read_one",
    "12cacumen_core4read",
    "14cacumen_sudoku6format3row",
    "14cacumen_sudoku6format6detect",
    "14cacumen_sudoku6format5write9Converted2of",
    "14cacumen_sudoku2se4rate",
    "14cacumen_sudoku8generate8arranged",
    "14cacumen_sudoku5canon",
    "14cacumen_sudoku9technique7forcing5cases",
];

/// The names of the gates, and of every function that can be reached only through one.
pub fn deferred(module: &[u8]) -> Result<Vec<String>> {
    let functions = functions(module)?;
    for gate in GATES {
        let is_there = functions.iter().any(|function| function.name.contains(gate));
        ensure!(is_there, "the module has no function {gate}: was it renamed or inlined?");
    }
    let mut is_reached = vec![false; functions.len()];
    let mut waiting = Vec::from_iter((0..functions.len()).filter(|&at| functions[at].is_exposed));
    while let Some(at) = waiting.pop() {
        if !is_reached[at] && !GATES.iter().any(|gate| functions[at].name.contains(gate)) {
            is_reached[at] = true;
            waiting.extend(&functions[at].callees);
        }
    }
    let left = functions.into_iter().zip(is_reached).filter(|(_, is_reached)| !is_reached);
    let own = left.map(|(function, _)| function).filter(|function| !function.body.is_empty());
    Ok(own.map(|function| function.name).collect())
}
