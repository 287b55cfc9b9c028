//! Finds a variant's map or its list of cages among rows, where each would pass for a grid.

use super::detect::{self, Kind};
use crate::Size;
use crate::format::Reader;
use crate::format::strict::maps;
use cacumen_core::bad_input;
use cacumen_core::read::lenient::is_word;
use cacumen_core::read::{InputLine, is_number};

/// No row of a map is longer.
const LONGEST: usize = 200;
/// The most empty lines and headings between a grid and its map.
const MOST_BETWEEN: usize = 3;

impl Reader<'_> {
    /// Takes the grid that starts at `first` with its map, if one follows or goes before it.
    pub(super) fn grid_and_map(&mut self, first: &InputLine) -> Option<()> {
        let size = Size::with_side(labels_of(first).len())?;
        let side = size.side();
        let (mut cells, gap) = self.square(0, side)?;
        let is_row = |reader: &mut Self, at: usize| {
            let line = reader.scanner.peek(at)?;
            let text = line.text.trim();
            let is_heading =
                text.ends_with(':') || text.starts_with(char::is_uppercase) && is_word(text);
            Some(labels_of(&line).len() == side && !is_heading)
        };
        let start = (gap..=gap + MOST_BETWEEN).find(|&at| is_row(self, at) == Some(true))?;
        let (mut map, end) = self.square(start, side)?;
        if maps::is_map(&cells, side) && !maps::is_map(&map, side) {
            std::mem::swap(&mut cells, &mut map);
        }
        let is_apart = |kind| {
            matches!(
                kind,
                Kind::Empty | Kind::Ruling | Kind::Comment | Kind::Names | Kind::Prose | Kind::Row
            )
        };
        if !maps::is_map(&map, side)
            || !(gap..start).filter_map(|at| self.kind_at(at)).all(is_apart)
        {
            return None;
        }
        self.scanner.take(gap);
        for _ in gap..start {
            match self.kind_at(0) {
                Some(Kind::Empty | Kind::Ruling) => self.scanner.skip(1),
                _ => self.scanner.pass_comment(false),
            }
        }
        self.scanner.take(end - start);
        self.scanner.emit(first.number, "", maps::puzzle(&cells, &map, size));
        Some(())
    }

    /// The labels of `side` rows from the line `start` ahead, and how far ahead they end.
    fn square(&mut self, start: usize, side: usize) -> Option<(Vec<String>, usize)> {
        let mut labels = Vec::new();
        for ahead in start..start + 2 * side {
            let line = self.scanner.peek(ahead)?;
            let row = labels_of(&line);
            if row.len() == side {
                labels.extend(row);
            } else if detect::kind(&line.text) != Kind::Ruling {
                return None;
            }
            if labels.len() == side * side {
                return Some((labels, ahead + 1));
            }
        }
        None
    }

    /// Refuses the list of cages that starts at `first`, if one does. Each writer orders and counts
    /// the cells in a way of their own.
    pub(super) fn cage_list(&mut self, first: &InputLine) -> Option<()> {
        const FEWEST: usize = 4;
        const MOST: usize = 256;
        let lines = (0..MOST).map_while(|ahead| self.scanner.peek(ahead));
        let sizes: Vec<usize> = lines.map_while(|line| cage_size(&line.text)).collect();
        if sizes.len() < FEWEST || sizes.iter().all(|&size| size > 2) {
            return None;
        }
        self.scanner.take(sizes.len());
        let error = bad_input!(
            Unsupported,
            "these lines list a killer's cages in a form that is not read: write its cells and then +cages=9:r1c1r1c2/…",
            "estas líneas enumeran las jaulas de un killer de una forma que no se lee: escribe sus casillas y luego +cages=9:r1c1r1c2/…"
        );
        self.scanner.fail(error.at_line(first.number));
        Some(())
    }
}

fn labels_of(line: &InputLine) -> Vec<String> {
    if line.text.len() > LONGEST || line.text.contains("-+") {
        Vec::new()
    } else {
        maps::labels(&line.text)
    }
}

/// How many cells follow the sum on a line such as `14 00 10`, `14: r1c1 r2c1` or `14 (0,0) (1,0)`.
fn cage_size(text: &str) -> Option<usize> {
    if text.len() > LONGEST {
        return None;
    }
    let text = text.to_ascii_lowercase();
    let mut words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.next().filter(|sum| is_number(sum) && sum.len() <= 2)?;
    let is_paired = text.contains('(');
    let is_cell = |word: &str| match word.as_bytes() {
        [b'0'..=b'9'] => is_paired,
        [b'0'..=b'9' | b'a'..=b'i', b'0'..=b'9'] | [b'r', b'1'..=b'9', b'c', b'1'..=b'9', ..] => {
            true
        }
        _ => false,
    };
    let count = words.try_fold(0, |count, word| is_cell(word).then_some(count + 1))?;
    Some(count / (1 + usize::from(is_paired))).filter(|&count| count > 0)
}
