//! What every later release must keep: the flags, and the puzzle that each seed gives.

use crate::support::{cacumen, workspace};
use serde_json::Value;

/// The lines of one section of `--help`, or of all whose titles start alike.
fn section<'a>(help: &'a str, title: &str) -> Vec<&'a str> {
    let mut inside = false;
    let in_section = |line: &&str| {
        if !line.is_empty() && !line.starts_with(' ') {
            inside = line.starts_with(title) && !line.starts_with("Example");
        }
        inside && line.starts_with("  ") && !line.starts_with("       ")
    };
    help.lines().filter(in_section).map(|line| line.trim().split("  ").next().unwrap()).collect()
}

/// Adds a line for each flag of the command at `path`, and of every verb under it.
fn list_flags(path: &[&str], lines: &mut String) {
    let help = cacumen(&[path, &["--help"]].concat(), "").stdout;
    let verbs = section(&help, "Commands:");
    assert!(!verbs.is_empty() || help.contains("Example"), "{path:?} has no example");
    for flag in section(&help, "")
        .into_iter()
        .filter(|line| verbs.is_empty() && line.starts_with(['-', '<', '[']))
    {
        *lines += &format!("{} {flag}\n", path.join(" "));
    }
    for verb in verbs.into_iter().filter(|&verb| verb != "help") {
        list_flags(&[path, &[verb]].concat(), lines);
    }
}

#[test]
fn the_flags_are_those_of_the_snapshot() {
    let (path, mut flags) = (workspace().join("api/command.txt"), String::new());
    list_flags(&[], &mut flags);
    if std::env::var_os("CACUMEN_UPDATE_SNAPSHOT").is_some() {
        std::fs::write(&path, &flags).unwrap();
    }
    let snapshot = std::fs::read_to_string(path).unwrap();
    let missing = |from: &str, line: &&str| !from.lines().any(|other| other == *line);
    let gone: Vec<&str> = snapshot.lines().filter(|line| missing(&flags, line)).collect();
    let added: Vec<&str> = flags.lines().filter(|line| missing(&snapshot, line)).collect();
    assert!(gone.is_empty(), "promised flags are gone: {gone:?}");
    assert!(added.is_empty(), "new flags {added:?}: run `cargo xtask api`");
}

/// The flags that stand for a case's options.
fn flags(options: &Value) -> Vec<String> {
    let flag = |(name, value): (&String, &Value)| match (name.replace('_', "-").as_str(), value) {
        ("n", _) => format!("-n{value}"),
        (name, Value::Bool(true)) => format!("--{name}"),
        (name, Value::Bool(false)) => format!("--no-{name}"),
        (name, Value::String(text)) => format!("--{name}={text}"),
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
