//! What a sum supports, against a list of every way to fill it.

use super::*;
use crate::Size;
use crate::model::index::Digit;
use cacumen_core::Seed;

fn fillings(geometry: &Geometry, sum: &Sum, options: &Options) -> Vec<Vec<Digit>> {
    let mut found: Vec<Vec<Digit>> = vec![Vec::new()];
    for (&cell, own) in sum.cells.iter().zip(options) {
        let longer = |start: &Vec<Digit>| {
            let seen =
                start.iter().zip(&sum.cells).filter(|seen| geometry.peers[cell].has(*seen.1));
            let free = *own - seen.map(|seen| *seen.0).collect();
            free.iter().map(|digit| [&start[..], &[digit]].concat()).collect::<Vec<_>>()
        };
        found = found.iter().flat_map(longer).collect();
    }
    let term = |(digit, &cell): (&Digit, &CellId)| {
        i32::from(digit.value()) * if sum.taken.has(cell) { -1 } else { 1 }
    };
    found.retain(|digits| digits.iter().zip(&sum.cells).map(term).sum::<i32>() == sum.total);
    found
}

#[test]
fn a_sum_supports_the_digits_of_its_fillings() {
    let mut stream = Seed::from_text("sums").stream();
    let mut possible = 0;
    for round in 0..3000 {
        let geometry = Geometry::of(Size::new([4, 9, 16][round % 3]).unwrap());
        let side = geometry.side as u32;
        // Cells of one row all differ, and those of several may not.
        let rows = [1, 1, 2, side][round % 4];
        let mut cells = [Cells::NONE; 2];
        for _ in 0..=stream.below(5) {
            let is_taken = rows > 1 && !cells[0].is_empty() && stream.below(3) == 0;
            cells[usize::from(is_taken)].insert(CellId::new(stream.below(rows * side) as usize));
        }
        let added = cells[0];
        let taken = cells[1] - cells[0];
        let middle = (added.len() as i32 - taken.len() as i32) * (side as i32 + 1) / 2;
        let total = middle + stream.below(2 * side + 1) as i32 - side as i32;
        let sum = Sum::new(geometry, added, taken, total, Source::Cage);
        let mut options = [Digits::NONE; 16];
        for own in &mut options[..sum.cells.len()] {
            let draws = 0..=stream.below(7);
            *own = draws.map(|_| Digit::new(stream.below(side) as usize)).collect();
        }

        let ways = fillings(geometry, &sum, &options);
        let used: Options =
            std::array::from_fn(|at| ways.iter().filter_map(|way| way.get(at).copied()).collect());
        assert_eq!(sum.supported(&options), used, "{sum:?} {options:?}");
        for digits in sum.combinations.iter().flatten() {
            let is_used = ways.iter().any(|way| Digits::from_iter(way.clone()) == *digits);
            assert_eq!(sum.fitting(&options).contains(digits), is_used, "{sum:?} {options:?}");
        }
        possible += usize::from(!ways.is_empty());
    }
    assert!(possible > 500);
}
