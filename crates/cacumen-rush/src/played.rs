//! The moves that a player has made so far.

use crate::{Board, Move};
use cacumen_core::{Result, options};

options! {
    /// What has happened on a board since it was set up.
    pub struct Played {
        /// Moves to play on the board first, such as `B+2`, `AL1` or `C↑1`. An illegal one is an error.
        #[flag(value("MOVES"))]
        after: Vec<Move> = Vec::new(),
    }
}

impl Played {
    /// The board as those moves leave it.
    pub fn on(&self, start: &Board) -> Result<Board> {
        let board = self.after.iter().try_fold(start.clone(), |board, slide| board.play(slide));
        board.map_err(|error| error.about_option("after"))
    }
}
