//! The cells at the same place in each box are a unit.

use crate::UnitKind;
use crate::model::rule::{Family, Link, Place, Rule, boxes, groups};
use cacumen_core::say;

pub(super) static FAMILY: Family = Family::titled(["Disjoint groups", "Grupos disjuntos"]);

pub(super) static DISJOINT: Rule = Rule {
    name: "disjoint",
    place: Place::Everywhere,
    link: Link::Flag("disjointgroups"),
    task: |_, words| {
        say!(
            words.lang,
            "Cells at the same place in their boxes form a group, and differ.",
            "Las casillas que ocupan el mismo lugar en sus cajas forman un grupo, y son distintas."
        )
    },
    arrange: |item, plan| {
        // A jigsaw's groups, too, go by the usual boxes.
        let boxes = groups(&boxes(plan.size));
        for place in 0..plan.size.side() {
            let group = boxes.iter().filter_map(|cells| cells.iter().nth(place));
            plan.unit(item, UnitKind::Group, group.collect());
        }
    },
    ..Rule::USUAL
};
