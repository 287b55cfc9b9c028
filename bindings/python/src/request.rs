//! The keyword arguments of one call, with the two that concern this binding read out.

use crate::error::exception;
use cacumen_calls::{Arguments, Verb};
use cacumen_core::arguments::Options;
use cacumen_core::{Lang, Result, bad_input};
use pyo3::prelude::*;

/// More threads than this are taken for a mistake.
const MOST_THREADS: u32 = 1024;

/// Keyword arguments, which Python passes as the text of a JSON object.
pub struct Request {
    pub arguments: Arguments,
    pub lang: Lang,
    /// `None` for all cores.
    pub threads: Option<usize>,
}

impl FromPyObject<'_, '_> for Request {
    type Error = PyErr;

    fn extract(text: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        Self::parse(text.extract()?)
    }
}

impl Request {
    fn parse(json: &str) -> PyResult<Self> {
        let arguments = Arguments::parse(json).map_err(|error| exception(&error, Lang::En))?;
        let lang = arguments.lang();
        Self::new(arguments).map_err(|error| exception(&error, lang))
    }

    fn new(mut arguments: Arguments) -> Result<Self> {
        let lang = arguments.optional("lang")?.unwrap_or_default();
        let threads: Option<u32> = arguments.optional("threads")?;
        if threads.is_some_and(|threads| !(1..=MOST_THREADS).contains(&threads)) {
            let error = bad_input!(
                BadOption,
                "it must be from 1 to {MOST_THREADS}",
                "debe estar entre 1 y {MOST_THREADS}"
            );
            return Err(error.about_option("threads"));
        }
        Ok(Self { arguments, lang, threads: threads.map(|threads| threads as usize) })
    }

    /// The arguments that are left, as an engine's options.
    pub fn options<T: Options>(mut self) -> Result<T> {
        let options = T::take(&mut self.arguments)?;
        self.arguments.check_known(&[]).map(|()| options)
    }

    /// The verb that this request is for.
    pub fn verb(&self, table: &str, name: &str) -> PyResult<&'static Verb> {
        let verbs = match table {
            "sudoku" => cacumen_calls::sudoku::verbs(),
            "rush" => cacumen_calls::rush::verbs(),
            "bulls" => cacumen_calls::bulls::verbs(),
            "pictures" => cacumen_calls::pictures::verbs(),
            "print" => cacumen_calls::print::verbs(),
            _ => &[],
        };
        cacumen_calls::find(verbs, name).map_err(|error| exception(&error, self.lang))
    }
}
