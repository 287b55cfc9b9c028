//! Tables whose first row names the columns.

use super::clue::{Grammar, MAX_CLUE_BYTES, Parsed, REPLY_LABELS, no_reply, reply_to};
use crate::format::strict::pattern;
use crate::format::strict::reply::{self, Side, Word, Written};
use crate::text::fold;
use cacumen_core::read::lenient::is_lost_value;
use cacumen_core::read::table::{Row, Table};
use cacumen_core::read::{InputLine, is_among};
use cacumen_core::text::excerpt;
use cacumen_core::{Error, Result, bad_input};

const GUESS: &str =
    "guess guesses code word combination intento intentos codigo palabra combinacion jugada";
/// These name the guess only where nothing else does; otherwise they number the rows.
const GUESS_OR_INDEX: &str = "number numero try attempt clue pista";
const INDEX: &str = "# n no nr id index turn round row line turno ronda fila linea";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Column {
    Guess,
    Count(Side),
    /// `B`, which is whichever the other count is not.
    B,
    /// `correct`: bulls beside a count of cows, and both together beside a count of bulls.
    Correct,
    /// `correct digits` or `total`: bulls and cows together.
    Total,
    Reply,
    Other,
}

pub(super) struct Header {
    table: Table,
    columns: Vec<Column>,
}

/// The count that a heading names.
fn count_named(name: &str) -> Option<Column> {
    let texts: Vec<&str> = name
        .split(|c: char| !c.is_alphanumeric() && c != char::REPLACEMENT_CHARACTER)
        .filter(|text| !text.is_empty())
        .collect();
    let words: Vec<Word> = texts
        .iter()
        .filter_map(|text| reply::word(text).filter(|_| text.len() > 1 || texts.len() == 1))
        .collect();
    let mut named = words.iter().filter(|word| matches!(word, Word::Names(..) | Word::B));
    let is_of_symbols = texts.iter().any(|text| {
        is_among(
            "digits numbers colors colours letters symbols total cifras numeros digitos colores",
            text,
        )
    });
    match (named.next(), named.next(), reply::label(&words)) {
        (Some(&Word::Names(side, _)), None, _) | (None, _, Some(Word::Names(side, _))) => {
            Some(Column::Count(side))
        }
        (Some(Word::B), None, _) => Some(Column::B),
        (None, ..) if words.contains(&Word::Wrong) => None,
        (None, ..) if texts == ["total"] || words.contains(&Word::Right) && is_of_symbols => {
            Some(Column::Total)
        }
        (None, ..) if words.contains(&Word::Right) => Some(Column::Correct),
        _ => None,
    }
}

impl Header {
    /// The header on this line, if its columns are understood.
    pub fn parse(text: &str) -> Option<Self> {
        let table = Table::of_header(Some(text).filter(|text| text.len() <= MAX_CLUE_BYTES)?)?;
        let names: Vec<String> = table.names.iter().map(|name| fold(name)).collect();
        let is_guess = |list, name: &str| {
            is_among(list, name)
                || list == GUESS
                    && name.split(' ').any(|word| is_among(list, word))
                    && !name.contains(['#', '.'])
                    && !name.ends_with("number")
        };
        let guess = [GUESS, GUESS_OR_INDEX].into_iter().find_map(|list| match list {
            GUESS => names.iter().rposition(|name| is_guess(list, name)),
            _ => names.iter().position(|name| is_guess(list, name)),
        });
        let column = |(index, name): (usize, &String)| match count_named(name) {
            _ if Some(index) == guess => Column::Guess,
            _ if name.is_empty() || index == 0 && is_among(INDEX, name) => Column::Other,
            Some(count) => count,
            None if is_among(REPLY_LABELS, name) => Column::Reply,
            None if guess.is_none() => Column::Guess,
            None => Column::Other,
        };
        let mut columns: Vec<Column> = names.iter().enumerate().map(column).collect();
        let [has_bulls, has_cows] =
            [Side::Bulls, Side::Cows].map(|side| columns.contains(&Column::Count(side)));
        for column in &mut columns {
            *column = match *column {
                Column::B | Column::Correct if has_cows && !has_bulls => Column::Count(Side::Bulls),
                Column::B if !has_cows => Column::Count(Side::Cows),
                Column::Correct | Column::Total if has_bulls && !has_cows => Column::Total,
                Column::Correct | Column::Total if has_bulls => Column::Other,
                other => other,
            };
        }
        let has = |wanted| columns.iter().filter(|&&column| column == wanted).count();
        let counts = [
            Column::Count(Side::Bulls),
            Column::Count(Side::Cows),
            Column::Total,
            Column::Correct,
            Column::B,
        ]
        .map(has);
        let has_reply = matches!(counts, [1, 1, 0, 0, 0] | [1, 0, 1, 0, 0])
            || counts == [0; 5] && guess.is_some() && has(Column::Reply) > 0;
        let is_prose = table.delimiter == ' '
            && (names.len() > 4 || guess.is_none() && columns[0] != Column::Guess)
            || guess.is_none()
                && names.iter().any(|name| name.contains(' '))
                && columns[0] != Column::Guess;
        (has_reply && has(Column::Guess) > 0 && !is_prose).then_some(Self { table, columns })
    }

    /// The error for a line that names the columns of the row below it, in words not understood.
    pub fn misunderstood(text: &str, below: &InputLine) -> Option<Error> {
        let table = Table::of_header(text).filter(|table| table.delimiter != ' ')?;
        let is_header = table.column(GUESS).is_some() && table.width() > 1
            || table.width() > 2 && table.row_of(below).fields.len() == table.names.len();
        let names = excerpt(text.trim());
        is_header.then(|| {
            bad_input!(
                Ambiguous,
                "the columns `{names}` are not understood: name them guess, bulls and cows",
                "no se entienden las columnas `{names}`: llámalas intento, toros y vacas"
            )
        })
    }

    /// The clue in a row.
    pub fn clue(&self, text: &str, grammar: &Grammar) -> Result<Parsed> {
        let row = self.table.row_of(&InputLine::new(0, text));
        let used = self
            .columns
            .iter()
            .rposition(|column| *column != Column::Other)
            .map_or(0, |last| last + 1);
        if row.fields.len() < used
            || row.fields.iter().skip(self.columns.len()).any(|field| !field.text.is_empty())
        {
            let is_usual = self.columns.starts_with(&[
                Column::Guess,
                Column::Count(Side::Bulls),
                Column::Count(Side::Cows),
            ]) || self.columns.starts_with(&[Column::Guess, Column::Reply]);
            // Without its delimiters, a row in the usual order still means the same.
            let is_undelimited =
                self.table.delimiter == ' ' || row.fields.len() == 1 || self.columns.len() == 2;
            return if is_usual && is_undelimited {
                grammar.parse(text)
            } else {
                Err(self.table.misfit(&row))
            };
        }
        let cells =
            |wanted| (0..self.columns.len()).filter(move |&index| self.columns[index] == wanted);
        let guess = cells(Column::Guess).map(|index| row.get(index)).collect::<Vec<_>>().join(" ");
        if is_lost_value(&guess) {
            return Err(bad_input!(
                Malformed,
                "the guess has been lost to `{0}`: type it in again",
                "el intento se ha perdido y solo queda `{0}`: vuelve a escribirlo",
                excerpt(&guess)
            ));
        }
        // A spreadsheet may have parted the thousands, or added a decimal.
        let guess = match guess.split_once([',', '.', ' ']) {
            Some((high, low))
                if low.len() == 3
                    && [high, low].concat().bytes().all(|byte| byte.is_ascii_digit()) =>
            {
                [high, low].concat()
            }
            Some((whole, "0"))
                if whole.len() > 1
                    && guess.contains('.')
                    && grammar.alphabet.index(".").is_none() =>
            {
                whole.to_owned()
            }
            _ => guess,
        };
        let parsed = grammar.guess(&guess, false)?;
        let count = |wanted| cells(wanted).next().map(|index| self.count(&row, index)).transpose();
        let reply = match (
            count(Column::Count(Side::Bulls))?,
            count(Column::Count(Side::Cows))?,
            count(Column::Total)?,
        ) {
            (Some(bulls), Some(cows), _) => Written::Pair(bulls, cows),
            (Some(Some(bulls)), _, Some(Some(total))) if bulls <= total => {
                Written::Pair(Some(bulls), Some(total - bulls))
            }
            (Some(bulls), _, Some(None)) => Written::Pair(bulls, None),
            (Some(_), ..) => {
                return Err(bad_input!(
                    InvalidPuzzle,
                    "those in the right place must be known, and no more than those that are right",
                    "hay que saber cuántas están en su lugar, y no pueden ser más que las correctas"
                ));
            }
            _ if grammar.is_wordle => {
                let text = cells(Column::Reply).next().map_or("", |index| row.get(index));
                pattern::reply(parsed.guess.len(), text)?
            }
            _ => {
                let text = cells(Column::Reply).next().map_or("", |index| row.get(index));
                reply_to(parsed.guess.len(), text)
                    .unwrap_or_else(|| Err(no_reply(&format!("{guess} {text}"))))?
            }
        };
        Ok(Parsed { reply, number: None, ..parsed })
    }

    /// The number in a cell, or `None` for a wildcard.
    fn count(&self, row: &Row, column: usize) -> Result<Option<u8>> {
        let name = excerpt(&self.table.names[column]);
        let cell = excerpt(row.get(column));
        match reply::parse(&format!("{cell} 0")) {
            Some(Written::Pair(count, _)) => Ok(count),
            _ if cell.is_empty() => Err(bad_input!(
                Malformed,
                "the `{name}` column is empty; write 0, or ? if it is not known",
                "la columna `{name}` está vacía; escribe 0, o ? si no se sabe"
            )),
            _ => Err(bad_input!(
                Malformed,
                "the `{name}` column holds `{cell}`, which is not a count",
                "la columna `{name}` contiene `{cell}`, que no es un recuento"
            )),
        }
    }
}
