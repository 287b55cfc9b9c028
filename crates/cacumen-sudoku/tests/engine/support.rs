//! Short forms of the engine's calls.

use cacumen_sudoku::*;

/// The variants that the plain reader and the twin of levels know.
pub const FIRST: [Variant; 4] =
    [Variant::Diagonal, Variant::Windoku, Variant::Jigsaw, Variant::Killer];

pub fn made(options: &GenerateOptions, seed: &str, n: u64) -> Vec<Generated> {
    generate(options, seed, n, &Control::new()).unwrap().map(Result::unwrap).collect()
}

pub fn any_of_size(side: usize) -> GenerateOptions {
    GenerateOptions::new().size(Size::new(side).unwrap()).level(LevelChoice::Any)
}

pub fn solved(puzzle: &Puzzle) -> Solution {
    solve(puzzle, &SolveOptions::new(), &Control::new()).unwrap()
}

pub fn rated(puzzle: &Puzzle) -> Rating {
    rate(puzzle, &RateOptions::new(), &Control::new()).unwrap()
}

pub fn hinted(puzzle: &Puzzle, options: &HintOptions) -> Hint {
    hint(puzzle, options, &Control::new()).unwrap()
}

pub fn index(size: Size, row: u8, col: u8) -> usize {
    usize::from(row - 1) * size.side() + usize::from(col - 1)
}

/// Fails unless the step places only true digits and removes only false ones.
pub fn assert_sound(step: &Step, solution: &Grid) {
    let is_true =
        |c: &Candidate| solution.digits()[index(solution.size(), c.row, c.col)] == c.digit;
    assert!(step.placements.len() + step.eliminations.len() > 0, "{step:?}");
    assert!(
        step.placements.iter().all(is_true) && !step.eliminations.iter().any(is_true),
        "{solution} {step:?}"
    );
}

pub fn assert_short_lines(step: &Step) {
    assert!(step.lines.iter().all(|line| line.text.chars().count() <= 160), "{}", step.text);
}

/// Fails unless the puzzle's steps all follow, line by line, and fill its grid. Gives the hardest of them.
pub fn assert_finished_by_logic(puzzle: &Puzzle) -> Option<Technique> {
    let solution = solved(puzzle).solution.unwrap();
    let steps = steps(puzzle, &StepsOptions::new().positions(true), &Control::new()).unwrap().steps;
    steps.iter().for_each(|step| assert_sound(step, &solution));
    if puzzle.size() == Size::CLASSIC
        && puzzle.clues().variant().iter().all(|it| FIRST.contains(it))
    {
        steps.iter().for_each(crate::reader::check);
    }
    if puzzle.size() == Size::CLASSIC && puzzle.clues().variant().is_empty() {
        steps.iter().for_each(assert_short_lines);
    }
    let placed: usize = steps.iter().map(|step| step.placements.len()).sum();
    assert_eq!(placed + puzzle.position().filled(), puzzle.size().cells(), "{}", puzzle.position());
    steps.iter().filter_map(|step| step.technique).max()
}

pub fn corpus_path(name: &str) -> std::path::PathBuf {
    let folder = std::env::var_os("CACUMEN_CORPUS").unwrap_or("../shared/data".into());
    std::path::Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("../..")
        .join(folder)
        .join("sudoku")
        .join(name)
}

/// The records of a file of the public corpus.
pub fn corpus(name: &str) -> Vec<Record<Puzzle>> {
    let path = corpus_path(name);
    let file = std::fs::File::open(path).expect("CACUMEN_CORPUS should name the corpora");
    let records: Vec<_> = read(file, &ReadOptions::new()).map(Result::unwrap).collect();
    assert!(!records.is_empty());
    records
}

/// Settings for a quick property test that draws the same cases on every run.
pub fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(9);
    proptest::test_runner::Config {
        cases,
        rng_seed,
        failure_persistence: None,
        ..Default::default()
    }
}

pub fn text_in(puzzle: &Puzzle, format: Format) -> Result<String> {
    Ok(convert(puzzle, &ConvertOptions::new().to(format))?.text)
}
