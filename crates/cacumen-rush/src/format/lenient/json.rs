//! Where the boards are in a JSON document.

use super::line;
use super::table::NAMES;
use crate::car::labels;
use crate::format::strict::cars::{self, Columns, MAX_PIECES};
use crate::format::strict::marks::{self, characters, ragged};
use crate::format::strict::settings::side;
use crate::format::{Format, ReadOptions, from_field, not_a_board};
use crate::{Board, Car, Orientation};
use cacumen_core::read::is_among;
use cacumen_core::read::json::{Json, others};
use cacumen_core::read::lenient::Meaning;
use cacumen_core::read::table::Table;
use cacumen_core::text::excerpt;
use cacumen_core::{Result, bad_input};

/// Keys for a list of cars, and keys that wrap what is wanted.
const OTHER_KEYS: &str = "cars vehicles pieces coches rows levels cards data items";
/// The largest array that is one board, in a frame.
const MOST_CELLS: usize = 14 * 14;

type Fields<'a> = [(String, Json<'a>)];

pub(crate) fn meaning<'a>(value: Json<'a>, options: &ReadOptions) -> Meaning<'a, Board> {
    let Some(fields) = value.fields() else { return of_value(value, options, &[], String::new()) };
    let named = |known: &str| fields.iter().position(|(key, _)| key.eq_ignore_ascii_case(known));
    let by_shape =
        || fields.iter().position(|(_, value)| value.is_scalar() && line::is_whole(&value.text()));
    let found = NAMES.split(' ').chain(OTHER_KEYS.split(' ')).filter_map(named);
    let mut found = found.filter(|&index| fields[index].1.0.parse::<u64>().is_err());
    match (found.next().or_else(by_shape), settings(&fields)) {
        (_, Err(error)) => Meaning::Puzzle(Err(error), String::new()),
        (Some(index), Ok(own)) => {
            of_value(fields[index].1, &options.or(&own), &fields, others(&fields, index))
        }
        (None, _) => {
            let error = bad_input!(
                Malformed,
                "this entry has no \"board\" or \"cars\" field",
                "a esta entrada le falta el campo \"board\" o \"cars\""
            );
            Meaning::Puzzle(Err(error), String::new())
        }
    }
}

fn field<'a>(fields: &Fields<'a>, names: &str) -> Option<Json<'a>> {
    fields
        .iter()
        .find(|(key, value)| is_among(names, key) && value.0 != "null")
        .map(|&(_, value)| value)
}

/// The exit, red car and size that an object gives beside its board.
fn settings(fields: &Fields) -> Result<ReadOptions> {
    let text = |names| field(fields, names).map(Json::text);
    let mut own = ReadOptions::new();
    own.exit = text("exit").map(|word| side(&word)).transpose()?;
    own.red = text("red");
    let sides =
        text("width").zip(text("height")).map(|(width, height)| format!("{width}x{height}"));
    own.size = sides.or(text("size")).and_then(|size| size.parse().ok());
    Ok(own)
}

/// `beside` has the other fields of the object that holds the value.
fn of_value<'a>(
    value: Json<'a>,
    options: &ReadOptions,
    beside: &Fields,
    extra: String,
) -> Meaning<'a, Board> {
    let (format, board) = match value.items() {
        None if value.is_scalar() => (Format::Line, from_field(&value.text(), options)),
        None => return Meaning::List(vec![value]),
        Some(items) => match (of_cars(&items, options, beside), of_rows(&items, options)) {
            (Some(board), _) => (Format::Cars, board),
            (_, Some(board)) => (Format::Grid, board),
            _ => return Meaning::List(items),
        },
    };
    let wanted = options.from_format;
    let misfit = bad_input!(
        Malformed,
        "this board is not in the format {wanted}, which ‹from_format› asks for",
        "este tablero no está en el formato {wanted}, que pide ‹from_format›"
    );
    Meaning::Puzzle(
        if [Format::Auto, format].contains(&wanted) { board } else { Err(misfit) },
        extra,
    )
}

/// An object as a header and a row, with the facts that programs give in other ways put right.
fn as_row(car: Json, label: String) -> Option<(Table, Vec<String>)> {
    let mut table = Table { delimiter: ',', names: Vec::new() };
    let mut row = Vec::new();
    for (key, value) in car.fields()?.into_iter().take(32) {
        let key = key.to_lowercase().replace('_', " ");
        let flag = ["horizontal", "vertical"].iter().position(|lie| key.ends_with(lie));
        let is_across = flag.map(|which| (which == 0) == (value.0 == "true"));
        row.push(
            is_across
                .map_or_else(|| value.text(), |across| if across { "h" } else { "v" }.to_owned()),
        );
        table.names.push(if flag.is_some() { "orientation".to_owned() } else { key });
    }
    if table.column("car label name vehicle id piece letter").is_none() {
        table.names.push("car".to_owned());
        row.push(label);
    }
    Some((table, row))
}

/// The board of a list of objects that are cars.
fn of_cars(items: &[Json], options: &ReadOptions, beside: &Fields) -> Option<Result<Board>> {
    let (table, _) = as_row(*items.first()?, String::new())?;
    if !Columns::are_named(&table) || table.column(NAMES).is_some() {
        return None;
    }
    if items.len() > MAX_PIECES {
        return Some(Err(cars::too_many()));
    }
    let car = |(&item, label): (&Json, String)| {
        let (table, row) = as_row(item, label).ok_or_else(|| not_a_board(item.0))?;
        Columns::named(&table)?.car(&row)
    };
    let wall = |cell: Json| {
        let number = |names| cars::number(&field(&cell.fields()?, names)?.text());
        let place = number("row y").zip(number("col column x"));
        place.map(|(row, col)| Car::new("x", row, col, 1, Orientation::Horizontal)).ok_or_else(
            || {
                let cell = excerpt(cell.0);
                bad_input!(
                    Malformed,
                    "the wall {cell} needs a row and a col",
                    "el muro {cell} necesita row y col"
                )
            },
        )
    };
    let walls = field(beside, "walls").and_then(Json::items).unwrap_or_default();
    let pieces =
        items.iter().zip(labels()).map(car).chain(walls.into_iter().take(MAX_PIECES).map(wall));
    Some(
        pieces
            .collect::<Result<Vec<Car>>>()
            .and_then(|pieces| cars::listed(&pieces, options, true)),
    )
}

/// The board of an array of cells or of rows. `None` if it is a list of boards.
fn of_rows(items: &[Json], options: &ReadOptions) -> Option<Result<Board>> {
    let is_cell =
        |item: &Json| item.is_scalar() && item.0.trim_matches('"').len() <= 2 || item.0 == "null";
    let rows: Vec<Vec<String>> =
        if items.iter().filter(|item| is_cell(item)).count() * 2 > items.len() {
            let cells: Vec<String> =
                items.iter().take(MOST_CELLS + 1).map(|cell| cell.text()).collect();
            if cells.len().isqrt().pow(2) != cells.len() {
                let count = items.len();
                return Some(Err(bad_input!(
                    WrongSize,
                    "{count} cells do not make a square board of up to 12×12",
                    "{count} casillas no forman un tablero cuadrado de hasta 12×12"
                )));
            }
            cells.chunks(cells.len().isqrt()).map(<[String]>::to_vec).collect()
        } else {
            items.iter().take(MOST_CELLS).map(|&item| row(item)).collect::<Option<_>>()?
        };
    let width = rows.first()?.len();
    if let Some(at) = rows.iter().position(|row| row.len() != width) {
        return Some(Err(ragged(at + 1, rows[at].len(), width)));
    }
    Some(marks::board(
        &rows.iter().flatten().map(String::as_str).collect::<Vec<_>>(),
        width,
        options,
    ))
}

/// The cells of an item, if it is a row.
fn row(item: Json) -> Option<Vec<String>> {
    const LONGEST: usize = 500;
    let text = Some(item).filter(|item| item.0.len() < LONGEST)?.text();
    let cells: Vec<String> = match item.items() {
        Some(cells) if cells.iter().all(|cell| cell.is_scalar() && cell.0.len() <= 5) => {
            cells.into_iter().map(Json::text).collect()
        }
        None if !item.0.starts_with('"') || line::is_whole(&text) => return None,
        None if text.len() > 4 && text.bytes().skip(1).step_by(2).all(|byte| byte == b' ') => {
            text.split(' ').map(str::to_owned).collect()
        }
        None => characters(&text).map(|mark| mark.trim().to_owned()).collect(),
        Some(_) => return None,
    };
    Some(cells).filter(|cells| (1..=14).contains(&cells.len()))
}
