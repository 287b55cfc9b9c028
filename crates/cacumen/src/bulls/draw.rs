//! Codes, pegs and facts on a terminal.

use crate::common::style::{ACCENT, BOLD, DIM, GOOD, paint};
use anstyle::{Ansi256Color, Style};
use cacumen_bulls::{Rules, Score};
use cacumen_core::Lang;

const WIDTH: usize = 78;
/// Symbols that name a colour are shown in it.
const COLOURS: [(&str, u8); 10] = [
    ("red rojo", 196),
    ("green verde", 34),
    ("blue azul", 33),
    ("yellow amarillo", 178),
    ("orange naranja", 208),
    ("purple violet morado violeta", 135),
    ("pink rosa", 211),
    ("brown marrón", 130),
    ("cyan cian", 44),
    ("magenta fucsia", 201),
];

pub fn symbol(name: &str) -> String {
    let colour = COLOURS
        .iter()
        .find(|(names, _)| names.split(' ').any(|known| known.eq_ignore_ascii_case(name)));
    paint(
        colour.map_or(BOLD, |&(_, colour)| {
            Style::new().bold().fg_color(Some(Ansi256Color(colour).into()))
        }),
        name,
    )
}

pub fn code(text: &str) -> String {
    text.split(' ').map(symbol).collect::<Vec<_>>().join(" ")
}

/// A filled peg for each bull, a hollow one for each cow, and a dot for each miss.
pub fn pegs(bulls: u8, cows: u8, length: usize) -> String {
    let bulls = usize::from(bulls);
    let cows = usize::from(cows);
    let misses = length.saturating_sub(bulls + cows);
    paint(GOOD, "●".repeat(bulls))
        + &paint(ACCENT, "○".repeat(cows))
        + &paint(DIM, "·".repeat(misses))
}

/// A pattern's pegs, each in the place of its symbol.
pub fn marks(pattern: &str) -> String {
    pattern.chars().map(|mark| pegs((mark == '2').into(), (mark == '1').into(), 1)).collect()
}

/// A reply as it is piped, and as a clue has it.
pub fn plain_reply(score: &Score) -> String {
    score.pattern.clone().unwrap_or_else(|| format!("{} {}", score.bulls, score.cows))
}

/// Pegs, and the same in words or in digits.
pub fn reply(score: &Score, lang: Lang) -> String {
    if let Some(pattern) = &score.pattern {
        return format!("{}  {pattern}", marks(pattern));
    }
    let words = [(score.bulls, lang.pick("bull", "toro")), (score.cows, lang.pick("cow", "vaca"))];
    format!(
        "{}  {}",
        pegs(score.bulls, score.cows, score.rules.length()),
        words.map(|(count, noun)| counted(count.into(), noun)).join(", ")
    )
}

/// `1 cow`, `2 cows`.
pub fn counted(count: u64, noun: &str) -> String {
    let plural = if noun.ends_with('s') { "es" } else { "s" };
    format!("{count} {noun}{}", if count == 1 { "" } else { plural })
}

pub fn rules(rules: &Rules, lang: Lang) -> String {
    paint(DIM, format_args!("{}: {}", lang.pick("Rules", "Reglas"), rules.describe(lang)))
}

/// Codes in indented lines that fit a terminal.
pub fn list(codes: &[String]) -> String {
    let width = codes.iter().map(|code| code.chars().count()).max().unwrap_or(0) + 2;
    let lines = codes.chunks((WIDTH / width).max(1)).map(|codes| {
        let cells: String = codes.iter().map(|code| format!("{code:width$}")).collect();
        format!("  {}", cells.trim_end())
    });
    lines.collect::<Vec<_>>().join("\n")
}
