//! Every notation of clues, lists of symbols and lists of words. What is read must write out and
//! read back the same.
#![no_main]

use cacumen_bulls::{Puzzle, Rules, RulesOptions, SolveOptions, read, read_words};

fn assert_reads_back(puzzle: &Puzzle) {
    let mut again = Puzzle::new(puzzle.rules().clone());
    for clue in puzzle.clues() {
        again.push(&clue, None).unwrap();
    }
    assert_eq!(again.clues(), puzzle.clues());
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for record in read(bytes, &SolveOptions::new()).flatten() {
        assert_reads_back(&record.value);
    }

    let text = String::from_utf8_lossy(bytes);
    let (symbols, clues) = text.split_once('\n').unwrap_or_default();
    let named = RulesOptions::new().symbols(symbols);
    for record in read(clues.as_bytes(), &SolveOptions::new().rules(named.clone())).flatten() {
        assert_reads_back(&record.value);
    }
    if let Ok(rules) = Rules::new(&named) {
        let mut puzzle = Puzzle::new(rules);
        let is_taken = puzzle.push(clues, None).is_ok();
        assert_eq!(puzzle.clues().len(), usize::from(is_taken));
        assert_reads_back(&puzzle);
    }

    if let Ok(words) = read_words(bytes) {
        assert_eq!(read_words(format!("word\n{}", words.join("\n")).as_bytes()).unwrap(), words);
        if let Ok(rules) = Rules::new(&RulesOptions::new().words(words.clone())) {
            for word in words.iter().filter_map(|word| rules.check(word).ok()) {
                let score = rules.score(&word, &word).unwrap();
                assert_eq!((usize::from(score.bulls), score.cows), (rules.length(), 0));
            }
        }
    }
});
