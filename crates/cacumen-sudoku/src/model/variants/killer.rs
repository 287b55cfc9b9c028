//! A cage's digits differ, and add up to its sum. `Layout` gives its outline and its combinations.

use crate::Size;
use crate::model::cell::cell_name;
use crate::model::rule::{Cage, Family, Item, Link, Number, Rule};
use crate::model::sets::Cells;
use cacumen_core::{Result, bad_input, say};

pub(super) static FAMILY: Family = Family::titled(["Killer", "Killer"]);

pub(crate) static CAGES: Rule = Rule {
    name: "cages",
    noun: ["the cage", "la jaula"],
    number: Number::Optional,
    example: "9:r1c1r1c2",
    link: Link::Cells("killercage"),
    task: |_, words| {
        say!(
            words.lang,
            "The digits of a dashed cage differ, and add up to its number.",
            "Las cifras de una jaula de trazos son distintas y suman su número."
        )
    },
    check,
    tidy,
    arrange: |item, plan| plan.cages.push(cage(item)),
    ..Rule::USUAL
};

pub(crate) fn item(cage: Cage) -> Item {
    Item::new(&CAGES, cage.cells.iter()).with_numbers(cage.sum)
}

pub(crate) fn cage(item: &Item) -> Cage {
    Cage { cells: item.all(), sum: item.number() }
}

fn check(cage: &Item, size: Size) -> Result<()> {
    if cage.cells.is_empty() {
        return Err(cage.fault(size, |words| say!(words.lang, "has no cell", "no tiene casillas")));
    }
    cage.check_no_repeat(size)?;
    cage.check_room(size)?;
    let side = size.side() as u32;
    let count = cage.cells.len() as u32;
    let least: u32 = (1..=count).sum();
    let most: u32 = (side - count + 1..=side).sum();
    let Some(sum) = cage.number().filter(|sum| !(least..=most).contains(sum)) else {
        return Ok(());
    };
    Err(cage.fault(size, |words| {
        say!(
            words.lang,
            "cannot add up to {sum}: its digits differ, so they make from {least} to {most}",
            "no puede sumar {sum}: sus cifras son distintas, así que suman de {least} a {most}"
        )
    }))
}

/// Puts the cages and their cells in reading order.
#[expect(clippy::ptr_arg, reason = "the type of `Rule::tidy`")]
fn tidy(cages: &mut Vec<Item>, size: Size) -> Result<()> {
    let side = size.side();
    cages.iter_mut().for_each(|cage| cage.cells.sort_unstable());
    cages.sort_by_key(|cage| cage.cells[0]);
    let mut caged = Cells::NONE;
    for cage in cages.iter() {
        if let Some(cell) = (caged & cage.all()).first() {
            return Err(bad_input!(
                InvalidPuzzle,
                lang => "{} lies in two cages",
                "{} está en dos jaulas",
                cell_name(cell, side, lang)
            ));
        }
        caged |= cage.all();
    }
    let whole = side as u32 * size.total();
    match cages.iter().map(Item::number).sum::<Option<u32>>() {
        Some(total) if caged.len() == size.cells() && total != whole => Err(bad_input!(
            InvalidPuzzle,
            "the cages add up to {total}, but the {side} rows add up to {whole}: a sum is mistyped",
            "las jaulas suman {total}, pero las {side} filas suman {whole}: hay una suma mal copiada"
        )),
        _ => Ok(()),
    }
}
