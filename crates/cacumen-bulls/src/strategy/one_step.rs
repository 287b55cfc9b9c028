//! The methods that look one guess ahead.

use std::ops::Range;

use fearless_simd::{Level, Simd, dispatch};

use super::measure::{Measure, Method};
use super::symmetry::Symmetry;
use crate::code::{Code, Reply};
use crate::kernel::{self, ByteVector, Columns, LANES, MAX_TALLY, Probe};
use crate::pattern::Demands;
use crate::rules::Rules;
use cacumen_core::parallel;

/// With fewer candidates, scoring a guess is cheaper than asking whether it can be skipped.
const FILTER_FROM: usize = 64;
/// Blocks times candidates in one task: about a millisecond.
const TASK: usize = 1 << 17;

/// Chooses guesses from one list by one method.
pub(crate) struct OneStep<'a> {
    rules: &'a Rules,
    guesses: &'a [Code],
    columns: Columns,
    method: Method,
    measure: Measure,
    level: Level,
}

impl<'a> OneStep<'a> {
    /// Prepares to choose among `guesses` for sets of up to `candidates` codes.
    pub fn new(rules: &'a Rules, guesses: &'a [Code], method: Method, candidates: usize) -> Self {
        let (columns, measure) = (Columns::new(rules, guesses), Measure::new(method, candidates));
        Self { rules, guesses, columns, method, measure, level: Level::new() }
    }

    /// The best guess against `candidates`, which are sorted and at least one.
    pub fn choose(
        &self,
        candidates: &[Code],
        symmetry: &Symmetry,
        demands: Option<&Demands>,
    ) -> Code {
        if candidates.len() <= 2 || self.method == Method::Simple {
            return candidates[0];
        }
        let probes: Vec<Probe> =
            candidates.iter().map(|code| Probe::secret(code, self.rules.scoring)).collect();
        let live = candidates.iter().fold(0, |live, code| live | code.symbol_set());
        let filters = demands.is_some() || candidates.len() >= FILTER_FROM && symmetry.helps(live);
        let is_tried = |code: &Code| {
            demands.is_none_or(|demands| demands.allow(code)) && symmetry.is_first(code, live)
        };
        let ideal = self.measure.ideal(candidates.len(), self.rules.classes());
        let best_of = |codes: &[Code], columns: Option<&Columns>, bound: u64| {
            let scan = Scan { chooser: self, candidates, probes: &probes, ideal, bound };
            if filters {
                let firsts: Vec<Code> = codes.iter().copied().filter(is_tried).collect();
                return scan.best(&firsts, &Columns::new(self.rules, &firsts));
            }
            match columns {
                Some(columns) => scan.best(codes, columns),
                None => scan.best(codes, &Columns::new(self.rules, codes)),
            }
        };
        // Candidates go first: they win ties, so another code must then be strictly better.
        let (cost, candidate) =
            best_of(candidates, None, u64::MAX).unwrap_or((u64::MAX, candidates[0]));
        if cost == ideal || demands.is_some_and(|demands| demands.only_candidates) {
            return candidate;
        }
        best_of(self.guesses, Some(&self.columns), cost).map_or(candidate, |(_, guess)| guess)
    }
}

/// A search for the first guess of least cost below `bound`.
struct Scan<'a> {
    chooser: &'a OneStep<'a>,
    candidates: &'a [Code],
    probes: &'a [Probe],
    ideal: u64,
    bound: u64,
}

impl Scan<'_> {
    fn best(&self, codes: &[Code], columns: &Columns) -> Option<(u64, Code)> {
        let run = |blocks| match self.chooser.rules.is_wordle() {
            true => self.run_patterns(columns, blocks),
            false => dispatch!(self.chooser.level, simd => self.run(simd, columns, blocks)),
        };
        let (blocks, step) = (columns.blocks(), TASK.div_ceil(self.probes.len()));
        let best = if blocks <= step {
            run(0..blocks)
        } else {
            let tasks = (0..blocks).step_by(step).map(|start| start..blocks.min(start + step));
            parallel::map(tasks.collect(), run).into_iter().flatten().min()
        };
        best.map(|(cost, index)| (cost, codes[index]))
    }

    /// Patterns are too many to count in the lanes, so each guess's are counted by themselves.
    fn run_patterns(&self, columns: &Columns, blocks: Range<usize>) -> Option<(u64, usize)> {
        let (measure, classes) = (&self.chooser.measure, self.chooser.rules.classes());
        let mut rows = vec![[ByteVector::default(); 2]; self.candidates.len()];
        let (mut counts, mut met, mut sizes) = (vec![0u32; classes], Vec::new(), Vec::new());
        let (mut bound, mut best) = (self.bound, None);
        for block in blocks {
            dispatch!(self.chooser.level, simd => {
                for (row, secret) in rows.iter_mut().zip(self.candidates) {
                    *row = columns.patterns(simd, block, secret);
                }
            });
            for lane in 0..LANES {
                for row in &rows {
                    let class = kernel::pattern_class(row.each_ref(), lane);
                    if counts[class] == 0 {
                        met.push(class);
                    }
                    counts[class] += 1;
                }
                sizes.clear();
                sizes.extend(met.drain(..).map(|class| std::mem::take(&mut counts[class])));
                let cost = measure.cost(&sizes, classes);
                if cost < bound {
                    (bound, best) = (cost, Some((cost, block * LANES + lane)));
                }
            }
            if bound == self.ideal {
                break;
            }
        }
        best
    }

    #[inline(always)]
    fn run<S: Simd>(
        &self,
        simd: S,
        columns: &Columns,
        blocks: Range<usize>,
    ) -> Option<(u64, usize)> {
        let (measure, classes) = (&self.chooser.measure, Reply::classes(self.chooser.rules.length));
        let mut rows = vec![ByteVector::default(); self.probes.len().min(MAX_TALLY)];
        let mut counts = kernel::counters(classes);
        let mut totals = vec![[0; LANES]; classes];
        let (mut bound, mut best) = (self.bound, None);
        'blocks: for block in blocks {
            for (index, probes) in self.probes.chunks(MAX_TALLY).enumerate() {
                for (row, probe) in rows.iter_mut().zip(probes) {
                    *row = columns.classes(simd, block, probe);
                }
                kernel::tally(simd, &rows[..probes.len()], &mut counts);
                if self.probes.len() <= MAX_TALLY
                    && measure.least(simd, &counts[..classes]).is_some_and(|least| least >= bound)
                {
                    continue 'blocks;
                }
                if index == 0 {
                    totals.fill([0; LANES]);
                }
                kernel::widen(&counts, &mut totals);
            }
            for (lane, cost) in measure.costs(&totals).into_iter().enumerate() {
                if cost < bound {
                    (bound, best) = (cost, Some((cost, block * LANES + lane)));
                }
            }
            if bound == self.ideal {
                break;
            }
        }
        best
    }
}

#[cfg(test)]
mod tests {
    use cacumen_core::Seed;

    use super::*;
    use crate::{Preset, RulesOptions};

    #[test]
    fn every_vector_path_chooses_like_a_plain_count() {
        let rules = Rules::new(&RulesOptions::new().preset(Preset::Mastermind)).unwrap();
        let codes = rules.codes().unwrap();
        let mut stream = Seed::from_text("one step").stream();
        let none = Symmetry::none();
        for size in [3, 9, 40, 255, 256, 600] {
            let mut set = codes.clone();
            stream.shuffle(&mut set);
            set.truncate(size);
            set.sort_unstable();
            for method in [Method::Knuth, Method::Parts, Method::Expected] {
                let plain = codes.iter().min_by_key(|guess| {
                    let mut sizes = [0; 15];
                    set.iter().for_each(|secret| sizes[rules.reply(secret, guess).class()] += 1);
                    let cost = match method {
                        Method::Knuth => sizes.into_iter().max().unwrap(),
                        Method::Parts => sizes.iter().filter(|&&size| size == 0).count(),
                        _ => sizes.iter().map(|size| size * size).sum(),
                    };
                    (cost, !set.contains(guess))
                });
                for level in kernel::levels() {
                    let chooser = OneStep { level, ..OneStep::new(&rules, &codes, method, size) };
                    assert_eq!(
                        Some(&chooser.choose(&set, &none, None)),
                        plain,
                        "{method} {size} {level:?}"
                    );
                }
            }
        }
    }
}
