//! Regions of any shape replace the boxes. `Layout` gives their outlines, as it does the boxes'.

use crate::model::cell::cell_name;
use crate::model::rule::{Family, Item, Place, Rule, boxes, groups};
use crate::{Size, UnitKind};
use cacumen_core::{Result, bad_input};

pub(super) static FAMILY: Family = Family::titled(["Jigsaw", "Irregular"]);

pub(crate) static REGIONS: Rule = Rule {
    name: "regions",
    place: Place::Map,
    example: "1122…",
    check,
    tidy,
    arrange: |item, plan| {
        plan.blocks = groups(&item.numbers);
        plan.block = UnitKind::Region;
    },
    ..Rule::USUAL
};

fn check(map: &Item, size: Size) -> Result<()> {
    let found = map.numbers.len();
    let cells = size.cells();
    let side = size.side();
    if found != cells {
        return Err(bad_input!(
            WrongSize,
            "the regions list {found} cells, but a {size} has {cells}",
            "las regiones enumeran {found} casillas, pero un {size} tiene {cells}"
        ));
    }
    let Some(region) = groups(&map.numbers).into_iter().find(|region| region.len() != side) else {
        return Ok(());
    };
    let first = region.first().unwrap_or_default();
    let count = region.len();
    Err(bad_input!(
        InvalidPuzzle,
        lang => "the region at {} has {count} cells, but each must have {side}",
        "la región de {} tiene {count} casillas, pero cada una debe tener {side}",
        cell_name(first, side, lang)
    ))
}

/// Numbers the regions as they first appear. The usual boxes are no regions.
fn tidy(maps: &mut Vec<Item>, size: Size) -> Result<()> {
    let [map] = &mut maps[..] else {
        return Err(bad_input!(
            Malformed,
            "\"+regions\" is repeated: a grid has one map of its regions",
            "\"+regions\" está repetida: una cuadrícula tiene un solo mapa de regiones"
        ));
    };
    for (region, number) in groups(&map.numbers).into_iter().zip(0..) {
        region.iter().for_each(|cell| map.numbers[cell] = number);
    }
    if map.numbers.iter().copied().eq(boxes(size).into_iter().map(u32::from)) {
        maps.clear();
    }
    Ok(())
}
