//! The edge of a group of cells, for any renderer to draw.

use crate::Cell;

/// A corner of an outline, in cells from the top left of the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Corner {
    /// How far across it is.
    pub x: i8,
    /// How far down it is.
    pub y: i8,
    /// The way in, across and down. For a line that runs inside the edge, add it times the inset.
    pub inward: [i8; 2],
}

/// One side of one cell, which has the cell on its right hand.
#[derive(Clone, Copy, PartialEq)]
struct Side {
    start: [i8; 2],
    heading: [i8; 2],
}

fn turned_right([x, y]: [i8; 2]) -> [i8; 2] {
    [-y, x]
}

/// The sides that have no cell of the group beyond them.
fn open_sides(cells: &[Cell]) -> Vec<Side> {
    let places: Vec<[i8; 2]> =
        cells.iter().map(|it| [it.col as i8 - 1, it.row as i8 - 1]).collect();
    let mut sides = Vec::new();
    for &[x, y] in &places {
        let mut heading = [1, 0];
        for start in [[x, y], [x + 1, y], [x + 1, y + 1], [x, y + 1]] {
            let inward = turned_right(heading);
            if !places.contains(&[x - inward[0], y - inward[1]]) {
                sides.push(Side { start, heading });
            }
            heading = inward;
        }
    }
    sides
}

/// The closed loops round some cells, which are given row by row. The first loop starts at the top
/// left of the first cell, and runs clockwise.
pub(super) fn outline(cells: &[Cell]) -> Vec<Vec<Corner>> {
    let sides = open_sides(cells);
    // Where two cells touch only at a corner, turning right keeps their loops apart.
    let after = |side: Side| {
        let start = [0, 1].map(|axis| side.start[axis] + side.heading[axis]);
        let right = turned_right(side.heading);
        let ways = [right, side.heading, right.map(|part| -part)];
        ways.map(|heading| Side { start, heading }).into_iter().find(|next| sides.contains(next))
    };
    let mut untraced = sides.clone();
    let mut loops = Vec::new();
    while let Some(&first) = untraced.first() {
        let mut corners = Vec::new();
        let mut side = first;
        while let Some(next) = after(side).filter(|_| untraced.contains(&side)) {
            untraced.retain(|&other| other != side);
            if next.heading != side.heading {
                let [x, y] = next.start;
                let inward =
                    turned_right([0, 1].map(|axis| side.heading[axis] + next.heading[axis]));
                corners.push(Corner { x, y, inward });
            }
            side = next;
        }
        corners.rotate_right(1);
        loops.push(corners);
    }
    loops
}

#[cfg(test)]
mod tests {
    use super::*;

    fn corners(cells: &[(u8, u8)]) -> Vec<Vec<[i8; 4]>> {
        let cells: Vec<Cell> = cells.iter().map(|&(row, col)| Cell { row, col }).collect();
        let flat = |corner: &Corner| [corner.x, corner.y, corner.inward[0], corner.inward[1]];
        outline(&cells).iter().map(|corners| corners.iter().map(flat).collect()).collect()
    }

    #[test]
    fn an_l_has_six_corners_and_one_of_them_turns_left() {
        let expected = [
            [0, 0, 1, 1],
            [2, 0, -1, 1],
            [2, 1, -1, -1],
            [1, 1, -1, -1],
            [1, 2, -1, -1],
            [0, 2, 1, -1],
        ];
        assert_eq!(corners(&[(1, 1), (1, 2), (2, 1)]), [expected]);
    }

    #[test]
    fn a_hole_and_a_cell_that_only_touches_have_loops_of_their_own() {
        let ring = [(1, 1), (1, 2), (1, 3), (2, 1), (2, 3), (3, 1), (3, 2), (3, 3), (4, 4)];
        assert_eq!(corners(&ring).iter().map(Vec::len).collect::<Vec<_>>(), [4, 4, 4]);
    }
}
