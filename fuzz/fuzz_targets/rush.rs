//! Every Rush Hour format, and the rows of a census database.
#![no_main]

use cacumen_rush::{Board, QueryOptions, ReadOptions, query, read};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for record in read(bytes, &ReadOptions::new()).flatten() {
        let id = record.value.id();
        assert_eq!(Board::from_id(&id).unwrap().id(), id);
    }
    query(bytes, &QueryOptions::new()).for_each(drop);
});
