//! The tasks of this repository. `cargo xtask` lists them.

mod bench;
mod cargo;
mod js;
mod licences;
mod python;
mod release;
mod shell;
mod system;
mod test;

use anyhow::Result;
use clap::Parser;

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
    /// Run the long checks of a release, after those of `test`
    Release {
        /// Run only these parts
        parts: Vec<release::Part>,
    },
    /// Rewrite the packages' functions and types from the Rust declarations
    Types,
    /// Time the release binary against peers
    Bench(bench::Arguments),
}

fn main() -> Result<()> {
    std::env::set_current_dir(shell::root())?;
    match Task::parse() {
        Task::Test { parts } => test::run(&parts),
        Task::Js => js::package(),
        Task::Web { serve: false } => js::site(),
        Task::Web { serve: true } => js::serve(),
        Task::Release { parts } => release::run(&parts),
        Task::Types => shell::run(&mut cargo::built("package-types")?),
        Task::Bench(arguments) => bench::run(&arguments),
    }
}
