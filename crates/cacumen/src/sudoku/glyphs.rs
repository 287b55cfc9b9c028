//! The figures of a Sudoku as characters, from their shapes alone, and the key that explains them.
//!
//! A character can stand at each *spot*: the middle of a cell, of a side or of a corner. Spots count
//! half cells across and down from the top left, so that `[1, 1]` is in the first cell.

use crate::common::prose;
use crate::common::style::{DIM, paint};
use cacumen_core::Lang;
use cacumen_sudoku::{Figure, Grid, Layout, Shape, ShapeKind, Tone, layout};
use std::collections::{BTreeMap, BTreeSet};

pub type Spot = [i32; 2];
type Point = [i32; 2];

/// Half a cell, in the units of a shape.
const HALF: i32 = 50;

/// The characters for each heading, row by row from up and left.
const STROKES: [char; 9] = ['╲', '┃', '╱', '━', '━', '━', '╱', '┃', '╲'];
const HEADS: [char; 9] = ['↖', '↑', '↗', '←', '→', '→', '↙', '↓', '↘'];
const SIGNS: [char; 9] = ['↖', '∧', '↗', '<', '>', '>', '↙', '∨', '↘'];

fn heading(from: Point, to: Point) -> usize {
    let [across, down] = [0, 1].map(|axis| (to[axis] - from[axis]).signum() + 1);
    (3 * down + across) as usize
}

fn nearest(point: Point) -> Spot {
    point.map(|along| (along + HALF / 2).div_euclid(HALF))
}

fn is_in_cell(spot: Spot) -> bool {
    spot.iter().all(|along| along % 2 != 0)
}

/// The spots of the rectangle between two points.
fn spots_between(from: Point, to: Point) -> Vec<Spot> {
    let [across, down] = [0, 1].map(|axis| {
        let least = (from[axis].min(to[axis]) + HALF - 1).div_euclid(HALF);
        least..=from[axis].max(to[axis]).div_euclid(HALF)
    });
    down.flat_map(|y| across.clone().map(move |x| [x, y])).collect()
}

/// A stroke on each side or corner that a straight line crosses.
fn strokes(from: Point, to: Point) -> Vec<(Spot, char)> {
    let is_on_line = |&[x, y]: &Spot| {
        (x * HALF - from[0]) * (to[1] - from[1]) == (y * HALF - from[1]) * (to[0] - from[0])
    };
    let crossed = spots_between(from, to).into_iter().filter(is_on_line);
    let stroke = STROKES[heading(from, to)];
    crossed.filter(|&spot| !is_in_cell(spot)).map(|spot| (spot, stroke)).collect()
}

fn of_line(points: &[Point]) -> Vec<(Spot, char)> {
    // Two short barbs make the head of an arrow, or a sign.
    if let &[one, tip, other] = points
        && (0..2).all(|axis| (one[axis] - other[axis]).abs() < HALF)
    {
        let back = [0, 1].map(|axis| (one[axis] + other[axis]) / 2);
        let spot = nearest(back);
        let set = if is_in_cell(spot) { HEADS } else { SIGNS };
        return vec![(spot, set[heading(back, tip)])];
    }
    points.windows(2).flat_map(|ends| strokes(ends[0], ends[1])).collect()
}

fn of_shape(shape: &Shape) -> Vec<(Spot, char)> {
    let points = Vec::from_iter(shape.points.iter().map(|point| point.map(i32::from)));
    let spot = nearest(points[0]);
    let reach = i32::from(shape.size) / 2;
    match shape.kind {
        _ if shape.tone == Tone::Paper => Vec::new(),
        ShapeKind::Line => of_line(&points),
        ShapeKind::Shade if reach >= HALF => {
            let [from, to] = [-reach, reach].map(|by| points[0].map(|along| along + by));
            let covered = spots_between(from, to).into_iter().filter(|&spot| is_in_cell(spot));
            covered.map(|spot| (spot, '░')).collect()
        }
        ShapeKind::Shade => vec![(spot, '■')],
        ShapeKind::Dot if shape.tone != Tone::White => vec![(spot, '●')],
        ShapeKind::Dot | ShapeKind::Ring => vec![(spot, '○')],
        // Only a letter: a number would pass for a digit of the grid, and the key has it.
        _ => shape
            .text
            .parse()
            .into_iter()
            .filter(char::is_ascii_alphabetic)
            .map(|it| (spot, it))
            .collect(),
    }
}

/// The characters of one figure. Of its shapes on one spot, the first stands for all.
fn of_figure(figure: &Figure, layout: &Layout) -> BTreeMap<Spot, char> {
    let far = 2 * layout.size.side() as i32;
    let glyphs = figure.shapes.iter().rev().flat_map(of_shape);
    glyphs.filter(|(spot, _)| spot.iter().all(|along| (1..far).contains(along))).collect()
}

/// What stands on each spot inside the grid.
pub fn glyphs(layout: &Layout) -> BTreeMap<Spot, char> {
    let mut all = BTreeMap::new();
    for (spot, glyph) in layout.figures.iter().flat_map(|figure| of_figure(figure, layout)) {
        let merged = match (all.get(&spot), glyph) {
            (Some('╲'), '╱') | (Some('╱'), '╲') => '╳',
            (Some(&first), _) if first != '░' => first,
            _ => glyph,
        };
        all.insert(spot, merged);
    }
    all
}

/// The spot and the text of a figure that is only a label, in line with a row or a column.
fn as_heading(figure: &Figure) -> Option<(Spot, &str)> {
    let [label] = &figure.shapes[..] else { return None };
    let spot = nearest(label.points[0].map(i32::from));
    let is_heading = label.kind == ShapeKind::Label && is_in_cell(spot) && spot.contains(&-1);
    is_heading.then_some((spot, &label.text))
}

/// The labels before the rows and above the columns, by their spots.
pub fn headings(layout: &Layout) -> BTreeMap<Spot, String> {
    let labels = layout.figures.iter().filter_map(as_heading);
    labels.map(|(spot, text)| (spot, text.to_owned())).collect()
}

/// What the characters of each rule mean, and then each figure that they do not tell in full.
fn legend(layout: &Layout, lang: Lang) -> Vec<String> {
    let shown = glyphs(layout);
    let mut meanings: BTreeMap<&str, BTreeSet<char>> = BTreeMap::new();
    let mut captions = Vec::new();
    for figure in layout.figures.iter().filter(|figure| as_heading(figure).is_none()) {
        let own = of_figure(figure, layout);
        let is_told =
            |(spot, glyph): (&Spot, &char)| shown[spot] == *glyph && !STROKES.contains(glyph);
        if figure.cells.is_empty() {
            meanings.entry(figure.variant.title(lang)).or_default().extend(own.values());
        } else if figure.numbers.is_empty() && !own.is_empty() && own.iter().all(is_told) {
            meanings.entry(figure.noun(lang)).or_default().extend(own.values());
        } else {
            captions.push(figure.caption(lang));
        }
    }
    meanings.retain(|_, signs| !signs.is_empty());
    let explain = |(name, signs): (&str, BTreeSet<char>)| {
        signs.iter().flat_map(|&sign| [sign, ' ']).chain(name.chars()).collect()
    };
    meanings.into_iter().map(explain).chain(captions).collect()
}

/// What follows the grid of a variant, from a new line on: its rules, and what its figures are.
pub fn key(clues: &Grid, lang: Lang) -> String {
    if clues.variant().is_empty() {
        return String::new();
    }
    let layout = layout(&clues.clone().into());
    let mut key = format!("\n{}", prose::paragraph(&layout.task(None, lang)));
    let legend = legend(&layout, lang);
    if !legend.is_empty() {
        key += &format!("\n{}", paint(DIM, prose::list(&legend)));
    }
    key
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::draw;
    use cacumen_sudoku::Puzzle;

    fn drawn(rules: &str) -> String {
        let puzzle: Puzzle = format!("{}{rules}", ".".repeat(16)).parse().unwrap();
        let clues = puzzle.clues();
        let text = draw::grid(clues, clues) + &key(clues, Lang::En);
        anstream::adapter::strip_str(&text).to_string()
    }

    #[test]
    fn figures_stand_in_the_cells_and_between_them() {
        let text = drawn("+v=r4c1r4c2+greater=r1c4r1c3+thermo=r1c1r2c2r2c3+arrow=r3c4r4c4r4c3");
        let expected = [
            "┌───────┬───────┐",
            "│●·   · │ · < · │",
            "│   ╲   │       │",
            "│ ·   · ━ ·   · │",
            "├───────┼───────┤",
            "│ ·   · │ ·  ○· │",
            "│       │     ┃ │",
            "│ · V · │←· ━ · │",
            "└───────┴───────┘",
        ];
        assert_eq!(Vec::from_iter(text.lines().take(9)), expected);
        assert!(text.contains("the thermometer: r1c1 r2c2 r2c3"), "{text}");
    }

    #[test]
    fn the_key_tells_what_has_no_character() {
        let text = drawn("+anti-king+quad=12:r1c1").replace('\n', " ");
        assert!(text.contains("touch at a corner") && text.contains("the quadruple (1 2): r1c1"));
    }

    #[test]
    fn a_sum_stands_beside_its_row_or_above_its_column() {
        let text = drawn("+sandwich=5:r2/0:c3");
        let expected = ["         0", "┌──────┬──────┐", "│ ·  · │ ·  · │", "│ ·  · │ ·  · │ 5"];
        assert_eq!(Vec::from_iter(text.lines().take(4)), expected);
    }
}
