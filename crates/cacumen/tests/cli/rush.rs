//! `cacumen rush`, run as a user runs it.

use crate::support::{cacumen, command};
use serde_json::json;
use std::process::Stdio;
use std::time::Duration;

const HARDEST: &str = "GBBoLoGHIoLMGHIAAMCCCKoMooJKDDEEJFFo";

fn rush(words: &str) -> crate::support::Run {
    cacumen(&["rush"].into_iter().chain(words.split(' ')).collect::<Vec<_>>(), "")
}

#[test]
fn a_batch_gives_each_kind_of_answer_in_order() {
    let input =
        "ooooAAoBoooBoooo\nooooooAAoooooooo\nooooAABBoooooooo\nooooAAoooooooooo\nooooAAooooooooo\n";
    let run = cacumen(&["rush", "solve"], input);
    assert_eq!((run.status, &*run.stdout), (2, "2 B+1 A+2\n0\nunsolvable\n1 A+2\ninvalid\n"));
    assert!(run.stderr.contains("line 5") && run.stderr.contains("15 cells"));
}

#[test]
fn json_has_the_fields_of_each_verb() {
    let board = "ooooXXoBoooBoooo";
    let solved = json!({"line": 1, "board": board, "status": "solved", "moves": 2, "steps": 3,
        "solution": ["B+1", "X+2"], "optimal": true});
    assert_eq!(rush(&format!("solve --json {board}")).json(), [solved]);
    let hint = &rush(&format!("hint --json {board}")).json()[0];
    assert_eq!((&hint["move"], &hint["remaining"]), (&json!("B+1"), &json!(2)));
    let analysis = &rush(&format!("analyze --json {HARDEST}")).json()[0];
    assert_eq!(analysis["hardest"], json!({"board": HARDEST, "moves": 51}));
    assert_eq!((&analysis["states"], &analysis["minimal"]), (&json!(4780), &json!(true)));
    assert_eq!(rush("enumerate --count --json").json(), [json!({"positions": 27_103_652_326u64})]);
    let limit = rush(&format!("solve --json --max-memory 4K {HARDEST}"));
    assert_eq!((limit.status, &limit.json()[0]["status"]), (1, &json!("limit")));
}

#[test]
fn an_id_opens_its_puzzle() {
    let puzzle = &rush("generate --moves 40..51 --seed id --json").json()[0];
    let shown = &cacumen(&["show", "--json", puzzle["id"].as_str().unwrap()], "").json()[0];
    for field in ["id", "board", "moves", "level"] {
        assert_eq!(shown[field], puzzle[field]);
    }
}

#[test]
fn threads_do_not_change_a_batch() {
    let batch =
        |threads| rush(&format!("generate --size 5 -n 12 --seed t --threads {threads}")).stdout;
    assert_eq!((batch(1).lines().count(), batch(1)), (12, batch(3)));
}

#[test]
fn a_graph_is_written_in_the_format_of_its_name() {
    let folder = tempfile::tempdir().unwrap();
    for (name, start) in [("g.svg", Some("<svg")), ("g.DOT", Some("graph")), ("g.gif", None)] {
        let path = folder.path().join(name);
        let run = cacumen(&["rush", "graph", HARDEST, "-o", path.to_str().unwrap()], "");
        assert_eq!(run.status, if start.is_some() { 0 } else { 2 });
        assert_eq!(
            std::fs::read_to_string(path).ok().as_deref().and_then(|t| t.split(' ').next()),
            start
        );
    }
}

#[test]
fn query_reads_what_enumerate_and_query_write() {
    let database = rush("enumerate --size 4 --distances").stdout;
    assert_eq!(cacumen(&["rush", "query"], &database).stdout, database);
    let csv = cacumen(
        &["rush", "query", "--moves", "7", "--states", "..10", "--format", "csv"],
        &database,
    )
    .stdout;
    assert_eq!(csv, "moves,board,states\n7,BBBFEAAFEoCCEDDD,8\n");
    assert_eq!(cacumen(&["rush", "query"], csv).stdout, "07 BBBFEAAFEoCCEDDD 8\n");
}

#[test]
fn a_census_that_is_killed_again_and_again_gives_the_same_database() {
    let folder = tempfile::tempdir().unwrap();
    let dir = folder.path().to_str().unwrap();
    let census =
        ["rush", "enumerate", "--size", "5", "--walls", "1", "--threads", "2", "--distances"];
    let files = || std::fs::read_dir(dir).unwrap().count();
    for _ in 0..4 {
        let before = files();
        let mut child =
            command().args(census).args(["--dir", dir]).stderr(Stdio::null()).spawn().unwrap();
        while files() < before + 7 && child.try_wait().unwrap().is_none() {
            std::thread::sleep(Duration::from_millis(2));
        }
        child.kill().unwrap();
        child.wait().unwrap();
    }
    let early = cacumen(&["rush", "merge", dir], "");
    assert!(early.status == 2 && early.stdout.is_empty() && early.stderr.contains("unfinished"));
    assert_eq!(cacumen(&[&census[..], &["--dir", dir]].concat(), "").status, 0);
    let (merged, whole) = (cacumen(&["rush", "merge", dir], ""), cacumen(&census, ""));
    assert!(merged.stdout == whole.stdout && merged.stdout.lines().count() == 6041);
    assert_eq!(merged.stderr, whole.stderr);
}

#[test]
fn a_rising_book_is_a_campaign_that_later_puzzles_keep_clear_of() {
    let folder = tempfile::tempdir().unwrap();
    let run = |line: &str| crate::pdf::succeed(folder.path(), line);
    let moves_of = |file: &str| -> Vec<u32> {
        run(&format!("rush query {file}")).lines().map(|row| row[..2].parse().unwrap()).collect()
    };
    let ids = run("book rush -o b.pdf --level hard:8,hard:8 --order rising --boxed --seed s");
    assert_eq!(moves_of("b.ids.txt"), (18..=25).flat_map(|moves| [moves; 2]).collect::<Vec<_>>());

    let more = "rush generate --level hard -n 8 --order rising --boxed --seed s --json";
    let shared = |output: String| ids.lines().filter(|id| output.contains(id)).count();
    assert_eq!(shared(run(more)), 8);
    assert_eq!(shared(run(&format!("{more} --exclude b.pdf"))), 0);
}

#[test]
fn a_graph_is_written_in_the_format_of_its_ending() {
    let folder = tempfile::tempdir().unwrap();
    for (name, start) in
        [("g.csv", "from,to,move\n"), ("g.graphml", "<?xml"), ("g.PNG", "\u{fffd}PNG")]
    {
        crate::pdf::succeed(folder.path(), &format!("rush graph ooBoAABooooooooo -o {name}"));
        let bytes = std::fs::read(folder.path().join(name)).unwrap();
        assert!(String::from_utf8_lossy(&bytes).starts_with(start), "{name}");
    }
}
