//! `query`, and the printing of database rows.

use crate::common::{Context, Flags, Source, Status, seed_or_fresh};
use cacumen_core::Result;
use cacumen_rush::{Entry, QueryOptions};
use std::path::PathBuf;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Output {
    Text,
    Csv,
    Json,
}

#[derive(clap::Args)]
pub struct Args {
    /// A database, ours or Michael Fogleman's, plain or gzipped, or a list of boards; `-` reads standard input
    #[arg(default_value = "-", hide_default_value = true)]
    file: PathBuf,
    #[command(flatten)]
    flags: Flags<QueryOptions>,
    /// The form of the output
    #[arg(long, default_value = "text")]
    format: Output,
}

impl Args {
    fn options(&self, context: &Context) -> Result<QueryOptions> {
        let options = self.flags.options(context)?;
        let Some(count) = self.flags.get("sample") else { return Ok(options) };
        let given: Option<String> = self.flags.get("seed");
        Ok(options.sample(count, &seed_or_fresh(given.as_deref(), context)?))
    }
}

pub fn run(args: &Args, context: &Context) -> Result<Status> {
    let source = Source::new(&args.file);
    let source =
        if matches!(source, Source::Text(_)) { Source::File(args.file.clone()) } else { source };
    let complain = |error| context.complain(Some(&source.name(context.lang)), &error);
    let bytes = match source.open() {
        Ok(bytes) => bytes,
        Err(error) => return Ok(complain(error)),
    };
    let mut rows = Rows::new(context, args.format);
    let mut status = Status::Answered;
    for entry in cacumen_rush::query(bytes, &args.options(context)?) {
        match entry {
            Ok(entry) => rows.entry(&entry)?,
            Err(error) => status = status.max(complain(error)),
        }
    }
    rows.flush().map(|()| status)
}

/// Writes rows in blocks.
pub struct Rows<'a> {
    context: &'a Context,
    output: Output,
    block: String,
}

impl<'a> Rows<'a> {
    pub fn new(context: &'a Context, output: Output) -> Self {
        let output = if context.json { Output::Json } else { output };
        let header = if output == Output::Csv { "moves,board,states\n" } else { "" };
        Self { context, output, block: header.to_owned() }
    }

    pub fn entry(&mut self, entry: &Entry) -> Result<()> {
        self.line(&match self.output {
            Output::Text => entry.to_string(),
            Output::Json => serde_json::to_string(entry).expect("an entry is a map with text keys"),
            Output::Csv => {
                let row = entry.to_string();
                let board = row.split(' ').nth(1).unwrap_or_default();
                // A spreadsheet takes a leading @ for the start of a formula.
                let guard = if board.starts_with('@') { "'" } else { "" };
                format!("{},{guard}{board},{}", entry.moves, entry.states)
            }
        })
    }

    pub fn line(&mut self, line: &str) -> Result<()> {
        self.block.extend([line, "\n"]);
        if self.block.len() < 1 << 14 { Ok(()) } else { self.flush() }
    }

    pub fn flush(&mut self) -> Result<()> {
        self.context.write(std::mem::take(&mut self.block))
    }
}
