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
        // Where the picture is finer than the tile, each pixel is the mean of four points.
        let is_finer = width * plane.scale > 1.2 * TILE as f64;
        let points: &[f64] = if is_finer { &[0.25, 0.75] } else { &[0.5] };
        let position = |pixel: usize, part: f64| {
            0.5 + ((pixel as f64 + part) / TILE as f64 - 0.5) * VIEW * cut.widening
        };
        let pixel = |at: usize| {
            let mut sum = 0.0;
            for &y in points {
                for &x in points {
                    sum += plane.at(place(
                        position(at % TILE, x) + cut.right,
                        position(at / TILE, y) + cut.down,
                    ));
                }
            }
            sum / (points.len() * points.len()) as f32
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

    /// How far the ink in the cell's middle is from its paper: above 0 if it is the darker.
    pub fn ink(&self) -> f32 {
        let greys = |margin: usize| {
            let rows = self.0.chunks_exact(TILE).take(TILE - margin).skip(margin);
            let mut greys: Vec<f32> =
                rows.flat_map(|row| &row[margin..TILE - margin]).copied().collect();
            greys.sort_unstable_by(f32::total_cmp);
            greys
        };
        let inside = greys(6);
        let paper = inside[inside.len() / 2];
        let middle = greys(11);
        let tail = middle.len() / 16;
        (paper - middle[tail]) - (middle[middle.len() - 1 - tail] - paper)
    }

    /// The greys whatever the light and the contrast, as `training/network.py` has them.
    pub fn standardised(&self) -> Vec<f32> {
        let count = self.0.len() as f32;
        let mean = self.0.iter().sum::<f32>() / count;
        let variance = self.0.iter().map(|grey| (grey - mean) * (grey - mean)).sum::<f32>() / count;
        self.0.iter().map(|grey| (grey - mean) / (variance.sqrt() + 3.0)).collect()
    }
}
