//! Runs other programs.

use anyhow::{Context, Result, ensure};
use std::path::Path;
use std::process::{Command, Stdio};

/// The root of the repository, which is every task's working directory.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask lies inside the repository")
}

/// A program and its arguments, split at spaces. Add paths with `arg`.
pub fn command(line: &str) -> Command {
    let mut words = line.split_whitespace();
    let mut command = Command::new(words.next().unwrap_or_default());
    command.args(words);
    // `cargo run` describes xtask in these, and a change in them makes cargo rebuild.
    for (name, _) in std::env::vars_os() {
        if name.to_str().is_some_and(|name| {
            name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_")
        }) {
            command.env_remove(name);
        }
    }
    command
}

fn describe(command: &Command) -> String {
    let words = std::iter::once(command.get_program()).chain(command.get_args());
    words.map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" ")
}

/// Shows a command and runs it. It must succeed.
pub fn run(command: &mut Command) -> Result<()> {
    let line = describe(command);
    eprintln!("$ {line}");
    let status =
        command.status().with_context(|| format!("cannot run `{line}`: is it installed?"))?;
    ensure!(status.success(), "`{line}` failed ({status})");
    Ok(())
}

/// What a command prints. It must succeed.
pub fn output(command: &mut Command) -> Result<String> {
    let line = describe(command);
    let output = command.stderr(Stdio::inherit()).output();
    let output = output.with_context(|| format!("cannot run `{line}`: is it installed?"))?;
    ensure!(output.status.success(), "`{line}` failed ({})", output.status);
    Ok(String::from_utf8(output.stdout)?)
}

/// Installs Debian packages in CI. Anywhere else it fails, and says what is needed and why.
pub fn install(packages: &str, need: &str) -> Result<()> {
    let advice = || format!("{need}: on Debian or Ubuntu, run `sudo apt install {packages}`");
    ensure!(std::env::var_os("CI").is_some(), advice());
    let mut install =
        command(&format!("apt-get install -y -qq --no-install-recommends {packages}"));
    run(&mut command("apt-get update -qq"))
        .and_then(|()| run(install.env("DEBIAN_FRONTEND", "noninteractive")))
        .with_context(advice)
}
