//! Which boards a setting such as `exit: left` is meant for.

use super::detect::{self, Kind};
use crate::format::{ReadOptions, Reader};
use cacumen_core::bad_input;
use cacumen_core::read::InputLine;

impl Reader<'_> {
    /// A line such as `exit: left`. Above the first board it holds for all.
    pub(super) fn setting(&mut self, line: &InputLine) {
        self.scanner.take(1);
        let mut set = ReadOptions::new();
        if let Err(error) = set.absorb(&line.text) {
            return self.scanner.fail(error.at_line(line.number));
        }
        self.next_board = set.or(&self.next_board);
        if !self.has_begun {
            self.whole_file = set.or(&self.whole_file);
        } else if self.scanner.peek_filled(0).is_none() {
            let error = bad_input!(
                Malformed,
                "no board follows this setting: put it above its board, or on the same line",
                "ningún tablero sigue a este ajuste: ponlo encima de su tablero, o en su misma línea"
            );
            self.scanner.fail(error.at_line(line.number));
        }
    }

    /// Takes in the settings just below a grid or a list, unless they head the next board.
    pub(super) fn trailing_settings(&mut self) {
        while let Some(line) =
            self.scanner.peek(0).filter(|line| detect::kind(&line.text) == Kind::Setting)
        {
            let heads_next = self.whole_file.has_settings()
                && self.kind_at(1).is_some_and(|kind| kind != Kind::Empty);
            let mut set = ReadOptions::new();
            if heads_next || set.absorb(&line.text).is_err() {
                return;
            }
            self.scanner.take(1);
            self.next_board = set.or(&self.next_board);
        }
    }

    /// A title such as `Card 3, exit: left` sets things for its own board.
    pub(super) fn title_settings(&mut self, line: &InputLine) {
        let mut set = ReadOptions::new();
        match set.absorb(&line.text) {
            Ok(_) => self.next_board = set.or(&self.next_board),
            Err(error) => self.scanner.fail(error.at_line(line.number)),
        }
    }
}
