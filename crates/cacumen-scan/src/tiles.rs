//! A cell, cut out square and grey for the network.

use crate::mesh::Mesh;
use crate::picture::Picture;

/// A tile's side, in pixels.
pub(crate) const TILE: usize = 40;
/// How many cells a tile's side shows, since handwriting runs over the lines.
const VIEW: f64 = 1.15;

/// How a tile is cut: moved by a part of a cell each way, and with a wider or a narrower view.
#[derive(Clone, Copy)]
pub(crate) struct Cut {
    pub right: f64,
    pub down: f64,
    pub widening: f64,
}

impl Cut {
    pub const PLAIN: Self = Self { right: 0.0, down: 0.0, widening: 1.0 };
}

#[derive(Clone)]
pub(crate) struct Tile(Vec<f32>);

impl Tile {
    pub fn cut(picture: &Picture, mesh: &Mesh, cell: usize, cut: Cut) -> Self {
        let place = mesh.cell(cell);
        let width = place(0.0, 0.0).distance(place(1.0, 1.0)) / 2f64.sqrt() * VIEW * cut.widening;
        let plane = picture.level_for(width, 2.5 * TILE as f64);
        let is_finer = width * plane.scale > 1.2 * TILE as f64;
        Self::sampled(cut, is_finer, |x, y| plane.at(place(x, y)))
    }

    /// The tile as dark as each pixel's colour is far from the paper's. Red ink in a shadow has
    /// the same grey as its paper.
    pub fn cut_in_colour(picture: &Picture, mesh: &Mesh, cell: usize, cut: Cut) -> Self {
        let place = mesh.cell(cell);
        let spots = [0.2, 0.35, 0.5, 0.65, 0.8];
        let colours = spots.map(|x| spots.map(|y| picture.colour(place(x, y))));
        let paper = [0, 1, 2].map(|primary| {
            let mut values: Vec<f32> =
                colours.as_flattened().iter().map(|it| it[primary]).collect();
            values.sort_by(f32::total_cmp);
            values[values.len() / 2]
        });
        Self::sampled(cut, true, |x, y| {
            let colour = picture.colour(place(x, y));
            let distance = (0..3).map(|at| (colour[at] - paper[at]).abs()).fold(0.0, f32::max);
            // On a grey paper, so that the contrast compares with that of other cells.
            (128.0 - distance).max(0.0)
        })
    }

    /// `grey` takes a point of the cell's own square. Where the picture is finer than the tile,
    /// each pixel is the mean of four points.
    fn sampled(cut: Cut, is_finer: bool, grey: impl Fn(f64, f64) -> f32) -> Self {
        let parts: &[f64] = if is_finer { &[0.25, 0.75] } else { &[0.5] };
        let position = |pixel: usize, part: f64| {
            0.5 + ((pixel as f64 + part) / TILE as f64 - 0.5) * VIEW * cut.widening
        };
        let pixel = |at: usize| {
            let mut sum = 0.0;
            for &y in parts {
                for &x in parts {
                    sum +=
                        grey(position(at % TILE, x) + cut.right, position(at / TILE, y) + cut.down);
                }
            }
            sum / (parts.len() * parts.len()) as f32
        };
        Self((0..TILE * TILE).map(pixel).collect())
    }

    /// The tile as [`Mesh::turned`] would cut it.
    pub fn turned(&self) -> Self {
        Self((0..TILE * TILE).map(|at| self.0[at % TILE * TILE + TILE - 1 - at / TILE]).collect())
    }

    pub fn inverted(&self) -> Self {
        Self(self.0.iter().map(|grey| 255.0 - grey).collect())
    }

    /// The grey of the cell's paper, and the darkest and the lightest in its middle.
    fn tones(&self) -> [f32; 3] {
        let ranked = |margin: usize, share: f32| {
            let rows = self.0.chunks_exact(TILE).take(TILE - margin).skip(margin);
            let mut greys: Vec<f32> =
                rows.flat_map(|row| &row[margin..TILE - margin]).copied().collect();
            let rank = (greys.len() as f32 * share) as usize;
            *greys.select_nth_unstable_by(rank, f32::total_cmp).1
        };
        [ranked(6, 0.5), ranked(10, 0.04), ranked(10, 0.96)]
    }

    /// How far the ink in the cell's middle is from its paper: above 0 if it is the darker.
    pub fn ink(&self) -> f32 {
        let [paper, darkest, lightest] = self.tones();
        (paper - darkest) - (lightest - paper)
    }

    /// The contrast in the cell's middle, whatever the light on it.
    pub fn contrast(&self) -> f32 {
        let [_, darkest, lightest] = self.tones();
        (lightest - darkest) / (lightest + 10.0)
    }

    /// The greys whatever the light and the contrast, as `training/network.py` has them.
    pub fn standardised(&self) -> Vec<f32> {
        let count = self.0.len() as f32;
        let mean = self.0.iter().sum::<f32>() / count;
        let variance = self.0.iter().map(|grey| (grey - mean) * (grey - mean)).sum::<f32>() / count;
        self.0.iter().map(|grey| (grey - mean) / (variance.sqrt() + 3.0)).collect()
    }
}
