//! Batches and books with no option given: no repeats, no leaks, and nothing dropped in silence.

use crate::pdf::{refused, run_in, succeed, texts};
use crate::support::cacumen;
use std::collections::HashSet;
use std::fs;
use std::path::Path;

fn lines(args: &str) -> Vec<String> {
    succeed(Path::new("."), args).lines().map(str::to_owned).collect()
}

fn distinct(args: &str) -> HashSet<String> {
    lines(args).into_iter().collect()
}

#[test]
fn the_days_of_rush_hour_are_the_apps_and_do_not_repeat() {
    let days = "rush daily --level hard --date 2027-01-01 --days 120";
    assert_eq!(lines(days), lines(&format!("{days} --generator 2")));
    assert_eq!(distinct(days).len(), 120);
}

#[test]
fn two_batches_of_boards_share_few() {
    for level in ["easy", "medium", "hard"] {
        let batch = |seed| distinct(&format!("rush generate -n 200 --level {level} --seed {seed}"));
        let [first, second] = ["one", "two"].map(batch);
        assert_eq!([first.len(), second.len()], [200; 2]);
        assert!(first.intersection(&second).count() <= 5, "{level}");
    }
}

#[test]
fn only_moves_can_ask_for_a_board_of_under_three() {
    let folder = tempfile::tempdir().unwrap();
    let shortest = |args: &str| {
        let boards = succeed(folder.path(), &format!("{args} --seed s"));
        let solved = cacumen(&["rush", "solve", "--json"], boards).json();
        solved.iter().filter_map(|it| it["moves"].as_u64()).min()
    };
    assert!(shortest("book rush --cards -o cards.pdf") >= Some(3));
    assert_eq!(shortest("rush generate --level easy -n 99 --order rising"), Some(3));
    assert_eq!(shortest("rush generate --moves 2"), Some(2));
}

#[test]
fn a_length_beyond_the_cards_is_searched_for() {
    let board = lines("rush generate --size 7 --moves 51.. --seed a").concat();
    assert!(
        cacumen(&["rush", "solve", "--json", &board], "").json()[0]["moves"].as_u64() > Some(50)
    );
}

#[test]
fn no_batch_holds_a_puzzle_twice() {
    for kind in ["sudoku generate --size 4", "bulls generate --length 2 --level easy"] {
        let batch = format!("{kind} -n 1000 --seed s");
        assert!(distinct(&format!("{batch} --generator 1")).len() < 1000, "{kind}");
        assert_eq!(distinct(&batch).len(), 1000, "{kind}");
        assert_eq!(lines(&batch), lines(&format!("{batch} --threads 1")));
    }
}

#[test]
fn exclude_leaves_out_disguises() {
    let folder = tempfile::tempdir().unwrap();
    let check = |request: &str, disguise: &dyn Fn(&str) -> String| {
        let first = lines(&format!("{request} -n 10"));
        let disguised: Vec<_> = first.iter().map(|puzzle| disguise(puzzle)).collect();
        fs::write(folder.path().join("old.txt"), disguised.join("\n")).unwrap();
        let next = succeed(folder.path(), &format!("{request} -n 10 --exclude old.txt"));
        assert!(first.iter().all(|puzzle| !next.contains(puzzle)), "{request}");
    };
    let turned = |grid: &str| grid.chars().rev().collect();
    check("sudoku generate --seed s", &turned);
    check("sudoku generate --seed s --size 6", &turned);
    let upside_down = |board: &str| (0..7).rev().map(|row| &board[7 * row..][..7]).collect();
    check("rush generate --seed s --size 7", &upside_down);
    let after_a_move = |board: &str| {
        succeed(folder.path(), &format!("rush graph {board} -o moves.csv"));
        let edges = fs::read_to_string(folder.path().join("moves.csv")).unwrap();
        let edge = edges.lines().find(|edge| edge.starts_with(board)).unwrap();
        edge.split(',').nth(1).unwrap().to_owned()
    };
    check("rush generate --seed s", &after_a_move);
}

#[test]
fn the_seed_is_in_the_list_and_in_no_pdf() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    for flags in ["", " --copies 2", " --author A"] {
        succeed(folder, &format!("book rush -o b.pdf -n 2 --seed hush-hush{flags}"));
        let raw = String::from_utf8_lossy(&fs::read(folder.join("b.pdf")).unwrap()).into_owned();
        assert!(!(texts(folder, "b.pdf").concat() + &raw).contains("hush"), "{flags}");
        let list = fs::read_to_string(folder.join("b.ids.txt")).unwrap();
        assert!(list.contains("# seed: hush-hush") && list.contains("# generator: 3"), "{list}");
    }
    let run = run_in(folder, "rush solve b.ids.txt");
    assert_eq!((run.status, run.stdout.lines().count(), &*run.stderr), (0, 2, ""));
}

#[test]
fn a_book_from_a_pool_counts_the_puzzles_that_it_keeps() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    fs::write(folder.join("pool"), succeed(folder, "sudoku generate -n 15 --seed s")).unwrap();
    let first = succeed(folder, "book sudoku -o one.pdf --from pool -n 5");
    let second = succeed(folder, "book sudoku -o two.pdf --from pool -n 8 --exclude one.pdf");
    assert_eq!(second.lines().filter(|id| !first.contains(id)).count(), 8);
    let short = run_in(folder, "book sudoku -o two.pdf --from pool -n 11 --exclude one.pdf");
    assert!(short.stderr.contains("has only 10"), "{}", short.stderr);
}

#[test]
fn a_book_from_a_list_takes_or_refuses_each_option() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let diagonal = succeed(folder, "sudoku generate --variant diagonal --seed s");
    fs::write(folder.join("bare"), &diagonal[..81]).unwrap();
    let id = succeed(folder, "book sudoku -o b.pdf --from bare --variant diagonal");
    assert!(succeed(folder, &format!("show {}", id.trim())).starts_with(diagonal.trim()));
    for flag in ["--symmetry none", "--clues 30", "--level easy"] {
        let name = flag.split(' ').next().unwrap();
        refused(&format!("book sudoku -o b.pdf --from /dev/null {flag}"), &["--from", name]);
    }
}
