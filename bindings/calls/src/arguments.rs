//! The named arguments of one call.

use cacumen_core::text::excerpt;
use cacumen_core::{Error, Lang, Result, bad_input};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

/// The named arguments of one call. A verb refuses any that it does not take.
#[derive(Clone, Debug)]
pub struct Arguments {
    named: Map<String, Value>,
    lang: Lang,
}

impl Arguments {
    /// Reads a JSON object.
    pub fn parse(json: &str) -> Result<Self> {
        let Ok(Value::Object(named)) = serde_json::from_str(json) else {
            return Err(bad_input!(
                BadOption,
                "the arguments must be well-formed text",
                "los argumentos deben ser texto bien formado"
            ));
        };
        let mut arguments = Self { named, lang: Lang::En };
        arguments.lang = arguments.optional("lang")?.unwrap_or_default();
        Ok(arguments)
    }

    /// The language asked for, which is also the one for [`Error::message`].
    pub fn lang(&self) -> Lang {
        self.lang
    }

    pub(crate) fn take(&mut self, name: &str) -> Option<Value> {
        // Removal from a map takes a lot of WebAssembly code, so a null is left in its place.
        self.named.get_mut(name).map(Value::take).filter(|value| !value.is_null())
    }

    pub(crate) fn optional<T: DeserializeOwned>(&mut self, name: &str) -> Result<Option<T>> {
        self.take(name).map(|value| convert(name, value)).transpose()
    }

    pub(crate) fn required<T: DeserializeOwned>(&mut self, name: &str) -> Result<T> {
        self.optional(name)?
            .ok_or_else(|| bad_input!(MissingOption, "{name} is missing", "falta {name}"))
    }

    /// The arguments that are left, as an engine's options.
    pub(crate) fn options<T: DeserializeOwned>(self) -> Result<T> {
        parse_options(self.named.into_iter())
    }

    /// Takes out those of `names` that are given, as an engine's options.
    #[cfg(feature = "rush")]
    pub(crate) fn some_options<T: DeserializeOwned>(&mut self, names: &[&str]) -> Result<T> {
        parse_options(names.iter().filter_map(|&name| Some((name.to_owned(), self.take(name)?))))
    }

    /// Checks that no argument is left.
    pub(crate) fn finish(self) -> Result<()> {
        let left = self.named.iter().find(|(_, value)| !value.is_null());
        left.map_or(Ok(()), |(name, _)| Err(unknown(name)))
    }
}

pub(crate) fn convert<T: DeserializeOwned>(name: &str, value: Value) -> Result<T> {
    T::deserialize(value).map_err(|cause| refused(name, &cause))
}

fn parse_options<T: DeserializeOwned>(given: impl Iterator<Item = (String, Value)>) -> Result<T> {
    let mut named = Map::new();
    // Serde does not say which field was at fault, so they are added one at a time.
    for (name, value) in given.filter(|(_, value)| !value.is_null()) {
        named.insert(name.clone(), value);
        convert::<T>(&name, Value::Object(named.clone()))?;
    }
    convert("options", Value::Object(named))
}

fn unknown(name: &str) -> Error {
    let name = excerpt(name);
    bad_input!(UnknownOption, "unknown option \"{name}\"", "opción desconocida \"{name}\"")
}

fn refused(name: &str, cause: &serde_json::Error) -> Error {
    let cause = cause.to_string();
    if cause.starts_with("unknown field") {
        return unknown(name);
    }
    let plain = [
        ("expected u32", "expected a whole number from 0 to 4294967295"),
        ("expected u64", "expected a whole number, 0 or more"),
        ("expected usize", "expected a whole number, 0 or more"),
        ("expected u8", "expected a small whole number"),
        ("expected a sequence", "expected a list"),
    ];
    let cause = plain.iter().fold(cause, |cause, (rust, words)| cause.replace(rust, words));
    bad_input!(BadOption, "{name}: {cause}", "{name}: el valor no es válido")
}
