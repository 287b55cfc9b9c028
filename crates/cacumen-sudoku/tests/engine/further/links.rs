//! The links of f-puzzles and of SudokuPad, with their drawings and their prose.

use super::{blank, refusal};
use cacumen_sudoku::*;
use serde_json::{Value, json};

const UNIQUE: &str = "1.....2..3.....4";
const SOLUTION: &str = "1243342143122134";

fn rows(cells: &str, cell: impl Fn(u32) -> Value) -> Value {
    let cells = Vec::from_iter(cells.chars().map(|it| it.to_digit(10).map_or(json!({}), &cell)));
    cells.chunks(4).collect()
}

fn fpuzzles(cells: &str, mut fields: Value) -> String {
    fields["size"] = 4.into();
    fields["grid"] = rows(cells, |digit| json!({ "value": digit, "given": true }));
    format!(
        "https://f-puzzles.com/?load={}",
        lz_str::compress_to_base64(fields.to_string().as_str())
    )
}

fn sudokupad(cells: &str, mut fields: Value) -> String {
    let region = |[row, col]: [u8; 2]| {
        json!([[row, col], [row, col + 1], [row + 1, col], [row + 1, col + 1]])
    };
    fields["cells"] = rows(cells, |digit| json!({ "value": digit }));
    fields["regions"] = [[0, 0], [0, 2], [2, 0], [2, 2]].map(region).into();
    format!("https://sudokupad.app/scl{}", lz_str::compress_to_base64(fields.to_string().as_str()))
}

fn line(link: &str) -> String {
    link.parse::<Puzzle>().unwrap().clues().to_string()
}

#[test]
fn f_puzzles_own_ways_of_writing_a_rule_are_read() {
    let cases = [
        (
            json!({ "maximum": [{ "cell": "R1C1" }, { "cell": "R1C2" }] }),
            "+greater=r1c1r2c1/r1c2r1c3/r1c2r2c2",
        ),
        (
            json!({ "negative": ["ratio", "xv"], "nonconsecutive": true }),
            "+non-consecutive+non-double+non-xv",
        ),
        (
            json!({ "sandwichsum": [{ "cell": "R0C2", "value": "5" }, { "cell": "R3C0" }] }),
            "+sandwich=5:c2",
        ),
        (
            json!({ "arrow": [{ "cells": ["R2C2"], "lines": [["R2C2", "R1C1"], ["R2C2", "R3C3", "R4C4"]] }] }),
            "+arrow=r2c2r1c1/r2c2r3c3r4c4",
        ),
    ];
    for (fields, rules) in cases {
        assert_eq!(line(&fpuzzles(&blank(4, ""), fields)), blank(4, rules));
    }
}

#[test]
fn what_we_lack_is_refused_by_name() {
    let pair = ["R1C1", "R1C2"];
    let cases = [
        (json!({ "betweenline": [{ "lines": [pair] }] }), "betweenline"),
        (json!({ "ratio": [{ "cells": pair, "value": "3" }] }), "ratio 3"),
        (json!({ "arrow": [{ "cells": pair, "lines": [["R1C2", "R1C3"]] }] }), "arrow with a pill"),
        (json!({ "line": [{ "lines": [pair] }] }), "line"),
        (json!({ "text": [{ "cells": pair, "value": "?" }] }), "text"),
    ];
    for (fields, name) in cases {
        assert!(refusal(&fpuzzles(UNIQUE, fields)).contains(name), "{name}");
    }
    assert!(
        refusal(&sudokupad(UNIQUE, json!({ "lines": [{ "wayPoints": [] }] }))).contains("lines")
    );
}

#[test]
fn prose_that_may_hold_a_rule_is_never_passed_over() {
    let with = |cells: &str, prose: &str| fpuzzles(cells, json!({ "ruleset": prose }));
    let open = blank(4, "");
    assert_eq!(line(&with(UNIQUE, "A birthday present for my sister!")), UNIQUE);
    assert_eq!(line(&with(&open, "Normal sudoku rules apply.")), open);
    assert!(refusal(&with(&open, "The four corners are all odd.")).contains("may hold a rule"));
    assert!(refusal(&with(UNIQUE, "Cells a knight's move apart differ.")).contains("\"knight\""));
    assert!(refusal(&with(UNIQUE, "One clue is a liar.")).contains("\"liar\""));
    let holding = |cells: &str, solution: &str| {
        fpuzzles(cells, json!({ "solution": Vec::from_iter(solution.bytes().map(|it| it - b'0')) }))
    };
    assert_eq!(line(&holding(UNIQUE, SOLUTION)), UNIQUE);
    assert!(
        refusal(&holding(UNIQUE, "1234341221434321")).contains("breaks the rules that were read")
    );
    assert!(refusal(&holding(&open, SOLUTION)).contains("no single solution"));
}

#[test]
fn sudokupads_clues_regions_and_cages_are_read() {
    let cages = json!([{ "cells": [[0, 0], [0, 1]], "value": "3" }, { "value": "title: Four" }]);
    let link = sudokupad(UNIQUE, json!({ "cages": cages, "metadata": { "solution": SOLUTION } }));
    assert_eq!(line(&link), format!("{UNIQUE}+cages=3:r1c1r1c2"));
    let told = json!({ "cages": [{ "value": "rules: Cages show a product." }] });
    assert!(refusal(&sudokupad(UNIQUE, told)).contains("\"product\""));
    let zipped = "{id:'x',ce:[[{v:1},,,],[,,{v:2},],[,{v:3},,],[,,,{v:4}]],\
        re:[[[0,0],[0,1],[0,2],[1,0]],[[0,3],[1,1],[1,2],[1,3]],[[2,0],[2,1],[3,0],[3,1]],[[2,2],[2,3],[3,2],[3,3]]]}";
    let link = format!(
        "https://app.crackingthecryptic.com/sudoku/?puzzleid=ctc{}",
        lz_str::compress_to_base64(zipped)
    );
    assert_eq!(line(&link), format!("{UNIQUE}+regions=1112122233443344"));
}
