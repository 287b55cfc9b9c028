//! Frozen: secrets to play against, and a heuristic for the ones that people find hard.
//!
//! The draws and the points decide which secret a seed gives. Only the sentences may change.

mod options;

pub use options::{RateOptions, SecretOptions};

use cacumen_core::{Result, Seed, say};

use crate::alphabet::BLANK;
use crate::code::Code;
use crate::rules::{Draft, Rules};
use crate::text::fold;

/// Letters from common to rare.
const ENGLISH: &str = "etaoinshrdlcumwfgypbvkjxqz";
const SPANISH: &str = "eaosrnidlctumpbgvyqhfzjñxkw";
/// The most points for repeats, for late symbols and for a pattern; 100 in all.
const REPEATS: u32 = 35;
const LATE: u32 = 45;
const PATTERN: u32 = 20;
/// A hard secret is the highest rated of this many random ones.
const HARD_DRAWS: usize = 40;

/// The secret that a seed stands for.
pub fn secret(options: &SecretOptions, seed: &str) -> Result<String> {
    let rules = Rules::new(&options.rules)?;
    let mut stream = Seed::from_text(seed).derive("bulls secret", 0).stream();
    let draws = (0..if options.hard { HARD_DRAWS } else { 1 }).map(|_| rules.draw(&mut stream));
    let secret = draws.max_by_key(|code| Traits::of(&rules, code).score());
    Ok(rules.write(&secret.unwrap_or_default()))
}

/// How hard a secret is likely to be for a person: a rule of thumb, not fitted to any data.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Rating {
    /// The secret.
    pub secret: String,
    /// From 0 to 100: up to 35 for repeats, 45 for symbols tried late, and 20 for a pattern.
    pub heuristic: u32,
    /// A sentence for each trait that earned points.
    pub reasons: Vec<String>,
    /// The rules in force.
    pub rules: Rules,
}

/// Rates a secret on the traits that slow people down.
pub fn rate(secret: &str, options: &RateOptions) -> Result<Rating> {
    let draft = Draft::new(&options.rules.clone().with_secret(secret))?;
    let rules = draft.settle(&[draft.alphabet.read(secret)?])?;
    let code = rules.read_legal(secret)?;
    let traits = Traits::of(&rules, &code);
    let lang = options.lang;
    let list = |keep: &dyn Fn(u8) -> bool| {
        let symbols = crate::code::members(code.symbol_set()).filter(|&symbol| keep(symbol));
        symbols.map(|symbol| rules.alphabet.name(symbol)).collect::<Vec<_>>().join(", ")
    };
    let mut reasons = Vec::new();
    if let points @ 1.. = traits.repeats {
        let symbols = list(&|symbol| code.count(symbol) > 1);
        reasons.push(say!(
            lang,
            "+{points}: it repeats {symbols}, and people expect different symbols",
            "+{points}: repite {symbols}, y la gente espera símbolos distintos"
        ));
    }
    if let points @ 1.. = traits.late {
        let symbols = list(&|symbol| lateness(&rules, symbol) > 0);
        reasons.push(say!(
            lang,
            "+{points}: people try {symbols} late",
            "+{points}: la gente prueba tarde {symbols}"
        ));
    }
    if let Some(pattern) = traits.pattern {
        let pattern = match pattern {
            Pattern::Mirror => lang.pick("it reads the same backwards", "se lee igual al revés"),
            Pattern::Cycle => lang.pick("a block comes round again", "un bloque vuelve a aparecer"),
            Pattern::Runs => lang.pick("its symbols come in runs", "sus símbolos van en rachas"),
        };
        reasons.push(format!("+{PATTERN}: {pattern}"));
    }
    Ok(Rating { secret: rules.write(&code), heuristic: traits.score(), reasons, rules })
}

#[derive(Clone, Copy)]
enum Pattern {
    /// 1221
    Mirror,
    /// 5656
    Cycle,
    /// 3311
    Runs,
}

/// Hard secrets are drawn by these points, so changing them changes what a seed gives.
struct Traits {
    repeats: u32,
    late: u32,
    pattern: Option<Pattern>,
}

impl Traits {
    fn of(rules: &Rules, code: &Code) -> Self {
        let length = code.len() as u32;
        let different = code.symbol_set().count_ones();
        let pattern = if length < 3 || different == 1 {
            None
        } else if code.iter().eq(code.iter().rev()) {
            Some(Pattern::Mirror)
        } else if (2..=code.len() / 2).any(|period| code[period..] == code[..code.len() - period]) {
            Some(Pattern::Cycle)
        } else {
            code.chunk_by(|a, b| a == b).all(|run| run.len() > 1).then_some(Pattern::Runs)
        };
        // A code of one symbol falls to the first guess that holds that symbol.
        let copies = if different == 1 { (length - 1).min(1) } else { length - different };
        let repeats = (REPEATS * copies / (length / 2).max(1)).min(REPEATS);
        let late = code.iter().map(|&symbol| lateness(rules, symbol)).sum::<u32>() / length;
        Self { repeats, late, pattern }
    }

    fn score(&self) -> u32 {
        self.repeats + self.late + self.pattern.map_or(0, |_| PATTERN)
    }
}

/// 0 for the half of the symbols that people try first, rising to [`LATE`] for the last. A long
/// alphabet of letters is tried by frequency, and any other in its order.
fn lateness(rules: &Rules, symbol: u8) -> u32 {
    let names = rules.symbols();
    let frequency = if rules.alphabet.index("ñ").is_some() { SPANISH } else { ENGLISH };
    let by_frequency = |name: &String| {
        let letter = if name == BLANK { None } else { fold(name).parse::<char>().ok() };
        frequency.chars().position(|other| Some(other) == letter)
    };
    let (rank, count) = if names.iter().filter_map(by_frequency).count() >= ENGLISH.len() {
        let count = frequency.chars().count();
        (by_frequency(&names[usize::from(symbol)]).unwrap_or(count - 1), count)
    } else {
        (usize::from(symbol), names.len())
    };
    let half = count / 2;
    LATE * (rank + 1).saturating_sub(half) as u32 / (count - half) as u32
}
