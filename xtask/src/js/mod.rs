//! The npm package and the web app: building, serving and checking them.

mod tools;
mod wasm;

use crate::{cargo, shell};
use anyhow::{Context, Result, ensure};
use std::fs;
use std::path::Path;
use std::process::Command;

const PACKAGE: &str = "bindings/js";
/// Jest and an older TypeScript, in which a release is tried.
const HOSTS: &str = "bindings/js/test/hosts";
const APP: &str = "web";

fn npm_command(folder: &str, arguments: &str) -> Result<Command> {
    let program = if cfg!(windows) { "npm.cmd" } else { "npm" };
    let mut command = tools::node(&format!("{program} {arguments}"))?;
    command.current_dir(folder);
    Ok(command)
}

fn npm(folder: &str, arguments: &str) -> Result<()> {
    shell::run(&mut npm_command(folder, arguments)?)
}

/// Installs a folder's locked dependencies, unless they are there already.
fn install(folder: &str) -> Result<()> {
    let changed = |file| fs::metadata(Path::new(folder).join(file)).and_then(|it| it.modified());
    match (changed("package-lock.json"), changed("node_modules/.package-lock.json")) {
        (Ok(locked), Ok(installed)) if locked <= installed => Ok(()),
        _ => npm(folder, "ci --no-audit --no-fund"),
    }
}

/// The package and the crates are released together, under one version.
fn version() -> Result<String> {
    let manifest: serde_json::Value =
        serde_json::from_slice(&fs::read(format!("{PACKAGE}/package.json"))?)?;
    let line = format!("version = {}", manifest["version"]);
    ensure!(
        fs::read_to_string("Cargo.toml")?.lines().any(|other| other == line),
        "{PACKAGE}/package.json has {line}, but Cargo.toml has another"
    );
    Ok(manifest["version"].as_str().context("the version is not text")?.to_owned())
}

/// Builds `target/dist/cacumen-VERSION.tgz`. It prints the size of each entry point.
pub fn package() -> Result<()> {
    let version = version()?;
    install(PACKAGE)?;
    let dist = Path::new(PACKAGE).join("dist");
    if dist.exists() {
        fs::remove_dir_all(&dist)?;
    }
    fs::create_dir_all(&dist)?;
    wasm::build(&dist, &version)?;
    npm(PACKAGE, "run --silent build")?;
    // `cacumen/elements` is made of the app's games.
    install(APP)?;
    npm(APP, "run --silent elements")?;
    fs::copy("docs/javascript.md", format!("{PACKAGE}/README.md")).context("docs/javascript.md")?;
    for licence in ["LICENSE-APACHE", "LICENSE-MIT"].map(Path::new) {
        if licence.exists() {
            fs::copy(licence, dist.join(licence))?;
        }
    }
    // `print.wasm` holds the font.
    fs::copy("crates/cacumen-print/fonts/OFL.txt", dist.join("LICENSE-OFL"))?;
    fs::create_dir_all("target/dist")?;
    npm(PACKAGE, "pack --silent --pack-destination ../../target/dist")
}

/// Builds the static site in `target/dist/web`.
pub fn site() -> Result<()> {
    package()?;
    npm(APP, "run --silent build")
}

/// Builds the site and serves it on localhost.
pub fn serve() -> Result<()> {
    site()?;
    npm(APP, "run --silent serve")
}

/// Builds the site, and plays its main flows in Firefox and WebKit.
pub fn try_other_browsers() -> Result<()> {
    tools::other_browsers()?;
    site()?;
    // WebKitGTK has no mode without a display.
    let mut flows = tools::node("xvfb-run --auto-servernum npm run --silent browsers")?;
    shell::run(flows.current_dir(APP))
}

/// Tries the packed package in other tools' projects.
pub fn try_hosts() -> Result<()> {
    package()?;
    install(HOSTS)?;
    npm(HOSTS, "test")
}

/// Installs a browser, if there is none.
pub fn set_up() -> Result<()> {
    tools::chromium()
}

/// The part `js` of the checks.
pub fn test() -> Result<()> {
    site()?;
    // The tests compare books and pictures with the command's.
    let binary = cargo::program("cacumen")?;
    for folder in [PACKAGE, APP] {
        npm(folder, "run --silent lint")?;
        shell::run(npm_command(folder, "test")?.env("CACUMEN_COMMAND", &binary))?;
    }
    Ok(())
}
