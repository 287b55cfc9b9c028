//! Searches from a board toward the exit, to solve it or to learn whether it needs every piece.

use super::code::{self, Codes};
use super::front::Node;
use super::layouts::Layouts;
use super::position::Position;
use super::tables::Moves;
use super::walk::{Survey, Walker};

impl Survey {
    /// Whether the hardest state passes the tests of [`Walker::is_minimal`] that need no search.
    pub fn may_be_minimal(&self, layouts: &Layouts) -> bool {
        match self.moves {
            0 => false,
            // No solution is shorter, so any piece but the red car can go.
            1 => {
                let (across, down) = self.hardest.bitboards(layouts);
                (across | down).count_ones() == 2
            }
            _ => true,
        }
    }
}

impl<M: Moves> Walker<M> {
    /// Whether removing any one piece but the red car shortens the hardest state's solution.
    ///
    /// Removing pieces never lengthens a solution. So a piece that moves in a shortest solution
    /// is needed, and if some set of the others can go, any one of that set can. Most boards
    /// are not minimal, and that is shown cheaply on a board with few pieces: all idle pieces
    /// are taken off, and one returns each time that a short cut runs through it.
    pub fn is_minimal(&mut self, survey: &Survey) -> bool {
        if survey.moves <= 1 {
            return survey.may_be_minimal(self.layouts);
        }
        let mut idle = std::mem::take(&mut self.parts);
        idle.clear();
        survey.hardest.others(self.layouts, &mut idle);
        idle.retain(|part| part.0 & survey.swept == 0);
        // The cells of the idle pieces that are not yet known to be needed, and of those taken off.
        let mut doubtful: u64 = idle.iter().map(|part| part.0).sum();
        let mut off = doubtful;
        while off != 0 {
            let board = survey.hardest.without(self.layouts, off);
            let Some(swept) = self.short_cut(&board, survey.moves) else { break };
            let mut crossed = idle.iter().filter(|part| part.0 & off & swept != 0);
            let part = *crossed.next().expect("the whole board has no short cut");
            if crossed.next().is_none() {
                doubtful &= !part.0;
            }
            off &= !part.0;
            if off == 0 {
                // Those that were put back on suspicion alone get another trial.
                off = idle.iter().map(|part| part.0).find(|p| p & doubtful != 0).unwrap_or(0);
            }
        }
        self.parts = idle;
        off == 0
    }

    /// The cells swept by a solution of fewer than `moves` moves, if `board` has one.
    /// The red car must not be at the exit.
    pub fn short_cut(&mut self, board: &Position, moves: u32) -> Option<u64> {
        self.search(board, moves, |_| {})
    }

    /// The states of a shortest solution, if it has fewer than `moves` moves, up to the one
    /// from which the red car drives out.
    pub fn solve(&mut self, board: &Position, moves: u32) -> Option<Vec<Position>> {
        let tables = self.trial.tables;
        let mut path = Vec::new();
        self.search(board, moves, |codes| path.push(tables.position(codes, board.walls)))?;
        path.reverse();
        Some(path)
    }

    /// As [`short_cut`](Self::short_cut), and shows `visit` the solution's states, last first.
    fn search(
        &mut self,
        board: &Position,
        moves: u32,
        mut visit: impl FnMut(&Codes),
    ) -> Option<u64> {
        let row = self.layouts.red_row();
        let size = self.layouts.size;
        let exit = M::exit(self.layouts);
        debug_assert!((1..self.layouts.goal()).contains(&board.rows[row]), "the red car is out");
        // The covered cells ahead of the red car. Its row's layout is the column of its nose.
        let ahead = |node: &Node<M>| {
            let red = node.codes[row];
            u32::from(code::covered(red)) >> (code::layout(red) + 1)
        };
        let front = &mut self.trial;
        front.enter(board);
        front.push(front.node(board));
        for left in (1..moves).rev() {
            if let Some(&node) = front.nodes.iter().find(|node| ahead(node) == 0) {
                let edge = code::edge(node.codes[row], exit);
                let mut swept = front.tables.swept[edge];
                visit(&node.codes);
                front.retrace(&mut [node], |_, node, cells| {
                    swept |= cells;
                    visit(&node.codes);
                });
                return Some(swept);
            }
            if (left as usize) < size {
                // Each car ahead of the red one costs a move, and so does the red car.
                front.nodes.retain(|node| ahead(node).count_ones() < left);
            }
            front.advance(M::all())?;
        }
        None
    }
}
