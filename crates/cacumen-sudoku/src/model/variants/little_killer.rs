//! A number outside the grid is the sum of the diagonal that its arrow points along.

use crate::Size;
use crate::model::index::{CellId, Offset, SLANTING};
use crate::model::rule::{
    CELL, ConstraintList, Draft, Family, Item, Link, Number, Place, Rule, Sentence, Shape, Tone,
    Total, centre,
};
use cacumen_core::{Result, say};

pub(super) static FAMILY: Family =
    Family::titled(["Little killer", "Pequeño killer"]).invented_by(invent);

pub(super) static LITTLE_KILLER: Rule = Rule {
    name: "little-killer",
    noun: ["the diagonal sum", "la suma diagonal"],
    number: Number::Required,
    example: "7:r1c3r2c2r3c1",
    link: Link::Diagonal("littlekillersum"),
    task: |_, words| {
        say!(
            words.lang,
            "A number with a small arrow is the sum of the diagonal that it points along, where digits may repeat.",
            "Un número con una flechita es la suma de la diagonal que señala, donde las cifras pueden repetirse."
        )
    },
    check,
    constrain,
    draw,
    ..Rule::USUAL
};

fn check(item: &Item, size: Size) -> Result<()> {
    if item.heading(size.side()).is_none() {
        return Err(item.fault(size, |words| {
            say!(
                words.lang,
                "must name each cell of a diagonal, from one edge of the grid to another",
                "debe nombrar cada casilla de una diagonal, de un borde de la cuadrícula a otro"
            )
        }));
    }
    let sum = item.numbers[0];
    let least = item.cells.len() as u32;
    // An ID has a byte for it, and no diagonal of a 16×16 is all 16s.
    let most = (least * size.side() as u32).min(u8::MAX.into());
    if (least..=most).contains(&sum) {
        return Ok(());
    }
    Err(item.fault(size, |words| {
        say!(
            words.lang,
            "cannot be {sum}: its cells make from {least} to {most}",
            "no puede ser {sum}: sus casillas suman de {least} a {most}"
        )
    }))
}

fn constrain(item: &Item, list: &mut ConstraintList<'_>) {
    let state: Sentence = |item, words| {
        let first = words.cell(item.cells[0]);
        let last = words.cell(item.cells[item.cells.len() - 1]);
        let sum = item.numbers[0];
        say!(
            words.lang,
            "The diagonal from {first} to {last} adds up to {sum}.",
            "La diagonal de {first} a {last} suma {sum}."
        )
    };
    let total = Total::fixed(item.cells.len(), item.numbers[0], list.rivals(item));
    list.add(item.clone(), state, total);
}

fn draw(item: &Item, size: Size) -> Vec<Shape> {
    let [down, across] = item.heading(size.side()).unwrap_or([1, 1]).map(|steps| steps as i16);
    let heading = [across, down];
    let middle = centre(item.cells[0], size);
    // The corner at which the diagonal enters the grid, and points on the way back from it.
    let corner = [0, 1].map(|axis| middle[axis] - heading[axis] * CELL / 2);
    let back = |by: [i16; 2]| [0, 1].map(|axis| corner[axis] - heading[axis] * by[axis]);
    let is_edge = corner.map(|line| line == 0 || line == size.side() as i16 * CELL);
    let tip = back([7, 7]);
    vec![
        Shape::line([back([29, 29]), tip], 3, Tone::Ink).over(),
        Shape::barbs(tip, heading, 10, 3, Tone::Ink).over(),
        Shape::label(
            back(is_edge.map(|is_edge| if is_edge { 54 } else { 31 })),
            35,
            item.numbers[0],
        ),
    ]
}

/// Takes diagonals of two cells or more, the short ones by preference, since they say most. Each is
/// written at an end where nothing else is.
fn invent(draft: &mut Draft<'_>) {
    let side = draft.size.side();
    let wanted = draft.share(150, side);
    let has_sandwiches = draft.items.iter().any(|item| item.rule.place == Place::Line);
    let mut found: Vec<Item> = Vec::new();
    let mut spots: Vec<Offset> = Vec::new();
    for first in draft.cells() {
        for heading in SLANTING {
            let item = Item::diagonal(&LITTLE_KILLER, first, heading, side);
            let [row, col] = CellId::at(0, 0, side).offset_to(first, side);
            let spot = [row - heading[0], col - heading[1]];
            let is_new =
                !spots.contains(&spot) && found.iter().all(|other| other.all() != item.all());
            let is_free = !has_sandwiches || spot.iter().all(|&line| line >= 0);
            let is_whole = item.heading(side).is_some() && item.cells.len() > 1;
            if found.len() < wanted && is_whole && is_new && is_free && is_taken(&item, draft) {
                let sum = item.cells.iter().map(|&cell| u32::from(draft.digit(cell))).sum();
                spots.push(spot);
                found.push(item.with_numbers([sum]));
            }
        }
    }
    found.sort_by_key(|item| item.cells[0]);
    draft.items.append(&mut found);
}

fn is_taken(item: &Item, draft: &mut Draft<'_>) -> bool {
    item.cells.len() <= 4 || draft.stream.below(4) == 0
}
