//! The worked example of the module's documentation.

use super::front::Front;
use super::{Layouts, Moves, Position, Walker};

/// The example's board, with these layouts for the red car's row and for car B's column.
fn board(red: u8, blocker: u8) -> Position {
    let mut position = Position::default();
    position.rows[1] = red;
    position.columns[2] = blocker;
    position
}

#[test]
fn a_lane_of_four_cells_has_six_layouts() {
    let layouts = Layouts::of(4);
    let cells: Vec<u8> = layouts.all.iter().map(|layout| layout.cells).collect();
    assert_eq!(cells, [0, 0b0011, 0b0110, 0b1100, 0b0111, 0b1110]);
    assert_eq!(layouts.groups, [0..1, 1..4, 4..6]);
    assert_eq!(board(1, 1).text(layouts), "ooBoAABooooooooo");
}

#[test]
fn a_move_adds_to_the_codes_and_the_index() {
    let mut front = Front::<u64>::new(4);
    front.enter(&board(1, 1));
    let start = front.node(&board(1, 1));
    assert_eq!((start.codes[1], start.codes[8], start.index), (135, 131, 0));
    assert_eq!(start.legal, u64::only(40) | u64::only(41));

    let child = front.child(&start, 41);
    assert_eq!(child.index, 6);
    assert_eq!(child.codes, front.node(&board(1, 3)).codes);
}

#[test]
fn the_search_spreads_from_the_goal() {
    let goal = board(3, 3);
    let mut front = Front::<u64>::new(4);
    front.enter(&goal);
    front.push(front.node(&goal));
    while front.advance(u64::MAX).is_some() {}
    assert_eq!(front.trail, [8, 6, 7, 0, 3]);
    assert_eq!(front.layers, [1, 3]);

    let mut walker = Walker::<u64>::new(4);
    walker.enter(&goal);
    let survey = walker.walk(&goal, |_| true).unwrap();
    assert_eq!((survey.states, survey.moves, survey.hardest), (5, 2, board(1, 1)));
    assert_eq!(walker.report.distances, [1, 2, 2]);
}
