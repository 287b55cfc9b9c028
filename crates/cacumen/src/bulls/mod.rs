//! `cacumen bulls`.

mod assist;
mod check;
mod console;
mod draw;
mod explain;
mod facts;
mod play;
mod riddle;
mod solve;
mod strategy;

use crate::common::{Context, Status, omitted};
use cacumen_bulls::Preset;
use cacumen_core::Result;
pub use riddle::show;

omitted!(ForGame: all, from_format, strict);
omitted!(ForReading: all, method, hard_mode);

#[derive(clap::Subcommand)]
pub enum Verb {
    /// Count the bulls and cows of one guess
    Score(facts::ScoreArgs),
    /// Find the codes that fit some clues, and the best next guess
    Solve(solve::Args),
    /// Explain clues that have one answer, step by step
    Steps(explain::StepsArgs),
    /// Give a step towards the answer, or what is certain if several codes fit
    Hint(explain::HintArgs),
    /// Mark answers: a verdict, a score and the first fault
    Check(check::Args),
    /// Play a method against every secret, or prove the best strategy
    Strategy(strategy::Args),
    /// Let it guess your code, or coach you in a game elsewhere
    Assist(assist::Args),
    /// Guess its code
    Play(play::Args),
    /// Make "crack the lock" riddles
    #[command(visible_alias = "riddle")]
    Generate(riddle::GenerateArgs),
    /// Make the riddle of the day
    Daily(riddle::DayArgs),
    /// Draw clues that have one answer as a lock riddle
    Draw(riddle::DrawArgs),
    /// Estimate how hard a secret is for a person, by a heuristic
    Rate(facts::RateArgs),
    /// Check whether a fixed set of guesses identifies every code
    Identify(facts::IdentifyArgs),
}

/// A flag as it is under the name `mastermind`.
pub fn as_mastermind(flag: clap::Arg) -> clap::Arg {
    if flag.get_id() == "preset" { flag.default_value(Preset::Mastermind.name()) } else { flag }
}

pub fn run(verb: Verb, context: &Context) -> Result<Status> {
    match verb {
        Verb::Score(args) => facts::score(&args, context),
        Verb::Solve(args) => solve::run(&args, context),
        Verb::Steps(args) => explain::steps(&args, context),
        Verb::Hint(args) => explain::hint(&args, context),
        Verb::Check(args) => check::run(&args, context),
        Verb::Strategy(args) => strategy::run(&args, context),
        Verb::Assist(args) => assist::run(&args, context),
        Verb::Play(args) => play::run(&args, context),
        Verb::Generate(args) => riddle::generate(&args, context),
        Verb::Daily(args) => riddle::daily(&args, context),
        Verb::Draw(args) => riddle::draw(&args, context),
        Verb::Rate(args) => facts::rate(&args, context),
        Verb::Identify(args) => facts::identify(&args, context),
    }
}
