//! A digit that a constraint cannot do without goes from each cell that sees all its places there.

use super::combinations::tell_ways;
use super::{deduce, open, options};
use crate::model::digits::Digits;
use crate::model::position::{Group, Mark, Position};
use crate::model::rule::Constraint;
use crate::model::sets::Cells;
use crate::technique::deduction::{Flow, GO_ON, Search};
use crate::technique::telling::tell;

/// Whether the constraint cannot be met unless one of the group's cells has its digit.
fn needs(constraint: &Constraint, position: &Position, Group { digit, cells }: Group) -> bool {
    let barred = |cell| if cells.has(cell) { Digits::only(digit) } else { Digits::NONE };
    !constraint.can_be_met(constraint.options(|cell| position.options(cell) - barred(cell)))
}

/// Each group that a constraint needs, with the cells that lose its digit by that.
fn groups(constraint: &Constraint, position: &Position) -> Vec<(Group, Cells)> {
    let peers = &position.geometry.peers;
    let mut found = Vec::new();
    for digit in position.candidates_in(constraint.all).iter() {
        let places = constraint.all & position.holders(digit);
        if !needs(constraint, position, Group { digit, cells: places }) {
            continue;
        }
        let mut undecided = position.holders(digit) - constraint.all;
        while let Some(first) = undecided.first() {
            let cells = places & peers[first];
            let alike: Cells = undecided.iter().filter(|&it| places & peers[it] == cells).collect();
            undecided = undecided - alike;
            if !cells.is_empty() && needs(constraint, position, Group { digit, cells }) {
                found.push((Group { digit, cells }, alike));
            }
        }
    }
    found
}

pub(super) fn eliminations(constraint: &Constraint, position: &Position) -> Vec<Mark> {
    let marks = |(group, losers): (Group, _)| position.marks(losers, Digits::only(group.digit));
    groups(constraint, position).into_iter().flat_map(marks).collect()
}

pub(crate) fn find(position: &Position, search: &mut Search<'_>) -> Flow {
    for (index, constraint) in open(position, search) {
        let before = options(constraint, position);
        for (group, _) in groups(constraint, position) {
            let deduction = deduce(index, position, move |constraint, telling| {
                let change = [before; 2];
                let account = &mut telling.account(constraint, &change);
                let _is_told = constraint.mechanism.tell_ways(account)
                    || tell_ways(constraint, before, account);
                let digit = telling.words.digit(group.digit);
                let cells = telling.words.any_cell(group.cells);
                tell!(
                    telling,
                    "That cannot be done without {digit} in {cells}.",
                    "Eso no se puede cumplir sin un {digit} en {cells}."
                );
                telling.watchers_of(group);
            });
            let watchers = position.geometry.seeing_all(group.cells) - constraint.all;
            let eliminations = position.marks(watchers, Digits::only(group.digit));
            let length = before.iter().map(|own| own.len()).sum::<usize>() + group.cells.len();
            search.offer(deduction.eliminates(eliminations).of_length(length))?;
        }
    }
    GO_ON
}
