//! Writes the packages' functions and types from the tables of verbs. With `--check` it only fails
//! if the files in the repository are not what it would write.

mod model;
mod python;
mod text;
mod typescript;

use model::Game;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// Each generated file of a puzzle, with what it should hold.
fn files(game: &Game) -> io::Result<Vec<(String, String)>> {
    let script = (format!("bindings/js/src/{}.ts", game.name), typescript::write(game));
    // Python loads every engine at once, so it has `scan` among Sudoku's verbs.
    if game.is_scan() {
        return Ok(vec![script]);
    }
    let folder = format!("bindings/python/python/cacumen/{}", game.module());
    let base = fs::read_to_string(root().join(&folder).join("_base.py"))?;
    Ok(vec![
        script,
        (format!("{folder}/__init__.py"), python::functions(game, &base)),
        (format!("{folder}/_results.py"), python::results(game, &base)),
    ])
}

/// The name of a verb, an option or a field that has no comment.
fn undocumented(game: &Game) -> Option<&str> {
    let verbs = game.verbs.iter().map(|verb| (&verb.name, &verb.doc));
    let options = game.verbs.iter().flat_map(|verb| &verb.options);
    let fields = game.results().into_iter().flat_map(|(_, fields)| fields);
    let mut all = verbs.chain(options.chain(fields).map(|field| (&field.name, &field.doc)));
    all.find(|(_, doc)| doc.is_empty()).map(|(name, _)| name.as_str())
}

fn main() -> Result<(), Box<dyn Error>> {
    let only_checks = env::args().any(|argument| argument == "--check");
    let mut all = vec![("bindings/js/src/codes.ts".to_owned(), typescript::codes())];
    for game in Game::all(&cacumen_calls::schema()) {
        if let Some(name) = undocumented(&game) {
            return Err(format!("{}: {name} has no comment", game.name).into());
        }
        all.extend(files(&game)?);
    }
    for (name, text) in all {
        let path = root().join(&name);
        if fs::read_to_string(&path).is_ok_and(|stored| stored == text) {
            continue;
        }
        if only_checks {
            return Err(format!("{name} is stale: run `cargo xtask types`").into());
        }
        fs::write(path, text)?;
    }
    Ok(())
}
