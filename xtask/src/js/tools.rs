//! Finds the programs that the JavaScript tasks need, and installs or names those that are missing.

use crate::shell::{self, command};
use anyhow::{Context, Result, ensure};
use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

pub const TARGET: &str = "wasm32-unknown-unknown";

/// What a program prints, if it is there and succeeds.
fn ask(line: &str) -> Option<String> {
    let output = command(line).output().ok().filter(|output| output.status.success())?;
    Some(String::from_utf8_lossy(&output.stdout).trim().to_owned())
}

/// The numbers in what a program prints for its version.
fn version(program: &str) -> Vec<u32> {
    let text = ask(&format!("{program} --version")).unwrap_or_default();
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|number| number.parse().ok()).collect()
}

/// The folder of programs of a set of conda-forge's packages, kept under `target/tools`.
fn conda_folder(name: &str) -> PathBuf {
    shell::root().join("target/tools").join(name).join("bin")
}

fn conda_install(name: &str, packages: &str) -> Result<()> {
    let line = format!("micromamba create -y -q -c conda-forge {packages} -p");
    shell::run(command(&line).arg(shell::root().join("target/tools").join(name)))
}

pub fn node() -> Result<()> {
    let found = version("node");
    let fits = match found[..] {
        [20, minor, ..] => minor >= 19,
        [22, minor, ..] => minor >= 12,
        [major, ..] => major > 22,
        [] => false,
    };
    ensure!(fits, "this task needs npm and Node.js 20.19, 22.12 or later, from nodejs.org");
    Ok(())
}

/// `cargo` or `rustc`, from a toolchain that can build for WebAssembly.
pub fn rust(program: &str) -> Result<Command> {
    let has_target = || {
        let folder = ask(&format!("rustc --print target-libdir --target {TARGET}"));
        folder.is_some_and(|folder| Path::new(&folder).exists())
    };
    let folder = conda_folder("rust");
    let is_installed = folder.join("cargo").exists();
    if has_target() || !is_installed && ask(&format!("rustup target add {TARGET}")).is_some() {
        return Ok(command(program));
    }
    if !is_installed {
        conda_install("rust", &format!("rust=1.96.0 rust-std-{TARGET}=1.96.0")).with_context(
            || format!("Rust has no WebAssembly target: run `rustup target add {TARGET}`"),
        )?;
    }
    let path = env::var_os("PATH").unwrap_or_default();
    let mut tool = command(program);
    tool.env("PATH", env::join_paths([folder].into_iter().chain(env::split_paths(&path)))?);
    // That compiler looks for conda's linker, and the outer cargo may have named its own compiler.
    tool.env("CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_LINKER", "cc").env_remove("RUSTC");
    tool.env_remove("LD_LIBRARY_PATH");
    Ok(tool)
}

/// A `wasm-opt` command, from Binaryen 121 or later.
pub fn wasm_opt() -> Result<Command> {
    if version("wasm-opt").first() >= Some(&121) {
        return Ok(command("wasm-opt"));
    }
    let program = conda_folder("binaryen").join("wasm-opt");
    if !program.exists() {
        conda_install("binaryen", "binaryen=121")
            .context("this task needs wasm-opt on the PATH: install Binaryen 121 or later")?;
    }
    Ok(Command::new(program))
}

/// Checks that the browser tests will find a browser. In CI it installs one.
pub fn chromium() -> Result<()> {
    let is_there = |name| !version(name).is_empty();
    if env::var_os("CHROMIUM").is_some()
        || ["chromium", "chromium-browser", "google-chrome"].into_iter().any(is_there)
    {
        return Ok(());
    }
    shell::install(
        "chromium fonts-dejavu-core",
        "the browser tests need Chromium, or its path in CHROMIUM",
    )
}
