//! What the links of f-puzzles and of SudokuPad share: packed JSON, and how it is refused.

use super::lz_string;
use super::query::unescaped;
use cacumen_core::text::excerpt;
use cacumen_core::{Error, Result, bad_input};
use serde_json::{Map, Value};

pub(super) type Document = Map<String, Value>;

/// The most characters of JSON. A 16×16 with every mark has a tenth as many.
const LONGEST: usize = 1 << 19;

/// The text that the end of a link holds.
pub(super) fn unpacked(payload: &str) -> Option<String> {
    let payload = payload.split(['&', '?', '#']).next().unwrap_or_default();
    lz_string::unpack(&unescaped(payload).replace(' ', "+"), LONGEST)
}

pub(super) fn damaged() -> Error {
    bad_input!(
        Malformed,
        "this link of f-puzzles or SudokuPad is cut short or mistyped: copy the whole link again",
        "este enlace de f-puzzles o SudokuPad está cortado o mal copiado: copia de nuevo el enlace entero"
    )
}

/// Refuses a link by the names of its rules that we lack, if there are any.
pub(super) fn lacking(mut names: Vec<&str>) -> Result<()> {
    const MOST_NAMED: usize = 8;
    if names.is_empty() {
        return Ok(());
    }
    names.dedup();
    let names = Vec::from_iter(names.iter().take(MOST_NAMED).map(|name| excerpt(name))).join(", ");
    Err(bad_input!(
        Unsupported,
        "this puzzle has rules or drawings that are not supported: {names}",
        "este sudoku tiene reglas o dibujos que no se admiten: {names}"
    ))
}

/// Whether a value says anything.
pub(super) fn is_set(value: &Value) -> bool {
    match value {
        Value::Null | Value::Bool(false) => false,
        Value::Array(items) => !items.is_empty(),
        Value::String(text) => !text.trim().is_empty(),
        _ => true,
    }
}

/// A whole number, which may be written as text.
pub(super) fn number(value: &Value) -> Option<u32> {
    let number = value.as_u64().or_else(|| value.as_str()?.trim().parse().ok())?;
    Some(number.min(u32::MAX.into()) as u32)
}

/// The members of a list, or none if it is no list.
pub(super) fn listed(value: Option<&Value>) -> impl Iterator<Item = &Value> {
    value.and_then(Value::as_array).into_iter().flatten()
}
