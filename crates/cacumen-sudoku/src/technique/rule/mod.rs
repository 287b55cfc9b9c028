//! The techniques of the further rules. They read a puzzle's constraints, and know no rule by name.
//!
//! Most read one constraint at a time. What such a rung takes out never depends on the order, so a
//! climb of the ladder can `sweep` it over the grid, with no deduction built.

mod combinations;
mod conflict;
mod must_hold;
mod own;
mod seeing;
mod single;
mod sweep;
mod totals;
mod trial;

pub(super) use combinations::find as combinations;
pub(super) use conflict::{find as conflict, knock_on};
pub(super) use must_hold::find as must_hold;
pub(super) use own::find as own;
pub(super) use seeing::find as seeing;
pub(super) use single::find as single;
pub(super) use sweep::Sweeps;
pub(super) use totals::find as totals;

use super::deduction::{Deduction, Search};
use super::telling::Telling;
use crate::model::digits::Digits;
use crate::model::position::{Mark, Position};
use crate::model::rule::{Account, Constraint};
use crate::model::sets::Cells;
use crate::model::ways::Options;

/// The constraints that have an empty cell and that a search is about, each with its index.
fn open<'g>(
    position: &Position<'g>,
    search: &Search<'_>,
) -> impl Iterator<Item = (usize, &'g Constraint)> + use<'g> {
    let empty = position.empty();
    let only = search.like.map(|like| like.sets[0]);
    let is_open =
        move |it: &Constraint| it.all.meets(empty) && only.is_none_or(|only| it.all == only);
    position.geometry.constraints.iter().enumerate().filter(move |(_, it)| is_open(it))
}

fn options(constraint: &Constraint, position: &Position) -> Options {
    constraint.options(|cell| position.options(cell))
}

/// The candidates of a constraint's cells that are not among `kept`.
fn lost(constraint: &Constraint, position: &Position, kept: &Options) -> Vec<Mark> {
    let of_cell = |(&cell, &kept): (&_, &Digits)| {
        (position.candidates(cell) - kept).iter().map(move |digit| Mark { cell, digit })
    };
    constraint.cells().iter().zip(kept).flat_map(of_cell).collect()
}

/// A deduction on the constraint at an index, whose lines first say what that demands.
fn deduce(
    index: usize,
    position: &Position,
    reason: impl Fn(&Constraint, &mut Telling<'_>) + 'static,
) -> Deduction {
    let cells: Cells = position.geometry.constraints[index].all;
    let deduction = Deduction::new(position.marks(cells, Digits::EVERY), move |telling| {
        let constraint = &telling.position.geometry.constraints[index];
        telling.notation =
            format!("{}({})", constraint.item.rule.name, telling.eureka.cells(cells));
        telling.reasoning.say((constraint.state)(&constraint.item, telling.words));
        reason(constraint, telling);
    });
    deduction.with_sets([cells]).resting_on_sets_and([])
}

impl Telling<'_> {
    /// How a constraint's cells went from some options to others.
    fn account<'a>(
        &'a mut self,
        constraint: &'a Constraint,
        [before, after]: &'a [Options; 2],
    ) -> Account<'a> {
        let count = constraint.len();
        Account {
            words: self.words,
            item: &constraint.item,
            before: &before[..count],
            after: &after[..count],
            asked: u16::MAX >> (16 - count),
            reasoning: &mut self.reasoning,
        }
    }
}
