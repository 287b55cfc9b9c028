//! `query`, and the printing of database rows.

use super::set;
use crate::common::{Context, Source, Status, choice, seed_or_fresh};
use cacumen_core::{Range, Result};
use cacumen_rush::{Entry, Level, QueryOptions};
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
    /// Keep rows by the moves of the shortest solution: 20, 20..30 or 20..
    #[arg(long, value_name = "RANGE")]
    moves: Option<Range>,
    /// Keep one level
    #[arg(long, value_parser = choice::<Level>())]
    level: Option<Level>,
    /// Keep rows by their number of walls
    #[arg(long, value_name = "RANGE")]
    walls: Option<Range>,
    /// Keep rows by their number of cars and trucks, the red car included
    #[arg(long, value_name = "RANGE")]
    pieces: Option<Range>,
    /// Keep rows by the size of their cluster
    #[arg(long, value_name = "RANGE")]
    states: Option<Range>,
    /// Keep what the boxed game's 12 cars and 4 trucks can build
    #[arg(long)]
    boxed: bool,
    /// Keep a random sample of N of the rows that pass
    #[arg(long, short = 'n', value_name = "N")]
    sample: Option<u64>,
    /// Any text; the same seed gives the same sample [default: a fresh one]
    #[arg(long, requires = "sample", allow_hyphen_values = true)]
    seed: Option<String>,
    /// The form of the output
    #[arg(long, default_value = "text")]
    format: Output,
}

impl Args {
    fn options(&self, context: &Context) -> Result<QueryOptions> {
        let options = set(QueryOptions::new().boxed(self.boxed), self.moves, QueryOptions::moves);
        let options = set(options, self.level, QueryOptions::level);
        let options = set(options, self.walls, QueryOptions::walls);
        let options = set(options, self.pieces, QueryOptions::pieces);
        let options = set(options, self.states, QueryOptions::states);
        Ok(match self.sample {
            Some(count) => options.sample(count, &seed_or_fresh(self.seed.as_deref(), context)?),
            None => options,
        })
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
    let (mut rows, mut status) = (Rows::new(context, args.format), Status::Answered);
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
