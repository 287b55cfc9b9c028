//! Frozen: what generator 3 changes in a batch.
//!
//! The cards are too few for a publisher: two batches of 200 would share dozens. So a card only
//! lends its length, and an offshoot of that length takes its place.

use cacumen_core::{Control, Result};

use super::offshoot::offshoot;
use super::puzzle::Puzzle;
use super::supply::{More, Supply};

/// A card stands for itself after so many tries, as it must where a filter passes few offshoots.
pub(super) const TRIES: u64 = 6;

impl Supply {
    /// Whether offshoots can take the place of this card. The census may have no others as long.
    pub fn can_renew(&self, card: &Puzzle) -> bool {
        matches!(&self.more, More::Offshoots { lengths, .. } if lengths.contains(&card.moves))
    }

    /// An offshoot as long as `card`, if try number `index` gives one that fits.
    pub fn renewed(&self, card: &Puzzle, index: u64, control: &Control) -> Result<Option<Puzzle>> {
        control.check()?;
        let More::Offshoots { stock, .. } = &self.more else { return Ok(None) };
        let mut stream = self.seed.derive("renewal", index).stream();
        let start = stream.below(stock.len() as u32) as usize;
        let mut round = stock[start..].iter().chain(&stock[..start]);
        let Some(longer) = round.find(|other| other.moves > card.moves) else { return Ok(None) };
        let layouts = self.request.layouts();
        let made = offshoot(layouts, &longer.position, card.moves, &mut stream, control)?;
        Ok(made.and_then(|puzzle| self.request.admit(puzzle)))
    }
}
