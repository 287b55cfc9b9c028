//! Frozen: every wall-free 6×6 puzzle of 26 moves or more, from the census.
//!
//! `examples/catalogue.rs` writes the file, which is part of what a seed promises. A record has
//! 9 bytes: the moves, the unobviousness, and a little-endian number whose digits in base 22,
//! lowest first, are the layouts of the rows and then of the columns.

use std::ops::RangeInclusive;

use cacumen_core::Seed;

use super::points::unobviousness;
use crate::kernel::Position;

const RECORDS: &[u8] = include_bytes!("catalogue.bin");
const LAYOUTS: u64 = 22;

/// The catalogue holds every puzzle with this many moves.
pub(super) const MOVES: RangeInclusive<u32> = 26..=51;

#[derive(Clone, Copy)]
pub(super) struct Card(&'static [u8; 9]);

impl Card {
    pub fn moves(self) -> u32 {
        self.0[0].into()
    }

    pub fn position(self) -> Position {
        let mut digits = self.0[2..].iter().rfold(0, |number, &byte| number << 8 | u64::from(byte));
        let mut position = Position::default();
        for layout in position.rows[..6].iter_mut().chain(&mut position.columns[..6]) {
            *layout = (digits % LAYOUTS) as u8;
            digits /= LAYOUTS;
        }
        position
    }
}

/// The cards with these moves, in an order drawn from `seed` in which unobvious ones tend to
/// come early.
pub(super) fn deal(moves: &RangeInclusive<u32>, seed: &Seed) -> Vec<Card> {
    let mut stream = seed.derive("rush catalogue", 0).stream();
    let cards = RECORDS.as_chunks().0.iter().map(Card).filter(|card| moves.contains(&card.moves()));
    let mut drawn: Vec<(u64, Card)> = cards
        .map(|card| ((stream.next_u64() >> 8) / (u64::from(card.0[1]).pow(4) + 1), card))
        .collect();
    drawn.sort_by_key(|&(turn, _)| turn);
    drawn.into_iter().map(|(_, card)| card).collect()
}

impl crate::Entry {
    /// This row's record in the catalogue, if it belongs there. Only the example that rebuilds
    /// the catalogue uses this.
    #[doc(hidden)]
    pub fn catalogue_record(&self) -> Option<[u8; 9]> {
        let fits =
            MOVES.contains(&self.moves) && self.board.width() == 6 && self.board.walls().is_empty();
        let position = fits.then(|| crate::search::position(&self.board))??;
        let layouts = position.rows[..6].iter().chain(&position.columns[..6]);
        let digits = layouts.rfold(0, |number, &layout| number * LAYOUTS + u64::from(layout));
        let mut record = [self.moves as u8; 9];
        record[1] = unobviousness(&self.board, self.moves, usize::MAX).min(255) as u8;
        record[2..].copy_from_slice(&digits.to_le_bytes()[..7]);
        Some(record)
    }
}
