//! The states of a cluster that lie at one distance from its goals.

use super::code;
use super::front::Front;
use super::position::Position;
use super::tables::Moves;

/// The states of the cluster of `board` that are `distance` moves from a goal, in no fixed order.
/// There are none if the cluster has more than `most` states.
pub(crate) fn layer(size: usize, board: &Position, distance: u32, most: usize) -> Vec<Position> {
    let states = match size {
        ..=<u64 as Moves>::SIDE => layer_with::<u64>(size, board, distance, most),
        _ => layer_with::<u128>(size, board, distance, most),
    };
    states.unwrap_or_default()
}

fn layer_with<M: Moves>(
    size: usize,
    board: &Position,
    distance: u32,
    most: usize,
) -> Option<Vec<Position>> {
    let mut front = Front::<M>::new(size);
    let tables = front.tables;
    let layouts = tables.layouts;
    front.enter(board);
    front.push(front.node(board));
    let mut goals = Vec::new();
    loop {
        let states = front.nodes.iter().map(|node| &node.codes);
        let out = states.filter(|codes| code::layout(codes[layouts.red_row()]) == layouts.goal());
        goals.extend(out.map(|codes| tables.position(codes, board.walls)));
        if front.advance(M::all()).is_none() {
            break;
        }
        if front.trail.len() > most {
            return None;
        }
    }
    front.rewind(0);
    for goal in &goals {
        front.push(front.node(goal));
    }
    for _ in 0..distance {
        front.advance(M::all())?;
    }
    Some(front.nodes.iter().map(|node| tables.position(&node.codes, board.walls)).collect())
}
