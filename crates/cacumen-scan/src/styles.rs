//! How a cell's digit is set: its colour, its weight and its ground.

use crate::cells::Sheet;
use crate::picture::Picture;
use crate::plane::grey;

/// The points that are sampled along a cell's side.
const POINTS: usize = 36;

/// How a cell is set, as if on white. In each measure a clue tends to be the lower.
pub(crate) struct Style {
    /// How far its ink is from a grey.
    pub colour: f32,
    /// How light its ink is.
    pub paleness: f32,
    /// The logarithm of how thin its strokes are.
    pub thinness: f32,
    /// How light its ground is in its lightest primary, which a coloured highlight hardly changes.
    pub ground: f32,
    /// Its digit is light on dark among dark on light, as in a selection. That hides its style.
    pub is_reversed: bool,
}

fn mean(colours: &[[f32; 3]]) -> [f32; 3] {
    [0, 1, 2].map(|at| colours.iter().map(|colour| colour[at]).sum::<f32>() / colours.len() as f32)
}

impl Style {
    pub fn of(picture: &Picture, sheet: &Sheet, cell: usize) -> Self {
        let place = sheet.mesh.cell(cell);
        let position = |at: usize| 0.13 + 0.74 * (at as f64 + 0.5) / POINTS as f64;
        let points =
            (0..POINTS * POINTS).map(|at| place(position(at % POINTS), position(at / POINTS)));
        let on_white = |grey: f32| if sheet.is_dark { 255.0 - grey } else { grey };
        let greys: Vec<f32> =
            points.clone().map(|point| on_white(picture.levels[0].at(point))).collect();
        let mut colours: Vec<[f32; 3]> =
            points.map(|point| picture.colour(point).map(on_white)).collect();
        colours.sort_by(|&a, &b| grey(a).total_cmp(&grey(b)));
        let count = colours.len();
        let paper = mean(&colours[count * 6 / 10..count * 8 / 10]);
        let ground = grey(paper);
        // The share of each primary that the ink takes from the paper is the same in any light.
        let taken = |ink: [f32; 3]| [0, 1, 2].map(|at| 1.0 - ink[at] / paper[at].max(1.0));
        let strokes = taken(mean(&colours[..count / 16]));
        let most = strokes.into_iter().fold(0.01, f32::max);
        let least = strokes.into_iter().fold(most, f32::min);

        // A stroke's width is twice its area over its outline.
        let area: f32 = greys.iter().map(|grey| (ground - grey).max(0.0)).sum();
        let slope = |at: usize| {
            let [right, down] = [1, POINTS].map(|step| greys[at + step] - greys[at]);
            (right * right + down * down).sqrt()
        };
        let outline: f32 = (0..greys.len() - POINTS).map(slope).sum();
        let [darkest, usual, lightest] = [3, 50, 97].map(|rank| grey(colours[count * rank / 100]));
        Self {
            is_reversed: lightest - usual > usual - darkest,
            colour: 1.0 - least / most,
            paleness: 1.0 - grey(taken(mean(&colours[..count / 50]))),
            thinness: ((outline + 1.0) / (area + 1.0)).ln(),
            ground: paper.into_iter().fold(0.0, f32::max),
        }
    }
}
