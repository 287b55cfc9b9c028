//! Every check, in a part for each language.

use crate::api::{self, Stale};
use crate::shell::{self, command};
use crate::{cargo, js, licences, python, system};
use anyhow::Result;
use clap::ValueEnum;
use std::time::Instant;

/// The checks of one language.
#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum Part {
    Rust,
    Js,
    Python,
}

/// The parts that were asked for, or else all.
fn chosen(parts: &[Part]) -> &[Part] {
    if parts.is_empty() { Part::value_variants() } else { parts }
}

pub fn run(parts: &[Part]) -> Result<()> {
    // The system's packages come first, so that sudo asks for a password at once or never.
    for part in chosen(parts) {
        match part {
            Part::Rust => set_up_rust()?,
            Part::Js => js::set_up()?,
            Part::Python => python::set_up()?,
        }
    }
    for part in chosen(parts) {
        let started = Instant::now();
        match part {
            Part::Rust => test_rust()?,
            Part::Js => js::test()?,
            Part::Python => python::test()?,
        }
        eprintln!("{part:?}: passed in {} s", started.elapsed().as_secs());
    }
    Ok(())
}

/// Brings up to date the files that the checks compare with.
pub fn rewrite_snapshots(parts: &[Part]) -> Result<()> {
    // The packages' interfaces are read from the files that this writes.
    shell::run(cargo::test("--quiet --test generated").env("CACUMEN_UPDATE_SNAPSHOT", "1"))?;
    for part in chosen(parts) {
        match part {
            Part::Rust => api::hold_rust(Stale::Rewrite)?,
            Part::Js => js::hold_interface(Stale::Rewrite)?,
            Part::Python => {
                python::set_up().and_then(|()| python::hold_interface(Stale::Rewrite))?
            }
        }
    }
    Ok(())
}

fn set_up_rust() -> Result<()> {
    cargo::install_linters()?;
    system::need("pdftotext -v", "poppler-utils", "Poppler's tools, for the tests of books")?;
    if cfg!(unix) {
        system::need("c++ --version", "g++", "a C++ compiler, for the fuzz targets")?;
    }
    Ok(())
}

fn test_rust() -> Result<()> {
    shell::run(&mut command("cargo fmt --all --check"))?;
    api::hold_rust(Stale::Fail)?;
    let clippy = "cargo clippy --locked --workspace --all-targets --all-features -- -D warnings";
    shell::run(&mut command(clippy))?;
    shell::run(&mut cargo::test(""))?;
    shell::run(&mut command("cargo test --locked --package xtask"))?;
    licences::check()
}
