//! Gathers the rows that belong together.
//!
//! Rows that touch are a *block*. Blocks are joined only while they fall short of a grid.

use super::detect::{self, Kind};
use super::row::Row;
use super::shape::Shape;
use crate::format::Reader;
use cacumen_core::read::InputLine;
use std::sync::Arc;

/// A longer block is read in parts. It is a multiple of every side.
const LONGEST_BLOCK: usize = 144 * 32;

/// The rows of one or more grids.
#[derive(Default)]
pub(super) struct Run {
    pub rows: Vec<Row>,
    /// The lines that it spans.
    pub lines: usize,
    /// The number of the last of those, in a single block.
    pub last_line: u64,
    /// Lines among the rows that are not rows.
    pub intruders: Vec<Arc<InputLine>>,
}

impl Run {
    /// Keeps only the first rows.
    fn keep(&mut self, count: usize) {
        if count < self.rows.len() {
            self.lines -= (self.last_line - self.rows[count - 1].line().number) as usize;
            self.last_line = self.rows[count - 1].line().number;
            self.rows.truncate(count);
        }
    }
}

impl Reader<'_> {
    /// The line so many ahead, if it is a row.
    pub(super) fn row_at(&mut self, ahead: usize) -> Option<Row> {
        let line = self.scanner.peek(ahead)?;
        let is_row = match detect::kind(&line.text) {
            Kind::Json => detect::kind_if_not_json(&line.text) == Kind::Row,
            kind => kind == Kind::Row,
        };
        is_row.then(|| Row::parse(line)).flatten()
    }

    pub(super) fn kind_at(&mut self, ahead: usize) -> Option<Kind> {
        self.scanner.peek(ahead).map(|line| detect::kind(&line.text))
    }

    /// The rows that touch, from the line `start` ahead.
    fn block(&mut self, start: usize, shape: &Shape) -> Run {
        let mut run = Run { lines: start, ..Run::default() };
        let mut is_under_rule = false;
        let mut ahead = start;
        while run.rows.len() < LONGEST_BLOCK && ahead < start + 4 * LONGEST_BLOCK {
            match self.row_at(ahead) {
                Some(row) if shape.is_rule(&row) => is_under_rule = true,
                Some(mut row) => {
                    row.settle(shape.width);
                    let is_title = row.may_be_title() && row.entries().len() != shape.width;
                    let is_far_break = run.rows.len() > LONGEST_BLOCK / 2
                        && row.is_bare()
                        && run.rows.iter().rev().take(shape.side).all(|row| !row.is_bare());
                    if is_title && ahead > 0 || is_far_break {
                        break;
                    }
                    run.rows.push(Row { is_under_rule: std::mem::take(&mut is_under_rule), ..row });
                }
                None if self.kind_at(ahead) == Some(Kind::Ruling) => is_under_rule = true,
                None => break,
            }
            run.last_line = self.scanner.peek(ahead).map_or(0, |line| line.number);
            ahead += 1;
            run.lines = ahead;
        }
        run
    }

    /// The first block, and those after it that it takes to fill a grid.
    pub(super) fn gather(&mut self, shape: &Shape, has_heading: bool) -> Run {
        let mut run = self.block(0, shape);
        let room = shape.side + usize::from(has_heading);
        if let Some(whole) = self.whole_grids_before_intruder(&run, shape) {
            run.keep(whole);
        }
        let mut first_gap = None;
        while run.rows.len() + run.intruders.len() < room
            || run.rows.len() < room && first_gap.is_none()
        {
            let mut start = run.lines;
            let mut gap = 0;
            let mut empty = 0;
            let mut intruders = Vec::new();
            let mut next = Run::default();
            while let Some(line) = self.scanner.peek(start).filter(|_| start < run.lines + 8) {
                next = self.block(start, shape);
                match detect::kind(&line.text) {
                    _ if !next.rows.is_empty() => break,
                    Kind::Empty => empty += 1,
                    _ if next.lines > start => empty = 0,
                    Kind::Comment | Kind::Row | Kind::Names | Kind::Prose => intruders.push(line),
                    Kind::Line if gap == 0 => intruders.push(line),
                    _ => break,
                }
                gap = gap.max(empty);
                start += 1;
            }
            let is_usual_gap = gap == 0 || gap <= *first_gap.get_or_insert(gap);
            // In a run of grids, the rest of this one may touch the next.
            let surplus = next.rows.len() - next.rows.len() % shape.side;
            let total = run.rows.len() + next.rows.len() % shape.side;
            if gap == 0
                && intruders.len() == 1
                && surplus < next.rows.len()
                && (room - 1..=room).contains(&total)
            {
                next.keep(next.rows.len() - surplus);
            }
            if next.rows.is_empty()
                || !is_usual_gap
                || run.rows.len() + next.rows.len() > room
                || intruders.len() > 2
            {
                break;
            }
            run.intruders.append(&mut intruders);
            run.rows.append(&mut next.rows);
            run.lines = next.lines;
        }
        run
    }

    /// In a run of grids that one line breaks, the rows of those that are whole before it.
    fn whole_grids_before_intruder(&mut self, run: &Run, shape: &Shape) -> Option<usize> {
        let begun = run.rows.len() % shape.side;
        if run.rows.len() < shape.side || begun == 0 || self.kind_at(run.lines)? == Kind::Empty {
            return None;
        }
        let rest = self.block(run.lines + 1, shape).rows.len() % shape.side;
        (rest > 0 && (shape.side - 1..=shape.side).contains(&(begun + rest)))
            .then(|| run.rows.len() - begun)
    }
}
