//! `cacumen bulls strategy`.

use super::draw;
use crate::common::style::{ACCENT, BAD, GOOD, paint};
use crate::common::{Answer, Context, Flags, Status, files, signals};
use cacumen_bulls::{Method, Strategy, StrategyOptions, strategy};
use cacumen_core::arguments::Options;
use cacumen_core::{Control, Error, ErrorKind, Lang, Result, say};
use std::path::{Path, PathBuf};
use std::time::Duration;

const BAR: u64 = 40;
const EXAMPLES: &str = "Examples:
  cacumen bulls strategy --preset mastermind --trace 3632
  cacumen bulls strategy --preset mastermind --method optimal --tree best.json

Ctrl-C stops the optimal search, which then gives the best strategy that it has.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Save the strategy as a JSON tree
    #[arg(long, value_name = "FILE")]
    tree: Option<PathBuf>,
    /// Go on from the search that was stopped into this file, if it is there, and keep a stopped one in it
    #[arg(long, value_name = "FILE")]
    resume: Option<PathBuf>,
    /// Stop after this long, as Ctrl-C does
    #[arg(long, value_name = "SECONDS")]
    time_limit: Option<u32>,
    #[command(flatten)]
    flags: Flags<StrategyOptions>,
}

/// The text of a file of state, which is empty until a search has been stopped into it.
fn state_in(path: &Path) -> Result<String> {
    match std::fs::read(path) {
        Err(cause) if cause.kind() == std::io::ErrorKind::NotFound => Ok(String::new()),
        Err(cause) => Err(Error::io(&cause).about(path.display())),
        Ok(bytes) => Ok(String::from_utf8_lossy(&bytes).into_owned()),
    }
}

pub fn run(args: &Args, context: &Context) -> Result<Status> {
    let mut arguments = args.flags.arguments(context)?;
    arguments.set("tree", args.tree.is_some());
    arguments.set("resume", args.resume.as_deref().map(state_in).transpose()?);
    let options = StrategyOptions::take(&mut arguments)?;
    let asked: Method = args.flags.get("method").unwrap_or_default();
    // A search may take hours, so a path that cannot be written is refused before it.
    files::check(
        &[&args.tree, &args.resume].into_iter().flatten().map(PathBuf::as_path).collect::<Vec<_>>(),
    )?;
    let bar = context.progress(0);
    let control = context.control(&bar);
    if asked == Method::Optimal {
        signals::cancel_on_interrupt(&control);
    }
    if let Some(seconds) = args.time_limit {
        let control = control.clone();
        std::thread::spawn(move || {
            std::thread::sleep(Duration::from_secs(seconds.into()));
            control.cancel();
        });
    }
    let (mut strategy, is_stand_in) = match strategy(&options, &control) {
        Err(error) if error.kind() == ErrorKind::Cancelled => {
            let quick = if asked == Method::Optimal { Method::Parts } else { Method::Simple };
            arguments.remove::<u32>("max_guesses")?;
            arguments.remove::<String>("resume")?;
            let unlimited = StrategyOptions::take(&mut arguments)?.method(quick);
            (strategy(&unlimited, &Control::new())?, true)
        }
        outcome => (outcome?, false),
    };
    bar.finish_and_clear();
    if is_stand_in {
        let Strategy { method: used, worst, .. } = strategy;
        context.note(say!(
            context.lang,
            "The {asked} method was stopped before it had such a strategy. This is the {used} method's, with up to {worst} guesses.",
            "El método «{asked}» se detuvo antes de tener tal estrategia. Esta es la del método «{used}», con hasta {worst} intentos."
        ));
    }
    let saved = args.tree.as_ref().zip(strategy.tree.take()).map(|(path, tree)| {
        let json = serde_json::to_string(&tree).expect("a tree has text keys") + "\n";
        files::write(path, json.as_bytes())
    });
    let kept = args
        .resume
        .as_ref()
        .zip(strategy.state.take())
        .map(|(path, state)| files::write(path, state.as_bytes()));
    let status = context.print(&strategy)?.max(Status::answered_if(!is_stand_in));
    kept.transpose()?;
    saved.transpose().map(|_| status)
}

impl Answer for Strategy {
    fn plain(&self, out: &mut String) {
        let distribution: Vec<String> = self.distribution.iter().map(u32::to_string).collect();
        let first = &self.first;
        let total = self.total;
        let worst = self.worst;
        *out += &format!(
            "first {first}; total {total}; worst {worst}; distribution {}",
            distribution.join(", ")
        );
        if self.method == Method::Optimal {
            *out += if self.proven { "; proven" } else { "; not proven" };
            out.extend(
                self.lower_bound
                    .filter(|_| !self.proven)
                    .map(|bound| format!("; lower bound {bound}")),
            );
        }
        for (name, codes) in [("guesses", &self.guesses), ("hardest", &self.hardest)] {
            out.extend(codes.iter().map(|codes| format!("; {name} {}", codes.join(", "))));
        }
        *out += &format!("; rules {}", self.rules.describe(Lang::En));
    }

    fn drawn(&self, out: &mut String, lang: Lang) {
        let method = self.method;
        let first = draw::code(&self.first);
        let total = self.total;
        let worst = self.worst;
        let secrets: u32 = self.distribution.iter().sum();
        let mean = total as f64 / f64::from(secrets);
        let mut lines = vec![say!(
            lang,
            "The {method} method opens with {first}.\n{total} guesses find all {secrets} secrets: {mean:.4} on average, {worst} at most.\n",
            "El método «{method}» abre con {first}.\n{total} intentos hallan los {secrets} secretos: {mean:.4} de media, {worst} como máximo.\n"
        )];
        let peak = self.distribution.iter().max().map_or(1, |&peak| u64::from(peak));
        lines.extend(self.distribution.iter().zip(1..).map(|(&count, guess)| {
            let bar = "█".repeat((u64::from(count) * BAR).div_ceil(peak) as usize);
            format!("  {guess:>2} {count:>7} {}", paint(ACCENT, bar))
        }));
        if self.proven {
            lines.push(paint(
                GOOD,
                lang.pick(
                    "\nProven: no such strategy has a lower total.",
                    "\nDemostrado: ninguna estrategia así tiene un total menor.",
                ),
            ));
        } else if let Some(bound) = self.lower_bound {
            let text = say!(
                lang,
                "\nNot proven: the search was stopped, and this is the best that it found. No total is under {bound}.",
                "\nSin demostrar: la búsqueda se detuvo, y esto es lo mejor que halló. Ningún total baja de {bound}."
            );
            lines.push(paint(BAD, text));
        }
        if let Some(guesses @ [.., secret]) = self.guesses.as_deref() {
            lines.push(String::new());
            for (guess, turn) in guesses.iter().zip(1..) {
                let reply = self.rules.score(secret, guess).map(|score| draw::reply(&score, lang));
                lines.push(format!(
                    "  {turn:>2}. {}  {}",
                    draw::code(guess),
                    reply.unwrap_or_default()
                ));
            }
        }
        if let Some(hardest) = &self.hardest {
            let list = draw::list(hardest);
            lines.push(say!(
                lang,
                "\nThese take {worst} guesses:\n{list}",
                "\nEstos cuestan {worst} intentos:\n{list}"
            ));
        }
        lines.push(draw::rules(&self.rules, lang));
        *out += &lines.join("\n");
    }

    fn status(&self) -> Status {
        Status::answered_if(self.proven || self.method != Method::Optimal)
    }
}
