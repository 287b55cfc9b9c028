//! The digits on an arrow add up to that in its circle, the first cell. They may repeat.

use crate::Size;
use crate::model::rule::{
    ConstraintList, Family, Item, Link, Point, Rule, Sentence, Shape, ShapeKind, Tone, Total,
    centre,
};
use cacumen_core::{Result, say};

const CIRCLE: i16 = 82;
const WIDTH: i16 = 5;

pub(super) static FAMILY: Family =
    Family::titled(["Arrows", "Flechas"]).invented_by(|draft| draft.lines(&ARROW, 3..=5, 55, fits));

pub(super) static ARROW: Rule = Rule {
    name: "arrow",
    noun: ["the arrow", "la flecha"],
    example: "r1c1r1c2r2c3",
    link: Link::Circled("arrow"),
    task: |_, words| {
        say!(
            words.lang,
            "The digits along an arrow add up to the digit in its circle.",
            "Las cifras de una flecha suman la cifra de su círculo."
        )
    },
    check,
    constrain,
    draw,
    ..Rule::USUAL
};

fn check(arrow: &Item, size: Size) -> Result<()> {
    arrow.check_no_repeat(size)?;
    arrow.check_path(size)?;
    let count = arrow.cells.len() - 1;
    // A constraint has room for sixteen cells, with the circle.
    let most = size.side().min(15);
    if count <= most {
        return Ok(());
    }
    Err(arrow.fault(size, |words| {
        say!(
            words.lang,
            "has {count} cells after its circle, and may have {most} at most",
            "tiene {count} casillas tras su círculo, y puede tener {most} como mucho"
        )
    }))
}

fn constrain(arrow: &Item, list: &mut ConstraintList<'_>) {
    let state: Sentence = |item, words| {
        let (&circle, cells) = item.cells.split_last().expect("an arrow has a circle");
        let circle = words.cell(circle);
        let cells = Vec::from_iter(cells.iter().map(|&cell| words.cell(cell))).join(" + ");
        say!(
            words.lang,
            "On an arrow, {cells} makes the digit in the circle, {circle}.",
            "En una flecha, {cells} da la cifra del círculo, {circle}."
        )
    };
    let mut item = arrow.clone();
    item.cells.rotate_left(1);
    let total = Total::circled(item.cells.len(), list.rivals(&item));
    list.add(item, state, total);
}

fn draw(arrow: &Item, size: Size) -> Vec<Shape> {
    let mut points = Vec::from_iter(arrow.cells.iter().map(|&cell| centre(cell, size)));
    let heading = |from: Point, to: Point| [0, 1].map(|axis| (to[axis] - from[axis]).signum());
    let moved = |[x, y]: Point, [across, down]: Point, by: i16| {
        let by = if across != 0 && down != 0 { by * 71 / 100 } else { by };
        [x + across * by, y + down * by]
    };
    let last = points.len() - 1;
    let circle = points[0];
    let ending = heading(points[last - 1], points[last]);
    points[0] = moved(circle, heading(circle, points[1]), CIRCLE / 2);
    // The head stands past the middle of its cell, clear of the digit.
    points[last] = moved(points[last], ending, 36);
    vec![
        Shape::at(ShapeKind::Ring, circle, CIRCLE, Tone::Grey),
        Shape::barbs(points[last], ending, 13, WIDTH, Tone::Grey),
        Shape::line(points, WIDTH, Tone::Grey),
    ]
}

fn fits(digits: &[u8], length: usize, _: u8) -> bool {
    let sum: u8 = digits[1..].iter().sum();
    let missing = (length - digits.len()) as u8;
    if missing == 0 { sum == digits[0] } else { sum + missing <= digits[0] }
}
