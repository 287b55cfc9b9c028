//! Finds square grids among rows, some of which are bare.
//!
//! A spreadsheet writes bare separators both for a row of blanks and for the space round a grid.

pub enum Tiling {
    /// The first row of each grid.
    Only(Vec<usize>),
    None,
    Several,
}

/// The ways to cover every row that is not `bare` with grids of `side` rows.
pub fn tile(bare: &[bool], side: usize) -> Tiling {
    let holds_grid = |at: usize| bare.get(at..at + side).is_some_and(|rows| rows.contains(&false));
    // How many ways there are to tile the rows from each one on, up to 2.
    let mut ways = vec![1u8; bare.len() + 1];
    for at in (0..bare.len()).rev() {
        let skipping = if bare[at] { ways[at + 1] } else { 0 };
        let starting = if holds_grid(at) { ways[at + side] } else { 0 };
        ways[at] = (skipping + starting).min(2);
    }
    match ways[0] {
        0 => return Tiling::None,
        1 => {}
        _ => return Tiling::Several,
    }
    let mut starts = Vec::new();
    let mut at = 0;
    while at < bare.len() {
        if holds_grid(at) && ways[at + side] > 0 {
            starts.push(at);
            at += side;
        } else {
            at += 1;
        }
    }
    Tiling::Only(starts)
}
