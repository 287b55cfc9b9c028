//! `scan`, and pictures as the input of the other verbs.

use super::draw;
use crate::common::style::{BAD, paint};
use crate::common::{Answer, Context, Flags, InputArgs, Status, batch, prose};
use cacumen_core::{Control, Error, Lang, Record, Result, bad_input};
use cacumen_scan::{MOST_BYTES, Scan, ScanOptions, is_picture, scan};
use cacumen_sudoku::{Puzzle, ReadOptions, played};
use std::io::{Cursor, Read};
use std::iter::{once, once_with};

type Bytes = Box<dyn Read + Send>;
pub type Puzzles = Box<dyn Iterator<Item = Result<Record<Puzzle>>> + Send>;

/// What a verb takes from a scan. A player's mistake must not keep a puzzle from being solved.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Taken {
    Clues,
    Position,
}

#[derive(clap::Args)]
#[command(mut_arg("inputs", |inputs| inputs.value_name("FILE").help("JPEG, PNG or WebP files; `-` or nothing reads standard input")))]
pub struct ScanArgs {
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    flags: Flags<ScanOptions>,
}

/// The bytes of a picture, or enough of them to show that it is too large.
fn whole(bytes: Bytes) -> Result<Vec<u8>> {
    let mut all = Vec::new();
    bytes.take(MOST_BYTES as u64 + 1).read_to_end(&mut all).map_err(|cause| Error::io(&cause))?;
    Ok(all)
}

/// A scan on one line that every verb reads: its clues, or with the player's digits a little JSON.
fn line(Scan { puzzle, position, .. }: &Scan) -> String {
    if position == puzzle {
        return puzzle.to_string();
    }
    format!(r#"{{"puzzle":"{puzzle}","position":"{position}"}}"#)
}

/// A scan's sentences, as a note for standard error.
fn note(seen: &Scan) -> Error {
    bad_input!(Ambiguous, "{}", "{}", seen.text).into_note()
}

pub fn run(args: &ScanArgs, context: &Context) -> Result<Status> {
    let options = args.flags.options(context)?;
    let is_piped = !context.json && !context.terminal;
    let read = move |bytes| {
        let seen = whole(bytes).and_then(|bytes| scan(&bytes, &options, &Control::new()));
        // A piped line has no room for what should be checked.
        let is_noted = |seen: &&Scan| is_piped && (!seen.doubtful.is_empty() || seen.grids > 1);
        let note = seen.as_ref().ok().filter(is_noted).map(note);
        note.map(Err).into_iter().chain([seen.map(|seen| Record::new(1, "", seen))])
    };
    batch::each(context, &args.input, |_, bytes| read(bytes), |seen| Ok(seen.clone()))
}

/// The puzzle of a picture, after a note of what was read. It is refused if any cell is doubtful.
fn of_picture(bytes: Bytes, taken: Taken, lang: Lang) -> Result<[Result<Record<Puzzle>>; 2]> {
    let seen = scan(&whole(bytes)?, &ScanOptions::new().lang(lang), &Control::new())?;
    let said = format!("{}\n{}", seen.text, line(&seen));
    let note = bad_input!(Ambiguous, "{said}", "{said}").into_note();
    if seen.doubtful.is_empty() {
        let puzzle = match taken {
            Taken::Clues => seen.puzzle.into(),
            Taken::Position => seen.to_puzzle(),
        };
        return Ok([Err(note), Ok(Record::new(1, "", puzzle))]);
    }
    let doubt = bad_input!(
        Ambiguous,
        lang => "the picture leaves {} in doubt: check the line that `cacumen sudoku scan` prints, and give that instead",
        "la imagen deja en duda {}: comprueba la línea que imprime `cacumen sudoku scan`, y da esa en su lugar",
        seen.doubtful_names(lang)
    );
    Ok([Err(note), Err(doubt)])
}

/// The puzzles of an input, which may be text or a picture.
pub fn puzzles(mut bytes: Bytes, options: ReadOptions, taken: Taken, lang: Lang) -> Puzzles {
    // Reading may have to wait, so none is done until the first puzzle is asked for.
    let open = move || -> Puzzles {
        let mut start = Vec::new();
        if let Err(cause) = bytes.by_ref().take(12).read_to_end(&mut start) {
            return Box::new(once(Err(Error::io(&cause))));
        }
        let is_picture = is_picture(&start);
        let bytes = Box::new(Cursor::new(start).chain(bytes));
        if !is_picture {
            let records = cacumen_sudoku::read(bytes, &options);
            return match taken {
                Taken::Clues => Box::new(records),
                Taken::Position => Box::new(records.map(|record| record.and_then(played))),
            };
        }
        match of_picture(bytes, taken, lang) {
            Ok(records) => Box::new(records.into_iter()),
            Err(error) => Box::new(once(Err(error))),
        }
    };
    Box::new(once_with(open).flatten())
}

impl Answer for Scan {
    fn plain(&self, out: &mut String) {
        *out += &line(self);
    }

    fn drawn(&self, out: &mut String, _: Lang) {
        let side = self.puzzle.size().side();
        let mut cells = draw::plain_cells(&self.puzzle, &self.position);
        for doubt in &self.doubtful {
            let cell = &mut cells[usize::from(doubt.row - 1) * side + usize::from(doubt.col - 1)];
            *cell = format!("{}{}", cell.trim_end(), paint(BAD, '?'));
        }
        let grid = draw::numbered(&self.puzzle, &cells);
        *out += &format!("{grid}\n{}\n{}", prose::paragraph(&self.text), line(self));
    }
}
