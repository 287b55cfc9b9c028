//! Cells a king's move apart differ. Those in one row or column do anyway.

use crate::model::rule::{Family, Link, Place, Rule};
use cacumen_core::say;

pub(super) static FAMILY: Family = Family::titled(["Anti-king", "Antirrey"]);

pub(super) static ANTI_KING: Rule = Rule {
    name: "anti-king",
    place: Place::Everywhere,
    link: Link::Flag("antiking"),
    task: |_, words| {
        say!(
            words.lang,
            "Cells that touch at a corner differ.",
            "Las casillas que se tocan por una esquina son distintas."
        )
    },
    arrange: |item, plan| plan.differ_by(item, &[[1, -1], [1, 1]]),
    ..Rule::USUAL
};
