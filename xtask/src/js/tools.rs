//! Finds the programs that the JavaScript tasks need, and installs those that are missing.

use crate::shell::{self, command};
use crate::system::{self, conda_folder, conda_install};
use anyhow::{Context, Result};
use std::env;
use std::path::Path;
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

/// A command of Node's, such as `node` or `npm`, from a version that Vite supports.
pub fn node(line: &str) -> Result<Command> {
    let is_supported = match version("node")[..] {
        [20, minor, ..] => minor >= 19,
        [22, minor, ..] => minor >= 12,
        [major, ..] => major > 22,
        [] => false,
    };
    let mut tool = command(line);
    if !is_supported {
        let folder = conda_folder("node");
        if !folder.join("node").exists() {
            conda_install("node", "nodejs=22")
                .context("install npm and Node.js 20.19, 22.12 or later, from nodejs.org")?;
        }
        tool.env("PATH", shell::path_from(&folder)?);
    }
    Ok(tool)
}

/// `cargo` or `rustc`, from a toolchain that can build for WebAssembly.
pub fn rust(program: &str) -> Result<Command> {
    let has_target = || {
        let folder = ask(&format!("rustc --print target-libdir --target {TARGET}"));
        folder.is_some_and(|folder| Path::new(&folder).exists())
    };
    let folder = conda_folder("rust");
    let is_installed = folder.join("cargo").exists();
    let add_target = || {
        eprintln!("installing Rust's WebAssembly target with rustup");
        ask(&format!("rustup target add {TARGET}")).is_some()
    };
    if has_target() || !is_installed && add_target() {
        return Ok(command(program));
    }
    if !is_installed {
        conda_install("rust", &format!("rust=1.96.0 rust-std-{TARGET}=1.96.0")).with_context(
            || format!("Rust has no WebAssembly target: run `rustup target add {TARGET}`"),
        )?;
    }
    let mut tool = command(program);
    tool.env("PATH", shell::path_from(&folder)?);
    // That compiler looks for conda's linker, and the outer cargo may have named its own compiler.
    tool.env("CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_LINKER", "cc").env_remove("RUSTC");
    tool.env_remove("LD_LIBRARY_PATH");
    Ok(tool)
}

/// Installs Chromium, unless the browser tests will find a browser.
pub fn chromium() -> Result<()> {
    let is_there = |name| !version(name).is_empty();
    if env::var_os("CHROMIUM").is_some()
        || ["chromium", "chromium-browser", "google-chrome"].into_iter().any(is_there)
    {
        return Ok(());
    }
    let purpose = "Chromium, for the browser tests, unless CHROMIUM names one";
    system::install("chromium fonts-dejavu-core", purpose)
}

/// Installs Firefox, WebKitGTK's driver and a virtual display, where they are missing.
pub fn other_browsers() -> Result<()> {
    if ["firefox", "firefox-esr"].into_iter().all(|name| version(name).is_empty()) {
        system::install("firefox-esr", "Firefox")?;
    }
    system::need("which WebKitWebDriver", "webkit2gtk-driver", "WebKit and its driver")?;
    system::need("which xvfb-run", "xvfb xauth", "a virtual display, for WebKit")
}
