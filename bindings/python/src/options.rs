//! The keyword arguments of one call.

use crate::error::exception;
use cacumen_core::{Lang, Result, bad_input};
use pyo3::prelude::*;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

/// More threads than this are taken for a mistake.
const MOST_THREADS: usize = 1024;

/// Keyword arguments, which Python passes as the text of a JSON object.
#[derive(Clone)]
pub struct Options {
    named: Map<String, Value>,
    pub lang: Lang,
    /// `None` for all cores.
    pub threads: Option<usize>,
}

impl FromPyObject<'_, '_> for Options {
    type Error = PyErr;

    fn extract(text: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        Self::parse(text.extract()?).map_err(|error| exception(&error, Lang::En))
    }
}

impl Options {
    fn parse(text: &str) -> Result<Self> {
        let mut named: Map<String, Value> = from_json(text)?;
        named.retain(|_, value| !value.is_null());
        let mut options = Self { named, lang: Lang::En, threads: None };
        options.lang = options.take("lang")?.unwrap_or_default();
        options.threads = options.take("threads")?;
        if options.threads.is_some_and(|threads| !(1..=MOST_THREADS).contains(&threads)) {
            return Err(bad_input!(
                BadOption,
                "threads: it must be from 1 to {MOST_THREADS}",
                "threads: debe estar entre 1 y {MOST_THREADS}"
            ));
        }
        Ok(options)
    }

    pub fn take<T: DeserializeOwned>(&mut self, name: &str) -> Result<Option<T>> {
        self.named.remove(name).map(|value| convert(name, value)).transpose()
    }

    /// Takes out those of `names` that are given.
    pub fn split(&mut self, names: &[&str]) -> Self {
        let named = names.iter().filter_map(|&name| self.named.remove_entry(name)).collect();
        Self { named, ..*self }
    }

    pub fn check<T: DeserializeOwned>(&self) -> Result<()> {
        self.rest::<T>().map(drop)
    }

    /// The arguments that are left, as an engine's options.
    pub fn rest<T: DeserializeOwned>(&self) -> Result<T> {
        convert("options", Value::Object(self.named.clone())).map_err(|unplaced| {
            let alone = |(name, value): (&String, &Value)| {
                convert::<T>(name, serde_json::json!({ name: value })).err()
            };
            self.named.iter().find_map(alone).unwrap_or(unplaced)
        })
    }

    /// The arguments that are left, and perhaps one more, for a verb of [`cacumen_calls`].
    pub fn arguments(&self, input: Option<(&str, &Value)>) -> Result<cacumen_calls::Arguments> {
        let mut named = self.named.clone();
        named.insert("lang".into(), self.lang.to_string().into());
        named.extend(input.map(|(name, value)| (name.to_owned(), value.clone())));
        cacumen_calls::Arguments::parse(&to_json(&named))
    }
}

fn convert<T: DeserializeOwned>(name: &str, value: Value) -> Result<T> {
    T::deserialize(value).map_err(|cause| {
        let plain = |text: String, rust| text.replace(rust, "expected a whole number in range");
        let integers = ["expected u32", "expected u64", "expected usize"];
        let cause = integers.into_iter().fold(cause.to_string(), plain);
        bad_input!(BadOption, "{name}: {cause}", "{name}: el valor no es válido")
    })
}

pub fn from_json<T: DeserializeOwned>(text: &str) -> Result<T> {
    serde_json::from_str(text).map_err(|_| {
        bad_input!(
            BadOption,
            "an argument holds ill-formed text, or is nested too deeply",
            "un argumento tiene texto mal formado o demasiados niveles"
        )
    })
}

pub fn to_json(answer: &impl serde::Serialize) -> String {
    serde_json::to_string(answer).expect("every map has text keys")
}
