//! Which digits look like the player's. On paper they are written. An app sets them in type too,
//! and tells them from the clues by their colour, their weight or the tint of their cells.

use crate::cells::{Reading, Sheet};
use crate::picture::Picture;
use crate::styles::Style;

/// The odds, as a logarithm, at which a digit is plainly written, or plainly printed.
const PLAIN: f32 = 4.0;
const MOST_SPLITS: usize = 4;

/// A measure of style, and the least gap in it that can be meant.
type Measure = (fn(&Style) -> f32, f32);

const MEASURES: [Measure; 4] = [
    (|style| style.colour, 0.05),
    (|style| style.paleness, 0.08),
    (|style| style.thinness, 0.09),
    (|style| style.ground, 7.0),
];

/// The ways in which the style of some cells clearly parts them in two, the clearest first.
/// Each is given as the cells that would be the clues.
fn splits(styles: &[Style], sheet: &Sheet, cells: &[usize]) -> Vec<Vec<usize>> {
    let blanks = || styles.iter().zip(&sheet.readings).filter(|(_, reading)| reading.digit == 0);
    let mut splits = Vec::new();
    for (index, (measure, least)) in MEASURES.into_iter().enumerate() {
        let mut sorted = cells.to_vec();
        sorted.sort_by(|&a, &b| measure(&styles[a]).total_cmp(&measure(&styles[b])));
        let value = |rank: usize| measure(&styles[sorted[rank]]);
        for count in sheet.mesh.side..sorted.len() {
            let gap = value(count) - value(count - 1);
            let spread = value(count * 3 / 4) - value(count / 4);
            let clarity = gap / least.max(1.5 * spread);
            // A tint that blank cells have too is a highlight, and marks no clue.
            let is_tint = index == MEASURES.len() - 1;
            let tinted = blanks().filter(|(style, _)| style.ground < value(count - 1) + gap / 2.0);
            // A blot or a crease can set a digit or two apart.
            let others = sorted.len() - count;
            let needed = if others < 3 { 2.5 } else { 1.0 };
            if clarity < needed || is_tint && tinted.count() > 1 {
                continue;
            }
            // One digit that stands out is more often selected, or marked wrong, than the only one placed.
            let weight = others.min(4) as f32;
            splits.push((clarity.min(3.0) * weight, sorted[..count].to_vec()));
            // Some apps colour the clues instead.
            if index == 0 {
                splits.push((0.0, sorted[count..].to_vec()));
            }
        }
    }
    splits.sort_by(|a, b| b.0.total_cmp(&a.0).then(a.1.len().cmp(&b.1.len())));
    splits.into_iter().map(|(_, clues)| clues).collect()
}

/// Corrects each digit's odds of being written by what the others show.
fn compare_hands(styles: &[Style], readings: &mut [Reading]) {
    let usual_colour = |sign: f32| {
        let is_plain = |(_, it): &(_, &Reading)| it.digit != 0 && it.written * sign > PLAIN;
        let plain = styles.iter().zip(&*readings).filter(is_plain);
        let mut colours: Vec<f32> = plain.map(|(style, _)| style.colour).collect();
        colours.sort_by(f32::total_cmp);
        colours.get(colours.len() / 2).copied()
    };
    let print = usual_colour(-1.0);
    let pen = usual_colour(1.0);
    for (style, reading) in styles.iter().zip(readings) {
        reading.written += match (print, pen) {
            // Among print alone, what may be written is more likely blurred, or under a pointer.
            (Some(_), None) => -0.75 * PLAIN,
            (Some(print), Some(pen)) if (pen - print).abs() > 0.2 => {
                let towards_pen = (style.colour - print) / (pen - print);
                PLAIN * (2.0 * towards_pen - 1.0).clamp(-1.0, 1.0)
            }
            _ => 0.0,
        };
    }
}

/// The sets of cells that may be the clues, the likeliest first.
pub(crate) fn clue_choices(picture: &Picture, sheet: &mut Sheet) -> Vec<Vec<usize>> {
    let cells = 0..sheet.mesh.cells();
    let styles: Vec<Style> = cells.clone().map(|cell| Style::of(picture, sheet, cell)).collect();
    compare_hands(&styles, &mut sheet.readings);
    let filled = cells.filter(|&cell| sheet.readings[cell].digit != 0);
    let mut printed: Vec<usize> =
        filled.clone().filter(|&cell| sheet.readings[cell].written < 0.0).collect();
    // The whole puzzle may be copied by hand, or set in a script.
    if printed.len() < sheet.mesh.side {
        printed = filled.clone().collect();
    }
    let (hidden, shown): (Vec<usize>, Vec<usize>) =
        printed.iter().partition(|&&cell| styles[cell].is_reversed);
    // Among so much print, a digit or two that look written may be under an app's pointer.
    let written: Vec<usize> = filled.filter(|cell| !printed.contains(cell)).collect();
    let pointed = if written.len() <= 2 { &written[..] } else { &[] };
    let splits = splits(&styles, sheet, &shown).into_iter().take(MOST_SPLITS);
    let unknown = [&hidden, pointed].concat();
    let by_style = splits.flat_map(|clues| with_unknown(&clues, &unknown));
    by_style.chain(with_unknown(&shown, &hidden)).collect()
}

/// Some clues with all the digits whose style is unknown, and then without each, as the mistake.
fn with_unknown(clues: &[usize], unknown: &[usize]) -> Vec<Vec<usize>> {
    const MOST_LEFT_OUT: usize = 9;
    let all = [clues, unknown].concat();
    let without = |left_out| all.iter().filter(|&cell| cell != left_out).copied().collect();
    [all.clone()].into_iter().chain(unknown.iter().take(MOST_LEFT_OUT).map(without)).collect()
}
