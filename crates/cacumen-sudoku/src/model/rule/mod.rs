//! What a rule can be. Each has a file in `variants/`, and nothing here knows one by name.
//!
//! A [`Rule`] is one word of the line form, such as `+thermo`, and an [`Item`] is one use of it, such
//! as one thermometer. An item can do two things. In a [`Plan`] it makes cells see each other, as a
//! unit or a cage does. And it adds [`Constraint`]s, each of which narrows the candidates of a few
//! cells by a [`Mechanism`], and says why.

mod constraint;
mod draft;
mod item;
mod link;
mod only;
mod pairs;
mod plan;
mod shape;
mod total;

pub(crate) use constraint::{Account, Constraint, ConstraintList, Kernel, Mechanism};
pub(crate) use draft::Draft;
pub(crate) use item::{Item, Number, Place};
pub(crate) use link::Link;
pub(crate) use only::Only;
pub(crate) use pairs::Relation;
pub(crate) use plan::{Cage, Plan, Sight, boxes, groups};
pub(crate) use shape::{CELL, Point, centre, edge};
pub use shape::{Shape, ShapeKind, Tone};
pub(crate) use total::Total;

use crate::Size;
use crate::model::words::Words;
use cacumen_core::Result;

/// A text in English and in Spanish.
pub(crate) type Both = [&'static str; 2];

/// Says something about an item.
pub(crate) type Sentence = fn(&Item, Words) -> String;

pub(crate) struct Rule {
    /// Its word in the line form.
    pub name: &'static str,
    /// What an item is called, with its article.
    pub noun: Both,
    /// How an item is written: what may stand before a colon, and how the cells are given.
    pub number: Number,
    pub place: Place,
    pub example: &'static str,
    pub link: Link,
    /// What a player must know of it, given all the items of the puzzle.
    pub task: fn(&[Item], Words) -> String,
    /// Refuses an item that makes no sense in a grid of this size.
    pub check: fn(&Item, Size) -> Result<()>,
    /// Puts all of its items in their one standard form, and refuses any that are at odds.
    pub tidy: fn(&mut Vec<Item>, Size) -> Result<()>,
    pub arrange: fn(&Item, &mut Plan),
    pub constrain: fn(&Item, &mut ConstraintList<'_>),
    pub draw: fn(&Item, Size) -> Vec<Shape>,
}

impl Rule {
    /// What a rule does where it says nothing else.
    pub const USUAL: Self = Self {
        name: "",
        noun: ["the rule", "la regla"],
        number: Number::None,
        place: Place::Cells,
        example: "",
        link: Link::None,
        task: |_, _| String::new(),
        check: |_, _| Ok(()),
        tidy: |_, _| Ok(()),
        arrange: |_, _| {},
        constrain: |_, _| {},
        draw: |_, _| Vec::new(),
    };
}

/// The rules that players know by one name, such as the white and the black dots of kropki.
pub(crate) struct Family {
    pub title: Both,
    pub fits: fn(Size) -> bool,
    /// Marks a full grid with items that it obeys. Frozen: generator 2 calls it.
    pub invent: Option<fn(&mut Draft<'_>)>,
}

impl Family {
    pub const fn titled(title: Both) -> Self {
        Self { title, fits: |_| true, invent: None }
    }

    pub const fn invented_by(self, invent: fn(&mut Draft<'_>)) -> Self {
        Self { invent: Some(invent), ..self }
    }
}

impl PartialEq for Rule {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Eq for Rule {}

impl PartialOrd for Rule {
    fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for Rule {
    fn cmp(&self, other: &Self) -> std::cmp::Ordering {
        self.name.cmp(other.name)
    }
}

impl std::hash::Hash for Rule {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.name.hash(state);
    }
}

impl std::fmt::Debug for Rule {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.name)
    }
}
