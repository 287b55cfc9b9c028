//! How the checks call cargo: with one version of Rust, and one build of the tests.

use crate::shell::{self, command};
use anyhow::{Context, Result};
use std::env;
use std::path::PathBuf;
use std::process::Command;

/// The Rust that the checks use, because lints and rustdoc's JSON change between versions.
/// `public-api`, in this crate's manifest, must read the JSON of this one.
pub const PINNED: &str = "1.95.0";

/// This task again, under the pinned Rust, unless that is in use already or cannot be had.
pub fn under_pinned_rust() -> Result<Option<Command>> {
    let found = shell::output(&mut command("rustc --version"))?;
    if found.split(' ').nth(1) == Some(PINNED) {
        return Ok(None);
    }
    let with_pinned = |program| command(&format!("rustup run {PINNED} {program}"));
    if !shell::succeeds(&mut with_pinned("rustc --version")) {
        eprintln!("installing Rust {PINNED}, which the checks use, beside your own");
        let install = format!("rustup toolchain install {PINNED} --profile minimal");
        if shell::run(command(&install).arg("--no-self-update")).is_err() {
            eprintln!("going on with {}, whose lints and rustdoc may differ", found.trim());
            return Ok(None);
        }
    }
    let mut again = with_pinned("");
    again.arg(env::current_exe()?).args(env::args_os().skip(1));
    Ok(Some(again))
}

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

/// `cargo test`, always on the same packages and features: any others would be compiled anew.
pub fn test(arguments: &str) -> Command {
    command(&format!("cargo test --locked --all-features {arguments}"))
}

/// Builds the `cacumen` command as its tests do, and gives its path.
pub fn command_binary() -> Result<PathBuf> {
    shell::run(&mut test("--quiet --no-run --test cli"))?;
    Ok(target().join(format!("debug/cacumen{}", env::consts::EXE_SUFFIX)))
}
