//! The module of pictures and books.

#![allow(unsafe_code, reason = "importing and exporting a function by name count as unsafe")]

#[cfg(target_family = "wasm")]
#[link(wasm_import_module = "progress")]
unsafe extern "C" {
    safe fn report(done: u32, total: u32);
}

#[cfg(not(target_family = "wasm"))]
fn report(_done: u32, _total: u32) {}

/// Answers the request in the buffer.
#[unsafe(no_mangle)]
pub extern "C" fn call() -> u32 {
    let control =
        cacumen_calls::Control::new().on_progress(|done, total| report(done as u32, total as u32));
    cacumen_wasm::answer_under(cacumen_calls::print::verbs(), &control)
}
