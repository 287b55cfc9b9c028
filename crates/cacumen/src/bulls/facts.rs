//! `score`, `rate` and `identify`: one question about codes given as arguments.

use super::draw;
use crate::common::{Answer, Context, Flags, Status};
use cacumen_bulls::{Control, Identification, RateOptions, Rating, RulesOptions, Score};
use cacumen_core::{Lang, Result, say};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  cacumen bulls score 4271 1234")]
pub struct ScoreArgs {
    /// The hidden code
    secret: String,
    /// The code that is tried
    guess: String,
    #[command(flatten)]
    rules: Flags<RulesOptions>,
}

pub fn score(args: &ScoreArgs, context: &Context) -> Result<Status> {
    context.print(&cacumen_bulls::score(&args.secret, &args.guess, &args.rules.options(context)?)?)
}

impl Answer for Score {
    fn plain(&self, out: &mut String) {
        *out += &draw::plain_reply(self);
    }

    fn drawn(&self, out: &mut String, lang: Lang) {
        let reply = draw::reply(self, lang);
        *out += &format!("{reply}\n{}", draw::rules(&self.rules, lang));
    }
}

#[derive(clap::Args)]
#[command(after_help = "Example:\n  cacumen bulls rate --preset mastermind 5656")]
pub struct RateArgs {
    /// The code to rate
    secret: String,
    #[command(flatten)]
    flags: Flags<RateOptions>,
}

pub fn rate(args: &RateArgs, context: &Context) -> Result<Status> {
    let options = args.flags.options(context)?;
    context.print(&cacumen_bulls::rate(&args.secret, &options)?)
}

impl Answer for Rating {
    fn plain(&self, out: &mut String) {
        *out += &format!("{} {}", self.secret, self.heuristic);
    }

    fn drawn(&self, out: &mut String, lang: Lang) {
        let secret = draw::code(&self.secret);
        let score = self.heuristic;
        let mut lines = vec![say!(
            lang,
            "{secret} scores {score} of 100 for being hard on people. This is a heuristic, not a measurement.",
            "{secret} obtiene {score} de 100 en dificultad para una persona. Es una heurística, no una medida."
        )];
        lines.extend(self.reasons.iter().map(|reason| format!("  {reason}")));
        lines.push(draw::rules(&self.rules, lang));
        *out += &lines.join("\n");
    }
}

#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  cacumen bulls identify --preset mastermind 1221 2354 3311 4524 5656 6643"
)]
pub struct IdentifyArgs {
    /// The guesses, all played whatever the replies
    #[arg(required = true, value_name = "GUESS")]
    played: Vec<String>,
    #[command(flatten)]
    rules: Flags<RulesOptions>,
}

pub fn identify(args: &IdentifyArgs, context: &Context) -> Result<Status> {
    context.print(&cacumen_bulls::identify(
        &args.played,
        &args.rules.options(context)?,
        &Control::new(),
    )?)
}

impl Answer for Identification {
    fn plain(&self, out: &mut String) {
        *out += &format!(
            "{} {}/{}",
            if self.identifies { "yes" } else { "no" },
            self.identified,
            self.count
        );
    }

    fn drawn(&self, out: &mut String, lang: Lang) {
        let count = self.count;
        let identified = self.identified;
        let largest = self.largest;
        let confused = draw::list(&self.confused);
        *out += &if self.identifies {
            say!(
                lang,
                "These guesses identify all {count} codes.",
                "Estos intentos identifican los {count} códigos."
            )
        } else {
            say!(
                lang,
                "These guesses identify {identified} of {count} codes. Up to {largest} give the same replies, such as:\n{confused}",
                "Estos intentos identifican {identified} de {count} códigos. Hasta {largest} dan las mismas respuestas, como:\n{confused}"
            )
        };
        *out += &format!("\n{}", draw::rules(&self.rules, lang));
    }
}
