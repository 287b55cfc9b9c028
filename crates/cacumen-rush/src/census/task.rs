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

use crate::kernel::{Layouts, MAX_SIZE, Moves, Part, Position, Survey, Walker};

pub(super) struct Task {
    walls: u64,
    rows: [u8; MAX_SIZE],
    columns: [Option<u8>; MAX_SIZE],
}

/// How many columns a task fixes. 7×7 needs more to keep its tasks short.
fn fixed_columns(layouts: &Layouts) -> usize {
    if layouts.size < 7 { 1 } else { 3 }
}

/// The cells where a wall may stand while the red car is at the exit.
fn wall_cells(layouts: &Layouts) -> impl Iterator<Item = usize> {
    let (size, red) = (layouts.size, layouts.red_row());
    (0..size).flat_map(move |row| (0..size - 2 * usize::from(row == red)).map(move |c| 8 * row + c))
}

fn choose(n: u64, k: u64) -> u64 {
    (0..k).fold(1, |ways, i| ways * n.saturating_sub(i) / (i + 1))
}

impl Task {
    /// The number of tasks with up to `walls` walls.
    pub fn count(layouts: &Layouts, walls: u32) -> u64 {
        let cells = wall_cells(layouts).count() as u64;
        let placements: u64 = (0..=walls.into()).map(|k| choose(cells, k)).sum();
        placements
            * (layouts.groups.len() as u64).pow((layouts.size - 1 + fixed_columns(layouts)) as u32)
    }

    pub fn numbered(layouts: &Layouts, mut number: u64) -> Self {
        let groups = layouts.groups.len() as u64;
        let mut group = || {
            let digit = number % groups;
            number /= groups;
            digit as u8
        };
        let mut task = Self { walls: 0, rows: [0; MAX_SIZE], columns: [None; MAX_SIZE] };
        for row in (0..layouts.size).filter(|&row| row != layouts.red_row()) {
            task.rows[row] = group();
        }
        task.columns[..fixed_columns(layouts)].fill_with(|| Some(group()));
        let mut cells = wall_cells(layouts).count() as u64;
        let mut walls = 0;
        while number >= choose(cells, walls) {
            number -= choose(cells, walls);
            walls += 1;
        }
        for cell in wall_cells(layouts) {
            cells -= 1;
            if let Some(rest) = number.checked_sub(choose(cells, walls)) {
                (number, walls) = (rest, walls - 1);
                task.walls |= 1 << cell;
            }
        }
        task
    }

    /// How the walls and rows compare with their mirror image. Boards of even size have none.
    fn against_mirror(&self, layouts: &Layouts) -> Ordering {
        let board = Position { walls: self.walls, rows: self.rows, ..Position::default() };
        let mirror = board.mirror(layouts);
        match layouts.size % 2 {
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
        mut found: impl FnMut(&Survey, &[u64], Option<Position>),
    ) -> Option<()> {
        walker.mirrored = match self.against_mirror(walker.layouts) {
            Ordering::Greater => return Some(()),
            order => order.is_lt(),
        };
        let mut seeds = Seeds { layouts: walker.layouts, task: self, all: Vec::new() };
        seeds.fill_row(0, Position { walls: self.walls, ..Position::default() }, self.walls, 0);
        seeds.all.sort_unstable_by_key(|seed| seed.family);
        for family in seeds.all.chunk_by(|a, b| a.family == b.family) {
            walker.enter(&family[0].position(self.walls));
            for seed in family {
                // Asking is dear, so only large clusters ask on the way.
                let go_on = |met| met < 1 << 20 || go_on();
                let Some(survey) = walker.walk(&seed.position(self.walls), go_on) else {
                    continue;
                };
                let puzzle = |walker: &mut Walker<M>, survey: &Survey| {
                    (survey.moves > 0 && walker.is_minimal(survey)).then_some(survey.hardest)
                };
                let own = puzzle(walker, &survey);
                found(&survey, &walker.distances, own);
                if walker.mirrored {
                    let twin = walker.twin.map_or(own, |twin| puzzle(walker, &twin));
                    found(
                        &survey,
                        &walker.distances,
                        twin.map(|board| board.mirror(walker.layouts)),
                    );
                }
            }
            if !go_on() {
                return None;
            }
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
    layouts: &'a Layouts,
    task: &'a Task,
    all: Vec<Seed>,
}

impl Seeds<'_> {
    /// Tries each layout for `row`. Vertical cars must avoid the cells `across`, and cover the
    /// cells `props` so that no horizontal car can move left.
    fn fill_row(&mut self, row: usize, mut board: Position, across: u64, props: u64) {
        let layouts = self.layouts;
        if row == layouts.size {
            return self.fill_columns(&board, Part(across), Part(props));
        }
        let walls = (board.walls >> (8 * row)) as u8;
        let is_red = row == layouts.red_row();
        let ids = match is_red {
            true => layouts.goal()..layouts.goal() + 1,
            false => layouts.groups[usize::from(self.task.rows[row])].clone(),
        };
        for id in ids {
            let cars = layouts.get(id).cells;
            if cars & walls == 0 && (cars | walls).count_ones() < layouts.size as u32 {
                let gaps = if is_red { 0 } else { (cars >> 1) & !(cars | walls) };
                board.rows[row] = id;
                let (cars, gaps) = (Part::in_row(row, cars).0, Part::in_row(row, gaps).0);
                self.fill_row(row + 1, board, across | cars, props | gaps);
            }
        }
    }

    /// Once the rows are set, the columns are independent of each other.
    fn fill_columns(&mut self, board: &Position, across: Part, props: Part) {
        let layouts = self.layouts;
        let mut choices = [0u64; MAX_SIZE];
        for (column, choice) in choices[..layouts.size].iter_mut().enumerate() {
            let (taken, needed) = (across.cells_in_column(column), props.cells_in_column(column));
            let ids = match self.task.columns[column] {
                Some(group) => layouts.groups[usize::from(group)].clone(),
                None => 0..layouts.all.len() as u8,
            };
            for id in ids {
                let cars = layouts.get(id).cells;
                let faults = (cars & taken) | (needed & !cars) | ((cars >> 1) & !(cars | taken));
                *choice |= u64::from(faults == 0) << id;
            }
            if *choice == 0 {
                return;
            }
        }
        let first = Seed { family: 0, rows: board.rows, columns: [0; MAX_SIZE] };
        self.combine(&choices[..layouts.size], first);
    }

    fn combine(&mut self, choices: &[u64], seed: Seed) {
        let Some((&last, rest)) = choices.split_last() else { return self.all.push(seed) };
        let mut ids = last;
        let mut columns = seed.columns;
        while ids != 0 {
            columns[rest.len()] = ids.pop() as u8;
            let group = self.layouts.get(columns[rest.len()]).group;
            self.combine(
                rest,
                Seed { family: seed.family << 4 | u32::from(group), columns, ..seed },
            );
        }
    }
}
