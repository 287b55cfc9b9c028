//! The tasks of this repository. `cargo xtask` lists them.

mod api;
mod bench;
mod js;
mod licences;
mod python;
mod shell;
mod test;

use anyhow::{Result, bail};

const USAGE: &str = "cargo xtask TASK

  test [PART...]   run every check, or only these parts: rust, js, python
  js               build the npm package, in target/dist
  web [--serve]    build the web app, in target/dist/web, and perhaps serve it on localhost
  api              rewrite the snapshots of the public Rust API
  bench ...        time the release binary against peers; `bench --help` has more";

fn main() -> Result<()> {
    std::env::set_current_dir(shell::root())?;
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.split_first().map(|(task, rest)| (task.as_str(), rest)) {
        Some(("test", parts)) => test::run(parts),
        Some(("js", [])) => js::package(),
        Some(("web", [])) => js::site(),
        Some(("web", [flag])) if flag == "--serve" => js::serve(),
        Some(("api", [])) => api::write(),
        Some(("bench", rest)) => bench::run(rest),
        _ => bail!("usage: {USAGE}"),
    }
}
