//! Patches of paper that lines enclose, and that are shaped like a cell.

use crate::plane::Plane;
use kurbo::{Point, Vec2};
use std::ops::RangeInclusive;

/// A stroke is anything narrower than twice this, in pixels.
const STROKE: usize = 4;
/// The sides of the patches that are kept, in pixels.
const SIDES: RangeInclusive<f64> = 10.0..=170.0;

/// What may be a cell: its corners, clockwise.
#[derive(Clone, Copy)]
pub(super) struct Seed(pub [Point; 4]);

impl Seed {
    pub fn centre(&self) -> Point {
        self.0[0].midpoint(self.0[2])
    }

    pub fn right(&self) -> Vec2 {
        (self.0[1] - self.0[0]).lerp(self.0[2] - self.0[3], 0.5)
    }

    pub fn down(&self) -> Vec2 {
        (self.0[3] - self.0[0]).lerp(self.0[2] - self.0[1], 0.5)
    }

    pub fn pitch(&self) -> f64 {
        self.right().cross(self.down()).sqrt()
    }

    /// The middle cell, if this is a box of nine.
    pub fn middle_ninth(&self) -> Self {
        Self(self.0.map(|corner| self.centre().lerp(corner, 1.0 / 3.0)))
    }
}

/// Replaces each pixel with the extreme of the square around it.
fn spread(pixels: &[u8], width: usize, extreme: impl Fn(u8, u8) -> u8) -> Vec<u8> {
    let mut result = pixels.to_vec();
    for stride in [1, width] {
        let source = result.clone();
        for shift in (1..=STROKE).map(|distance| distance * stride) {
            result
                .iter_mut()
                .zip(&source[shift..])
                .for_each(|(own, &next)| *own = extreme(*own, next));
            result[shift..]
                .iter_mut()
                .zip(&source)
                .for_each(|(own, &last)| *own = extreme(*own, last));
        }
    }
    result
}

/// How much darker each pixel is than the paper around it, or how much lighter.
pub(super) fn strokes(plane: &Plane, are_light: bool) -> Vec<u8> {
    let flip = if are_light { u8::MAX } else { 0 };
    let pixels: Vec<u8> = plane.pixels.iter().map(|pixel| pixel ^ flip).collect();
    let paper = spread(&spread(&pixels, plane.width, u8::max), plane.width, u8::min);
    paper.iter().zip(&pixels).map(|(paper, pixel)| paper.saturating_sub(*pixel)).collect()
}

/// A stretch of one row, without its end.
struct Run {
    row: usize,
    start: usize,
    end: usize,
}

/// Takes the whole patch around a pixel out of `is_open`.
fn flood(is_open: &mut [bool], width: usize, first: usize, runs: &mut Vec<Run>) {
    runs.clear();
    let mut waiting = vec![first];
    while let Some(at) = waiting.pop() {
        if !is_open[at] {
            continue;
        }
        let row = at / width;
        let line = &mut is_open[row * width..][..width];
        let col = at % width;
        let start = line[..col].iter().rposition(|open| !open).map_or(0, |wall| wall + 1);
        let end = line[col..].iter().position(|open| !open).map_or(width, |wall| col + wall);
        line[start..end].fill(false);
        runs.push(Run { row, start, end });
        for next in [row.checked_sub(1), Some(row + 1)].into_iter().flatten() {
            let offset = next * width + start;
            let Some(beside) = is_open.get(offset..offset + end - start) else { continue };
            let starts = (0..beside.len()).filter(|&at| beside[at] && (at == 0 || !beside[at - 1]));
            waiting.extend(starts.map(|at| offset + at));
        }
    }
}

/// The patch as a cell, if it nearly fills a parallelogram that is not far from a square.
fn as_cell(runs: &[Run], scale: f64) -> Option<Seed> {
    let area = runs.iter().map(|run| run.end - run.start).sum::<usize>() as f64;
    if !SIDES.contains(&area.sqrt()) {
        return None;
    }
    let ends = |run: &Run| [run.start, run.end].map(|x| Point::new(x as f64, run.row as f64 + 0.5));
    let outline: Vec<Point> = runs.iter().flat_map(ends).collect();
    let furthest = |measure: &dyn Fn(Point) -> f64| {
        outline.iter().copied().max_by(|a, b| measure(*a).total_cmp(&measure(*b)))
    };
    let c = furthest(&|point| point.distance_squared(outline[0]))?;
    let a = furthest(&|point| point.distance_squared(c))?;
    let b = furthest(&|point| (point - a).cross(c - a))?;
    let d = furthest(&|point| (c - a).cross(point - a))?;
    let patch = Seed([a, b, c, d]);
    let [right, down] = [patch.right(), patch.down()];
    let span = right.cross(down);
    let is_cell = (0.6..1.3).contains(&(area / span))
        && (0.55..1.8).contains(&(right.length() / down.length()))
        && span > 0.8 * right.length() * down.length()
        && ((a - b) + (c - d)).length() < 0.3 * patch.pitch();
    // The lines' middles are a little outside the patch.
    let growth = 1.0 + 3.0 / patch.pitch();
    let place = |corner| (patch.centre().lerp(corner, growth).to_vec2() / scale).to_point();
    is_cell.then(|| Seed(patch.0.map(place)))
}

/// The cells that are enclosed by strokes of more than some contrast.
pub(super) fn enclosed(plane: &Plane, strokes: &[u8], contrast: u8) -> Vec<Seed> {
    let mut is_open: Vec<bool> = strokes.iter().map(|&stroke| stroke <= contrast).collect();
    let mut runs = Vec::new();
    let mut seeds = Vec::new();
    // A patch that is large enough cannot hide between the rows and columns that are tried.
    for row in (0..plane.height).step_by(5) {
        for at in (row * plane.width..(row + 1) * plane.width).step_by(5) {
            if is_open[at] {
                flood(&mut is_open, plane.width, at, &mut runs);
                seeds.extend(as_cell(&runs, plane.scale));
            }
        }
    }
    seeds
}
