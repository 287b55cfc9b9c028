//! Neighbours along a row or a column do not differ by 1, unless a dot lies between them.

use super::kropki::{BLACK, WHITE, are_consecutive};
use crate::model::rule::{Family, Link, Place, Relation, Rule, Sentence};
use cacumen_core::say;

pub(super) static FAMILY: Family = Family::titled(["Non-consecutive", "No consecutivos"]);

pub(super) static NON_CONSECUTIVE: Rule = Rule {
    name: "non-consecutive",
    noun: ["the rule of neighbours", "la regla de las vecinas"],
    place: Place::Everywhere,
    link: Link::Flag("nonconsecutive"),
    task: |items, words| {
        if items.iter().any(|item| [&WHITE, &BLACK].contains(&item.rule)) {
            return say!(
                words.lang,
                "Neighbours with no dot never differ by 1.",
                "Las vecinas sin punto nunca difieren en 1."
            );
        }
        say!(
            words.lang,
            "Cells that share a side never differ by 1.",
            "Las casillas que comparten un lado nunca difieren en 1."
        )
    },
    constrain: |item, list| {
        let state: Sentence = |star, words| {
            let hub = words.cell(star.cells[0]);
            let others = words.each_cell(star.rest());
            say!(
                words.lang,
                "Being neighbours, {hub} differs by 2 or more from {others}.",
                "Por ser vecinas, {hub} difiere en 2 o más de {others}."
            )
        };
        let relation = Relation::new(list.size, |a, b| a != b && !are_consecutive(a, b));
        list.unmarked(item, &[&WHITE, &BLACK], state, relation);
    },
    ..Rule::USUAL
};
