//! `cacumen sudoku`, run as a user runs it. The docs hold the plain example of each verb.

use crate::support::cacumen;
use serde_json::json;

const PUZZLE: &str =
    ".8......6......5...5...4..33.....9...4.8.1.3.5.937.8..........8....3.7..7.6...149";

#[test]
fn a_count_says_when_the_limit_stopped_it() {
    for (limit, status, exact) in [("287", 1, false), ("288", 0, true)] {
        let run = cacumen(&["sudoku", "count", "--json", "--limit", limit, "................"], "");
        assert_eq!(
            (run.status, &run.json()[0]["exact"], run.json()[0]["count"].to_string()),
            (status, &json!(exact), limit.into())
        );
    }
}

#[test]
fn an_id_is_input_to_any_verb_and_catches_a_slip() {
    let made = &cacumen(&["sudoku", "daily", "--date", "2027-01-01", "--json"], "").json()[0];
    let id = made["id"].as_str().unwrap();
    assert_eq!(
        cacumen(&["sudoku", "solve", "--json", id], "").json()[0]["solution"],
        made["solution"]
    );
    assert_eq!(cacumen(&["show", "--json", id], "").json()[0]["hardest"], made["hardest"]);
    let slip = cacumen(&["show", &id[..id.len() - 1]], "");
    assert!(slip.status == 2 && slip.stderr.contains("mistyped"));
}

#[test]
fn a_hint_takes_a_position_and_marks() {
    let hint = |flag, value: &str| cacumen(&["sudoku", "hint", "--json", PUZZLE, flag, value], "");
    let wrong = hint("--position", &format!("1{}", &PUZZLE[1..]));
    assert_eq!(wrong.json()[0]["mistakes"], json!([{"row": 1, "col": 1}]));

    let marks = cacumen(&["sudoku", "convert", "--to", "sukaku", PUZZLE], "").stdout;
    assert_eq!(hint("--marks", marks.trim()).json()[0]["mistakes"], json!([]));
    let rubbed = hint("--marks", &marks.trim().replacen('9', ".", 1));
    assert_eq!(rubbed.json()[0]["mistakes"], json!([{"row": 1, "col": 1}]));

    let foreign = hint("--position", &PUZZLE.replace('8', "7"));
    assert!(foreign.status == 2 && foreign.stderr.contains("r1c2"));
}

#[test]
fn the_language_changes_only_prose() {
    let steps = |lang, form: &[&str]| {
        cacumen(&[&["sudoku", "steps", "--lang", lang, PUZZLE], form].concat(), "")
    };
    assert_eq!(steps("en", &[]).stdout, steps("es", &[]).stdout);
    let [en, es] = ["en", "es"].map(|lang| steps(lang, &["--json"]).json()[0]["steps"][0].clone());
    assert!(
        en["placements"] == es["placements"]
            && en["technique"] == es["technique"]
            && en["text"] != es["text"]
    );
}
