//! Lists the public items of the library crates, from rustdoc's JSON.

use super::Facts;
use crate::cargo;
use crate::shell::{self, command};
use anyhow::{Context, Result};
use public_api::tokens::Token;
use public_api::{Builder, PublicApi, PublicItem};
use std::collections::HashSet;
use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

const CRATES: &[&str] =
    &["cacumen-core", "cacumen-sudoku", "cacumen-rush", "cacumen-bulls", "cacumen-print"];

/// Auto traits that stable Rust cannot name, so no program relies on them.
const UNSTABLE_TRAITS: &[&str] = &["Freeze", "StructuralPartialEq", "TrivialClone", "UnsafeUnpin"];

/// Traits that serve only our own front ends. Rustdoc hides them, but not their `impl`s in other
/// crates, which a release would then promise.
const INTERNAL_TRAITS: &[&str] = &["FromJson", "JsonSchema", "Named", "Options"];

/// Set when cargo calls this program in place of rustdoc.
const AS_RUSTDOC: &str = "CACUMEN_XTASK_AS_RUSTDOC";

/// Each crate's name and items.
pub fn list() -> Result<Vec<(&'static str, Facts)>> {
    let mut doc = command("cargo doc --locked --quiet --no-deps --lib --all-features");
    // The command has no library, but with it the macros get the features of the tests' build.
    doc.args(["--package", "cacumen"]);
    doc.env("RUSTDOC", env::current_exe()?).env(AS_RUSTDOC, "1");
    doc.env("RUSTDOCFLAGS", "-D warnings -Z unstable-options --output-format json");
    shell::run(doc.args(CRATES.iter().flat_map(|name| ["--package", name])))?;
    CRATES.iter().try_for_each(|name| mark_documented(name))?;

    let apis: Vec<PublicApi> = CRATES.iter().map(|name| read(name)).collect::<Result<_>>()?;
    let modules: HashSet<String> = apis
        .iter()
        .flat_map(PublicApi::items)
        .filter_map(|item| Some(item.to_string().strip_prefix("pub mod ")?.to_owned()))
        .collect();
    let list_crate = |(&name, api): (&&'static str, &PublicApi)| {
        (name, facts(api, &Paths { own_crate: name.replace('-', "_"), modules: &modules }))
    };
    Ok(CRATES.iter().zip(&apis).map(list_crate).collect())
}

/// The rustdoc to run, if cargo has called this program in its place.
///
/// Rustdoc writes JSON only with `RUSTC_BOOTSTRAP`. Given to cargo, that variable would have every
/// dependency compiled again, so it is given to rustdoc alone.
pub fn as_rustdoc() -> Option<Command> {
    env::var_os(AS_RUSTDOC)?;
    let mut rustdoc = Command::new("rustdoc");
    rustdoc.args(env::args_os().skip(1)).env("RUSTC_BOOTSTRAP", "1");
    Some(rustdoc)
}

/// Where rustdoc puts the pages of a crate. Its JSON is beside that folder.
fn doc_folder(name: &str) -> PathBuf {
    cargo::target().join("doc").join(name.replace('-', "_"))
}

/// Cargo expects a page from rustdoc, and without one would document an unchanged crate again.
fn mark_documented(name: &str) -> Result<()> {
    let page = doc_folder(name).join("index.html");
    if !page.exists() {
        fs::create_dir_all(doc_folder(name))?;
        fs::write(page, "")?;
    }
    Ok(())
}

fn read(name: &str) -> Result<PublicApi> {
    let json = doc_folder(name).with_extension("json");
    let api = Builder::from_rustdoc_json(json).omit_blanket_impls(true).build();
    api.with_context(|| format!("cannot read rustdoc's JSON: it needs Rust {}", cargo::PINNED))
}

fn facts(api: &PublicApi, paths: &Paths) -> Facts {
    let ids_where = |is_wanted: fn(&str) -> bool| -> HashSet<_> {
        api.items().filter(|item| is_wanted(&paths.shorten(item))).map(PublicItem::id).collect()
    };
    let (trait_impls, internal) = (ids_where(is_trait_impl), ids_where(is_internal_impl));
    let mut facts = Facts::default();
    for item in api.items() {
        let line = paths.shorten(item);
        let is_in = |impls: &HashSet<_>| item.parent_id().is_some_and(|id| impls.contains(&id));
        if is_internal_impl(&line) || is_in(&internal) {
            continue;
        }
        if is_trait_impl(&line) {
            add_trait(&mut facts, &line);
        } else if line.starts_with("impl") || is_in(&trait_impls) && line.starts_with("pub fn") {
            // An `impl` block promises nothing, and a trait's methods come with the trait.
        } else {
            add_declaration(&mut facts, &line);
        }
    }
    facts
}

fn is_trait_impl(line: &str) -> bool {
    line.starts_with("impl") && line.contains(" for ")
}

fn is_internal_impl(line: &str) -> bool {
    is_trait_impl(line)
        && INTERNAL_TRAITS.iter().any(|name| line.contains(&format!(" {name} for ")))
}

/// Adds `impl<GENERICS> TRAIT for TYPE where BOUNDS` as a fact about the type.
fn add_trait(facts: &mut Facts, line: &str) {
    let Some((head, tail)) = line.split_once(" for ") else { return };
    let (generics, name) = match head.strip_prefix("impl ") {
        Some(name) => ("", name),
        None => head.trim_start_matches("impl<").split_once("> ").unwrap_or(("", head)),
    };
    if name.starts_with('!') || UNSTABLE_TRAITS.contains(&name) {
        return;
    }
    let (implementor, bounds) = tail.split_once(" where ").unwrap_or((tail, generics));
    if bounds.contains(':') {
        facts.add(implementor, &format!("{name} if {bounds}"));
    } else {
        facts.add(implementor, name);
    }
}

/// Adds `#[ATTRIBUTE] pub KIND PATH SHAPE` as facts about the path.
fn add_declaration(facts: &mut Facts, line: &str) {
    let (attributes, declaration) = line.split_once("pub ").unwrap_or(("", line));
    // A function may become `const` later, so that is a fact of its own.
    let is_const_fn = declaration.starts_with("const fn ");
    let declaration = if is_const_fn { &declaration["const ".len()..] } else { declaration };
    let (kind, rest) = match declaration.split_once(' ') {
        Some((kind, rest)) if kind.chars().all(|c| c.is_ascii_lowercase()) => (kind, rest),
        _ => ("member", declaration),
    };
    let (path, shape) = rest.split_at(rest.find(['(', '<', ' ']).unwrap_or(rest.len()));
    let path = path.trim_end_matches(':');
    // Whether private fields have names is not a promise.
    let shape = shape.trim_end_matches("(_)");
    facts.add(path, &format!("{kind}{shape}"));
    if is_const_fn {
        facts.add(path, "const");
    }
    attributes.split_whitespace().for_each(|attribute| facts.add(path, attribute));
}

/// Writes paths without their private modules, so that moving an item changes no fact.
struct Paths<'a> {
    own_crate: String,
    /// The public modules of all our crates.
    modules: &'a HashSet<String>,
}

impl Paths<'_> {
    fn shorten(&self, item: &PublicItem) -> String {
        let mut line = String::new();
        // The public part of the path being read, such as `cacumen_rush::census`.
        let mut module: Option<String> = None;
        let mut tokens = item.tokens().peekable();
        while let Some(token) = tokens.next() {
            let is_module = matches!(token, Token::Identifier(_))
                && tokens.next_if(|next| next.text() == "::").is_some();
            let name = token.text();
            if !is_module {
                module = None;
                line += name;
                continue;
            }
            let path = module.as_ref().map_or(name.to_owned(), |outer| format!("{outer}::{name}"));
            let is_public = self.modules.contains(&path);
            if is_public && path != self.own_crate && path != "cacumen_core" {
                line += &format!("{name}::");
            }
            if is_public || module.is_none() {
                module = Some(path);
            }
        }
        line
    }
}
