//! The verb `graph`: a cluster as a picture, with its states in layers by distance, or as a list of moves.

mod dot;
mod drawing;
mod edges;
mod options;
pub mod sketch;
mod svg;

pub use drawing::Drawing;
pub use edges::Edge;
pub use options::{DrawOptions, GraphFormat};

use cacumen_core::{Control, Lang, Result, say};

use crate::search::{Cluster, FAR};
use crate::{AnalyzeOptions, Board, Move};

/// A cluster with more states is drawn as one bar for each layer.
const MAX_DRAWN: usize = 10_000;

/// A cluster, laid out. The layout depends on the cluster alone, so the pictures of two of its
/// states differ only in the marked state and its path.
pub struct Graph {
    board: Board,
    cluster: Cluster,
    /// The states at each distance from a goal, left to right. Without a goal, the distance is
    /// from a fixed state.
    layers: Vec<Vec<u32>>,
    /// The layer of each state.
    depth: Vec<u32>,
    /// The states of a shortest solution, the board first.
    path: Vec<u32>,
}

/// Lays out the cluster of `board`. It fails if that does not fit in the memory allowed.
pub fn graph(board: &Board, options: &AnalyzeOptions, control: &Control) -> Result<Graph> {
    let cluster =
        options.pool.run(options.max_memory, |memory| Cluster::of(board, memory, control))?;
    let all = 0..cluster.states.len() as u32;
    let depth = match cluster.distance[0] {
        FAR => cluster
            .distances_from(Vec::from_iter(all.clone().min_by_key(|&s| cluster.states.get(s)))),
        _ => cluster.distance.clone(),
    };
    let mut layers =
        vec![Vec::new(); depth.iter().max().map_or(0, |&deepest| deepest as usize + 1)];
    all.for_each(|state| layers[depth[state as usize] as usize].push(state));
    let mut graph = Graph { board: board.clone(), cluster, layers, depth, path: vec![0] };
    if !graph.is_summary() {
        graph.untangle();
    }
    while let Some(next) = graph.cluster.nearer(graph.path[graph.path.len() - 1]).next() {
        graph.path.push(next);
    }
    Ok(graph)
}

impl Graph {
    /// The number of states in the cluster.
    pub fn states(&self) -> u64 {
        self.depth.len() as u64
    }

    /// Whether there are too many states to draw each one, so that a layer is drawn as a whole.
    pub fn is_summary(&self) -> bool {
        self.depth.len() > MAX_DRAWN
    }

    fn is_solvable(&self) -> bool {
        self.cluster.distance[0] != FAR
    }

    /// The neighbours of `state` in the given layer.
    fn neighbours_in(&self, state: u32, layer: usize) -> impl Iterator<Item = u32> {
        let neighbours = self.cluster.neighbours(state).iter().copied();
        neighbours.filter(move |&other| self.depth[other as usize] as usize == layer)
    }

    /// Puts each state near its neighbours, sweeping up and down the layers.
    fn untangle(&mut self) {
        const WIDE: u64 = 1 << 20;
        let mut across = vec![0; self.depth.len()];
        let count = self.layers.len();
        self.layers.iter_mut().for_each(|layer| layer.sort_by_key(|&s| self.cluster.states.get(s)));
        for sweep in 0..5 {
            for step in 0..count {
                let at = if sweep % 2 == 0 { step } else { count - 1 - step };
                let beside = if sweep % 2 == 0 { at.wrapping_sub(1) } else { at + 1 };
                let mut layer = std::mem::take(&mut self.layers[at]);
                layer.sort_by_cached_key(|&state| {
                    let places =
                        self.neighbours_in(state, beside).map(|other| across[other as usize]);
                    let (sum, n) = places.fold((0u64, 0), |(sum, n), place| (sum + place, n + 1));
                    sum.checked_div(n).unwrap_or(across[state as usize])
                });
                for (place, &state) in layer.iter().enumerate() {
                    across[state as usize] =
                        WIDE * (2 * place as u64 + 1) / (2 * layer.len() as u64);
                }
                self.layers[at] = layer;
            }
        }
    }

    /// Each move of the path, with the states before and after it.
    fn moves(&self) -> impl Iterator<Item = (u32, u32, Move)> {
        self.path.windows(2).map(|pair| (pair[0], pair[1], self.slide(pair[0], pair[1])))
    }

    /// The move between two neighbours.
    fn slide(&self, from: u32, to: u32) -> Move {
        let (car, steps) = self.cluster.slide(from, to);
        Move::new(&self.board.cars()[car].label, steps)
    }

    fn title(&self, lang: Lang) -> String {
        let states = self.states();
        let moves = self.path.len() - 1;
        let most = self.layers.len() - 1;
        if self.is_solvable() {
            say!(
                lang,
                "States: {states} · Moves from here: {moves} · From the hardest state: {most}",
                "Estados: {states} · Movimientos desde aquí: {moves} · Desde el más difícil: {most}"
            )
        } else {
            say!(lang, "States: {states} · No solution", "Estados: {states} · Sin solución")
        }
    }
}
