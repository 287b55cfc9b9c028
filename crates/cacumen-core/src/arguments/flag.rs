//! An option as a flag of a command line.

use super::{Form, FromJson};
use crate::Result;
use serde_json::Value;

/// What [`options`](crate::options!) knows of one option.
#[derive(Clone, Debug)]
pub struct Flag {
    /// The option's name, in snake_case.
    pub name: &'static str,
    pub form: Form,
    /// What the help calls its value.
    pub value_name: &'static str,
    pub letter: Option<char>,
    pub default: Option<String>,
    /// The heading of the help that it stands under.
    pub heading: Option<&'static str>,
    /// A flag without which it means nothing.
    pub needed: Option<&'static str>,
    /// Refuses a value that the option does not take.
    pub check: fn(&Value) -> Result<()>,
    doc: &'static str,
}

/// An option's name as a flag: `--max-memory`, or `-n`.
pub fn spell(option: &str) -> String {
    let dashes = if option.len() == 1 { "-" } else { "--" };
    format!("{dashes}{}", option.replace('_', "-"))
}

impl Flag {
    /// The flag of an option with this comment and this default.
    pub fn of<T: FromJson>(name: &'static str, doc: &'static str, default: &T) -> Self {
        Self {
            name,
            form: T::FORM,
            value_name: T::VALUE_NAME,
            letter: None,
            default: default.as_typed(),
            heading: None,
            needed: None,
            check: |value| T::from_json(value).map(drop),
            doc,
        }
    }

    /// Gives each of a struct's flags the heading of the one before it, unless it has its own.
    pub fn continue_headings(flags: &mut [Self]) {
        let mut current = None;
        for flag in flags {
            current = flag.heading.or(current);
            flag.heading = current;
        }
    }

    /// The comment as a line of help, in which any of `others` that it names is spelt as a flag.
    pub fn help(&self, others: &[Self]) -> String {
        let doc = self.doc.trim().trim_end_matches('.').replace("[`", "`").replace("`]", "`");
        let is_flag = |part: &str| others.iter().any(|other| other.name == part);
        let spelt = |part: &str| if is_flag(part) { spell(part) } else { part.to_owned() };
        doc.split('`').map(spelt).collect()
    }
}

/// What a declaration can say in `#[flag(…)]`.
impl Flag {
    /// Names the value in the help.
    pub fn value(self, value_name: &'static str) -> Self {
        Self { value_name, ..self }
    }

    /// Sets a form other than that of the option's type.
    pub fn form(self, form: Form) -> Self {
        Self { form, ..self }
    }

    /// Adds a spelling of one letter.
    pub fn short(self, letter: char) -> Self {
        Self { letter: Some(letter), ..self }
    }

    /// Starts a section of the help, which runs to the end of the struct.
    pub fn under(self, heading: &'static str) -> Self {
        Self { heading: Some(heading), ..self }
    }

    /// Refuses the flag unless another is given.
    pub fn needs(self, other: &'static str) -> Self {
        Self { needed: Some(other), ..self }
    }
}
