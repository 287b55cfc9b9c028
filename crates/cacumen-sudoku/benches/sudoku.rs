//! The Sudoku kernels, in process. Each benchmark asserts its answers.

use cacumen_sudoku::*;
use divan::Bencher;
use divan::counter::ItemsCount;

fn main() {
    divan::main();
}

fn made(options: &GenerateOptions, n: u64) -> Vec<Generated> {
    generate(options, "bench", n, &Control::new()).unwrap().map(Result::unwrap).collect()
}

fn minimal() -> GenerateOptions {
    GenerateOptions::new().level(LevelChoice::Any).symmetry(Symmetry::None).minimal(true)
}

/// Runs `work` on 256 minimal puzzles.
fn on_minimal_puzzles(bencher: Bencher, work: impl Fn(&[Puzzle]) -> bool + Sync) {
    let puzzles: Vec<Puzzle> =
        made(&minimal(), 256).iter().map(|made| made.puzzle().clone()).collect();
    bencher.counter(ItemsCount::new(puzzles.len())).bench(|| assert!(work(&puzzles)));
}

#[divan::bench(args = Engine::ALL)]
fn solve_together(bencher: Bencher, engine: Engine) {
    on_minimal_puzzles(bencher, |puzzles| {
        let answers = solve_many(puzzles, &SolveOptions::new().engine(engine), &Control::new());
        answers.unwrap().iter().all(|answer| answer.status == Status::Unique)
    });
}

#[divan::bench]
fn solve_singly(bencher: Bencher) {
    on_minimal_puzzles(bencher, |puzzles| {
        let options = SolveOptions::new();
        let control = Control::new();
        puzzles.iter().all(|puzzle| solve(puzzle, &options, &control).unwrap().solution.is_some())
    });
}

#[divan::bench(args = [false, true], sample_count = 10)]
fn rate_with_se(bencher: Bencher, se: bool) {
    on_minimal_puzzles(bencher, |puzzles| {
        let options = RateOptions::new().se(se);
        puzzles
            .iter()
            .all(|puzzle| rate(puzzle, &options, &Control::new()).unwrap().level.is_some())
    });
}

#[divan::bench(sample_count = 10)]
fn generate_minimal(bencher: Bencher) {
    bencher
        .counter(ItemsCount::new(1000u32))
        .bench(|| assert_eq!(made(&minimal(), 1000).len(), 1000));
}

#[divan::bench(args = [9, 12, 16], sample_count = 3)]
fn generate_hard(bencher: Bencher, side: usize) {
    let options = GenerateOptions::new().size(Size::new(side).unwrap()).level(Level::Hard);
    bencher.counter(ItemsCount::new(20u32)).bench(|| {
        assert!(made(&options, 20).iter().all(|made| made.level() == Level::Hard));
    });
}
