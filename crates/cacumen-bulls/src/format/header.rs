//! Tables whose first row names the columns.

use cacumen_core::{Result, bad_input};

use super::reply::{self, Word};
use crate::alphabet::fold;

const GUESS: &str =
    "guess guesses code word combination intento intentos codigo palabra combinacion jugada";
/// These name the guess only where nothing else does; otherwise they number the rows.
const GUESS_OR_INDEX: &str = "number numero try attempt clue pista";
const INDEX: &str = "# n no nr id index turn round row line turno ronda fila linea";
const REPLY: &str = "reply result score feedback response answer respuesta resultado";

#[derive(Clone, PartialEq, Eq)]
enum Column {
    Guess,
    /// A count, with the heading that says which.
    Count(String),
    Reply,
    Other,
}

pub(super) struct Header {
    /// `None` for columns kept apart by spaces.
    delimiter: Option<char>,
    columns: Vec<Column>,
}

fn cells(text: &str, delimiter: Option<char>) -> Vec<&str> {
    let mut quoted = false;
    let cells = text.split(|c: char| {
        quoted ^= c == '"';
        !quoted && delimiter.map_or(c.is_whitespace(), |delimiter| c == delimiter)
    });
    let cells = cells.filter(|cell| delimiter.is_some() || !cell.is_empty());
    cells.map(|cell| cell.trim().trim_matches('"')).collect()
}

impl Header {
    pub fn parse(text: &str) -> Option<Self> {
        let delimiter =
            ['\t', ';', ',', '|'].into_iter().find(|&delimiter| text.contains(delimiter));
        let names: Vec<String> =
            cells(text, delimiter).into_iter().map(|name| fold(name).replace('_', " ")).collect();
        let among = |list: &str, name: &str| {
            list.split(' ').any(|known| known == name.trim_end_matches(['.', ':']))
        };
        let guess = [GUESS, GUESS_OR_INDEX]
            .into_iter()
            .find_map(|list| names.iter().rposition(|name| among(list, name)));
        let column = |(index, name): (usize, &String)| {
            let words: Option<Vec<Word>> = name.split_whitespace().map(reply::word).collect();
            if Some(index) == guess {
                Column::Guess
            } else if name.is_empty() || index == 0 && among(INDEX, name) {
                Column::Other
            } else if words.is_some_and(|words| reply::label(&words).is_some()) {
                Column::Count(name.clone())
            } else if among(REPLY, name) {
                Column::Reply
            } else if guess.is_none() {
                Column::Guess
            } else {
                Column::Other
            }
        };
        let columns: Vec<Column> = names.iter().enumerate().map(column).collect();
        let counts = columns.iter().filter(|column| matches!(column, Column::Count(_))).count();
        let numeric = names.iter().any(|name| name.parse::<u64>().is_ok());
        let replies =
            counts == 2 || counts == 0 && guess.is_some() && columns.contains(&Column::Reply);
        let prose = delimiter.is_none() && names.len() > 4
            || guess.is_none()
                && names.iter().any(|name| name.contains(' '))
                && columns[0] != Column::Guess;
        (replies && columns.contains(&Column::Guess) && !prose && !(numeric && guess.is_some()))
            .then_some(Self { delimiter, columns })
    }

    /// A row as an ordinary clue line, or `None` if it is not in this table's shape.
    pub fn clue(&self, text: &str) -> Result<Option<String>> {
        let cells = cells(text, self.delimiter);
        let used = self
            .columns
            .iter()
            .rposition(|column| *column != Column::Other)
            .map_or(0, |last| last + 1);
        if cells.len() < used || cells.iter().skip(self.columns.len()).any(|cell| !cell.is_empty())
        {
            if self.is_in_usual_order() {
                return Ok(None);
            }
            let (found, wanted) = (cells.len(), self.columns.len());
            return Err(bad_input!(
                Malformed,
                "this row has {found} columns, but the header has {wanted}",
                "esta fila tiene {found} columnas, pero la cabecera tiene {wanted}"
            ));
        }
        let (mut guess, mut reply) = (Vec::new(), Vec::new());
        let has_counts = self.columns.iter().any(|column| matches!(column, Column::Count(_)));
        for (column, cell) in self.columns.iter().zip(cells) {
            match column {
                Column::Count(name) if cell.is_empty() => {
                    return Err(bad_input!(
                        Malformed,
                        "the `{name}` column is empty; write 0, or ? if it is not known",
                        "la columna `{name}` está vacía; escribe 0, o ? si no se sabe"
                    ));
                }
                Column::Guess => guess.push(cell),
                Column::Count(name) => reply.extend([cell, name]),
                Column::Reply if !has_counts => reply.push(cell),
                Column::Reply | Column::Other => {}
            }
        }
        Ok(Some([guess, reply].concat().join(" ")))
    }

    /// Whether a row means the same without the header.
    fn is_in_usual_order(&self) -> bool {
        let counts = self.columns.iter().filter_map(|column| match column {
            Column::Count(name) => Some(name.as_str()),
            _ => None,
        });
        let probe: Vec<String> =
            counts.zip(1..).map(|(name, count)| format!("{count} {name}")).collect();
        let order = reply::parse(&probe.join(" ")).and_then(|reply| reply.counts(None, false));
        self.columns[0] == Column::Guess && (probe.is_empty() || order == Some((Some(1), Some(2))))
    }
}
