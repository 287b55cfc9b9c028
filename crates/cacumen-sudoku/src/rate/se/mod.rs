//! The rating of Sudoku Explainer 1.2.1: the hardest step of a solve that always takes the
//! first kind of step on that program's list. Ratings are kept in tenths.
//!
//! Its techniques and their order differ from the ladder's, so they live apart. Where a chain is
//! needed, every chain of that kind that is no harder than the rating so far is applied at once:
//! they cannot raise the rating, and finding them again one by one is where the time would go.

mod direct;
mod exclusion;
mod forcing;
mod matching;
mod net;
mod simple_chains;
mod uniqueness;

use crate::model::position::{Mark, Position};
use crate::{Grid, Technique};
use cacumen_core::{Control, Error, Result};
use forcing::Kind;
use net::Net;
use std::cell::LazyCell;

type Tenths = u16;

/// What a step concludes, and its rating.
struct Move {
    rating: Tenths,
    placements: Vec<Mark>,
    eliminations: Vec<Mark>,
}

impl Move {
    fn eliminating(rating: Tenths, eliminations: Vec<Mark>) -> Option<Self> {
        (!eliminations.is_empty()).then_some(Self { rating, placements: Vec::new(), eliminations })
    }
}

/// What a chain adds for its number of nodes: a tenth each time that number, less two, passes
/// 4, 6, 8, 12, 16, 24 and so on.
fn length_bonus(nodes: usize) -> Tenths {
    let thresholds = (0..40).map(|index| (4 + index % 2 * 2u64) << (index / 2));
    thresholds.take_while(|&threshold| nodes as u64 > threshold + 2).count() as Tenths
}

fn locked_candidates(position: &Position, so_far: Tenths, control: &Control) -> Option<Move> {
    let find = if so_far < 28 { Technique::shortest } else { Technique::first };
    let found = find(Technique::LockedCandidates, position, control)?;
    let is_pointing = position.geometry.boxes().contains(found.units[0]);
    Move::eliminating(if is_pointing { 26 } else { 28 }, found.eliminations)
}

fn without_chains(
    position: &Position,
    solution: &Grid,
    so_far: Tenths,
    control: &Control,
) -> Option<Move> {
    use Technique::*;
    let has_subset = LazyCell::new(|| matching::has_subset(position, solution));
    let has_fish = LazyCell::new(|| matching::has_fish(position, solution));
    let is_worth_seeking = |rung: Technique| match rung {
        XyWing | XyzWing => true,
        XWing | Swordfish | Jellyfish => *has_fish,
        _ => *has_subset,
    };
    let pattern = |rungs: &[(Technique, Tenths)]| {
        rungs.iter().filter(|&&(rung, _)| is_worth_seeking(rung)).find_map(|&(rung, rating)| {
            Move::eliminating(rating, rung.first(position, control)?.eliminations)
        })
    };
    let small = [
        (NakedPair, 30),
        (XWing, 32),
        (HiddenPair, 34),
        (NakedTriple, 36),
        (Swordfish, 38),
        (HiddenTriple, 40),
        (XyWing, 42),
        (XyzWing, 44),
    ];
    locked_candidates(position, so_far, control)
        .or_else(|| pattern(&small))
        .or_else(|| uniqueness::unique_loop(position))
        .or_else(|| pattern(&[(NakedQuad, 50), (Jellyfish, 52), (HiddenQuad, 54)]))
        .or_else(|| uniqueness::grave(position))
        .or_else(|| exclusion::aligned(position, 2, 62))
}

fn with_chains<const WORDS: usize>(
    position: &Position,
    solution: &Grid,
    so_far: Tenths,
    control: &Control,
) -> Option<Move> {
    let net = Net::<WORDS>::new(position, solution, control);
    let nested = (0..).map(Kind::Dynamic).take_while(|_| !control.is_cancelled());
    let mut kinds = [Kind::Nishio, Kind::Multiple].into_iter().chain(nested);
    simple_chains::find(&net, so_far)
        .or_else(|| exclusion::aligned(position, 3, 75))
        .or_else(|| kinds.find_map(|kind| forcing::find(&net, kind, so_far)))
}

/// The rating of a 9×9 position whose one solution is `solution`, which serves only to spare
/// searches that cannot succeed.
pub(crate) fn rate(mut position: Position, solution: &Grid, control: &Control) -> Result<f64> {
    let mut rating = 0;
    loop {
        direct::place_free_singles(&mut position, rating);
        if position.is_solved() {
            break;
        }
        if let Some((single, mark)) = direct::find(&position, rating) {
            position.place(mark);
            rating = rating.max(single);
            continue;
        }
        let candidates =
            || position.digits().map(|digit| position.holders(digit).len()).sum::<usize>();
        let step =
            without_chains(&position, solution, rating, control).or_else(|| match candidates() {
                ..=128 => with_chains::<2>(&position, solution, rating, control),
                129..=256 => with_chains::<4>(&position, solution, rating, control),
                _ => with_chains::<12>(&position, solution, rating, control),
            });
        let step = step.ok_or_else(Error::cancelled)?;
        step.eliminations.iter().for_each(|&mark| position.eliminate(mark));
        step.placements.iter().for_each(|&mark| position.place(mark));
        rating = rating.max(step.rating);
    }
    control.check()?;
    Ok(f64::from(rating) / 10.0)
}
