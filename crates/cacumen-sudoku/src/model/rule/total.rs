//! A linear sum, whose digits may repeat unless their cells see each other.
//!
//! The cells are parted into cliques, within which all see each other.

use super::{Account, Kernel, Mechanism};
use crate::model::digits::Digits;
use crate::model::sets::bits;
use crate::model::ways::totals::{self, Equation};
use crate::model::ways::values::{End, Values};
use crate::model::ways::{Options, Rivals};
use cacumen_core::say;

/// The added cells make `total`, or else the digit of one more cell, the last, which is the *circle*.
pub(crate) struct Total {
    pub cells: usize,
    pub added: usize,
    pub total: i32,
    /// Those of the added cells, with one bit for each cell.
    pub cliques: Vec<u16>,
    rivals: Rivals,
}

/// The values that the cells of a clique take at one end.
#[inline]
fn values(options: &[Digits], clique: u16, end: End) -> impl Iterator<Item = i32> {
    let mut values = Values::default();
    bits(clique).map(move |at| values.take(end, options[at]))
}

impl Total {
    pub fn fixed(cells: usize, total: u32, rivals: Rivals) -> Self {
        Self::new(cells, cells, total as i32, rivals)
    }

    pub fn circled(cells: usize, rivals: Rivals) -> Self {
        Self::new(cells, cells - 1, 0, rivals)
    }

    fn new(cells: usize, added: usize, total: i32, rivals: Rivals) -> Self {
        let mut cliques: Vec<u16> = Vec::new();
        for (at, seen) in rivals[..added].iter().enumerate() {
            match cliques.iter_mut().find(|clique| **clique & !seen == 0) {
                Some(clique) => *clique |= 1 << at,
                None => cliques.push(1 << at),
            }
        }
        Self { cells, added, total, cliques, rivals }
    }

    /// The options that some way to make the total uses.
    pub fn exactly(&self, options: &Options) -> Options {
        let Self { cells, added, total, ref rivals, .. } = *self;
        totals::supported(Equation { cells, added, total, rivals }, options)
    }

    /// The least and the most that the added cells must make.
    #[inline]
    pub fn target(&self, options: &[Digits]) -> [i32; 2] {
        options.get(self.added).map_or([self.total; 2], |circle| [circle.least(), circle.most()])
    }

    /// The terms of the least that the added cells can make without some of them.
    fn least(&self, options: &[Digits], without: u16) -> impl Iterator<Item = i32> {
        self.cliques.iter().flat_map(move |&clique| values(options, clique & !without, End::Least))
    }

    fn most(&self, options: &[Digits], without: u16) -> impl Iterator<Item = i32> {
        self.cliques.iter().flat_map(move |&clique| values(options, clique & !without, End::Most))
    }

    /// Says why a cell lost its high digits, or its low ones.
    fn tell_bound(&self, account: &mut Account<'_>, at: usize, are_high: bool) {
        let lang = account.words.lang;
        let cell = account.cell(at);
        let before = account.before;
        let is_circle = at == self.added;
        // A high circle needs high digits, but a high term needs the other terms to be low.
        let terms: Vec<i32> = if are_high == is_circle {
            self.most(before, 1 << at).collect()
        } else {
            self.least(before, 1 << at).collect()
        };
        let sum: i32 = terms.iter().sum();
        let at_most = lang.pick("at most", "como mucho");
        let at_least = lang.pick("at least", "al menos");
        let (own, opposite) = if are_high { (at_most, at_least) } else { (at_least, at_most) };
        let made = shown(&terms);
        if is_circle {
            return account.say(say!(
                lang,
                "Those cells make {own} {made}, so {cell} is {own} {sum}.",
                "Esas casillas suman {own} {made}, así que {cell} es {own} {sum}."
            ));
        }
        let target = self.target(before)[usize::from(are_high)];
        let bound = target - sum;
        let whole = match before.get(self.added) {
            Some(circle) if circle.len() == 1 => {
                say!(lang, "The circle is {target}. ", "El círculo es {target}. ")
            }
            Some(_) => {
                say!(lang, "The circle is {own} {target}. ", "El círculo es {own} {target}. ")
            }
            None => String::new(),
        };
        account.say(match terms.len() {
            0 => say!(lang, "{whole}So {cell} is {own} {bound}.", "{whole}Así que {cell} es {own} {bound}."),
            1 => say!(
                lang,
                "{whole}The other cell is {opposite} {made}, so {cell} is {own} {bound}.",
                "{whole}La otra casilla es {opposite} {made}, así que {cell} es {own} {bound}."
            ),
            _ => say!(
                lang,
                "{whole}The other cells make {opposite} {made}, so {cell} is {own} {bound}.",
                "{whole}Las demás casillas suman {opposite} {made}, así que {cell} es {own} {bound}."
            ),
        });
    }

    /// Says what is left for the one cell that is open.
    fn tell_remainder(&self, account: &mut Account<'_>, at: usize) {
        let lang = account.words.lang;
        let cell = account.cell(at);
        let made = shown(&Vec::from_iter(self.least(account.before, 1 << at)));
        let left = account.after[at].least();
        let [target, _] = self.target(account.before);
        account.say(if at == self.added {
            say!(lang, "Those cells make {made}.", "Esas casillas suman {made}.")
        } else {
            say!(
                lang,
                "Of {target}, the other cells make {made}, which leaves {left} for {cell}.",
                "De {target}, las demás casillas suman {made}, lo que deja {left} para {cell}."
            )
        });
    }
}

/// "1+2+1 = 4".
fn shown(terms: &[i32]) -> String {
    let sum: i32 = terms.iter().sum();
    if terms.len() < 2 {
        return sum.to_string();
    }
    format!("{} = {sum}", Vec::from_iter(terms.iter().map(i32::to_string)).join("+"))
}

impl Mechanism for Total {
    /// Each cell keeps the digits that the least and the most of the others allow.
    fn limit(&self, options: &mut [Digits]) {
        let mut kept = [Digits::NONE; 16];
        let [low, high] = self.target(options);
        let least: i32 = self.least(options, 0).sum();
        let most: i32 = self.most(options, 0).sum();
        kept[self.cells - 1] = Digits::between(least, most);
        for &clique in &self.cliques {
            let least_outside = least - values(options, clique, End::Least).sum::<i32>();
            let most_outside = most - values(options, clique, End::Most).sum::<i32>();
            for at in bits(clique) {
                let others = clique & !(1 << at);
                let least = least_outside + values(options, others, End::Least).sum::<i32>();
                let most = most_outside + values(options, others, End::Most).sum::<i32>();
                kept[at] = Digits::between(low - most, high - least);
            }
        }
        options.iter_mut().zip(kept).for_each(|(own, kept)| *own &= kept);
    }

    fn tell(&self, account: &mut Account<'_>) {
        let open = account.before.iter().filter(|own| own.sole().is_none()).count();
        for at in account.losers() {
            if open == 1 {
                return self.tell_remainder(account, at);
            }
            if account.before[at].most() > account.after[at].most() {
                self.tell_bound(account, at, true);
            }
            if account.before[at].least() < account.after[at].least() {
                self.tell_bound(account, at, false);
            }
        }
    }

    fn kernel(&self) -> Kernel<'_> {
        Kernel::Total(self)
    }
}
