//! A sign between two neighbours opens towards the greater, which is written first.

use crate::Size;
use crate::model::rule::{
    ConstraintList, Draft, Family, Item, Relation, Rule, Sentence, Shape, Tone, boxes, edge,
};
use cacumen_core::say;

pub(super) static FAMILY: Family =
    Family::titled(["Greater than", "Mayor que"]).invented_by(invent);

pub(crate) static GREATER: Rule = Rule {
    name: "greater",
    noun: ["the sign", "el signo"],
    example: "r1c1r1c2",
    task: |_, words| {
        say!(
            words.lang,
            "A sign between two cells points at the smaller digit.",
            "Un signo entre dos casillas apunta a la cifra menor."
        )
    },
    check: Item::check_pair,
    constrain,
    draw,
    ..Rule::USUAL
};

fn constrain(item: &Item, list: &mut ConstraintList<'_>) {
    let above: Sentence = |star, words| {
        let hub = words.cell(star.cells[0]);
        let others = words.cells(star.rest());
        say!(
            words.lang,
            "{hub} is marked as greater than {others}.",
            "Se indica que {hub} es mayor que {others}."
        )
    };
    let below: Sentence = |star, words| {
        let hub = words.cell(star.cells[0]);
        let others = words.cells(star.rest());
        say!(
            words.lang,
            "{hub} is marked as smaller than {others}.",
            "Se indica que {hub} es menor que {others}."
        )
    };
    let [greater, smaller] = [item.cells[0], item.cells[1]];
    list.pair(item, [greater, smaller], above, Relation::new(list.size, |a, b| a > b));
    list.pair(item, [smaller, greater], below, Relation::new(list.size, |a, b| a < b));
}

fn draw(item: &Item, size: Size) -> Vec<Shape> {
    let [x, y] = edge(&item.cells, size);
    let [down, across] = item.cells[0].offset_to(item.cells[1], size.side()).map(|it| it as i16);
    let tip = [x + 6 * across, y + 6 * down];
    vec![Shape::blank([x, y], 30), Shape::barbs(tip, [across, down], 12, 4, Tone::Ink).over()]
}

/// The signs stay inside the usual boxes, clear of their walls.
fn invent(draft: &mut Draft<'_>) {
    let boxes = boxes(draft.size);
    draft.pairs(65, |draft, [a, b]| {
        let pair = if draft.digit(a) > draft.digit(b) { [a, b] } else { [b, a] };
        (boxes[a] == boxes[b]).then(|| Item::new(&GREATER, pair))
    });
}
