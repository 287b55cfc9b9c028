//! The SE rating on fixed cases, which need no corpus.

use cacumen_sudoku::*;

#[test]
fn each_kind_of_step_keeps_its_rating() {
    let cases = include_str!("se-ratings.txt").lines().filter(|line| !line.starts_with('#'));
    let mut checked = 0;
    for case in cases {
        let (puzzle, expected) = case.split_once(' ').unwrap();
        let options = RateOptions::new().se(true);
        let rating = rate(&puzzle.parse().unwrap(), &options, &Control::new()).unwrap();
        assert_eq!(format!("{:.1}", rating.se.unwrap()), expected, "{puzzle}");
        checked += 1;
    }
    assert_eq!(checked, 89);
}
