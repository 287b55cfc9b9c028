//! The verbs `generate` and `daily`.

mod catalogue;
mod climb;
mod options;

use std::collections::VecDeque;

use cacumen_core::{Control, Date, Error, Result, Seed, no_answer};
use hashbrown::HashSet;

use crate::analyze::Routes;
use crate::kernel::{Layouts, Moves, Position};
use crate::search::Cluster;
use crate::{Board, Level, Memory, ReadOptions};
use catalogue::Card;
use climb::Climb;
pub use options::GenerateOptions;
use options::Request;

/// A generated puzzle. It is minimal: without any one of its pieces it would be shorter.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Generated {
    /// The board's ID.
    pub id: String,
    /// The board.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub board: Board,
    /// The number of moves of its shortest solution.
    pub moves: u32,
    /// The level of that number.
    pub level: Level,
    /// The version of the generator.
    pub generator: u32,
    /// The day, if it is a daily puzzle.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub date: Option<Date>,
}

/// The first `n` puzzles of `seed`, all different. They are made as they are asked for, and
/// they are the first `n` of any longer batch.
pub fn generate(
    options: &GenerateOptions,
    seed: &str,
    n: u64,
    control: &Control,
) -> Result<Puzzles> {
    let (request, seed) = (options.request()?, Seed::from_text(seed));
    let mut cards = Vec::new();
    if request.is_in_catalogue() {
        cards = catalogue::deal(&request.moves, &seed);
        let count = cards.len();
        if n > count as u64 {
            return Err(no_answer!(
                Impossible,
                "only {count} wall-free 6×6 puzzles have that many moves, and {n} were asked for",
                "solo {count} puzles de 6×6 sin muros tienen esos movimientos, y se han pedido {n}"
            ));
        }
    }
    let (ready, given, control) = (VecDeque::new(), HashSet::new(), control.clone());
    Ok(Puzzles { request, seed, cards, control, left: n, drawn: 0, ready, given })
}

/// The puzzle of one day of a series. One from the catalogue does not come again until all
/// that fit the options have had their day.
pub fn daily(
    options: &GenerateOptions,
    series: &str,
    date: Date,
    control: &Control,
) -> Result<Generated> {
    let request = options.request()?;
    let puzzle = if request.is_in_catalogue() {
        let cards = catalogue::deal(&request.moves, &Seed::from_series(series));
        let card = cards[date.day_number() as usize % cards.len()];
        request.puzzle(&card.position(), card.moves())
    } else {
        request.search(&Seed::from_day(series, date), 0, control)?
    };
    Ok(Generated { date: Some(date), ..puzzle })
}

/// The puzzles of a seed, from [`generate`]. An error ends them.
pub struct Puzzles {
    request: Request,
    seed: Seed,
    /// The catalogue's cards, unless puzzles come from search.
    cards: Vec<Card>,
    control: Control,
    left: u64,
    drawn: u64,
    ready: VecDeque<Result<Generated>>,
    given: HashSet<String>,
}

/// After this many repeats in a row, the puzzles that fit are taken to be used up.
const MAX_REPEATS: u32 = 500;

impl Puzzles {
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
            let puzzle = self.draw()?;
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

impl Iterator for Puzzles {
    type Item = Result<Generated>;

    fn next(&mut self) -> Option<Self::Item> {
        let puzzle = (self.left > 0).then(|| self.draw_new())?;
        self.left = if puzzle.is_ok() { self.left - 1 } else { 0 };
        Some(puzzle)
    }
}

/// A puzzle's points for being unobvious, or none if its cluster has more than `most` states.
fn unobviousness(board: &Board, moves: u32, most: usize) -> u32 {
    let cluster = Cluster::within(board, most, Memory(u64::MAX), &Control::new());
    cluster.map_or(0, |cluster| Routes::of(&cluster, board).unobviousness(moves))
}

impl Request {
    fn puzzle(&self, position: &Position, moves: u32) -> Generated {
        let text = position.text(Layouts::of(self.size as usize));
        let board =
            Board::parse(&text, &ReadOptions::new().red("A")).expect("a position is a valid board");
        Generated {
            id: board.id(),
            board,
            moves,
            level: Level::of(moves),
            generator: 1,
            date: None,
        }
    }

    fn search(&self, seed: &Seed, index: u64, control: &Control) -> Result<Generated> {
        let seed = seed.derive("rush", index);
        match self.size {
            7 => self.search_with::<u128>(&seed, control),
            _ => self.search_with::<u64>(&seed, control),
        }
    }

    /// Draws a length, and keeps the least obvious of a few puzzles that reach it.
    fn search_with<M: Moves>(&self, seed: &Seed, control: &Control) -> Result<Generated> {
        let (least, most) = (*self.moves.start(), *self.moves.end());
        let mut stream = seed.stream();
        // Very short puzzles are few and dull, so they come only when nothing else will do.
        let lowest = least.max(most.min(4 + self.walls));
        let target = lowest + stream.below(most.min(self.easy_reach()).saturating_sub(lowest) + 1);
        let mut climb = Climb::<M>::new(self.size, self.walls, &mut stream);
        let mut find = || -> Result<Generated> {
            let (position, moves) =
                climb.run(&(target..=most), control)?.ok_or_else(|| self.out_of_reach())?;
            Ok(self.puzzle(&position, moves))
        };
        let first = find()?;
        if target > self.easy_reach() {
            return Ok(first);
        }
        let points = |puzzle: &Generated| unobviousness(&puzzle.board, puzzle.moves, 20_000);
        match find() {
            Ok(second) if points(&second) > points(&first) => Ok(second),
            _ => control.check().map(|()| first),
        }
    }

    fn out_of_reach(&self) -> Error {
        let (size, walls, least) = (self.size, self.walls, self.moves.start());
        no_answer!(
            TooRare,
            "the search cannot find a {size}×{size} puzzle of {least} moves with ‹walls› {walls}: ask for other moves or fewer walls, or pick one from a census with query",
            "la búsqueda no encuentra un puzle de {size}×{size} de {least} movimientos con ‹walls› {walls}: pide otros movimientos o menos muros, o elige uno de un censo con query"
        )
    }
}
