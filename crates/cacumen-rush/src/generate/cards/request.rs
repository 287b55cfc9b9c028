//! Frozen: which requests are accepted, and which puzzles fit one.

use std::ops::RangeInclusive;
use std::sync::Arc;

use cacumen_core::{Error, Range, Result, bad_input, no_answer};

use super::catalogue::Catalogue;
use super::puzzle::Puzzle;
use crate::Kin;
use crate::generate::generated::{Generated, board_of};
use crate::generate::generator::Wanted;
use crate::generate::options::GenerateOptions;
use crate::generate::v1;
use crate::kernel::{Layouts, Position};

/// What the boxed game has, beside the red car.
const BOXED_CARS: usize = 11;
const BOXED_TRUCKS: usize = 4;

/// From generator 3 on, a level gives no batch a shorter puzzle: the red car would be almost alone.
const SHORTEST_OF_LEVEL: u32 = 3;

/// Checked options.
#[derive(Clone)]
pub(super) struct Request {
    /// 2 or 3.
    pub version: u32,
    pub size: u32,
    pub walls: u32,
    pub moves: RangeInclusive<u32>,
    /// The fewest moves in a batch, which may be more than in a day.
    pub shortest_in_batch: u32,
    pub rising: bool,
    boxed: bool,
    retreats: Option<Range>,
    excluded: Arc<Kin>,
}

impl Request {
    pub fn new(wanted: &Wanted, version: u32) -> Result<Self> {
        // Every option is named, so that a new one does not compile until it is refused here.
        let Wanted { options, rising, excluded } = wanted;
        let GenerateOptions { level: _, moves: _, walls, size, boxed, retreats, generator: _ } =
            *options;
        let moves = v1::Request::checked(options)?.moves;
        if boxed && (size, walls) != (6, 0) {
            return Err(bad_input!(
                Conflict,
                "the boxed game is 6×6 and has no walls‖: leave out ‹boxed›, or ‹size› and ‹walls›",
                "el juego de mesa es de 6×6 y no tiene muros‖: quita ‹boxed›, o ‹size› y ‹walls›"
            ));
        }
        let is_by_level = version >= 3 && options.moves.is_none();
        let request = Self {
            version,
            size,
            walls,
            shortest_in_batch: (*moves.start()).max(if is_by_level {
                SHORTEST_OF_LEVEL
            } else {
                0
            }),
            moves,
            rising: *rising,
            boxed,
            retreats,
            excluded: Arc::clone(excluded),
        };
        request.check_reach()?;
        Ok(request)
    }

    /// The catalogue that serves the request, unless it is left to generator 1's search.
    pub fn catalogue(&self) -> Option<&'static Catalogue> {
        Catalogue::of(self.size, self.walls)
            .filter(|all| all.is_of_census() || *self.moves.start() < all.longest())
    }

    /// The request for generator 1's search, if that can take it.
    pub fn for_search(&self) -> Result<v1::Request> {
        let search = v1::Request { size: self.size, walls: self.walls, moves: self.moves.clone() };
        if self.version >= 3 { search.possible() } else { search.within_reach() }
    }

    fn check_reach(&self) -> Result<()> {
        let Self { size, walls, .. } = *self;
        if size == 4 && walls > 0 {
            return Err(no_answer!(
                Impossible,
                "no 4×4 puzzle needs a wall‖: leave out ‹walls›",
                "ningún puzle de 4×4 necesita un muro‖: quita ‹walls›"
            ));
        }
        let Some(catalogue) = self.catalogue() else { return self.for_search().map(drop) };
        if !catalogue.is_of_census() || catalogue.shelves(self.moves.clone()).next().is_some() {
            return Ok(());
        }
        let longest = catalogue.longest();
        let asked = Range::from(self.moves.clone());
        Err(if *self.moves.start() > longest {
            no_answer!(
                Impossible,
                "no {size}×{size} puzzle needs more than {longest} moves‖ with ‹walls› {walls}",
                "ningún puzle de {size}×{size} necesita más de {longest} movimientos‖ con ‹walls› {walls}"
            )
        } else {
            no_answer!(
                Impossible,
                "the census has no {size}×{size} puzzle of {asked} moves‖ with ‹walls› {walls}",
                "el censo no tiene ningún puzle de {size}×{size} de {asked} movimientos‖ con ‹walls› {walls}"
            )
        })
    }

    pub fn layouts(&self) -> &'static Layouts {
        Layouts::of(self.size as usize)
    }

    /// The puzzle, if it passes every filter. Its length is not looked at.
    pub fn admit(&self, puzzle: Puzzle) -> Option<Puzzle> {
        let board = || board_of(&puzzle.position, self.size);
        if self.boxed && !self.is_boxed(&puzzle.position)
            || self.excluded.has_position((self.size as u8, puzzle.position), board)
        {
            return None;
        }
        let Some(range) = self.retreats else { return Some(puzzle) };
        let puzzle = puzzle.measured(self.size);
        range.contains(puzzle.traits?.retreats.into()).then_some(puzzle)
    }

    pub fn generated(&self, puzzle: &Puzzle) -> Generated {
        Generated::new(board_of(&puzzle.position, self.size), puzzle.moves, self.version)
    }

    fn is_boxed(&self, position: &Position) -> bool {
        let mut parts = Vec::new();
        position.others(self.layouts(), &mut parts);
        let trucks = parts.iter().filter(|part| part.length() == 3).count();
        trucks <= BOXED_TRUCKS && parts.len() - trucks <= BOXED_CARS
    }

    /// The error for asking for `n` puzzles where the census has `count`.
    pub fn too_few(&self, count: u64, n: u64) -> Error {
        let size = self.size;
        match (count, self.excluded.is_empty()) {
            (0, true) => no_answer!(
                Impossible,
                "no {size}×{size} puzzle of the census fits these options",
                "ningún puzle de {size}×{size} del censo cumple estas opciones"
            ),
            (_, true) => no_answer!(
                Impossible,
                "{n} puzzles were asked for, and the {size}×{size} census has only {count} with these options",
                "se han pedido {n} puzles, y el censo de {size}×{size} solo tiene {count} con estas opciones"
            ),
            (_, false) => no_answer!(
                Impossible,
                "with these options the {size}×{size} census has {count} puzzles that are not in ‹exclude›, which is fewer than {n}",
                "con estas opciones el censo de {size}×{size} tiene {count} puzles que no están en ‹exclude›, que son menos de {n}"
            ),
        }
    }

    /// The error for a search that finds nothing new after `count` puzzles.
    pub fn used_up(&self, count: u64) -> Error {
        match count {
            0 => no_answer!(
                TooRare,
                "the search finds no puzzle with these options: ask for other moves, or for less",
                "la búsqueda no encuentra ningún puzle con estas opciones: pide otros movimientos, o menos condiciones"
            ),
            _ => no_answer!(
                TooRare,
                "the search finds no more than {count} different puzzles with these options",
                "la búsqueda no encuentra más de {count} puzles distintos con estas opciones"
            ),
        }
    }
}
