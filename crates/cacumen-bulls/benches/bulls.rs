//! The kernels at work. Each benchmark checks its answer.

use cacumen_bulls::{
    Control, GenerateOptions, Method, Preset, RulesOptions, SolveOptions, StrategyOptions,
};

fn main() {
    divan::main();
}

fn total(preset: Preset, method: Method) -> u64 {
    let options = StrategyOptions::new().rules(RulesOptions::new().preset(preset)).method(method);
    cacumen_bulls::strategy(&options, &Control::new()).unwrap().total
}

#[divan::bench(sample_count = 20)]
fn knuth_classic() {
    assert_eq!(total(Preset::Classic, Method::Knuth), 27139);
}

#[divan::bench(sample_count = 20)]
fn optimal_mastermind() {
    assert_eq!(total(Preset::Mastermind, Method::Optimal), 5625);
}

#[divan::bench]
fn solve_three_clues() {
    let solution =
        cacumen_bulls::solve("1234 0 2\n5612 1 1\n7129 1 2", &SolveOptions::new(), &Control::new());
    assert_eq!(solution.unwrap().count, 8);
}

#[divan::bench(sample_count = 20)]
fn twenty_riddles() {
    let riddles = cacumen_bulls::generate(&GenerateOptions::new(), "bench", 20, &Control::new());
    assert_eq!(riddles.unwrap().flatten().count(), 20);
}
