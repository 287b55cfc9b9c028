//! Climbs the ladder of techniques to find the hardest that a puzzle needs.

use crate::model::digits::Digits;
use crate::model::position::{Mark, Position};
use crate::model::sets::{Cells, lowest};
use crate::model::ways::Options;
use crate::technique::Deduction;
use crate::technique::rule::Sweeps;
use crate::{Level, Technique};
use cacumen_core::{Control, Error, Result};
use std::sync::LazyLock;

/// The rungs of a climb are brief, so nothing stops them.
static UNSTOPPED: LazyLock<Control> = LazyLock::new(Control::new);

/// Places naked singles until there are none.
pub(crate) fn place_naked_singles(position: &mut Position) {
    let mut placed = true;
    while std::mem::take(&mut placed) {
        for cell in position.empty().iter() {
            if let Some(digit) = position.candidates(cell).sole() {
                position.place(Mark { cell, digit });
                placed = true;
            }
        }
    }
}

/// Places the hidden singles of one pass over the units, and says whether there were any.
pub(crate) fn place_hidden_singles(position: &mut Position) -> bool {
    let geometry = position.geometry;
    let before = position.empty();
    for unit in geometry.units() {
        if position.lone_digits(unit).is_empty() {
            continue;
        }
        for digit in position.digits() {
            let places = position.places(unit)[digit];
            if places.is_power_of_two() {
                position.place(Mark { cell: geometry.member(unit, lowest(places)), digit });
            }
        }
    }
    position.empty() != before
}

/// Applies all that the cages' combinations show in one pass, and says whether there was any.
/// `seen` has the options with which each cage was left, so that one with no news is passed over.
fn narrow_cages(position: &mut Position, seen: &mut Vec<Options>) -> bool {
    let cages = position.geometry.cage_sums();
    seen.resize(cages.len(), [Digits::NONE; 16]);
    let mut has_narrowed = false;
    for (cage, seen) in cages.iter().zip(seen) {
        let options = cage.options(|cell| position.options(cell));
        if options == *seen {
            continue;
        }
        *seen = cage.supported(&options);
        for (&cell, &digits) in cage.cells.iter().zip(&*seen) {
            for digit in (position.candidates(cell) - digits).iter() {
                position.eliminate(Mark { cell, digit });
                has_narrowed = true;
            }
        }
    }
    has_narrowed
}

/// Applies one instance of a technique, and says whether there was one.
fn apply(position: &mut Position, rung: Technique) -> bool {
    rung.suits(position.geometry)
        && rung.first(position, &UNSTOPPED).inspect(|found| found.apply(position)).is_some()
}

/// Applies the lowest technique up to `top` that makes progress beyond singles, and names it.
pub(crate) fn advance(position: &mut Position, top: Technique) -> Option<Technique> {
    rungs_past(Technique::HiddenSingle, top).find(|&rung| apply(position, rung))
}

/// The rungs after `spent`, up to `top`.
fn rungs_past(spent: Technique, top: Technique) -> impl Iterator<Item = Technique> {
    Technique::ALL[spent as usize + 1..].iter().copied().take_while(move |&rung| rung <= top)
}

/// Applies a rung beyond master that has been needed already: trying the dear rungs below it
/// again could not lower the rating.
fn repeat(position: &mut Position, rung: Technique) -> Option<Technique> {
    if rung.level() < Level::Extreme {
        return None;
    }
    advance(position, Technique::HiddenPair).or_else(|| {
        let also = [Technique::XyChain].into_iter().filter(|&cheap| cheap < rung);
        also.chain([rung]).find_map(|rung| rung.first(position, &UNSTOPPED))?.apply(position);
        Some(rung)
    })
}

/// Whether [`repeat`] of `hardest` tries this rung.
fn is_repeated(rung: Technique, hardest: Technique) -> bool {
    let is_cheap = rung <= Technique::HiddenPair || rung == Technique::XyChain && rung < hardest;
    hardest.level() == Level::Extreme && (is_cheap || rung == hardest)
}

/// The hardest rung needed to fill the grid, or `None` if those up to `top` do not fill it.
pub(crate) fn climb(position: &mut Position, top: Technique) -> Option<Technique> {
    climb_to(position, top, position.empty())
}

/// The same for some cells.
pub(crate) fn climb_to(position: &mut Position, top: Technique, cells: Cells) -> Option<Technique> {
    use Technique::{CageCombinations, CageRemainder, HiddenSingle, NakedSingle, RuleSingle};
    let may_use = |rung: Technique| rung <= top;
    let mut hardest = NakedSingle;
    let mut seen = Vec::new();
    let mut sweeps = Sweeps::default();
    let mut sweep = |position: &mut Position, rung: Technique| {
        rung.suits(position.geometry)
            && sweeps.apply(rung, position).unwrap_or_else(|| apply(position, rung))
    };
    loop {
        place_naked_singles(position);
        if !position.empty().meets(cells) {
            return Some(hardest);
        }
        // Once combinations have been needed, they find the remainders too. So do the rules' own
        // rungs their singles.
        let has_combined = hardest >= CageCombinations;
        let used = if may_use(CageRemainder) && !has_combined && apply(position, CageRemainder) {
            CageRemainder
        } else if may_use(RuleSingle)
            && hardest.level() < Level::Hard
            && sweep(position, RuleSingle)
        {
            RuleSingle
        } else if may_use(HiddenSingle) && place_hidden_singles(position) {
            HiddenSingle
        } else if may_use(CageCombinations) && narrow_cages(position, &mut seen) {
            CageCombinations
        } else {
            let rungs = rungs_past(CageCombinations, top);
            let mut others = rungs.filter(|&rung| !is_repeated(rung, hardest));
            repeat(position, hardest).or_else(|| others.find(|&rung| sweep(position, rung)))?
        };
        hardest = hardest.max(used);
    }
}

/// The level of a position with one solution.
pub(crate) fn level(mut position: Position) -> Level {
    climb(&mut position, Level::Master.last_rung()).map_or(Level::Extreme, Technique::level)
}

/// The hardest rung that a position with one solution needs.
pub(crate) fn hardest(mut position: Position) -> Technique {
    // Forcing chains finish every puzzle, so there is no need to watch them do it.
    let below_forcing = Technique::ALL[Technique::ForcingChain as usize - 1];
    climb(&mut position, below_forcing).unwrap_or(Technique::ForcingChain)
}

/// The best instance of the lowest technique that applies to an unfinished position.
pub(crate) fn next_deduction(position: &Position, control: &Control) -> Result<Deduction> {
    // Forcing chains come back empty-handed only if they were stopped.
    Technique::ALL
        .iter()
        .find_map(|rung| rung.most_useful(position, control))
        .ok_or_else(Error::cancelled)
}
