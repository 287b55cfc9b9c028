//! Holds every public interface to what was released.
//!
//! Each interface is listed as [`Facts`]. Every fact in `api/released/` must still be true, and
//! `api/current/` must be exactly what is true now, so that an addition shows in a diff.

mod command;
mod facts;
mod json;
pub mod rust;

pub use facts::Facts;

use anyhow::{Result, ensure};
use std::fs;
use std::path::Path;

/// What to do with a snapshot in `api/current/` that is out of date.
#[derive(Clone, Copy, PartialEq)]
pub enum Stale {
    Fail,
    Rewrite,
}

/// Compares what is true of an interface now with its two files.
pub fn hold(interface: &str, now: &Facts, stale: Stale) -> Result<()> {
    let file = |folder| Path::new("api").join(folder).join(format!("{interface}.txt"));
    let (released, current) = (file("released"), file("current"));

    // An interface that is new since the last release has promised nothing yet.
    let promised = if released.exists() { Facts::read(&released)? } else { Facts::default() };
    let broken = promised.without(now);
    ensure!(
        broken.is_empty(),
        "these promises of {} are broken, and must be restored:\n{broken}",
        released.display()
    );

    if stale == Stale::Rewrite {
        fs::write(&current, now.to_string())?;
    }
    let snapshot = Facts::read(&current)?;
    ensure!(
        snapshot == *now,
        "{} is out of date: run `cargo xtask api`\nnew:\n{}gone:\n{}",
        current.display(),
        now.without(&snapshot),
        snapshot.without(now)
    );
    eprintln!("{interface}: {} released facts hold, of {} now", promised.len(), now.len());
    Ok(())
}

/// Holds the interfaces that are written in Rust: the crates, and the command's flags and JSON.
pub fn hold_rust(stale: Stale) -> Result<()> {
    for (name, items) in rust::list()? {
        hold(name, &items, stale)?;
    }
    let flags = command::list()?;
    hold("command", &flags, stale)?;
    hold("json", &json::list(&flags.subjects_with("verb"))?, stale)
}
