//! Checks that every dependency may be used under a permissive licence, and that each package
//! carries our own.

use crate::shell::{command, output};
use anyhow::{Context, Result, ensure};
use serde_json::Value;
use spdx::{Expression, ParseMode};
use std::fs;
use std::path::PathBuf;

const ALLOWED: &[&str] = &[
    "0BSD",
    "Apache-2.0",
    "BSD-2-Clause",
    "BSD-3-Clause",
    "BSL-1.0",
    "CC0-1.0",
    "ISC",
    "MIT",
    "MIT-0",
    "NCSA",
    "OFL-1.1",
    "Unicode-3.0",
    "Unlicense",
    "Zlib",
];

fn is_allowed(licence: &str) -> bool {
    Expression::parse_mode(licence, ParseMode::LAX).is_ok_and(|expression| {
        expression.evaluate(|term| term.license.id().is_some_and(|id| ALLOWED.contains(&id.name)))
    })
}

/// Each package has copies of the licences, since a Windows checkout turns a link into its path.
fn check_copies() -> Result<()> {
    let python = PathBuf::from("bindings/python");
    let mut copies = vec![("crates/cacumen-print/fonts/OFL.txt", python.join("LICENSE-OFL"))];
    let crates = fs::read_dir("crates")?.map(|entry| entry.map(|entry| entry.path()));
    for folder in crates.chain([Ok(python)]) {
        let folder = folder?;
        copies.extend(["LICENSE-APACHE", "LICENSE-MIT"].map(|name| (name, folder.join(name))));
    }
    for (original, copy) in copies {
        let is_copy = !copy.is_symlink() && fs::read(&copy).ok() == Some(fs::read(original)?);
        ensure!(is_copy, "{} must be a copy of {original}", copy.display());
    }
    Ok(())
}

/// Checks the packages of the Cargo workspace.
pub fn check() -> Result<()> {
    check_copies()?;
    let metadata = output(&mut command("cargo metadata --locked --format-version 1"))?;
    let metadata: Value = serde_json::from_str(&metadata)?;
    let packages = metadata["packages"].as_array().context("cargo lists no packages")?;
    let refused: Vec<String> = packages
        .iter()
        .filter(|package| !package["license"].as_str().is_some_and(is_allowed))
        .map(|package| format!("{} ({})", package["name"], package["license"]))
        .collect();
    ensure!(refused.is_empty(), "these licences are not allowed: {}", refused.join(", "));
    eprintln!("the licences of {} packages are allowed", packages.len());
    Ok(())
}
