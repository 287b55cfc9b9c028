//! The named arguments of a call from another language, as JSON.
//!
//! They are not read through serde, whose errors are English text with no code and no name.

use crate::text::excerpt;
use crate::{Error, Lang, Result, bad_input};
use serde_json::{Map, Value};
use std::str::FromStr;

/// The arguments of one call. A `null` is an argument left out.
#[derive(Clone, Debug, Default)]
pub struct Arguments {
    named: Map<String, Value>,
    /// The names that the verb has asked for.
    known: Vec<&'static str>,
}

/// Reads JSON that a binding wrote.
pub fn parse_json(json: &str) -> Result<Value> {
    serde_json::from_str(json).map_err(|_| {
        bad_input!(
            BadOption,
            "an argument holds ill-formed text, or is nested too deeply",
            "un argumento tiene texto mal formado o demasiados niveles"
        )
    })
}

impl Arguments {
    /// Reads a JSON object.
    pub fn parse(json: &str) -> Result<Self> {
        match parse_json(json)? {
            Value::Object(named) => Ok(Self { named, known: Vec::new() }),
            other => Err(wrong_type(&other, "an object", "un objeto")),
        }
    }

    /// Just one argument.
    pub fn only(name: &str, value: Value) -> Self {
        Self { named: Map::from_iter([(name.to_owned(), value)]), known: Vec::new() }
    }

    /// The language asked for, or English if that cannot be told.
    pub fn lang(&self) -> Lang {
        self.named.get("lang").and_then(|lang| Lang::from_json(lang).ok()).unwrap_or_default()
    }

    /// The argument `name`, if it is given.
    pub fn optional<T: FromJson>(&mut self, name: &'static str) -> Result<Option<T>> {
        self.known.push(name);
        let given = self.named.get(name).filter(|value| !value.is_null());
        given.map(T::from_json).transpose().map_err(|error| error.about(name).naming([name]))
    }

    /// Like [`optional`](Self::optional), for an argument that no later reader is to see.
    pub fn remove<T: FromJson>(&mut self, name: &'static str) -> Result<Option<T>> {
        let value = self.optional(name);
        self.named.remove(name);
        value
    }

    /// The argument `name`, which must be given.
    pub fn required<T: FromJson>(&mut self, name: &'static str) -> Result<T> {
        self.optional(name)?.ok_or_else(|| missing(name))
    }

    /// Refuses any argument that has not been asked for, unless it is one of `others`.
    pub fn check_known(&self, others: &[&str]) -> Result<()> {
        let is_known = |name: &str| self.known.contains(&name) || others.contains(&name);
        match self.named.iter().find(|(name, value)| !value.is_null() && !is_known(name)) {
            None => Ok(()),
            Some((name, _)) => Err(bad_input!(
                UnknownOption,
                "unknown option \"{}\"",
                "opción desconocida \"{}\"",
                excerpt(name)
            )),
        }
    }
}

/// The error for an argument that had to be given.
pub fn missing(name: &'static str) -> Error {
    bad_input!(MissingOption, "{name} is missing", "falta {name}").naming([name])
}

/// Options that can be had from arguments: a struct that [`options`](crate::options!) declared, or
/// several of them.
pub trait Options: Sized {
    /// Reads those of `arguments` that belong to these options.
    fn take(arguments: &mut Arguments) -> Result<Self>;
}

impl Options for () {
    fn take(_: &mut Arguments) -> Result<Self> {
        Ok(())
    }
}

impl<A: Options, B: Options> Options for (A, B) {
    fn take(arguments: &mut Arguments) -> Result<Self> {
        Ok((A::take(arguments)?, B::take(arguments)?))
    }
}

/// The value of one argument.
pub trait FromJson: Sized {
    /// Converts `value`, or says what it should have been.
    fn from_json(value: &Value) -> Result<Self>;
}

/// The error for a value that is not what was expected, which is given in each language.
pub fn wrong_type(value: &Value, english: &str, spanish: &str) -> Error {
    let value = excerpt(&value.to_string());
    bad_input!(
        BadOption,
        "invalid value {value}: expected {english}",
        "el valor {value} no es válido: se esperaba {spanish}"
    )
}

/// Parses a string, or a whole number as its digits.
pub fn from_text<T: FromStr<Err = Error>>(value: &Value) -> Result<T> {
    match value {
        Value::String(text) => text.parse(),
        Value::Number(number) if !number.is_f64() => number.to_string().parse(),
        _ => Err(wrong_type(value, "text or a whole number", "un texto o un número entero")),
    }
}

impl FromJson for bool {
    fn from_json(value: &Value) -> Result<Self> {
        value.as_bool().ok_or_else(|| wrong_type(value, "true or false", "verdadero o falso"))
    }
}

impl FromJson for String {
    fn from_json(value: &Value) -> Result<Self> {
        value.as_str().map(str::to_owned).ok_or_else(|| wrong_type(value, "text", "un texto"))
    }
}

macro_rules! whole_numbers {
    ($($type:ty),+) => {$(
        impl FromJson for $type {
            fn from_json(value: &Value) -> Result<Self> {
                value.as_u64().and_then(|number| number.try_into().ok()).ok_or_else(|| {
                    let english = format!("a whole number from 0 to {}", Self::MAX);
                    wrong_type(value, &english, &format!("un número entero de 0 a {}", Self::MAX))
                })
            }
        }
    )+};
}

whole_numbers!(u8, u32, u64);

impl<T: FromJson> FromJson for Vec<T> {
    fn from_json(value: &Value) -> Result<Self> {
        let items = value.as_array().ok_or_else(|| wrong_type(value, "a list", "una lista"))?;
        items.iter().map(T::from_json).collect()
    }
}

impl<T: FromJson> FromJson for Option<T> {
    fn from_json(value: &Value) -> Result<Self> {
        T::from_json(value).map(Some)
    }
}
