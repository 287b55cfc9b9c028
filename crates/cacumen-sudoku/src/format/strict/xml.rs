//! OpenSudoku's collections and exports.

use crate::Puzzle;
use cacumen_core::bad_input;
use cacumen_core::read::{InputLine, Scanner};

#[cfg(not(feature = "files"))]
pub(crate) fn read(scanner: &mut Scanner<Puzzle>, first: &InputLine) {
    let error = bad_input!(
        Unsupported,
        "this build does not read XML: paste the digits",
        "esta versión no lee XML: pega las cifras"
    );
    scanner.fail(error.at_line(first.number));
    scanner.stop();
}

#[cfg(feature = "files")]
pub(crate) use parser::read;

#[cfg(feature = "files")]
mod parser {
    use super::super::cells::{Entry, assemble};
    use super::{InputLine, Puzzle, Scanner, bad_input};
    use crate::format::{from_field, not_a_sudoku};
    use cacumen_core::read::{Feed, is_among};
    use cacumen_core::text::{excerpt, plain};
    use cacumen_core::{Error, Result};
    use quick_xml::events::{BytesStart, Event};

    /// A document with more faults than this is given up.
    const MOST_FAULTS: usize = 1000;

    /// Accounts for the lines up to the end of the root element, or up to a fault. What is left
    /// after a fault is read as documents of one `<game>` each.
    pub fn read(scanner: &mut Scanner<Puzzle>, first: &InputLine) {
        if first.text.trim_start().starts_with("</") {
            return scanner.take(1);
        }
        let mut reader = quick_xml::Reader::from_reader(Feed::new(scanner));
        let mut games: Vec<(u64, Result<Puzzle>)> = Vec::new();
        let mut buffer = Vec::new();
        let mut depth = 0;
        let mut faults = 0;
        let mut is_foreign = false;
        let mut is_in_field = false;
        let mut taken = None;
        while faults < MOST_FAULTS {
            buffer.clear();
            let before = reader.get_ref().lines.max(1);
            let mut line = first.number + before as u64 - 1;
            let event = reader.read_event_into(&mut buffer);
            let game = match &event {
                Ok(Event::Start(tag) | Event::Empty(tag)) => {
                    let name = tag.name().as_ref().to_owned();
                    if depth == 0 && !is_among("opensudoku folder game", &name) {
                        is_foreign = true;
                        games.push((line, Err(foreign(&name))));
                    }
                    depth += usize::from(matches!(event, Ok(Event::Start(_))));
                    is_in_field = matches!(event, Ok(Event::Start(_)))
                        && !is_among("opensudoku folder", &name);
                    game(tag, &name).filter(|_| !is_foreign)
                }
                Ok(Event::End(_)) => {
                    depth -= 1;
                    is_in_field = false;
                    None
                }
                // Only such elements as `<name>` hold text.
                Ok(Event::Text(text)) if !is_foreign && !is_in_field && !text.trim().is_empty() => {
                    line +=
                        text[..text.len() - text.trim_start().len()].matches('\n').count() as u64;
                    Some(Err(not_a_sudoku(text.trim())))
                }
                Ok(Event::Eof) => break,
                Ok(_) => continue,
                Err(cause) => Some(Err(invalid(&excerpt(&cause.to_string())))),
            };
            // A lost quote or bracket makes a tag run on into the next, which is then read anew.
            let runs_on =
                reader.get_ref().lines > before && game.as_ref().is_some_and(Result::is_err);
            faults += usize::from(game.as_ref().is_some_and(Result::is_err));
            games.extend(game.map(|game| (line, game)));
            if runs_on && !matches!(event, Ok(Event::Text(_))) {
                taken = Some(before);
            }
            if depth == 0 || event.is_err() || taken.is_some() {
                break;
            }
        }
        let feed = reader.into_inner();
        let lines = taken.unwrap_or(feed.lines);
        let overflow = feed.overflow();
        if let Some(error) = overflow {
            scanner.fail(error.at_line(first.number));
            return scanner.stop();
        }
        scanner.take(lines);
        if games.is_empty() {
            let error = bad_input!(
                NoPuzzle,
                "there is no Sudoku in this document",
                "este documento no contiene ningún sudoku"
            );
            scanner.fail(error.at_line(first.number));
        }
        games.into_iter().for_each(|(line, game)| scanner.emit(line, "", game));
    }

    /// The puzzle of an element, if it is meant to have one.
    fn game(tag: &BytesStart, name: &str) -> Option<Result<Puzzle>> {
        if tag.contains('<') {
            return Some(Err(invalid("a tag is not closed")));
        }
        let data = tag
            .attributes()
            .flatten()
            .find(|field| is_among("data cells_data", field.key.as_ref()));
        match data {
            Some(data) => Some(of_data(&plain(&data.value))),
            None if name.eq_ignore_ascii_case("game") || tag.contains("data=") => {
                Some(Err(bad_input!(
                    Malformed,
                    "this game has no \"data\" attribute",
                    "a esta partida le falta el atributo \"data\""
                )))
            }
            None => None,
        }
    }

    /// 81 digits, or an export: a version, and then for each cell its value, its notes and whether
    /// it can be edited. Notes are left out, since a player's need not hold every candidate.
    fn of_data(data: &str) -> Result<Puzzle> {
        if !data.contains('|') {
            return from_field(data);
        }
        let data = data.replace("&#10;", "\n").replace("&#xA;", "\n").replace("&#xa;", "\n");
        let cells = data.trim().rsplit(char::is_whitespace).next().unwrap_or_default();
        let fields: Vec<&str> = cells.trim_end_matches('|').split('|').collect();
        let cell =
            |fields: &[&str]| match (Entry::of_field(fields[0], false), fields[fields.len() - 1]) {
                (Entry::Symbol(digit @ '1'..='9'), "1") => Entry::Placed(digit as u8 - b'0'),
                (entry @ (Entry::Symbol(_) | Entry::Blank('0')), "0" | "1") => entry,
                _ => Entry::Unknown(excerpt(&fields.join("|"))),
            };
        match fields.len() {
            count @ (243 | 324 | 405) => {
                assemble(&fields.chunks(count / 81).map(cell).collect::<Vec<_>>())
            }
            count => Err(bad_input!(
                WrongSize,
                "this game has {count} fields, but OpenSudoku writes 3 to 5 for each of 81 cells",
                "esta partida tiene {count} campos, pero OpenSudoku escribe de 3 a 5 por cada una de las 81 casillas"
            )),
        }
    }

    fn invalid(cause: &str) -> Error {
        bad_input!(Malformed, "this is not valid XML: {cause}", "esto no es XML válido")
    }

    fn foreign(root: &str) -> Error {
        let root = excerpt(root);
        bad_input!(
            Unsupported,
            "this XML is a <{root}> document, and only OpenSudoku's is supported: export the puzzle as text",
            "este XML es un documento <{root}>, y solo se admite el de OpenSudoku: exporta el sudoku como texto"
        )
    }
}
