//! Builds the WebAssembly modules.

use super::tools::{self, TARGET};
use super::{panics, split};
use crate::shell;
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};
use std::{env, fs};

/// Functions that are alike compress better side by side, and their names put them there.
const OPTIMISE: &str = "-Oz --one-caller-inline-max-function-size=30 --reorder-functions-by-name \
                        --strip-producers";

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

/// Leaves `PUZZLE.wasm` in `dist`, for each puzzle, `sudoku-rest.wasm` and `print.wasm`.
pub fn build(dist: &Path) -> Result<()> {
    let mut cargo = tools::rust("cargo")?;
    cargo.args("build --locked --package cacumen-wasm --examples --profile wasm".split(' '));
    // A folder of its own, since this may be another compiler than that of the native build.
    cargo.args(["--target", TARGET, "--target-dir", "target/js"]);
    cargo.env("CARGO_ENCODED_RUSTFLAGS", rustflags()?);
    shell::run(&mut cargo)?;
    let folder = Path::new("target/js").join(TARGET).join("wasm/examples");
    for name in ["rush.wasm", "bulls.wasm"] {
        fs::copy(optimised(&folder, name, "--strip-debug")?, dist.join(name))?;
    }
    // This one has no budget, and is too large to be worth optimising, so it only loses its names.
    let mut strip = tools::binaryen("wasm-opt")?;
    strip.args(["--strip-debug", "--strip-producers"]).arg(folder.join("print.wasm"));
    shell::run(strip.arg("-o").arg(dist.join("print.wasm")))?;
    // It is split by the names of its functions, which `wasm-split` then leaves out.
    let whole = optimised(&folder, "sudoku.wasm", "--debuginfo")?;
    let list = folder.join("deferred.txt");
    fs::write(&list, split::deferred(&fs::read(&whole)?)?.join("\n"))?;
    let mut split = tools::binaryen("wasm-split")?;
    split.arg(whole).arg(format!("--split-funcs=@{}", list.display()));
    split.arg("-o1").arg(dist.join("sudoku.wasm")).arg("-o2").arg(dist.join("sudoku-rest.wasm"));
    shell::run(&mut split)
}

/// The path of a module of `folder` once it is made small. `names` says what becomes of its names.
fn optimised(folder: &Path, name: &str, names: &str) -> Result<PathBuf> {
    let [built, quiet, small] =
        ["", "quiet-", "small-"].map(|it| folder.join(it.to_owned() + name));
    let changed = |path: &Path| fs::metadata(path).and_then(|file| file.modified()).ok();
    if changed(&small) < changed(&built).max(changed(Path::new(file!()))) {
        let mut module = fs::read(built)?;
        panics::trap_at_once(&mut module)?;
        fs::write(&quiet, module)?;
        let mut optimise = tools::binaryen("wasm-opt")?;
        shell::run(optimise.args(OPTIMISE.split(' ')).arg(names).arg(quiet).arg("-o").arg(&small))?;
    }
    Ok(small)
}
