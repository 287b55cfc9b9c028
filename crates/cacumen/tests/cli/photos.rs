//! Pictures as the input of Sudoku's verbs.

use crate::support::cacumen;
use cacumen_print::{Lang, Picture};

const CLUES: &str = "1.....2..3.....4";
const POSITION: &str = "14....2..3.....4";

fn drawn(puzzle: &str) -> Vec<u8> {
    Picture::sudoku(&puzzle.parse().unwrap(), Lang::En).png().unwrap()
}

#[test]
fn a_picture_and_both_forms_of_its_scan_give_the_same_hint_and_solution() {
    let [clues, position] = [CLUES, POSITION].map(|grid| grid.parse().unwrap());
    let picture = Picture::sudoku_solution(&clues, &position, Lang::En).png().unwrap();
    let line = cacumen(&["sudoku", "scan"], &picture).stdout;
    let json = cacumen(&["sudoku", "scan", "--json"], &picture);
    assert_eq!(json.json()[0]["puzzle"], CLUES);
    assert_eq!(json.json()[0]["position"], POSITION);
    let expected = cacumen(&["sudoku", "hint", CLUES, "--position", POSITION], "").stdout;
    for input in [&picture, line.as_bytes(), json.stdout.as_bytes()] {
        let run = cacumen(&["sudoku", "hint"], input);
        assert_eq!(run.stdout, expected);
        assert_eq!(run.stderr.is_empty(), input != picture, "{}", run.stderr);
        assert_eq!(cacumen(&["sudoku", "solve"], input).stdout, "1243342143122134\n");
    }
}

#[test]
fn every_verb_says_what_it_read() {
    let picture = drawn(CLUES);
    for verb in [
        "solve",
        "count",
        "rate",
        "steps",
        "hint",
        "analyze",
        "canon",
        "convert",
        "check --answer 1243342143122134",
    ] {
        let args: Vec<&str> = ["sudoku"].into_iter().chain(verb.split(' ')).collect();
        let run = cacumen(&args, &picture);
        assert_eq!(run.stdout, cacumen(&args, CLUES).stdout, "{verb}");
        assert!(
            run.stderr.contains("4×4 with 4 clues") && run.stderr.contains(CLUES),
            "{}",
            run.stderr
        );
    }
}

#[test]
fn doubtful_cells_are_named_and_get_no_answer_until_the_scan_is_fed_in() {
    let picture = drawn("11....2..3.....4");
    let refused = cacumen(&["sudoku", "solve", "--lang", "es"], &picture);
    assert_eq!((refused.status, refused.stdout.trim()), (2, "invalid"));
    assert!(refused.stderr.contains("f1c2"), "{}", refused.stderr);
    let scanned = cacumen(&["sudoku", "scan"], &picture);
    assert!(scanned.stderr.contains("r1c2"), "{}", scanned.stderr);
    assert_eq!(cacumen(&["sudoku", "solve"], scanned.stdout).stdout.trim(), "none");
}

#[test]
fn what_is_no_picture_of_a_sudoku_is_invalid() {
    let board = "ooBoooooBoooAABoooooooooooooooooCCoo".parse().unwrap();
    let jam = Picture::rush(&board, &[]).png().unwrap();
    for (input, code) in
        [(&jam[..], "no-puzzle"), (&jam[..200], "damaged"), (CLUES.as_bytes(), "malformed")]
    {
        let run = cacumen(&["sudoku", "scan", "--json"], input);
        assert_eq!(run.status, 2);
        assert_eq!(run.json()[0]["status"], "invalid");
        assert_eq!(run.json()[0]["code"], code);
    }
}
