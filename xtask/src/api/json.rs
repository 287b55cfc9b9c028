//! Lists the fields of the command's JSON, by making the calls of `api/json-calls.txt`.

use super::Facts;
use crate::cargo;
use anyhow::{Context, Result, ensure};
use serde_json::Value;
use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

const CALLS: &str = "api/json-calls.txt";
const VERBS_WITHOUT_JSON: [&str; 2] = ["completions", "man"];

/// Every one of `verbs` must have a call.
pub fn list(verbs: &[&str]) -> Result<Facts> {
    let binary = cargo::command_binary()?;
    let folder = tempfile::tempdir()?;
    let mut uncalled: Vec<&str> = verbs.to_vec();
    uncalled.retain(|verb| !VERBS_WITHOUT_JSON.contains(verb));

    let mut facts = Facts::default();
    let calls = fs::read_to_string(CALLS)?;
    for call in calls.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        let verb = verbs.iter().find(|verb| call.starts_with(&format!("{verb} ")));
        let verb = verb.with_context(|| format!("{CALLS}: `{call}` starts with no verb"))?;
        uncalled.retain(|other| other != verb);
        for answer in make_call(&binary, call, folder.path()).context(call.to_owned())? {
            // A game prints several kinds of object, which their `event` tells apart.
            let event = answer["event"].as_str().unwrap_or_default();
            add_fields(&mut facts, &format!("{verb} ${event}"), &answer);
        }
    }
    ensure!(uncalled.is_empty(), "add a call to {CALLS} for {}", uncalled.join(", "));
    Ok(facts)
}

/// The objects that a call prints.
fn make_call(binary: &Path, call: &str, folder: &Path) -> Result<Vec<Value>> {
    let (arguments, input) = call.split_once(" < ").unwrap_or((call, ""));
    let input_file = folder.join("input");
    fs::write(&input_file, input.replace("\\n", "\n") + "\n")?;
    let mut command = Command::new(binary);
    command.args(arguments.split(' ')).args(["--json", "--lang", "en"]);
    let ended = command.current_dir(folder).stdin(File::open(input_file)?).output()?;
    // A puzzle that is malformed or has no answer gives JSON too, so the status may be any.
    ensure!(!ended.stdout.is_empty(), "no JSON: {}", String::from_utf8_lossy(&ended.stderr));
    let objects = serde_json::Deserializer::from_slice(&ended.stdout).into_iter();
    Ok(objects.collect::<Result<_, _>>()?)
}

/// Adds the name and kind of each field of the object at `path`, and of the objects inside it.
fn add_fields(facts: &mut Facts, path: &str, object: &Value) {
    for (key, value) in object.as_object().into_iter().flatten() {
        // Other keys are data, such as the replies in a strategy's tree.
        let is_name = key.starts_with(|c: char| c.is_ascii_lowercase());
        add_field(facts, path, if is_name { key } else { "*" }, value);
    }
}

fn add_field(facts: &mut Facts, path: &str, name: &str, value: &Value) {
    let kind = match value {
        Value::Null => "null",
        Value::Bool(_) => "boolean",
        Value::Number(number) if number.is_f64() => "number",
        Value::Number(_) => "integer",
        Value::String(_) => "string",
        Value::Array(items) => {
            items.iter().for_each(|item| add_field(facts, path, &format!("{name}[]"), item));
            "list"
        }
        Value::Object(_) => {
            add_fields(facts, &format!("{path}.{name}"), value);
            "object"
        }
    };
    facts.add(path, &format!("{name} {kind}"));
}
