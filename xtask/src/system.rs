//! Installs the programs that a task needs and the machine lacks, and says so first.

use crate::shell::{self, command};
use anyhow::{Context, Result, ensure};
use std::path::PathBuf;

/// Installs Debian packages, which are for `purpose`. Without apt, it says what to install.
pub fn install(packages: &str, purpose: &str) -> Result<()> {
    let advice = || format!("install {purpose}: on Debian or Ubuntu, the packages are {packages}");
    ensure!(shell::succeeds(&mut command("apt-get --version")), advice());
    eprintln!("installing {packages} with apt: {purpose}");
    let is_root = shell::output(&mut command("id -u"))?.trim() == "0";
    let sudo = if is_root { "" } else { "sudo" };
    let apt = |arguments: &str| {
        let line = format!("{sudo} env DEBIAN_FRONTEND=noninteractive apt-get -qq {arguments}");
        shell::run(&mut command(&line))
    };
    apt("update")
        .and_then(|()| apt(&format!("install -y --no-install-recommends {packages}")))
        .with_context(advice)
}

/// Does as [`install`], unless the command `probe` succeeds.
pub fn need(probe: &str, packages: &str, purpose: &str) -> Result<()> {
    if shell::succeeds(&mut command(probe)) { Ok(()) } else { install(packages, purpose) }
}

/// The folder of programs of a set of conda-forge's packages, whether or not it is installed.
pub fn conda_folder(name: &str) -> PathBuf {
    shell::root().join("target/tools").join(name).join("bin")
}

/// Installs a set of conda-forge's packages under `target/tools`.
pub fn conda_install(name: &str, packages: &str) -> Result<()> {
    eprintln!("installing {packages} in target/tools/{name} with micromamba");
    let line = format!("micromamba create -y -q -c conda-forge {packages} -p");
    shell::run(command(&line).arg(shell::root().join("target/tools").join(name)))
}
