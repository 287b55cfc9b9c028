//! Reads all the crossings of one band or stack of boxes at once.
//!
//! A *segment* is where a line crosses a box. A digit that its line has only there leaves the rest of
//! the box, and one that its box has only there leaves the rest of the line. The same pass shows
//! which of those units have a hidden single or lack a digit, so only they need to be run.

use super::agenda::{Agenda, Candidates};
use crate::model::digits::Digits;
use crate::model::geometry::Geometry;
use crate::model::index::{CellId, UnitId};

/// The most lines in a band, and the most boxes.
const MOST: usize = 4;

pub(super) struct Band {
    /// It has as many boxes as lines.
    lines: Vec<UnitId>,
    boxes: Vec<UnitId>,
    all: Digits,
}

/// The digits that some sets have at least once, and at least twice.
#[derive(Clone, Copy, Default)]
struct Tally {
    once: Digits,
    twice: Digits,
}

impl Tally {
    #[inline(always)]
    fn add(&mut self, once: Digits, twice: Digits) {
        self.twice |= self.once & once | twice;
        self.once |= once;
    }
}

/// What a unit has: by its segments, and by its cells, where a settled digit counts twice.
#[derive(Clone, Copy, Default)]
struct Holdings {
    segments: Tally,
    cells: Tally,
}

impl Band {
    /// Each band and each stack, with its cells line by line. They pay only under the further rules.
    pub fn all(geometry: &Geometry) -> Vec<(Self, Vec<CellId>)> {
        let size = geometry.size;
        let mut bands = Vec::new();
        if geometry.has_regions() || !geometry.variants.iter().any(|variant| variant.is_further()) {
            return bands;
        }
        for (lines, count) in
            [(geometry.rows(), size.box_height()), (geometry.columns(), size.box_width())]
        {
            for lines in Vec::from_iter(lines).chunks(count) {
                let segments = geometry.members(lines[0]).chunks(geometry.side / count);
                let boxes = segments.map(|cells| geometry.main_units(cells[0])[2]).collect();
                let cells =
                    lines.iter().flat_map(|&line| geometry.members(line)).copied().collect();
                bands.push((
                    Self { lines: lines.to_vec(), boxes, all: geometry.all_digits() },
                    cells,
                ));
            }
        }
        bands
    }

    /// `None` if a cell is left with nothing.
    pub fn narrow(
        &self,
        members: &[CellId],
        cells: &mut Candidates,
        agenda: &mut Agenda,
    ) -> Option<()> {
        // With its sizes known, the loops of a 9×9 unroll.
        match [self.lines.len(), members.len()] {
            [3, 27] => self.narrow_with(3, 3, members, cells, agenda),
            [count, all] => self.narrow_with(count, all / count / count, members, cells, agenda),
        }
    }

    /// The same, given how many lines there are and how many cells in a segment.
    #[inline(always)]
    fn narrow_with(
        &self,
        count: usize,
        length: usize,
        members: &[CellId],
        cells: &mut Candidates,
        agenda: &mut Agenda,
    ) -> Option<()> {
        let segment =
            |line: usize, block: usize| &members[(line * count + block) * length..][..length];
        let mut offered = [[Digits::NONE; MOST]; MOST];
        let mut lines = [Holdings::default(); MOST];
        let mut boxes = [Holdings::default(); MOST];
        for line in 0..count {
            for block in 0..count {
                let mut own = Tally::default();
                segment(line, block)
                    .iter()
                    .for_each(|&cell| own.add(cells[cell], cells[cell].if_settled()));
                offered[line][block] = own.once;
                for unit in [&mut lines[line], &mut boxes[block]] {
                    unit.segments.add(own.once, Digits::NONE);
                    unit.cells.add(own.once, own.twice);
                }
            }
        }
        for at in 0..count {
            agenda.wake_if(self.lines[at], lines[at].cells.twice != self.all);
            agenda.wake_if(self.boxes[at], boxes[at].cells.twice != self.all);
        }
        // The digits that some line has only in each box, and that some box has only in each line.
        let mut claimed = [Digits::NONE; MOST];
        let mut pointed = [Digits::NONE; MOST];
        for line in 0..count {
            for block in 0..count {
                claimed[block] |= offered[line][block] - lines[line].segments.twice;
                pointed[line] |= offered[line][block] - boxes[block].segments.twice;
            }
        }
        for line in 0..count {
            for block in 0..count {
                let by_box = claimed[block] & lines[line].segments.twice;
                let by_line = pointed[line] & boxes[block].segments.twice;
                let lost = (by_box | by_line) & offered[line][block];
                if !lost.is_empty() {
                    agenda.take(cells, segment(line, block), lost).ok()?;
                }
            }
        }
        Some(())
    }
}
