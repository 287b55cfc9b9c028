//! The `cacumen` command.

mod book;
mod bulls;
mod common;
mod rush;
mod show;
mod sudoku;

use cacumen_core::Result;
use clap::{CommandFactory, Parser, Subcommand};
use common::{Context, GlobalArgs, Status};
use std::process::ExitCode;

/// Solve, generate, rate and explain Sudoku, Rush Hour, and Bulls and Cows.
#[derive(Parser)]
#[command(name = "cacumen", version, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    global: GlobalArgs,
}

const EXAMPLES: &str = "Examples:
  cacumen sudoku generate --level hard
  cacumen rush solve GBBoLoGHIoLMGHIAAMCCCKoMooJKDDEEJFFo
  cacumen bulls play
  cacumen book sudoku -o book.pdf --level easy,medium,hard

Exit status: 0 answered, 1 well formed but no answer, 2 bad input or usage.";

#[derive(Subcommand)]
enum Command {
    /// Sudoku, from 4×4 to 16×16
    #[command(subcommand)]
    Sudoku(sudoku::Verb),
    /// Rush Hour, the sliding-car puzzle
    #[command(subcommand)]
    Rush(rush::Verb),
    /// Bulls and Cows, lock riddles and Wordle
    #[command(subcommand)]
    Bulls(bulls::Verb),
    /// Mastermind: `bulls`, with the preset mastermind as its default
    #[command(subcommand, mut_subcommands(|verb| verb.mut_args(bulls::as_mastermind)))]
    Mastermind(bulls::Verb),
    /// Make a print-ready book, worksheets or cards, as PDF
    #[command(subcommand)]
    Book(Box<book::Verb>),
    /// Print the puzzle that an ID holds, with its facts
    Show(show::Args),
    /// Print a shell's completion script
    #[command(after_help = "Example:\n  cacumen completions bash > cacumen.bash")]
    Completions {
        /// The shell that will read the script
        shell: clap_complete::Shell,
    },
    /// Print the manual page, in roff
    #[command(after_help = "Example:\n  cacumen man | man -l -")]
    Man,
}

fn run(command: Command, context: &Context) -> Result<Status> {
    match command {
        Command::Sudoku(verb) => sudoku::run(verb, context),
        Command::Rush(verb) => rush::run(verb, context),
        Command::Bulls(verb) | Command::Mastermind(verb) => bulls::run(verb, context),
        Command::Book(verb) => book::run(*verb, context),
        Command::Show(args) => show::run(&args, context),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "cacumen", &mut script);
            context.write(&script).map(|()| Status::Answered)
        }
        Command::Man => context.write(common::manual(Cli::command())).map(|()| Status::Answered),
    }
}

fn main() -> ExitCode {
    let cli = Cli::try_parse().unwrap_or_else(|error| common::refuse(&error));
    let context = Context::new(&cli.global);
    let status = context.start().and_then(|()| run(cli.command, &context));
    let status = status.and_then(|status| context.finish().map(|()| status));
    ExitCode::from(status.unwrap_or_else(|error| context.complain(None, &error)) as u8)
}

#[test]
fn every_verb_is_well_defined_and_has_an_example() {
    fn check(command: &clap::Command) {
        let help = command.get_after_help().map(ToString::to_string).unwrap_or_default();
        let name = command.get_name();
        assert!(command.has_subcommands() || help.contains("Example"), "`{name}` has no example");
        command.get_subcommands().for_each(check);
    }
    Cli::command().debug_assert();
    check(&Cli::command());
}
