//! The public puzzles with further rules.

use crate::support::*;
use cacumen_sudoku::*;

/// What a record says of its puzzle: the solution, or else the status.
fn expected(record: &Record<Puzzle>) -> &str {
    record.extra.split(' ').next().unwrap()
}

#[test]
#[ignore = "needs the corpora"]
fn each_puzzle_gets_its_answer_and_is_written_as_it_came() {
    let text = std::fs::read_to_string(corpus_path("variants/rules.txt")).unwrap();
    for (record, line) in corpus("variants/rules.txt").iter().zip(text.lines()) {
        assert_eq!(solved(&record.value).to_string(), expected(record));
        assert!(
            record.value.clues().variant().contains(&Variant::Killer)
                || line.starts_with(&record.value.clues().to_string())
        );
    }
    for record in &corpus("variants/rules-hard.txt")[..7] {
        assert_eq!(solved(&record.value).to_string(), expected(record));
    }
}

#[test]
#[ignore = "needs the corpora"]
fn each_link_gets_its_answer_or_is_refused_by_name() {
    let text = std::fs::read_to_string(corpus_path("variants/f-puzzles.txt")).unwrap();
    let mut refused = Vec::new();
    for (link, solution) in text.lines().filter_map(|line| line.split_once(' ')) {
        match link.parse::<Puzzle>() {
            Ok(puzzle) => {
                let found = solved(&puzzle).solution.unwrap();
                assert_eq!(String::from_iter(found.digits().iter().map(u8::to_string)), solution);
            }
            Err(error) => refused.push(error.to_string()),
        }
    }
    let names =
        ["between", "7×7", "indexer", "indexer", "xsum", "entropic", "zipper", "slowthermo"];
    assert_eq!(refused.len(), names.len());
    assert!(refused.iter().zip(names).all(|(message, name)| message.contains(name)), "{refused:?}");
}

#[test]
#[ignore = "needs the corpora"]
fn logic_finishes_some_and_a_hint_outlines_a_long_proof() {
    let records = corpus("variants/rules.txt");
    for record in &records[..13] {
        assert_finished_by_logic(&record.value);
    }
    let options = StepsOptions::new().positions(true);
    let steps = steps(&records[16].value, &options, &Control::new()).unwrap().steps;
    let longest = steps.iter().max_by_key(|step| step.lines.len()).unwrap();
    let hint = hinted(longest.before().unwrap(), &HintOptions::new());
    assert!(longest.lines.len() > 200 && hint.steps[0].lines.len() < 20);
    assert!(hint.text.contains("The proof is long"));
    assert_eq!(hint.steps[0].eliminations, longest.eliminations);
}

#[test]
#[ignore = "needs the corpora, and takes minutes; run it in a release build"]
fn slow_every_puzzle_gets_its_answer_and_sound_steps() {
    let hard = corpus("variants/rules-hard.txt");
    hard.iter().for_each(|record| assert_eq!(solved(&record.value).to_string(), expected(record)));
    let unique = hard[..hard.len() - 2].iter().filter(|record| expected(record).len() == 81);
    for record in corpus("variants/rules.txt").iter().chain(unique) {
        assert_finished_by_logic(&record.value);
    }
}
