//! The boundary between JavaScript and an engine: text in, text out, through one buffer.
//!
//! JavaScript calls `reserve` and writes `VERB ARGUMENTS` at the address that it gets. It then
//! calls `call`, and reads `length` bytes at `address`: the answer's JSON if `call` gave 0, else
//! an error's message. Nothing else crosses, so no generated glue is needed.

#![allow(unsafe_code, reason = "exporting a function by name counts as unsafe")]

use cacumen_calls::{Arguments, Control, ErrorKind, Lang, Result};
use std::cell::RefCell;

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Makes room for a request of `length` bytes, and gives its address.
#[unsafe(no_mangle)]
pub extern "C" fn reserve(length: usize) -> *mut u8 {
    BUFFER.set(vec![0; length]);
    address()
}

/// Where the buffer starts.
#[unsafe(no_mangle)]
pub extern "C" fn address() -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| buffer.as_mut_ptr())
}

/// How many bytes the buffer holds.
#[unsafe(no_mangle)]
pub extern "C" fn length() -> usize {
    BUFFER.with_borrow(Vec::len)
}

/// Replaces the request with its answer. Gives 0, or 1 for no answer, or 2 for bad input.
pub fn answer(puzzle: fn(&str, Arguments, &Control) -> Result<String>) -> u32 {
    let request = BUFFER.take();
    let (verb, arguments) =
        str::from_utf8(&request).ok().and_then(|text| text.split_once(' ')).unwrap_or_default();
    let arguments = Arguments::parse(arguments);
    let lang = arguments.as_ref().map_or(Lang::En, Arguments::lang);
    let (status, text) = match arguments.and_then(|named| puzzle(verb, named, &Control::new())) {
        Ok(json) => (0, json),
        Err(error) => (if error.kind() == ErrorKind::Input { 2 } else { 1 }, error.message(lang)),
    };
    BUFFER.set(text.into_bytes());
    status
}
