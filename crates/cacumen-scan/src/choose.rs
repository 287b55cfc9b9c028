//! Which of a picture's grids is read, and why none is.

use crate::cells::{self, Sheet};
use crate::find::{self, Frame};
use crate::picture::Picture;
use crate::{Control, Corners};
use cacumen_core::{Error, ErrorCode, Result, bad_input};

/// The sizes whose digits the network knows.
const SIDES: [usize; 4] = [4, 6, 8, 9];
/// The most grids that are read in search of one that has digits.
const MOST_READ: usize = 4;

fn no_grid() -> Error {
    bad_input!(
        NoPuzzle,
        "no Sudoku was found in the picture‖: show the whole grid, or give its ‹corners›",
        "no se ha encontrado ningún sudoku en la imagen‖: muestra toda la cuadrícula, o indica sus esquinas con ‹corners›"
    )
}

fn cut_off() -> Error {
    bad_input!(
        NoPuzzle,
        "the picture shows only part of a grid, or a grid that is no Sudoku",
        "la imagen muestra solo parte de una cuadrícula, o una cuadrícula que no es un sudoku"
    )
}

/// A killer or a jigsaw, by its name in each language.
pub(crate) fn variant(english: &str, spanish: &str) -> Error {
    bad_input!(
        Unsupported,
        "this looks like a {english} Sudoku, and only plain ones are read from pictures",
        "parece un sudoku {spanish}, y de una imagen solo se leen los clásicos"
    )
}

/// Refuses a grid whose cells are not those of a plain Sudoku.
fn checked(sheet: Sheet) -> Result<Sheet> {
    let count = |test: fn(&&cells::Reading) -> bool| sheet.readings.iter().filter(test).count();
    if count(|reading| reading.is_caged) * 4 > sheet.readings.len() {
        return Err(variant("killer", "killer"));
    }
    if count(|reading| reading.is_too_high) > 1 {
        return Err(cut_off());
    }
    if count(|reading| reading.digit != 0 && reading.margin() > 2.0) < sheet.mesh.side / 2 {
        return Err(bad_input!(
            NoPuzzle,
            "the grid in the picture has no digits that can be read",
            "la cuadrícula de la imagen no tiene cifras legibles"
        ));
    }
    Ok(sheet)
}

fn read(picture: &Picture, frame: &Frame, control: &Control) -> Result<Sheet> {
    match frame.mesh.side {
        side @ (12 | 16) if frame.is_whole => Err(bad_input!(
            Unsupported,
            "this grid is {side}×{side}, and only sizes up to 9×9 are read from pictures",
            "esta cuadrícula es de {side}×{side}, y de una imagen solo se leen hasta 9×9"
        )),
        side if frame.is_whole && SIDES.contains(&side) => {
            checked(cells::read(picture, &frame.mesh, control)?)
        }
        _ => Err(cut_off()),
    }
}

/// The grid to read, and how many there are.
pub(crate) fn sheet(
    picture: &Picture,
    corners: Option<&Corners>,
    control: &Control,
) -> Result<(Sheet, usize)> {
    if let Some(corners) = corners {
        let mesh = find::within(picture, corners.on(picture)?, &SIDES);
        return Ok((checked(cells::read(picture, &mesh, control)?)?, 1));
    }
    let frames = find::frames(picture, control)?;
    let mut refusal = None;
    for (rank, frame) in frames.iter().enumerate().take(MOST_READ) {
        // Beside a puzzle that is cut off, a small grid is likely to be yesterday's solution.
        let overshadows = |other: &Frame| {
            !other.is_whole && other.mesh.side <= 9 && other.mesh.area() > 2.0 * frame.mesh.area()
        };
        if frames[..rank].iter().any(overshadows) {
            break;
        }
        match read(picture, frame, control) {
            Ok(sheet) => {
                let is_alike = |other: &&Frame| {
                    other.is_whole && [9, frame.mesh.side].contains(&other.mesh.side)
                };
                return Ok((sheet, frames[rank..].iter().filter(is_alike).count()));
            }
            // A crossword may be larger than the Sudoku beside it.
            Err(error) if error.code() == ErrorCode::NoPuzzle => refusal = refusal.or(Some(error)),
            Err(error) => return Err(error),
        }
    }
    Err(refusal.unwrap_or_else(no_grid))
}
