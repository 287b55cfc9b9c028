//! The tasks of this repository. `cargo xtask` lists them.

mod api;
mod bench;
mod cargo;
mod js;
mod licences;
mod python;
mod shell;
mod system;
mod test;

use anyhow::Result;
use clap::Parser;
use std::process::{Command, ExitCode};

/// The tasks of this repository.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Run every check, and install the tools that they need
    Test {
        /// Run only these parts
        parts: Vec<test::Part>,
    },
    /// Build the npm package, in target/dist
    Js,
    /// Build the web app, in target/dist/web
    Web {
        /// Then serve it on localhost
        #[arg(long)]
        serve: bool,
    },
    /// Play the web app in Firefox and WebKit, on Linux
    Browsers,
    /// Rewrite the generated types and the snapshots in api/current, unless a promise is broken
    Api {
        /// Rewrite only these parts
        parts: Vec<test::Part>,
    },
    /// Time the release binary against peers
    Bench(bench::Arguments),
}

/// Lets another program do the task.
fn hand_over(mut program: Command) -> Result<ExitCode> {
    Ok(if program.status()?.success() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn main() -> Result<ExitCode> {
    if let Some(rustdoc) = api::rust::as_rustdoc() {
        return hand_over(rustdoc);
    }
    std::env::set_current_dir(shell::root())?;
    let task = Task::parse();
    if matches!(task, Task::Test { .. } | Task::Api { .. })
        && let Some(again) = cargo::under_pinned_rust()?
    {
        return hand_over(again);
    }
    match task {
        Task::Test { parts } => test::run(&parts),
        Task::Js => js::package(),
        Task::Web { serve: false } => js::site(),
        Task::Web { serve: true } => js::serve(),
        Task::Browsers => js::try_other_browsers(),
        Task::Api { parts } => test::rewrite_snapshots(&parts),
        Task::Bench(arguments) => bench::run(&arguments),
    }?;
    Ok(ExitCode::SUCCESS)
}
