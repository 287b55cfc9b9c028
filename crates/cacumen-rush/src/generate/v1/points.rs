//! Frozen: the points by which generators 1 and 2 prefer one puzzle to another.

use cacumen_core::Control;

use crate::analyze::Routes;
use crate::search::Cluster;
use crate::{Board, Memory};

/// How unobvious a puzzle is for its length, or 0 if its cluster has more than `most` states.
pub(super) fn unobviousness(board: &Board, moves: u32, most: usize) -> u32 {
    let Ok(cluster) = Cluster::within(board, most, &Memory::ANY.alone(), &Control::new()) else {
        return 0;
    };
    points(&Routes::of(&cluster, board), moves)
}

/// How unobvious these shortest solutions are for their length.
pub(in crate::generate) fn points(routes: &Routes, moves: u32) -> u32 {
    let moves = moves.max(1);
    let narrowness = 40u32.saturating_sub(20 * routes.count.max(1).ilog2() / moves);
    let traps = (100 * routes.away / routes.offered.max(1)) as u32;
    (200 * routes.retreats + 100 * routes.repeats) / moves + traps + narrowness
}
