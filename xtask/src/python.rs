//! Builds the wheel, installs it in a new environment, and checks it there.

use crate::shell::{self, command};
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};
use std::process::Command;

const NEEDS: &str =
    "the Python checks need Python 3.11 or later as `python3`, with its venv module";

/// A virtual environment, whose tools run in the package's folder.
struct Environment(PathBuf);

impl Environment {
    fn create(path: &Path) -> Result<Self> {
        let create = || shell::run(command("python3 -m venv --clear").arg(path));
        if create().is_err() {
            shell::install("python3-venv", NEEDS)?;

            create().context(NEEDS)?;
        }
        Ok(Self(path.join(if cfg!(windows) { "Scripts" } else { "bin" })))
    }

    /// `python -m` and the words of `line`, with the environment first on the path.
    fn tool(&self, line: &str) -> Result<Command> {
        let inherited = std::env::var_os("PATH").unwrap_or_default();
        let path = std::iter::once(self.0.clone()).chain(std::env::split_paths(&inherited));
        let mut tool = command(&format!("python -m {line}"));
        tool.env("PATH", std::env::join_paths(path)?).env("PIP_DISABLE_PIP_VERSION_CHECK", "1");
        tool.current_dir(shell::root().join("bindings/python"));
        Ok(tool)
    }

    fn run(&self, line: &str) -> Result<()> {
        shell::run(&mut self.tool(line)?)
    }
}

pub fn test() -> Result<()> {
    let target = std::env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into());
    let target = shell::root().join(target);
    let wheels = target.join("python/wheels");
    if wheels.exists() {
        std::fs::remove_dir_all(&wheels)?;
    }
    let python = Environment::create(&target.join("python/venv"))?;
    python.run("pip install --quiet --no-compile --requirement requirements-dev.txt")?;
    python.run("ruff format --check")?;
    python.run("ruff check")?;

    let mut build = python.tool("maturin build --locked --profile dev --auditwheel skip")?;
    shell::run(build.arg("--target-dir").arg(&target).arg("--out").arg(&wheels))?;
    let mut install = python.tool("pip install --quiet --no-index cacumen[dask] --find-links")?;
    shell::run(install.arg(&wheels))?;
    python.run("mypy")?;
    python.run("mypy.stubtest --mypy-config-file pyproject.toml cacumen._native")?;

    // The tests compare the package with the command, which the `rust` part builds the same way.
    shell::run(&mut command("cargo test --locked --no-run --test cli"))?;
    let binary = target.join(format!("debug/cacumen{}", std::env::consts::EXE_SUFFIX));
    shell::run(python.tool("pytest --quiet")?.env("CACUMEN_COMMAND", binary))
}
