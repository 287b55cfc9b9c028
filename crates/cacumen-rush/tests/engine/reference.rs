//! Rush Hour written to be plainly right. A state is a grid of piece numbers.

use std::collections::{HashMap, VecDeque};

use cacumen_rush::{Board, Move, Orientation, Side};

pub type State = Vec<Vec<u8>>;

const EMPTY: u8 = 255;

pub struct Game {
    /// Each piece's label and direction of travel. Walls come last and have none.
    pieces: Vec<(String, Option<(i32, i32)>)>,
    exit: Side,
    pub start: State,
}

impl Game {
    pub fn new(board: &Board) -> Self {
        let mut start = vec![vec![EMPTY; board.width().into()]; board.height().into()];
        let mut pieces = Vec::new();
        for car in board.cars() {
            let (down, right) =
                if car.orientation == Orientation::Vertical { (1, 0) } else { (0, 1) };
            for i in 0..car.length {
                start[usize::from(car.row + i * down - 1)][usize::from(car.col + i * right - 1)] =
                    pieces.len() as u8;
            }
            pieces.push((car.label.clone(), Some((down.into(), right.into()))));
        }
        for &(row, col) in board.walls() {
            start[usize::from(row - 1)][usize::from(col - 1)] = pieces.len() as u8;
            pieces.push(("x".to_owned(), None));
        }
        Self { pieces, exit: board.exit(), start }
    }

    pub fn is_goal(&self, state: &State) -> bool {
        match self.exit {
            Side::Right => state.iter().any(|row| row.last() == Some(&0)),
            Side::Left => state.iter().any(|row| row[0] == 0),
            Side::Top => state[0].contains(&0),
            _ => state[state.len() - 1].contains(&0),
        }
    }

    /// The state after `piece` goes one cell back (-1) or forward (1), if it can.
    fn step(&self, state: &State, piece: u8, sign: i32) -> Option<State> {
        let (down, right) = self.pieces[usize::from(piece)].1?;
        let mut next = without(state, piece);
        for (row, cells) in state.iter().enumerate() {
            for col in (0..cells.len()).filter(|&col| cells[col] == piece) {
                let row = row as i32 + sign * down;
                let col = col as i32 + sign * right;
                let cell = next.get_mut(row as usize)?.get_mut(col as usize)?;
                (std::mem::replace(cell, piece) == EMPTY).then_some(())?;
            }
        }
        Some(next)
    }

    /// Each slide of at most `far` cells, as its piece, its steps and its result.
    pub fn slides(&self, state: &State, far: i32) -> Vec<(u8, i32, State)> {
        let mut slides = Vec::new();
        for (piece, sign) in
            (0..self.pieces.len() as u8).flat_map(|piece| [(piece, -1), (piece, 1)])
        {
            let line =
                std::iter::successors(self.step(state, piece, sign), |s| self.step(s, piece, sign));
            slides.extend((1..=far).zip(line).map(|(cells, next)| (piece, sign * cells, next)));
        }
        slides
    }

    /// The distance of each reachable state from the nearest source.
    pub fn spread(&self, sources: Vec<State>, far: i32) -> HashMap<State, u32> {
        let mut distance: HashMap<_, _> = sources.iter().map(|state| (state.clone(), 0)).collect();
        let mut queue = VecDeque::from(sources);
        while let Some(state) = queue.pop_front() {
            for (.., next) in self.slides(&state, far) {
                if !distance.contains_key(&next) {
                    distance.insert(next.clone(), distance[&state] + 1);
                    queue.push_back(next);
                }
            }
        }
        distance
    }

    /// The fewest slides of at most `far` cells that solve `state`.
    pub fn shortest(&self, state: &State, far: i32) -> Option<u32> {
        let mut layer = vec![state.clone()];
        let mut seen = std::collections::HashSet::from([state.clone()]);
        for distance in 0.. {
            if layer.is_empty() || layer.iter().any(|state| self.is_goal(state)) {
                return (!layer.is_empty()).then_some(distance);
            }
            let next =
                layer.iter().flat_map(|state| self.slides(state, far)).map(|(.., next)| next);
            layer = next.filter(|next| seen.insert(next.clone())).collect();
        }
        unreachable!()
    }

    /// The size of the cluster, and the distance of each of its states from a goal.
    pub fn cluster(&self) -> (usize, HashMap<State, u32>) {
        let all = self.spread(vec![self.start.clone()], 12);
        (all.len(), self.spread(all.into_keys().filter(|state| self.is_goal(state)).collect(), 12))
    }

    pub fn is_minimal(&self) -> bool {
        let Some(moves) = self.shortest(&self.start, 12) else { return false };
        (1..self.pieces.len() as u8)
            .all(|piece| self.shortest(&without(&self.start, piece), 12) < Some(moves))
    }

    /// The cells of horizontal cars and walls, and of vertical cars, last cell first.
    pub fn tie_break(&self, state: &State) -> [Vec<bool>; 2] {
        [false, true].map(|vertical| {
            let is_kind = |&piece: &u8| {
                piece != EMPTY && (self.pieces[usize::from(piece)].1 == Some((1, 0))) == vertical
            };
            state.iter().flatten().rev().map(is_kind).collect()
        })
    }

    /// Whether every move is legal and the last reaches the goal.
    pub fn replays(&self, moves: &[Move]) -> bool {
        let end = moves.iter().try_fold(self.start.clone(), |state, slide| {
            let piece = self.pieces.iter().position(|(label, _)| *label == slide.car)? as u8;
            (0..slide.steps.abs())
                .try_fold(state, |state, _| self.step(&state, piece, slide.steps.signum().into()))
        });
        end.is_some_and(|state| self.is_goal(&state))
    }
}

fn without(state: &State, piece: u8) -> State {
    state
        .iter()
        .map(|row| row.iter().map(|&p| if p == piece { EMPTY } else { p }).collect())
        .collect()
}

/// How many states lie at each distance.
pub fn histogram(distances: &HashMap<State, u32>) -> Vec<u64> {
    let counts =
        (0..).map(|distance| distances.values().filter(|&&d| d == distance).count() as u64);
    counts.take_while(|&count| count > 0).collect()
}
