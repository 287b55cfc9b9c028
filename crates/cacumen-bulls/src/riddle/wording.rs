//! A reply as a riddle says it.

use cacumen_core::{Lang, say};

use crate::format::{ENGLISH_NUMBERS, SPANISH_NUMBERS};
use crate::pattern::{Mark, Pattern};
use crate::rules::Rules;

/// A pattern that marks something. It names positions, since a symbol may stand in several.
pub(super) fn marked(pattern: Pattern, lang: Lang) -> String {
    let clause = |(wanted, verdict): (Mark, &str)| {
        let marked = pattern.marks().zip(1u8..).filter(|&(mark, _)| mark == wanted);
        let numbers = lang.and(marked.clone().map(|(_, number)| number.to_string()));
        match marked.count() {
            0 => None,
            1 => Some(say!(lang, "{verdict}: position {numbers}", "{verdict}: posición {numbers}")),
            _ => Some(say!(
                lang,
                "{verdict}: positions {numbers}",
                "{verdict}: posiciones {numbers}"
            )),
        }
    };
    let verdicts = [
        (Mark::Right, lang.pick("in place", "en su lugar")),
        (Mark::Elsewhere, lang.pick("right but misplaced", "fuera de su lugar")),
    ];
    let mut text = verdicts.into_iter().filter_map(clause).collect::<Vec<_>>().join("; ") + ".";
    text[..1].make_ascii_uppercase();
    text
}

pub(super) fn sentence(rules: &Rules, bulls: u8, cows: u8, lang: Lang) -> String {
    if bulls + cows == 0 {
        return lang.pick("Nothing is right.", "Nada es correcto.").to_owned();
    }
    let noun = rules.noun(lang);
    let clause = |count: u8, placed: bool| {
        let words = lang.pick(ENGLISH_NUMBERS, SPANISH_NUMBERS);
        let number =
            words.get(usize::from(count) - 1).map_or(count.to_string(), |&word| word.to_owned());
        let subject = match (placed || bulls == 0, count) {
            (true, 1) => noun.to_owned(),
            (true, _) => format!("{noun}s"),
            (false, _) => lang.pick("more", "más").to_owned(),
        };
        let predicate = match (placed, count) {
            (true, 1) => {
                lang.pick("is right and in the right place", "es correcta y está en su lugar")
            }
            (true, _) => {
                lang.pick("are right and in the right place", "son correctas y están en su lugar")
            }
            (false, 1) => {
                lang.pick("is right but in the wrong place", "es correcta pero está mal colocada")
            }
            (false, _) => lang
                .pick("are right but in the wrong place", "son correctas pero están mal colocadas"),
        };
        format!("{number} {subject} {predicate}")
    };
    let parts = [(bulls, true), (cows, false)].into_iter().filter(|&(count, _)| count > 0);
    let mut text =
        parts.map(|(count, placed)| clause(count, placed)).collect::<Vec<_>>().join("; ") + ".";
    text[..1].make_ascii_uppercase();
    text
}
