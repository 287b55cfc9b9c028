//! Parts of a Sudoku batch, as a cluster's workers make them, and the driver's choice among them.

use crate::error::exception;
use crate::request::Request;
use crate::{files, here};
use cacumen_calls::to_json;
use cacumen_core::sieve::{Drawn, Key, Screen};
use cacumen_core::{BatchOptions, Lang, Result, bad_input, parallel};

use cacumen_print::request::{Found, List, Listing};
use cacumen_sudoku::GenerateOptions;
use pyo3::prelude::*;
use std::path::PathBuf;

/// What the driver must know of a puzzle: its key, its kin and its weight.
type Tag = (u128, u128, (u8, u32));

/// What `cacumen sudoku generate` prints for the puzzles from `start` up to `end` of a seed's stream.
/// With `tagged`, a [`Tag`] and a tab lead each line.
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
        let is_tagged = request.arguments.optional("tagged")?.unwrap_or(false);
        let mut text = String::new();
        for made in cacumen_sudoku::draw(&request.options()?, &seed, start..end, control)? {
            let made = made?;
            if is_tagged {
                let tag: Tag = (made.key().0, made.kin().0, made.weight(control)?);
                text += &to_json(&tag);
                text.push('\t');
            }
            text += &if as_json { to_json(&made) } else { made.to_string() };
            text.push('\n');
        }
        Ok(text.into_bytes())
    })
}

/// Chooses a batch among tagged lines, which it is given in order.
#[pyclass(module = "cacumen._native")]
pub struct Sifter {
    screen: Screen,
    is_rising: bool,
    /// How many puzzles are still wanted.
    #[pyo3(get)]
    left: u64,
    /// What was passed over in the lists to exclude.
    #[pyo3(get)]
    notes: Vec<String>,
    /// How many bytes it has been given.
    fed: u64,
    /// The weight of each chosen puzzle, and where its own line starts.
    chosen: Vec<((u8, u32), u64)>,
}

/// `None` if the batch is just the first `n` of its stream.
#[pyfunction]
pub fn sudoku_sifter(
    py: Python<'_>,
    request: Request,
    n: u64,
    exclude: Vec<PathBuf>,
) -> PyResult<Option<Sifter>> {
    let lang = request.lang;
    let open = |path: &PathBuf| {
        let bytes = Box::new(files::open(py, path, lang)?);
        Ok(List { name: path.display().to_string(), bytes })
    };
    let lists = exclude.iter().map(open).collect::<PyResult<Vec<_>>>()?;
    here::run(py, lang, move |_| {
        let (options, batch): (GenerateOptions, BatchOptions) = request.options()?;
        if lists.is_empty() && batch.is_plain() && !options.drops_repeats() {
            return Ok(None);
        }
        let mut earlier = Vec::new();
        let mut notes = Vec::new();
        for list in lists {
            notes.extend(
                Listing::Sudoku(Vec::new()).each_earlier(list, lang, |it| earlier.push(it))?,
            );
        }
        let kins = parallel::map_small(&earlier, Found::key).into_iter().collect();
        Ok(Some(Sifter {
            screen: Screen::new(kins, options.drops_repeats()),
            is_rising: batch.is_rising(),
            left: n,
            notes: notes.iter().map(|note| note.message(lang)).collect(),
            fed: 0,
            chosen: Vec::new(),
        }))
    })
}

impl Sifter {
    fn take(&mut self, line: &[u8]) -> Result<()> {
        let tag = line.split(|&byte| byte == b'\t').next().unwrap_or_default();
        let (key, kin, weight): Tag = serde_json::from_slice(tag).map_err(|cause| {
            bad_input!(Mismatch, "a job is damaged: {cause}", "una tarea está dañada: {cause}")
        })?;
        let is_excluded = self.screen.excludes(|| Key(kin));
        if self.screen.admits((!is_excluded).then_some(Key(key)))? {
            self.chosen.push((weight, self.fed + tag.len() as u64 + 1));
            self.left -= 1;
        }
        self.fed += line.len() as u64;
        Ok(())
    }
}

#[pymethods]
impl Sifter {
    /// Takes the next whole lines. Those after the last one that it wants do not count.
    fn feed(&mut self, lines: &[u8]) -> PyResult<()> {
        for line in lines.split_inclusive(|&byte| byte == b'\n') {
            if self.left > 0 {
                self.take(line).map_err(|error| exception(&error, Lang::En))?;
            }
        }
        Ok(())
    }

    /// Where each line of the batch starts among the bytes that were fed, in the batch's order.
    fn starts(&mut self) -> Vec<u64> {
        if self.is_rising {
            self.chosen.sort_unstable();
        }
        self.chosen.iter().map(|&(_, start)| start).collect()
    }
}
