//! The boundary between JavaScript and an engine: text in, text out, through one buffer.
//!
//! JavaScript calls `reserve` and writes `VERB ARGUMENTS` at the address that it gets. It then
//! calls `call`, and reads `length` bytes at `address`: the answer's JSON if `call` gave 0, else
//! an error's. Nothing else crosses, so no generated glue is needed.

#![allow(unsafe_code, reason = "exporting a function by name counts as unsafe")]

use cacumen_calls::{
    Arguments, Control, Error, ErrorCode, ErrorKind, Options, Speech, Verb, find, to_json,
};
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

/// Replaces the request with the JSON of its answer and gives 0, or with that of its error and
/// gives 1.
pub fn answer(verbs: &'static [Verb]) -> u32 {
    answer_under(verbs, &Control::new())
}

/// The same, with a control that hears the progress.
pub fn answer_under(verbs: &'static [Verb], control: &Control) -> u32 {
    let request = BUFFER.take();
    let (name, arguments) =
        str::from_utf8(&request).ok().and_then(|text| text.split_once(' ')).unwrap_or_default();
    let mut arguments = Arguments::parse(arguments);
    let speech = arguments.as_mut().ok().and_then(|given| Speech::take(given).ok());
    let (status, json) =
        match arguments.and_then(|arguments| find(verbs, name)?.call(arguments, control)) {
            Ok(json) => (0, json),
            Err(error) => (1, to_json(&Failure::new(&error, &speech.unwrap_or_default()))),
        };
    BUFFER.set(json.into_bytes());
    status
}

/// The fields of a `CacumenError`.
#[derive(serde::Serialize)]
struct Failure<'a> {
    message: String,
    kind: &'static str,
    code: ErrorCode,
    options: &'a [&'static str],
}

impl<'a> Failure<'a> {
    fn new(error: &'a Error, speech: &Speech) -> Self {
        let kind = if error.kind() == ErrorKind::Input { "input" } else { "no-answer" };
        Self { message: speech.tell(error), kind, code: error.code(), options: error.options() }
    }
}
