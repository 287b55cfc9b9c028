//! One name for sets of secrets that differ only by renaming positions and symbols.
//!
//! Where every code may be guessed, such sets have the same total, whichever guesses led to them.
//! Positions and symbols are put in order by how they are used in the set, and the renamed set is
//! the key. A tie may give two like sets different keys, which costs time alone. Equal keys always
//! mean like sets.

use crate::code::Code;
use crate::rules::Rules;

/// A code is named by its number, which must fit a `u16`. These limits follow, in practice.
const MOST_POSITIONS: usize = 8;
const MOST_SYMBOLS: usize = 16;

/// The new place of each position, and the new name of each symbol.
#[derive(Clone, Copy)]
pub(super) struct Renaming {
    positions: [u8; MOST_POSITIONS],
    symbols: [u8; MOST_SYMBOLS],
}

impl Renaming {
    pub fn apply(&self, code: &Code) -> Code {
        let mut renamed = *code;
        for (&position, &symbol) in self.positions.iter().zip(code.iter()) {
            renamed[usize::from(position)] = self.symbols[usize::from(symbol)];
        }
        renamed
    }

    pub fn inverse(&self) -> Self {
        Self { positions: inverse(self.positions), symbols: inverse(self.symbols) }
    }
}

fn inverse<const N: usize>(order: [u8; N]) -> [u8; N] {
    let mut inverse = [0; N];
    (0..).zip(order).for_each(|(from, to)| inverse[usize::from(to)] = from);
    inverse
}

/// The rank of each of the first `used` weights, with ties in their own order. The rest stay put.
#[inline]
fn ranks<const N: usize>(weights: [u32; N], used: usize) -> [u8; N] {
    let mut keys = [u32::MAX; N];
    for index in 0..used {
        keys[index] = (weights[index] >> 1) / N as u32 * N as u32 + index as u32;
    }
    let mut ranks = std::array::from_fn(|index| index as u8);
    for index in 0..used {
        ranks[index] = keys.iter().filter(|&&other| other < keys[index]).count() as u8;
    }
    ranks
}

/// Scatters the bits of a weight, so that sums of weights seldom agree by chance.
#[inline]
fn scatter(weight: u32) -> u32 {
    let product = weight.wrapping_mul(0x9e37_79b1);
    product ^ product >> 15
}

pub(super) struct Likeness {
    /// For each secret and position, `position * MOST_SYMBOLS + symbol`.
    entries: Vec<u8>,
    length: usize,
    symbols: usize,
}

impl Likeness {
    /// `None` unless every renaming keeps the rules, and the codes are few enough to number.
    pub fn new(rules: &Rules, secrets: &[Code]) -> Option<Self> {
        let length = rules.length;
        let symbols = rules.symbols().len();
        let is_even = rules.words.is_none() && rules.zero.is_none() && !rules.is_wordle();
        let fits = length <= MOST_POSITIONS
            && symbols <= MOST_SYMBOLS
            && (symbols as u64).pow(length as u32) <= 1 << u16::BITS;
        let entry = |(position, &symbol): (usize, &u8)| (position * MOST_SYMBOLS) as u8 + symbol;
        let entries = secrets.iter().flat_map(|secret| secret.iter().enumerate().map(entry));
        (is_even && fits).then(|| Self { entries: entries.collect(), length, symbols })
    }

    /// The numbers of the renamed secrets, in order, and the renaming.
    pub fn name(&self, set: &[u16]) -> (Vec<u16>, Renaming) {
        match self.length {
            4 => self.name_at_length(set, 4),
            length => self.name_at_length(set, length),
        }
    }

    /// Inlined so that the usual length has its loops unrolled.
    #[inline(always)]
    fn name_at_length(&self, set: &[u16], length: usize) -> (Vec<u16>, Renaming) {
        const ENTRIES: usize = MOST_POSITIONS * MOST_SYMBOLS;
        let entries_of = |secret: u16| {
            let entries = &self.entries[usize::from(secret) * length..][..length];
            entries.iter().map(|&entry| usize::from(entry) % ENTRIES)
        };
        // How often each symbol stands at each position; then the same, with each secret weighed
        // by how common its own symbols are, which breaks most ties.
        let mut counts = [0u32; ENTRIES];
        let mut weights = [0u32; ENTRIES];
        set.iter().for_each(|&secret| entries_of(secret).for_each(|entry| counts[entry] += 1));
        counts[..length * MOST_SYMBOLS].iter_mut().for_each(|count| *count = scatter(*count));
        for &secret in set {
            let sum = entries_of(secret).fold(0u32, |sum, entry| sum.wrapping_add(counts[entry]));
            let weight = scatter(sum);
            entries_of(secret).for_each(|at| weights[at] = weights[at].wrapping_add(weight));
        }

        let rows = || weights.chunks_exact(MOST_SYMBOLS).take(length);
        let mut of_symbols = [0u32; MOST_SYMBOLS];
        let add_row = |row: &[u32], salt: u32, of_symbols: &mut [u32; MOST_SYMBOLS]| {
            for (sum, &weight) in of_symbols.iter_mut().zip(row) {
                *sum = sum.wrapping_add(scatter(weight.wrapping_add(salt)));
            }
        };
        rows().for_each(|row| add_row(row, 0, &mut of_symbols));
        let mut of_positions = [0u32; MOST_POSITIONS];
        for (sum, row) in of_positions.iter_mut().zip(rows()) {
            let terms = row.iter().zip(of_symbols).map(|(weight, symbol)| scatter(weight ^ symbol));
            *sum = terms.fold(0, u32::wrapping_add);
        }
        let positions = ranks(of_positions, length);
        // Like positions are now in some order, and the symbols follow that one.
        for (row, place) in rows().zip(positions) {
            add_row(row, scatter(u32::from(place) + 1), &mut of_symbols);
        }
        let symbols = ranks(of_symbols, self.symbols);

        let mut values = [0u16; ENTRIES];
        for (row, place) in values.chunks_exact_mut(MOST_SYMBOLS).zip(positions).take(length) {
            let unit = (self.symbols as u16).pow(place.into());
            for (value, symbol) in row.iter_mut().zip(symbols) {
                *value = unit.wrapping_mul(symbol.into());
            }
        }
        let number = |&secret: &u16| entries_of(secret).map(|entry| values[entry]).sum::<u16>();
        let mut numbers: Vec<u16> = set.iter().map(number).collect();
        numbers.sort_unstable();
        (numbers, Renaming { positions, symbols })
    }
}

#[cfg(test)]
mod tests {
    use cacumen_core::{Control, Seed};

    use super::super::Optimal;
    use super::super::search::{NEVER, Scratch};
    use crate::strategy::symmetry::Symmetry;
    use crate::{Rules, RulesOptions};

    /// Sets and their mirror images share one memo, and are checked by a search that renames nothing.
    #[test]
    fn a_renamed_set_keeps_its_total_and_its_best_guess() {
        let control = Control::new();
        let symmetry = Symmetry::none();
        let mut stream = Seed::from_text("likeness").stream();
        for repeats in [false, true] {
            let rules = RulesOptions::new().symbols("1-5").length(3).repeats(repeats);
            let rules = Rules::new(&rules).unwrap();
            let codes = rules.codes().unwrap();
            let renaming = Optimal::new(&rules, &codes, &codes, None, &control).unwrap();
            let mut plain = Optimal::new(&rules, &codes, &codes, None, &control).unwrap();
            assert!(plain.search.likeness.take().is_some());
            for size in 12..40 {
                let mut set = codes.clone();
                stream.shuffle(&mut set);
                set.truncate(size);
                for _mirrored in [false, true] {
                    set.iter_mut().for_each(|code| code.reverse());
                    set.sort_unstable();
                    let members = plain.indices(&set);
                    let at = plain.position(&members, &symmetry, None, 0);
                    let total = plain.search.total(at, NEVER).unwrap();
                    assert_eq!(renaming.search.total(at, NEVER).unwrap(), total);
                    let best = renaming.best_so_far(&set, &symmetry, None, 0);
                    let best = codes.binary_search(&best).unwrap();
                    let scratch = &mut Scratch::default();
                    let reached =
                        plain.search.total_with(at, best as u32, NEVER, scratch, &|_| Ok(()));
                    assert_eq!(reached.unwrap(), total);
                }
            }
        }
    }
}
