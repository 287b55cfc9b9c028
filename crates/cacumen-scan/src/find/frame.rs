//! Picks out the square of a lattice that is the grid. The lattice may have run on into a title,
//! a keypad or a frame, and may lack crossings under a finger or a glare.

use super::lattice::{Lattice, Place};
use super::lines::Response;
use crate::mesh::Mesh;
use crate::plane::Plane;
use std::collections::BTreeMap;
use std::ops::Range;

/// The share of its inner lines that a grid must show.
const LEAST_SHARE: f32 = 0.72;

/// A square of ruled cells.
pub(crate) struct Frame {
    pub mesh: Mesh,
    /// False if it runs off the picture, or is only part of something larger.
    pub is_whole: bool,
    /// The share of its inner lines that were found.
    pub ruled: f32,
}

impl Frame {
    pub(super) fn is_classic(&self) -> bool {
        self.is_whole && self.mesh.side == 9
    }
}

/// A square of the lattice.
#[derive(Clone, Copy)]
struct Window {
    corner: Place,
    side: i32,
}

/// The lines of a lattice: those that run to the right, and those that run down.
struct Ruling {
    /// For each way, the contrast of the line that leaves each crossing. A crossing is counted
    /// along the line first, and then across.
    contrasts: [BTreeMap<Place, f32>; 2],
    threshold: f32,
}

impl Window {
    /// Each way, with where the window starts along it and across it.
    fn ways(self) -> [(usize, i32, i32); 2] {
        let (col, row) = self.corner;
        [(0, col, row), (1, row, col)]
    }
}

impl Ruling {
    fn of(plane: &Plane, lattice: &Lattice, cols: &Range<i32>, rows: &Range<i32>) -> Self {
        let mut contrasts = [BTreeMap::new(), BTreeMap::new()];
        for (col, row) in cols.clone().flat_map(|col| rows.clone().map(move |row| (col, row))) {
            let from = lattice.point((col, row));
            let right = lattice.point((col + 1, row));
            let below = lattice.point((col, row + 1));
            contrasts[0]
                .insert((col, row), Response::of(plane, from, right, below - from).contrast());
            contrasts[1]
                .insert((row, col), Response::of(plane, from, below, right - from).contrast());
        }
        Self { contrasts, threshold: lattice.threshold }
    }

    fn contrasts(
        &self,
        way: usize,
        along: Range<i32>,
        across: Range<i32>,
    ) -> impl Iterator<Item = f32> {
        let places = along.flat_map(move |at| across.clone().map(move |line| (at, line)));
        places.map(move |place| self.contrasts[way].get(&place).copied().unwrap_or(0.0))
    }

    /// The share of some lines that show.
    fn share(&self, way: usize, along: Range<i32>, across: Range<i32>) -> f32 {
        let all = along.len() * across.len();
        self.contrasts(way, along, across).filter(|&it| it > self.threshold).count() as f32
            / all as f32
    }

    /// The share of a window's inner lines that show.
    fn inside(&self, window: Window) -> f32 {
        let side = window.side;
        let share =
            |(way, start, first)| self.share(way, start..start + side, first + 1..first + side);
        window.ways().map(share).iter().sum::<f32>() / 2.0
    }

    /// At each of a window's four sides, the share of its inner lines that show in the last cell,
    /// or so many cells beyond that.
    fn ends(&self, window: Window, beyond: i32) -> impl Iterator<Item = f32> {
        let side = window.side;
        window.ways().into_iter().flat_map(move |(way, start, first)| {
            let share = |strip: i32| self.share(way, strip..strip + 1, first + 1..first + side);
            [start - beyond, start + side - 1 + beyond].map(share)
        })
    }

    /// From -1 to 1, how much heavier a 9×9's lines are where its boxes would part.
    fn boxing(&self, window: Window) -> f32 {
        let mean = |lines: &[i32]| {
            let weight = |(way, start, first): (usize, i32, i32)| {
                let line =
                    |at: &i32| self.contrasts(way, start..start + 9, first + at..first + at + 1);
                lines.iter().flat_map(line).sum::<f32>()
            };
            window.ways().map(weight).iter().sum::<f32>() / lines.len() as f32
        };
        let heavy = mean(&[3, 6]);
        let light = mean(&[1, 2, 4, 5, 7, 8]);
        (heavy - light) / (heavy + light + 1.0)
    }

    /// In lines: one that shows speaks for a window, and one that is missing against it. Many
    /// apps draw no border, so that can only help.
    fn worth(&self, window: Window) -> f32 {
        let side = window.side;
        let border = window.ways().into_iter().flat_map(|(way, start, first)| {
            [first, first + side].map(|line| self.share(way, start..start + side, line..line + 1))
        });
        let boxing = if side == 9 { 30.0 * self.boxing(window).max(0.0) } else { 0.0 };
        let inner = (self.inside(window) - 0.6) * (2 * side * (side - 1)) as f32;
        inner + 0.2 * side as f32 * border.sum::<f32>() + boxing
    }
}

/// Whether lines also run through the middles of the cells, which are then boxes.
fn is_of_boxes(plane: &Plane, mesh: &Mesh, threshold: f32) -> bool {
    let edges = mesh.edges();
    let halving = edges.iter().filter(|edge| {
        let half = edge.across / 2.0;
        Response::of(plane, edge.from - half, edge.to - half, half).contrast() > threshold
    });
    halving.count() * 10 > edges.len() * 7
}

/// The crossings' columns or rows, and one more at each end, where a border may be missing.
fn extent(lattice: &Lattice, part: fn(&Place) -> i32) -> Range<i32> {
    let parts = || lattice.nodes.keys().map(part);
    parts().min().unwrap_or(0) - 1..parts().max().unwrap_or(0) + 2
}

pub(super) fn frame(plane: &Plane, lattice: &Lattice) -> Option<Frame> {
    let cols = extent(lattice, |place| place.0);
    let rows = extent(lattice, |place| place.1);
    let ruling = Ruling::of(plane, lattice, &cols, &rows);
    let mut windows = Vec::new();
    for side in 3..=17 {
        for col in cols.start..cols.end - side {
            let window = |row| Window { corner: (col, row), side };
            windows.extend((rows.start..rows.end - side).map(window));
        }
    }
    windows.retain(|&window| ruling.ends(window, 0).all(|share| share > 0.4));
    // Where a keypad makes two windows alike, it is under the grid.
    let cell = lattice.estimate((0, 0));
    let lowness = |Window { corner, side }| {
        let middle = cell.right * f64::from(2 * corner.0 + side)
            + cell.down * f64::from(2 * corner.1 + side);
        (middle.y / cell.down.length()) as f32
    };
    let rated = windows.into_iter().map(|window| (ruling.worth(window) - lowness(window), window));
    let (_, window) = rated.max_by(|a, b| a.0.total_cmp(&b.0))?;
    let (col, row) = window.corner;
    let mesh =
        Mesh::from_fn(window.side as usize, |y, x| lattice.point((col + x as i32, row + y as i32)));
    if window.side < 4
        || ruling.inside(window) < LEAST_SHARE
        || is_of_boxes(plane, &mesh, lattice.threshold)
    {
        return None;
    }
    let is_within =
        |margin: f64| mesh.corners().iter().all(|&at| plane.holds(at, margin * mesh.pitch()));
    let spills = ruling.ends(window, 1).filter(|&share| share > 0.7).count();
    // A keypad may touch a grid. But a small one that runs on any further is part of a larger one.
    let may_spill =
        window.side == 9 || window.side < 8 && ruling.ends(window, 2).all(|share| share < 0.7);
    let is_whole = is_within(0.45) && spills <= usize::from(may_spill);
    Some(Frame { mesh, is_whole, ruled: ruling.inside(window) })
}
