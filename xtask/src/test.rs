//! Every check that CI runs.

use crate::shell::{self, command};
use crate::{api, js, licences, python};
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
    for part in if parts.is_empty() { Part::value_variants() } else { parts } {
        let started = Instant::now();
        match part {
            Part::Rust => rust()?,
            Part::Js => js::check()?,
            Part::Python => python::test()?,
        }
        eprintln!("{part:?}: passed in {} s", started.elapsed().as_secs());
    }
    Ok(())
}

fn rust() -> Result<()> {
    if command("pdftotext -v").output().is_err() {
        shell::install("poppler-utils", "the tests of books need Poppler's tools")?;
    }
    shell::run(&mut command("cargo fmt --all --check"))?;
    shell::run(command("cargo fmt --check").current_dir("fuzz"))?;
    shell::run(&mut command("cargo clippy --locked --workspace --all-targets -- -D warnings"))?;
    shell::run(&mut command("cargo test --locked"))?;
    licences::check(".")?;
    api::check()
}
