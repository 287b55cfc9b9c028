//! The smallest piece of a census: the clusters with given walls, given groups in every row,
//! and given groups in the first columns.
//!
//! Every solvable cluster holds a goal state in which no other car can move left or up: slide
//! them so until none can. A task lists those *seeds*, and walks the cluster of each one that
//! an earlier walk has not met.
//!
//! On a board of odd size the red row is the middle one, so a cluster upside down is a cluster
//! too. Of two tasks that mirror each other, one walks for both and the other does nothing.

use std::cmp::Ordering;

use crate::kernel::{Cluster, Lanes, MAX_SIZE, Moves, Part, Position, Walker};

pub(super) struct Task {
    walls: u64,
    rows: [u8; MAX_SIZE],
    columns: [Option<u8>; MAX_SIZE],
}

/// How many columns a task fixes. 7×7 needs more to keep its tasks short.
fn fixed_columns(lanes: &Lanes) -> usize {
    if lanes.size < 7 { 1 } else { 3 }
}

/// The cells where a wall may stand while the red car is at the exit.
fn wall_cells(lanes: &Lanes) -> impl Iterator<Item = usize> {
    let (size, red) = (lanes.size, lanes.red_row());
    (0..size).flat_map(move |row| (0..size - 2 * usize::from(row == red)).map(move |c| 8 * row + c))
}

fn choose(n: u64, k: u64) -> u64 {
    (0..k).fold(1, |ways, i| ways * n.saturating_sub(i) / (i + 1))
}

impl Task {
    /// The number of tasks with up to `walls` walls.
    pub fn count(lanes: &Lanes, walls: u32) -> u64 {
        let cells = wall_cells(lanes).count() as u64;
        let placements: u64 = (0..=walls.into()).map(|k| choose(cells, k)).sum();
        placements * (lanes.groups.len() as u64).pow((lanes.size - 1 + fixed_columns(lanes)) as u32)
    }

    pub fn numbered(lanes: &Lanes, mut number: u64) -> Self {
        let groups = lanes.groups.len() as u64;
        let mut group = || {
            let digit = number % groups;
            number /= groups;
            digit as u8
        };
        let mut task = Self { walls: 0, rows: [0; MAX_SIZE], columns: [None; MAX_SIZE] };
        for row in (0..lanes.size).filter(|&row| row != lanes.red_row()) {
            task.rows[row] = group();
        }
        task.columns[..fixed_columns(lanes)].fill_with(|| Some(group()));
        let mut cells = wall_cells(lanes).count() as u64;
        let mut walls = 0;
        while number >= choose(cells, walls) {
            number -= choose(cells, walls);
            walls += 1;
        }
        for cell in wall_cells(lanes) {
            cells -= 1;
            if let Some(rest) = number.checked_sub(choose(cells, walls)) {
                (number, walls) = (rest, walls - 1);
                task.walls |= 1 << cell;
            }
        }
        task
    }

    /// How the walls and rows compare with their mirror image. Boards of even size have none.
    fn against_mirror(&self, lanes: &Lanes) -> Ordering {
        let board = Position { walls: self.walls, rows: self.rows, ..Position::default() };
        let mirror = board.mirror(lanes);
        match lanes.size % 2 {
            0 => Ordering::Equal,
            _ => (board.walls, board.rows).cmp(&(mirror.walls, mirror.rows)),
        }
    }

    /// Calls `found` for each solvable cluster, with its distances and, if it is a puzzle, its
    /// hardest state. Returns `None` if `go_on` stopped it.
    pub fn run<M: Moves>(
        &self,
        walker: &mut Walker<M>,
        go_on: &impl Fn() -> bool,
        mut found: impl FnMut(&Cluster, &[u64], Option<Position>),
    ) -> Option<()> {
        walker.mirrored = match self.against_mirror(walker.lanes) {
            Ordering::Greater => return Some(()),
            order => order.is_lt(),
        };
        let mut seeds = Seeds { lanes: walker.lanes, task: self, all: Vec::new() };
        seeds.fill_row(0, Position { walls: self.walls, ..Position::default() }, self.walls, 0);
        seeds.all.sort_unstable_by_key(|seed| seed.family);
        for family in seeds.all.chunk_by(|a, b| a.family == b.family) {
            walker.enter(&family[0].position(self.walls));
            for seed in family {
                // Asking is dear, so only large clusters ask on the way.
                let go_on = |met| met < 1 << 20 || go_on();
                let Some(cluster) = walker.walk(&seed.position(self.walls), go_on) else {
                    continue;
                };
                let puzzle = |walker: &mut Walker<M>, cluster: &Cluster| {
                    (cluster.moves > 0 && walker.is_minimal(cluster)).then_some(cluster.hardest)
                };
                let own = puzzle(walker, &cluster);
                found(&cluster, &walker.distances, own);
                if walker.mirrored {
                    let twin = walker.twin.map_or(own, |twin| puzzle(walker, &twin));
                    found(
                        &cluster,
                        &walker.distances,
                        twin.map(|board| board.mirror(walker.lanes)),
                    );
                }
            }
            go_on().then_some(())?;
        }
        Some(())
    }
}

struct Seed {
    /// The groups of the columns, four bits each.
    family: u32,
    rows: [u8; MAX_SIZE],
    columns: [u8; MAX_SIZE],
}

impl Seed {
    fn position(&self, walls: u64) -> Position {
        Position { rows: self.rows, columns: self.columns, walls }
    }
}

struct Seeds<'a> {
    lanes: &'a Lanes,
    task: &'a Task,
    all: Vec<Seed>,
}

impl Seeds<'_> {
    /// Tries each layout for `row`. Vertical cars must avoid the cells `across`, and cover the
    /// cells `props` so that no horizontal car can move left.
    fn fill_row(&mut self, row: usize, mut board: Position, across: u64, props: u64) {
        let lanes = self.lanes;
        if row == lanes.size {
            return self.fill_columns(&board, Part(across), Part(props));
        }
        let walls = (board.walls >> (8 * row)) as u8;
        let is_red = row == lanes.red_row();
        let layouts = match is_red {
            true => lanes.goal()..lanes.goal() + 1,
            false => lanes.groups[usize::from(self.task.rows[row])].clone(),
        };
        for id in layouts {
            let cars = lanes.layout(id).cells;
            if cars & walls == 0 && (cars | walls).count_ones() < lanes.size as u32 {
                let gaps = if is_red { 0 } else { (cars >> 1) & !(cars | walls) };
                board.rows[row] = id;
                let (cars, gaps) = (Part::in_row(row, cars).0, Part::in_row(row, gaps).0);
                self.fill_row(row + 1, board, across | cars, props | gaps);
            }
        }
    }

    /// Once the rows are set, the columns are independent of each other.
    fn fill_columns(&mut self, board: &Position, across: Part, props: Part) {
        let lanes = self.lanes;
        let mut choices = [0u64; MAX_SIZE];
        for (column, choice) in choices[..lanes.size].iter_mut().enumerate() {
            let (taken, needed) = (across.cells_in_column(column), props.cells_in_column(column));
            let layouts = match self.task.columns[column] {
                Some(group) => lanes.groups[usize::from(group)].clone(),
                None => 0..lanes.layouts.len() as u8,
            };
            for id in layouts {
                let cars = lanes.layout(id).cells;
                let faults = (cars & taken) | (needed & !cars) | ((cars >> 1) & !(cars | taken));
                *choice |= u64::from(faults == 0) << id;
            }
            if *choice == 0 {
                return;
            }
        }
        let first = Seed { family: 0, rows: board.rows, columns: [0; MAX_SIZE] };
        self.combine(&choices[..lanes.size], first);
    }

    fn combine(&mut self, choices: &[u64], seed: Seed) {
        let Some((&last, rest)) = choices.split_last() else { return self.all.push(seed) };
        let (mut layouts, mut columns) = (last, seed.columns);
        while layouts != 0 {
            columns[rest.len()] = layouts.pop() as u8;
            let group = self.lanes.layout(columns[rest.len()]).group;
            self.combine(
                rest,
                Seed { family: seed.family << 4 | u32::from(group), columns, ..seed },
            );
        }
    }
}
