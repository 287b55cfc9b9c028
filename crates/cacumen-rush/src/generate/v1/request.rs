//! Frozen: which requests generator 1 accepts, and what each comes to.

use std::ops::RangeInclusive;

use cacumen_core::{Error, Result, bad_input, no_answer};

use super::catalogue;
use crate::Level;
use crate::generate::generated::{Generated, board_of};
use crate::generate::options::GenerateOptions;
use crate::kernel::Position;

const MAX_WALLS: u32 = 4;

/// Checked options.
pub(in crate::generate) struct Request {
    pub size: u32,
    pub walls: u32,
    pub moves: RangeInclusive<u32>,
}

impl Request {
    /// The size, walls and moves that `options` come to, whether or not the search can reach them.
    pub fn checked(options: &GenerateOptions) -> Result<Self> {
        let GenerateOptions { level, moves, walls, size, .. } = *options;
        if !(4..=7).contains(&size) {
            return Err(bad_input!(
                BadOption,
                "puzzles are generated in sizes from 4 to 7, not {size}",
                "los puzles se generan en tamaños de 4 a 7, no {size}"
            ));
        }
        if walls > MAX_WALLS {
            return Err(bad_input!(
                BadOption,
                "puzzles are generated with at most {MAX_WALLS} walls, not {walls}",
                "los puzles se generan con {MAX_WALLS} muros como mucho, no {walls}"
            ));
        }
        let usual = if size == 4 { Level::Easy } else { Level::Medium };
        let level = level.or(moves.is_none().then_some(usual));
        let band = level.map_or(0..=u32::MAX, Level::moves);
        let asked = moves.unwrap_or((0..).into());
        let moves = asked.min().max(*band.start()).max(1)..=asked.max().min(*band.end());
        if moves.is_empty() {
            return Err(match level {
                Some(level) => bad_input!(
                    Conflict,
                    lang => "no puzzle of level {} has {asked} moves",
                    "ningún puzle de nivel {} tiene {asked} movimientos",
                    level.title(lang).to_lowercase()
                ),
                None => bad_input!(
                    BadOption,
                    "a puzzle has at least 1 move",
                    "un puzle tiene al menos 1 movimiento"
                ),
            });
        }
        Ok(Self { size, walls, moves })
    }

    pub fn is_in_catalogue(&self) -> bool {
        (self.size, self.walls) == (6, 0) && catalogue::MOVES.contains(self.moves.start())
    }

    /// The most moves that the search finds quickly.
    pub fn easy_reach(&self) -> u32 {
        [5, 13, 22, 25][self.size as usize - 4]
    }

    /// Refuses what is impossible, and what the search seldom finds.
    pub fn within_reach(self) -> Result<Self> {
        let request = self.possible()?;
        let reach = match (request.size, request.walls) {
            (5, 3..) => 21,
            (6, 1..) => 40,
            (7, _) => 50,
            _ => u32::MAX,
        };
        if *request.moves.start() > reach { Err(request.out_of_reach()) } else { Ok(request) }
    }

    /// Refuses only what is known to be impossible.
    pub fn possible(self) -> Result<Self> {
        let size = self.size;
        let least = *self.moves.start();
        // The longest puzzles of the censuses.
        let longest = match (size, self.walls) {
            (4, _) => Some(7),
            (5, 0) => Some(20),
            (5, 1 | 2) => Some(21),
            (6, 0) => Some(*catalogue::MOVES.end()),
            _ => None,
        };
        // A wall matters only by turning a car toward another, which takes three moves in all.
        if self.walls > 0 && (size == 4 || *self.moves.end() < 3) {
            return Err(self.out_of_reach());
        }
        match longest {
            Some(longest) if least > longest => Err(no_answer!(
                Impossible,
                "no {size}×{size} puzzle needs more than {longest} moves‖ with ‹walls› {0}",
                "ningún puzle de {size}×{size} necesita más de {longest} movimientos‖ con ‹walls› {0}",
                self.walls
            )),
            _ => Ok(self),
        }
    }

    pub fn puzzle(&self, position: &Position, moves: u32) -> Generated {
        Generated::new(board_of(position, self.size), moves, 1)
    }

    pub fn out_of_reach(&self) -> Error {
        let size = self.size;
        let walls = self.walls;
        let least = self.moves.start();
        no_answer!(
            TooRare,
            "the search did not find a {size}×{size} puzzle of {least} moves‖ with ‹walls› {walls}: ask for other moves or fewer walls, or pick one from a census with query",
            "la búsqueda no ha encontrado un puzle de {size}×{size} de {least} movimientos‖ con ‹walls› {walls}: pide otros movimientos o menos muros, o elige uno de un censo con query"
        )
    }
}
