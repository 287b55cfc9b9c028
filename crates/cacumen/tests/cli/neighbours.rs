//! Files that a run writes without being given their names, and runs that fail or are stopped.

use crate::pdf::{run_in, succeed};
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

fn contents(folder: &Path) -> BTreeMap<String, Vec<u8>> {
    let file = |entry: fs::DirEntry| {
        (entry.file_name().into_string().unwrap(), fs::read(entry.path()).unwrap_or_default())
    };
    fs::read_dir(folder).unwrap().flatten().map(file).collect()
}

#[test]
fn someone_elses_file_is_never_replaced() {
    for (args, theirs) in [
        ("sudoku generate -n 2 -o pic.svg", "pic-2.svg"),
        ("sudoku generate -n 2 -o pic.png", "pic-2.png"),
        ("book sudoku -n 2 -o book.pdf", "book.ids.txt"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let folder = folder.path();
        succeed(folder, args);
        succeed(folder, args);
        let mut edited = b"mine ".to_vec();
        edited.extend(fs::read(folder.join(theirs)).unwrap());
        fs::write(folder.join(theirs), &edited).unwrap();
        let run = run_in(folder, args);
        assert!(run.status == 2 && run.stderr.contains(theirs), "{args}: {}", run.stderr);
        assert_eq!(contents(folder)[theirs], edited);
    }
}

#[test]
fn a_picture_that_was_named_is_not_taken_for_a_numbered_one() {
    let folder = tempfile::tempdir().unwrap();
    succeed(folder.path(), "rush generate -o pic-2.svg");
    assert_eq!(run_in(folder.path(), "rush generate -n 2 -o pic.svg").status, 2);
}

#[test]
fn a_shorter_run_leaves_no_stale_picture() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    fs::write(folder.join("pic-9.svg"), "mine").unwrap();
    succeed(folder, "bulls generate -n 4 -o pic.svg");
    succeed(folder, "bulls generate -n 2 -o pic.svg");
    assert!(contents(folder).keys().eq(["pic-2.svg", "pic-9.svg", "pic.svg"]));
}

#[test]
fn a_books_files_are_written_all_or_none() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    succeed(folder, "book sudoku -o b.pdf -n 2 --seed one");
    fs::create_dir(folder.join("taken.pdf")).unwrap();
    let before = contents(folder);
    for cover in ["taken.pdf", "c.pdf --cover-image b.ids.txt"] {
        let run = run_in(folder, &format!("book sudoku -o b.pdf -n 2 --seed two --cover {cover}"));
        assert_eq!(run.status, 2, "{cover}");
        assert!(contents(folder) == before, "{cover}");
    }
}

#[cfg(unix)]
#[test]
fn ctrl_c_stops_a_long_write_and_leaves_nothing() {
    use std::process::{Command, Stdio};

    let folder = tempfile::tempdir().unwrap();
    let board = "BCDooooBCDooooooooooEAAooooEoooooooFFoooooGGooooo";
    let mut child = crate::support::command()
        .args(["rush", "graph", board, "-o", "moves.csv"])
        .current_dir(&folder)
        .stdout(Stdio::null())
        .spawn()
        .unwrap();
    while fs::read_dir(&folder).unwrap().next().is_none() && child.try_wait().unwrap().is_none() {
        std::thread::yield_now();
    }
    Command::new("sh").args(["-c", &format!("kill -TERM {}", child.id())]).status().unwrap();
    assert!(!child.wait().unwrap().success());
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}
