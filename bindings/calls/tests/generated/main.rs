//! Generates the packages' functions and types from the tables of verbs, and checks that the files
//! in the repository are what it gives. `cargo xtask api` rewrites them.

mod model;
mod python;
mod snapshot;
mod text;
mod typescript;

use model::Game;
use std::fs;
use std::path::{Path, PathBuf};

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// Each generated file, with what it should hold.
fn files() -> Vec<(String, String)> {
    let games = Game::all(&cacumen_calls::schema());
    let mut files = vec![("api/schema.txt".to_owned(), snapshot::write(&games))];
    for game in &games {
        let folder = format!("bindings/python/python/cacumen/{}", game.module());
        let base = fs::read_to_string(root().join(&folder).join("_base.py")).unwrap();
        files.push((format!("bindings/js/src/{}.ts", game.name), typescript::write(game)));
        files.push((format!("{folder}/__init__.py"), python::functions(game, &base)));
        files.push((format!("{folder}/_results.py"), python::results(game, &base)));
    }
    files
}

#[test]
fn the_generated_files_are_fresh() {
    let mut stale = Vec::new();
    for (name, text) in files() {
        let path = root().join(&name);
        if fs::read_to_string(&path).is_ok_and(|stored| stored == text) {
            continue;
        }
        match std::env::var_os("CACUMEN_UPDATE_SNAPSHOT") {
            Some(_) => fs::write(path, text).unwrap(),
            None => stale.push(name),
        }
    }
    assert!(stale.is_empty(), "these files are stale; run `cargo xtask api`: {stale:#?}");
}

#[test]
fn every_verb_option_and_field_is_documented() {
    for game in Game::all(&cacumen_calls::schema()) {
        let options = game.verbs.iter().flat_map(|verb| &verb.options);
        let fields = game.results().into_iter().flat_map(|(_, fields)| fields);
        for field in options.chain(fields) {
            assert!(!field.doc.is_empty(), "{}: {} has no comment", game.name, field.name);
        }
        for verb in &game.verbs {
            assert!(!verb.doc.is_empty(), "{} {} has no `doc`", game.name, verb.name);
        }
    }
}
