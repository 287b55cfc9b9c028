//! Turns a grid the right way up, and reads each of its cells alone.

use crate::looks::{self, Seen};
use crate::mesh::Mesh;
use crate::network::{CAGED, CELL, Outputs, TURNED, WRITTEN};
use crate::picture::Picture;
use crate::tiles::{Cut, Tile};
use cacumen_core::{Control, Result};

/// How many cells are asked which way is up.
const VOTERS: usize = 12;

/// What a cell looks like, before any rule is applied. Odds are natural logarithms.
#[derive(Clone)]
pub(crate) struct Reading {
    /// The likeliest digit, or 0 for none.
    pub digit: u8,
    /// The odds against each digit that the grid can hold, and first against none, beside that one.
    pub against: Vec<f32>,
    /// The odds that it is written by hand.
    pub written: f32,
    pub is_caged: bool,
    /// It is plainly a digit that a grid of this size does not have.
    pub is_too_high: bool,
}

impl Reading {
    fn new(outputs: &Outputs, side: usize) -> Self {
        let possible = &outputs[..=side];
        let digit = (0..=side).max_by(|&a, &b| possible[a].total_cmp(&possible[b])).unwrap_or(0);
        Self {
            digit: digit as u8,
            against: possible.iter().map(|logit| possible[digit] - logit).collect(),
            written: outputs[WRITTEN],
            is_caged: outputs[CAGED] > 0.0,
            is_too_high: outputs[side + 1..10].iter().any(|logit| logit - possible[digit] > 4.0),
        }
    }

    /// The odds of the likeliest reading against the next.
    pub fn margin(&self) -> f32 {
        let others =
            self.against.iter().enumerate().filter(|(digit, _)| *digit != usize::from(self.digit));
        others.map(|(_, &odds)| odds).fold(f32::MAX, f32::min)
    }
}

/// A grid that has been read.
pub(crate) struct Sheet {
    /// The right way up.
    pub mesh: Mesh,
    /// Its digits are lighter than their ground.
    pub is_dark: bool,
    pub readings: Vec<Reading>,
}

/// The mesh turned so that its inkiest tiles stand upright.
fn upright(mesh: &Mesh, mut tiles: Vec<Tile>) -> Mesh {
    let mut mesh = mesh.clone();
    let mut ways = Vec::new();
    for _ in 0..4 {
        let votes: f32 = tiles.iter().map(|tile| -CELL.run(tile)[TURNED].clamp(-5.0, 5.0)).sum();
        // Digits such as 1 and 8 tell little, and most pictures are taken upright.
        let [left, right, ..] = mesh.corners();
        let habit = 3.0 * (right - left).normalize().x as f32;
        let next = mesh.turned();
        ways.push((votes + habit, std::mem::replace(&mut mesh, next)));
        tiles = tiles.iter().map(Tile::turned).collect();
    }
    ways.into_iter().max_by(|a, b| a.0.total_cmp(&b.0)).expect("there are four ways").1
}

pub(crate) fn read(picture: &Picture, mesh: &Mesh, control: &Control) -> Result<Sheet> {
    let tiles = (0..mesh.cells()).map(|cell| Tile::cut(picture, mesh, cell, Cut::PLAIN));
    let mut inked: Vec<(f32, Tile)> = tiles.map(|tile| (tile.ink(), tile)).collect();
    let is_dark = inked.iter().map(|(ink, _)| ink).sum::<f32>() < 0.0;
    let on_white = |tile: Tile| if is_dark { tile.inverted() } else { tile };
    inked.sort_by(|a, b| b.0.abs().total_cmp(&a.0.abs()));
    let voters = inked.into_iter().take(VOTERS).map(|(_, tile)| on_white(tile));
    let mesh = upright(mesh, voters.collect());

    let read_cell = |cell: usize| {
        control.check()?;
        let in_grey = |cut| on_white(Tile::cut(picture, &mesh, cell, cut));
        let in_colour = |cut| Tile::cut_in_colour(picture, &mesh, cell, cut);
        Ok(looks::at(&in_grey, &in_colour))
    };
    let mut seen: Vec<Seen> = (0..mesh.cells()).map(read_cell).collect::<Result<_>>()?;
    looks::compare_inks(&mut seen);
    looks::compare_sizes(&mut seen);
    let readings = seen.iter().map(|cell| Reading::new(&cell.outputs, mesh.side)).collect();
    Ok(Sheet { mesh, is_dark, readings })
}
