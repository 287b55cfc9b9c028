//! The networks' looks at one cell. The first takes in the whole cell, and tells whether there is
//! a digit and where. Unless that settles it, the next ones are close-ups of the digit.

use crate::network::{BOX, CELL, HAND, Network, Outputs, WRITTEN};
use crate::tiles::{Cut, Tile};
use std::ops::Range;

const DIGITS: Range<usize> = 1..10;
/// A first look needs these odds, as a logarithm, against any other reading.
const PLAIN_ENOUGH: f32 = 8.0;
/// How much the network for handwriting counts, beside the other.
const HAND_SHARE: f32 = 0.5;
/// The least that ink differs from its paper, in grey levels, to be looked at in another way.
const FAINTEST_INK: f32 = 12.0;
/// What is added to the centre and the width of further close-ups, as parts of the first.
const SHAKES: [[f64; 3]; 4] =
    [[0.0, 0.0, 0.0], [0.02, -0.015, -0.08], [-0.02, 0.015, 0.08], [0.0, 0.02, -0.04]];

/// The close-up of the digit that a look has seen.
fn close_up(cut: Cut, outputs: &Outputs) -> Cut {
    // The units are those of `training/network.py`.
    let [x, y, size] = [0, 1, 2].map(|at| f64::from(outputs[BOX + at]));
    Cut {
        right: cut.right + 0.1 * x * cut.widening,
        down: cut.down + 0.1 * y * cut.widening,
        widening: (cut.widening * (0.25 * size).exp()).clamp(0.3, 1.4),
    }
}

fn highest(logits: &[f32]) -> f32 {
    logits.iter().copied().fold(f32::MIN, f32::max)
}

fn is_plain(logits: &[f32]) -> bool {
    let least = highest(logits) - PLAIN_ENOUGH;
    logits.iter().filter(|&&logit| logit > least).count() == 1
}

/// What all the looks at a cell come to.
pub(crate) struct Seen {
    pub outputs: Outputs,
    /// The close-up that frames its digit.
    frame: Cut,
    /// The contrast of whatever is in its middle.
    ink: f32,
}

impl Seen {
    /// The odds that there is a digit at all.
    fn presence(&self) -> f32 {
        highest(&self.outputs[DIGITS]) - self.outputs[0]
    }
}

/// The network sees each cell at full contrast, so a stain or the back of the page can look like
/// a digit. Beside the grid's real digits it is far too faint.
pub(crate) fn compare_inks(cells: &mut [Seen]) {
    let digits = cells.iter().filter(|cell| cell.presence() > 2.0);
    let mut inks: Vec<f32> = digits.map(|cell| cell.ink).collect();
    inks.sort_by(f32::total_cmp);
    let Some(&usual) = inks.get(inks.len() / 4) else { return };
    for cell in cells {
        cell.outputs[0] += (35.0 * (0.4 - cell.ink / usual.max(0.01))).clamp(0.0, 8.0);
    }
}

/// One hand's digits are as small as another's pencil marks. So where the network is unsure, what
/// is as large as the other written digits is taken for one, and what is far smaller is not.
pub(crate) fn compare_sizes(cells: &mut [Seen]) {
    let is_written = |cell: &&Seen| cell.presence() > 2.0 && cell.outputs[WRITTEN] > 0.0;
    let mut sizes: Vec<f64> =
        cells.iter().filter(is_written).map(|cell| cell.frame.widening).collect();
    if sizes.len() < 3 {
        return;
    }
    sizes.sort_by(f64::total_cmp);
    let usual = sizes[sizes.len() * 2 / 3];
    for cell in cells
        .iter_mut()
        .filter(|cell| cell.presence() > -PLAIN_ENOUGH && cell.outputs[WRITTEN] > 0.0)
    {
        let share = (cell.frame.widening / usual) as f32;
        // Where the digits are themselves small, there is little room for marks that are smaller.
        let (least_share, most_odds) = if usual < 0.6 { (0.62, 7.0) } else { (0.74, 0.0) };
        cell.outputs[0] -= (30.0 * (share - least_share)).clamp(-7.0, most_odds);
    }
}

/// Looks at a cell in grey, and in another way where its ink calls for that.
pub(crate) fn at(in_grey: &dyn Fn(Cut) -> Tile, in_colour: &dyn Fn(Cut) -> Tile) -> Seen {
    let seen = as_cut(in_grey);
    let ink = in_grey(Cut::PLAIN).ink();
    let is_plainer = |tile: Tile| tile.ink() > 2.0 * ink.abs().max(FAINTEST_INK);
    let other = if seen.presence() < PLAIN_ENOUGH && is_plainer(in_colour(Cut::PLAIN)) {
        as_cut(in_colour)
    } else if ink < -FAINTEST_INK {
        // An app may pick a digit out in white.
        as_cut(&|cut| in_grey(cut).inverted())
    } else {
        return seen;
    };
    if other.presence() > seen.presence().max(2.0) { other } else { seen }
}

/// The mean of a network's looks: the one given and, unless that is plain, some around `frame`.
fn steadied(network: &Network, first: Outputs, frame: Cut, tile: &dyn Fn(Cut) -> Tile) -> Outputs {
    if is_plain(&first[DIGITS]) {
        return first;
    }
    let Cut { right, down, widening } = frame;
    let shaken = |[x, y, wider]: [f64; 3]| Cut {
        right: right + x * widening,
        down: down + y * widening,
        widening: widening * (1.0 + wider),
    };
    let mut looks = vec![first];
    looks.extend(SHAKES.map(|shake| network.run(&tile(shaken(shake)))));
    std::array::from_fn(|at| looks.iter().map(|look| look[at]).sum::<f32>() / looks.len() as f32)
}

/// Moves the odds of the digits a share of the way to those of another look.
fn blend(outputs: &mut Outputs, other: &Outputs, share: f32) {
    DIGITS.for_each(|digit| outputs[digit] += share * (other[digit] - outputs[digit]));
}

fn as_cut(tile: &dyn Fn(Cut) -> Tile) -> Seen {
    let first = tile(Cut::PLAIN);
    let ink = first.contrast();
    let mut outputs = CELL.run(&first);
    let mut frame = close_up(Cut::PLAIN, &outputs);
    let blank = outputs[0] - highest(&outputs[DIGITS]);
    if blank > PLAIN_ENOUGH || is_plain(&outputs[..DIGITS.end]) {
        return Seen { outputs, frame, ink };
    }
    let close = CELL.run(&tile(frame));
    frame = close_up(frame, &close);
    let close = steadied(&CELL, close, frame, tile);
    blend(&mut outputs, &close, 0.8);
    outputs[WRITTEN] = (outputs[WRITTEN] + close[WRITTEN]) / 2.0;
    if outputs[WRITTEN] > 0.0 {
        let by_hand = steadied(&HAND, HAND.run(&tile(frame)), frame, tile);
        blend(&mut outputs, &by_hand, HAND_SHARE);
    }
    // From close a pencil mark is as large as a digit, so only the first look can tell them apart.
    outputs[0] = highest(&outputs[DIGITS]) + blank;
    Seen { outputs, frame, ink }
}
