//! The rules that follow a variant's cells, and those that options add.

use crate::model::index::CellId;
use crate::model::rule::{Item, Number, Place, Rule, boxes};
use crate::model::rules::Rules;
use crate::model::size::ALPHABET;
use crate::model::variants::RULES;
use crate::{Grid, Puzzle, Size, Variant};
use cacumen_core::text::excerpt;
use cacumen_core::{Error, Result, bad_input};

/// The puzzle under rules such as `diagonal+cages=9:r1c1r1c2/…`.
pub(crate) fn with_written_rules(puzzle: Puzzle, text: &str) -> Result<Puzzle> {
    let size = puzzle.size();
    let mut items = Vec::new();
    for written in text.split('+') {
        let (name, value) = written.split_once('=').unwrap_or((written, ""));
        let rule = named(name).ok_or_else(|| unknown(name))?;
        match rule.place {
            Place::Everywhere if value.is_empty() => items.push(Item::everywhere(rule)),
            place if place == Place::Everywhere || value.is_empty() => {
                return Err(incomplete(written, rule));
            }
            _ => {
                for text in value.trim_end_matches('/').split('/') {
                    items.push(
                        read_item(rule, text, size).ok_or_else(|| unreadable(rule, text, size))?,
                    );
                    Rules::check_count(items.len())?;
                }
            }
        }
    }
    let rules = Rules::default().with(items);
    match puzzle.marks() {
        // Which lone marks are clues depends on the cells that they see under these rules.
        Some(marks) => {
            Ok(Puzzle::from_marks(&Grid::blank(size).with_rules(rules)?, marks.to_vec()))
        }
        None => puzzle.with_rules(rules),
    }
}

/// The rule with a name, in any case, and with or without its hyphen.
pub(crate) fn named(name: &str) -> Option<&'static Rule> {
    let letters = |name: &str| name.replace(['-', '_'], "").to_ascii_lowercase();
    let name = letters(name.get(..32).unwrap_or(name));
    RULES.iter().map(|entry| entry.1).find(|rule| letters(rule.name) == name)
}

fn unknown(name: &str) -> Error {
    if name.is_empty() {
        return bad_input!(
            Malformed,
            "a \"+\" has no rule after it: write one such as +diagonal or +cages=9:r1c1r1c2/…",
            "hay un \"+\" sin regla: escribe una como +diagonal o +cages=9:r1c1r1c2/…"
        );
    }
    // A variant's name is an easy slip for the names of its rules.
    let Ok(variant) = name.parse::<Variant>() else { return unsupported(name) };
    let forms = Vec::from_iter(variant.rules().map(form)).join(", ");
    bad_input!(Malformed, "{variant} is written {forms}", "{variant} se escribe {forms}")
}

/// `+thermo=r1c1r1c2`.
fn form(rule: &Rule) -> String {
    let equals = if rule.example.is_empty() { "" } else { "=" };
    format!("+{}{equals}{}", rule.name, rule.example)
}

fn incomplete(written: &str, rule: &Rule) -> Error {
    let written = excerpt(written);
    let form = form(rule);
    bad_input!(
        Malformed,
        "\"+{written}\" is incomplete, or has too much: write it as {form}",
        "a \"+{written}\" le falta o le sobra algo: escríbela como {form}"
    )
}

fn unreadable(rule: &Rule, text: &str, size: Size) -> Error {
    let text = excerpt(text);
    let name = rule.name;
    let example = rule.example;
    let side = size.side();
    bad_input!(
        Malformed,
        "\"{text}\" does not fit +{name} in a {size}: write it as {example}, with rows and columns from 1 to {side}",
        "\"{text}\" no encaja en +{name} de un {size}: escríbelo como {example}, con filas y columnas del 1 al {side}"
    )
}

/// `9:r1c1r1c2`, or whatever form the rule has.
fn read_item(rule: &'static Rule, text: &str, size: Size) -> Option<Item> {
    let side = size.side();
    if rule.place == Place::Map {
        let labels =
            text.bytes().take(2 * size.cells()).map(|label| label.to_ascii_lowercase().into());
        return Some(Item::everywhere(rule).with_numbers(labels));
    }
    let (number, place) = text.split_once(':').unwrap_or(("", text));
    let digit = |sign: u8| {
        Some(ALPHABET.iter().position(|&it| it == sign.to_ascii_uppercase())? as u32 + 1)
    };
    let numbers: Vec<u32> = match rule.number {
        _ if number.is_empty() => Vec::new(),
        Number::Digits => number.bytes().map(digit).collect::<Option<_>>()?,
        _ => vec![number.parse().ok()?],
    };
    let row = place.strip_prefix(['r', 'R', 'f', 'F']);
    let cells = || read_cells(row?.split(['r', 'R', 'f', 'F']), size);
    let item = match rule.place {
        Place::Line => {
            let column = || Some(side + index(place.strip_prefix(['c', 'C'])?, side)?);
            Item::line(rule, row.map_or_else(column, |row| index(row, side))?, side)
        }
        Place::Square => match cells()?[..] {
            [corner] => Item::square(rule, corner, side)?,
            _ => return None,
        },
        _ => Item::new(rule, cells()?),
    };
    Some(item.with_numbers(numbers)).filter(|item| item.has_its_form(side))
}

/// A row or a column, from its number.
fn index(number: &str, side: usize) -> Option<usize> {
    number.parse::<usize>().ok()?.checked_sub(1).filter(|&index| index < side)
}

/// The cells that are named as `2c7`.
pub(crate) fn read_cells<'a>(
    names: impl Iterator<Item = &'a str>,
    size: Size,
) -> Option<Vec<CellId>> {
    let side = size.side();
    let cell = |name: &str| {
        let (row, col) = name.split_once(['c', 'C'])?;
        Some(CellId::at(index(row, side)?, index(col, side)?, side))
    };
    names.map(cell).collect()
}

/// The puzzle with the rules that options add to whatever is read.
pub(crate) fn add(puzzle: Puzzle, variants: &[Variant], shape: Option<&str>) -> Result<Puzzle> {
    let size = puzzle.size();
    let mut rules = puzzle.clues().rules().with_flags(variants);
    if let Some(variant) = variants.iter().find(|variant| !rules.variants().contains(variant)) {
        let forms = Vec::from_iter(variant.rules().take(1).map(form)).concat();
        return Err(bad_input!(
            Conflict,
            "‹variant› cannot add {variant} to a grid: its marks must follow its cells, as in {forms}",
            "‹variant› no puede añadir {variant} a una cuadrícula: sus marcas deben seguir a sus casillas, como en {forms}"
        ));
    }
    if let Some(shape) = shape {
        let usual = Size::with_side(size.side()).unwrap_or(size);
        let written = |size: &Size| format!("{}x{}", size.box_height(), size.box_width());
        let asked = [usual, usual.upright()]
            .into_iter()
            .find(|size| written(size) == shape.to_ascii_lowercase().replace('×', "x"));
        let regions = asked
            .map(boxes)
            .filter(|regions| rules.regions().is_empty() || rules.regions() == *regions);
        let regions = regions.ok_or_else(|| {
            let shape = excerpt(shape);
            bad_input!(
                Conflict,
                "this {size} cannot have ‹boxes› of {shape}: give their rows and columns, as 3x2, for a grid with no regions of its own",
                "este {size} no admite ‹boxes› de {shape}: da sus filas y columnas, como 3x2, para una cuadrícula sin regiones propias"
            )
        })?;
        rules = rules.with_regions(&regions);
    }
    puzzle.with_rules(rules)
}

pub(crate) fn unsupported(name: &str) -> Error {
    let name = excerpt(name);
    bad_input!(
        Unsupported,
        "this puzzle has a rule or a form that is not supported ({name})",
        "este sudoku tiene una regla o una forma que no se admite ({name})"
    )
}
