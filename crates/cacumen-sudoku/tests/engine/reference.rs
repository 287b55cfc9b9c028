//! Slow and obvious versions of the solver and of the ladder through `master`.
//!
//! A *unit* is a row, a column or a box. A cell *sees* the other cells of its units. A *board*
//! has the digits that each cell may hold; a cell with one is *settled*.

use cacumen_sudoku::{Grid, Size, Technique};

type Digits = u32;

#[derive(Clone, PartialEq)]
struct Board {
    size: Size,
    cells: Vec<Digits>,
    settled: Vec<bool>,
}

fn homes(size: Size, cell: usize) -> [usize; 3] {
    let row = cell / size.side();
    let col = cell % size.side();
    [row, col, row / size.box_height() * size.side() + col / size.box_width()]
}

fn sees(size: Size, a: usize, b: usize) -> bool {
    a != b && homes(size, a).into_iter().zip(homes(size, b)).any(|(x, y)| x == y)
}

fn units(size: Size) -> Vec<Vec<usize>> {
    let of_kind = |kind: usize| {
        let mut units = std::collections::BTreeMap::<usize, Vec<usize>>::new();
        (0..size.cells())
            .for_each(|cell| units.entry(homes(size, cell)[kind]).or_default().push(cell));
        units.into_values()
    };
    (0..3).flat_map(of_kind).collect()
}

fn choices<T: Clone>(items: &[T], size: usize) -> Vec<Vec<T>> {
    let with = |last: usize| {
        choices(&items[..last], size - 1)
            .into_iter()
            .map(move |rest| [rest, vec![items[last].clone()]].concat())
    };
    if size == 0 { vec![vec![]] } else { (0..items.len()).flat_map(with).collect() }
}

impl Board {
    fn new(grid: &Grid) -> Self {
        let size = grid.size();
        let mut board = Self {
            size,
            cells: vec![(2 << size.side()) - 2; size.cells()],
            settled: vec![false; size.cells()],
        };
        for (cell, &digit) in grid.digits().iter().enumerate().filter(|&(_, &digit)| digit != 0) {
            board.settle(cell, digit.into());
        }
        board
    }

    fn settle(&mut self, cell: usize, digit: u32) {
        self.cells[cell] &= 1 << digit;
        self.settled[cell] = true;
        self.remove_where_seen(&[cell], 1 << digit);
    }

    fn remove_where_seen(&mut self, cells: &[usize], digits: Digits) {
        for other in 0..self.cells.len() {
            if cells.iter().all(|&cell| sees(self.size, cell, other)) {
                self.cells[other] &= !digits;
            }
        }
    }

    fn open(&self) -> Vec<usize> {
        (0..self.cells.len()).filter(|&cell| !self.settled[cell]).collect()
    }

    fn places(&self, unit: &[usize], digits: Digits) -> Vec<usize> {
        unit.iter()
            .copied()
            .filter(|&cell| !self.settled[cell] && self.cells[cell] & digits != 0)
            .collect()
    }

    fn union(&self, cells: &[usize]) -> Digits {
        cells.iter().fold(0, |all, &cell| all | self.cells[cell])
    }

    fn digits(&self) -> Vec<Digits> {
        (1..=self.size.side()).map(|digit| 1 << digit).collect()
    }

    fn count(&self, limit: usize) -> usize {
        let Some(cell) = self.open().into_iter().min_by_key(|&cell| self.cells[cell].count_ones())
        else {
            return usize::from(!self.cells.contains(&0));
        };
        let mut found = 0;
        for digit in
            (1..=16).filter(|digit| self.cells[cell] >> digit & 1 == 1 && !self.cells.contains(&0))
        {
            if found < limit {
                let mut next = self.clone();
                next.settle(cell, digit);
                found += next.count(limit - found);
            }
        }
        found
    }

    fn naked_singles(&mut self) {
        for cell in self.open() {
            if self.cells[cell].count_ones() == 1 {
                self.settle(cell, self.cells[cell].trailing_zeros());
            }
        }
    }

    fn locked(&mut self) {
        for unit in units(self.size) {
            for digit in self.digits() {
                let places = self.places(&unit, digit);
                if !places.is_empty() {
                    self.remove_where_seen(&places, digit);
                }
            }
        }
    }

    fn naked(&mut self, size: usize) {
        for unit in units(self.size) {
            for cells in choices(&self.places(&unit, !0), size) {
                if self.union(&cells).count_ones() as usize == size {
                    self.remove_where_seen(&cells, self.union(&cells));
                }
            }
        }
    }

    fn hidden(&mut self, size: usize) {
        for unit in units(self.size) {
            let missing: Vec<Digits> = self
                .digits()
                .into_iter()
                .filter(|&digit| !self.places(&unit, digit).is_empty())
                .collect();
            for digits in choices(&missing, size).into_iter().map(|digits| digits.iter().sum()) {
                let places = self.places(&unit, digits);
                if places.len() == size {
                    places.iter().for_each(|&cell| self.cells[cell] &= digits);
                }
            }
        }
    }

    fn fish(&mut self, size: usize) {
        let grid = self.size;
        let units = units(self.size);
        for (digit, kind) in self.digits().into_iter().flat_map(|digit| [(digit, 0), (digit, 1)]) {
            let lines = units.chunks(grid.side()).nth(kind).unwrap();
            let lines: Vec<Vec<usize>> = lines
                .iter()
                .map(|line| self.places(line, digit))
                .filter(|p| !p.is_empty())
                .collect();
            for body in choices(&lines, size).into_iter().map(|lines| lines.concat()) {
                let cross = |cell: usize| homes(grid, cell)[1 - kind];
                let cover: std::collections::BTreeSet<usize> =
                    body.iter().map(|&cell| cross(cell)).collect();
                if cover.len() == size {
                    let victims = self
                        .open()
                        .into_iter()
                        .filter(|cell| cover.contains(&cross(*cell)) && !body.contains(cell));
                    victims.for_each(|cell| self.cells[cell] &= !digit);
                }
            }
        }
    }

    fn turbot(&mut self) {
        for digit in self.digits() {
            let pairs = units(self.size)
                .into_iter()
                .map(|unit| self.places(&unit, digit))
                .filter(|p| p.len() == 2);
            let links: Vec<[usize; 2]> = pairs.flat_map(|p| [[p[0], p[1]], [p[1], p[0]]]).collect();
            for (&[a, b], &[c, d]) in
                links.iter().flat_map(|one| links.iter().map(move |other| (one, other)))
            {
                if sees(self.size, b, c) && ![c, d].contains(&a) && b != d {
                    self.remove_where_seen(&[a, d], digit);
                }
            }
        }
    }

    fn wing(&mut self, pivot_size: u32) {
        let before = self.clone();
        let with = |size: u32| {
            before
                .open()
                .into_iter()
                .filter(|&cell| before.cells[cell].count_ones() == size)
                .collect::<Vec<_>>()
        };
        for pivot in with(pivot_size) {
            let near: Vec<usize> =
                with(2).into_iter().filter(|&cell| sees(before.size, pivot, cell)).collect();
            for wings in choices(&near, 2) {
                let shared = before.cells[wings[0]] & before.cells[wings[1]];
                let all = before.union(&wings);
                if all.count_ones() == 3
                    && before.cells[pivot] == if pivot_size == 2 { all ^ shared } else { all }
                {
                    self.remove_where_seen(
                        &before.places(&[pivot, wings[0], wings[1]], shared),
                        shared,
                    );
                }
            }
        }
    }

    /// Applies a rung everywhere, and says whether anything changed.
    fn apply(&mut self, rung: Technique) -> bool {
        let before = self.clone();
        match rung.name() {
            "naked-single" => self.naked_singles(),
            "hidden-single" => self.hidden(1),
            "locked-candidates" => self.locked(),
            "naked-pair" => self.naked(2),
            "hidden-pair" => self.hidden(2),
            "naked-triple" => self.naked(3),
            "hidden-triple" => self.hidden(3),
            "naked-quad" => self.naked(4),
            "hidden-quad" => self.hidden(4),
            "x-wing" => self.fish(2),
            "swordfish" => self.fish(3),
            "turbot-fish" => self.turbot(),
            "xy-wing" => self.wing(2),
            "xyz-wing" => self.wing(3),
            "jellyfish" => self.fish(4),
            other => panic!("{other} is beyond master"),
        }
        *self != before
    }
}

/// How many solutions a grid has, up to `limit`.
pub fn count(grid: &Grid, limit: usize) -> usize {
    Board::new(grid).count(limit)
}

/// The first rung through `master` that fills the grid together with those before it.
pub fn hardest(grid: &Grid) -> Option<Technique> {
    let mut board = Board::new(grid);
    let is_known = |rung: &Technique| *rung <= Technique::Jellyfish && rung.variant().is_none();
    let rungs: Vec<Technique> = Technique::ALL.iter().copied().filter(is_known).collect();
    rungs.iter().copied().find(|&top| {
        while rungs.iter().take_while(|&&rung| rung <= top).any(|&rung| board.apply(rung)) {}
        board.open().is_empty()
    })
}
