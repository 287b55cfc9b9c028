//! Vector kernels: one code is scored against 32 others at once.
//!
//! [`Columns`] turns a list of codes on its side. A block holds 32 codes, one in each lane:
//!
//! ```text
//!                 lane 0   lane 1   …   lane 31
//!   position 0      1        1            1        the symbol there
//!   …
//!   position 3      1        2            2
//!   symbol 1        4        3            2        how often it occurs
//!   …
//!   symbol 6        0        0            1
//! ```
//!
//! Bulls are a sum of compares over the first rows, and all matches a sum of minimums over the
//! others. The classes of a partition are counted in the lanes too, by compare and subtract, so
//! nothing is ever scattered to memory.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x32};

use crate::code::{Code, MAX_LENGTH, Reply, Scoring};
use crate::pattern::MAX_MARKS;
use crate::rules::Rules;

pub(crate) const LANES: usize = 32;
/// The most rows that [`tally`] can count in bytes.
pub(crate) const MAX_TALLY: usize = 255;
/// Classes counted in one pass: as many as leave their counters in registers.
const GROUP: usize = 7;
/// The marks of a pattern that fit one byte, and the values that they take.
pub(crate) const PLANE_MARKS: usize = 5;
const PLANE_CLASSES: usize = 243;
/// The first class of each total of matches, as in [`Reply::class`].
const TRIANGLE: [u8; 16] = [0, 1, 3, 6, 10, 15, 21, 28, 36, 45, 55, 66, 78, 91, 105, 120];

/// One byte for each code of a block.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(32))]
pub(crate) struct ByteVector(pub [u8; LANES]);

impl ByteVector {
    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> u8x32<S> {
        u8x32::load_array_ref(simd, &self.0)
    }

    /// A bit for each lane that holds `value`.
    pub fn equal(&self, level: Level, value: u8) -> u64 {
        dispatch!(level, simd => self.load(simd).simd_eq(value).to_bitmask())
    }
}

/// The class of a pattern in one lane of its two planes.
#[inline(always)]
pub(crate) fn pattern_class([low, high]: [&ByteVector; 2], lane: usize) -> usize {
    usize::from(low.0[lane]) + PLANE_CLASSES * usize::from(high.0[lane])
}

/// A list of codes in blocks. The last code fills the spare lanes of the last block.
pub(crate) struct Columns {
    rows: Vec<ByteVector>,
    height: usize,
    length: usize,
}

impl Columns {
    pub fn new(rules: &Rules, codes: &[Code]) -> Self {
        let (length, height) = (rules.length, rules.length + rules.alphabet.len());
        let mut rows = vec![ByteVector::default(); codes.len().div_ceil(LANES) * height];
        for (block, codes) in rows.chunks_exact_mut(height).zip(codes.chunks(LANES)) {
            for lane in 0..LANES {
                for (position, &symbol) in codes[lane.min(codes.len() - 1)].iter().enumerate() {
                    block[position].0[lane] = symbol;
                    block[length + usize::from(symbol)].0[lane] += 1;
                }
            }
        }
        Self { rows, height, length }
    }

    pub fn blocks(&self) -> usize {
        self.rows.len() / self.height
    }

    /// The class of the reply between `probe` and each code of a block.
    #[inline(always)]
    pub fn classes<S: Simd>(&self, simd: S, block: usize, probe: &Probe) -> ByteVector {
        let rows = &self.rows[block * self.height..][..self.height];
        let mut bulls = u8x32::splat(simd, 0);
        let mut matches = bulls;
        for (row, term) in rows[..self.length].iter().zip(&probe.0) {
            bulls -= row.load(simd).simd_eq(term.symbol).to_vector().cast_unsigned();
            matches += rows[usize::from(term.row)].load(simd).min(term.cap);
        }
        if self.length < TRIANGLE.len() {
            let triangle = u8x32::block_splat(TRIANGLE.simd_into(simd));
            return ByteVector((triangle.swizzle_dyn_within_blocks(matches) + bulls).to_array());
        }
        // m(m+1)/2 with the even factor halved first, so that it stays within a byte.
        ByteVector(((matches | 1) * ((matches + 1) >> 1) + bulls).to_array())
    }

    /// The pattern that `secret` gives each guess of a block, in two *planes*: the class of the
    /// first five marks, and that of the others.
    #[inline(always)]
    pub fn patterns<S: Simd>(&self, simd: S, block: usize, secret: &Code) -> [ByteVector; 2] {
        let rows = &self.rows[block * self.height..][..self.length];
        let (zero, one) = (u8x32::splat(simd, 0), u8x32::splat(simd, 1));
        // 1 where the position is not right.
        let mut open = [zero; MAX_MARKS];
        for ((open, row), &symbol) in open.iter_mut().zip(rows).zip(secret.iter()) {
            *open = (row.load(simd) ^ u8x32::splat(simd, symbol)).min(one);
        }
        let mut planes = [zero; 2];
        for (position, row) in rows.iter().enumerate().rev() {
            let (own, mut spare, mut taken) = (row.load(simd), zero, zero);
            for (&symbol, &open) in secret.iter().zip(&open) {
                spare += own.simd_eq(symbol).to_vector().cast_unsigned() & open;
            }
            for (earlier, &open) in rows[..position].iter().zip(&open) {
                taken += own.simd_eq(earlier.load(simd)).to_vector().cast_unsigned() & open;
            }
            let elsewhere = spare.saturating_sub(taken).min(open[position]);
            let (right, plane) = (one - open[position], &mut planes[position / PLANE_MARKS]);
            *plane = *plane + *plane + *plane + right + right + elsewhere;
        }
        [ByteVector(planes[0].to_array()), ByteVector(planes[1].to_array())]
    }

    /// Fills `out`, one item a block, with the classes between `probe` and every code.
    pub fn score(&self, level: Level, probe: &Probe, out: &mut [ByteVector]) {
        dispatch!(level, simd => {
            for (block, lanes) in out.iter_mut().enumerate() {
                *lanes = self.classes(simd, block, probe);
            }
        });
    }
}

/// What one position of a probe adds: a bull where the lane has `symbol` there, and as many
/// matches as the count in `row`, up to `cap`.
#[derive(Clone, Copy, Default)]
struct Term {
    symbol: u8,
    row: u8,
    cap: u8,
}

/// A code prepared for scoring against blocks.
pub(crate) struct Probe([Term; MAX_LENGTH]);

impl Probe {
    /// `secret`, for lanes that hold guesses.
    pub fn secret(secret: &Code, scoring: Scoring) -> Self {
        Self::new(secret, |symbol, first| match scoring {
            _ if !first => 0,
            Scoring::Standard | Scoring::Wordle => secret.count(symbol),
            Scoring::PerSlot => u8::MAX,
        })
    }

    /// `guess`, for lanes that hold secrets.
    pub fn guess(guess: &Code, scoring: Scoring) -> Self {
        match scoring {
            Scoring::Standard | Scoring::Wordle => Self::secret(guess, scoring),
            Scoring::PerSlot => Self::new(guess, |_, _| 1),
        }
    }

    fn new(code: &Code, cap: impl Fn(u8, bool) -> u8) -> Self {
        let mut terms = [Term::default(); MAX_LENGTH];
        for (position, &symbol) in code.iter().enumerate() {
            let first = !code[..position].contains(&symbol);
            terms[position] =
                Term { symbol, row: code.len() as u8 + symbol, cap: cap(symbol, first) };
        }
        Self(terms)
    }
}

/// Room for the counts of `classes` classes, in whole groups.
pub(crate) fn counters(classes: usize) -> Vec<ByteVector> {
    const { assert!(Reply::classes(MAX_LENGTH).next_multiple_of(GROUP) <= 256) };
    vec![ByteVector::default(); classes.next_multiple_of(GROUP)]
}

/// Counts, lane by lane, how many of at most [`MAX_TALLY`] `rows` fall in each class.
#[inline(always)]
pub(crate) fn tally<S: Simd>(simd: S, rows: &[ByteVector], counts: &mut [ByteVector]) {
    for (group, counts) in counts.chunks_exact_mut(GROUP).enumerate() {
        let first = u8x32::splat(simd, (group * GROUP) as u8);
        let mut sums = [u8x32::splat(simd, 0); GROUP];
        for row in rows {
            let classes = row.load(simd) - first;
            for (class, sum) in sums.iter_mut().enumerate() {
                *sum -= classes.simd_eq(class as u8).to_vector().cast_unsigned();
            }
        }
        for (count, sum) in counts.iter_mut().zip(sums) {
            count.0 = sum.to_array();
        }
    }
}

/// Adds byte counts to wide ones.
#[inline(always)]
pub(crate) fn widen(counts: &[ByteVector], totals: &mut [[u32; LANES]]) {
    for (total, count) in totals.iter_mut().zip(counts) {
        for (total, &count) in total.iter_mut().zip(&count.0) {
            *total += u32::from(count);
        }
    }
}

/// Every vector path that this CPU can run.
#[cfg(test)]
pub(crate) fn levels() -> Vec<Level> {
    let best = Level::new();
    let mut levels = vec![Level::fallback(), Level::baseline(), best];
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    levels.extend(
        best.as_sse4_2().map(Level::Sse4_2).into_iter().chain(best.as_avx2().map(Level::Avx2)),
    );
    levels
}

#[cfg(test)]
mod tests {
    use cacumen_core::Seed;

    use super::*;
    use crate::RulesOptions;

    #[test]
    fn every_vector_path_marks_like_the_scalar_rule() {
        let mut stream = Seed::from_text("marks").stream();
        for length in 1..=MAX_MARKS as u32 {
            let options = RulesOptions::new().length(length).symbols("abc").repeats(true);
            let rules = Rules::new(&options).unwrap();
            let codes: Vec<Code> = (0..LANES).map(|_| rules.draw(&mut stream)).collect();
            let columns = Columns::new(&rules, &codes);
            for (level, secret) in levels().into_iter().cycle().zip(&codes) {
                let planes = dispatch!(level, simd => columns.patterns(simd, 0, secret));
                for (lane, guess) in codes.iter().enumerate() {
                    let plain = crate::pattern::Pattern::of(secret, guess).class;
                    assert_eq!(pattern_class(planes.each_ref(), lane), usize::from(plain));
                }
            }
        }
    }

    #[test]
    fn every_vector_path_scores_like_the_scalar_rule() {
        let mut stream = Seed::from_text("kernel").stream();
        for length in 1..=MAX_LENGTH as u32 {
            for (symbols, scoring) in
                [("01", Scoring::Standard), ("a-z", Scoring::Standard), ("1-6", Scoring::PerSlot)]
            {
                let options = RulesOptions::new().length(length).symbols(symbols).repeats(true);
                let rules = Rules::new(&options.scoring(scoring)).unwrap();
                let codes: Vec<Code> = (0..45).map(|_| rules.draw(&mut stream)).collect();
                let (columns, code) = (Columns::new(&rules, &codes), codes[7]);
                for level in levels() {
                    let (mut as_secret, mut as_guess) =
                        ([ByteVector::default(); 2], [ByteVector::default(); 2]);
                    columns.score(level, &Probe::secret(&code, scoring), &mut as_secret);
                    columns.score(level, &Probe::guess(&code, scoring), &mut as_guess);
                    for (index, other) in codes.iter().enumerate() {
                        let class =
                            |row: &[ByteVector]| usize::from(row[index / LANES].0[index % LANES]);
                        assert_eq!(class(&as_secret), rules.reply(&code, other).class());
                        assert_eq!(class(&as_guess), rules.reply(other, &code).class());
                    }
                }
            }
        }
    }
}
