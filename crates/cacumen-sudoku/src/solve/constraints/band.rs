//! Locked candidates, for all the crossings of one band or stack of boxes at once.
//!
//! A *segment* is where a line crosses a box. A digit that its line has only there leaves the rest of
//! the box, and one that its box has only there leaves the rest of the line.

use super::agenda::{Agenda, Candidates};
use crate::model::digits::Digits;
use crate::model::geometry::Geometry;
use crate::model::index::{CellId, UnitId};

/// The most lines in a band, and the most boxes.
const MOST: usize = 4;

pub(super) struct Band {
    /// How many lines it has, which is also how many boxes.
    count: usize,
    /// The cells in a segment.
    length: usize,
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
            for band in Vec::from_iter(lines).chunks(count) {
                let cells = band.iter().flat_map(|&line: &UnitId| geometry.members(line)).copied();
                bands.push((Self { count, length: geometry.side / count }, cells.collect()));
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
        let mut offered = [[Digits::NONE; MOST]; MOST];
        // The digits that each line has in one segment at least, and in two. Likewise each box.
        let mut in_line = [[Digits::NONE; 2]; MOST];
        let mut in_box = [[Digits::NONE; 2]; MOST];
        let mut segments = members.chunks(self.length);
        for line in 0..self.count {
            for (block, segment) in segments.by_ref().take(self.count).enumerate() {
                let digits: Digits = segment.iter().map(|&cell| cells[cell]).collect();
                offered[line][block] = digits;
                for [once, twice] in [&mut in_line[line], &mut in_box[block]] {
                    *twice |= *once & digits;
                    *once |= digits;
                }
            }
        }
        // The digits that some line has only in each box, and that some box has only in each line.
        let mut claimed = [Digits::NONE; MOST];
        let mut pointed = [Digits::NONE; MOST];
        for line in 0..MOST {
            for block in 0..MOST {
                claimed[block] |= offered[line][block] - in_line[line][1];
                pointed[line] |= offered[line][block] - in_box[block][1];
            }
        }
        for line in 0..self.count {
            for block in 0..self.count {
                let by_box = claimed[block] & in_line[line][1];
                let by_line = pointed[line] & in_box[block][1];
                let lost = (by_box | by_line) & offered[line][block];
                if !lost.is_empty() {
                    let segment =
                        &members[(line * self.count + block) * self.length..][..self.length];
                    agenda.take(cells, segment, lost).ok()?;
                }
            }
        }
        Some(())
    }
}
