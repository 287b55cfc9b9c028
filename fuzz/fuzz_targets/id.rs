//! IDs, as typed and with a right check round any payload, and the values of flags. Whatever
//! opens must write out and open the same again.
#![no_main]

use std::fmt::{Debug, Display};
use std::str::FromStr;

use cacumen_bulls::SolveOptions;
use cacumen_core::id::{Kind, encode};
use cacumen_core::{Date, Range};
use cacumen_rush::census::Shard;
use cacumen_rush::{Board, Memory, Move};
use cacumen_sudoku::Puzzle;

fn assert_reads_back<T: FromStr<Err: Debug> + Display + PartialEq + Debug>(text: &str) {
    if let Ok(value) = text.parse::<T>() {
        assert_eq!(value.to_string().parse::<T>().unwrap(), value);
    }
}

/// For a value that has no written form: case and the space round it must not matter.
fn assert_reads_loosely<T: FromStr + PartialEq + Debug>(text: &str) {
    let loose = format!(" {} ", text.to_ascii_uppercase());
    assert_eq!(loose.parse::<T>().ok(), text.parse::<T>().ok());
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    let [sudoku, rush, bulls] =
        [Kind::Sudoku, Kind::Rush, Kind::Bulls].map(|kind| encode(kind, 1, bytes));
    assert!(Puzzle::from_id(&rush).is_err() && Board::from_id(&sudoku).is_err());

    for puzzle in [&sudoku, &*text].into_iter().flat_map(Puzzle::from_id) {
        assert_eq!(Puzzle::from_id(&puzzle.id()).unwrap(), puzzle);
    }
    for board in [&rush, &*text].into_iter().flat_map(Board::from_id) {
        assert_eq!(Board::from_id(&board.id()).unwrap(), board);
    }
    // This opens a riddle without grading it, which may rightly list two million codes.
    for record in cacumen_bulls::read(bulls.as_bytes(), &SolveOptions::new()).flatten() {
        let riddle = record.value;
        for clue in riddle.clues() {
            let mut game = cacumen_bulls::Puzzle::new(riddle.rules().clone());
            game.push(&clue, None).unwrap();
            assert_eq!(game.clues(), [clue]);
        }
    }

    assert_reads_back::<Date>(&text);
    assert_reads_back::<Range>(&text);
    assert_reads_back::<cacumen_sudoku::Size>(&text);
    assert_reads_back::<Move>(&text);
    assert_reads_back::<Shard>(&text);
    assert_reads_loosely::<Memory>(&text);
    assert_reads_loosely::<cacumen_rush::Size>(&text);
});
