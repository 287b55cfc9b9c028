//! The lines of a Sudoku: its cells, boxes or regions, diagonals, windows and cages.

use super::sudoku::Frame;
use crate::canvas::{Area, BLACK, Canvas, DARK, GREY, PALE, Pen, Point, Style, pen};
use cacumen_sudoku::{Cage, Cell, UnitKind};

/// The size of a cage's sum, and how far its outline lies inside its cells, as shares of a cell.
pub(super) const SUM: f32 = 0.25;
const CAGE_INSET: f32 = 0.075;

/// A step to a neighbouring cell, across and down.
type Heading = (i32, i32);
const HEADINGS: [Heading; 4] = [(0, -1), (1, 0), (0, 1), (-1, 0)];

impl Frame {
    /// The outline of some cells, `inset` inside them: a line for each side that has no neighbour
    /// among them. Each runs clockwise.
    fn outline(&self, cells: &[Cell], inset: f32) -> Vec<(Point, Point)> {
        let half = self.pitch() / 2.0;
        let side = |cell: &Cell, (x, y): Heading| {
            let has = |(x, y): Heading| {
                cells.iter().any(|other| {
                    i32::from(other.col) - i32::from(cell.col) == x
                        && i32::from(other.row) - i32::from(cell.row) == y
                })
            };
            let centre = self.cell_at(cell.row, cell.col).centre();
            let end = |along: Heading| {
                // It stops short at an outer corner, and runs on to meet the next side at an inner one.
                let reach = match (has(along), has((x + along.0, y + along.1))) {
                    (false, _) => half - inset,
                    (true, false) => half,
                    (true, true) => half + inset,
                };
                let out = half - inset;
                (
                    centre.0 + x as f32 * out + along.0 as f32 * reach,
                    centre.1 + y as f32 * out + along.1 as f32 * reach,
                )
            };
            (!has((x, y))).then(|| (end((y, -x)), end((-y, x))))
        };
        cells
            .iter()
            .flat_map(|cell| HEADINGS.into_iter().filter_map(|heading| side(cell, heading)))
            .collect()
    }

    fn areas(&self, kinds: &[UnitKind]) -> impl Iterator<Item = &[Cell]> {
        self.layout
            .areas
            .iter()
            .filter(|area| kinds.contains(&area.kind))
            .map(|area| &area.cells[..])
    }

    /// Shades the windows, under everything else.
    pub fn shade(&self, canvas: &mut Canvas<'_>) {
        for window in self.areas(&[UnitKind::Window]) {
            let corner = self.cell_at(window[0].row, window[0].col);
            canvas.rect(
                Area { width: 3.0 * corner.width, height: 3.0 * corner.height, ..corner },
                0.0,
                Some(PALE),
                None,
            );
        }
    }

    pub fn rules(&self, canvas: &mut Canvas<'_>) {
        let (side, area) = (self.size.side(), self.area);
        let usual = (self.pitch() * 0.055).clamp(1.0, 2.4);
        // In print, a wall must stand out from the thinnest line, without crowding the digits.
        let heavy = usual.max(canvas.thinnest() * (1.3 + self.pitch() / 14.0).clamp(2.3, 4.4));
        let light = (usual * 0.3).max(0.4);
        if self.areas(&[UnitKind::Diagonal]).next().is_some() {
            let diagonals =
                [(area.at(0.0, 0.0), area.at(1.0, 1.0)), (area.at(1.0, 0.0), area.at(0.0, 1.0))];
            canvas.lines(diagonals, pen(GREY, heavy * 0.6));
        }
        let shares = (1..side).map(|line| line as f32 / side as f32);
        let lines = shares.flat_map(|share| {
            [(area.at(0.0, share), area.at(1.0, share)), (area.at(share, 0.0), area.at(share, 1.0))]
        });
        canvas.lines(lines, pen(DARK, light));
        // A wall is drawn from the one side on which it runs right or down, with square ends.
        let walls = self
            .areas(&[UnitKind::Box, UnitKind::Region])
            .flat_map(|cells| self.outline(cells, 0.0));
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
    }

    /// A dashed outline, which leaves a gap for the sum in the corner of its first cell.
    fn cage(&self, canvas: &mut Canvas<'_>, cage: &Cage, width: f32) {
        let (inset, style) = (self.pitch() * CAGE_INSET, Style::new(self.pitch() * SUM).bold());
        let mut outline = self.outline(&cage.cells, inset);
        if let Some(sum) = cage.sum.map(|sum| sum.to_string()) {
            let (x, y) =
                self.cell_at(cage.cells[0].row, cage.cells[0].col).inset(inset).at(0.0, 0.0);
            let is_corner = |point: Point| (point.0 - x).abs() + (point.1 - y).abs() < inset / 2.0;
            for (from, to) in &mut outline {
                from.0 +=
                    if is_corner(*from) { canvas.width(&sum, style) + inset * 0.3 } else { 0.0 };
                to.1 += if is_corner(*to) { style.size * 0.95 } else { 0.0 };
            }
            canvas.text(&sum, (x - inset * 0.15, y + style.size * 0.36), style);
        }
        canvas.lines(outline, Pen { dash: Some(self.pitch() * 0.055), ..pen(BLACK, width) });
    }
}
