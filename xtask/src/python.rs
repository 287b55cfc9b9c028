//! Builds the wheel, installs it in an environment of its own, and checks it there.

use crate::api::{self, Facts, Stale};
use crate::shell::{self, command};
use crate::{cargo, system};
use anyhow::{Result, ensure};
use std::fs;
use std::path::PathBuf;
use std::process::Command;

const PACKAGE: &str = "bindings/python";
/// The system's Python. On Windows `python3` is often only a link to the Microsoft Store.
const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

fn system_python(line: &str) -> Command {
    command(&format!("{PYTHON} {line}"))
}

/// A virtual environment, whose tools run in the package's folder.
struct Environment(PathBuf);

impl Environment {
    /// The environment with the tools of development. It is made anew when they or Python change.
    fn prepare() -> Result<Self> {
        let path = cargo::target().join("python/venv");
        let python = Self(path.join(if cfg!(windows) { "Scripts" } else { "bin" }));
        let wanted = shell::output(&mut system_python("--version"))?
            + &fs::read_to_string(format!("{PACKAGE}/requirements-dev.txt"))?;
        let record = path.join("installed.txt");
        if !fs::read_to_string(&record).is_ok_and(|installed| installed == wanted) {
            eprintln!("installing the tools of {PACKAGE}/requirements-dev.txt with pip");
            shell::run(system_python("-m venv --clear").arg(&path))?;
            python.run("-m pip install --quiet --no-compile --requirement requirements-dev.txt")?;
            fs::write(record, wanted)?;
        }
        Ok(python)
    }

    /// `python` and the words of `line`, with the environment first on the path.
    fn command(&self, line: &str) -> Result<Command> {
        let mut python = command(&format!("python {line}"));
        python.env("PATH", shell::path_from(&self.0)?).env("PIP_DISABLE_PIP_VERSION_CHECK", "1");
        python.current_dir(shell::root().join(PACKAGE));
        Ok(python)
    }

    fn run(&self, line: &str) -> Result<()> {
        shell::run(&mut self.command(line)?)
    }

    /// Builds the wheel and installs it.
    fn install_package(&self) -> Result<()> {
        let wheels = cargo::target().join("python/wheels");
        if wheels.exists() {
            fs::remove_dir_all(&wheels)?;
        }
        let mut build =
            self.command("-m maturin build --locked --profile dev --auditwheel skip")?;
        shell::run(build.arg("--target-dir").arg(cargo::target()).arg("--out").arg(&wheels))?;
        // Every build has the same version, so pip would keep the last one.
        self.run("-m pip uninstall --quiet --quiet --yes cacumen")?;
        let mut install = self.command("-m pip install --quiet --no-index cacumen[dask]")?;
        shell::run(install.arg("--find-links").arg(&wheels))
    }
}

/// Installs Python and its `venv` module, if they are missing.
pub fn set_up() -> Result<()> {
    system::need(
        &format!("{PYTHON} -m ensurepip --version"),
        "python3-venv",
        "Python 3.11 or later, with venv",
    )?;
    let is_recent = "import sys; sys.exit(sys.version_info < (3, 11))";
    ensure!(
        shell::succeeds(system_python("-c").arg(is_recent)),
        "the Python checks need Python 3.11 or later as `{PYTHON}`"
    );
    Ok(())
}

/// Holds the package's interface, which is read from its sources.
pub fn hold_interface(stale: Stale) -> Result<()> {
    let printed = shell::output(system_python("-B scripts/surface.py").current_dir(PACKAGE))?;
    api::hold("python", &Facts::parse(printed.lines())?, stale)
}

/// The part `python` of the checks.
pub fn test() -> Result<()> {
    hold_interface(Stale::Fail)?;
    let python = Environment::prepare()?;
    python.run("-m ruff format --check")?;
    python.run("-m ruff check")?;
    python.install_package()?;
    python.run("-m mypy")?;
    python.run("-m mypy.stubtest --mypy-config-file pyproject.toml cacumen._native")?;
    // The tests compare the package with the command.
    shell::run(
        python.command("-m pytest --quiet")?.env("CACUMEN_COMMAND", cargo::command_binary()?),
    )
}
