//! Solving, counting, IDs and canonical forms.

use crate::reference;
use crate::support::*;
use cacumen_sudoku::*;
use proptest::prelude::*;

/// A generated puzzle with some cells overwritten, so that it may have no solution or many.
fn damaged() -> impl Strategy<Value = Grid> {
    let edits = prop::collection::vec((0..81usize, -9..10i8), 0..4);
    (prop::sample::select(vec![4, 6, 8, 9, 9]), any::<u32>(), edits).prop_map(
        |(side, seed, edits)| {
            let options = any_of_size(side).clues(Range::from((side * side * 2 / 5) as u32..));
            let mut digits =
                made(&options, &seed.to_string(), 1)[0].puzzle().clues().digits().to_vec();
            for (cell, digit) in edits {
                digits[cell % (side * side)] = digit.clamp(0, side as i8) as u8;
            }
            Grid::from_digits(&digits).unwrap()
        },
    )
}

/// An order of nine lines that keeps each three together.
fn line_order() -> impl Strategy<Value = Vec<usize>> {
    let three = || Just(vec![0, 1, 2]).prop_shuffle();
    (three(), [three(), three(), three()]).prop_map(|(bands, lines)| {
        (0..9).map(|line| bands[line / 3] * 3 + lines[line / 3][line % 3]).collect()
    })
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn both_engines_count_as_the_reference_does(grid in damaged()) {
        let expected = reference::count(&grid, 21) as u64;
        for &engine in Engine::ALL {
            let options = CountOptions::new().engine(engine).limit(20);
            let found = count(&grid.clone().into(), &options, &Control::new()).unwrap();
            prop_assert_eq!((found.count, found.exact), (expected.min(20), expected <= 20));
        }
    }

    #[test]
    fn an_id_holds_any_grid(side in prop::sample::select(Size::ALL), digits in prop::collection::vec(0..=16u8, 256)) {
        let digits: Vec<u8> = digits[..side.cells()].iter().map(|digit| digit % (side.side() as u8 + 1)).collect();
        let puzzle = Puzzle::from(Grid::from_digits(&digits).unwrap());
        prop_assert_eq!(puzzle.id().parse::<Puzzle>().unwrap(), puzzle);
    }

    #[test]
    fn disguises_share_a_canonical_form_and_a_level(
        seed: u32, rows in line_order(), cols in line_order(), turned: bool,
        names in Just((1..=9).collect::<Vec<u8>>()).prop_shuffle(),
    ) {
        let [first, other] = &made(&any_of_size(9), &seed.to_string(), 2)[..] else { unreachable!() };
        let grid = first.puzzle().clues();
        let disguised = |cell: usize| {
            let row = rows[cell / 9];
            let col = cols[cell % 9];
            let digit = grid.digits()[if turned { col * 9 + row } else { row * 9 + col }];
            if digit == 0 { 0 } else { names[usize::from(digit) - 1] }
        };
        let twin = Grid::from_digits(&(0..81).map(disguised).collect::<Vec<_>>()).unwrap();
        let canonical = canon(grid).unwrap().canonical;
        prop_assert_eq!(&canon(&twin).unwrap().canonical, &canonical);
        prop_assert_ne!(&canon(other.puzzle().clues()).unwrap().canonical, &canonical);
        for same in [twin, canonical] {
            prop_assert_eq!(rated(&same.into()).level, Some(first.level()));
        }
    }
}

#[test]
fn the_empty_4x4_has_288_solutions_in_two_disguises() {
    let empty: Puzzle = "................".parse().unwrap();
    assert_eq!(count(&empty, &CountOptions::new(), &Control::new()).unwrap().count, 288);
    let forms: std::collections::BTreeSet<Grid> = made(&any_of_size(4), "all", 200)
        .iter()
        .map(|made| canon(made.solution()).unwrap().canonical)
        .collect();
    assert_eq!(forms.len(), 2);
}

#[test]
fn sparse_grids_do_not_stall_either_engine() {
    let impossible =
        ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";
    let loose = ".....6....59.....82....8....45........3........6..3.54...325..6..................";
    for (text, status) in [
        (impossible, Status::None),
        (loose, Status::Multiple),
        (&".".repeat(256), Status::Multiple),
    ] {
        for &engine in Engine::ALL {
            let answer =
                solve(&text.parse().unwrap(), &SolveOptions::new().engine(engine), &Control::new());
            assert_eq!(answer.unwrap().status, status);
        }
    }
}

#[test]
fn a_cancelled_count_stops() {
    let control = Control::new();
    control.cancel();
    let endless =
        count(&".".repeat(81).parse().unwrap(), &CountOptions::new().limit(u64::MAX), &control);
    assert_eq!(endless.unwrap_err().kind(), ErrorKind::Cancelled);
}
