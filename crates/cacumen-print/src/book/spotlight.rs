//! What a book points out in a finished Sudoku, to show its rules at work.

use cacumen_core::{Lang, say};
use cacumen_sudoku::{Cell, Figure, Grid, Layout, UnitKind};

/// The cells to shade, and what they show.
type Spotlight = (Vec<Cell>, String);

/// The digits of some cells, in order.
fn digits(solution: &Grid, cells: &[Cell]) -> Vec<String> {
    let side = solution.size().side();
    let index = |cell: &Cell| usize::from(cell.row - 1) * side + usize::from(cell.col - 1);
    cells.iter().map(|cell| solution.digits()[index(cell)].to_string()).collect()
}

fn on_figure(layout: &Layout, solution: &Grid, lang: Lang) -> Option<Spotlight> {
    let is_small = |it: &&Figure| (1..=layout.size.side()).contains(&it.cells.len());
    let figures = layout.figures.iter().filter(is_small);
    let figure = figures.min_by_key(|figure| figure.cells.len().abs_diff(4))?;
    let noun = figure.noun(lang);
    let digits = digits(solution, &figure.cells).join(", ");
    let text = say!(
        lang,
        "Look at {noun} and its shaded cells, which hold {digits}.",
        "Fíjate en {noun} y en sus casillas sombreadas, que llevan {digits}."
    );
    Some((figure.cells.clone(), text))
}

fn on_cage(layout: &Layout, solution: &Grid, lang: Lang) -> Option<Spotlight> {
    let cage = layout.cages.iter().min_by_key(|cage| cage.cells.len().abs_diff(3))?;
    let terms = digits(solution, &cage.cells).join(" + ");
    let sum = cage.sum.unwrap_or_default();
    let text = say!(
        lang,
        "The shaded cage adds up to the small number in its corner: {terms} = {sum}.",
        "La jaula sombreada suma el número pequeño de su esquina: {terms} = {sum}."
    );
    Some((cage.cells.clone(), text))
}

/// For a rule that has no marks, the cells that it ties to one near the middle.
fn on_ties(layout: &Layout, solution: &Grid, lang: Lang) -> Option<Spotlight> {
    layout.variant.iter().find(|variant| variant.holds_everywhere())?;
    let middle = layout.size.side().div_ceil(2) as u8;
    let mut cells = layout.areas.iter().flat_map(|area| &area.cells);
    let &cell = cells.find(|cell| (cell.row, cell.col) == (middle, middle))?;
    let tied = Some(layout.tied_to(cell)).filter(|tied| !tied.is_empty())?;
    let digit = digits(solution, &[cell]).concat();
    let text = say!(
        lang,
        "Compare the {digit} in row {middle}, column {middle} with the shaded cells, to which the rule ties it.",
        "Compara el {digit} de la fila {middle}, columna {middle} con las casillas sombreadas, a las que lo liga la regla."
    );
    Some((tied, text))
}

fn on_unit(layout: &Layout, lang: Lang) -> Spotlight {
    // The last of the areas is of the rule that a player is least likely to know.
    let area = &layout.areas[layout.areas.len() - 1];
    let name = match area.kind {
        UnitKind::Diagonal => lang.pick("shaded diagonal", "la diagonal sombreada"),
        UnitKind::Window => lang.pick("shaded window", "la ventana sombreada"),
        UnitKind::Region => lang.pick("shaded region", "la región sombreada"),
        UnitKind::Box => lang.pick("shaded box", "la caja sombreada"),
        _ => lang.pick("shaded group", "el grupo sombreado"),
    };
    let text = say!(
        lang,
        "Nothing comes twice in the {name}, nor in any row or column.",
        "En {name} no se repite nada, ni tampoco en ninguna fila o columna."
    );
    (area.cells.clone(), text)
}

pub(super) fn spotlight(layout: &Layout, solution: &Grid, lang: Lang) -> Spotlight {
    let found = [on_figure, on_cage, on_ties].into_iter().find_map(|on| on(layout, solution, lang));
    found.unwrap_or_else(|| on_unit(layout, lang))
}
