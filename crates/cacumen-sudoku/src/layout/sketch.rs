//! The layout of rules that are still being drawn, and so may be unfinished or unsound.

use super::{Area, Cage, Layout, is_outlined, layout};
use crate::model::index::{CellId, Numbered};
use crate::model::rule;
use crate::model::rules::Rules;
use crate::model::sets::Cells;
use crate::{Cell, Grid, Size, UnitKind, Variant};
use cacumen_core::{Result, bad_input, options};

options! {
    /// The rules that [`sketch`] lays out. A cell is its place in reading order, from 0.
    pub struct SketchOptions {
        /// The cells in a row.
        size: Size = Size::CLASSIC,
        /// The rules beyond rows, columns and boxes. Regions and cages count only if theirs is here.
        variant: Vec<Variant> = Vec::new() => into,
        /// The region of each cell, from 1, or 0 for none yet.
        regions: Vec<u8> = Vec::new() => into,
        /// Each cage as its sum, or 0 for none, and then its cells.
        cages: Vec<Vec<u32>> = Vec::new() => into,
    }
}

impl SketchOptions {
    /// As [`sketch`], with the figures of a grid too. They count only if their variant is wanted.
    pub fn over(&self, grid: &Grid) -> Result<Layout> {
        let [own, other] = [self.size, grid.size()];
        if own.side() != other.side() {
            return Err(bad_input!(
                Conflict,
                "‹size› is {own}, but the puzzle to take figures from is {other}",
                "‹size› es {own}, pero el sudoku del que se toman las figuras es de {other}"
            ));
        }
        let is_wanted = |item: &rule::Item| self.variant.contains(&Variant::of(item.rule));
        lay_out(self, grid.rules().without(|item| is_outlined(item) || !is_wanted(item)))
    }

    fn cage(&self, numbers: &[u32]) -> Result<rule::Cage> {
        let is_cell = |&cell: &u32| (cell as usize) < self.size.cells();
        match numbers {
            [sum, cells @ ..] if !cells.is_empty() && cells.iter().all(is_cell) => Ok(rule::Cage {
                sum: Some(*sum).filter(|&sum| sum > 0),
                cells: cells.iter().map(|&cell| CellId::new(cell as usize)).collect(),
            }),
            _ => Err(bad_input!(
                BadOption,
                "each of ‹cages› is a sum, and then cells of the grid",
                "cada una de ‹cages› es una suma y, después, casillas de la cuadrícula"
            )),
        }
    }

    fn region(&self, number: u8) -> Cells {
        let cells = (0..self.size.cells()).filter(|&cell| self.regions.get(cell) == Some(&number));
        cells.map(CellId::new).collect()
    }
}

/// Lays out an empty grid with rules as an editor holds them. Its `rules` are empty while a cell
/// of a jigsaw has no region.
pub fn sketch(options: &SketchOptions) -> Result<Layout> {
    lay_out(options, Rules::default())
}

fn lay_out(options: &SketchOptions, figures: Rules) -> Result<Layout> {
    let has = |variant| options.variant.contains(&variant);
    let side = options.size.side();
    let mut rules = figures.with_flags(&options.variant).checked(options.size)?;
    let blank = Grid::from_digits(&vec![0; options.size.cells()])?;
    let mut drawn = layout(&blank.with_rules(rules.clone())?.into());
    drawn.variant = Variant::ALL.iter().copied().filter(|&variant| has(variant)).collect();
    if has(Variant::Killer) {
        let cages =
            options.cages.iter().map(|cage| options.cage(cage)).collect::<Result<Vec<_>>>()?;
        let cage = |cage: &rule::Cage| Cage::new(cage.sum, Cell::all(cage.cells, side), Vec::new());
        drawn.cages = cages.iter().map(cage).collect();
        rules = rules.with_cages(cages);
    }
    if has(Variant::Jigsaw) {
        let region =
            |number| Area::new(UnitKind::Region, number, Cell::all(options.region(number), side));
        drawn.areas.retain(|area| area.kind != UnitKind::Box);
        drawn.areas.splice(0..0, (1..=side as u8).map(region));
        let is_region = |&label: &u8| (1..=side as u8).contains(&label);
        if options.regions.len() != options.size.cells() || !options.regions.iter().all(is_region) {
            drawn.rules.clear();
            return Ok(drawn);
        }
        rules =
            rules.with_regions(&Vec::from_iter(options.regions.iter().map(|region| region - 1)));
    }
    drawn.rules = rules.text(side);
    Ok(drawn)
}
