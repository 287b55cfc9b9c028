//! The lines of a Sudoku: its cells, boxes or regions, cages and figures.

use super::Frame;
use super::figures::Layer;
use crate::canvas::{BLACK, Canvas, DARK, Pen, Point, Style, pen};
use cacumen_sudoku::{Cage, Corner, UnitKind};

/// The size of a cage's sum, and how far its outline lies inside its cells, as shares of a cell.
pub(super) const SUM: f32 = 0.25;
const CAGE_INSET: f32 = 0.075;
/// The most of its cell that a sum may take, where it would otherwise be too small to print.
pub(super) const LARGEST_SUM: f32 = 0.31;

impl Frame {
    /// The sides of an outline, drawn `inset` inside its cells. Each runs clockwise.
    fn sides(&self, outline: &[Vec<Corner>], inset: f32) -> Vec<(Point, Point)> {
        let place = |corner: &Corner| {
            let along =
                |line: i8, inward: i8| f32::from(line) * self.pitch() + f32::from(inward) * inset;
            let [across, down] = corner.inward;
            (self.area.x + along(corner.x, across), self.area.y + along(corner.y, down))
        };
        let pairs = outline.iter().flat_map(|all| all.iter().zip(all.iter().cycle().skip(1)));
        pairs.map(|(from, to)| (place(from), place(to))).collect()
    }

    /// Draws the shaded cells, under everything else.
    pub fn shade(&self, canvas: &mut Canvas<'_>) {
        self.figures(canvas, Layer::Ground);
    }

    pub fn rules(&self, canvas: &mut Canvas<'_>) {
        let side = self.size.side();
        let area = self.area;
        let usual = (self.pitch() * 0.055).clamp(1.0, 2.4);
        // In print, a wall must stand out from the thinnest line, without crowding the digits.
        let heavy = usual.max(canvas.thinnest() * (1.3 + self.pitch() / 14.0).clamp(2.3, 6.0));
        let light = (usual * 0.3).max(0.4);
        self.figures(canvas, Layer::UnderLines);
        let shares = (1..side).map(|line| line as f32 / side as f32);
        let lines = shares.flat_map(|share| {
            [(area.at(0.0, share), area.at(1.0, share)), (area.at(share, 0.0), area.at(share, 1.0))]
        });
        canvas.lines(lines, pen(DARK, light));
        // A wall is drawn from the one side on which it runs right or down, with square ends.
        let areas = self.layout.areas.iter();
        let blocks = areas.filter(|area| [UnitKind::Box, UnitKind::Region].contains(&area.kind));
        let walls = blocks.flat_map(|area| self.sides(&area.outline, 0.0));
        let square = |(from, to): (Point, Point)| {
            let (x, y) = if to.0 > from.0 { (heavy / 2.0, 0.0) } else { (0.0, heavy / 2.0) };
            ((from.0 - x, from.1 - y), (to.0 + x, to.1 + y))
        };
        canvas.lines(
            walls.filter(|(from, to)| to.0 + to.1 > from.0 + from.1).map(square),
            pen(BLACK, heavy),
        );
        canvas.rect(area, 0.0, None, Some(pen(BLACK, heavy)));
        self.layout.cages.iter().for_each(|cage| self.cage(canvas, cage, light * 1.2));
        self.figures(canvas, Layer::OverLines);
    }

    /// A dashed outline, which leaves a gap for the sum in the corner of its first cell.
    fn cage(&self, canvas: &mut Canvas<'_>, cage: &Cage, width: f32) {
        let inset = self.pitch() * CAGE_INSET;
        let size = self.least_text.clamp(self.pitch() * SUM, self.pitch() * LARGEST_SUM);
        let style = Style::new(size).bold();
        let mut outline = self.sides(&cage.outline, inset);
        if let Some(sum) = cage.sum.map(|sum| sum.to_string()) {
            let (x, y) = outline[0].0;
            outline[0].0.0 += canvas.width(&sum, style) + inset * 0.3;
            outline[cage.outline[0].len() - 1].1.1 += style.size * 0.95;
            canvas.text(&sum, (x - inset * 0.15, y + style.size * 0.36), style);
        }
        canvas.lines(outline, Pen { dash: Some(self.pitch() * 0.055), ..pen(BLACK, width) });
    }
}
