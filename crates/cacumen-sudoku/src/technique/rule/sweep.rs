//! Applies all that a rung shows in one pass over the constraints whose cells have changed.

use super::{combinations, must_hold, own, single};
use crate::model::digits::Digits;
use crate::model::geometry::MAX_CELLS;
use crate::model::position::{Mark, Position};
use crate::model::rule::Constraint;
use crate::model::sets::Cells;
use crate::{Technique, Variant};

/// For each rung that has been swept, the options that it last saw.
#[derive(Default)]
pub(crate) struct Sweeps(Vec<(Technique, [Digits; MAX_CELLS])>);

type Eliminations = fn(&Constraint, &Position) -> Vec<Mark>;

impl Sweeps {
    /// Whether the rung made progress, or `None` if it is not one that is swept.
    pub fn apply(&mut self, rung: Technique, position: &mut Position) -> Option<bool> {
        let (eliminations, only): (Eliminations, _) = match rung {
            Technique::RuleSingle => (single::eliminations, None),
            Technique::RuleCombinations => (combinations::eliminations, None),
            Technique::RuleMustHold => (must_hold::eliminations, None),
            _ if rung.is_narrowing() => (own::eliminations, rung.variant()),
            _ => return None,
        };
        let changed = self.changed(rung, position);
        let mut has_narrowed = false;
        for of_rule in position.geometry.constraints.chunk_by(|a, b| a.item.rule == b.item.rule) {
            if only.is_some_and(|only| only != Variant::of(of_rule[0].item.rule)) {
                continue;
            }
            for constraint in of_rule {
                if constraint.all.meets(changed) && constraint.all.meets(position.empty()) {
                    let marks = eliminations(constraint, position);
                    has_narrowed |= !marks.is_empty();
                    marks.into_iter().for_each(|mark| position.eliminate(mark));
                }
            }
        }
        Some(has_narrowed)
    }

    fn changed(&mut self, rung: Technique, position: &Position) -> Cells {
        let known = self.0.iter().position(|entry| entry.0 == rung);
        let at = known.unwrap_or(self.0.len());
        self.0.extend(known.is_none().then_some((rung, [Digits::NONE; MAX_CELLS])));
        let mut changed = Cells::NONE;
        for (cell, seen) in position.geometry.cells().zip(&mut self.0[at].1) {
            let options = position.options(cell);
            changed.insert_if(cell, options != *seen);
            *seen = options;
        }
        changed
    }
}
