//! `cacumen rush`.

mod boards;
mod census;
mod draw;
mod generate;
mod graph;
mod query;

use crate::common::{Context, Status};
use cacumen_core::Result;
use cacumen_rush::{HintOptions, Played, SolveOptions, StepsOptions};

pub use boards::show;

#[derive(clap::Subcommand)]
pub enum Verb {
    /// Find a shortest solution
    #[command(after_help = "Examples:
  cacumen rush solve GBBoLoGHIoLMGHIAAMCCCKoMooJKDDEEJFFo
  cacumen rush solve --fast Rushhour12x12.csv

A board is its cells, row by row: o or . a gap, x a wall, A (or X) the red car.
B+2 slides car B two cells right or down, and B-2 left or up.")]
    Solve(boards::Args<SolveOptions>),
    /// Say what each move of a shortest solution is for
    #[command(after_help = "Example:\n  cacumen rush steps GBBoLoGHIoLMGHIAAMCCCKoMooJKDDEEJFFo")]
    Steps(boards::Args<StepsOptions>),
    /// Give the best next move, and its reason
    #[command(after_help = "Example:\n  cacumen rush hint GBBoLoGHIoLMGHIAAMCCCKoMooJKDDEEJFFo")]
    Hint(boards::Args<(HintOptions, Played)>),
    /// Mark answers: a verdict, a score and the first fault
    #[command(after_help = "Examples:
  cacumen rush check ooBoooooBoooAABoooooooooooooooooCCoo --answer 'CL2 BD3 AR4'
  cacumen rush check answers.jsonl --json")]
    Check(boards::CheckArgs),
    /// Describe a board's cluster, and how unobvious its solutions are
    #[command(after_help = "Example:\n  cacumen rush analyze GBBoLoGHIoLMGHIAAMCCCKoMooJKDDEEJFFo")]
    Analyze(boards::AnalyzeArgs),
    /// Draw a board's cluster, or list its moves
    #[command(after_help = "Examples:
  cacumen rush graph GBBoLoGHIoLMGHIAAMCCCKoMooJKDDEEJFFo -o cluster.svg
  cacumen rush graph GBBoLoGHIoLMGHIAAMCCCKoMooJKDDEEJFFo -o moves.csv")]
    Graph(graph::Args),
    /// Draw boards as pictures
    #[command(
        after_help = "Example:\n  cacumen rush draw GBBoLoGHIoLMGHIAAMCCCKoMooJKDDEEJFFo -o board.png"
    )]
    Draw(boards::Args<()>),
    /// Make minimal puzzles
    #[command(after_help = "Examples:
  cacumen rush generate --level hard -n 5
  cacumen rush generate --walls 1 --moves 60
  cacumen rush generate -n 200 --moves 2..51 --order rising --boxed --seed demo")]
    Generate(generate::GenerateArgs),
    /// Make the puzzle of the day
    #[command(after_help = "Example:\n  cacumen rush daily --level master --days 7")]
    Daily(generate::DayArgs),
    /// List every minimal puzzle of a size: the census
    #[command(after_help = "Examples:
  cacumen rush enumerate --size 5
  cacumen rush enumerate --walls 1 --shard 1/8 --dir census")]
    Enumerate(census::EnumerateArgs),
    /// Join the shards of a census, and print its database
    #[command(after_help = "Example:\n  cacumen rush merge census > rush.txt")]
    Merge(census::MergeArgs),
    /// Filter or sample the rows of a database
    #[command(
        after_help = "Example:\n  cacumen rush query rush.txt.gz --moves 30.. --boxed --sample 40"
    )]
    Query(query::Args),
}

pub fn run(verb: Verb, context: &Context) -> Result<Status> {
    match verb {
        Verb::Solve(args) => boards::solve(&args, context),
        Verb::Steps(args) => boards::steps(&args, context),
        Verb::Hint(args) => boards::hint(&args, context),
        Verb::Check(args) => boards::check(&args, context),
        Verb::Analyze(args) => boards::analyze(&args, context),
        Verb::Graph(args) => graph::run(&args, context),
        Verb::Draw(args) => boards::draw(&args, context),
        Verb::Generate(args) => generate::generate(&args, context),
        Verb::Daily(args) => generate::daily(&args, context),
        Verb::Enumerate(args) => census::enumerate(&args, context),
        Verb::Merge(args) => census::merge(&args, context),
        Verb::Query(args) => query::run(&args, context),
    }
}
