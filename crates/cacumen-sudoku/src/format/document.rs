//! JSON and OpenSudoku XML, which are gathered whole before they are read.

use super::row::{Entry, assemble};
use super::{Found, line};
use crate::{Puzzle, Size};
use cacumen_core::text::MAX_LINE_BYTES;
use cacumen_core::{Error, Record, Result, bad_input};
use serde_json::Value;
use serde_json::value::RawValue;
use std::collections::BTreeMap;

const DEEPEST: usize = 32;

pub(super) struct Document {
    first_line: u64,
    is_xml: bool,
    text: String,
    /// The brackets that are open.
    depth: usize,
    /// A limit was passed, so the rest is skipped.
    refused: bool,
}

impl Document {
    /// Whether a line opens a document. One row in brackets does not.
    pub fn starts(text: &str) -> bool {
        let after = |bracket: char| text.strip_prefix(bracket).map(str::trim_start);
        let is_whole = || text.ends_with(']') && text.matches(',').count() > 20;
        let is_xml = ["<?xml", "<opensudoku", "<game"]
            .iter()
            .any(|tag| text.get(..tag.len()).is_some_and(|t| t.eq_ignore_ascii_case(tag)));
        is_xml
            || after('{').is_some_and(|rest| rest.is_empty() || rest.starts_with('"'))
            || after('[').is_some_and(|rest| {
                rest.is_empty()
                    || rest.starts_with(['[', '{'])
                    || (rest.starts_with('"') && rest.find(',').is_none_or(|at| at > 5))
                    || is_whole()
                    || (rest.ends_with(',') && !rest.contains(']'))
            })
    }

    pub fn new(first_line: u64, opening: &str) -> Self {
        Self {
            first_line,
            is_xml: opening.starts_with('<'),
            text: String::new(),
            depth: 0,
            refused: false,
        }
    }

    /// Adds a line, and says whether that ended the document.
    pub fn push(&mut self, raw: &str, found: &mut Found) -> bool {
        let (mut in_string, mut escaped, mut deepest) = (false, false, 0);
        for byte in raw.bytes().filter(|_| !self.is_xml) {
            match byte {
                b'"' if !escaped => in_string = !in_string,
                b'[' | b'{' if !in_string => self.depth += 1,
                b']' | b'}' if !in_string => self.depth = self.depth.saturating_sub(1),
                _ => {}
            }
            (escaped, deepest) = (byte == b'\\' && !escaped, deepest.max(self.depth));
        }
        if !self.refused {
            self.text.extend([raw, "\n"]);
            let limit = MAX_LINE_BYTES >> 20;
            let refusal = match deepest > DEEPEST {
                true => Some(bad_input!(
                    TooLarge,
                    "brackets nest deeper than the limit of {DEEPEST}",
                    "los corchetes se anidan más allá del límite de {DEEPEST}"
                )),
                false => (self.text.len() > MAX_LINE_BYTES).then(|| bad_input!(
                    TooLarge,
                    "this document is larger than the limit of {limit} MiB: put one puzzle on each line instead",
                    "este documento supera el límite de {limit} MiB: pon un sudoku en cada línea"
                )),
            };
            self.refused = refusal.is_some();
            found.extend(refusal.map(|error| Err(error.at_line(self.first_line))));
        }
        let is_complete = if self.is_xml {
            raw.to_ascii_lowercase().contains("</opensudoku")
        } else {
            self.depth == 0
        };
        if is_complete {
            self.read(found);
        }
        is_complete
    }

    pub fn finish(self, found: &mut Found) {
        self.read(found);
    }

    fn read(&self, found: &mut Found) {
        if self.refused {
            return;
        }
        let mut reading = Reading { document: self, offset: 0, line: self.first_line, found };
        let before = reading.found.len();
        let outcome = if self.is_xml { reading.xml() } else { reading.json() };
        let empty = || {
            bad_input!(
                NoPuzzle,
                "there is no Sudoku in this document",
                "este documento no contiene ningún sudoku"
            )
        };
        let error = outcome.err().or_else(|| (found.len() == before).then(empty));
        found.extend(error.map(|error| Err(error.at_line(self.first_line))));
    }
}

struct Reading<'a> {
    document: &'a Document,
    /// The last place whose line was worked out.
    offset: usize,
    line: u64,
    found: &'a mut Found,
}

fn from_text(text: &str) -> Result<Puzzle> {
    line::parse(&text.replace(['\n', '\r'], "|"), None, false)
        .map_or_else(|| Err(crate::grid::wrong_count(text.chars().count())), |read| Ok(read?.0))
}

fn flatten(value: &Value, entries: &mut Vec<Entry>) {
    match value {
        Value::Array(items) => items.iter().for_each(|item| flatten(item, entries)),
        Value::Null => entries.push(Entry::Blank(' ')),
        Value::String(text) if text.len() > 3 => entries.extend(text.chars().map(Entry::of_char)),
        Value::String(text) => entries.push(Entry::of_field(text, 16)),
        other => entries.push(match Entry::of_field(&other.to_string(), 16) {
            Entry::Marks(_) => Entry::Unknown(other.to_string()),
            entry => entry,
        }),
    }
}

/// The puzzle that an array of cells or of rows makes. `None` if it is a list of puzzles.
fn from_array(items: &[&RawValue], whole: &RawValue) -> Option<Result<Puzzle>> {
    let value: Value =
        serde_json::from_str(Some(whole.get()).filter(|text| text.len() < 32_768)?).ok()?;
    let width = |item: &Value| match item {
        Value::Array(cells) if cells.iter().all(|cell| !cell.is_array() && !cell.is_object()) => {
            Some(cells.len())
        }
        Value::String(text) => Some(text.chars().count().max(1)),
        Value::Array(_) | Value::Object(_) => None,
        _ => Some(1),
    };
    let widths = value.as_array()?.iter().map(width).collect::<Option<Vec<usize>>>()?;
    let (first, rows) = (*widths.first()?, items.len());
    if first > 16 || (first == 16 && rows != 16) {
        return None;
    }
    if let Some(row) = widths
        .iter()
        .position(|&width| first > 2 && (width != rows || Size::with_side(rows).is_none()))
    {
        let (cells, row) = (widths[row], row + 1);
        return Some(Err(bad_input!(
            WrongSize,
            "this array has {rows} rows, and row {row} has {cells} cells: a 9×9 Sudoku has 9 of each",
            "esta matriz tiene {rows} filas, y la fila {row} tiene {cells} casillas: un 9×9 tiene 9 y 9"
        )));
    }
    let mut entries = Vec::new();
    flatten(&value, &mut entries);
    Some(assemble(&entries))
}

impl<'a> Reading<'a> {
    fn add(&mut self, offset: usize, extra: &str, puzzle: Result<Puzzle>) {
        let text = self.document.text.as_bytes();
        let lines = |from: usize, to: usize| {
            text[from.min(to)..to].iter().filter(|&&byte| byte == b'\n').count() as u64
        };
        self.line = self.line + lines(self.offset, offset) - lines(offset, self.offset);
        self.offset = offset;
        let line = self.line;
        self.found.push_back(
            puzzle
                .map(|puzzle| Record::new(line, extra, puzzle))
                .map_err(|error| error.at_line(line)),
        );
    }

    fn json(&mut self) -> Result<()> {
        let text = self.document.text.trim_end().trim_end_matches([',', ';']);
        let value = serde_json::from_str(text).map_err(|cause| {
            let line = self.document.first_line + cause.line().max(1) as u64 - 1;
            let cause = cause.to_string();
            let cause = cause.split(" at line").next().unwrap_or_default();
            bad_input!(Malformed, "this is not valid JSON: {cause}", "esto no es JSON válido")
                .at_line(line)
        })?;
        self.value(value, "");
        Ok(())
    }

    fn value(&mut self, value: &'a RawValue, extra: &str) {
        let text = value.get();
        let offset = text.as_ptr() as usize - self.document.text.as_ptr() as usize;
        if let Ok(items) = serde_json::from_str::<Vec<&RawValue>>(text) {
            match from_array(&items, value) {
                Some(puzzle) => self.add(offset, extra, puzzle),
                None => items.into_iter().for_each(|item| self.value(item, "")),
            }
        } else if let Ok(fields) = serde_json::from_str::<BTreeMap<String, &RawValue>>(text) {
            let known = [
                "puzzle", "puzzles", "quizzes", "quiz", "question", "sudoku", "grid", "grids",
                "board", "givens", "value", "data",
            ];
            let named =
                |known: &&str| fields.iter().find(|(key, _)| key.eq_ignore_ascii_case(known));
            match known.iter().find_map(named) {
                Some((key, inner)) => {
                    let others = fields.iter().filter(|field| field.0 != key);
                    let others: Vec<String> = others
                        .map(|(key, raw)| format!("{}:{raw}", Value::from(key.as_str())))
                        .collect();
                    let rest = format!("{{{}}}", others.join(","));
                    self.value(inner, if others.is_empty() { "" } else { &rest });
                }
                None => self.add(offset, "", Err(missing_field("puzzle"))),
            }
        } else {
            let content = serde_json::from_str::<String>(text);
            self.add(offset, extra, from_text(content.as_deref().unwrap_or(text)));
        }
    }

    #[cfg(feature = "files")]
    fn xml(&mut self) -> Result<()> {
        use quick_xml::events::Event;
        let mut reader = quick_xml::Reader::from_str(&self.document.text);
        loop {
            let offset = reader.buffer_position() as usize;
            match reader.read_event() {
                Ok(Event::Eof) => return Ok(()),
                Ok(Event::Empty(tag) | Event::Start(tag))
                    if tag.name().as_ref().eq_ignore_ascii_case("game") =>
                {
                    let data = tag
                        .attributes()
                        .flatten()
                        .find(|field| field.key.as_ref().eq_ignore_ascii_case("data"));
                    self.add(
                        offset,
                        "",
                        data.ok_or_else(|| missing_field("data"))
                            .and_then(|data| from_text(&data.value)),
                    );
                }
                Ok(_) => {}
                Err(cause) => {
                    self.add(
                        offset,
                        "",
                        Err(bad_input!(
                            Malformed,
                            "this is not valid XML: {cause}",
                            "esto no es XML válido"
                        )),
                    );
                    return Ok(());
                }
            }
        }
    }

    #[cfg(not(feature = "files"))]
    fn xml(&mut self) -> Result<()> {
        Err(bad_input!(
            Unsupported,
            "this build does not read XML: paste the digits",
            "esta versión no lee XML: pega las cifras"
        ))
    }
}

fn missing_field(name: &str) -> Error {
    bad_input!(
        Malformed,
        "this entry has no \"{name}\" field",
        "a esta entrada le falta el campo \"{name}\""
    )
}
