//! A Rush Hour board, still or playing a solution.

use crate::canvas::{Area, BLACK, Canvas, Colour, DARK, Item, PALE, Point, Style, WHITE, pen};
use cacumen_rush::{Board, Car, Move, Orientation, Side};

/// The room beside the board for the exit's arrow, in cells.
const EXIT_ROOM: f32 = 0.55;
/// The size of a car's label, as a share of a cell.
pub(crate) const LABEL: f32 = 0.42;

/// The width and height of a board's figure, in cells.
pub(crate) fn extent(board: &Board) -> Point {
    let width = f32::from(board.width());
    let height = f32::from(board.height());
    match board.exit() {
        Side::Top | Side::Bottom => (width, height + EXIT_ROOM),
        _ => (width + EXIT_ROOM, height),
    }
}

fn direction(car: &Car) -> Point {
    if car.orientation == Orientation::Vertical { (0.0, 1.0) } else { (1.0, 0.0) }
}

/// A move as a reader follows it: `B→2`.
pub(crate) fn written_move(board: &Board, slide: &Move) -> String {
    let is_vertical =
        board.cars().iter().any(|car| car.label == slide.car && direction(car).1 > 0.0);
    let arrow = [['←', '→'], ['↑', '↓']][usize::from(is_vertical)][usize::from(slide.steps > 0)];
    format!("{}{arrow}{}", slide.car, slide.steps.unsigned_abs())
}

pub(crate) fn written(board: &Board, moves: &[Move]) -> String {
    moves.iter().map(|slide| written_move(board, slide)).collect::<Vec<_>>().join(", ")
}

fn frame(canvas: &mut Canvas<'_>, board: &Board, lot: Area, pitch: f32, red: Colour) {
    let shares = |cells: u8| (1..cells).map(move |line| f32::from(line) / f32::from(cells));
    let across = shares(board.height()).map(|share| (lot.at(0.0, share), lot.at(1.0, share)));
    let down = shares(board.width()).map(|share| (lot.at(share, 0.0), lot.at(share, 1.0)));
    canvas.lines(across.chain(down), pen([170; 3], (pitch * 0.014).max(0.4)));
    let wall = (pitch * 0.06).clamp(1.2, 3.5);
    canvas.rect(lot, 0.0, None, Some(pen(BLACK, wall)));
    let row = f32::from(board.cars()[0].row) - 0.5;
    let col = f32::from(board.cars()[0].col) - 0.5;
    let x = lot.x + col * pitch;
    let y = lot.y + row * pitch;
    let ((x, y), (dx, dy)) = match board.exit() {
        Side::Left => ((lot.x, y), (-1.0, 0.0)),
        Side::Top => ((x, lot.y), (0.0, -1.0)),
        Side::Bottom => ((x, lot.y + lot.height), (0.0, 1.0)),
        _ => ((lot.x + lot.width, y), (1.0, 0.0)),
    };
    let at = |out: f32, aside: f32| {
        (x + (dx * out - dy * aside) * pitch, y + (dy * out + dx * aside) * pitch)
    };
    canvas.lines([(at(0.0, -0.47), at(0.0, 0.47))], pen(WHITE, wall * 1.3));
    canvas.polygon(&[at(0.14, -0.26), at(0.5, 0.0), at(0.14, 0.26)], Some(red), None);
}

/// Draws a board with no pieces from its top left corner, and gives the area of its cells.
pub(crate) fn draw_empty(
    canvas: &mut Canvas<'_>,
    board: &Board,
    (x, y): Point,
    pitch: f32,
    red: Colour,
) -> Area {
    let room = |side: Side| if board.exit() == side { EXIT_ROOM * pitch } else { 0.0 };
    let lot = Area::new(
        x + room(Side::Left),
        y + room(Side::Top),
        f32::from(board.width()) * pitch,
        f32::from(board.height()) * pitch,
    );
    frame(canvas, board, lot, pitch, red);
    lot
}

/// Draws a board from its top left corner. `colours` has the red car's, which is the only dark
/// one, and then those of any other cars that are not grey.
pub(crate) fn draw(
    canvas: &mut Canvas<'_>,
    board: &Board,
    corner: Point,
    pitch: f32,
    colours: &[Colour],
    moves: &[Move],
) {
    let lot = draw_empty(canvas, board, corner, pitch, colours[0]);
    let cell = |row: u8, col: u8| {
        Area::new(
            lot.x + f32::from(col - 1) * pitch,
            lot.y + f32::from(row - 1) * pitch,
            pitch,
            pitch,
        )
    };
    let outline = pen(BLACK, (pitch * 0.025).max(0.6));
    for &(row, col) in board.walls() {
        let block = cell(row, col).inset(pitch * 0.06);
        canvas.rect(block, 0.0, Some(DARK), None);
        canvas.cross(block.inset(pitch * 0.18), pen(WHITE, outline.width * 2.0));
    }
    for (index, car) in board.cars().iter().enumerate() {
        let first = canvas.items.len();
        let (dx, dy) = direction(car);
        let more = f32::from(car.length - 1) * pitch;
        let body =
            Area { width: pitch + dx * more, height: pitch + dy * more, ..cell(car.row, car.col) }
                .inset(pitch * 0.1);
        let fill = colours.get(index).copied().unwrap_or(PALE);
        let ink = if index == 0 { WHITE } else { BLACK };
        canvas.rect(body, pitch * 0.22, Some(fill), Some(outline));
        let style = canvas.fit(
            &car.label,
            body.width * 0.9,
            Style::new(pitch * LABEL).bold().anchor(0.5).colour(ink),
        );
        canvas.text(&car.label, body.centre(), style);
        if moves.iter().any(|slide| slide.car == car.label) {
            // The picture rests for a beat at the start and for two at the end.
            let beats = moves.iter().map(|slide| {
                if slide.car == car.label { f32::from(slide.steps) * pitch } else { 0.0 }
            });
            let track = [0.0; 2].into_iter().chain(beats).chain([0.0; 2]).scan(0.0, |moved, by| {
                *moved += by;
                Some((dx * *moved, dy * *moved))
            });
            let items = canvas.items.split_off(first);
            canvas.items.push(Item::Moving { items, track: track.collect() });
        }
    }
}
