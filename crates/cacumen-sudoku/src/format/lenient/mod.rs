//! Finds puzzles in text as people bring it, among titles, prose, margins and damaged rows.
//!
//! `detect` classifies a line, and this file sends it on. A whole puzzle on a line goes to `whole`,
//! with `spotting` and `variant`. Rows go to `rows`, by way of `split`, `row`, `shape`, `gather` and
//! `grid`. `table` and `json` find the field that holds a puzzle. `mapped` and `leftover` find the maps
//! of variants.

mod detect;
mod gather;
mod grid;
mod json;
mod leftover;
mod mapped;
mod row;
mod rows;
mod shape;
mod split;
mod spotting;
mod table;
mod variant;
mod whole;

pub(super) use self::table::{SIGNS, has_rules};
pub(super) use json::meaning;
pub(super) use leftover::{checked, is_whole};

use super::strict::{links, xml};
use super::{Format, Reader, not_a_sudoku};
use crate::Size;
use cacumen_core::read::{InputLine, is_among, is_number};
use detect::Kind;

impl Reader<'_> {
    /// Accounts for `line`, and for any after it that belong with it.
    pub(super) fn group(&mut self, line: &InputLine) {
        let kind = detect::kind(&line.text);
        if self.table_row(line, kind) {
            return;
        }
        match kind {
            Kind::Empty | Kind::Ruling => self.scanner.skip(1),
            Kind::Comment => self.scanner.pass_comment(detect::holds_cells(&line.text)),
            Kind::Section => self.section(line),
            Kind::Xml if self.format.is_none() => xml::read(&mut self.scanner, line),
            Kind::Json
                if kind.is_in(self.format) && self.documents.open(&mut self.scanner, line) => {}
            Kind::Json if !kind.is_in(self.format) && self.format != Some(Format::Grid) => {
                self.cells(line, kind)
            }
            Kind::Json => self.cells(line, detect::kind_if_not_json(&line.text)),
            Kind::Names if kind.is_in(self.format) && self.header.take(&mut self.scanner, line) => {
            }
            _ => self.cells(line, kind),
        }
    }

    /// Accounts for a line that holds a puzzle, a row of one, or neither.
    fn cells(&mut self, line: &InputLine, kind: Kind) {
        let kind = match kind {
            Kind::Row | Kind::Line if spotting::has_sixteen_cells(&line.text) => {
                if self.is_large_grid(line) { Kind::Row } else { Kind::Line }
            }
            _ => kind,
        };
        match kind {
            Kind::Empty | Kind::Ruling => self.scanner.skip(1),
            Kind::Row | Kind::Names | Kind::Prose if self.cage_list(line).is_some() => {}
            Kind::Row if kind.is_in(self.format) && self.grid_and_map(line).is_some() => {}
            Kind::Row => self.rows(line),
            Kind::Names | Kind::Prose => self.prose(line),
            _ => {
                self.scanner.take(1);
                for read in whole::parse(line, kind, self.format) {
                    self.list_is_small =
                        read.as_ref().is_ok_and(|read| read.0.size() < Size::ALL[1]);
                    match read {
                        Ok((puzzle, extra)) => self.scanner.emit(line.number, extra, Ok(puzzle)),
                        Err(note) if note.is_note() => self.scanner.note(note.at_line(line.number)),
                        Err(error) => self.scanner.fail(error.at_line(line.number)),
                    }
                }
                self.list.extend_to(line.number);
            }
        }
    }

    /// Amid a list of puzzles, text that is no heading is a bad record.
    fn prose(&mut self, line: &InputLine) {
        let text = line.text.trim().trim_end_matches([',', ';']);
        if links::is_alone(text) && self.is_link_a_record(text) {
            self.list.extend_to(line.number);
            return self.scanner.refuse(line, links::without_grid(text));
        }
        let is_heading =
            if is_number(text) { self.list_is_numbered } else { detect::is_heading(text) };
        if self.list.claims(line, text, is_heading) {
            return self.scanner.refuse(line, not_a_sudoku(text));
        }
        self.list_is_numbered |= is_number(text);
        self.scanner.pass(detect::holds_cells(text));
    }

    /// Whether a link that holds no grid stands for a puzzle, and does not just name their source.
    fn is_link_a_record(&mut self, link: &str) -> bool {
        let is_link = |line: &InputLine| links::is_alone(line.text.trim());
        links::is_short(link)
            || self.list.has_begun()
            || self.scanner.peek_filled(1).is_some_and(|(_, next)| is_link(&next))
    }

    /// An .sdk file has its puzzle in one section, and the state of play in others.
    fn section(&mut self, line: &InputLine) {
        let name = line.text.trim().trim_matches(['[', ']']);
        if !is_among("state pencilmarks colours", name) {
            return if name.eq_ignore_ascii_case("puzzle") {
                self.scanner.skip(1)
            } else {
                self.scanner.pass(false)
            };
        }
        self.scanner.pass(true);
        while self.scanner.peek(0).is_some_and(|next| detect::kind(&next.text) != Kind::Section) {
            self.scanner.skip(1);
        }
    }
}
