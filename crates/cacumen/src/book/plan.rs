//! `cacumen book plan`.

use super::FileArgs;
use crate::common::{Context, Flags, Source, Status, files, lists, seed_or_fresh, words};
use cacumen_core::{Error, Result};
use cacumen_print::BookOptions;
use cacumen_print::request::{Extras, Files, List, Plan};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Args {
    /// The plan, in TOML; the paths in it start from its folder
    #[arg(value_name = "FILE.toml")]
    plan: PathBuf,
    #[command(flatten)]
    files: FileArgs,
    #[command(flatten)]
    flags: Flags<(BookOptions, Extras)>,
}

/// The folder of a plan.
struct Folder<'a>(&'a Path, &'a Context);

impl Files for Folder<'_> {
    fn bytes(&self, name: &str) -> Result<Vec<u8>> {
        files::read(&self.0.join(name))
    }

    fn words(&self, name: &str) -> Result<Vec<String>> {
        let path = self.0.join(name);
        words::list(if ["en", "es"].contains(&name) { Path::new(name) } else { &path }, self.1)
    }

    fn list(&self, name: &str) -> Result<List> {
        lists::open(&self.0.join(name))
    }

    fn text(&self, name: &str) -> Result<String> {
        let path = self.0.join(name);
        if path.is_file() { Source::File(path).text() } else { Ok(name.to_owned()) }
    }
}

pub fn run(args: &Args, context: &Context) -> Result<Status> {
    let is_piped = args.plan == Path::new("-");
    let source = if is_piped { Source::Stdin } else { Source::File(args.plan.clone()) };
    let placed = |error: Error| error.about(source.name(context.lang));
    let plan = source.text().and_then(|text| Plan::read(&text)).map_err(placed)?;
    let folder = args.plan.parent().unwrap_or(Path::new(""));
    let mut outputs = args.files.clone();
    outputs.cover = outputs.cover.or(plan.cover.as_ref().map(|name| folder.join(name)));
    outputs.answers = outputs.answers.or(plan.key.as_ref().map(|name| folder.join(name)));

    let mut given = args.flags.arguments(context)?;
    if plan.has("lang") && !context.is_lang_given {
        given.set("lang", None::<String>);
    }
    let exclude = outputs.prepare(None, &mut given)?;
    if plan.needs_seed() && !given.has("seed") {
        given.set("seed", seed_or_fresh(None, context)?);
    }
    let control = context.control(&context.progress(0));
    let edition = plan.make(given, exclude, &Folder(folder, context), &control).map_err(placed)?;
    outputs.write(None, &edition, context)
}
