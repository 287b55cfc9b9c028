//! Frozen: puzzles with the further rules.
//!
//! Each rule marks the full grid. Then clues are taken away for as long as the techniques of the
//! level still fill it, which also proves that it has one solution. If that leaves it too easy, or
//! some rule with nothing to do, marks are taken away too.

use super::clues::{give, options};
use super::request::Request;
use super::{cages, pattern};
use crate::generate::symmetry::Orbit;
use crate::generate::v1::clue_counts;
use crate::model::breach::breaches;
use crate::model::index::{CellId, Numbered};
use crate::model::position::Position;
use crate::model::rule::{Draft, Item};
use crate::model::sets::Cells;
use crate::model::variants::killer;
use crate::solve::Constraints;
use crate::technique::ladder;
use crate::{Grid, Level, Technique, Variant};
use cacumen_core::{Control, Result, Stream};
use std::cmp::Ordering;

/// A puzzle and its solution, if this attempt gives one as asked.
pub(super) fn puzzle(
    request: &Request,
    full: &Grid,
    stream: &mut Stream,
    control: &Control,
) -> Result<Option<(Grid, Grid)>> {
    let Some(full) = marked(request, full, stream)? else { return Ok(None) };
    let carver = Carver { request, full: &full, control };
    let Some(mask) = request.pattern else {
        return Ok(carver.carve(stream)?.map(|grid| (grid, full.bare())));
    };
    match pattern::search(request, &full, mask, stream, control)? {
        Some(found) if carver.needs_each_rule(&found.0)? => Ok(Some(found)),
        _ => Ok(None),
    }
}

/// The full grid with the marks of each variant, unless one of them found no room.
fn marked(request: &Request, full: &Grid, stream: &mut Stream) -> Result<Option<Grid>> {
    let inventors = Vec::from_iter(request.variant.iter().filter_map(|it| it.family().invent));
    let mut draft = Draft::new(request.size, full.digits(), inventors.len(), stream);
    inventors.into_iter().for_each(|invent| invent(&mut draft));
    let mut items = draft.items;
    if request.variant.contains(&Variant::Killer) {
        items.extend(cages::some(request, full, stream).into_iter().map(killer::item));
    }
    let full = full.clone().with_rules(full.rules().with(items))?;
    Ok((full.variant() == request.variant).then_some(full))
}

struct Carver<'a> {
    request: &'a Request,
    full: &'a Grid,
    control: &'a Control,
}

fn cells_of(orbit: &Orbit) -> Cells {
    orbit.cells().map(CellId::new).collect()
}

fn without_clues(grid: &Grid, orbit: &Orbit) -> Grid {
    let mut fewer = grid.clone();
    orbit.cells().for_each(|cell| fewer.digits_mut()[cell] = 0);
    fewer
}

impl Carver<'_> {
    fn carve(&self, stream: &mut Stream) -> Result<Option<Grid>> {
        let request = self.request;
        let mut orbits = request.symmetry.orbits(request.size);
        let fewest = self.fewest_clues(stream);
        stream.shuffle(&mut orbits);
        let mut grid = self.full.clone();
        for orbit in &orbits {
            if grid.filled() < fewest + orbit.len {
                continue;
            }
            self.control.check()?;
            grid = without_clues(&grid, orbit);
            // With those cells filled again, it is the puzzle that was known to be solved.
            if !self.fills(&grid, cells_of(orbit)) {
                give(&mut grid, self.full, orbit);
            }
        }
        let is_extreme = request.level == Some(Level::Extreme);
        if is_extreme || request.minimal {
            self.carve_by_search(&mut grid, &orbits)?;
        }
        let mut marks = grid.rules().items().to_vec();
        marks.retain(|item| !item.cells.is_empty());
        stream.shuffle(&mut marks);
        while !self.is_as_asked(&grid)? {
            loop {
                let Some(mark) = marks.pop() else { return Ok(None) };
                let Some(fewer) = self.without_mark(&grid, &mark)? else { continue };
                if self.fills(&fewer, Cells::below(request.size.cells()))
                    || is_extreme && self.solutions(&fewer)? == 1
                {
                    grid = fewer;
                    break;
                }
            }
        }
        Ok(Some(grid))
    }

    /// Where carving stops. An easy puzzle keeps two thirds of a plain one's clues.
    fn fewest_clues(&self, stream: &mut Stream) -> usize {
        let request = self.request;
        let easy = &clue_counts(request.size).0[0];
        let most = request.size.cells() as u32 - 1;
        let (low, high) = match request.clues {
            _ if request.minimal => return 0,
            Some(range) => (range.min().min(most), range.max().min(range.min() + 4).min(most)),
            None if request.level == Some(Level::Easy) => {
                (easy.start() * 2 / 3, easy.end() * 2 / 3)
            }
            None => return 0,
        };
        (low + stream.below(high - low + 1)) as usize
    }

    /// The hardest technique that carving may call for.
    fn top(&self) -> Technique {
        match self.request.level {
            None => Level::Hard.last_rung(),
            Some(_) => self.request.rungs[1].min(Level::Master.last_rung()),
        }
    }

    fn fills(&self, grid: &Grid, cells: Cells) -> bool {
        ladder::climb_to(&mut Position::of(grid, None), self.top(), cells).is_some()
    }

    /// How many there are, up to two.
    fn solutions(&self, grid: &Grid) -> Result<u64> {
        Ok(Constraints::count(grid.geometry(), &options(grid), 2, self.control)?.count)
    }

    /// Takes away clues that only a search can do without: all of them for a minimal puzzle, and
    /// otherwise just one orbit, which leaves it a little past master.
    fn carve_by_search(&self, grid: &mut Grid, orbits: &[Orbit]) -> Result<()> {
        for orbit in orbits {
            let fewer = without_clues(grid, orbit);
            if fewer != *grid && self.solutions(&fewer)? == 1 {
                *grid = fewer;
                if !self.request.minimal {
                    break;
                }
            }
        }
        Ok(())
    }

    /// The grid without a mark, unless that is the last of its variant, or its lack would say something false.
    fn without_mark(&self, grid: &Grid, mark: &Item) -> Result<Option<Grid>> {
        let fewer = grid.clone().with_rules(grid.rules().without(|item| item == mark))?;
        let is_sound = breaches(fewer.geometry(), self.full.digits()).is_empty();
        Ok((is_sound && fewer.variant() == self.request.variant).then_some(fewer))
    }

    fn is_as_asked(&self, grid: &Grid) -> Result<bool> {
        let request = self.request;
        let has_clues = request.clues.is_none_or(|range| range.contains(grid.filled() as u32));
        Ok(has_clues && request.compare(grid) == Ordering::Equal && self.needs_each_rule(grid)?)
    }

    /// Whether it has several solutions without any one of its further variants, or without its cages.
    fn needs_each_rule(&self, grid: &Grid) -> Result<bool> {
        for &variant in self.request.variant.iter().filter(|&&variant| variant >= Variant::Killer) {
            let others = grid.rules().without(|item| Variant::of(item.rule) == variant);
            if self.solutions(&grid.clone().with_rules(others)?)? == 1 {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
