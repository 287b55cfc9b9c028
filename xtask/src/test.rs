//! Every check that CI runs.

use crate::shell::{self, command};
use crate::{api, js, licences, python};
use anyhow::{Result, bail};
use std::time::Instant;

type Part = (&'static str, fn() -> Result<()>);

const PARTS: &[Part] = &[("rust", rust), ("js", js::check), ("python", python::test)];

pub fn run(wanted: &[String]) -> Result<()> {
    if let Some(unknown) = wanted.iter().find(|name| PARTS.iter().all(|part| part.0 != *name)) {
        bail!("there is no part called {unknown}");
    }
    for (name, check) in PARTS {
        if wanted.is_empty() || wanted.iter().any(|wanted| wanted == name) {
            let started = Instant::now();
            check()?;
            eprintln!("{name}: passed in {} s", started.elapsed().as_secs());
        }
    }
    Ok(())
}

fn rust() -> Result<()> {
    if command("pdftotext -v").output().is_err() {
        shell::install("poppler-utils", "the tests of books need Poppler's tools")?;
    }
    shell::run(&mut command("cargo fmt --all --check"))?;
    shell::run(command("cargo fmt --check").current_dir("fuzz"))?;
    shell::run(&mut command("cargo clippy --locked --workspace --all-targets -- -D warnings"))?;
    shell::run(&mut command("cargo test --locked"))?;
    licences::check(".")?;
    api::check()
}
