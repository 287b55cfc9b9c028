//! Cells a knight's move apart differ.

use crate::model::rule::{Family, Link, Place, Rule};
use cacumen_core::say;

pub(super) static FAMILY: Family = Family::titled(["Anti-knight", "Anticaballo"]);

pub(super) static ANTI_KNIGHT: Rule = Rule {
    name: "anti-knight",
    place: Place::Everywhere,
    link: Link::Flag("antiknight"),
    task: |_, words| {
        say!(
            words.lang,
            "Cells a knight's move apart differ.",
            "Las casillas a un salto de caballo son distintas."
        )
    },
    arrange: |item, plan| plan.differ_by(item, &[[1, -2], [1, 2], [2, -1], [2, 1]]),
    ..Rule::USUAL
};
