//! A relation between two cells.

use super::{Account, Kernel, Mechanism, Only};
use crate::Size;
use crate::model::digits::Digits;
use crate::model::index::{Digit, Span};
use crate::model::sets::{bits, count};
use crate::model::ways::{MOST_CELLS, MOST_TRIED, Options, Rivals};
use cacumen_core::say;

/// For each digit of one cell, its *partners*: the digits that the other may then hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Relation(pub [Digits; 16]);

impl Relation {
    /// `holds` takes the values of the two digits.
    pub fn new(size: Size, holds: impl Fn(u8, u8) -> bool) -> Self {
        let digits = Span::<Digit>::new(0..size.side());
        let mut partners = [Digits::NONE; 16];
        for own in digits.clone() {
            let goes_with = |other: &Digit| holds(own.value(), other.value());
            partners[own] = digits.clone().filter(goes_with).collect();
        }
        Self(partners)
    }

    /// The partners of any of some digits.
    #[inline]
    pub fn partners(&self, digits: Digits) -> Digits {
        digits.iter().map(|digit| self.0[digit]).collect()
    }

    /// Leaves a cell the digits that have a partner.
    pub fn paired(&self) -> Only {
        Only {
            digits: self.partners(Digits::EVERY),
            so: |lonely, words| {
                let lonely = words.any_digit(lonely);
                say!(
                    words.lang,
                    "That leaves no partner for {lonely}, so none of those cells holds {lonely}.",
                    "Eso deja sin pareja a {lonely}, así que ninguna de esas casillas lleva {lonely}."
                )
            },
        }
    }
}

/// The first cell leaves each of the others only the partners of its digits.
pub(super) struct Pairs {
    pub relation: Relation,
    pub rivals: Rivals,
}

impl Pairs {
    /// Gives a cell a digit, and adds to `supported` each way to fill the `open` ones after that.
    fn choose(
        &self,
        mut left: [Digits; MOST_TRIED],
        at: usize,
        digit: Digit,
        open: u16,
        supported: &mut [Digits],
    ) {
        left[at] = Digits::only(digit);
        bits(self.rivals[at] & open).for_each(|rival| left[rival] = left[rival].without(digit));
        // While each cell has more digits than rivals, any digit of any of them will do.
        let is_tight = |&at: &usize| left[at].len() <= count(self.rivals[at] & open);
        let Some(next) = bits(open).filter(is_tight).min_by_key(|&at| left[at].len()) else {
            return supported.iter_mut().zip(left).for_each(|(all, own)| *all |= own);
        };
        for digit in left[next].iter() {
            self.choose(left, next, digit, open & !(1 << next), supported);
        }
    }
}

impl Mechanism for Pairs {
    fn limit(&self, options: &mut [Digits]) {
        let partners = self.relation.partners(options[0]);
        options[1..].iter_mut().for_each(|own| *own &= partners);
    }

    fn tell(&self, account: &mut Account<'_>) {
        let words = account.words;
        let hub = account.cell(0);
        let held = words.any_digit(account.before[0]);
        let losers = account.losers().into_iter().fold(0, |set, at| set | 1 << at);
        let lost: Digits = bits(losers).map(|at| account.lost(at)).collect();
        let partners = self.relation.partners(account.before[0]);
        let others = words.cells(account.cells(losers));
        let can = if account.cells(losers).len() == 1 { "puede" } else { "pueden" };
        account.say(if partners.len() <= lost.len() {
            let partners = words.any_digit(partners);
            say!(
                words.lang,
                "{hub} is {held}, so {others} can only be {partners}.",
                "{hub} es {held}, así que {others} solo {can} ser {partners}."
            )
        } else {
            let lost = words.any_digit(lost);
            say!(
                words.lang,
                "{hub} is {held}, so {others} cannot be {lost}.",
                "{hub} es {held}, así que {others} no {can} ser {lost}."
            )
        });
    }

    fn supported(&self, options: &[Digits]) -> Option<Options> {
        if options.len() > MOST_TRIED {
            return None;
        }
        let mut supported = [Digits::NONE; MOST_CELLS];
        let others = (1 << options.len()) - 2;
        for digit in options[0].iter() {
            let mut left = [Digits::EVERY; MOST_TRIED];
            bits(others).for_each(|at| left[at] = options[at] & self.relation.0[digit]);
            self.choose(left, 0, digit, others, &mut supported[..options.len()]);
        }
        Some(supported)
    }

    fn kernel(&self) -> Kernel<'_> {
        Kernel::Pairs(&self.relation)
    }
}
