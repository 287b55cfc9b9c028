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

impl Layout {
    /// What a player must know to begin. `symbols` names what the cells hold, if that is not digits.
    pub fn task(&self, symbols: Option<&str>, lang: Lang) -> String {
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
        let words = Words::of_size(self.size, lang);
        let told = RULES.iter().filter(|&&(variant, rule)| self.tells_of(variant, rule));
        sentences.extend(told.map(|(_, rule)| (rule.task)(self.items.items(), words)));
        sentences.retain(|sentence| !sentence.is_empty());
        sentences.join(" ")
    }

    /// A sketch may have a variant and none of its items yet. It tells of all that can be drawn.
    fn tells_of(&self, variant: Variant, rule: &'static Rule) -> bool {
        let is_awaited =
            self.variant.contains(&variant) && !self.items.variants().contains(&variant);
        self.items.has(rule) || is_awaited && !rule.example.is_empty()
    }
}
