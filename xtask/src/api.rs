//! The snapshots of the public Rust API, in `api/`. A line that goes from one is a broken promise.

use crate::shell::{self, command};
use anyhow::{Context, Result, ensure};
use std::collections::BTreeSet;
use std::fs;

const CRATES: &[&str] =
    &["cacumen-core", "cacumen-sudoku", "cacumen-rush", "cacumen-bulls", "cacumen-print"];

/// Each crate's snapshot file, with what it should hold now.
fn current() -> Result<Vec<(String, String)>> {
    // A folder of its own, because RUSTC_BOOTSTRAP would make the usual one rebuild everything.
    let mut rustdoc = command(
        "cargo doc --locked --quiet --no-deps --lib --all-features --target-dir target/api",
    );
    let flags = "-D warnings -Z unstable-options --output-format json";
    rustdoc.env("RUSTDOCFLAGS", flags).env("RUSTC_BOOTSTRAP", CRATES.join(",").replace('-', "_"));
    shell::run(rustdoc.args(CRATES.iter().flat_map(|name| ["--package", name])))?;
    let list = |name: &&str| {
        let api = public_api::Builder::from_rustdoc_json(format!(
            "target/api/doc/{}.json",
            name.replace('-', "_")
        ))
        .omit_blanket_impls(true)
        .omit_auto_trait_impls(true)
        .omit_auto_derived_impls(true)
        .build()
        .context("cannot read rustdoc's JSON: the snapshots are made with Rust 1.95")?;
        Ok((format!("api/{name}.txt"), api.to_string()))
    };
    CRATES.iter().map(list).collect()
}

pub fn write() -> Result<()> {
    shell::run(command("cargo test --test cli the_flags").env("CACUMEN_UPDATE_SNAPSHOT", "1"))?;
    current()?.into_iter().try_for_each(|(path, api)| Ok(fs::write(path, api)?))
}

pub fn check() -> Result<()> {
    for (path, api) in current()? {
        let snapshot = fs::read_to_string(&path).with_context(|| format!("cannot read {path}"))?;
        let (old, new): (BTreeSet<_>, BTreeSet<_>) =
            (snapshot.lines().collect(), api.lines().collect());
        old.difference(&new).for_each(|line| eprintln!("- {line}"));
        new.difference(&old).for_each(|line| eprintln!("+ {line}"));
        ensure!(
            old == new,
            "the API differs from {path}; if nothing is taken away, run `cargo xtask api`"
        );
    }
    Ok(())
}
