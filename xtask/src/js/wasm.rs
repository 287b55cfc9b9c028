//! Builds the three WebAssembly modules.

use super::tools::{self, TARGET};
use crate::shell;
use anyhow::Result;
use std::fs;
use std::path::Path;

const RUSTFLAGS: &[&str] = &[
    "-Ctarget-feature=+simd128",
    "--cfg=cacumen_host_unicode",
    // A module has nowhere to print a panic's place, and the places would hold the builder's paths.
    "-Zlocation-detail=none",
];

/// Functions that are alike compress better side by side, and their names put them there.
const OPTIMISE: &str = "-Oz --one-caller-inline-max-function-size=30 --reorder-functions-by-name \
                        --strip-debug --strip-producers";

/// Leaves `PUZZLE.wasm` in `dist`, for each puzzle.
pub fn build(dist: &Path) -> Result<()> {
    let mut cargo = tools::cargo()?;
    cargo.args("build --locked --package cacumen-wasm --examples --profile wasm".split(' '));
    // A folder of its own, since this may be another compiler than that of the native build.
    cargo.args(["--target", TARGET, "--target-dir", "target/js"]);
    cargo.env("CARGO_ENCODED_RUSTFLAGS", RUSTFLAGS.join("\x1f")).env("RUSTC_BOOTSTRAP", "1");
    shell::run(&mut cargo)?;
    let folder = Path::new("target/js").join(TARGET).join("wasm/examples");
    for name in ["sudoku.wasm", "rush.wasm", "bulls.wasm"] {
        let (built, small) = (folder.join(name), folder.join(format!("small-{name}")));
        let changed = |path: &Path| fs::metadata(path).and_then(|file| file.modified()).ok();
        if changed(&small) < changed(&built).max(changed(Path::new(file!()))) {
            let mut optimise = tools::wasm_opt()?;
            shell::run(optimise.args(OPTIMISE.split(' ')).arg(&built).arg("-o").arg(&small))?;
        }
        fs::copy(small, dist.join(name))?;
    }
    Ok(())
}
