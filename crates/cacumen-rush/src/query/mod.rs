//! The verb `query`: filters and samples the rows of a database.

mod options;

pub use options::QueryOptions;

use std::fmt;
use std::io::Read;
use std::str::FromStr;

use cacumen_core::text::{Lines, excerpt, plain};
use cacumen_core::{Control, Error, Range, Result, Seed, bad_input, no_answer};

use crate::format::parse_line;
use crate::search::{Cluster, FAR};
use crate::{Board, Level, Memory, ReadOptions};

/// A row of a database: `MM BOARD STATES`, perhaps followed by `c0,c1,…`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Entry {
    /// The hardest state of a cluster, or a board that was given alone.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub board: Board,
    /// The number of moves of its shortest solution.
    pub moves: u32,
    /// The level of that number.
    pub level: Level,
    /// The number of states in the cluster.
    pub states: u64,
    /// How many of them lie at each distance from a goal; empty if the row does not say.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Vec::is_empty"))]
    pub distances: Vec<u64>,
}

fn fields(row: &str) -> impl Iterator<Item = &str> {
    row.split([' ', '\t', ',', ';', '"']).filter(|field| !field.is_empty())
}

impl FromStr for Entry {
    type Err = Error;

    fn from_str(row: &str) -> Result<Self> {
        let malformed = || {
            bad_input!(
                Malformed,
                "\"{0}\" is not a row of a database, which has the moves, the board and the number of states",
                "\"{0}\" no es una fila de una base de datos, que tiene los movimientos, el tablero y el número de estados",
                excerpt(row)
            )
        };
        let mut fields = fields(row);
        let moves = fields.next().and_then(|field| field.parse().ok()).ok_or_else(malformed)?;
        let board = fields.next().and_then(|field| parse_line(field, &ReadOptions::new()));
        let (board, _) = board.ok_or_else(malformed)??;
        let states = fields.next().and_then(|field| field.parse().ok()).ok_or_else(malformed)?;
        let distances =
            fields.map(str::parse).collect::<Result<Vec<u64>, _>>().map_err(|_| malformed())?;
        if !distances.is_empty() && distances.len() as u64 != u64::from(moves) + 1 {
            return Err(malformed());
        }
        Ok(Self { board, moves, level: Level::of(moves), states, distances })
    }
}

impl Entry {
    /// The row of a line that has only a board, as `generate` prints it with or without JSON.
    fn of_board(line: &str) -> Result<Self> {
        let is_board =
            line.trim_start().starts_with('{') || parse_line(line, &ReadOptions::new()).is_some();
        if !is_board {
            return line.parse();
        }
        let board: Board = line.parse()?;
        let cluster = Cluster::of(&board, &Memory::default().alone(), &Control::new())?;
        let moves = cluster.distance[0];
        if moves == FAR {
            return Err(no_answer!(
                Impossible,
                "this board has no solution, so it has no row",
                "este tablero no tiene solución, así que no tiene fila"
            ));
        }
        let states = cluster.states.len() as u64;
        Ok(Self { board, moves, level: Level::of(moves), states, distances: Vec::new() })
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:02} {} {}", self.moves, self.board.cells(), self.states)?;
        for (at, count) in self.distances.iter().enumerate() {
            write!(f, "{}{count}", if at == 0 { ' ' } else { ',' })?;
        }
        Ok(())
    }
}

impl Board {
    /// Whether the boxed game can build it: 6×6, with no wall, at most 12 cars and 4 trucks.
    #[doc(hidden)]
    pub fn is_boxed(&self) -> bool {
        let of_length = |length| self.cars().iter().filter(|car| car.length == length).count();
        (self.width(), self.height(), self.walls().len()) == (6, 6, 0)
            && of_length(2).min(12) + of_length(3).min(4) == self.cars().len()
    }
}

impl QueryOptions {
    fn keeps_moves(&self, moves: u32) -> bool {
        within(self.moves, moves.into()) && self.level.is_none_or(|level| level == Level::of(moves))
    }

    fn keeps(&self, Entry { board, moves, states, .. }: &Entry) -> bool {
        self.keeps_moves(*moves)
            && within(self.walls, board.walls().len() as u64)
            && within(self.pieces, board.cars().len() as u64)
            && within(self.states, *states)
            && (!self.boxed || board.is_boxed())
    }
}

fn within(range: Option<Range>, value: u64) -> bool {
    range.is_none_or(|range| range.contains(value.try_into().unwrap_or(u32::MAX)))
}

/// Streams the rows of a database that pass the filters. A line may also be a board alone,
/// whose moves and states are then worked out. A bad row is one error, and reading
/// goes on. A sample is held in memory, and comes after any errors.
pub fn query<'a, R: Read + Send + 'a>(
    source: R,
    options: &QueryOptions,
) -> impl Iterator<Item = Result<Entry>> + Send + use<'a, R> {
    let mut lines = Lines::new(source);
    let filters = options.clone();
    let mut begun = false;
    let mut rows = std::iter::from_fn(move || {
        loop {
            let line = match lines.next_line()? {
                Ok(line) => line,
                Err(error) => return Some(Err(error)),
            };
            let text = plain(line.text);
            let Some(first) = fields(&text).next().filter(|first| !first.starts_with('#')) else {
                continue;
            };
            let moves = first.parse::<u32>().ok();
            // Titles and a header may stand above the first row.
            begun = begun
                || moves.is_some()
                || first.starts_with('{')
                || parse_line(&text, &ReadOptions::new()).is_some();
            if begun && moves.is_none_or(|moves| filters.keeps_moves(moves)) {
                let entry = if moves.is_some() { text.parse() } else { Entry::of_board(&text) };
                match entry {
                    Ok(entry) if !filters.keeps(&entry) => {}
                    row => return Some(row.map_err(|error| error.at_line(line.number))),
                }
            }
        }
    })
    .fuse();
    // Frozen: these draws decide which rows a seed samples.
    let sample = options.sample;
    let mut stream = Seed::from_text(&options.seed).derive("rush query", 0).stream();
    let mut kept = Vec::new();
    let mut passed = 0;
    let mut sorted = false;
    std::iter::from_fn(move || {
        let Some(sample) = sample else { return rows.next() };
        for row in rows.by_ref() {
            let Ok(entry) = row else { return Some(row) };
            passed += 1;
            if passed <= sample {
                kept.push((passed, entry));
            } else if let Some(slot) = Some(stream.below_u64(passed)).filter(|&slot| slot < sample)
            {
                kept[slot as usize] = (passed, entry);
            }
        }
        if !std::mem::replace(&mut sorted, true) {
            kept.sort_unstable_by_key(|&(place, _)| std::cmp::Reverse(place));
        }
        kept.pop().map(|(_, entry)| Ok(entry))
    })
}
