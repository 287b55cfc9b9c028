//! The checks that take too long, or install too much, to run for every commit.

use crate::shell::{self, command};
use crate::{cargo, js, python};
use anyhow::{Result, ensure};
use clap::ValueEnum;

const FUZZ_SECONDS: u32 = 120;

/// One of the long checks.
#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum Part {
    /// The npm package in Jest, esbuild and CommonJS TypeScript
    Hosts,
    /// The web app in Firefox and WebKit, on Linux
    Browsers,
    /// The Python tests on the built wheel, with the Slurm and Kubernetes launchers
    Wheel,
    /// The slow tests of the engines, which need the corpora
    Slow,
    /// Each fuzz target, for two minutes
    Fuzz,
}

pub fn run(parts: &[Part]) -> Result<()> {
    for part in shell::chosen(parts) {
        match part {
            Part::Hosts => js::try_hosts()?,
            Part::Browsers => js::try_other_browsers()?,
            Part::Wheel => python::test_wheel()?,
            Part::Slow => slow_tests()?,
            Part::Fuzz => fuzz()?,
        }
    }
    Ok(())
}

fn slow_tests() -> Result<()> {
    ensure!(cargo::corpus().is_dir(), "the slow tests need the corpora: set CACUMEN_CORPUS");
    shell::run(&mut command("cargo test --locked --release --tests -- --ignored slow_"))
}

fn fuzz() -> Result<()> {
    if !shell::succeeds(&mut command("cargo fuzz --version")) {
        eprintln!("installing cargo-fuzz");
        shell::run(&mut command("cargo install --locked cargo-fuzz"))?;
    }
    for target in shell::output(&mut command("cargo fuzz list"))?.lines() {
        let limit = format!("-max_total_time={FUZZ_SECONDS}");
        shell::run(&mut command(&format!("cargo fuzz run --sanitizer none {target} -- {limit}")))?;
    }
    Ok(())
}
