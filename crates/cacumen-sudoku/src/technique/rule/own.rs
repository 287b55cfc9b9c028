//! A rule's own rung: what one of its constraints shows at once.

use super::{deduce, lost, open, options};
use crate::Variant;
use crate::model::position::{Mark, Position};
use crate::model::rule::{Constraint, Kernel};
use crate::technique::deduction::{Flow, GO_ON, Search};

pub(super) fn eliminations(constraint: &Constraint, position: &Position) -> Vec<Mark> {
    lost(constraint, position, &constraint.limited(options(constraint, position)))
}

pub(crate) fn find(position: &Position, search: &mut Search<'_>) -> Flow {
    let variant = search.technique.namesake();
    for (index, constraint) in open(position, search) {
        let eliminations = eliminations(constraint, position);
        if eliminations.is_empty() || Some(Variant::of(constraint.item.rule)) != variant {
            continue;
        }
        // What holds whatever the other cells do comes first, and then what clears most.
        let length = match constraint.mechanism.kernel() {
            Kernel::Only(_) => 0,
            _ => 256 - eliminations.len(),
        };
        if !search.could_use(length) {
            continue;
        }
        let before = options(constraint, position);
        let change = [before, constraint.limited(before)];
        let deduction = deduce(index, position, move |constraint, telling| {
            constraint.mechanism.tell(&mut telling.account(constraint, &change));
        });
        search.offer(deduction.eliminates(eliminations).of_length(length))?;
    }
    GO_ON
}
