//! The generator, checked by the reference code.

use crate::reference;
use crate::support::*;
use cacumen_sudoku::*;

fn image(symmetry: Symmetry, side: usize, cell: usize) -> usize {
    let row = cell / side;
    let col = cell % side;
    let last = side - 1;
    match symmetry.name() {
        "rotate180" => (last - row) * side + last - col,
        "rotate90" => col * side + last - row,
        "mirror" => row * side + last - col,
        "flip" => (last - row) * side + col,
        "diagonal" => col * side + row,
        _ => cell,
    }
}

/// Fails unless the puzzle is unique, symmetric and rated as the reference rates it.
fn check(made: &Generated, symmetry: Symmetry) {
    let grid = made.puzzle().clues();
    let is_clue = |cell: usize| grid.digits()[cell] != 0;
    assert!(
        (0..grid.size().cells())
            .all(|cell| is_clue(cell) == is_clue(image(symmetry, grid.size().side(), cell)))
    );
    assert_eq!(solved(made.puzzle()).solution.as_ref(), Some(made.solution()));
    assert!(grid.size() > Size::CLASSIC || reference::count(grid, 2) == 1, "{grid}");
    assert_eq!(
        reference::hardest(grid),
        Some(made.hardest()).filter(|_| made.level() != Level::Extreme),
        "{grid}"
    );
}

fn check_levels_and_techniques(each_level: u64, each_technique: u64) {
    for &level in Level::ALL {
        for made in made(&GenerateOptions::new().level(level), "levels", each_level) {
            check(&made, Symmetry::Rotate180);
            assert_eq!(made.level(), level);
            let band = [36..=45, 28..=35].get(level as usize).cloned().unwrap_or(17..=81);
            assert!(band.contains(&made.puzzle().clues().filled()));
        }
    }
    for rung in [Technique::NakedPair, Technique::XWing, Technique::WWing] {
        for made in made(&GenerateOptions::new().requires(rung), "rungs", each_technique) {
            check(&made, Symmetry::Rotate180);
            assert_eq!(made.hardest(), rung);
        }
    }
}

#[test]
fn puzzles_are_as_labelled() {
    check_levels_and_techniques(12, 4);
}

#[test]
#[ignore = "takes minutes; run it in a release build"]
fn slow_thousands_of_puzzles_are_as_labelled() {
    check_levels_and_techniques(1000, 50);
}

#[test]
fn minimal_puzzles_have_no_spare_orbit() {
    for (&symmetry, side) in
        Symmetry::ALL.iter().flat_map(|symmetry| [(symmetry, 6), (symmetry, 9)])
    {
        let made = &made(&any_of_size(side).symmetry(symmetry).minimal(true), "minimal", 1)[0];
        check(made, symmetry);
        let digits = made.puzzle().clues().digits();
        for clue in (0..digits.len()).filter(|&cell| digits[cell] != 0) {
            let mut fewer = digits.to_vec();
            std::iter::successors(Some(clue), |&cell| Some(image(symmetry, side, cell)))
                .take(4)
                .for_each(|cell| fewer[cell] = 0);
            assert_eq!(solved(&Grid::from_digits(&fewer).unwrap().into()).status, Status::Multiple);
        }
    }
}

#[test]
fn every_size_has_its_levels() {
    for &size in Size::ALL {
        for &level in Level::ALL.iter().filter(|&&level| size.side() > 4 || level == Level::Easy) {
            let made = &made(&GenerateOptions::new().size(size).level(level), "sizes", 1)[0];
            assert_eq!((made.level(), made.puzzle().size()), (level, size));
            if size.side() < 16 || level < Level::Master {
                check(made, Symmetry::Rotate180);
            }
        }
    }
}

#[test]
fn clues_and_effort_narrow_a_level() {
    let options = GenerateOptions::new()
        .level(Level::Medium)
        .clues(Range::from(25..=26))
        .effort(Range::from(400..));
    for made in made(&options, "narrow", 5) {
        assert!((25..=26).contains(&made.puzzle().clues().filled()) && made.effort() >= 400);
        assert_eq!(rated(made.puzzle()).effort, Some(made.effort()));
    }
}

#[test]
fn a_batch_is_the_same_however_it_is_cut() {
    let options = GenerateOptions::new().level(Level::Hard);
    let whole = made(&options, "cut", 150);
    assert_eq!(made(&options, "cut", 3), whole[..3]);
    let tail = generate(&options, "cut", 150, &Control::new()).unwrap().skip(147);
    assert_eq!(tail.map(Result::unwrap).collect::<Vec<_>>(), whole[147..]);
}

#[test]
fn days_series_and_levels_all_differ() {
    let day = |level: Level, series, date: &str| {
        let made = daily(
            &GenerateOptions::new().level(level),
            series,
            date.parse().unwrap(),
            &Control::new(),
        );
        made.unwrap().solution().clone()
    };
    let first = day(Level::Easy, "", "2027-01-01");
    assert_eq!(first, day(Level::Easy, "", "2027-01-01"));
    assert!(
        ![
            day(Level::Easy, "", "2027-01-02"),
            day(Level::Easy, "other", "2027-01-01"),
            day(Level::Medium, "", "2027-01-01")
        ]
        .contains(&first)
    );
}

#[test]
fn impossible_requests_say_so() {
    let new = GenerateOptions::new;
    for (options, kind, cause) in [
        (new().clues(Range::from(16)), ErrorKind::NoAnswer, "16 clues"),
        (
            new().symmetry(Symmetry::Rotate90).clues(Range::from(30..=31)),
            ErrorKind::NoAnswer,
            "rotate90",
        ),
        (any_of_size(4).level(Level::Hard), ErrorKind::NoAnswer, "easy"),
        (new().level(Level::Easy).requires(Technique::XWing), ErrorKind::Input, "master"),
        (new().generator(2), ErrorKind::Input, "generator 2"),
        (any_of_size(6).level(Level::Hard).clues(Range::from(34)), ErrorKind::NoAnswer, "too rare"),
    ] {
        let error = generate(&options, "", 2, &Control::new())
            .and_then(Iterator::collect::<Result<Vec<_>>>)
            .unwrap_err();
        assert!(error.kind() == kind && error.to_string().contains(cause), "{error}");
    }
}
