//! Every notation of clues, lists of symbols and lists of words.
#![no_main]

use cacumen_bulls::{Puzzle, Rules, RulesOptions, SolveOptions, read, read_words};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    let (symbols, clues) = text.split_once('\n').unwrap_or_default();
    let named = RulesOptions::new().symbols(symbols);
    read(bytes, &SolveOptions::new()).for_each(drop);
    read(clues.as_bytes(), &SolveOptions::new().rules(named.clone())).for_each(drop);
    if let Ok(rules) = Rules::new(&named) {
        drop(Puzzle::new(rules).push(clues, None));
    }
    if let Ok(words) = read_words(bytes) {
        drop(Rules::new(&RulesOptions::new().words(words)));
    }
});
