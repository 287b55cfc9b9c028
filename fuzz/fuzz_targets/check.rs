//! No answer makes `check` fail, and every score is from 0 to 1.
#![no_main]

use cacumen_bulls::{CheckOptions, RulesOptions};
use cacumen_core::Control;

const SUDOKUS: [&str; 3] = [
    "1.....2..3.....4",
    "................+diagonal+cages=3:r1c1r1c2",
    ".8......6......5...5...4..33.....9...4.8.1.3.5.937.8..........8....3.7..7.6...149",
];
const BOARDS: [&str; 2] = ["ooBoooooBoooAABoooooooooooooooooCCoo", "oBoooBAAoooooooo exit=left"];
/// Each has its symbols and its clues.
const GAMES: [(&str, &str); 3] = [
    ("0-9", "682 1 0\n614 0 1\n2?6 0 2"),
    ("colours", "red blue green 1 1"),
    ("a-z", "crane ⬛🟨⬛⬛🟩"),
];

fn assert_scored(correct: bool, score: f64) {
    assert!((0.0..=1.0).contains(&score) && (!correct || score == 1.0));
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let answer = &String::from_utf8_lossy(bytes);
    let control = &Control::new();
    for puzzle in SUDOKUS.map(|line| line.parse().unwrap()) {
        let it = cacumen_sudoku::check(&puzzle, answer, &Default::default(), control).unwrap();
        assert_scored(it.correct, it.score);
    }
    for board in BOARDS.map(|line| line.parse().unwrap()) {
        let it = cacumen_rush::check(&board, answer, &Default::default(), control).unwrap();
        assert_scored(it.correct, it.score);
    }
    for (symbols, clues) in GAMES {
        let options = CheckOptions::new().rules(RulesOptions::new().symbols(symbols));
        let it = cacumen_bulls::check(clues, answer, &options).unwrap();
        assert_scored(it.correct, it.score);
    }
});
