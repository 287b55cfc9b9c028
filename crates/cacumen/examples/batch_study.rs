//! A batch study: which technique do the Sudoku on standard input need, and how often?

use cacumen_sudoku::{Control, RateOptions, ReadOptions, Result, rate, read};
use rayon::prelude::*;
use std::collections::BTreeMap;

fn main() -> Result<()> {
    let (options, control) = (RateOptions::new().effort(false), Control::new());
    let records = read(std::io::stdin(), &ReadOptions::new());
    let rungs =
        records.par_bridge().map(|record| Ok(rate(&record?.value, &options, &control)?.hardest));
    let mut counts = BTreeMap::new();
    for rung in rungs.collect::<Result<Vec<_>>>()?.into_iter().flatten() {
        *counts.entry(rung).or_insert(0) += 1;
    }
    for (rung, count) in counts {
        println!("{count:8} {rung} ({})", rung.level());
    }
    Ok(())
}
