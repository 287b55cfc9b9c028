//! Takes the messages of panics out of a module.
//!
//! A module has nowhere to print, so a panic builds its message, drops it, and traps. Once the
//! functions that do so trap at once, `wasm-opt` removes all the code that only led up to them.
//! Every check stays, and JavaScript sees the same trap.

use super::outline::functions;
use anyhow::Result;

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

const NO_LOCALS: u8 = 0x00;
const UNREACHABLE: u8 = 0x00;
const END: u8 = 0x0b;

/// Overwrites the body of each such function with traps. Its length stays, so nothing moves.
pub fn trap_at_once(module: &mut [u8]) -> Result<()> {
    for function in functions(module)? {
        if PANICKING.iter().any(|part| function.name.contains(part))
            && let [locals, code @ .., end] = &mut module[function.body]
        {
            (*locals, *end) = (NO_LOCALS, END);
            code.fill(UNREACHABLE);
        }
    }
    Ok(())
}
