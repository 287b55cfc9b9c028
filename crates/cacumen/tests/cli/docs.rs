//! Runs every `console` block of the docs, each page in an empty folder of its own.

use crate::support::{cacumen, workspace};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

fn pages() -> Vec<PathBuf> {
    let files = [workspace(), workspace().join("docs")]
        .into_iter()
        .flat_map(|folder| folder.read_dir().unwrap());
    files
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension().is_some_and(|ending| ending == "md"))
        .collect()
}

/// Each command of a page, with the lines shown after it.
fn examples(page: &str) -> Vec<(String, Vec<&str>)> {
    let mut examples: Vec<(String, Vec<&str>)> = Vec::new();
    let blocks = page.split("```console\n").skip(1).map(|rest| rest.split("```").next().unwrap());
    for line in blocks.flat_map(str::lines) {
        match (line.strip_prefix("$ "), examples.last_mut()) {
            (Some(command), _) => examples.push((command.to_owned(), Vec::new())),
            (None, Some((command, _))) if command.ends_with('\\') => {
                *command += &format!("\n{line}")
            }
            (None, last) => last.expect("a console block starts with a command").1.push(line),
        }
    }
    examples
}

/// Whether `found` is what the page shows, where `...` stands for any lines.
fn matches(shown: &[&str], found: &[&str]) -> bool {
    match shown {
        [] => found.iter().all(|line| line.is_empty()),
        ["...", rest @ ..] => (0..=found.len()).any(|skipped| matches(rest, &found[skipped..])),
        [line, rest @ ..] => {
            found.first().is_some_and(|first| first.trim_end() == line.trim_end())
                && matches(rest, &found[1..])
        }
    }
}

#[test]
fn every_command_prints_what_its_page_shows() {
    let binaries = Path::new(env!("CARGO_BIN_EXE_cacumen")).parent().unwrap();
    let path = format!("{}:{}", binaries.display(), std::env::var("PATH").unwrap());
    let (mut ran, mut failures) = (0, Vec::new());
    for page in pages() {
        let folder = tempfile::tempdir().unwrap();
        for (line, shown) in examples(&std::fs::read_to_string(&page).unwrap()) {
            let mut shell = Command::new("sh");
            shell
                .args(["-c", &line])
                .env("PATH", &path)
                .env("LC_ALL", "C")
                .current_dir(&folder)
                .stdin(Stdio::null());
            let output = shell.output().unwrap();
            let (stdout, stderr) =
                (String::from_utf8_lossy(&output.stdout), String::from_utf8_lossy(&output.stderr));
            // A page may show the messages after the output, and must show any error.
            let lines: Vec<&str> = stdout.lines().chain(stderr.lines()).collect();
            let is_quiet =
                output.status.code().is_some_and(|code| code < 2) && !stderr.contains("error");
            if !(matches(&shown, &lines)
                || (is_quiet && matches(&shown, &lines[..stdout.lines().count()])))
            {
                failures.push(format!("{}\n$ {line}\n{stdout}{stderr}", page.display()));
            }
            ran += 1;
        }
    }
    assert!(ran > 0 && failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn every_link_leads_somewhere() {
    for page in pages() {
        let text = std::fs::read_to_string(&page).unwrap();
        let prose: String = text.split("```").step_by(2).collect();
        let targets = prose.split("](").skip(1).map(|rest| rest.split([')', '#']).next().unwrap());
        for target in targets.filter(|target| !target.contains("://")) {
            assert!(page.with_file_name(target).exists(), "{} links to {target}", page.display());
        }
    }
}

#[test]
fn every_technique_is_taught() {
    let page = std::fs::read_to_string(workspace().join("docs/techniques.md")).unwrap();
    let prose = page.replace("\n> ", " ");
    for technique in cacumen_sudoku::Technique::ALL {
        let start = format!("cacumen sudoku hint --technique {technique} ");
        let puzzle = examples(&page)
            .iter()
            .find_map(|(line, _)| Some(line.strip_prefix(&start)?.to_owned()));
        let run = cacumen(
            &["sudoku", "hint", "--json", "--technique", technique.name(), &puzzle.expect(&start)],
            "",
        );
        assert!(
            prose.contains(run.json()[0]["steps"][0]["text"].as_str().unwrap()),
            "{}",
            run.stdout
        );
    }
}

#[test]
fn every_code_of_an_error_is_listed() {
    let page = std::fs::read_to_string(workspace().join("docs/errors.md")).unwrap();
    for code in cacumen_core::ErrorCode::ALL {
        assert!(page.contains(&format!("| `{code}` |")), "{code}");
    }
}

#[test]
fn the_rust_example_is_one_that_compiles() {
    let read = |path: &str| std::fs::read_to_string(workspace().join(path)).unwrap();
    let example = read("crates/cacumen/examples/first_hint.rs");
    let (_heading, program) = example.split_once("\n\n").unwrap();
    assert!(read("docs/rust.md").contains(&format!("```rust\n{program}```")));
}

#[test]
fn the_readmes_cargo_run_has_one_program_to_choose() {
    let listing = Command::new(env!("CARGO"))
        .args(["metadata", "--no-deps", "--offline", "--format-version=1"])
        .output()
        .unwrap();
    let metadata: serde_json::Value = serde_json::from_slice(&listing.stdout).unwrap();
    let packages = metadata["packages"].as_array().unwrap();
    let chosen: Vec<_> = packages.iter().filter_map(|it| it["default_run"].as_str()).collect();
    assert_eq!(chosen, ["cacumen"]);
}
