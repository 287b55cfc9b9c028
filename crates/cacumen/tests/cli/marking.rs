//! `check`, and moves as people write them.

use crate::support::cacumen;
use serde_json::{Value, json};

const JAM: &str = "ooBoooooBoooAABoooooooooooooooooCCoo";
const LOCK: &str = "682 1 0\n614 0 1\n206 0 2\n738 0 0\n780 0 1";

fn verdict(game: &str, puzzle: &str, answer: &str) -> Value {
    let run = cacumen(&[game, "check", "--json", "--answer", answer], puzzle);
    let verdict = run.json().remove(0);
    assert_eq!(run.status, i32::from(verdict["correct"] == false), "{answer}: {}", run.stderr);
    verdict
}

#[test]
fn moves_are_scored_by_the_distance_that_they_cover() {
    for (answer, correct, thirds, legal, optimal) in [
        ("C-2 B+3 A+4", true, 3, 3, true),
        ("1. C←2, 2. B↓3, 3. A→6.", true, 3, 3, true),
        ("CL1 CL1 BD3 AR4 AR2", true, 3, 5, false),
        ("CL2 BD3", false, 2, 2, false),
        ("CL2 BR3 AR4", false, 1, 1, false),
        ("C−2 A+6", false, 1, 1, false),
        ("CL2 BD3 AR6 BU1", false, 3, 3, false),
        ("B+3", false, 0, 0, false),
        ("C-2 and so on", false, 0, 0, false),
        ("", false, 0, 0, false),
    ] {
        let found = verdict("rush", JAM, answer);
        let expected = json!([correct, f64::from(thirds) / 3.0, legal, optimal]);
        assert_eq!(
            json!(["correct", "score", "legal", "optimal"].map(|key| &found[key])),
            expected,
            "{answer}"
        );
    }
    let after = |moves| cacumen(&["rush", "hint", JAM, "--after", moves], "").stdout;
    assert_eq!(after("C←2, B↓3"), after("C-2 B+3"));
}

#[test]
fn a_code_is_scored_by_the_clues_that_it_fits() {
    assert_eq!(verdict("bulls", LOCK, "0 4 2")["correct"], true);
    let wrong = verdict("bulls", LOCK, "052");
    assert_eq!(json!([wrong["score"], wrong["broken"]]), json!([0.8, [2]]));
    assert_eq!(wrong["text"], "052 does not fit clue 2, 614 0 1: it would give 614 0 0.");
    assert_eq!(verdict("bulls", LOCK, "0421")["score"], 0.0);
    assert_eq!(verdict("bulls", "123 0 0", "444")["correct"], true);
}

#[test]
fn json_lines_are_marked_in_order_and_only_a_bad_puzzle_is_an_error() {
    for (game, key) in [("sudoku", "solution"), ("rush", "solution"), ("bulls", "answer")] {
        let mut line = cacumen(&[game, "generate", "--seed", "s", "--json"], "").json().remove(0);
        let solved = cacumen(&[game, "solve", "--json", line["id"].as_str().unwrap()], "").json();
        let answers =
            [line.get(key).unwrap_or(&solved[0][key]).clone(), json!(null), json!({"a": 1})];
        let mut text = String::new();
        for answer in answers {
            line["answer"] = answer;
            text += &format!("{line}\n\n");
        }
        let run = cacumen(&[game, "check"], &text);
        assert_eq!(
            (run.status, &*run.stdout),
            (1, "correct 1\nwrong 0\nwrong 0\n"),
            "{}",
            run.stderr
        );
        let run = cacumen(&[game, "check", "--json"], text + r#"{"clues": "?", "answer": ""}"#);
        assert!(run.status == 2 && run.stderr.contains("line 7"), "{}", run.stderr);
        assert!(run.json()[0]["extra"].as_str().unwrap().contains("\"level\""));
    }
}
