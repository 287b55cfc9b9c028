//! What every later release must keep: the files and IDs that users stored with an earlier one.

use crate::support::{cacumen, workspace};
use std::fs;

fn sample(name: &str) -> String {
    workspace().join("crates/cacumen/tests/stored").join(name).display().to_string()
}

#[test]
fn each_id_opens_as_the_puzzle_that_it_was() {
    let stored = fs::read_to_string(sample("ids.txt")).unwrap();
    assert!(stored.lines().count() >= 10);
    for (id, puzzle) in stored.lines().map(|line| line.split_once(' ').unwrap()) {
        let opened = match id.starts_with('s') {
            true => cacumen(&["sudoku", "convert", "--to", "line", id], ""),
            false => cacumen(&["show", id], ""),
        };
        assert_eq!(opened.stdout.trim_end(), puzzle, "{id}: {}", opened.stderr);
    }
}

#[test]
fn a_tree_of_words_still_plays() {
    let (words, tree) = (sample("words.txt"), sample("tree-of-words.json"));
    let args = ["bulls", "assist", "--scoring", "wordle", "--words", &words, "--tree", &tree];
    let run = cacumen(&args, "01212\n22222\n");
    assert!(run.stdout.starts_with("plate\nstale\nwon"), "{}{}", run.stdout, run.stderr);
}

#[test]
fn a_stopped_search_goes_on_to_its_proof() {
    let folder = tempfile::tempdir().unwrap();
    let copy = folder.path().join("search.txt").display().to_string();
    fs::copy(sample("search-1.txt"), &copy).unwrap();
    let request = "bulls strategy --length 4 --symbol-count 5 --repeats --method optimal --resume";
    let args: Vec<&str> = request.split(' ').chain([copy.as_str()]).collect();
    let run = cacumen(&args, "");
    assert!(run.stdout.contains("total 2463;"), "{}{}", run.stdout, run.stderr);
    assert!(run.stdout.contains("; proven;"), "{}", run.stdout);
}

/// Makes the stored book again with `request`, and then the next volume with the same seed.
fn assert_excludes(request: &str, stored: &str) {
    let folder = tempfile::tempdir().unwrap();
    let output = folder.path().join("book.pdf").display().to_string();
    // The file is alone there, so that no list beside it can stand in for it.
    let copy = folder.path().join(stored).display().to_string();
    fs::copy(sample(stored), &copy).unwrap();
    let ids = |more: &[&str]| {
        let args: Vec<&str> =
            request.split(' ').chain(["-o", &output]).chain(more.to_vec()).collect();
        let run = cacumen(&args, "");
        assert_eq!((run.status, run.stdout.lines().count()), (0, 4), "{stored}: {}", run.stderr);
        run.stdout
    };
    let (again, next) = (ids(&[]), ids(&["--exclude", &copy]));
    assert!(again.lines().all(|id| !next.contains(id)), "{stored}");
}

#[test]
fn earlier_books_keep_their_puzzles_out_of_the_next() {
    assert_excludes("book sudoku -n 4 --level easy --seed stored", "book-0.1.0.pdf");
    let mixed = "book mixed -n 4 --puzzles killer,rush,bulls,sudoku --level easy --seed stored --generator 2";
    assert_excludes(mixed, "book-0.2.0.pdf");
    assert_excludes(mixed, "book-0.2.0.ids.txt");
}

#[test]
fn a_plan_gives_the_puzzles_that_it_gave() {
    let folder = tempfile::tempdir().unwrap();
    let output = folder.path().join("book.pdf").display().to_string();
    let run = cacumen(&["book", "plan", &sample("plan-0.3.0.toml"), "-o", &output], "");
    let stored = fs::read_to_string(sample("plan-0.3.0.ids.txt")).unwrap();
    assert_eq!(run.stdout, stored, "{}", run.stderr);
}
