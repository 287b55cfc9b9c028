//! Fields with a delimiter between them, and tables whose first row names them.

use super::{InputLine, Scanner, is_among, offset_in};
use crate::text::plain;
use crate::{Error, Result, bad_input};
use csv_core::{ReadFieldResult, Reader, ReaderBuilder};
use std::cell::RefCell;
use std::ops::Range;

const DELIMITERS: [char; 5] = ['\t', ',', ';', '|', '&'];
/// The last of so many fields holds the rest of the row.
const MOST_FIELDS: usize = 4096;
/// The most lines that one quoted field may run over.
const MOST_LINES: usize = 100;

/// One field of a row.
pub struct Field {
    /// Without its quotes and outer spaces, and with look-alikes folded.
    pub text: String,
    /// Its place in the row, with the delimiter after it.
    span: Range<usize>,
}

/// The commonest of tab, comma and semicolon outside quotes, if there is one.
pub fn delimiter(text: &str) -> Option<char> {
    let uses =
        |c: &char| text.split('"').step_by(2).map(|part| part.matches(*c).count()).sum::<usize>();
    DELIMITERS[..3].iter().copied().rev().filter(|c| uses(c) > 0).max_by_key(uses)
}

/// The fields of a row, and whether every quote was closed.
fn split(text: &str, delimiter: char) -> (Vec<Field>, bool) {
    thread_local! {
        /// Building a reader costs far more than reading a row.
        static READERS: RefCell<[Option<Reader>; DELIMITERS.len()]> = RefCell::default();
    }
    READERS.with_borrow_mut(|readers| {
        let which = DELIMITERS.iter().position(|&known| known == delimiter).unwrap_or(0);
        let reader = readers[which]
            .get_or_insert_with(|| ReaderBuilder::new().delimiter(delimiter as u8).build());
        reader.reset();
        let input = [text, "\n"].concat();
        let mut output = vec![0; input.len()];
        let mut fields = Vec::new();
        let mut start = 0;
        loop {
            // People put a space after a comma, and a quote must still open the field.
            let rest = input[start..].trim_start_matches(' ');
            let (result, read, written) = reader.read_field(rest.as_bytes(), &mut output);
            let is_last = result != ReadFieldResult::Field { record_end: false };
            let is_full = fields.len() + 1 == MOST_FIELDS;
            let end = if is_last || is_full { text.len() } else { input.len() - rest.len() + read };
            let content = String::from_utf8_lossy(&output[..written]);
            fields.push(Field { text: plain(&content).trim().to_owned(), span: start..end });
            if is_last || is_full {
                return (fields, result != ReadFieldResult::InputEmpty || text.trim().is_empty());
            }
            start = end;
        }
    })
}

/// The fields of one line.
pub fn fields(text: &str, delimiter: char) -> Vec<String> {
    split(text, delimiter).0.into_iter().map(|field| field.text).collect()
}

/// Columns with names.
#[derive(Clone)]
pub struct Table {
    /// A space stands for any run of spaces.
    pub delimiter: char,
    /// In lower case, with a space between words.
    pub names: Vec<String>,
}

/// A row under a header.
pub struct Row {
    /// How many lines it takes.
    pub lines: usize,
    pub fields: Vec<Field>,
    written: String,
}

impl Table {
    pub(super) fn split(&self, text: &str) -> (Vec<Field>, bool) {
        if self.delimiter != ' ' {
            return split(text, self.delimiter);
        }
        let field = |word: &str| {
            let start = offset_in(text, word);
            Field { text: plain(word).into_owned(), span: start..start + word.len() }
        };
        (text.split_whitespace().take(MOST_FIELDS).map(field).collect(), true)
    }

    /// How many columns have a name.
    pub fn width(&self) -> usize {
        self.names.iter().filter(|name| !name.is_empty()).count()
    }

    /// The column that has the first of these names.
    pub fn column(&self, names: &str) -> Option<usize> {
        names.split(' ').find_map(|known| self.names.iter().position(|name| name == known))
    }

    /// The columns whose names hold one of these words.
    pub fn columns_with(&self, words: &str) -> Vec<usize> {
        let holds = |name: &str| name.split([' ', '(', ')']).any(|word| is_among(words, word));
        (0..self.names.len()).filter(|&index| holds(&self.names[index])).collect()
    }

    /// One line as a row.
    pub fn row_of(&self, line: &InputLine) -> Row {
        let written = line.for_parser().to_owned();
        Row { lines: 1, fields: self.split(&written).0, written }
    }

    /// The row that starts on the next line. A quoted field may run over several, but never into
    /// a line that `is_record`, so that a lost quote costs only its own row.
    pub fn row<T>(
        &self,
        scanner: &mut Scanner<T>,
        first: &InputLine,
        is_record: fn(&str) -> bool,
    ) -> Result<Row> {
        let mut written = first.for_parser().to_owned();
        for lines in 1..MOST_LINES {
            if let (fields, true) = self.split(&written) {
                return Ok(Row { lines, fields, written });
            }
            match scanner.peek(lines).filter(|next| !is_record(&next.text)) {
                Some(next) => written.extend(["\n", next.written()]),
                None => break,
            }
        }
        Err(bad_input!(Malformed, "a quote is never closed", "hay unas comillas sin cerrar"))
    }

    /// The error of a row that does not have this table's columns.
    pub fn misfit(&self, row: &Row) -> Error {
        let found = row.fields.len();
        let wanted = self.names.len();
        bad_input!(
            Malformed,
            "this row has {found} columns, but the header has {wanted}",
            "esta fila tiene {found} columnas, pero la cabecera tiene {wanted}"
        )
    }
}

/// Whether a line of a table holds only delimiters, or is the rule under a Markdown header.
pub fn is_empty(text: &str) -> bool {
    let is_ruling = text.contains("--") && text.chars().all(|c| "-:|+ ".contains(c));
    is_ruling || text.chars().all(|c| c.is_whitespace() || ",;|\"".contains(c))
}

impl Row {
    /// The text of a field; empty if the row is too short to have it.
    pub fn get(&self, column: usize) -> &str {
        self.fields.get(column).map_or("", |field| &field.text)
    }

    /// The row as it was written, without one field.
    pub fn without(&self, column: usize) -> String {
        let span = self.fields.get(column).map_or(0..0, |field| field.span.clone());
        let rest = [&self.written[..span.start], &self.written[span.end..]].concat();
        rest.trim_matches(|c: char| c.is_whitespace() || ",;|".contains(c)).to_owned()
    }
}
