//! What kind of line this is: one ordered table, in which the first rule that is met decides.

use super::row::{self};
use super::{car_line, line, split};
use crate::format::ReadOptions;
use crate::format::strict::cars::Columns;
use cacumen_core::read::lenient::{
    is_bar, is_brackets, is_comment, is_flat_list, is_stroke, opens_document,
};
use cacumen_core::read::table::Table;
use cacumen_core::read::{Rule, classify, is_number, rules_below};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Empty,
    Setting,
    Comment,
    Json,
    Ruling,
    /// The exit, marked above or below a grid.
    Arrow,
    /// One number or two, which may be the size of the board below.
    Size,
    CarHeader,
    Car,
    JamCar,
    /// A row of a grid, unless the rows round it show it to be a title.
    Row,
    /// A whole board.
    Line,
    Prose,
}

const RULES: &[Rule<Kind>] = &[
    // Tabs alone are a row of gaps.
    Rule::new(Kind::Empty, " ", |text, ()| text.trim().is_empty() && !text.contains("\t\t")),
    Rule::new(Kind::Setting, "exit: left", |text, ()| is_setting(text)),
    Rule::new(Kind::Comment, "# from a friend", |text, ()| {
        is_comment(text) && !opens_with_wall(text)
    }),
    Rule::new(Kind::Json, "{\"board\": \"…\"}", |text, ()| {
        opens_document(text) && !is_listed_row(text)
    }),
    // The commonest line of all is told apart before the dearer tests.
    Rule::new(Kind::Line, "ooBoooooBoooAABoooooooooooooooooCCoo", |text, ()| {
        text.len() > 14
            && text.bytes().all(|byte| byte.is_ascii_alphabetic())
            && line::is_whole(text)
    }),
    Rule::new(Kind::Ruling, "+------+", |text, ()| is_ruling(text)),
    Rule::new(Kind::Arrow, "  v", |text, ()| split::arrow(text).is_some()),
    Rule::new(Kind::Size, "6 6", |text, ()| size(text).is_some()),
    Rule::new(Kind::CarHeader, "car,orientation,col,row,length", |text, ()| {
        text.len() < 1000 && Table::of_header(text).is_some_and(|table| Columns::are_named(&table))
    }),
    Rule::new(Kind::Car, "X,H,1,3,2", |text, ()| {
        car_line::is_car_shaped(text) && car_line::readings(text).any(|car| Columns::is_usual(&car))
    }),
    Rule::new(Kind::JamCar, "3 2 h 2", |text, ()| {
        car_line::is_car_shaped(text) && car_line::jam_car(text).is_some()
    }),
    Rule::new(Kind::Row, "AA..B.", |text, ()| row::is_plain_row(text)),
    Rule::new(Kind::Line, "3 ooBoooooBoooAABoooooooooooooooooCCoo 14", |text, ()| {
        line::is_whole(text)
    }),
    Rule::new(Kind::Row, "Board: AA..B.  # top", |text, ()| row::is_row(text)),
];

pub(super) fn kind(text: &str) -> Kind {
    classify(RULES, text, &()).unwrap_or(Kind::Prose)
}

/// The kind of a line whose brackets have turned out not to be JSON.
pub(super) fn kind_if_not_json(text: &str) -> Kind {
    classify(rules_below(RULES, Kind::Json), text, &()).unwrap_or(Kind::Prose)
}

/// Whether a line holds nothing but settings, even with a wrong value.
fn is_setting(text: &str) -> bool {
    if text.len() > 100 || !text.contains([':', '=']) || text.contains('{') {
        return false;
    }
    match ReadOptions::new().absorb(text) {
        Ok(rest) => rest != text && !rest.contains(char::is_alphanumeric),
        Err(_) => text.split_whitespace().count() <= 3 && !line::is_whole(text),
    }
}

/// A wall can begin a row or a board, but a comment has a space and then words.
fn opens_with_wall(text: &str) -> bool {
    let text = text.trim_start();
    let is_spaced = text.trim_start_matches('#').starts_with(' ');
    text.starts_with('#')
        && if is_spaced {
            row::is_plain_row(text) && !row::has_words(text)
        } else {
            row::is_row(text) || line::is_whole(text)
        }
}

/// One row in brackets, as a loop prints it, is no document.
fn is_listed_row(text: &str) -> bool {
    is_flat_list(text) && row::is_plain_row(text)
}

/// Whether a line is part of a frame, like `+--+--+`, or closes an array.
fn is_ruling(text: &str) -> bool {
    let is_frame = text.chars().all(|c| "+: ".contains(c) || is_bar(c) || is_stroke(c))
        && (text.contains(|c| c == '+' || is_stroke(c) && c != '-')
            || text.contains("|--")
            || text.contains("| --")
            || text.len() > 14 && !text.contains(' '));
    is_frame || is_brackets(text)
}

/// The one or two small numbers that a line holds.
pub(super) fn size(text: &str) -> Option<Vec<usize>> {
    let words = text.trim().trim_end_matches([',', ';', '\t']).split_whitespace().take(3);
    let numbers =
        words.map(|word| word.parse().ok().filter(|_| is_number(word) && word.len() <= 4));
    numbers.collect::<Option<Vec<usize>>>().filter(|numbers| (1..=2).contains(&numbers.len()))
}

#[cfg(test)]
#[test]
fn each_rule_decides_its_example() {
    cacumen_core::read::check_examples(RULES, &());
}
