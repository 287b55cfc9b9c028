//! Builds the WebAssembly modules.

use super::tools::{self, TARGET};
use crate::shell;
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};
use std::{env, fs};

const MODULES: [&str; 5] = ["sudoku", "rush", "bulls", "print", "scan"];

/// The compiler's flags, as `CARGO_ENCODED_RUSTFLAGS` takes them.
fn rustflags() -> Result<String> {
    // A panic names its source file, which would put the builder's folders in the modules.
    let cargo_home = env::var_os("CARGO_HOME").map(PathBuf::from);
    let cargo_home = cargo_home.or_else(|| Some(env::home_dir()?.join(".cargo")));
    let registries = cargo_home.context("cannot find Cargo's home")?.join("registry/src");
    let sysroot = shell::output(tools::rust("rustc")?.args(["--print", "sysroot"]))?;
    let mut flags = vec![
        "-Ctarget-feature=+simd128".to_owned(),
        format!("--remap-path-prefix={}=", shell::root().display()),
        format!("--remap-path-prefix={}=", sysroot.trim()),
    ];
    // Each registry's folder is named after its host, which may be a private mirror.
    for registry in fs::read_dir(registries).into_iter().flatten() {
        flags.push(format!("--remap-path-prefix={}=", registry?.path().display()));
    }
    Ok(flags.join("\x1f"))
}

/// Leaves the modules in `dist`, labelled with the package's version.
pub fn build(dist: &Path, version: &str) -> Result<()> {
    let mut cargo = tools::rust("cargo")?;
    cargo.args("build --locked --package cacumen-wasm --examples --profile wasm".split(' '));
    // A folder of its own, since this may be another compiler than that of the native build.
    cargo.args(["--target", TARGET, "--target-dir", "target/js"]);
    cargo.env("CARGO_ENCODED_RUSTFLAGS", rustflags()?);
    shell::run(&mut cargo)?;
    let folder = Path::new("target/js").join(TARGET).join("wasm/examples");
    for name in MODULES {
        let file = format!("{name}.wasm");
        let mut module = fs::read(folder.join(&file))?;
        module.extend(label(&format!("{file} {version}")));
        fs::write(dist.join(file), module)?;
    }
    Ok(())
}

/// A custom section that holds `text`, by which `src/module.ts` tells a wrong module.
fn label(text: &str) -> Vec<u8> {
    const CUSTOM_SECTION: u8 = 0;
    const NAME: &str = "cacumen";
    let contents = [&[NAME.len() as u8], NAME.as_bytes(), text.as_bytes()].concat();
    assert!(contents.len() < 128, "a longer section's length takes two bytes");
    [vec![CUSTOM_SECTION, contents.len() as u8], contents].concat()
}
