//! `enumerate` and `merge`.

use super::query::{Output, Rows};
use crate::common::{Answer, Context, Flags, Status};
use cacumen_core::{Result, say};
use cacumen_rush::census::{self, Count, Database, EnumerateOptions, Folder, Totals};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct EnumerateArgs {
    #[command(flatten)]
    flags: Flags<EnumerateOptions>,
    /// Keep finished work in this folder; the same command resumes it, and merge prints it
    #[arg(long)]
    dir: Option<PathBuf>,
    /// Only count the boards that the rules allow
    #[arg(long, conflicts_with_all = ["dir", "distances"])]
    count: bool,
}

impl Answer for Count {
    fn plain(&self, out: &mut String) {
        *out += &self.positions.to_string();
    }
}

pub fn enumerate(args: &EnumerateArgs, context: &Context) -> Result<Status> {
    let options = args.flags.options(context)?;
    let bar = context.progress(0);
    let control = context.control(&bar);
    if args.count {
        let count = census::count(&options, &control)?;
        drop(bar);
        return context.print(&count);
    }
    let Some(dir) = &args.dir else {
        let database = census::enumerate(&options, &control)?;
        drop(bar);
        return print(&database, context);
    };
    let totals = Folder::open(dir, &options)?.run(&control)?;
    drop(bar);
    if context.json {
        context.write(format!("{}\n", serde_json::json!(totals)))?;
    }
    Ok(sum_up(totals, context))
}

#[derive(clap::Args)]
pub struct MergeArgs {
    /// The folders that enumerate --dir wrote
    #[arg(value_name = "DIR", required = true)]
    folders: Vec<PathBuf>,
    /// Add the number of states at each distance, even if enumerate was not asked to
    #[arg(long)]
    distances: bool,
}

pub fn merge(args: &MergeArgs, context: &Context) -> Result<Status> {
    let database = Folder::merge(&args.folders)?;
    print(&if args.distances { database.distances(true) } else { database }, context)
}

fn print(database: &Database, context: &Context) -> Result<Status> {
    let mut rows = Rows::new(context, Output::Text);
    for line in database.lines() {
        if context.json { rows.entry(&line.parse()?)? } else { rows.line(line)? }
    }
    rows.flush()?;
    Ok(sum_up(database.totals(), context))
}

fn sum_up(Totals { clusters, states, puzzles, .. }: Totals, context: &Context) -> Status {
    context.note(say!(
        context.lang,
        "{clusters} solvable clusters, {states} states, {puzzles} puzzles",
        "{clusters} grupos con solución, {states} estados, {puzzles} puzles"
    ));
    Status::Answered
}
