//! What every later release must keep: the puzzle that each seed gives.

use crate::support::{cacumen, workspace};
use serde_json::Value;

/// The flags that stand for a case's options.
fn flags(options: &Value) -> Vec<String> {
    let flag = |(name, value): (&String, &Value)| match (name.replace('_', "-").as_str(), value) {
        ("n", _) => format!("-n{value}"),
        (name, Value::Bool(true)) => format!("--{name}"),
        (name, Value::Bool(false)) => format!("--no-{name}"),
        (name, Value::String(text)) => format!("--{name}={text}"),
        (name, Value::Array(items)) => {
            format!(
                "--{name}={}",
                items.iter().filter_map(Value::as_str).collect::<Vec<_>>().join(",")
            )
        }
        (name, _) => format!("--{name}={value}"),
    };
    options.as_object().unwrap().iter().map(flag).collect()
}

fn check_seeds(puzzle: &str) {
    let cases = std::fs::read_to_string(
        workspace().join(format!("crates/cacumen/tests/expected/{puzzle}.jsonl")),
    )
    .unwrap();
    assert!(cases.lines().count() > 10);
    for (line, threads) in cases.lines().zip(["1", "2", "3"].into_iter().cycle()) {
        let case: Value = serde_json::from_str(line).unwrap();
        let flags = flags(&case["options"]);
        let mut args = vec![puzzle, case["verb"].as_str().unwrap(), "--json", "--threads", threads];
        args.extend(flags.iter().map(String::as_str));
        let run = cacumen(&args, "");
        let ids: Vec<Value> = run.json().iter().map(|made| made["id"].clone()).collect();
        assert_eq!(Value::from(ids), case["ids"], "{args:?}: {}", run.stderr);
        let shown = cacumen(&["show", "--json", case["ids"][0].as_str().unwrap()], "").json();
        assert_eq!(shown[0]["id"], case["ids"][0]);
    }
}

#[test]
fn sudoku_seeds_give_the_same_puzzles() {
    check_seeds("sudoku");
}

#[test]
fn rush_seeds_give_the_same_puzzles() {
    check_seeds("rush");
}

#[test]
fn bulls_seeds_give_the_same_puzzles() {
    check_seeds("bulls");
}

#[test]
fn completions_and_the_manual_name_the_verbs() {
    for args in
        [&["completions", "bash"][..], &["completions", "zsh"], &["completions", "fish"], &["man"]]
    {
        let run = cacumen(args, "");
        assert!(
            run.status == 0 && run.stdout.contains("enumerate") && run.stdout.contains("symmetry"),
            "{args:?}"
        );
    }
}
