//! `generate`, `daily` and `show` for lock riddles.

use super::draw;
use crate::common::lists::ChoosingArgs;
use crate::common::style::{BOLD, DIM, paint};
use crate::common::{
    Answer, Context, Drawing, Flags, InputArgs, PictureArgs, Status, batch, seed_or_fresh,
};
use cacumen_bulls::{Control, GenerateOptions, Riddle, RulesOptions, SolveOptions};
use cacumen_core::requests::{DayOptions, SeedOptions};
use cacumen_core::{Lang, Result, say};
use cacumen_print::Picture;
use cacumen_print::request::Listing;
use serde::Serialize;

/// How a riddle is shown.
#[derive(clap::Args)]
struct ShowingArgs {
    /// Show the answer on a terminal too
    #[arg(long)]
    answer: bool,
    #[command(flatten)]
    picture: PictureArgs,
}

#[derive(clap::Args)]
#[command(after_help = "Example:\n  cacumen bulls generate --length 3 --level easy --seed party")]
pub struct GenerateArgs {
    #[command(flatten)]
    flags: Flags<(SeedOptions, GenerateOptions, RulesOptions)>,
    #[command(flatten)]
    choosing: ChoosingArgs,
    #[command(flatten)]
    showing: ShowingArgs,
}

pub fn generate(args: &GenerateArgs, context: &Context) -> Result<Status> {
    args.showing.picture.open(context)?;
    let (seeded, options, rules) = args.flags.options(context)?;
    let chosen = args.choosing.options(&Listing::Riddles(rules), context)?;
    let seed = seed_or_fresh(seeded.given_seed(), context)?;
    let shown = |riddle| Shown { riddle, answer: args.showing.answer };
    let count = seeded.count();
    let riddles = cacumen_bulls::generate_batch(&options, &chosen, &seed, count, &Control::new())?;
    batch::print_each(context, count, riddles.map(|made| made.map(shown)))
}

#[derive(clap::Args)]
#[command(after_help = "Example:\n  cacumen bulls daily --series my-app --level hard")]
pub struct DayArgs {
    #[command(flatten)]
    days: Flags<DayOptions>,
    #[command(flatten)]
    flags: Flags<GenerateOptions>,
    #[command(flatten)]
    showing: ShowingArgs,
}

pub fn daily(args: &DayArgs, context: &Context) -> Result<Status> {
    args.showing.picture.open(context)?;
    let options = args.flags.options(context)?;
    batch::daily(context, &args.days.days(context)?, |series, date| {
        let riddle = cacumen_bulls::daily(&options, series, date, &Control::new())?;
        Ok(Shown { riddle, answer: args.showing.answer })
    })
}

pub fn show(id: &str, context: &Context) -> Result<Status> {
    context.print(&Shown { riddle: Riddle::from_id(id, context.lang)?, answer: false })
}

#[derive(Serialize)]
struct Shown {
    #[serde(flatten)]
    riddle: Riddle,
    /// Whether a terminal shows the answer.
    #[serde(skip)]
    answer: bool,
}

impl Answer for Shown {
    fn plain(&self, out: &mut String) {
        *out += &self.riddle.clues.join(" / ");
    }

    fn drawn(&self, out: &mut String, lang: Lang) {
        let Riddle { id, level, rows, rules, date, .. } = &self.riddle;
        let day = date.map(|date| format!(", {date}")).unwrap_or_default();
        let mut lines = vec![format!(
            "{} ({}{day})\n",
            paint(BOLD, lang.pick("Crack the lock", "Abre el candado")),
            level.title(lang).to_lowercase()
        )];
        let width = rules.symbols().iter().map(|name| name.chars().count()).max().unwrap_or(1);
        let is_named = rules.symbols().iter().any(|name| name.len() > 1 && name.is_ascii());
        for row in rows {
            let cell = |name: &String| {
                let padding = if is_named { width - name.chars().count() } else { 0 };
                format!(
                    "{}{}{}{}",
                    paint(DIM, '['),
                    draw::symbol(name),
                    " ".repeat(padding),
                    paint(DIM, ']')
                )
            };
            let indent = format!(
                "\n  {}  ",
                " ".repeat(rules.length() * (2 + if is_named { width } else { 1 }))
            );
            let text = row.text.replace("; ", &format!(";{indent}"));
            lines.push(format!("  {}  {text}", row.guess.iter().map(cell).collect::<String>()));
        }
        lines.push(format!("\n{}", draw::rules(rules, lang)));
        if self.answer {
            let answer = draw::code(&self.riddle.answer);
            lines.push(say!(lang, "Answer: {answer}\nID: {id}", "Respuesta: {answer}\nID: {id}"));
        } else {
            lines.push(paint(
                DIM,
                say!(
                    lang,
                    "Answer: cacumen bulls solve {id}",
                    "Respuesta: cacumen bulls solve {id}"
                ),
            ));
        }
        *out += &lines.join("\n");
    }

    fn picture(&self, lang: Lang) -> Option<Picture> {
        Some(Picture::riddle(&self.riddle, lang))
    }
}

#[derive(clap::Args)]
#[command(after_help = "Example:\n  cacumen bulls draw clues.txt -o riddle.png")]
pub struct DrawArgs {
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    picture: PictureArgs,
    #[command(flatten)]
    rules: Flags<RulesOptions>,
}

pub fn draw(args: &DrawArgs, context: &Context) -> Result<Status> {
    args.picture.require(context)?;
    let options = SolveOptions::new().rules(args.rules.options(context)?).with_notes();
    batch::each(
        context,
        &args.input,
        |_, bytes| cacumen_bulls::read(bytes, &options),
        |puzzle| {
            let riddle = Riddle::from_puzzle(puzzle, context.lang)?;
            Ok(Drawing { picture: Picture::riddle(&riddle, context.lang), id: riddle.id })
        },
    )
}
