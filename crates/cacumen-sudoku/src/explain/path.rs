//! The way from a position to its next digit.

use crate::Technique;
use crate::model::position::Position;
use crate::technique::ladder::next_deduction;
use crate::technique::{Deduction, easiest_single};
use cacumen_core::{Control, Result};
use std::cmp::Reverse;

/// A deduction, with the position before it.
#[derive(Clone)]
pub(crate) struct Stage<'g> {
    pub position: Position<'g>,
    pub deduction: Deduction,
}

impl<'g> Stage<'g> {
    /// The step that a player sees first.
    pub fn easiest(position: Position<'g>, has_marks: bool, control: &Control) -> Result<Self> {
        let deduction = match easiest_single(&position, has_marks) {
            Some(single) => single,
            None => next_deduction(&position, control)?,
        };
        Ok(Self { position, deduction })
    }

    fn after(&self) -> Position<'g> {
        let mut position = self.position.clone();
        self.deduction.apply(&mut position);
        position
    }

    /// The same conclusion by the same technique in another position, if it holds there.
    fn moved_to(&self, position: Position<'g>, control: &Control) -> Option<Self> {
        let own = &self.deduction;
        if own.rests_on.is_empty() {
            let is_same = |other: &Deduction| {
                other.placements == own.placements
                    && own.eliminations.iter().all(|mark| other.eliminations.contains(mark))
            };
            let deduction =
                own.technique.like(own, &position, control).into_iter().find(is_same)?;
            return Some(Self { position, deduction });
        }
        let holds =
            own.rests_on.iter().all(|&need| position.ways(need) == self.position.ways(need))
                && own.eliminations.iter().all(|mark| position.holders(mark.digit).has(mark.cell));
        if holds {
            return Some(Self { position, deduction: own.clone() });
        }
        own.technique.narrows_a_set().then(|| self.summed_again(position, control))?
    }

    /// What comes nearest to a step on a sum or a constraint, where its cells have other candidates. It may clear
    /// fewer of them, which is enough if the next digit still follows.
    fn summed_again(&self, position: Position<'g>, control: &Control) -> Option<Self> {
        let own = &self.deduction;
        let shared = |other: &Deduction| {
            own.eliminations.iter().filter(|mark| other.eliminations.contains(mark)).count()
        };
        let mut found = own.technique.like(own, &position, control);
        found.retain(|other| other.placements == own.placements);
        found.retain(|other| shared(other) > 0 || !own.placements.is_empty());
        // Of equals, the first is the shortest.
        let deduction = found.into_iter().min_by_key(|other| Reverse(shared(other)))?;
        Some(Self { position, deduction })
    }
}

/// The steps up to the first that places a digit, without those that it can do without.
pub(crate) fn to_next_digit<'g>(
    start: Position<'g>,
    has_marks: bool,
    control: &Control,
) -> Result<Vec<Stage<'g>>> {
    let mut path = vec![Stage::easiest(start, has_marks, control)?];
    while let Some(last) = path.last().filter(|last| last.deduction.placements.is_empty()) {
        path.push(Stage::easiest(last.after(), has_marks, control)?);
    }
    for dropped in (0..path.len() - 1).rev() {
        let mut position = path[dropped].position.clone();
        let move_up = |stage: &Stage<'g>| {
            stage.moved_to(position.clone(), control).inspect(|moved| position = moved.after())
        };
        if let Some(rest) = path[dropped + 1..].iter().map(move_up).collect::<Option<Vec<_>>>() {
            path.splice(dropped.., rest);
        }
    }
    Ok(path)
}

/// The hardest technique from a step to the next digit, with no proof of a forcing chain sought.
pub(crate) fn hardest_from(first: &Stage, control: &Control) -> Technique {
    let mut position = first.after();
    let mut hardest = first.deduction.technique;
    let mut is_placed = !first.deduction.placements.is_empty();
    let patterns = Technique::ALL.iter().take_while(|&&rung| rung != Technique::ForcingChain);
    while !is_placed && hardest != Technique::ForcingChain {
        let Some(next) = patterns.clone().find_map(|rung| rung.shortest(&position, control)) else {
            return Technique::ForcingChain;
        };
        next.apply(&mut position);
        hardest = hardest.max(next.technique);
        is_placed = !next.placements.is_empty();
    }
    hardest
}
