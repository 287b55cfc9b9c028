//! Where the walks of a task start.
//!
//! Every solvable cluster holds a goal state in which no other car can move left or up: slide
//! them so until none can. Those states are the *seeds*.

use super::Task;
use crate::kernel::{Layouts, MAX_SIZE, Moves, Part, Position};

pub(super) struct Seed {
    /// Its [`family`](crate::census::suspects::family) within the task.
    pub family: u32,
    rows: [u8; MAX_SIZE],
    columns: [u8; MAX_SIZE],
}

impl Seed {
    pub fn position(&self, walls: u64) -> Position {
        Position { rows: self.rows, columns: self.columns, walls }
    }
}

/// The seeds of a task, in order of family.
pub(super) fn list(layouts: &Layouts, task: &Task) -> Vec<Seed> {
    let mut seeds = Seeds { layouts, task, all: Vec::new() };
    seeds.fill_row(0, Position { walls: task.walls, ..Position::default() }, task.walls, 0);
    seeds.all.sort_unstable_by_key(|seed| seed.family);
    seeds.all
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
        let ids = if is_red {
            layouts.goal()..layouts.goal() + 1
        } else {
            layouts.groups[usize::from(self.task.rows[row])].clone()
        };
        for id in ids {
            let cars = layouts.get(id).cells;
            if cars & walls == 0 && (cars | walls).count_ones() < layouts.size as u32 {
                let gaps = if is_red { 0 } else { (cars >> 1) & !(cars | walls) };
                board.rows[row] = id;
                let cars = Part::in_row(row, cars).0;
                let gaps = Part::in_row(row, gaps).0;
                self.fill_row(row + 1, board, across | cars, props | gaps);
            }
        }
    }

    /// Once the rows are set, the columns are independent of each other.
    fn fill_columns(&mut self, board: &Position, across: Part, props: Part) {
        let layouts = self.layouts;
        let mut choices = [0u64; MAX_SIZE];
        for (column, choice) in choices[..layouts.size].iter_mut().enumerate() {
            let taken = across.cells_in_column(column);
            let needed = props.cells_in_column(column);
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
