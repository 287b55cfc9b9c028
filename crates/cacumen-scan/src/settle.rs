//! Decides which digits are clues, and which cells are doubtful.
//!
//! The clues have one solution, so that settles a clue that is hard to read. The player's digits
//! may be wrong: the solution can cast doubt on one, but never changes it.
//!
//! All odds are natural logarithms, so 3 is about 20 to 1.

use crate::cells::Reading;
use crate::rules::Rules;
use cacumen_core::Result;
use cacumen_sudoku::{Grid, Status};

/// A reading with a smaller margin is doubtful, unless the rules settle it.
const SURE: f32 = 2.0;
/// The odds that a player's digit needs against the right one, to be called a mistake.
const SURE_OF_A_MISTAKE: f32 = 7.0;
/// The same for handwriting, whose odds the networks overstate.
const SURE_OF_A_WRITTEN_MISTAKE: f32 = 10.0;
/// With longer odds that a digit is printed, or that it is written, the rules do not overrule them.
const SURE_OF_THE_HAND: f32 = 4.0;
/// The odds against any one digit being a mistake.
const MISTAKE: f32 = 3.0;
/// The longest odds that the changes to the clues may have against them, together.
const MOST_COST: f32 = 11.0;
/// Clues that also have one solution, at odds that are longer by less than this, are a rival.
const RIVAL: f32 = 3.5;
/// How many of the likeliest changes are tried, up to three at a time.
const CHANGES: usize = 20;
/// The most cells that are marked for clues that have no solution, or several.
const MOST_SUSPECTS: usize = 4;

/// The digits of a grid, with 0 for a blank.
#[derive(Clone)]
pub(crate) struct Digits {
    pub clues: Vec<u8>,
    pub position: Vec<u8>,
}

pub(crate) struct Settled {
    pub digits: Digits,
    pub status: Status,
    pub doubtful: Vec<usize>,
}

/// Another way to take a cell, and the odds against it.
#[derive(Clone, Copy)]
struct Change {
    cell: usize,
    digit: u8,
    is_clue: bool,
    cost: f32,
}

/// Clues that have one solution.
struct Proper {
    digits: Digits,
    solution: Grid,
    cost: f32,
}

impl Digits {
    fn new(readings: &[Reading], clue_cells: &[usize]) -> Self {
        let position: Vec<u8> = readings.iter().map(|reading| reading.digit).collect();
        let mut clues = vec![0; position.len()];
        clue_cells.iter().for_each(|&cell| clues[cell] = position[cell]);
        Self { clues, position }
    }

    fn with(&self, changes: &[Change]) -> Self {
        let mut digits = self.clone();
        for change in changes {
            digits.position[change.cell] = change.digit;
            digits.clues[change.cell] = if change.is_clue { change.digit } else { 0 };
        }
        digits
    }
}

/// The likeliest changes. None gives another digit to a cell that may be the player's.
fn changes(readings: &[Reading], digits: &Digits) -> Vec<Change> {
    let mut changes = Vec::new();
    for (cell, reading) in readings.iter().enumerate() {
        let is_clue = digits.clues[cell] != 0;
        let is_written = reading.written > 0.0;
        if reading.digit != 0 && is_clue != is_written && reading.written.abs() < SURE_OF_THE_HAND {
            // A clue is only ever given up because it is a mistake, and most digits are none.
            let cost = reading.written.abs() + if is_clue { MISTAKE } else { 0.0 };
            changes.push(Change { cell, digit: reading.digit, is_clue: !is_clue, cost });
        }
        if reading.digit == 0 || is_clue && !is_written {
            let others = (0..).zip(&reading.against).filter(|(digit, _)| *digit != reading.digit);
            changes.extend(others.map(|(digit, &cost)| Change {
                cell,
                digit,
                is_clue: true,
                cost,
            }));
        }
    }
    changes.sort_by(|a, b| a.cost.total_cmp(&b.cost));
    changes.truncate(CHANGES);
    changes
}

/// The likeliest clues near these that have one solution, and after them their rivals.
fn proper(readings: &[Reading], digits: &Digits, rules: &Rules) -> Result<Vec<Proper>> {
    let mut sets: Vec<(f32, Vec<Change>)> = vec![(0.0, Vec::new())];
    for change in changes(readings, digits) {
        let has_room = |(cost, set): &&(f32, Vec<Change>)| {
            set.len() < 3
                && cost + change.cost < MOST_COST
                && set.iter().all(|it| it.cell != change.cell)
        };
        let larger = sets
            .iter()
            .filter(has_room)
            .map(|(cost, set)| (cost + change.cost, [set, &[change][..]].concat()));
        sets.extend(larger.collect::<Vec<_>>());
    }
    sets.sort_by(|a, b| a.0.total_cmp(&b.0));
    let mut found: Vec<Proper> = Vec::new();
    for (cost, set) in sets {
        if found.first().is_some_and(|best| cost > best.cost + RIVAL) {
            break;
        }
        let digits = digits.with(&set);
        if let Some(solution) = rules.solve(&digits.clues)?.solution {
            found.push(Proper { digits, solution, cost });
        }
    }
    Ok(found)
}

fn doubts(readings: &[Reading], best: &Proper, rivals: &[Proper]) -> Vec<usize> {
    let is_doubtful = |&cell: &usize| {
        let reading = &readings[cell];
        let digit = best.digits.position[cell];
        let right = best.solution.digits()[cell];
        // Whose a digit is matters only if the solution turns on it.
        let disputes = |rival: &Proper| {
            rival.digits.position[cell] != digit
                || rival.digits.clues[cell] != best.digits.clues[cell]
                    && rival.solution != best.solution
        };
        if rivals.iter().any(disputes) {
            return true;
        }
        if digit != reading.digit {
            return reading.against[usize::from(digit)] > SURE || reading.written > -SURE;
        }
        if best.digits.clues[cell] != 0 {
            return false;
        }
        let sure =
            if reading.written > 0.0 { SURE_OF_A_WRITTEN_MISTAKE } else { SURE_OF_A_MISTAKE };
        let may_be_right = reading.against[usize::from(right)] < sure;
        reading.margin() < SURE || digit != 0 && digit != right && may_be_right
    };
    (0..readings.len()).filter(is_doubtful).collect()
}

/// Clues that no likely change makes proper. Something is amiss, so some cell is always marked:
/// the least sure of those that could be the cause.
fn improper(readings: &[Reading], digits: Digits, rules: &Rules) -> Result<Settled> {
    let status = rules.solve(&digits.clues)?.status;
    let mut cells: Vec<usize> = (0..readings.len()).collect();
    cells.sort_by(|&a, &b| readings[a].margin().total_cmp(&readings[b].margin()));
    let mut without = Vec::new();
    for &cell in cells.iter().filter(|&&cell| status == Status::None && digits.clues[cell] != 0) {
        let mut clues = digits.clues.clone();
        clues[cell] = 0;
        without.push((cell, rules.solve(&clues)?.status));
    }
    let leaving =
        |status: Status| without.iter().filter(move |it| it.1 == status).map(|it| it.0).collect();
    let suspects = [leaving(Status::Unique), leaving(Status::Multiple), cells.clone()];
    let mut doubtful: Vec<usize> =
        suspects.into_iter().find(|cells| !cells.is_empty()).unwrap_or_default();
    doubtful.truncate(MOST_SUSPECTS);
    doubtful.extend(cells.iter().filter(|&&cell| readings[cell].margin() < SURE));
    doubtful.sort_unstable();
    doubtful.dedup();
    Ok(Settled { digits, status, doubtful })
}

/// `choices` are the sets of cells that may be the clues, the likeliest first. There is at least one.
pub(crate) fn settle(
    readings: &[Reading],
    choices: &[Vec<usize>],
    rules: &Rules,
) -> Result<Settled> {
    let choices: Vec<Digits> = choices.iter().map(|cells| Digits::new(readings, cells)).collect();
    // Clues that are proper as they were read come before any that need a change.
    let mut order = Vec::new();
    for digits in &choices {
        order.push((rules.solve(&digits.clues)?.status != Status::Unique, digits));
    }
    order.sort_by_key(|(needs_change, _)| *needs_change);
    for (_, digits) in order {
        if let [best, rivals @ ..] = &proper(readings, digits, rules)?[..] {
            let doubtful = doubts(readings, best, rivals);
            return Ok(Settled { digits: best.digits.clone(), status: Status::Unique, doubtful });
        }
    }
    improper(readings, choices[0].clone(), rules)
}
