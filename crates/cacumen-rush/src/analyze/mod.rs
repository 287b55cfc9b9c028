//! The verb `analyze`: a board's cluster, and how unobvious its solutions are.

mod options;

pub use options::AnalyzeOptions;

use std::collections::BTreeMap;

use cacumen_core::{Control, Result, no_answer};

use crate::allowance::Allowance;
use crate::search::{Cluster, FAR, Outcome};
use crate::solve::fewest_moves;
use crate::{Board, Level};

/// The answer of [`analyze`]. What needs a solution is `None` if there is none.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Analysis {
    /// The board's ID.
    pub id: String,
    /// The board given.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub board: Board,
    /// The number of states in its cluster.
    pub states: u64,
    /// Whether the cluster holds a goal state.
    pub solvable: bool,
    /// The number of moves of a shortest solution.
    pub distance: Option<u32>,
    /// The level of that distance.
    pub level: Option<Level>,
    /// How many states lie 0, 1, 2, … moves from the nearest goal.
    pub distances: Vec<u64>,
    /// The state that is farthest from a goal.
    pub hardest: Option<Hardest>,
    /// Whether removing any one piece but the red car shortens the board's solution.
    pub minimal: bool,
    /// The number of shortest solutions, or 2^53 − 1 if there are more.
    pub solutions: u64,
    /// The fewest times that a shortest solution backs the red car away from the exit.
    pub retreats: Option<u32>,
    /// The fewest moves of a shortest solution that move a car which has moved before.
    pub repeats: Option<u32>,
    /// Of the moves on offer along the shortest solutions, the share that lead away from the goal.
    pub away: Option<f64>,
}

/// The state of a cluster that is farthest from a goal.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Hardest {
    /// The state, with the labels of the board given.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub board: Board,
    /// The number of moves of its shortest solution.
    pub moves: u32,
}

/// Walks the whole cluster of `board`. It fails if that does not fit in the memory allowed.
pub fn analyze(board: &Board, options: &AnalyzeOptions, control: &Control) -> Result<Analysis> {
    options.pool.run(options.max_memory, |memory| analyze_within(board, memory, control))
}

fn analyze_within(board: &Board, memory: &Allowance, control: &Control) -> Result<Analysis> {
    let cluster = Cluster::of(board, memory, control)?;
    let distance = Some(cluster.distance[0]).filter(|&distance| distance != FAR);
    let mut analysis = Analysis {
        id: board.id(),
        board: board.clone(),
        states: cluster.states.len() as u64,
        solvable: distance.is_some(),
        distance,
        level: distance.map(Level::of),
        distances: Vec::new(),
        hardest: None,
        minimal: false,
        solutions: 0,
        retreats: None,
        repeats: None,
        away: None,
    };
    let Some(distance) = distance else { return Ok(analysis) };
    let moves = cluster.distance.iter().copied().max().unwrap_or(0);
    analysis.distances = vec![0; moves as usize + 1];
    cluster.distance.iter().for_each(|&distance| analysis.distances[distance as usize] += 1);
    let farthest = (0..analysis.states as u32).filter(|&s| cluster.distance[s as usize] == moves);
    let hardest = farthest.map(|state| cluster.board(board, state)).min_by_key(bitboards);
    analysis.hardest = hardest.map(|board| Hardest { board, moves });
    let routes = Routes::of(&cluster, board);
    analysis.solutions = routes.count;
    analysis.retreats = Some(routes.retreats);
    analysis.repeats = Some(routes.repeats);
    analysis.away = Some((1000 * routes.away / routes.offered.max(1)) as f64 / 1000.0);
    drop(cluster);
    analysis.minimal = is_minimal(board, distance, routes.movers, memory, control)?;
    Ok(analysis)
}

/// The census's pair (H, V), most significant row first. Walls are the same in every state.
fn bitboards(board: &Board) -> [[u16; 12]; 2] {
    let mut boards = [[0; 12]; 2];
    for car in board.cars() {
        for (row, col) in car.cells() {
            boards[usize::from(car.is_vertical())][12 - usize::from(row)] |= 1 << col;
        }
    }
    boards
}

/// A car that moves in a shortest solution is needed, so only the other pieces are tried.
fn is_minimal(
    board: &Board,
    moves: u32,
    movers: u128,
    memory: &Allowance,
    control: &Control,
) -> Result<bool> {
    let cars = board.cars().len();
    let walls = board.walls().len();
    for piece in (1..cars + walls).filter(|&piece| piece >= cars || movers >> piece & 1 == 0) {
        match fewest_moves(&board.without(piece), moves, memory, control)? {
            Outcome::Found(_) => {}
            Outcome::None => return Ok(false),
            Outcome::Limit => {
                return Err(no_answer!(
                    OutOfMemory,
                    "testing whether the board is minimal does not fit in the memory allowed‖: raise ‹max_memory›",
                    "comprobar si el tablero es mínimo no cabe en la memoria permitida‖: aumenta ‹max_memory›"
                ));
            }
        }
    }
    Ok(true)
}

/// Facts about all the shortest solutions of a solvable board.
///
/// Frozen: generator 1 ranks puzzles by them, so each must keep its meaning.
#[derive(Default)]
pub(crate) struct Routes {
    pub count: u64,
    pub retreats: u32,
    pub repeats: u32,
    /// The moves out of the states that they pass through, and those that lead away from the goal.
    pub offered: u64,
    pub away: u64,
    /// The cars that move in any of them.
    movers: u128,
}

/// The beginnings of shortest solutions that lead to one state.
struct Arrivals {
    count: u64,
    retreats: u32,
    /// The sets of cars that they have moved, apart from those within another set.
    moved: Vec<u128>,
}

const MAX_COUNT: u64 = (1 << 53) - 1;

impl Routes {
    pub fn of(cluster: &Cluster, board: &Board) -> Self {
        let mut routes = Self::default();
        let mut layer = BTreeMap::from([(0, Arrivals { count: 1, retreats: 0, moved: vec![0] })]);
        for left in (1..=cluster.distance[0]).rev() {
            for (state, here) in std::mem::take(&mut layer) {
                let offered = cluster.neighbours(state);
                routes.offered += offered.len() as u64;
                routes.away +=
                    offered.iter().filter(|&&s| cluster.distance[s as usize] > left).count() as u64;
                for next in cluster.nearer(state) {
                    let (car, steps) = cluster.slide(state, next);
                    let retreat = car == 0 && (steps > 0) == (board.goal() == 0);
                    let unreached = Arrivals { count: 0, retreats: u32::MAX, moved: Vec::new() };
                    let there = layer.entry(next).or_insert(unreached);
                    there.count = (there.count + here.count).min(MAX_COUNT);
                    there.retreats = there.retreats.min(here.retreats + u32::from(retreat));
                    for cars in here.moved.iter().map(|cars| cars | 1 << car) {
                        if there.moved.iter().all(|known| cars & !known != 0) {
                            there.moved.retain(|known| known & !cars != 0);
                            there.moved.push(cars);
                        }
                    }
                    routes.movers |= 1 << car;
                }
            }
        }
        let most_cars =
            layer.values().flat_map(|end| &end.moved).map(|cars| cars.count_ones()).max();
        routes.repeats = cluster.distance[0] - most_cars.unwrap_or(0);
        routes.retreats = layer.values().map(|end| end.retreats).min().unwrap_or(0);
        routes.count = layer.values().fold(0, |count, end| (count + end.count).min(MAX_COUNT));
        routes
    }
}
