//! The module that reads a Sudoku from a picture.

/// Answers the request in the buffer.
#[allow(unsafe_code, reason = "exporting a function by name counts as unsafe")]
#[unsafe(no_mangle)]
pub extern "C" fn call() -> u32 {
    cacumen_wasm::answer(cacumen_calls::scan::verbs())
}
