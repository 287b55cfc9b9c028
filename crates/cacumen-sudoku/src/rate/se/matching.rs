//! One test for every subset and every plain fish, of any size.
//!
//! The solution matches a unit's digits with its places, and a digit's rows with its columns. A
//! subset or a fish removes just those candidates that lie in no such matching. A candidate lies in
//! one if whatever it displaces can move on in turn, until something fills the place that it left.

use crate::Grid;
use crate::model::position::Position;
use fearless_simd::{Level, dispatch, prelude::*, u16x16};

const SIDE: usize = 9;

/// Nine things that take nine places, such as the digits of a unit. A lane is a set of places.
#[derive(Clone, Copy, Default)]
struct Table {
    /// Where each thing may go.
    ways: [u16; 16],
    /// Where it goes in the solution.
    homes: [u16; SIDE],
}

impl Table {
    /// Whether some way lies in no matching.
    #[inline(always)]
    fn has_dead_end<S: Simd>(&self, simd: S) -> bool {
        let none = u16x16::splat(simd, 0);
        // For each thing, the places of all that it can set moving.
        let mut reach = u16x16::load_array(simd, self.ways);
        for (thing, home) in self.homes.into_iter().enumerate() {
            let displaces = (reach & home).simd_ne(0);
            reach = displaces.select(reach | reach[thing], reach);
        }
        // A move can be made good if the thing that it displaces reaches as far as the mover.
        let mut one_way = none;
        for (thing, home) in self.homes.into_iter().enumerate() {
            let displaces = (reach & home).simd_ne(0);
            one_way |= displaces.select(reach ^ reach[thing], none);
        }
        one_way.simd_ne(0).any_true()
    }
}

#[inline(always)]
fn any_has_dead_end<S: Simd>(simd: S, tables: &[Table]) -> bool {
    let mut found = false;
    for table in tables {
        found |= table.has_dead_end(simd);
    }
    found
}

/// Whether a naked or a hidden subset removes a candidate.
pub(super) fn has_subset(position: &Position, solution: &Grid) -> bool {
    let geometry = position.geometry;
    let mut tables = [Table::default(); 3 * SIDE];
    for (table, unit) in tables.iter_mut().zip(geometry.units()) {
        table.ways = *position.places(unit);
        for place in 0..SIDE {
            let value = solution.digits()[geometry.member(unit, place)];
            table.homes[usize::from(value) - 1] = 1 << place;
        }
    }
    dispatch!(Level::new(), simd => any_has_dead_end(simd, &tables))
}

/// Whether a fish without fins removes a candidate.
pub(super) fn has_fish(position: &Position, solution: &Grid) -> bool {
    let mut tables = [Table::default(); SIDE];
    for (row, unit) in position.geometry.rows().enumerate() {
        for (table, &columns) in tables.iter_mut().zip(position.places(unit)) {
            table.ways[row] = columns;
        }
        for (column, &value) in solution.digits()[SIDE * row..][..SIDE].iter().enumerate() {
            tables[usize::from(value) - 1].homes[row] = 1 << column;
        }
    }
    dispatch!(Level::new(), simd => any_has_dead_end(simd, &tables))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::technique::ladder;
    use crate::{GenerateOptions, Technique::*, generate};
    use cacumen_core::Control;

    #[test]
    fn it_agrees_with_the_finders() {
        let control = Control::new();
        let options = GenerateOptions::new().level(crate::Level::Master);
        let subsets = [NakedPair, HiddenPair, NakedTriple, HiddenTriple, NakedQuad, HiddenQuad];
        let mut answers = Vec::new();
        for made in generate(&options, "matching", 40, &control).unwrap() {
            let made = made.unwrap();
            let mut position = Position::new(made.puzzle());
            while ladder::climb(&mut position, HiddenSingle).is_none() {
                let finds = |rung: crate::Technique| rung.first(&position, &control).is_some();
                let expected = [
                    subsets.into_iter().any(finds),
                    [XWing, Swordfish, Jellyfish].into_iter().any(finds),
                ];
                let answer = [has_subset, has_fish].map(|has| has(&position, made.solution()));
                assert_eq!(answer, expected, "{}", made.puzzle().clues());
                answers.push(answer);
                ladder::advance(&mut position, ForcingChain).unwrap();
            }
        }
        answers.sort_unstable();
        answers.dedup();
        assert_eq!(answers.len(), 4, "each came with the other and without");
    }
}
