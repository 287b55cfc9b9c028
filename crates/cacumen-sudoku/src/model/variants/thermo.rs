//! The digits of a thermometer rise from its bulb, the first cell.

use crate::model::digits::Digits;
use crate::model::rule::{
    Account, Family, Link, Mechanism, Rule, Sentence, Shape, ShapeKind, Tone, centre,
};
use crate::model::ways::{MOST_CELLS, Options};
use cacumen_core::say;

pub(super) static FAMILY: Family =
    Family::titled(["Thermometers", "Termómetros"]).invented_by(|draft| {
        draft.lines(&THERMO, 3..=6, 60, |digits, _, _| digits.is_sorted_by(u8::lt))
    });

pub(crate) static THERMO: Rule = Rule {
    name: "thermo",
    noun: ["the thermometer", "el termómetro"],
    example: "r1c1r1c2r2c3",
    link: Link::Lines("thermometer", None),
    task: |_, words| {
        say!(
            words.lang,
            "The digits of a thermometer rise from its bulb.",
            "Las cifras de un termómetro crecen desde el bulbo."
        )
    },
    check: |item, size| {
        item.check_room(size)?;
        item.check_no_repeat(size)?;
        item.check_path(size)
    },
    arrange: |item, plan| plan.differ(item, item.all()),
    constrain: |item, list| list.add(item.clone(), STATE, Rising),
    draw: |item, size| {
        let bulb = Shape::at(ShapeKind::Dot, centre(item.cells[0], size), 80, Tone::Pale);
        vec![Shape::along(&item.cells, size, 30, Tone::Pale), bulb]
    },
    ..Rule::USUAL
};

const STATE: Sentence = |item, words| {
    let bulb = words.cell(item.cells[0]);
    let tip = words.cell(item.cells[item.cells.len() - 1]);
    say!(
        words.lang,
        "On a thermometer, the digits rise from the bulb, {bulb}, to {tip}.",
        "En un termómetro, las cifras crecen desde el bulbo, {bulb}, hasta {tip}."
    )
};

struct Rising;

impl Mechanism for Rising {
    fn limit(&self, options: &mut [Digits]) {
        for at in 1..options.len() {
            options[at] &= Digits::between(options[at - 1].least() + 1, 16);
        }
        for at in (1..options.len()).rev() {
            options[at - 1] &= Digits::between(1, options[at].most() - 1);
        }
    }

    /// Each line may rest on those before it.
    fn tell(&self, account: &mut Account<'_>) {
        let losers = account.losers();
        for &at in &losers {
            if account.before[at].least() < account.after[at].least() {
                tell_least(account, at);
            }
        }
        for &at in losers.iter().rev() {
            if account.before[at].most() > account.after[at].most() {
                tell_most(account, at);
            }
        }
    }

    fn supported(&self, options: &[Digits]) -> Option<Options> {
        let mut supported = [Digits::NONE; MOST_CELLS];
        supported[..options.len()].copy_from_slice(options);
        self.limit(&mut supported[..options.len()]);
        Some(supported)
    }
}

/// "1 cell" or "3 cells".
fn cells(account: &Account<'_>, count: usize) -> String {
    let plural = if count == 1 { "" } else { "s" };
    say!(account.words.lang, "{count} cell{plural}", "{count} casilla{plural}")
}

/// Adds that a cell lacks the candidates just inside its bound, if it does.
fn tell_bound(account: &mut Account<'_>, line: String, bound: i32, nearest: i32) {
    account.say(if bound == nearest {
        line
    } else {
        say!(
            account.words.lang,
            "{line} Its nearest candidate is {nearest}.",
            "{line} Su candidato más cercano es {nearest}."
        )
    });
}

/// Names the first cell from which the digits must rise so high.
fn tell_least(account: &mut Account<'_>, at: usize) {
    let lang = account.words.lang;
    let bound = account.after[at - 1].least() + 1;
    let reaches = |&from: &usize| account.after[from].least() + (at - from) as i32 == bound;
    let from = (0..at).find(reaches).unwrap_or(at - 1);
    let cell = account.cell(at);
    let steps = cells(account, at - from);
    let origin = account.cell(from);
    let least = account.after[from].least();
    let line = if least == 1 {
        say!(
            lang,
            "{cell} is at least {bound}, since it has {steps} before it.",
            "{cell} es al menos {bound}, pues tiene {steps} antes."
        )
    } else {
        say!(
            lang,
            "{cell} is at least {bound}, since it comes {steps} after {origin}, which is at least {least}.",
            "{cell} es al menos {bound}, pues va {steps} después de {origin}, que es al menos {least}."
        )
    };
    tell_bound(account, line, bound, account.after[at].least());
}

/// Names the last cell to which the digits must still rise.
fn tell_most(account: &mut Account<'_>, at: usize) {
    let lang = account.words.lang;
    let bound = account.after[at + 1].most() - 1;
    let reaches = |&to: &usize| account.after[to].most() - (to - at) as i32 == bound;
    let to = (at + 1..account.after.len()).rfind(reaches).unwrap_or(at + 1);
    let cell = account.cell(at);
    let steps = cells(account, to - at);
    let end = account.cell(to);
    let most = account.after[to].most();
    let line = if most == account.words.side as i32 {
        say!(
            lang,
            "{cell} is at most {bound}, since {steps} must rise after it.",
            "{cell} es como mucho {bound}, pues tiene {steps} después."
        )
    } else {
        say!(
            lang,
            "{cell} is at most {bound}, since it comes {steps} before {end}, which is at most {most}.",
            "{cell} es como mucho {bound}, pues va {steps} antes de {end}, que es como mucho {most}."
        )
    };
    tell_bound(account, line, bound, account.after[at].most());
}
