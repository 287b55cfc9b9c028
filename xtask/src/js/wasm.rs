//! Builds the WebAssembly modules.

use super::tools::{self, TARGET};
use super::traps;
use crate::shell;
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};
use std::{env, fs};

/// Functions that are alike compress better side by side, and their names put them there.
const OPTIMISE: &str = "-Oz --one-caller-inline-max-function-size=30 --reorder-functions-by-name";

/// What is done to a module that the compiler has built.
#[derive(Clone, Copy, PartialEq)]
enum Recipe {
    /// It only loses its names, since it has no budget and is too large to be worth optimising.
    Stripped,
    Optimised,
    /// It is optimised without the code that few calls need.
    FirstPart,
}

/// Each module of the package, the built module that it is made from, and how.
const MODULES: [(&str, &str, Recipe); 5] = [
    ("sudoku", "sudoku", Recipe::Optimised),
    ("sudoku-first", "sudoku", Recipe::FirstPart),
    ("rush", "rush", Recipe::Optimised),
    ("bulls", "bulls", Recipe::Optimised),
    ("print", "print", Recipe::Stripped),
];

/// The compiler's flags, as `CARGO_ENCODED_RUSTFLAGS` takes them.
fn rustflags() -> Result<String> {
    // A panic names its source file, which would put the builder's folders in the modules.
    let cargo_home = env::var_os("CARGO_HOME").map(PathBuf::from);
    let cargo_home = cargo_home.or_else(|| Some(env::home_dir()?.join(".cargo")));
    let registries = cargo_home.context("cannot find Cargo's home")?.join("registry/src");
    let sysroot = shell::output(tools::rust("rustc")?.args(["--print", "sysroot"]))?;
    let mut flags = vec![
        "-Ctarget-feature=+simd128".to_owned(),
        // Optimising for size alone leaves a call for each step of even the smallest iterator.
        "-Cllvm-args=-inline-threshold=30".to_owned(),
        "--cfg=cacumen_host_unicode".to_owned(),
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
    for (name, built, recipe) in MODULES {
        let mut module = fs::read(finished(&folder, name, built, recipe)?)?;
        module.extend(label(&format!("{name}.wasm {version}")));
        fs::write(dist.join(name).with_extension("wasm"), module)?;
    }
    Ok(())
}

/// The path of the module `name`, which a recipe makes from the module `built` of `folder`.
fn finished(folder: &Path, name: &str, built: &str, recipe: Recipe) -> Result<PathBuf> {
    let built = folder.join(format!("{built}.wasm"));
    let [cut, done] = ["cut", "done"].map(|stage| folder.join(format!("{name}.{stage}.wasm")));
    let changed = |path: &Path| fs::metadata(path).and_then(|file| file.modified()).ok();
    if changed(&done) > changed(&built).max(changed(&env::current_exe()?)) {
        return Ok(done);
    }
    let mut module = fs::read(built)?;
    let mut optimiser = tools::binaryen("wasm-opt")?;
    if recipe != Recipe::Stripped {
        traps::at_panics(&mut module)?;
        optimiser.args(OPTIMISE.split(' '));
    }
    if recipe == Recipe::FirstPart {
        traps::at_gates(&mut module)?;
    }
    fs::write(&cut, module)?;
    optimiser.args(["--strip-debug", "--strip-producers"]);
    shell::run(optimiser.arg(cut).arg("-o").arg(&done))?;
    Ok(done)
}

/// A custom section that holds `text`, by which `src/module.ts` tells a wrong module.
fn label(text: &str) -> Vec<u8> {
    const CUSTOM_SECTION: u8 = 0;
    const NAME: &str = "cacumen";
    let contents = [&[NAME.len() as u8], NAME.as_bytes(), text.as_bytes()].concat();
    assert!(contents.len() < 128, "a longer section's length takes two bytes");
    [vec![CUSTOM_SECTION, contents.len() as u8], contents].concat()
}
