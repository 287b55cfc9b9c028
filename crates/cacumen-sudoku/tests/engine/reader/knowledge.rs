//! What a reader has been told about a 9×9 position, and what follows from just that.

use super::sentence::Unit;

/// A cell from 0 and a digit from 1.
pub type Mark = (usize, usize);

pub fn cells_of((kind, number): Unit) -> Vec<usize> {
    (0..81)
        .filter(|cell| [cell / 9, cell % 9, cell / 27 * 3 + cell % 9 / 3][kind] == number)
        .collect()
}

pub fn sees(a: usize, b: usize) -> bool {
    a != b && (a / 9 == b / 9 || a % 9 == b % 9 || (a / 27 == b / 27 && a % 9 / 3 == b % 9 / 3))
}

pub fn clash(a: Mark, b: Mark) -> bool {
    (a.0 == b.0 && a.1 != b.1) || (a.1 == b.1 && sees(a.0, b.0))
}

pub fn marks(cells: &[usize], digits: &[usize]) -> Vec<Mark> {
    cells.iter().flat_map(|&cell| digits.iter().map(move |&digit| (cell, digit))).collect()
}

#[derive(Clone, Default)]
pub struct Knowledge {
    /// Lists of marks of which at least one is true.
    pub choices: Vec<Vec<Mark>>,
    pub denied: Vec<Mark>,
}

/// Whether a mark can be picked from each list, with no two that clash.
fn can_pick(choices: Vec<Vec<Mark>>) -> bool {
    let Some(fewest) = choices.iter().min_by_key(|marks| marks.len()) else { return true };
    fewest.iter().any(|&picked| {
        let open = choices.iter().filter(|marks| !marks.contains(&picked));
        can_pick(
            open.map(|marks| marks.iter().copied().filter(|&mark| !clash(mark, picked)).collect())
                .collect(),
        )
    })
}

impl Knowledge {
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
        !can_pick(opposite.choices.iter().map(allowed).collect())
    }
}
