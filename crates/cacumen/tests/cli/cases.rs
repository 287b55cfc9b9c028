//! Files as people bring them, each with the result that its folder's `cases.json` asks for.

use crate::support::{Run, cacumen, workspace};
use serde_json::Value;

fn texts(list: &Value) -> Vec<&str> {
    list.as_array().into_iter().flatten().map(|text| text.as_str().unwrap()).collect()
}

/// `exit: null` allows any status, and `or_refuse` allows a refusal with no answer.
fn meets(case: &Value, run: &Run) -> bool {
    let found = run.json();
    let is_refusal = run.status == 2
        && run.stderr.contains("line ")
        && found.iter().all(|record| record["status"] == "invalid");
    let has_fields = |(found, expected): (&Value, &Value)| {
        expected.as_object().unwrap().iter().all(|(key, value)| found[key] == *value)
    };
    let is_expected = (case["exit"].is_null() || case["exit"] == run.status)
        && texts(&case["stderr_has"]).iter().all(|text| run.stderr.contains(text))
        && case["expect"].as_array().is_none_or(|expected| {
            found.len() == expected.len() && found.iter().zip(expected).all(has_fields)
        });
    is_expected || case["or_refuse"] == true && is_refusal
}

fn check(folder: &str, least: usize) {
    let folder = workspace().join("crates/cacumen/tests").join(folder);
    let cases: Vec<Value> =
        serde_json::from_slice(&std::fs::read(folder.join("cases.json")).unwrap()).unwrap();
    assert!(cases.len() >= least);
    // Not every system has a dictionary.
    let scratch = tempfile::tempdir().unwrap();
    let words = scratch.path().join("words.txt");
    std::fs::write(
        &words,
        "drams watts flake pearl prove plump plumb plume clump heart light ghost bloom",
    )
    .unwrap();
    let mut failures = Vec::new();
    for case in cases {
        let path = folder.join(case["file"].as_str().unwrap());
        let own_words = |word| if word == "en" { words.to_str().unwrap() } else { word };
        let mut args: Vec<&str> = texts(&case["args"]).into_iter().map(own_words).collect();
        args.insert(0, "--json");
        // A list of words cannot come down a pipe.
        let is_piped = args.last() != Some(&"--words");
        let piped = is_piped.then(|| cacumen(&args, std::fs::read(&path).unwrap()));
        args.push(path.to_str().unwrap());
        let failed = [cacumen(&args, "")].into_iter().chain(piped).find(|run| !meets(&case, run));
        failures
            .extend(failed.map(|run| format!("{}: {}{}", case["file"], run.stdout, run.stderr)));
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn ordinary_files_give_their_results() {
    check("inputs", 40);
}

#[test]
fn files_that_invite_a_misreading_give_their_results() {
    check("misreads", 98);
}
