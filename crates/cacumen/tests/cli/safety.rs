//! Nothing is lost, and what cannot be done is refused at once.

use crate::support::{cacumen, command};
use std::fs;

const SMALL: &str = "1.....2..3.....4";

#[test]
fn an_output_never_lands_on_an_input_or_another_output() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("sub")).unwrap();
    let kept = ["list.pdf", "in.svg", "out-2.svg"];
    kept.iter().for_each(|name| fs::write(folder.path().join(name), SMALL).unwrap());
    for (args, cause) in [
        ("book sudoku -o same.pdf --answers ./same.pdf", "same file"),
        ("book sudoku -o sub/../list.pdf --from list.pdf", "same file"),
        ("book sudoku -o list.pdf --exclude ./list.pdf", "same file"),
        ("sudoku draw in.svg -o ./in.svg", "same file"),
        ("sudoku draw in.svg out-2.svg -o out.svg", "same file"),
        ("bulls strategy --words in.svg --tree in.svg", "same file"),
        ("book sudoku -n 10000 --level extreme -o nowhere/book.pdf", "no folder"),
        ("sudoku generate -o nowhere/one.png", "no folder"),
    ] {
        let output = command().current_dir(&folder).args(args.split(' ')).output().unwrap();
        let stderr = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(2) && stderr.contains(cause), "{args}: {stderr}");
    }
    assert!(kept.iter().all(|name| fs::read_to_string(folder.path().join(name)).unwrap() == SMALL));
    assert!(!folder.path().join("same.pdf").exists());
}

#[test]
fn a_second_run_of_a_shard_is_told_so_and_a_damaged_manifest_has_a_remedy() {
    let folder = tempfile::tempdir().unwrap();
    let args = ["rush", "enumerate", "--size", "4", "--dir", folder.path().to_str().unwrap()];
    let lock = fs::File::create(folder.path().join("shard-1.lock")).unwrap();
    lock.lock().unwrap();
    assert!(cacumen(&args, "").stderr.contains("another run is already at work on shard 1/1"));
    lock.unlock().unwrap();
    let whole = cacumen(&args, "");
    assert_eq!(whole.status, 0);

    let manifest = folder.path().join("shard-1.manifest");
    fs::write(&manifest, "cacumen").unwrap();
    assert!(cacumen(&args, "").stderr.contains("delete this one file"));
    fs::remove_file(manifest).unwrap();
    assert_eq!(cacumen(&args, "").stderr, whole.stderr);
}

#[cfg(unix)]
#[test]
fn an_ignored_hang_up_stays_ignored() {
    use std::io::{BufRead, BufReader, Write};
    use std::process::{Command, Stdio};

    let folder = tempfile::tempdir().unwrap();
    let mut child = Command::new("sh")
        .args([
            "-c",
            "trap '' HUP; exec \"$0\" sudoku draw -o one.svg",
            env!("CARGO_BIN_EXE_cacumen"),
        ])
        .current_dir(&folder)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    // Writing a picture installs the handlers.
    for _ in 0..3 {
        writeln!(stdin, "s1-0g0t7r3b24").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), "s1-0g0t7r3b24");
        assert!(
            Command::new("sh")
                .args(["-c", &format!("kill -HUP {}", child.id())])
                .status()
                .unwrap()
                .success()
        );
    }
    drop(stdin);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_time_limit_always_leaves_a_tree() {
    let folder = tempfile::tempdir().unwrap();
    for (index, method) in ["optimal", "optimal --max-guesses 6", "knuth"].into_iter().enumerate() {
        let tree = folder.path().join(format!("{index}.json"));
        let mut args = vec![
            "bulls",
            "strategy",
            "--time-limit",
            "0",
            "--tree",
            tree.to_str().unwrap(),
            "--method",
        ];
        args.extend(method.split(' '));
        let run = cacumen(&args, "");
        assert!(run.status < 2 && fs::read_to_string(tree).unwrap().starts_with('{'), "{method}");
    }
}

#[test]
fn escape_codes_never_reach_the_terminal() {
    for args in [
        &["sudoku", "solve", "a\x1b[2Jb.txt"][..],
        &["sudoku", "generate", "--level", "\x1b[2J"],
        &["sudoku", "generate", "--level", "\x1b[2J", "--lang", "es"],
        &["sudoku", "generate", "-o", "\x1b[2J.gif"],
    ] {
        let output = command().env("CLICOLOR_FORCE", "1").args(args).output().unwrap();
        let stderr = String::from_utf8(output.stderr).unwrap();
        assert!(stderr.contains("error") && !stderr.contains("\x1b[2J"), "{stderr:?}");
    }
}

#[test]
fn a_flat_array_is_one_error() {
    for puzzle in ["sudoku", "rush"] {
        let run = cacumen(&[puzzle, "solve"], format!("[{}0]", "0,".repeat(100_000)));
        assert!(run.stdout == "invalid\n" && run.stderr.contains("100001 cells"), "{}", run.stderr);
    }
}

#[test]
fn hopeless_requests_are_refused_before_any_search() {
    for (flags, cause) in [("--clues 17", "far too rare"), ("--clues 60 --minimal", "to spare")] {
        let run = cacumen(&format!("sudoku generate {flags}").split(' ').collect::<Vec<_>>(), "");
        assert!(
            run.status == 1 && run.stderr.contains(cause) && !run.stderr.contains("seed"),
            "{}",
            run.stderr
        );
    }
}

#[test]
fn a_book_leaves_out_solved_grids() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("book.pdf");
    let args = ["book", "sudoku", "--from", "-", "-o", path.to_str().unwrap()];
    let run = cacumen(&args, format!("{SMALL}\n1243342143122134\n"));
    assert_eq!((run.status, &*run.stdout), (0, "s1-0g0t7r3b24\n"));
    assert!(run.stderr.contains("line 2: this grid is solved already"));
}

#[test]
fn a_line_that_touches_a_puzzle_is_noted_and_strict_refuses_any() {
    for (puzzle, text) in
        [("sudoku", SMALL), ("rush", "ooBoooooBoooAABoooooooooooooooooCCoo"), ("bulls", "1134 1 2")]
    {
        let text = format!("My puzzles\n\nMonday's own\n{text}\n");
        let run = cacumen(&[puzzle, "solve"], &text);
        assert_eq!(
            (run.status, &*run.stderr),
            (0, "note: standard input: line 3: passed over \"Monday's own\"\n")
        );
        let strict = cacumen(&[puzzle, "solve", "--strict"], &text);
        assert!(strict.status == 2 && strict.stderr.contains("line 1: \"My puzzles\" is no part"));
    }
}
