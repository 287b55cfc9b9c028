//! The JSON of `scan`, in which the player's digits stand beside the puzzle.
//!
//! Only the verbs that work on a position take them, since a player's mistake must not keep a
//! puzzle from being solved.

use crate::{Grid, Puzzle};
use cacumen_core::{Record, Result};
use serde_json::{Map, Value};

/// The record with the player's digits, if it is a scan's.
pub fn played(mut record: Record<Puzzle>) -> Result<Record<Puzzle>> {
    if record.extra.contains("\"position\"")
        && let Ok(fields) = serde_json::from_str::<Map<String, Value>>(&record.extra)
        && (fields.len() == 1 || fields.contains_key("doubtful"))
        && let Some(position) = fields.get("position").and_then(Value::as_str)
        && position.len() >= 16
    {
        let placed = position.parse::<Grid>().and_then(|grid| record.value.with_position(&grid));
        record.value = placed.map_err(|error| error.unplaced().at_line(record.line))?;
    }
    Ok(record)
}
