//! Finds boards in text as people bring it, among titles, prose, margins and damaged rows.
//!
//! `detect` classifies a line, and this file sends it on. A whole board on a line goes to `line`, and
//! cars to `lists`. Rows go to `rows`, by way of `split`, `row`, `gather`, `extent` and `grid`.
//! `table` and `json` find the field that holds a board.

mod car_line;
mod detect;
mod extent;
mod gather;
mod grid;
mod json;
mod line;
mod lists;
mod row;
mod rows;
mod setting_lines;
mod split;
mod table;

pub(super) use self::table::SIGNS;
pub(super) use json::meaning;
pub(crate) use line::parse as parse_line;

use super::{Format, ReadOptions, Reader, not_a_board};
use crate::Board;
use cacumen_core::read::InputLine;
use cacumen_core::read::lenient::beside;
use cacumen_core::{Result, bad_input};
use detect::Kind;

impl Reader<'_> {
    fn kind_at(&mut self, ahead: usize) -> Option<Kind> {
        self.scanner.peek(ahead).map(|line| detect::kind(&line.text))
    }

    /// Accounts for `line`, and for any after it that belong with it.
    pub(super) fn group(&mut self, line: &InputLine) {
        let kind = match detect::kind(&line.text) {
            kind if self.table_row(line, kind) => return,
            Kind::Json if self.documents.open(&mut self.scanner, line) => {
                if line.text.trim_start().starts_with('[') {
                    self.trailing_settings();
                }
                return;
            }
            Kind::Json => detect::kind_if_not_json(&line.text),
            kind => kind,
        };
        match kind {
            Kind::Empty | Kind::Ruling => self.scanner.skip(1),
            Kind::Setting => self.setting(line),
            Kind::Line => self.line(line),
            _ if self.jam() || self.car_list(line, kind) || self.table_header(line) => {}
            Kind::Comment => {
                self.title_settings(line);
                self.scanner.pass_comment(
                    line::is_whole(&line.text)
                        || row::is_row_shaped(&line.text)
                        || car_line::is_car_shaped(&line.text),
                );
            }
            Kind::Row | Kind::Arrow | Kind::Size if self.grid() => {}
            _ => self.prose(line),
        }
    }

    /// A whole board on a line, perhaps with its settings.
    fn line(&mut self, line: &InputLine) {
        self.scanner.take(1);
        self.list.extend_to(line.number);
        if let Some(boards) = line::listed(&line.text, &self.options()) {
            return boards
                .into_iter()
                .for_each(|board| self.emit(Format::Line, line, String::new(), board));
        }
        let options = self.next_board.or(&self.whole_file);
        match from_text(line, &self.given, &options) {
            Ok((board, extra)) => {
                if extra.len() > 12 && matches!(line::parse(&extra, &self.options()), Some(Ok(_))) {
                    let note = bad_input!(
                        PassedOver,
                        "only the first board of this line is answered",
                        "solo se responde al primer tablero de esta línea"
                    );
                    self.scanner.note(note.at_line(line.number));
                }
                self.emit(Format::Line, line, extra, Ok(board));
            }
            Err(error) => self.emit(Format::Line, line, String::new(), Err(error)),
        }
    }

    /// Amid one-line boards, a bare word is more likely a broken board than a title.
    fn prose(&mut self, line: &InputLine) {
        let text = line.text.trim();
        let is_heading = text.contains(|c: char| c.is_ascii_digit() || c == ':')
            || !text.contains(char::is_alphabetic);
        if self.list.claims(line, text, is_heading) {
            return self.scanner.refuse(line, not_a_board(text));
        }
        self.title_settings(line);
        self.scanner.pass(row::is_row_shaped(text));
    }
}

/// The board on a line and the rest of the line. The line's own settings come after those that are
/// `given`, and before the `defaults`.
fn from_text(
    line: &InputLine,
    given: &ReadOptions,
    defaults: &ReadOptions,
) -> Result<(Board, String)> {
    let mut options = given.clone();
    let mut rest = options.absorb(line.written())?;
    if options.absorb(&cacumen_core::text::plain(&rest))? != cacumen_core::text::plain(&rest) {
        rest = options.absorb(&line.text)?;
    }
    let rest = InputLine::new(line.number, &rest);
    let (board, part) = line::parse(&rest.text, &options.or(defaults))
        .ok_or_else(|| not_a_board(line.text.trim()))??;
    Ok((board, beside(&rest, part)))
}
