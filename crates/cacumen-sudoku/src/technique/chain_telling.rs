//! A chain in words: why each link holds, and why its ends reach what it rules out.

use super::telling::{Telling, tell};
use crate::model::digits::Digits;
use crate::model::position::{Group, Need};
use crate::model::sets::Cells;
use crate::technique::words::set_name;

/// Why at least one end of a strong link is true.
#[derive(Clone, Copy)]
pub(super) enum Why {
    /// The two are the only ways to meet it.
    Need(Need),
    /// They are two digits of this almost locked set, among the chain's.
    Set(usize),
}

pub(super) struct Strong {
    pub from: Group,
    pub to: Group,
    pub why: Why,
}

/// Strong links, each joined to the next by a weak one.
pub(super) struct Chain {
    pub links: Vec<Strong>,
    pub sets: Vec<Cells>,
    /// Whether the two ends exclude each other.
    pub is_loop: bool,
}

impl Chain {
    /// Gives a set its letter, unless it has one.
    pub fn name(&mut self, set: Cells) -> Why {
        let known = self.sets.iter().position(|&other| other == set);
        Why::Set(known.unwrap_or_else(|| {
            self.sets.push(set);
            self.sets.len() - 1
        }))
    }

    /// The needs that make its links, apart from those of its sets.
    pub fn needs(&self) -> Vec<Need> {
        let need = |link: &Strong| match link.why {
            Why::Need(need) => Some(need),
            Why::Set(_) => None,
        };
        self.links.iter().filter_map(need).collect()
    }

    pub fn tell(&self, telling: &mut Telling<'_>) {
        telling.notation = self.notation(telling);
        telling.almost_locked(&self.sets);
        let first = self.links[0].from;
        let last = self.links[self.links.len() - 1].to;
        let supposed = telling.words.claim(first, false);
        let reached = telling.words.claim(last, true);
        tell!(
            telling,
            "Suppose that {supposed}. Then, link by link, {reached}.",
            "Supón que {supposed}. Entonces, eslabón a eslabón, {reached}."
        );
        telling.reasoning.open();
        tell_strong(telling, &self.links[0]);
        for pair in self.links.windows(2) {
            tell_weak(telling, pair[0].to, pair[1].from);
            tell_strong(telling, &pair[1]);
        }
        telling.reasoning.close();
        telling.either(first, last);
        if self.is_loop {
            self.tell_loop(telling, first, last);
        }
    }

    fn tell_loop(&self, telling: &mut Telling<'_>, first: Group, last: Group) {
        let first = telling.words.claim(first, true);
        let last = telling.words.claim(last, false);
        tell!(
            telling,
            "If instead {first}, then {last}, and the chain runs backwards, with every statement reversed.",
            "Si en cambio {first}, entonces {last}, y la cadena corre hacia atrás, con cada afirmación invertida."
        );
        for pair in self.links.windows(2) {
            telling.either(pair[0].to, pair[1].from);
        }
        for link in &self.links {
            let Why::Set(set) = link.why else { continue };
            let linked = Digits::pair(link.from.digit, link.to.digit);
            let name = set_name(set);
            let digits = telling.words.any_digit(linked);
            tell!(
                telling,
                "Both ways, set {name} goes without {digits}, and holds all its other digits.",
                "En ambos casos, el conjunto {name} se queda sin {digits}, y contiene todas sus demás cifras."
            );
            telling.holds_each(self.sets[set], !linked);
        }
    }

    fn notation(&self, telling: &Telling<'_>) -> String {
        let write = |&Strong { from, to, why }: &Strong| match why {
            Why::Set(set) => telling.eureka.within(
                Digits::only(from.digit),
                Digits::only(to.digit),
                self.sets[set],
            ),
            Why::Need(_) => telling.eureka.strong_link(from, to),
        };
        let closing = self.is_loop.then(|| "loop".to_owned());
        self.links.iter().map(write).chain(closing).collect::<Vec<_>>().join("-")
    }
}

/// Says that the link's second end is true, now that its first is false.
fn tell_strong(telling: &mut Telling<'_>, link: &Strong) {
    let claim = telling.words.claim(link.to, true);
    match link.why {
        Why::Need(Need::Cell(_)) => tell!(
            telling,
            "Then {claim}, its only other candidate.",
            "Entonces {claim}, su único otro candidato."
        ),
        Why::Need(Need::Unit { unit, .. }) => {
            let unit = telling.words.unit(unit);
            tell!(
                telling,
                "Then {claim}, since {unit} has no other place for it.",
                "Entonces {claim}, porque {unit} no tiene otro sitio para esa cifra."
            );
        }
        Why::Set(set) => {
            let name = set_name(set);
            let lost = telling.words.digit(link.from.digit);
            tell!(
                telling,
                "Then {claim}, since set {name} goes without {lost}, and holds all its other digits.",
                "Entonces {claim}, porque el conjunto {name} se queda sin el {lost} y contiene todas sus demás cifras."
            );
        }
    }
}

/// Says that `next` is false, now that `known` is true.
fn tell_weak(telling: &mut Telling<'_>, known: Group, next: Group) {
    let claim = telling.words.claim(next, false);
    let digit = telling.words.digit(known.digit);
    if known.digit != next.digit {
        return tell!(
            telling,
            "Then {claim}, since it is {digit}.",
            "Entonces {claim}, porque es {digit}."
        );
    }
    match telling.shared_unit(known.cells | next.cells) {
        Some(unit) => tell!(
            telling,
            "Then {claim}, since {unit} already has that {digit}.",
            "Entonces {claim}, porque {unit} ya tiene ese {digit}."
        ),
        None => tell!(
            telling,
            "Then {claim}, since that {digit} is in sight, wherever it is.",
            "Entonces {claim}, porque ese {digit} queda a la vista, esté donde esté."
        ),
    }
}
