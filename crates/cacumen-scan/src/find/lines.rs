//! Whether a line runs along a cell's side, and how far to one side of where it is expected.
//!
//! ```text
//!   from ─┬─┬─┬──┬─┬─┬──┬─┬─┬─ to      Each of three pieces is averaged along the side, which
//!         │ │ │  │ │ │  │ │ │  across  leaves a profile across it. A line shows in all three at
//!         piece  piece  piece          one offset, which a digit or a word does not.
//! ```

use crate::plane::Plane;
use kurbo::{Point, Vec2};
use std::array::from_fn;

/// The samples of a profile in the length of a cell.
const STEPS: f64 = 36.0;
/// The furthest that a line is sought, in samples.
const REACH: usize = 9;
/// How far from a line's middle the paper must show, in samples.
const FLANK: usize = 5;
const OFFSETS: usize = 2 * REACH + 1;
const SAMPLES: usize = OFFSETS + 2 * FLANK;

/// The contrast of a line at each offset.
#[derive(Clone, Copy)]
pub(super) struct Response([f32; OFFSETS]);

/// At each offset, the contrast of a dark line, of a light one, and of a step between two tints.
fn contrasts(profile: &[f32; SAMPLES]) -> [[f32; 3]; OFFSETS] {
    from_fn(|offset| {
        let middle = profile[offset + FLANK];
        let before = &profile[offset..][..FLANK];
        let after = &profile[offset + FLANK + 1..][..FLANK];
        let lightest = |flank: &[f32]| flank.iter().copied().fold(0.0, higher);
        let darkest = |flank: &[f32]| flank.iter().copied().fold(255.0, lower);
        let near = (before[FLANK - 1] - after[0]).abs();
        let far = (before[0] - after[FLANK - 1]).abs();
        [
            lower(lightest(before), lightest(after)) - middle,
            middle - higher(darkest(before), darkest(after)),
            0.5 * lower(near, far),
        ]
    })
}

// `f32::min` and `max` spend most of their time on NaN, which no grey is.
fn lower(a: f32, b: f32) -> f32 {
    if a < b { a } else { b }
}

fn higher(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}

impl Response {
    pub fn of(plane: &Plane, from: Point, to: Point, across: Vec2) -> Self {
        if !plane.holds(from.midpoint(to), 0.0) {
            return Self([0.0; OFFSETS]);
        }
        let step = across / STEPS;
        let pieces = [0.2, 0.5, 0.8].map(|middle| {
            let starts = [-0.09, 0.0, 0.09]
                .map(|along| from.lerp(to, middle + along) - step * (REACH + FLANK) as f64);
            contrasts(&from_fn(|at| {
                starts.iter().map(|&start| plane.at(start + step * at as f64)).sum::<f32>() / 3.0
            }))
        });
        Self(from_fn(|offset| {
            // The line may be a little askew, so the outer pieces may have it one sample off.
            let around = offset.saturating_sub(1)..OFFSETS.min(offset + 2);
            let of_kind = |kind: usize| {
                let best = |piece: usize| {
                    around.clone().map(|at| pieces[piece][at][kind]).fold(0.0, higher)
                };
                lower(pieces[1][offset][kind], lower(best(0), best(2)))
            };
            (0..3).map(of_kind).fold(0.0, higher)
        }))
    }

    /// The contrast of a line that is where it was expected.
    pub fn contrast(&self) -> f32 {
        self.0[REACH - 3..=REACH + 3].iter().copied().fold(0.0, higher)
    }

    /// The offset, in cells, of the line that runs through a crossing, and its contrast.
    pub fn locate(arms: [Self; 2]) -> (f64, f32) {
        // A faint line in both arms counts for more than a digit's bold stroke in one.
        let both: [f32; OFFSETS] = from_fn(|at| arms[0].0[at].sqrt() + arms[1].0[at].sqrt());
        let worth = |at: usize| {
            let distance = at.abs_diff(REACH) as f32 / REACH as f32;
            (both[at - 1] + 2.0 * both[at] + both[at + 1]) * (1.0 - 0.8 * distance * distance)
        };
        let best = (1..OFFSETS - 1).max_by(|&a, &b| worth(a).total_cmp(&worth(b))).unwrap_or(REACH);
        // A thick line is flat on top, so its middle is that of all that is near the peak.
        let around = best.saturating_sub(3)..OFFSETS.min(best + 4);
        let weight = |at: usize| f64::from(higher(both[at] - 0.75 * both[best], 0.0)) + 1e-6;
        let moment: f64 = around.clone().map(|at| weight(at) * at as f64).sum();
        let middle = moment / around.map(weight).sum::<f64>();
        ((middle - REACH as f64) / STEPS, higher(arms[0].0[best], arms[1].0[best]))
    }
}

/// The crossing that is near a point, and the contrast of the fainter of its two lines.
pub(super) fn crossing(plane: &Plane, near: Point, right: Vec2, down: Vec2) -> (Point, f32) {
    let line = |along: Vec2, across: Vec2| {
        Response::locate([along, -along].map(|arm| Response::of(plane, near, near + arm, across)))
    };
    let (lower_by, row_contrast) = line(right, down);
    let (right_by, col_contrast) = line(down, right);
    (near + right * right_by + down * lower_by, lower(row_contrast, col_contrast))
}
