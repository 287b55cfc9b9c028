//! Files as people bring them, each with the result that `inputs/cases.json` asks for.

use crate::support::{cacumen, workspace};
use serde_json::Value;

fn texts(list: &Value) -> Vec<&str> {
    list.as_array().into_iter().flatten().map(|text| text.as_str().unwrap()).collect()
}

#[test]
fn every_case_gives_its_result() {
    let folder = workspace().join("crates/cacumen/tests/inputs");
    let cases: Vec<Value> =
        serde_json::from_slice(&std::fs::read(folder.join("cases.json")).unwrap()).unwrap();
    assert!(cases.len() >= 40);
    for case in cases {
        let path = folder.join(case["file"].as_str().unwrap());
        let from_file = [texts(&case["args"]), vec!["--json", path.to_str().unwrap()]].concat();
        let piped = cacumen(&from_file[..from_file.len() - 1], std::fs::read(&path).unwrap());
        for run in [cacumen(&from_file, ""), piped] {
            let context = format!("{}: {}{}", case["file"], run.stdout, run.stderr);
            assert_eq!(case["exit"], run.status, "{context}");
            assert!(
                texts(&case["stderr_has"]).iter().all(|text| run.stderr.contains(text)),
                "{context}"
            );
            let Some(expected) = case["expect"].as_array() else { continue };
            assert_eq!(run.json().len(), expected.len(), "{context}");
            for (found, expected) in run.json().iter().zip(expected) {
                assert!(
                    expected.as_object().unwrap().iter().all(|(key, value)| found[key] == *value),
                    "{context}"
                );
            }
        }
    }
}
