//! Parts of a Sudoku batch, as a cluster's workers make them.

use crate::here;
use crate::request::Request;
use cacumen_calls::to_json;
use pyo3::prelude::*;

/// What `cacumen sudoku generate` prints for the puzzles from `start` up to `end`.
#[pyfunction]
pub fn sudoku_lines(
    py: Python<'_>,
    mut request: Request,
    start: u64,
    end: u64,
) -> PyResult<Vec<u8>> {
    here::run(py, request.lang, move |control| {
        let seed: String = request.arguments.required("seed")?;
        let as_json = request.arguments.optional("json")?.unwrap_or(false);
        let puzzles = cacumen_sudoku::generate(&request.options()?, &seed, end, control)?;
        let mut text = String::new();
        for made in puzzles.skip(start as usize) {
            let made = made?;
            text += &if as_json { to_json(&made) } else { made.to_string() };
            text.push('\n');
        }
        Ok(text.into_bytes())
    })
}
