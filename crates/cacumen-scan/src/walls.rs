//! What a grid's heavy lines enclose: the usual boxes, upright ones, or a jigsaw's regions.

use crate::mesh::{Edge, Mesh};
use crate::picture::Picture;
use crate::plane::Plane;
use cacumen_sudoku::Size;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Walls {
    /// Also where no line is heavier than another.
    Usual,
    /// Boxes that are taller than wide.
    Upright,
    Jigsaw,
}

impl Walls {
    /// The box of each cell.
    pub fn boxes(self, size: Size) -> Vec<usize> {
        let height = if self == Self::Upright { size.box_width() } else { size.box_height() };
        let width = size.side() / height;
        let box_of = |cell| cell / size.side() / height * height + cell % size.side() / width;
        (0..size.cells()).map(box_of).collect()
    }
}

/// How much ink a line has across it, dark or light.
fn weight(plane: &Plane, edge: &Edge) -> f32 {
    let mut weights = [0.2, 0.35, 0.5, 0.65, 0.8].map(|along| {
        let middle = edge.from.lerp(edge.to, along);
        let profile: Vec<f32> =
            (-8..=8).map(|at| plane.at(middle + edge.across * f64::from(at) / 56.0)).collect();
        let [first, last] = [profile[0], profile[16]];
        let dark: f32 = profile.iter().map(|grey| (first.min(last) - grey).max(0.0)).sum();
        let light: f32 = profile.iter().map(|grey| (grey - first.max(last)).max(0.0)).sum();
        dark.max(light)
    });
    weights.sort_by(f32::total_cmp);
    weights[2]
}

/// The groups of cells that some edges join.
fn regions<'a>(cells: usize, open: impl Iterator<Item = &'a Edge>) -> Vec<Vec<usize>> {
    let mut labels: Vec<usize> = (0..cells).collect();
    for edge in open {
        let [kept, lost] = edge.cells.map(|cell| labels[cell]);
        labels.iter_mut().filter(|label| **label == lost).for_each(|label| *label = kept);
    }
    (0..cells).map(|label| (0..cells).filter(|&cell| labels[cell] == label).collect()).collect()
}

pub(crate) fn of(picture: &Picture, mesh: &Mesh, size: Size) -> Walls {
    let plane = picture.level_for(mesh.pitch(), 80.0);
    let mut edges: Vec<(f32, Edge)> =
        mesh.edges().into_iter().map(|edge| (weight(plane, &edge), edge)).collect();
    edges.sort_by(|a, b| a.0.total_cmp(&b.0));
    let side = size.side();
    // Wherever the light lines may end, see what the heavier ones would enclose.
    let enclosed = |light: usize| {
        let mut regions = regions(mesh.cells(), edges[..light].iter().map(|(_, edge)| edge));
        regions.retain(|region| region.len() == side);
        regions
    };
    let splits = (edges.len() / 3..edges.len())
        .filter(|&light| edges[light].0 > 1.4 * edges[light / 2].0 + 5.0);
    let regions = splits.map(enclosed).max_by_key(Vec::len).unwrap_or_default();
    if regions.len() * 2 <= side {
        return Walls::Usual;
    }
    let fits = |walls: &Walls| {
        let boxes = walls.boxes(size);
        let is_box =
            |region: &&Vec<usize>| region.iter().all(|&cell| boxes[cell] == boxes[region[0]]);
        regions.iter().filter(is_box).count() + 1 >= regions.len()
    };
    [Walls::Usual, Walls::Upright].into_iter().find(fits).unwrap_or(Walls::Jigsaw)
}
