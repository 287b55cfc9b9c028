//! Lines of text: a word on each, a table with one column of words, or several words on each.

use super::{NAMES, is_word, unclear};
use cacumen_core::Result;
use cacumen_core::read::lenient::commonest;
use cacumen_core::read::{is_among, table};

/// The lines that settle the shape of all, taken from all over the file.
const SAMPLE: usize = 100;
/// So many delimited words on a line are a list, and not the columns of a table.
const WIDE: usize = 5;

struct Row<'a> {
    line: &'a str,
    fields: Vec<&'a str>,
}

/// Where the words of a line are.
#[derive(Clone, Copy)]
enum Shape {
    /// In every field. With a length, only on the lines whose fields mostly have it.
    Words { length: Option<usize> },
    /// In one of so many columns.
    Column { index: usize, width: usize },
}

/// The entries. A line of another shape than the others is one entry.
pub(super) fn entries(text: &str) -> Result<Vec<String>> {
    let uncommented = text.lines().map(|line| line.split(" #").next().unwrap_or(line));
    let lines: Vec<&str> = uncommented.filter(|line| !table::is_empty(line)).collect();
    let sample: Vec<&str> = lines.iter().copied().step_by(lines.len() / SAMPLE + 1).collect();
    let delimiters: Vec<char> = sample.iter().copied().filter_map(table::delimiter).collect();
    let delimiter = delimiters.last().copied().filter(|_| delimiters.len() * 2 >= sample.len());
    let mut sample: Vec<Row> = sample.iter().map(|line| Row::new(line, delimiter)).collect();
    let mut rows: Vec<Row> = lines.iter().map(|line| Row::new(line, delimiter)).collect();
    let Some(width) = commonest(sample.iter().map(|row| row.fields.len())) else {
        return Ok(Vec::new());
    };
    sample.retain(|row| row.fields.len() == width);
    let has_words = |&column: &usize| is_usual(&sample, |row| is_word(row.fields[column]));
    let worded: Vec<usize> = (0..width).filter(has_words).collect();
    let length = sample.last().and_then(Row::word_length);
    let is_even = length.is_some() && is_usual(&sample, |row| row.word_length() == length);
    let is_wide = delimiter.is_some() && width >= WIDE && worded.len() == width;
    let shape = if width > 1 && (rows.len() == 1 || is_wide) {
        Shape::Words { length: None }
    } else if width > 1 && is_even {
        Shape::Words { length }
    } else {
        Shape::Column { index: take_column(&mut rows, width, &worded)?, width }
    };
    Ok(rows.into_iter().flat_map(|row| row.entries(shape)).map(str::to_owned).collect())
}

fn is_usual(rows: &[Row], test: impl Fn(&Row) -> bool) -> bool {
    rows.iter().filter(|row| test(row)).count() * 2 > rows.len()
}

/// The column that a header names, or else the only one that is `worded`. Any header is removed.
fn take_column(rows: &mut Vec<Row>, width: usize, worded: &[usize]) -> Result<usize> {
    let top = rows.iter().position(|row| row.fields.len() == width).unwrap_or(0);
    let names = &rows[top].fields;
    let named = names.iter().position(|name| is_among(NAMES, name));
    let column = match (named, worded) {
        (_, &[column]) | (Some(column), _) => column,
        _ if width == 1 => 0,
        _ => return Err(unclear()),
    };
    // In a table, a word above a column of numbers shows a header.
    let is_title = |index: usize| !worded.contains(&index) && is_word(names[index]);
    let is_alone = width == 1 || worded.len() > 1;
    if named.is_some() && is_alone || width > 1 && (0..width).any(is_title) {
        rows.remove(top);
    }
    Ok(column)
}

impl<'a> Row<'a> {
    /// Without a delimiter, spaces part the fields.
    fn new(line: &'a str, delimiter: Option<char>) -> Self {
        let mut is_quoted = false;
        let mut fields: Vec<&str> = match delimiter {
            None => line.split_whitespace().collect(),
            Some(delimiter) => {
                let is_gap = |c: char| {
                    is_quoted ^= c == '"';
                    c == delimiter && !is_quoted
                };
                line.split(is_gap).collect()
            }
        };
        fields.iter_mut().for_each(|field| *field = unquoted(field.trim()));
        while fields.last() == Some(&"") {
            fields.pop();
        }
        Self { line, fields }
    }

    /// The length of its fields, if they are all words of one length.
    fn word_length(&self) -> Option<usize> {
        let length = self.fields.first()?.chars().count();
        let fits = |field: &&str| is_word(field) && field.chars().count() == length;
        self.fields.iter().all(fits).then_some(length)
    }

    fn entries(self, shape: Shape) -> Vec<&'a str> {
        let fitting = |length| self.fields.iter().filter(|it| it.chars().count() == length).count();
        match shape {
            Shape::Words { length: Some(length) }
                if fitting(length) * 4 < self.fields.len() * 3 =>
            {
                vec![self.line]
            }
            Shape::Words { .. } => self.fields,
            Shape::Column { index, width } if self.fields.len() == width => {
                vec![self.fields[index]]
            }
            Shape::Column { .. } => vec![self.line],
        }
    }
}

fn unquoted(field: &str) -> &str {
    let inside = |quote| field.strip_prefix(quote)?.strip_suffix(quote);
    inside('"').or_else(|| inside('\'')).unwrap_or(field)
}
