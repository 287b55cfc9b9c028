//! The figures of worked examples, in running text.

use super::pages::{Flow, Pages};
use crate::canvas::{Area, BLACK, LEADING};
use crate::figure::{riddle, rush};
use cacumen_core::{Result, say};
use cacumen_rush::{Board, Move};

/// The most boards in a row.
const MOST_ACROSS: usize = 4;

impl Pages<'_> {
    /// A board, and then the same after each move.
    pub fn film(&mut self, flow: &mut Flow<'_>, board: &Board, moves: &[Move]) -> Result<()> {
        let style = self.prose();
        let mut frames = vec![(say!(self.options.lang, "Start", "Inicio"), board.clone())];
        for (slide, number) in moves.iter().zip(1..) {
            let after = frames[frames.len() - 1].1.play(slide)?;
            frames.push((format!("{number}. {}", rush::written_move(board, slide)), after));
        }
        let (width, height) = rush::extent(board);
        let slot = width + 0.3;
        let least = self.smallest() / rush::LABEL + 0.01;
        let across = ((flow.area.width / (slot * least)) as usize).clamp(1, MOST_ACROSS);
        let across = frames.len().div_ceil(frames.len().div_ceil(across));
        let pitch = (flow.area.width / (slot * across as f32)).min(least * 1.5);
        let head = style.size * LEADING + 3.0;
        for row in frames.chunks(across) {
            self.need(flow, head + height * pitch);
            for (col, (label, board)) in row.iter().enumerate() {
                let area = flow.area.beside(col as f32 * slot * pitch + 1.0);
                self.canvas().paragraph(label, area, style);
                rush::draw(self.canvas(), board, (area.x, area.y + head), pitch, &[BLACK], &[]);
            }
            flow.area = flow.area.below(head + height * pitch + style.size);
        }
        Ok(())
    }

    pub fn riddle(&mut self, flow: &mut Flow<'_>, clues: riddle::Clues<'_>) {
        let size = self.small().size;
        let height = (riddle::rows(clues) * size * 3.2).min(self.options.paper.height * 0.7);
        let layout =
            riddle::Layout::new(&self.scratch(), clues, Area { height, ..flow.area }, size);
        self.need(flow, layout.height(clues));
        let lang = self.options.lang;
        layout.draw(self.canvas(), clues, flow.area, lang);
        flow.area = flow.area.below(layout.height(clues) + size * 0.5);
    }
}
