//! The kernels, each with its answer checked.

use cacumen_rush::census::{EnumerateOptions, Plan};
use cacumen_rush::{AnalyzeOptions, Board, Control, GenerateOptions, Level, Metric, SolveOptions};
use divan::{Bencher, black_box};

const HARDEST: &str = "GBBoLoGHIoLMGHIAAMCCCKoMooJKDDEEJFFo";

fn main() {
    divan::main();
}

#[divan::bench]
fn parse() -> Board {
    black_box(HARDEST).parse().unwrap()
}

#[divan::bench(args = [Metric::Moves, Metric::Steps])]
fn solve(bencher: Bencher, metric: Metric) {
    let board = parse();
    let options = SolveOptions::new().metric(metric);
    bencher.bench(|| {
        let answer = cacumen_rush::solve(&board, &options, &Control::new()).unwrap();
        assert!(answer.moves == Some(51) || answer.steps == Some(81));
    });
}

#[divan::bench]
fn analyze(bencher: Bencher) {
    let board = parse();
    bencher.bench(|| {
        let analysis = cacumen_rush::analyze(&board, &AnalyzeOptions::new(), &Control::new());
        assert_eq!(analysis.unwrap().states, 4780);
    });
}

#[divan::bench(args = [Level::Easy, Level::Medium, Level::Hard, Level::Extreme], sample_count = 3)]
fn generate_ten(level: Level) {
    let options = GenerateOptions::new().level(level);
    for puzzle in cacumen_rush::generate(&options, "bench", 10, &Control::new()).unwrap() {
        assert_eq!(puzzle.unwrap().level, level);
    }
}

/// One of the 729 units of the wall-free 6×6 census.
#[divan::bench(sample_count = 5)]
fn census_unit() {
    let plan = Plan::new(&EnumerateOptions::new()).unwrap();
    let bytes = plan.run_unit(1, &Control::new()).unwrap();
    assert_eq!(plan.check_unit(1, &bytes).unwrap().states, 29_548_621);
}
