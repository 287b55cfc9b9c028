//! IDs, as typed and with a right check round any payload, and the values of flags.
#![no_main]

use cacumen_bulls::SolveOptions;
use cacumen_core::id::{Kind, encode};
use cacumen_core::{Date, Range};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    let [sudoku, rush, bulls] =
        [Kind::Sudoku, Kind::Rush, Kind::Bulls].map(|kind| encode(kind, bytes));
    for id in [&sudoku, &*text] {
        drop(cacumen_sudoku::Puzzle::from_id(id));
    }
    drop(cacumen_rush::Board::from_id(&rush));
    // This opens a riddle without grading it, which may rightly list two million codes.
    cacumen_bulls::read(bulls.as_bytes(), &SolveOptions::new()).for_each(drop);
    drop((text.parse::<Date>(), text.parse::<Range>(), text.parse::<cacumen_sudoku::Size>()));
    drop((text.parse::<cacumen_rush::Move>(), text.parse::<cacumen_rush::Memory>()));
    drop((text.parse::<cacumen_rush::Size>(), text.parse::<cacumen_rush::census::Shard>()));
});
