//! `cacumen bulls play`: you guess its code.

use super::console::{self, Command, Console, Event, tell};
use super::{ForGame, draw};
use crate::common::{Context, Flags, Status, seed_or_fresh};
use cacumen_bulls::{Puzzle, Rules, RulesOptions, SecretOptions, SolveOptions, secret};
use cacumen_core::{Lang, Result, bad_input};

const EXAMPLES: &str = "Examples:
  cacumen bulls play --preset mastermind --hard
  cacumen bulls play --words es --scoring wordle --hard-mode";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Any text; the same seed and options give the same secret [default: a fresh one]
    #[arg(long, allow_hyphen_values = true)]
    seed: Option<String>,
    /// Use this secret, set by someone else
    #[arg(long, value_name = "CODE", conflicts_with_all = ["seed", "hard"])]
    secret: Option<String>,
    #[command(flatten)]
    flags: Flags<(SolveOptions, SecretOptions, RulesOptions), ForGame>,
}

fn help(lang: Lang) -> &'static str {
    lang.pick(
        "Type a guess. ● is a bull (right place), ○ a cow (wrong place).\nCommands: :hint, :undo, :quit.",
        "Escribe un intento. ● es un toro (bien colocado), ○ una vaca (mal colocada).\nÓrdenes: :pista, :deshacer, :salir.",
    )
}

pub fn run(args: &Args, context: &Context) -> Result<Status> {
    let lang = context.lang;
    let (options, drawing, rules) = args.flags.options(context)?;
    let rules = Rules::new(&rules.with_secret(args.secret.as_deref().unwrap_or_default()))?;
    let secret = match &args.secret {
        Some(code) => rules.check(code)?,
        None => {
            let seed = seed_or_fresh(args.seed.as_deref(), context)?;
            secret(&drawing, &seed)?
        }
    };
    tell(context, &format!("{}\n{}", draw::rules(&rules, lang), help(lang)))?;
    let hard_mode = args.flags.get("hard_mode").unwrap_or(false);
    let mut game = Puzzle::new(rules);
    let mut console = Console::new(context);
    game.check_guess(&secret, hard_mode)?;
    while !game.is_won() {
        let outcome = match console.read(&format!("{}> ", game.clues().len() + 1), &game)? {
            Command::Quit => break,
            Command::Help | Command::Fix(..) => tell(context, help(lang)),
            Command::Undo => game.pop().then_some(()).ok_or_else(|| {
                bad_input!(IllegalMove, "there is nothing to undo", "no hay nada que deshacer")
            }),
            Command::Hint => console::think(&game, &options, context)
                .and_then(|found| console::hint(&game, &found, context)),
            Command::Text(text) => guess(&mut game, &secret, &text, hard_mode, context),
        };
        if let Err(error) = outcome {
            context.complain(None, &error);
        }
    }
    console::finish(&game, Some(secret), &options, context)
}

fn guess(
    game: &mut Puzzle,
    secret: &str,
    text: &str,
    hard_mode: bool,
    context: &Context,
) -> Result<()> {
    let guess = game.check_guess(text, hard_mode)?;
    let score = &game.rules().score(secret, &guess)?;
    game.push(&draw::plain_reply(score), Some(&guess))?;
    let bulls = score.bulls;
    let cows = score.cows;
    let pattern = score.pattern.as_deref();
    context.print(&Event::Reply { guess: &guess, bulls, cows, pattern, score }).map(drop)
}
