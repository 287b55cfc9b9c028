//! Takes code out of a module, by making some functions trap at once. `wasm-opt` then removes all
//! the code that only they called, or that only led up to them.

use super::outline::functions;
use anyhow::{Result, ensure};

/// Parts of the mangled names of the standard library's functions that do nothing but panic.
const PANICKING: &[&str] = &[
    "4core9panicking",
    "4core6option13expect_failed",
    "4core6option13unwrap_failed",
    "4core6result13unwrap_failed",
    "4core5slice5index16slice_index_fail",
    "4core3str16slice_error_fail",
    "5alloc5alloc18handle_alloc_error",
    "5alloc7raw_vec12handle_error",
    "17len_mismatch_fail",
];

/// The ways into the code that `sudoku-first.wasm` lacks, as parts of mangled names. A function must
/// be `#[inline(never)]`.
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

const NO_LOCALS: u8 = 0x00;
const UNREACHABLE: u8 = 0x00;
const END: u8 = 0x0b;

/// Drops the messages of panics. A module has nowhere to print, so a panic would build its message,
/// drop it, and trap. Every check stays, and JavaScript sees the same trap.
pub fn at_panics(module: &mut [u8]) -> Result<()> {
    trap_in(module, PANICKING)
}

/// Drops what few calls of Sudoku need. One that traps is made again, on the whole module.
pub fn at_gates(module: &mut [u8]) -> Result<()> {
    let functions = functions(module)?;
    for gate in GATES {
        let is_there = functions.iter().any(|function| function.name.contains(gate));
        ensure!(is_there, "the module has no function {gate}: was it renamed or inlined?");
    }
    trap_in(module, GATES)
}

/// Overwrites each function whose name holds one of `parts`. Its length stays, so nothing moves.
fn trap_in(module: &mut [u8], parts: &[&str]) -> Result<()> {
    for function in functions(module)? {
        if parts.iter().any(|part| function.name.contains(part))
            && let [locals, code @ .., end] = &mut module[function.body]
        {
            (*locals, *end) = (NO_LOCALS, END);
            code.fill(UNREACHABLE);
        }
    }
    Ok(())
}
