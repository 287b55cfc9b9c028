//! Frozen: the puzzles of a seed, dealt from the catalogue or searched for, without repeats.

use std::collections::VecDeque;
use std::sync::Arc;

use cacumen_core::{Control, Result, Seed, no_answer};
use hashbrown::HashSet;

use super::catalogue::{self, Card};
use super::request::Request;
use crate::Kin;
use crate::generate::generated::Generated;

/// A batch in the making. As an iterator, it gives the puzzles in order.
pub(super) struct Draws {
    request: Request,
    seed: Seed,
    /// The catalogue's cards, unless puzzles come from search.
    cards: Vec<Card>,
    control: Control,
    left: u64,
    drawn: u64,
    ready: VecDeque<Result<Generated>>,
    given: HashSet<String>,
    excluded: Arc<Kin>,
}

/// After this many repeats in a row, the puzzles that fit are taken to be used up.
const MAX_REPEATS: u32 = 500;

impl Draws {
    /// Fails if the catalogue serves the request, and has fewer than `n` puzzles for it.
    pub fn new(
        request: Request,
        excluded: Arc<Kin>,
        seed: Seed,
        n: u64,
        control: &Control,
    ) -> Result<Self> {
        let mut cards = Vec::new();
        if request.is_in_catalogue() {
            cards = catalogue::deal(&request.moves, &seed);
            if !excluded.is_empty() {
                let board = |card: &Card| request.puzzle(&card.position(), card.moves()).board;
                cards.retain(|card| !excluded.has(&board(card)));
            }
            let count = cards.len();
            if n > count as u64 && !excluded.is_empty() {
                return Err(no_answer!(
                    Impossible,
                    "{count} wall-free 6×6 puzzles with that many moves are not in ‹exclude›, which is fewer than {n}",
                    "{count} puzles de 6×6 sin muros con esos movimientos no están en ‹exclude›, que son menos de {n}"
                ));
            }
            if n > count as u64 {
                return Err(no_answer!(
                    Impossible,
                    "only {count} wall-free 6×6 puzzles have that many moves, and {n} were asked for",
                    "solo {count} puzles de 6×6 sin muros tienen esos movimientos, y se han pedido {n}"
                ));
            }
        }
        Ok(Self {
            request,
            seed,
            cards,
            control: control.clone(),
            left: n,
            drawn: 0,
            ready: VecDeque::new(),
            given: HashSet::new(),
            excluded,
        })
    }

    fn draw(&mut self) -> Result<Generated> {
        if let Some(card) = self.cards.get(self.drawn as usize) {
            self.drawn += 1;
            return Ok(self.request.puzzle(&card.position(), card.moves()));
        }
        if self.ready.is_empty() {
            let search = |index| self.request.search(&self.seed, index, &self.control);
            #[cfg(feature = "threads")]
            let round: VecDeque<_> = {
                use rayon::prelude::*;
                // Rounds grow, so that the first puzzles come soon and later ones fill the threads.
                let threads = rayon::current_num_threads() as u64;
                let size = self.drawn.clamp(threads, 64 * threads).min(self.left) as usize;
                (0..size)
                    .into_par_iter()
                    .with_max_len(1)
                    .map(|i| search(self.drawn + i as u64))
                    .collect()
            };
            #[cfg(not(feature = "threads"))]
            let round = VecDeque::from([search(self.drawn)]);
            self.drawn += round.len() as u64;
            self.ready = round;
        }
        self.ready.pop_front().expect("a round is never empty")
    }

    fn draw_new(&mut self) -> Result<Generated> {
        for _ in 0..MAX_REPEATS {
            let mut puzzle = self.draw()?;
            // An excluded puzzle counts as a repeat only once it has been met.
            while !self.given.contains(&puzzle.id) && self.excluded.has(&puzzle.board) {
                self.given.insert(puzzle.id);
                puzzle = self.draw()?;
            }
            if self.given.insert(puzzle.id.clone()) {
                return Ok(puzzle);
            }
        }
        let count = self.given.len();
        Err(no_answer!(
            TooRare,
            "the search finds no more than {count} different puzzles with these options",
            "la búsqueda no encuentra más de {count} puzles distintos con estas opciones"
        ))
    }
}

impl Iterator for Draws {
    type Item = Result<Generated>;

    fn next(&mut self) -> Option<Self::Item> {
        let puzzle = (self.left > 0).then(|| self.draw_new())?;
        self.left = if puzzle.is_ok() { self.left - 1 } else { 0 };
        Some(puzzle)
    }
}
