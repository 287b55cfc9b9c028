//! Frozen: the puzzles that a request has for one seed: its cards, and then made ones.

use cacumen_core::{Control, Result, Seed};

use super::catalogue::{Catalogue, Shelf};
use super::offshoot::{may_stem_from, offshoot};
use super::puzzle::{MAX_STATES, Puzzle};
use super::request::Request;
use crate::generate::v1;
use crate::kernel::{Position, layer};
use crate::search::any_position;

/// Puzzles with fewer moves are dull, so they come only where little else will do.
pub(super) const DULL_BELOW: u32 = 5;

/// Generator 2 refuses to search for more moves than this on 7×7.
const USUAL_REACH: u32 = 50;
/// A 7×7 of 64 moves, which the search once found.
const SUMMIT: &str = "BBBLNoQHKoLNPQHKCCCPRIAAMOoRIooMODDJooMEEoJFFFGGo";

/// Where puzzles come from once the cards are used up.
pub(super) enum More {
    /// Nowhere: the cards are all that the census has.
    None,
    /// From the clusters of these cards in turn, at any of these lengths.
    Offshoots { stock: Vec<Puzzle>, lengths: Vec<u32> },
    /// From generator 1's search, which starts from these solved boards if there are any.
    Search(v1::Request, Vec<Position>),
}

pub(super) struct Supply {
    pub request: Request,
    /// The cards that fit, in an order in which the unobvious tend to come early.
    pub cards: Vec<Puzzle>,
    pub more: More,
    pub seed: Seed,
}

/// The cards of some shelves in an order drawn from `seed`, by their `weight`. A catalogue that
/// holds one of each mirrored pair gives them all one way up at random, and then the other way.
fn deal<'a>(
    request: &Request,
    catalogue: &Catalogue,
    shelves: impl Iterator<Item = &'a Shelf>,
    seed: &Seed,
    weight: impl Fn(&Puzzle) -> u64,
) -> Vec<Puzzle> {
    let mut stream = seed.stream();
    let cards = shelves.flat_map(|shelf| &shelf.cards);
    let mut turns: Vec<(bool, u64, Puzzle)> = cards
        .map(|card| (card.moves < DULL_BELOW, (stream.next_u64() >> 8) / weight(card), *card))
        .collect();
    turns.sort_by_key(|&(is_dull, turn, _)| (is_dull, turn));
    let mut dealt: Vec<Puzzle> = turns.into_iter().map(|(.., card)| card).collect();
    if !catalogue.is_of_census() {
        for at in 0..dealt.len() {
            let card = dealt[at];
            let mirror = Puzzle { position: card.position.mirror(request.layouts()), ..card };
            if mirror.position != card.position {
                let is_flipped = stream.below(2) == 1;
                dealt[at] = if is_flipped { mirror } else { card };
                dealt.push(if is_flipped { card } else { mirror });
            }
        }
    }
    dealt
}

/// Solved boards to climb from, for a length that a search from random ones seldom reaches.
fn footholds(request: &Request) -> Vec<Position> {
    if request.size != 7 || *request.moves.start() <= USUAL_REACH {
        return Vec::new();
    }
    let summit = SUMMIT.parse().ok().and_then(|board| any_position(&board));
    let mut goals = layer(7, &summit.expect("it is a 7×7 board"), 0, MAX_STATES);
    goals.sort_unstable_by_key(|goal| (goal.rows, goal.columns));
    goals
}

impl Supply {
    pub fn new(request: Request, seed: &Seed) -> Self {
        let Some(catalogue) = request.catalogue() else {
            let more = request
                .for_search()
                .map_or(More::None, |search| More::Search(search, footholds(&request)));
            return Self { request, cards: Vec::new(), more, seed: *seed };
        };
        let shelves = || catalogue.shelves(request.moves.clone());
        let weight = |card: &Puzzle| u64::from(card.points()).pow(2) + 1;
        let dealt = deal(&request, catalogue, shelves(), &seed.derive("cards", 0), weight);
        let cards = dealt.into_iter().filter_map(|card| request.admit(card)).collect();
        let mut lengths: Vec<u32> = if catalogue.is_of_census() {
            shelves().filter(|shelf| !shelf.is_whole).map(|shelf| shelf.moves).collect()
        } else {
            (*request.moves.start()..catalogue.longest())
                .take_while(|moves| request.moves.contains(moves))
                .collect()
        };
        if lengths.last() >= Some(&DULL_BELOW) {
            lengths.retain(|&moves| moves >= DULL_BELOW);
        }
        let more = match lengths.first() {
            None => More::None,
            Some(least) => {
                let longer = catalogue.shelves(least + 1..=u32::MAX);
                let stock = deal(&request, catalogue, longer, &seed.derive("stock", 0), |_| 1);
                More::Offshoots { stock, lengths }
            }
        };
        Self { request, cards, more, seed: *seed }
    }

    /// Whether the cards are all that there is.
    pub fn is_whole(&self) -> bool {
        matches!(self.more, More::None)
    }

    /// Made puzzle number `index`, if that try gives one that fits. It may equal another, or a card.
    pub fn make(&self, index: u64, control: &Control) -> Result<Option<Puzzle>> {
        control.check()?;
        let made = match &self.more {
            More::None => None,
            More::Search(search, footholds) => {
                let found = search.search_from(footholds, &self.seed, index, control)?;
                any_position(&found.board).map(|it| Puzzle::new(it, found.moves))
            }
            More::Offshoots { stock, lengths } => {
                let card = &stock[(index % stock.len() as u64) as usize];
                let mut stream = self.seed.derive("offshoot", index).stream();
                let shorter = lengths.partition_point(|&moves| moves < card.moves);
                let moves = lengths[stream.below(shorter as u32) as usize];
                offshoot(self.request.layouts(), &card.position, moves, &mut stream, control)?
            }
        };
        Ok(made.and_then(|puzzle| self.request.admit(puzzle)))
    }

    /// Whether try number `index` could give `board`, as far as that can be told without making it.
    /// Nothing can be told of a search, and it is too slow to repeat, so it is taken to differ.
    pub fn may_give(&self, index: u64, board: &Position) -> bool {
        let More::Offshoots { stock, .. } = &self.more else { return false };
        let card = &stock[(index % stock.len() as u64) as usize];
        may_stem_from(self.request.layouts(), board, &card.position)
    }

    /// After this many tries in a row that give nothing new, the puzzles are taken to be used up.
    pub fn patience(&self) -> u64 {
        match self.more {
            More::None => 0,
            More::Offshoots { .. } => 300,
            More::Search(..) => 60,
        }
    }
}
