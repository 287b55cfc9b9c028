//! What a reader has been told about a 9×9 position, and what follows from just that.

use super::board::{Board, Mark};

#[derive(Clone)]
pub struct Knowledge<'b> {
    board: &'b Board,
    /// Lists of marks of which at least one is true.
    pub choices: Vec<Vec<Mark>>,
    pub denied: Vec<Mark>,
}

/// Whether a mark can be picked from each list, with no two that clash.
fn can_pick(board: &Board, choices: Vec<Vec<Mark>>) -> bool {
    let Some(fewest) = choices.iter().min_by_key(|marks| marks.len()) else { return true };
    fewest.iter().any(|&picked| {
        let open = choices.iter().filter(|marks| !marks.contains(&picked));
        can_pick(
            board,
            open.map(|marks| {
                marks.iter().copied().filter(|&mark| !board.clash(mark, picked)).collect()
            })
            .collect(),
        )
    })
}

impl<'b> Knowledge<'b> {
    pub fn new(board: &'b Board) -> Self {
        Self { board, choices: Vec::new(), denied: Vec::new() }
    }

    /// This, and that one of some marks is true, or that none is.
    pub fn with(&self, marks: &[Mark], holds: bool) -> Self {
        let mut more = self.clone();
        if holds {
            more.choices.push(marks.to_vec())
        } else {
            more.denied.extend(marks)
        }
        more
    }

    /// Whether one of some marks must be true, or none can be.
    pub fn shows(&self, marks: &[Mark], holds: bool) -> bool {
        let opposite = self.with(marks, !holds);
        let allowed = |marks: &Vec<Mark>| {
            marks.iter().copied().filter(|mark| !opposite.denied.contains(mark)).collect()
        };
        !can_pick(self.board, opposite.choices.iter().map(allowed).collect())
    }
}
