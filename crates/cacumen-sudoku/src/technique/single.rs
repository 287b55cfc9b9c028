//! Naked and hidden singles.

use super::Technique;
use super::deduction::{Deduction, Flow, GO_ON, Search};
use super::telling::tell;
use crate::model::digits::Digits;
use crate::model::position::{Mark, Position};
use crate::model::sets::{count, lowest};
use cacumen_core::Control;

pub(super) fn naked(position: &Position, search: &mut Search<'_>) -> Flow {
    for cell in position.cells_with(1).iter() {
        let mark = Mark { cell, digit: position.candidates(cell).lowest() };
        let units = position.geometry.main_units(cell);
        let gaps = units.map(|unit| count(position.open_places(unit)));
        let full_unit = gaps.iter().position(|&gaps| gaps == 1).map(|kind| units[kind]);
        let shown = move || full_unit.map_or(vec![units[2], units[0], units[1]], |unit| vec![unit]);
        let deduction = Deduction::new(vec![mark], move |telling| {
            telling.notation = telling.eureka.group(mark);
            let cell = telling.words.cell(cell);
            match full_unit.map(|unit| telling.words.unit(unit)) {
                Some(unit) => tell!(
                    telling,
                    "{cell} is the last empty cell of {unit}.",
                    "{cell} es la última casilla vacía de {unit}."
                ),
                None => tell!(
                    telling,
                    "Every digit but one is ruled out for {cell}.",
                    "En {cell} están descartadas todas las cifras menos una."
                ),
            }
            let others = telling.position.geometry.all_digits().without(mark.digit);
            telling.causes_against(others, mark.cell, &shown());
        });
        let length = gaps.into_iter().fold(usize::MAX, usize::min);
        search.offer(deduction.places(mark).in_units(shown()).of_length(length))?;
    }
    GO_ON
}

pub(super) fn hidden(position: &Position, search: &mut Search<'_>) -> Flow {
    let geometry = position.geometry;
    for unit in geometry.boxes_then_lines() {
        for digit in position.digits().filter(|&digit| count(position.places(unit)[digit]) == 1) {
            let mark =
                Mark { cell: geometry.member(unit, lowest(position.places(unit)[digit])), digit };
            let deduction = Deduction::new(vec![mark], move |telling| {
                let words = telling.words;
                let eureka = telling.eureka;
                telling.notation =
                    format!("({}){}", eureka.digits(Digits::only(digit)), eureka.units(&[unit]));
                let place = words.unit(unit);
                let digit = words.digit(digit);
                tell!(
                    telling,
                    "In {place}, only one cell can take {digit}.",
                    "En {place}, solo una casilla admite el {digit}."
                );
                telling.causes_of_hidden(mark, unit);
            });
            // People scan boxes before lines, and full units before empty ones.
            let in_line = usize::from(geometry.lines().contains(unit));
            let length = in_line * geometry.side + count(position.open_places(unit));
            search.offer(deduction.places(mark).in_units([unit]).of_length(length))?;
        }
    }
    GO_ON
}

/// The single that a player sees first. Without pencil marks a hidden single is easier to spot
/// than a naked one, unless that is the last cell of a unit. A digit that a rule alone gives is
/// easier still.
pub(crate) fn easiest_single(position: &Position, has_marks: bool) -> Option<Deduction> {
    let control = Control::new();
    match Technique::NakedSingle.shortest(position, &control) {
        Some(naked) if has_marks || naked.length == 1 => Some(naked),
        naked => {
            let by = |rung: Technique| rung.shortest(position, &control);
            let is_bare = |single: &Deduction| single.length == 0;
            let by_rule = by(Technique::RuleSingle);
            by(Technique::CageRemainder)
                .or_else(|| by_rule.clone().filter(is_bare))
                .or_else(|| by(Technique::HiddenSingle))
                .or(naked)
                .or(by_rule)
        }
    }
}
