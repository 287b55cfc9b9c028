//! A Sudoku on the terminal.

use super::glyphs::{Spot, glyphs, headings};
use crate::common::style::{ACCENT, BOLD, DIM, FIGURE, paint};
use cacumen_sudoku::{Cell, Grid, Layout, UnitKind, layout};
use std::collections::BTreeMap;
use textwrap::core::display_width;

/// The character where walls meet, by which of up, right, down and left have one, as bits.
const JOINTS: &str = " ╵╶└╷│┌├╴┘─┴┐┤┬┼";

/// The width of a digit with its margins.
const PLAIN_WIDTH: usize = 3;

/// Whether figures stand between the cells, so that all of those are set apart.
fn is_spread(glyphs: &BTreeMap<Spot, char>) -> bool {
    glyphs.keys().flatten().any(|along| along % 2 == 0)
}

/// Each cell with the character of any figure that is in it, in place of a blank margin or before it.
fn with_badges(cells: &[String], side: usize, glyphs: &BTreeMap<Spot, char>) -> Vec<String> {
    let badged = |(index, text): (usize, &String)| {
        let spot = [index % side, index / side].map(|line| 2 * line as i32 + 1);
        let Some(badge) = glyphs.get(&spot) else { return text.clone() };
        paint(FIGURE, badge) + text.strip_prefix(' ').unwrap_or(text)
    };
    cells.iter().enumerate().map(badged).collect()
}

/// A grid as text. Walls part its boxes or regions, a line of notes above each row says which cage
/// each cell is in, and the characters of its figures stand before the cells and between them.
struct Sheet {
    layout: Layout,
    cells: Vec<String>,
    glyphs: BTreeMap<Spot, char>,
    notes: Vec<String>,
    /// Each cell's box or region.
    blocks: Vec<u8>,
    widths: Vec<usize>,
}

impl Sheet {
    fn new(clues: &Grid, cells: &[String]) -> Self {
        let layout = layout(&clues.clone().into());
        let side = clues.size().side();
        let index = |cell: &Cell| usize::from(cell.row - 1) * side + usize::from(cell.col - 1);
        let mut notes = vec![String::new(); cells.len()];
        let mut blocks = vec![0; cells.len()];
        // Letters come round again in a grid of many cages, but far apart.
        for (cage, letter) in layout.cages.iter().zip(('a'..='z').chain('A'..='Z').cycle()) {
            cage.cells.iter().for_each(|cell| notes[index(cell)].push(letter));
            notes[index(&cage.cells[0])].extend(cage.sum.map(|sum| sum.to_string()));
        }
        for area in &layout.areas {
            if [UnitKind::Box, UnitKind::Region].contains(&area.kind) {
                area.cells.iter().for_each(|cell| blocks[index(cell)] = area.number);
            }
        }
        let glyphs = glyphs(&layout);
        let mut cells = with_badges(cells, side, &glyphs);
        // Lists of candidates are wide, so a gap between them takes the place of their margin.
        if is_spread(&glyphs) && cells.iter().any(|text| display_width(text) > PLAIN_WIDTH + 1) {
            cells.iter_mut().for_each(|text| text.truncate(text.trim_end().len()));
        }
        let width = |cell: usize| {
            display_width(&cells[cell]).max(display_width(&notes[cell]) + 1).max(PLAIN_WIDTH)
        };
        let widths =
            (0..side).filter_map(|col| (col..cells.len()).step_by(side).map(width).max()).collect();
        Self { layout, cells, glyphs, notes, blocks, widths }
    }

    fn side(&self) -> usize {
        self.layout.size.side()
    }

    /// The box of the cell in a row and a column that count from 1, so that 0 lies outside.
    fn block(&self, row: usize, col: usize) -> Option<u8> {
        let is_inside = [row, col].iter().all(|line| (1..=self.side()).contains(line));
        is_inside.then(|| self.blocks[(row - 1) * self.side() + col - 1])
    }

    /// The character of a figure, at so many half cells across and down.
    fn glyph(&self, across: usize, down: usize) -> Option<String> {
        self.glyphs.get(&[across as i32, down as i32]).map(|glyph| paint(FIGURE, glyph))
    }

    /// Whether there is room to the right of a column, for any wall or figure.
    fn has_gap_after(&self, col: usize) -> bool {
        is_spread(&self.glyphs)
            || (1..=self.side()).any(|row| self.block(row, col) != self.block(row, col + 1))
    }

    /// A line of the drawing, from what stands in each column and after it.
    fn line(&self, cell: impl Fn(usize) -> String, gap: impl Fn(usize) -> String) -> String {
        let part = |col: usize| {
            let own = if col == 0 { String::new() } else { cell(col) };
            if self.has_gap_after(col) { own + &gap(col) } else { own }
        };
        (0..=self.side()).map(part).collect()
    }

    /// A row's digits, which have the figures between them, or else its notes.
    fn row(&self, row: usize, texts: &[String], has_figures: bool) -> String {
        let cell = |col: usize| {
            let text = &texts[(row - 1) * self.side() + col - 1];
            text.clone() + &" ".repeat(self.widths[col - 1] - display_width(text))
        };
        let gap = |col: usize| {
            let wall = if self.block(row, col) == self.block(row, col + 1) { ' ' } else { '│' };
            let glyph = self.glyph(2 * col, 2 * row - 1).filter(|_| has_figures);
            glyph.unwrap_or_else(|| paint(DIM, wall))
        };
        self.line(cell, gap)
    }

    /// The walls and figures below a row, if there are any.
    fn walls_below(&self, row: usize) -> Option<String> {
        let is_under = |col: usize| self.block(row, col) != self.block(row + 1, col);
        let is_beside = |row: usize, col: usize| self.block(row, col) != self.block(row, col + 1);
        let joint = |col: usize| {
            let walls =
                [is_beside(row, col), is_under(col + 1), is_beside(row + 1, col), is_under(col)];
            let bits = walls.iter().rev().fold(0, |bits, &wall| bits * 2 + usize::from(wall));
            let joint = JOINTS.chars().nth(bits).unwrap_or(' ');
            self.glyph(2 * col, 2 * row).unwrap_or_else(|| paint(DIM, joint))
        };
        let wall = |col: usize| {
            let stretch = |width| paint(DIM, if is_under(col) { "─" } else { " " }.repeat(width));
            let width = self.widths[col - 1];
            // It stands under the first character after the cell's margin.
            let glyph = self.glyph(2 * col - 1, 2 * row);
            glyph.map_or_else(|| stretch(width), |it| stretch(1) + &it + &stretch(width - 2))
        };
        (is_spread(&self.glyphs) || (1..=self.side()).any(is_under)).then(|| self.line(wall, joint))
    }

    /// The labels above the columns, if there are any.
    fn sums_above(&self, headings: &BTreeMap<Spot, String>) -> Option<String> {
        let label = |col: usize| {
            let text = headings.get(&[2 * col as i32 - 1, -1]).map_or("", String::as_str);
            format!("{:<1$}", format!("{text:>2}"), self.widths[col - 1])
        };
        let line = self.line(label, |_| " ".into());
        (!line.trim().is_empty()).then(|| paint(FIGURE, line.trim_end()))
    }

    /// Every line, with the row whose digits it shows, if any.
    fn lines(&self) -> Vec<(Option<usize>, String)> {
        let has_notes = self.notes.iter().any(|note| !note.is_empty());
        let notes: Vec<String> = self.notes.iter().map(|note| paint(DIM, note)).collect();
        let headings = headings(&self.layout);
        let mut lines = Vec::from_iter(self.sums_above(&headings).map(|sums| (None, sums)));
        lines.extend(self.walls_below(0).map(|walls| (None, walls)));
        for row in 1..=self.side() {
            lines.extend(has_notes.then(|| (None, self.row(row, &notes, false))));
            // It goes to the right, since the rows may have their numbers on the left.
            let sum = headings.get(&[-1, 2 * row as i32 - 1]);
            let sum = sum.map(|sum| format!(" {}", paint(FIGURE, sum))).unwrap_or_default();
            lines.push((Some(row), self.row(row, &self.cells, true) + &sum));
            lines.extend(self.walls_below(row).map(|walls| (None, walls)));
        }
        lines
    }
}

/// A grid with the numbers of its rows and columns. Each cell brings its own margins.
pub fn numbered(clues: &Grid, cells: &[String]) -> String {
    let sheet = Sheet::new(clues, cells);
    let heading =
        sheet.line(|col| format!(" {col:<0$}", sheet.widths[col - 1] - 1), |_| " ".into());
    let label =
        |row: Option<usize>| row.map_or("   ".to_owned(), |row| paint(DIM, format!("{row:2} ")));
    let lines = sheet.lines().into_iter().map(|(row, line)| label(row) + &line);
    [format!("   {}", heading.trim_end())].into_iter().chain(lines).collect::<Vec<_>>().join("\n")
}

/// Each cell's character: bold for a clue, coloured for another digit.
pub fn characters(clues: &Grid, digits: &Grid) -> Vec<String> {
    let styled = |(c, &clue): (char, &u8)| match (c, clue) {
        ('.', _) => paint(DIM, '·'),
        (_, 0) => paint(ACCENT, c),
        _ => paint(BOLD, c),
    };
    digits.to_string().chars().zip(clues.digits()).map(styled).collect()
}

/// The cells of a grid with nothing marked.
pub fn plain_cells(clues: &Grid, digits: &Grid) -> Vec<String> {
    characters(clues, digits).iter().map(|character| format!(" {character} ")).collect()
}

pub fn grid(clues: &Grid, digits: &Grid) -> String {
    let lines = Sheet::new(clues, &plain_cells(clues, digits)).lines();
    lines.into_iter().map(|(_, line)| line).collect::<Vec<_>>().join("\n")
}
