//! Every check, in a part for each language.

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

pub fn run(parts: &[Part]) -> Result<()> {
    // The system's packages come first, so that sudo asks for a password at once or never.
    for part in shell::chosen(parts) {
        match part {
            Part::Rust => set_up_rust()?,
            Part::Js => js::set_up()?,
            Part::Python => python::set_up()?,
        }
    }
    for part in shell::chosen(parts) {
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
    let clippy = "cargo clippy --locked --workspace --all-targets --all-features -- -D warnings";
    shell::run(&mut command(clippy))?;
    shell::run(cargo::built("package-types")?.arg("--check"))?;
    let mut tests = cargo::on_packages("test");
    // A test is ignored because it needs the corpora, or because it is slow.
    if cargo::corpus().is_dir() {
        tests.args(["--", "--include-ignored", "--skip", "slow_"]);
    }
    shell::run(&mut tests)?;
    licences::check()
}
