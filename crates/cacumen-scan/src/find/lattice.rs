//! Grows a lattice of crossings from one cell. Each new crossing is sought where its neighbours
//! put it, so the lattice follows any perspective and any gentle curve.

use super::lines::{Response, crossing};
use super::seeds::Seed;
use crate::mesh::Mesh;
use crate::plane::Plane;
use kurbo::{Point, Vec2};
use std::collections::{BTreeMap, VecDeque};

/// A crossing's column and row, counted from the seed's first corner.
pub(super) type Place = (i32, i32);

/// No crossing of the largest Sudoku is further from any other.
const FURTHEST: i32 = 17;
/// The faintest line, in grey levels.
pub(super) const FAINTEST: f32 = 2.0;
/// How often a crossing is sought, each time with more of its neighbours known.
const TRIES: u8 = 2;

/// Where a crossing should be, and the steps to the next ones.
#[derive(Clone, Copy)]
pub(super) struct Estimate {
    pub point: Point,
    pub right: Vec2,
    pub down: Vec2,
}

pub(super) struct Lattice {
    pub nodes: BTreeMap<Place, Point>,
    /// The contrast that counts as a line here.
    pub threshold: f32,
    /// How many crossings were sought.
    pub work: usize,
}

fn around((col, row): Place) -> [Place; 4] {
    [(col + 1, row), (col, row + 1), (col - 1, row), (col, row - 1)]
}

impl Lattice {
    pub fn grow(plane: &Plane, seed: &Seed) -> Self {
        let right = seed.right();
        let down = seed.down();
        let found = Seed(seed.0.map(|corner| crossing(plane, corner, right, down).0));
        let [a, b, c, d] = found.0;
        let sides = [(a, b, down), (d, c, down), (a, d, right), (b, c, right)];
        let contrasts =
            sides.map(|(from, to, across)| Response::of(plane, from, to, across).contrast());
        let faintest = contrasts.into_iter().fold(f32::MAX, f32::min);
        let places = [(0, 0), (1, 0), (1, 1), (0, 1)];
        let mut lattice = Self {
            nodes: places.into_iter().zip(found.0).collect(),
            threshold: (0.3 * faintest).clamp(FAINTEST, 10.0),
            work: places.len(),
        };
        if faintest > 1.5 * FAINTEST {
            lattice.spread(plane, seed.pitch());
            if lattice.nodes.len() >= 16 {
                lattice.drop_strays();
                lattice.spread(plane, seed.pitch());
                lattice.drop_strays();
            }
        }
        lattice
    }

    /// A mesh moved onto the crossings that are near its own, if most of them show.
    pub fn near(plane: &Plane, mesh: &Mesh) -> Mesh {
        let count = mesh.side + 1;
        let nodes = (0..count * count).map(|at| {
            (((at % count) as i32, (at / count) as i32), mesh.node(at / count, at % count))
        });
        let mut lattice = Self { nodes: nodes.collect(), threshold: 2.0 * FAINTEST, work: 0 };
        // The second pass finds those that were out of reach of the first.
        for _ in 0..2 {
            let places =
                (0..count as i32).flat_map(|col| (0..count as i32).map(move |row| (col, row)));
            let found = places.filter_map(|place| {
                let Estimate { point, right, down } = lattice.estimate(place);
                let (point, contrast) = crossing(plane, point, right, down);
                (contrast > lattice.threshold).then_some((place, point))
            });
            lattice.nodes = found.collect();
            if lattice.nodes.len() * 2 < count * count {
                return mesh.clone();
            }
        }
        Mesh::from_fn(mesh.side, |row, col| lattice.point((col as i32, row as i32)))
    }

    fn spread(&mut self, plane: &Plane, pitch: f64) {
        let mut waiting: VecDeque<Place> = self.nodes.keys().copied().flat_map(around).collect();
        let mut tries = BTreeMap::new();
        while let Some(place) = waiting.pop_front() {
            let tried = tries.entry(place).or_insert(0);
            let is_far = place.0.abs().max(place.1.abs()) > FURTHEST;
            if is_far || *tried == TRIES || self.nodes.contains_key(&place) {
                continue;
            }
            *tried += 1;
            self.work += 1;
            if let Some(point) = self.seek(plane, place, pitch) {
                self.nodes.insert(place, point);
                waiting.extend(around(place));
            }
        }
    }

    /// Forgets crossings that are out of line with the others, the worst first. Pencil marks or a
    /// digit's stem have passed for a line there.
    fn drop_strays(&mut self) {
        for allowed in [0.2, 0.14, 0.1] {
            let is_stray = |&(&place, &found): &(&Place, &Point)| {
                let Estimate { point, right, .. } = self.estimate(place);
                point.distance(found) > allowed * right.length()
            };
            let strays: Vec<Place> =
                self.nodes.iter().filter(is_stray).map(|(&place, _)| place).collect();
            if strays.len() * 2 < self.nodes.len() {
                self.nodes.retain(|place, _| !strays.contains(place));
            }
        }
    }

    /// The crossing at a place, if there is one and a line joins it to the lattice.
    fn seek(&self, plane: &Plane, place: Place, pitch: f64) -> Option<Point> {
        let Estimate { point, right, down } = self.estimate(place);
        if !(0.25..4.0).contains(&(right.cross(down) / (pitch * pitch))) {
            return None;
        }
        let (point, contrast) = crossing(plane, point, right, down);
        let is_joined = |(next, across): (Place, Vec2)| {
            let line = |&from| Response::of(plane, from, point, across).contrast();
            self.nodes.get(&next).map(line).is_some_and(|line| line > self.threshold)
        };
        let mut ways = around(place).into_iter().zip([down, right, down, right]);
        (contrast > self.threshold && ways.any(is_joined)).then_some(point)
    }

    /// The affine map that best fits the other crossings, the nearest above all.
    pub fn estimate(&self, place: Place) -> Estimate {
        let others = self.nodes.iter().filter(|(other, _)| **other != place);
        let weighed = others.map(|(other, point)| {
            let offset = Vec2::new((other.0 - place.0).into(), (other.1 - place.1).into());
            let distance = 2.0 + offset.length_squared();
            (1.0 / (distance * distance * distance), offset, point.to_vec2())
        });
        let mut total = 0.0;
        let [mut offsets, mut points, mut squares, mut by_col, mut by_row] = [Vec2::ZERO; 5];
        let mut product = 0.0;
        for (weight, offset, point) in weighed {
            total += weight;
            offsets += offset * weight;
            points += point * weight;
            squares += Vec2::new(offset.x * offset.x, offset.y * offset.y) * weight;
            product += offset.x * offset.y * weight;
            by_col += point * offset.x * weight;
            by_row += point * offset.y * weight;
        }
        // The normal equations, about the weighted means.
        let mean = offsets / total;
        let cols = squares.x - mean.x * offsets.x;
        let rows = squares.y - mean.y * offsets.y;
        let mixed = product - mean.x * offsets.y;
        let by_col = by_col - points * mean.x;
        let by_row = by_row - points * mean.y;
        let determinant = cols * rows - mixed * mixed;
        let right = (by_col * rows - by_row * mixed) / determinant;
        let down = (by_row * cols - by_col * mixed) / determinant;
        Estimate {
            point: (points / total - right * mean.x - down * mean.y).to_point(),
            right,
            down,
        }
    }

    /// A crossing as it was found, or else as it is estimated.
    pub fn point(&self, place: Place) -> Point {
        self.nodes.get(&place).copied().unwrap_or_else(|| self.estimate(place).point)
    }
}
