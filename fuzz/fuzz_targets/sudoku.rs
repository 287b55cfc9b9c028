//! Every Sudoku format. What is read must write out and read back the same.
#![no_main]

use cacumen_sudoku::{Format, Grid, ReadOptions, convert, read};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let told = Format::ALL.get(bytes.len() % (3 * Format::ALL.len())).copied();
    for record in read(bytes, &ReadOptions::new().from_format(told)).flatten() {
        let line = convert(&record.value, &cacumen_sudoku::ConvertOptions::new().to(Format::Line))
            .unwrap()
            .text;
        assert_eq!(line.parse::<Grid>().unwrap().to_string(), record.value.position().to_string());
    }
});
