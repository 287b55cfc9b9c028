//! Lines that carry rules beyond rows, columns and boxes. Their cells alone are another puzzle.

use super::spotting::{spell, words};
use crate::format::strict::rules::{named, unsupported, with_written_rules};
use crate::format::strict::{fpuzzles, jsudoku, links, sudokupad};
use crate::model::rule::Place;
use crate::{Puzzle, Size};
use cacumen_core::read::InputLine;
use cacumen_core::read::lenient::beside;
use cacumen_core::text::excerpt;
use cacumen_core::{Result, bad_input};

/// What marks a variant, in lower case, and its name.
const MARKS: &[(&str, &str)] = &[
    (":k:", "killer"),
    ("f-puzzles.com/?load=", "f-puzzles"),
    ("/fpuz", "f-puzzles"),
    ("=fpuz", "f-puzzles"),
    ("sudokupad.app/", "SudokuPad"),
    ("crackingthecryptic.com/sudoku/", "SudokuPad"),
    ("puzzleid=", "SudokuPad"),
];

/// The rule that some text begins with: one that needs no more than its word, or one with an `=`.
fn rule_at_start(text: &str) -> Option<&'static str> {
    let rest = text.trim_start_matches(|c: char| c.is_alphabetic() || c == '-' || c == '_');
    let rule = named(&text[..text.len() - rest.len()])?;
    (rule.place == Place::Everywhere || rest.starts_with('=')).then_some(rule.name)
}

/// The name of the variant that a line holds.
pub(super) fn name(text: &str) -> Option<&str> {
    let lower = text.contains(['+', ':', '/']).then(|| text.to_ascii_lowercase())?;
    let known = MARKS.iter().find(|(mark, _)| lower.contains(mark)).map(|&(_, name)| name);
    let known = known.or_else(|| lower.split('+').skip(1).find_map(rule_at_start));
    // Any other rule that is joined to cells, as in `….4+antiknight`.
    known.or_else(|| {
        let (cells, rule) = text.split_once('+')?;
        let rest = rule.trim_start_matches(|c: char| c.is_alphabetic() || c == '-' || c == '_');
        let name = &rule[..rule.len() - rest.len()];
        // A plus and a letter may also be a placed digit of a large grid.
        let is_name = name.starts_with(char::is_alphabetic)
            && (name.len() > 3 || rest.chars().next().is_none_or(|c| "=+ ,;\t".contains(c)));
        let cells = cells.trim_end_matches([' ', ',', ';', '\t']);
        let last = words(cells).last().filter(|word| cells.ends_with(word))?;
        (is_name && Size::with_cells(last.len()).is_some()).then_some(name)
    })
}

/// The variant that a line holds, in our line form, as JSudoku's code or as a link.
pub(super) fn parse(line: &InputLine) -> Result<(Puzzle, String)> {
    let ours = |word: &str| {
        let (cells, rules) =
            word.split_once('+').filter(|(cells, _)| cells.len() >= 16 && !cells.contains('/'))?;
        Some(spell(cells).and_then(|puzzle| with_written_rules(puzzle, rules)))
    };
    let mut words = line.text.split(|c: char| c.is_whitespace() || ",;\"'<>()".contains(c));
    let read = words.find_map(|word| {
        let link = sudokupad::read(word).or_else(|| fpuzzles::read(word));
        Some((word, link.or_else(|| jsudoku::read(word)).or_else(|| ours(word))?))
    });
    let (word, puzzle) = read.ok_or_else(|| match name(&line.text) {
        Some(name) if line.text.contains(['+']) && !line.text.contains("//") => bad_input!(
            Malformed,
            "the rules of a variant ({name}) follow its cells with no space, as in 1.....2..3.....4+diagonal",
            "las reglas de una variante ({name}) siguen a sus casillas sin espacio, como en 1.....2..3.....4+diagonal"
        ),
        Some("SudokuPad") => links::without_grid(&line.text),
        name => unsupported(name.unwrap_or_default()),
    })?;
    let extra = beside(line, word);
    // What looks like a rule, or like the rest of one, is never left over as another column.
    let is_rule = |word: &str| {
        word.starts_with(['+', '/']) && word.len() > 4 || word.contains(":r") && word.contains('c')
    };
    if let Some(stray) = extra.split([' ', '\t', ',', ';']).find(|word| is_rule(word)) {
        let stray = excerpt(stray);
        return Err(bad_input!(
            Malformed,
            "\"{stray}\" stands apart from the puzzle: a variant's rules have no space or comma",
            "\"{stray}\" está separado del sudoku: las reglas de una variante no llevan espacios ni comas"
        ));
    }
    Ok((puzzle?, extra))
}
