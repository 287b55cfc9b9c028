//! The rules of a puzzle, in words.

use super::Layout;
use crate::model::rule::Rule;
use crate::model::variants::RULES;
use crate::model::words::Words;
use crate::{Size, Variant};
use cacumen_core::{Lang, say};

fn digits(size: Size, lang: Lang) -> String {
    match size.side() {
        12 => say!(lang, "1 to 9 and A to C", "del 1 al 9 y de la A a la C"),
        16 => say!(lang, "1 to 9 and A to G", "del 1 al 9 y de la A a la G"),
        side => say!(lang, "1 to {side}", "las cifras del 1 al {side}"),
    }
}

fn joined(mut sentences: Vec<String>) -> String {
    sentences.retain(|sentence| !sentence.is_empty());
    sentences.join(" ")
}

impl Variant {
    /// Whether it asks how large digits are, so that shapes cannot stand for them.
    pub fn needs_numbers(self) -> bool {
        self == Self::Killer || self.rung().is_some_and(|rung| rung.is_narrowing())
    }

    /// Whether it holds all over the grid, so that its name says all of it.
    pub fn holds_everywhere(self) -> bool {
        self.flag().is_some()
    }
}

impl Layout {
    /// What a player must know to begin. `symbols` names what the cells hold, if that is not digits.
    pub fn task(&self, symbols: Option<&str>, lang: Lang) -> String {
        joined(vec![self.basic_task(symbols, lang), self.further_task(lang)])
    }

    /// The start of the task: the units that are outlined or shaded, and the cages.
    pub fn basic_task(&self, symbols: Option<&str>, lang: Lang) -> String {
        let symbols = symbols.map_or_else(|| digits(self.size, lang), str::to_owned);
        let block = if self.variant.contains(&Variant::Jigsaw) {
            lang.pick("outlined region", "región marcada")
        } else {
            lang.pick("box", "caja")
        };
        let mut sentences = vec![say!(
            lang,
            "Each row, column and {block} holds {symbols}, once each.",
            "Cada fila, columna y {block} lleva {symbols}, sin repetir."
        )];
        sentences.extend(self.sentences(|variant| !variant.is_further(), lang));
        if self.size.side() > 9 && self.variant.iter().any(|variant| variant.needs_numbers()) {
            sentences.push(say!(
                lang,
                "A counts as 10, B as 11, and so on.",
                "La A vale 10; la B, 11; y así las demás."
            ));
        }
        joined(sentences)
    }

    /// The rest of the task, which can be read alone. It is empty if there are no further rules.
    pub fn further_task(&self, lang: Lang) -> String {
        joined(self.sentences(Variant::is_further, lang))
    }

    fn sentences(&self, is_wanted: fn(Variant) -> bool, lang: Lang) -> Vec<String> {
        let words = Words::of_size(self.size, lang);
        let wanted = RULES.iter().filter(|&&(variant, _)| is_wanted(variant));
        let told = wanted.filter(|&&(variant, rule)| self.tells_of(variant, rule));
        told.map(|(_, rule)| (rule.task)(self.items.items(), words)).collect()
    }

    /// A sketch may have a variant and none of its items yet. It tells of all that can be drawn.
    fn tells_of(&self, variant: Variant, rule: &'static Rule) -> bool {
        let is_awaited =
            self.variant.contains(&variant) && !self.items.variants().contains(&variant);
        self.items.has(rule) || is_awaited && !rule.example.is_empty()
    }
}
