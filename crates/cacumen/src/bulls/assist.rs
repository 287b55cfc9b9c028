//! `cacumen bulls assist`: it guesses your code.

use super::console::{self, Command, Console, Event, tell};
use super::{ForGame, draw};
use crate::common::{Context, Flags, Source, Status};
use cacumen_bulls::{Method, Puzzle, Rules, RulesOptions, Scoring, Solution, SolveOptions, Tree};
use cacumen_core::{Error, Lang, Result, bad_input};
use std::io::Read;
use std::path::{Path, PathBuf};

/// Above the size of a tree for the largest game that has a strategy.
const MAX_TREE_BYTES: u64 = 256 << 20;
const EXAMPLES: &str = "Examples:
  cacumen bulls assist
  cacumen bulls assist --preset mastermind --tree best.json";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Play from a tree that `strategy --tree` saved for the same rules
    #[arg(long, value_name = "FILE")]
    tree: Option<PathBuf>,
    #[command(flatten)]
    flags: Flags<(SolveOptions, RulesOptions), ForGame>,
}

fn help(rules: &Rules, lang: Lang) -> &'static str {
    if rules.scoring() == Scoring::Wordle {
        return lang.pick(
            "Answer each guess with a mark for each position: 2 right, 1 elsewhere, 0 absent (00102).\nOr give a guess of your own (crane 00102).\nCommands: :hint, :undo, :fix N MARKS (corrects clue N), :quit.",
            "Responde a cada intento con una marca por posición: 2 en su lugar, 1 en otro, 0 no está (00102).\nO da un intento tuyo (casas 00102).\nÓrdenes: :pista, :deshacer, :corregir N MARCAS (cambia la pista N), :salir.",
        );
    }
    lang.pick(
        "Answer each guess with its bulls and cows (1 2), or give a guess of your own (1234 1 2).\nCommands: :hint, :undo, :fix N BULLS COWS (corrects clue N), :quit.",
        "Responde a cada intento con sus toros y vacas (1 2), o da un intento tuyo (1234 1 2).\nÓrdenes: :pista, :deshacer, :corregir N TOROS VACAS (cambia la pista N), :salir.",
    )
}

fn load(path: &Path, rules: &Rules) -> Result<Tree> {
    let file = Source::File(path.to_owned()).open()?;
    let mut text = String::new();
    file.take(MAX_TREE_BYTES).read_to_string(&mut text).map_err(|cause| Error::io(&cause))?;
    let tree: Tree =
        serde_json::from_str(text.trim_start_matches('\u{feff}')).map_err(|cause| {
            bad_input!(
                Damaged,
                "this is not a strategy tree: {cause}",
                "no es un árbol de estrategia"
            )
        })?;
    tree.check(rules).map(|()| tree)
}

pub fn run(args: &Args, context: &Context) -> Result<Status> {
    let (options, rules) = args.flags.options(context)?;
    let rules = Rules::new(&rules)?;
    let lang = context.lang;
    let tree = args
        .tree
        .as_ref()
        .map(|path| load(path, &rules).map_err(|error| error.about(path.display())))
        .transpose()?;
    let on_path = options.clone().method(Method::Simple);
    tell(context, &format!("{}\n{}", draw::rules(&rules, lang), help(&rules, lang)))?;
    let hard_mode = args.flags.get("hard_mode").unwrap_or(false);
    let mut game = Puzzle::new(rules);
    let mut console = Console::new(context);
    loop {
        // On the tree's path only the candidates are needed, not the method's choice.
        let planned = tree.as_ref().and_then(|tree| tree.next_guess(&game));
        let planned = planned.filter(|guess| !hard_mode || game.check_guess(guess, true).is_ok());
        let thinking = if planned.is_some() { &on_path } else { &options };
        let mut solution = console::think(&game, thinking, context)?;
        solution.next = solution.next.map(|next| planned.map_or(next, str::to_owned));
        match &solution.next {
            Some(secret) if game.is_won() => {
                return console::finish(&game, Some(secret.clone()), &options, context);
            }
            Some(guess) => context.print(&Event::Guess {
                guess,
                count: solution.count,
                solution: &solution,
            })?,
            None => contradiction(&solution, context)?,
        };
        if !listen(&mut console, &mut game, &solution, context)? {
            return console::finish(&game, None, &options, context);
        }
    }
}

fn contradiction(solution: &Solution, context: &Context) -> Result<Status> {
    if !context.json && !context.terminal {
        context.note(solution.notes.join("\n"));
    }
    let status = context.print(&Event::Contradiction(solution))?;
    let advice = match solution.rules.scoring() {
        Scoring::Wordle => ("Use :fix N MARKS, or :undo.", "Usa :corregir N MARCAS, o :deshacer."),
        _ => ("Use :fix N BULLS COWS, or :undo.", "Usa :corregir N TOROS VACAS, o :deshacer."),
    };
    let advice = context.lang.pick(advice.0, advice.1);
    tell(context, advice).map(|()| status)
}

/// Takes commands until one changes the clues. False if the player leaves instead.
fn listen(
    console: &mut Console,
    game: &mut Puzzle,
    solution: &Solution,
    context: &Context,
) -> Result<bool> {
    loop {
        let changed = match console.read(&format!("{}> ", game.clues().len() + 1), game)? {
            Command::Quit => return Ok(false),
            Command::Help => tell(context, help(game.rules(), context.lang)).map(|()| false),
            Command::Hint => console::hint(game, solution, context).map(|()| false),
            Command::Undo => game.pop().then_some(true).ok_or_else(|| {
                bad_input!(IllegalMove, "there is nothing to undo", "no hay nada que deshacer")
            }),
            Command::Fix(number, text) => game.correct(number, &text).map(|()| true),
            Command::Text(text) => game.push(&text, solution.next.as_deref()).map(|()| true),
        };
        match changed {
            Ok(true) => return Ok(true),
            Ok(false) => {}
            Err(error) => drop(context.complain(None, &error)),
        }
    }
}
