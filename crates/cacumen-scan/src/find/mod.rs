//! Finds the grids in a picture: from a patch that looks like a cell (`seeds`), along its lines
//! (`lines`) to every crossing that they lead to (`lattice`), and then to the square of those
//! that is the grid (`frame`).

mod frame;
mod lattice;
mod lines;
mod seeds;

use crate::mesh::{Edge, Mesh};
use crate::picture::Picture;
use crate::plane::Plane;
use cacumen_core::{Control, Result};
pub(crate) use frame::Frame;
use kurbo::Point;
use lattice::Lattice;
use seeds::Seed;

/// The most crossings that are sought on one level, so that no picture takes long.
const MOST_WORK: usize = 8_000;
/// The largest cell that is followed on a level, in its pixels. The next level has larger ones.
const LARGEST_CELL: f64 = 56.0;
/// Once a grid is found, levels of more pixels than this are not searched for smaller ones.
const AMPLE_PIXELS: usize = 1_000_000;
/// The contrasts at which strokes are taken for walls, in grey levels.
const CONTRASTS: [u8; 3] = [24, 10, 4];

struct Search<'a> {
    control: &'a Control,
    frames: Vec<Frame>,
}

impl Search<'_> {
    /// Whether a seed lies in a grid that is known, which no other seed could better.
    fn is_settled(&self, seed: &Seed) -> bool {
        let is_final = |frame: &&Frame| frame.is_classic() && frame.ruled > 0.97;
        self.frames.iter().filter(is_final).any(|frame| frame.mesh.contains(seed.centre()))
    }

    /// Keeps a frame, unless another in the same place has as many cells, and as many lines.
    fn offer(&mut self, new: Frame) {
        let overlaps = |old: &Frame| {
            old.mesh.contains(new.mesh.centre()) || new.mesh.contains(old.mesh.centre())
        };
        let rank =
            |frame: &Frame| (frame.is_classic(), frame.mesh.side, frame.is_whole, frame.ruled);
        if self.frames.iter().all(|old| !overlaps(old) || rank(old) < rank(&new)) {
            self.frames.retain(|old| !overlaps(old));
            self.frames.push(new);
        }
    }

    fn level(&mut self, plane: &Plane) -> Result<()> {
        let mut work = 0;
        // The crossings of the lattices so far. A seed among several of them would repeat them.
        let mut visited: Vec<(Point, f64)> = Vec::new();
        for seed in seeds_of(plane) {
            self.control.check()?;
            let is_near = |(point, pitch): &&(Point, f64)| {
                (0.75..1.33).contains(&(pitch / seed.pitch()))
                    && point.distance(seed.centre()) < *pitch
            };
            if work > MOST_WORK
                || self.is_settled(&seed)
                || visited.iter().filter(is_near).count() > 6
            {
                continue;
            }
            let lattice = Lattice::grow(plane, &seed);
            work += lattice.work;
            if lattice.nodes.len() < 9 {
                continue;
            }
            work += lattice.nodes.len();
            visited.extend(lattice.nodes.values().map(|&point| (point, seed.pitch())));
            if let Some(frame) = frame::frame(plane, &lattice) {
                self.offer(frame);
            }
        }
        Ok(())
    }
}

/// The seeds of a level: cells within dark lines, light ones or both, and then the middles of
/// what may be boxes whose thin lines are broken.
fn seeds_of(plane: &Plane) -> Vec<Seed> {
    let mut patches = Vec::new();
    let [dark, light] = [false, true].map(|are_light| seeds::strokes(plane, are_light));
    for strokes in [&dark, &light] {
        patches.extend(
            CONTRASTS.iter().flat_map(|&contrast| seeds::enclosed(plane, strokes, contrast)),
        );
    }
    let either: Vec<u8> = dark.iter().zip(&light).map(|(&dark, &light)| dark.max(light)).collect();
    patches.extend(seeds::enclosed(plane, &either, CONTRASTS[2]));
    let middles: Vec<Seed> = patches.iter().map(Seed::middle_ninth).collect();
    patches.extend(middles);
    patches.retain(|seed| (12.0..LARGEST_CELL).contains(&(seed.pitch() * plane.scale)));
    patches
}

/// Every square of ruled cells, the most prominent first.
pub(crate) fn frames(picture: &Picture, control: &Control) -> Result<Vec<Frame>> {
    let mut search = Search { control, frames: Vec::new() };
    for plane in picture.levels.iter().rev() {
        let has_grid = search.frames.iter().any(Frame::is_classic);
        if !has_grid || plane.pixels.len() <= AMPLE_PIXELS {
            search.level(plane)?;
        }
    }
    let middle = picture.size().to_vec2() / 2.0;
    let prominence = |frame: &Frame| {
        let off_centre = frame.mesh.centre().distance(middle.to_point()) / middle.length();
        frame.mesh.area() * (1.0 - 0.5 * off_centre)
    };
    search.frames.sort_by(|a, b| prominence(b).total_cmp(&prominence(a)));
    Ok(search.frames)
}

/// The grid within corners that a person gave, with whichever of `sides` its lines fit best.
pub(crate) fn within(picture: &Picture, corners: [Point; 4], sides: &[usize]) -> Mesh {
    let fitted = sides.iter().map(|&side| {
        let flat = Mesh::spanning(corners, side);
        let plane = picture.level_for(flat.pitch(), LARGEST_CELL);
        let mesh = Lattice::near(plane, &flat);
        let edges = mesh.edges();
        let contrast =
            |edge: &Edge| lines::Response::of(plane, edge.from, edge.to, edge.across).contrast();
        let shown = edges.iter().filter(|edge| contrast(edge) > 2.0 * lattice::FAINTEST).count();
        // Where no line shows, the usual size wins.
        let worth = (shown as f64 / edges.len() as f64).max(0.5) + 0.02 * side as f64;
        (worth, mesh)
    });
    fitted.max_by(|a, b| a.0.total_cmp(&b.0)).expect("there is a size").1
}
