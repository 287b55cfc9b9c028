//! How the checks call cargo: with one build of the engines for every language's tests.

use crate::shell::{self, command};
use anyhow::{Context, Result};
use std::env;
use std::path::PathBuf;
use std::process::Command;

/// Cargo compiles a crate anew for each set of features, and this selection settles them.
const SELECTION: &str = "--locked --all-features --workspace \
                         --exclude cacumen-fuzz --exclude cacumen-wasm --exclude xtask";

/// Installs rustfmt and clippy, if they are missing.
pub fn install_linters() -> Result<()> {
    for (subcommand, component) in [("fmt", "rustfmt"), ("clippy", "clippy")] {
        if !shell::succeeds(&mut command(&format!("cargo {subcommand} --version"))) {
            eprintln!("installing {component}, which the checks need");
            shell::run(&mut command(&format!("rustup component add {component}")))
                .with_context(|| format!("install {component} for your Rust"))?;
        }
    }
    Ok(())
}

/// The folder in which cargo builds.
pub fn target() -> PathBuf {
    shell::root().join(env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()))
}

/// The public corpora, which are no part of the repository.
pub fn corpus() -> PathBuf {
    shell::root().join(env::var_os("CACUMEN_CORPUS").unwrap_or("../shared/data".into()))
}

/// A subcommand of cargo, on the packages that have native tests.
pub fn on_packages(subcommand: &str) -> Command {
    let mut cargo = command(&format!("cargo {subcommand} {SELECTION}"));
    // Python's module finds the interpreter's functions when it is loaded.
    cargo.env("PYO3_BUILD_EXTENSION_MODULE", "1");
    cargo
}

/// Builds the programs, the tests and Python's module, and gives the folder that holds them.
pub fn build() -> Result<PathBuf> {
    shell::run(on_packages("build").args(["--lib", "--bins", "--tests"]))?;
    Ok(target().join("debug"))
}

/// The path of one of those programs.
pub fn program(name: &str) -> Result<PathBuf> {
    Ok(build()?.join(format!("{name}{}", env::consts::EXE_SUFFIX)))
}

/// One of those programs, ready to run.
pub fn built(name: &str) -> Result<Command> {
    program(name).map(Command::new)
}
