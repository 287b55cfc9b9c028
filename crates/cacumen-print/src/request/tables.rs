//! The TOML of a plan, as tables of named arguments that know their lines.

use cacumen_core::arguments::{Arguments, Flag, Form};
use cacumen_core::text::excerpt;
use cacumen_core::{Error, Result, bad_input};
use serde_json::Value;
use std::collections::BTreeMap;
use toml::Spanned;

type Entries = BTreeMap<Spanned<String>, Value>;

#[derive(serde::Deserialize)]
struct Chapters {
    #[serde(default)]
    chapter: Vec<Spanned<Entries>>,
}

/// The top of a plan, or one chapter. Its names are in snake_case.
pub(super) struct Table {
    pub line: u64,
    pub values: BTreeMap<String, Value>,
    pub lines: BTreeMap<String, u64>,
}

/// An error, on the line of the first option that it names, if `lines` has one.
pub(super) fn placed(error: Error, lines: &BTreeMap<String, u64>) -> Error {
    let line = error.options().iter().find_map(|&option| lines.get(option)).copied();
    line.into_iter().fold(error, Error::at_line)
}

/// The top of a plan, and its chapters.
pub(super) fn read(text: &str) -> Result<(Table, Vec<Table>)> {
    let text = text.trim_start_matches('\u{feff}');
    let ends: Vec<usize> = text.match_indices('\n').map(|(at, _)| at).collect();
    let line_at = |offset: usize| ends.partition_point(|&end| end < offset) as u64 + 1;
    let line_of = |cause: &toml::de::Error| line_at(cause.span().map_or(0, |span| span.start));
    let table = |entries: Entries, offset: usize| {
        let mut table =
            Table { line: line_at(offset), values: BTreeMap::new(), lines: BTreeMap::new() };
        for (key, value) in entries {
            let name = key.get_ref().replace('-', "_");
            table.lines.insert(name.clone(), line_at(key.span().start));
            table.values.insert(name, value);
        }
        table
    };
    let top: Entries = toml::from_str(text).map_err(|cause| {
        let line = line_of(&cause);
        let shown = text.lines().nth(line as usize - 1).unwrap_or_default();
        not_toml(shown, cause.message()).at_line(line)
    })?;
    let Chapters { chapter } = toml::from_str(text).map_err(|cause| {
        let error = bad_input!(
            Malformed,
            "each chapter starts with a line [[chapter]], in double brackets",
            "cada capítulo empieza con una línea [[chapter]], entre corchetes dobles"
        );
        error.at_line(line_of(&cause))
    })?;
    let mut top = table(top, 0);
    top.values.remove("chapter");
    let chapters = chapter.into_iter().map(|it| (it.span().start, it.into_inner()));
    Ok((top, chapters.map(|(offset, entries)| table(entries, offset)).collect()))
}

fn not_toml(line: &str, cause: &str) -> Error {
    let value = line.split_once('=').map_or("", |(_, value)| value.trim_start());
    if value.starts_with(['“', '”', '‘', '«']) {
        return bad_input!(
            Malformed,
            "a text goes in straight quotes, \"like this\", and these are curly",
            "los textos van entre comillas rectas, \"así\", y estas son tipográficas"
        );
    }
    bad_input!(Malformed, "this is not valid TOML: {cause}", "esto no es TOML válido: {cause}")
}

impl Table {
    /// An error about the table, on the line of the option that it names, or else on its first.
    pub fn placed(&self, error: Error) -> Error {
        placed(error, &self.lines).at_line(self.line)
    }

    /// Takes out a key whose value is a name, or a list of names.
    pub fn names(&mut self, key: &'static str) -> Result<Option<Vec<String>>> {
        let Some(value) = self.values.remove(key) else { return Ok(None) };
        let list = if value.is_array() { value } else { Value::Array(vec![value]) };
        Arguments::only(key, list).optional(key)
    }

    /// Its values, each in the form that its flag gives. `open` has the value of a file's name.
    pub fn arguments(
        &self,
        flags: &[Flag],
        open: impl Fn(Form, &str) -> Result<Value>,
    ) -> Result<Arguments> {
        let mut arguments = Arguments::default();
        for (name, value) in &self.values {
            let flag = flags.iter().find(|flag| flag.name == name);
            let value = match (flag.map(|flag| flag.form), value) {
                (Some(Form::Text), Value::Number(number)) => number.to_string().into(),
                (Some(Form::List(_)), Value::String(items)) => {
                    items.split(',').map(str::trim).collect()
                }
                (
                    Some(form @ (Form::File | Form::Words | Form::TextOrFile)),
                    Value::String(file),
                ) => open(form, file).map_err(|error| error.at_line(self.lines[name]))?,
                _ => value.clone(),
            };
            arguments.set(name, value);
        }
        Ok(arguments)
    }

    /// Refuses the first key that nothing has read. `elsewhere` has those that belong at the top.
    pub fn check_read(&self, arguments: &Arguments, elsewhere: &[Flag]) -> Result<()> {
        let unread = self
            .lines
            .iter()
            .filter(|(name, _)| self.values.contains_key(*name) && arguments.is_unread(name));
        let Some((name, &line)) = unread.min_by_key(|(_, line)| **line) else { return Ok(()) };
        let key = excerpt(&name.replace('_', "-"));
        let error = if elsewhere.iter().any(|flag| flag.name == name) {
            bad_input!(
                UnknownOption,
                "\"{key}\" is for the whole book: move it above the first [[chapter]]",
                "\"{key}\" es de todo el libro: ponlo antes del primer [[chapter]]"
            )
        } else {
            bad_input!(
                UnknownOption,
                "there is no option \"{key}\" here",
                "aquí no hay ninguna opción \"{key}\""
            )
        };
        Err(error.at_line(line))
    }
}
