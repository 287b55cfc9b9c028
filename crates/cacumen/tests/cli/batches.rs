//! What every batch does: order, streaming, bad records, limits and closed pipes.

use crate::support::{cacumen, command};
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

const PUZZLE: &str =
    ".8......6......5...5...4..33.....9...4.8.1.3.5.937.8..........8....3.7..7.6...149";
const SOLUTION: &str =
    "982513476473629581651784293318465927247891635569372814125947368894136752736258149";

#[test]
fn a_batch_goes_on_past_a_bad_record_and_exits_with_the_worst_status() {
    let input = format!("{PUZZLE} first\n{}\n{}\n{PUZZLE}\n", &PUZZLE[1..], ".".repeat(81));
    let run = cacumen(&["sudoku", "solve"], &input);
    assert_eq!(
        (run.status, run.stdout),
        (2, format!("{SOLUTION}\ninvalid\nmultiple\n{SOLUTION}\n"))
    );
    assert!(
        run.stderr.starts_with("error: standard input: line 2: found 80 cells"),
        "{}",
        run.stderr
    );
    let json = cacumen(&["sudoku", "solve", "--json", "--lang", "es"], &input).json();
    assert_eq!((&json[0]["extra"], &json[3]["line"]), (&"first".into(), &4.into()));
    assert!(
        json[1]["status"] == "invalid" && json[1]["error"].as_str().unwrap().starts_with("línea 2")
    );
}

#[test]
fn threads_do_not_change_a_byte() {
    let generate = |threads| {
        cacumen(
            &[
                "sudoku",
                "generate",
                "-n",
                "700",
                "--level",
                "any",
                "--seed",
                "s",
                "--threads",
                threads,
            ],
            "",
        )
        .stdout
    };
    let puzzles = generate("1");
    assert_eq!((puzzles.lines().count(), &puzzles), (700, &generate("2")));
    let solve =
        |threads| cacumen(&["sudoku", "solve", "--json", "--threads", threads], &puzzles).stdout;
    assert_eq!(solve("1"), solve("3"));
}

#[test]
fn an_answer_does_not_wait_for_the_next_line() {
    let mut child = command()
        .args(["sudoku", "solve"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut input, mut output) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    for _ in 0..3 {
        writeln!(input, "{PUZZLE}").unwrap();
        assert_eq!(output.next().unwrap().unwrap(), SOLUTION);
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let mut endless = command();
    endless.args(["sudoku", "generate", "-n", "1000000000", "--seed", "s"]);
    let mut child = endless.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn every_reader_refuses_what_is_missing_empty_binary_or_too_large() {
    let (long, nested, huge) = (
        "1".repeat(9 << 20),
        "[".repeat(1_000_000),
        format!("{}\n", ".".repeat(1000)).repeat(1000),
    );
    for puzzle in ["sudoku", "rush", "bulls"] {
        let missing = cacumen(&[puzzle, "solve", "nowhere.txt"], "");
        assert!(
            missing.status == 2 && missing.stderr.contains("nowhere.txt: cannot open"),
            "{}",
            missing.stderr
        );
        for (input, cause) in
            [("PK\u{3}\u{4}\0\0", "binary"), (&long, "8 MiB"), (&nested, ""), (&huge, "")]
        {
            let run = cacumen(&[puzzle, "solve"], input);
            assert!(run.status == 2 && run.stderr.contains(cause), "{puzzle}: {:.200}", run.stderr);
        }
    }
    assert!(cacumen(&["sudoku", "solve"], "# only a comment\n").stderr.contains("no puzzle"));
}

#[test]
fn a_fresh_seed_is_reported_and_repeats_the_run() {
    let first = cacumen(&["sudoku", "generate"], "");
    let seed = first.stderr.trim().strip_prefix("seed: ").unwrap();
    assert_eq!(cacumen(&["sudoku", "generate", "--seed", seed], "").stdout, first.stdout);
}
