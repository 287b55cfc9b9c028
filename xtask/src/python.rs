//! Checks the Python package, in an environment of its own.

use crate::shell::{self, command};
use crate::{cargo, system};
use anyhow::{Result, ensure};
use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::fs;
use std::path::PathBuf;
use std::process::Command;

const PACKAGE: &str = "bindings/python";
/// The program that trains the scanner, from the package's folder. It is checked, but not run.
const TRAINING: &str = "../../crates/cacumen-scan/training";
/// The system's Python. On Windows `python3` is often only a link to the Microsoft Store.
const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

fn system_python(line: &str) -> Command {
    command(&format!("{PYTHON} {line}"))
}

/// A virtual environment, whose tools run in the package's folder.
struct Environment(PathBuf);

impl Environment {
    /// The environment with the tools of `requirements-NAME.txt`. It is made anew when any
    /// requirement or Python changes.
    fn prepare(name: &str) -> Result<Self> {
        let path = cargo::target().join("python").join(name);
        let python = Self(path.join(if cfg!(windows) { "Scripts" } else { "bin" }));
        let mut wanted = shell::output(&mut system_python("--version"))?;
        for name in ["dev", name] {
            wanted += &fs::read_to_string(format!("{PACKAGE}/requirements-{name}.txt"))?;
        }
        let record = path.join("installed.txt");
        if !fs::read_to_string(&record).is_ok_and(|installed| installed == wanted) {
            eprintln!("installing the tools of {PACKAGE}/requirements-{name}.txt with pip");
            shell::run(system_python("-m venv --clear").arg(&path))?;
            python
                .run(&format!("-m pip install --quiet --no-compile -r requirements-{name}.txt"))?;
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

    /// Makes the sources importable, with the module that was built beside Rust's tests.
    fn link_sources(&self) -> Result<()> {
        let sources = shell::root().join(PACKAGE).join("python");
        let built = cargo::build()?.join(format!("{DLL_PREFIX}cacumen_python{DLL_SUFFIX}"));
        let module = if cfg!(windows) { "_native.pyd" } else { "_native.abi3.so" };
        fs::copy(built, sources.join("cacumen").join(module))?;
        let ask = "import sysconfig; print(sysconfig.get_path('purelib'))";
        let packages = shell::output(self.command("-c")?.arg(ask))?;
        let link = PathBuf::from(packages.trim()).join("cacumen.pth");
        Ok(fs::write(link, sources.as_os_str().as_encoded_bytes())?)
    }

    /// Builds the wheel, in `target/dist`, and installs it.
    fn install_wheel(&self) -> Result<()> {
        let dist = shell::root().join("target/dist");
        let mut build = self.command("-m maturin build --locked --release --auditwheel skip")?;
        shell::run(build.arg("--target-dir").arg(cargo::target()).arg("--out").arg(&dist))?;
        // Every build has the same version, so pip would keep the last one.
        self.run("-m pip uninstall --quiet --quiet --yes cacumen")?;
        let mut install = self.command("-m pip install --quiet --no-index cacumen[dask]")?;
        shell::run(install.arg("--find-links").arg(&dist))
    }

    /// Runs the tests, some of which compare the package with the command.
    fn pytest(&self, arguments: &str) -> Result<()> {
        let mut pytest = self.command(&format!("-m pytest --quiet {arguments}"))?;
        shell::run(pytest.env("CACUMEN_COMMAND", cargo::program("cacumen")?))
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

/// The part `python` of the checks.
pub fn test() -> Result<()> {
    let python = Environment::prepare("dev")?;
    python.run("-m ruff format --check")?;
    python.run("-m ruff check")?;
    python.run(&format!("-m ruff format --check {TRAINING}"))?;
    python.run(&format!("-m ruff check {TRAINING}"))?;
    python.run(&format!("-m mypy --config-file {TRAINING}/pyproject.toml {TRAINING}"))?;
    python.link_sources()?;
    python.run("-m mypy")?;
    python.run("-m mypy.stubtest --mypy-config-file pyproject.toml cacumen._native")?;
    python.pytest("tests --ignore tests/test_launchers.py")
}

/// Runs every test on the wheel, those of the cluster launchers too.
pub fn test_wheel() -> Result<()> {
    set_up()?;
    let python = Environment::prepare("release")?;
    python.install_wheel()?;
    python.pytest("tests")
}
