//! The types that an argument can have.

use crate::text::excerpt;
use crate::{Error, Result, bad_input};
use serde_json::Value;
use std::collections::BTreeMap;
use std::str::FromStr;

/// How an option's value is written on a command line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// The flag stands alone.
    Switch,
    /// A whole number.
    Number,
    /// Any text, which may start with a hyphen.
    Text,
    /// A word that the option's type parses. It may be one of these.
    Word(&'static [&'static str]),
    /// The same, several times or with commas between.
    List(&'static [&'static str]),
    /// A text, or the name of a file that holds it.
    TextOrFile,
    /// The name of a file, whose bytes are the value.
    File,
    /// The name of a word list, or the language of a dictionary.
    Words,
    /// The option has no flag.
    Absent,
}

/// The value of one argument.
pub trait FromJson: Sized {
    /// How a command line writes it.
    const FORM: Form = Form::Word(&[]);
    /// What a flag's help calls it. Where this is empty, the option's name serves.
    const VALUE_NAME: &'static str = "";

    /// The value as it would be typed, if it is worth showing as a default.
    fn as_typed(&self) -> Option<String> {
        None
    }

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
    const FORM: Form = Form::Switch;

    fn from_json(value: &Value) -> Result<Self> {
        value.as_bool().ok_or_else(|| wrong_type(value, "true or false", "verdadero o falso"))
    }
}

impl FromJson for String {
    const FORM: Form = Form::Text;

    fn from_json(value: &Value) -> Result<Self> {
        value.as_str().map(str::to_owned).ok_or_else(|| wrong_type(value, "text", "un texto"))
    }
}

macro_rules! whole_numbers {
    ($($type:ty),+) => {$(
        impl FromJson for $type {
            const FORM: Form = Form::Number;
            const VALUE_NAME: &'static str = "N";

            fn as_typed(&self) -> Option<String> {
                Some(self.to_string())
            }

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
    const FORM: Form = match T::FORM {
        Form::Word(names) => Form::List(names),
        _ => Form::List(&[]),
    };
    const VALUE_NAME: &'static str = T::VALUE_NAME;

    fn as_typed(&self) -> Option<String> {
        let items: Vec<String> = self.iter().filter_map(T::as_typed).collect();
        (!items.is_empty()).then(|| items.join(","))
    }

    fn from_json(value: &Value) -> Result<Self> {
        let items = value.as_array().ok_or_else(|| wrong_type(value, "a list", "una lista"))?;
        items.iter().map(T::from_json).collect()
    }
}

impl<T: FromJson> FromJson for BTreeMap<String, T> {
    const FORM: Form = Form::Absent;

    fn from_json(value: &Value) -> Result<Self> {
        let fields =
            value.as_object().ok_or_else(|| wrong_type(value, "an object", "un objeto"))?;
        fields.iter().map(|(name, value)| Ok((name.clone(), T::from_json(value)?))).collect()
    }
}

impl<T: FromJson> FromJson for Option<T> {
    const FORM: Form = T::FORM;
    const VALUE_NAME: &'static str = T::VALUE_NAME;

    fn from_json(value: &Value) -> Result<Self> {
        T::from_json(value).map(Some)
    }
}
