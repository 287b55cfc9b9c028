//! What kind of line this is: one ordered table, in which the first rule that is met decides.

use super::row::{self};
use super::{spotting, variant};
use crate::format::Format;
use crate::format::strict::cells::is_blank;
use crate::format::strict::{hodoku, links, simple_sudoku, solo};
use cacumen_core::id;
use cacumen_core::read::lenient::{
    is_bar, is_brackets, is_comment, is_flat_list, is_stroke, opens_document,
};
use cacumen_core::read::table::Table;
use cacumen_core::read::{Rule, classify, is_number, rules_below};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Empty,
    Comment,
    Xml,
    Section,
    Json,
    Variant,
    Link,
    Hodoku,
    Tatham,
    Id,
    /// A move of Simple Sudoku, which belongs to the grid above it.
    Move,
    Ruling,
    /// A row of a grid.
    Row,
    /// A whole puzzle, whose cells are one word or stand apart.
    Line,
    /// A header, if the next line bears that out.
    Names,
    Prose,
}

const SPACED: &str =
    " 8      6      5   5   4  33     9   4 8 1 3 5 937 8          8    3 7  7 6   149";

const RULES: &[Rule<Kind>] = &[
    // Tabs alone are a row of blanks.
    Rule::new(Kind::Empty, " ", |text, ()| {
        text.trim().is_empty() && text.matches('\t').count() < 3
    }),
    Rule::new(Kind::Comment, "# from a forum", |text, ()| is_comment(text) && !is_numbered(text)),
    Rule::new(Kind::Xml, "<opensudoku>", |text, ()| is_xml(text.trim())),
    Rule::new(Kind::Section, "[Puzzle]", |text, ()| is_section(text.trim())),
    Rule::new(Kind::Json, "{\"puzzle\": \"…\"}", |text, ()| {
        opens_document(text) && !is_listed_row(text)
    }),
    Rule::new(Kind::Variant, "1.....2..3.....4+diagonal", |text, ()| variant::name(text).is_some()),
    Rule::new(Kind::Link, "sudokuexchange.com/play/?s=Ku0P", |text, ()| {
        links::find(text).is_some()
    }),
    Rule::new(Kind::Hodoku, ":0000:x:.8..:::", |text, ()| hodoku::is_line(text)),
    Rule::new(Kind::Tatham, "2x2:1e2b3e4", |text, ()| solo::find(text).is_some()),
    Rule::new(Kind::Id, "s1-0g0t7r3b24", |text, ()| {
        spotting::words(text).any(|w| id::kind_of(w).is_some())
    }),
    Rule::new(Kind::Move, "I013", |text, ()| simple_sudoku::is_move(text)),
    Rule::new(Kind::Ruling, "------+-------+------", |text, ()| is_ruling(text)),
    Rule::new(Kind::Line, "3.02E+78", |text, ()| {
        spotting::rounded_by_a_spreadsheet(text).is_some()
    }),
    Rule::new(Kind::Line, SPACED, |text, ()| {
        spotting::has_spaces_for_blanks(text) && !row::fits_a_size(text)
    }),
    Rule::new(Kind::Row, ". 8 . | . . . | . . 6", |text, ()| row::is_row(text)),
    Rule::new(Kind::Line, "7,1.6....2...1.3..6..4..2.2...1....4.6,easy", |text, ()| {
        spotting::is_whole(text)
    }),
    Rule::new(Kind::Names, "id,puzzle,solution", |text, ()| Table::of_header(text).is_some()),
];

pub(super) fn kind(text: &str) -> Kind {
    classify(RULES, text, &()).unwrap_or(Kind::Prose)
}

/// The kind of a line whose brackets have turned out not to be JSON.
pub(super) fn kind_if_not_json(text: &str) -> Kind {
    classify(rules_below(RULES, Kind::Json), text, &()).unwrap_or(Kind::Prose)
}

impl Kind {
    /// Whether a puzzle in `format` may be a line of this kind. `None` allows any.
    pub fn is_in(self, format: Option<Format>) -> bool {
        let kinds: &[Self] = match format {
            None => return true,
            Some(Format::Line) => &[
                Self::Line,
                Self::Variant,
                Self::Link,
                Self::Hodoku,
                Self::Tatham,
                Self::Id,
                Self::Names,
            ],
            Some(Format::Sdm) => &[Self::Line],
            Some(Format::Grid | Format::Sdk | Format::Ss | Format::Marks) => &[Self::Row],
            Some(Format::Csv) => &[Self::Row, Self::Line, Self::Names],
            Some(Format::Json) => &[Self::Json],
            Some(Format::FPuzzles) => &[Self::Variant],
            Some(Format::Hodoku) => &[Self::Hodoku],
            Some(Format::Tatham) => &[Self::Tatham],
            Some(Format::Id) => &[Self::Id],
            Some(Format::SudokuExchange | Format::SudokuWiki) => &[Self::Link],
            // It is a line of another length, which `whole::parse` looks for by itself.
            Some(Format::Sukaku) => &[],
        };
        kinds.contains(&self)
    }
}

/// `#12 PUZZLE` is a numbered puzzle, while `#PUZZLE` and `# PUZZLE` are commented out.
fn is_numbered(text: &str) -> bool {
    let numbered =
        text.trim_start().strip_prefix('#').and_then(|rest| rest.split_once([' ', '\t', ':', ',']));
    numbered.is_some_and(|(number, rest)| {
        is_number(number) && spotting::words(rest).any(|word| word.len() == 81)
    })
}

fn is_xml(text: &str) -> bool {
    ["<?xml", "<!doctype", "<opensudoku", "<folder", "<game", "</opensudoku", "</folder"]
        .iter()
        .any(|tag| text.get(..tag.len()).is_some_and(|start| start.eq_ignore_ascii_case(tag)))
}

fn is_section(text: &str) -> bool {
    let name = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
    name.is_some_and(|name| {
        name.len() > 2
            && name.chars().take(3).all(char::is_alphabetic)
            && !name.contains([',', '.'])
            && !row::is_row(name)
    })
}

/// One row in brackets, as a loop prints it, is no document.
fn is_listed_row(text: &str) -> bool {
    let text = text.trim();
    is_flat_list(text)
        && row::is_row(text)
        && text.split(',').all(|cell| cell.len() < 16 || !cell.contains('"'))
}

/// Whether a line only draws a frame, or closes an array. Dashes alone may be a row of blanks.
fn is_ruling(text: &str) -> bool {
    let is_frame = |c: char| is_stroke(c) || is_bar(c) || "+*:.'`,;\"#/\\! \t".contains(c);
    let may_be_blanks =
        text.chars().all(|c| "- ,;\t".contains(c) || is_bar(c)) && row::fits_a_size(text);
    // Inside a box, only the corners of the cells may be drawn.
    let is_drawn = (text.contains(is_stroke) || text.contains("+  ")) && text.chars().all(is_frame);
    (is_drawn && !may_be_blanks) || is_brackets(text) || text.trim() == "\\hline"
}

/// Whether text amid a list of puzzles reads as a heading or a remark, and not as a bad puzzle.
pub(super) fn is_heading(text: &str) -> bool {
    let opening = text.trim_start_matches(|c: char| !c.is_alphabetic());
    let known = "puzzle grid sudoku level easy medium hard total end nivel";
    opening.starts_with(char::is_uppercase)
        || known.split(' ').any(|word| opening.starts_with(word))
        || text.contains(':')
        || (text.ends_with(['.', ')']) && text.len() < 7)
}

/// Whether text that is passed over holds something shaped like a row or a puzzle: one itself
/// behind a comment's mark, a long code, or at least nine cells in a run, most of them blank.
pub(super) fn holds_cells(text: &str) -> bool {
    const LONG_CODE: usize = 24;
    let bare = text.trim_start_matches(['#', '/', '%', ' ']);
    let is_puzzle = match kind(bare) {
        Kind::Row => {
            row::fits_a_size(bare)
                && bare.contains(|c: char| c.is_numeric() || c == '.')
                && bare.len() > 6
        }
        Kind::Variant | Kind::Link | Kind::Hodoku | Kind::Tatham | Kind::Id | Kind::Line => true,
        _ => false,
    };
    let is_code =
        |word: &str| word.len() >= LONG_CODE && word.contains(|c: char| c.is_ascii_digit());
    let is_run = |run: &str| {
        let digits = run.chars().filter(|c| ('1'..='9').contains(c)).count();
        let blanks = run.chars().filter(|&c| is_blank(c) && c != '-').count();
        digits > 0 && blanks > 4 && digits + blanks >= 9
    };
    is_puzzle
        || text.starts_with("http")
        || text.split(|c: char| !c.is_alphanumeric() && c != '_').any(is_code)
        || text.split(|c: char| c.is_alphabetic() || "#/%()".contains(c)).any(is_run)
}

#[cfg(test)]
#[test]
fn each_rule_decides_its_example() {
    cacumen_core::read::check_examples(RULES, &());
}
