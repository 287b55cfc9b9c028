//! The named arguments of a call from another language or from a command line, as JSON.
//!
//! They are not read through serde, whose errors are English text with no code and no name.

mod flag;
mod value;

pub use flag::{Flag, spell};
pub use value::{Form, FromJson, from_text, wrong_type};

use crate::text::excerpt;
use crate::{Error, Lang, Result, bad_input};
use serde_json::{Map, Value};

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

    /// Gives an argument this value.
    pub fn set(&mut self, name: &str, value: impl Into<Value>) {
        self.named.insert(name.to_owned(), value.into());
    }

    /// Adds the arguments of `other`, in place of any of the same names.
    pub fn extend(&mut self, other: Self) {
        self.named.extend(other.named.into_iter().filter(|(_, value)| !value.is_null()));
    }

    /// The language asked for, or English if that cannot be told.
    pub fn lang(&self) -> Lang {
        self.named.get("lang").and_then(|lang| Lang::from_json(lang).ok()).unwrap_or_default()
    }

    /// The argument `name`, if it is given.
    pub fn optional<T: FromJson>(&mut self, name: &'static str) -> Result<Option<T>> {
        self.known.push(name);
        let given = self.named.get(name).filter(|value| !value.is_null());
        given.map(T::from_json).transpose().map_err(|error| error.about_option(name))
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

    /// Whether an argument is given.
    pub fn has(&self, name: &str) -> bool {
        self.named.get(name).is_some_and(|value| !value.is_null())
    }

    /// Whether an argument is given, and nothing has asked for it yet.
    pub fn is_unread(&self, name: &str) -> bool {
        !self.known.contains(&name) && self.has(name)
    }

    /// Refuses any argument that has not been asked for, unless it is one of `others`.
    pub fn check_known(&self, others: &[&str]) -> Result<()> {
        match self
            .named
            .keys()
            .find(|name| self.is_unread(name) && !others.contains(&name.as_str()))
        {
            None => Ok(()),
            Some(name) => Err(bad_input!(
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

    /// The same options, as the flags of a command line.
    fn flags() -> Vec<Flag>;
}

impl Options for () {
    fn take(_: &mut Arguments) -> Result<Self> {
        Ok(())
    }

    fn flags() -> Vec<Flag> {
        Vec::new()
    }
}

macro_rules! several_options {
    ($($part:ident),+) => {
        impl<$($part: Options),+> Options for ($($part,)+) {
            fn take(arguments: &mut Arguments) -> Result<Self> {
                Ok(($($part::take(arguments)?,)+))
            }

            fn flags() -> Vec<Flag> {
                [$($part::flags()),+].concat()
            }
        }
    };
}

several_options!(A, B);
several_options!(A, B, C);
several_options!(A, B, C, D);
