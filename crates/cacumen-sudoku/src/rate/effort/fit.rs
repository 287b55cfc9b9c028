//! Fits the weights of the effort model by least squares, and cross-validates them.
//!
//! The data are the mean solving times of real players published under CC0
//! as `synnwang/sudoku_dataset_difficulty`. To refit, run this test with `--ignored --nocapture`
//! and copy the weights that it prints.

use super::{WEIGHTS, features, predict};
use crate::model::position::Position;
use crate::solve::prove;
use crate::{Control, ReadOptions, read};

/// A puzzle's features, and the logarithm of its mean time.
type Sample = ([f64; 4], f64);

const FOLDS: usize = 10;

/// Solves the normal equations by Gauss-Jordan elimination.
fn fit<'a>(samples: impl Iterator<Item = &'a Sample>) -> [f64; 4] {
    let mut rows = [[0.0; 5]; 4];
    for (features, time) in samples {
        for (row, factor) in rows.iter_mut().zip(features) {
            row.iter_mut()
                .zip(features.iter().chain([time]))
                .for_each(|(sum, term)| *sum += factor * term);
        }
    }
    for pivot in 0..4 {
        let unit = rows[pivot].map(|value| value / rows[pivot][pivot]);
        rows = rows.map(|row| std::array::from_fn(|col| row[col] - row[pivot] * unit[col]));
        rows[pivot] = unit;
    }
    rows.map(|row| row[4])
}

fn spearman(a: &[f64], b: &[f64]) -> f64 {
    // A value's rank, with ties shared, about the mean rank.
    let ranks = |values: &[f64]| -> Vec<f64> {
        let rank =
            |value| values.iter().map(|other| f64::from(f64::total_cmp(value, other) as i8)).sum();
        values.iter().map(rank).collect()
    };
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    let a = ranks(a);
    let b = ranks(b);
    dot(&a, &b) / (dot(&a, &a) * dot(&b, &b)).sqrt()
}

#[test]
#[ignore = "needs the corpora"]
fn the_weights_fit_peoples_times() {
    let folder = std::env::var_os("CACUMEN_CORPUS").unwrap_or("../shared/data".into());
    let path = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(folder);
    let file = std::fs::File::open(path.join("sudoku/human-times.csv"))
        .expect("CACUMEN_CORPUS should name the corpora");
    let mut samples: Vec<Sample> = Vec::new();
    for record in read(file, &ReadOptions::new()).map(Result::unwrap) {
        let solution = prove(&record.value, &Control::new()).unwrap().solution.unwrap();
        let seconds: f64 = record.extra.rsplit(',').next().unwrap().parse().unwrap();
        samples.push((features(&Position::new(&record.value), &solution), seconds.ln()));
    }
    let without = |fold| {
        fit(samples
            .iter()
            .enumerate()
            .filter(|(index, _)| index % FOLDS != fold)
            .map(|(_, sample)| sample))
    };
    let models: Vec<[f64; 4]> = (0..FOLDS).map(without).collect();
    let held_out = |(sample, model): (&Sample, _)| (predict(model, &sample.0), sample.1);
    let (predicted, times): (Vec<f64>, Vec<f64>) =
        samples.iter().zip(models.iter().cycle()).map(held_out).unzip();
    let weights = fit(samples.iter());
    let correlation = spearman(&predicted, &times);
    println!(
        "{} puzzles, weights {weights:.4?}, cross-validated Spearman {correlation:.3}",
        samples.len()
    );
    // These are the figures of `docs/sudoku.md`.
    assert_eq!(samples.len(), 767);
    assert_eq!(format!("{correlation:.2}"), "0.69");
    assert!(weights.iter().zip(WEIGHTS).all(|(fitted, used)| (fitted - used).abs() < 0.001));
}
