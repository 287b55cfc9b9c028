//! Where a grid's lines cross. Each crossing has its own place, so a mesh follows a curved page.

use kurbo::{Point, Vec2};

/// The side that two cells share.
pub(crate) struct Edge {
    pub from: Point,
    pub to: Point,
    /// The length of a cell, across it.
    pub across: Vec2,
    pub cells: [usize; 2],
}

#[derive(Clone)]
pub(crate) struct Mesh {
    /// The cells in a row.
    pub side: usize,
    /// The crossings, row by row.
    nodes: Vec<Point>,
}

impl Mesh {
    pub fn from_fn(side: usize, node: impl Fn(usize, usize) -> Point) -> Self {
        let count = side + 1;
        Self { side, nodes: (0..count * count).map(|at| node(at / count, at % count)).collect() }
    }

    /// A flat grid seen in perspective, from its corners clockwise.
    pub fn spanning(corners: [Point; 4], side: usize) -> Self {
        let [a, b, c, d] = corners;
        let skew = (a - b) + (c - d);
        let area = (b - c).cross(d - c);
        let lean_x = skew.cross(d - c) / area;
        let lean_y = (b - c).cross(skew) / area;
        Self::from_fn(side, |row, col| {
            let x = col as f64 / side as f64;
            let y = row as f64 / side as f64;
            let reach = (b - a) * (1.0 + lean_x) * x + (d - a) * (1.0 + lean_y) * y;
            a + reach / (1.0 + lean_x * x + lean_y * y)
        })
    }

    pub fn node(&self, row: usize, col: usize) -> Point {
        self.nodes[row * (self.side + 1) + col]
    }

    pub fn cells(&self) -> usize {
        self.side * self.side
    }

    /// Clockwise from the top left.
    pub fn corners(&self) -> [Point; 4] {
        let last = self.side;
        [self.node(0, 0), self.node(0, last), self.node(last, last), self.node(last, 0)]
    }

    pub fn area(&self) -> f64 {
        let [a, b, c, d] = self.corners();
        (c - a).cross(d - b) / 2.0
    }

    /// The side of an average cell.
    pub fn pitch(&self) -> f64 {
        self.area().abs().sqrt() / self.side as f64
    }

    pub fn centre(&self) -> Point {
        let [a, _, c, _] = self.corners();
        a.midpoint(c)
    }

    pub fn contains(&self, point: Point) -> bool {
        let corners = self.corners();
        (0..4).all(|at| (corners[(at + 1) % 4] - corners[at]).cross(point - corners[at]) > 0.0)
    }

    /// The same grid, with the top right corner as its top left.
    pub fn turned(&self) -> Self {
        Self::from_fn(self.side, |row, col| self.node(col, self.side - row))
    }

    /// Maps a cell's own square, from 0 to 1 each way, onto the picture.
    pub fn cell(&self, cell: usize) -> impl Fn(f64, f64) -> Point + use<> {
        let row = cell / self.side;
        let col = cell % self.side;
        let [a, b, c, d] =
            [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(y, x)| self.node(row + y, col + x));
        move |x, y| a.lerp(b, x).lerp(c.lerp(d, x), y)
    }

    /// Every side that two cells share.
    pub fn edges(&self) -> Vec<Edge> {
        let mut edges = Vec::new();
        for cell in 0..self.cells() {
            let place = self.cell(cell);
            let to = place(1.0, 1.0);
            if cell % self.side + 1 < self.side {
                let from = place(1.0, 0.0);
                edges.push(Edge {
                    from,
                    to,
                    across: to - place(0.0, 1.0),
                    cells: [cell, cell + 1],
                });
            }
            if cell + self.side < self.cells() {
                let from = place(0.0, 1.0);
                let cells = [cell, cell + self.side];
                edges.push(Edge { from, to, across: to - place(1.0, 0.0), cells });
            }
        }
        edges
    }
}
