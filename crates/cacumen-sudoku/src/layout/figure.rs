//! The items of a puzzle's rules, each with its drawing.

use crate::model::geometry::Geometry;
use crate::model::rule::{CELL, ConstraintList, Item, Place, Shape, ShapeKind};
use crate::model::words::Words;
use crate::{Cell, Size, Variant};
use cacumen_core::Lang;

/// One use of a rule, such as one thermometer or one dot.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Figure {
    /// The variant that it belongs to.
    pub variant: Variant,
    /// The rule's word in the line form, such as `white`.
    pub rule: String,
    /// Its sum, its least difference or its digits, if it has any.
    pub numbers: Vec<u32>,
    /// Its cells, in order. A rule that holds everywhere has none.
    pub cells: Vec<Cell>,
    /// How to draw it, in order.
    pub shapes: Vec<Shape>,
    #[cfg_attr(feature = "serde", serde(skip))]
    item: Item,
    #[cfg_attr(feature = "serde", serde(skip))]
    size: Size,
}

impl Figure {
    pub(super) fn of(item: &Item, size: Size) -> Self {
        Self {
            variant: Variant::of(item.rule),
            rule: item.rule.name.to_owned(),
            numbers: item.numbers.clone(),
            cells: item.cells.iter().map(|&cell| Cell::of(cell, size.side())).collect(),
            shapes: (item.rule.draw)(item, size),
            item: item.clone(),
            size,
        }
    }

    /// What it is called, with its article: "the thermometer".
    pub fn noun(&self, lang: Lang) -> &'static str {
        let [english, spanish] = self.item.rule.noun;
        lang.pick(english, spanish)
    }

    /// What it shows, for someone who cannot see it: "the thermometer: r1c1 r1c2 r2c3".
    pub fn caption(&self, lang: Lang) -> String {
        let item = &self.item;
        let words = Words::of_size(self.size, lang);
        let noun = self.noun(lang);
        if item.cells.is_empty() {
            return noun.to_owned();
        }
        let numbers = Vec::from_iter(self.numbers.iter().map(u32::to_string)).join(" ");
        let cells = Vec::from_iter(item.cells.iter().map(|&cell| words.cell(cell))).join(" ");
        match item.rule.place {
            Place::Line => format!("{}: {numbers}", item.name(words)),
            _ if !numbers.is_empty() => format!("{noun} ({numbers}): {cells}"),
            _ => self.demand_of_pair(words).unwrap_or_else(|| format!("{noun}: {cells}")),
        }
    }

    /// A sentence tells which of two cells is which, as their order would not.
    fn demand_of_pair(&self, words: Words) -> Option<String> {
        let item = Some(&self.item).filter(|item| item.cells.len() == 2)?;
        let peers = &Geometry::of(self.size).peers;
        let constraints = ConstraintList::of(self.size, std::slice::from_ref(item), peers);
        let demand = constraints.iter().find(|constraint| constraint.len() == 2)?;
        Some((demand.state)(&demand.item, words))
    }
}

/// The room that shapes outside the grid need: above it, to its right, below it and to its left.
pub(super) fn margins(figures: &[Figure], size: Size) -> Vec<i16> {
    let far = size.side() as i16 * CELL;
    let mut margins = vec![0; 4];
    for shape in figures.iter().flat_map(|figure| &figure.shapes) {
        for &[x, y] in &shape.points {
            for (margin, beyond) in margins.iter_mut().zip([-y, x - far, y - far, -x]) {
                if beyond > 0 {
                    *margin = (beyond + shape.size * 2 / 3).max(*margin);
                }
            }
        }
    }
    margins
}

/// How far pencil marks must keep from the sides of their cell, if discs cover the grid's lines.
pub(super) fn clearance(figures: &[Figure]) -> Option<i16> {
    let shapes = figures.iter().flat_map(|figure| &figure.shapes);
    let discs = shapes.filter(|shape| shape.over && shape.kind == ShapeKind::Dot);
    // A mark stands well inside its share of the room, so that may overlap a disc's rim.
    discs.map(|disc| disc.size * 28 / 100).max()
}
