//! A valid board.

use std::fmt;
use std::ops::RangeInclusive;

use cacumen_core::text::excerpt;
use cacumen_core::{Result, bad_input};

use crate::car::{MAX_LABEL, is_label_char};
use crate::{Car, Move, Orientation, Side};

/// Cars and walls on a grid with one exit. No two pieces overlap, and the red car faces the exit.
///
/// `Display` writes one line that `FromStr` reads back as the same board.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    width: u8,
    height: u8,
    exit: Side,
    /// The red car, then horizontal cars by row, then vertical cars by column. No move changes
    /// this order.
    cars: Vec<Car>,
    walls: Vec<(u8, u8)>,
}

pub(crate) const SIDES: RangeInclusive<usize> = 3..=12;

pub(crate) fn check_size(width: usize, height: usize) -> Result<()> {
    if SIDES.contains(&width) && SIDES.contains(&height) {
        return Ok(());
    }
    Err(bad_input!(
        WrongSize,
        "the board is {width} wide and {height} high, but each side must be from 3 to 12",
        "el tablero mide {width} de ancho y {height} de alto, pero cada lado debe medir de 3 a 12"
    ))
}

fn check_car(car: &Car, earlier: &[Car]) -> Result<()> {
    let label = &car.label;
    let fits = (1..=MAX_LABEL).contains(&label.chars().count()) && label.chars().all(is_label_char);
    if !fits || label == "o" || label == "x" {
        Err(bad_input!(
            InvalidPuzzle,
            "\"{0}\" cannot name a car: use 1 to 3 letters or digits, other than o and x",
            "\"{0}\" no puede nombrar un coche: usa de 1 a 3 letras o cifras, salvo o y x",
            excerpt(label)
        ))
    } else if earlier.iter().any(|other| other.label == *label) {
        Err(bad_input!(InvalidPuzzle, "two cars are named {label}", "dos coches se llaman {label}"))
    } else if car.length < 2 {
        Err(bad_input!(
            InvalidPuzzle,
            "car {label} is shorter than 2 cells (a wall is written x)",
            "el coche {label} ocupa menos de 2 casillas (un muro se escribe x)"
        ))
    } else {
        Ok(())
    }
}

impl Board {
    /// Builds a board from its pieces. The first car is the red one, and walls are
    /// `(row, column)`, from 1.
    pub fn new(
        width: u8,
        height: u8,
        exit: Side,
        mut cars: Vec<Car>,
        mut walls: Vec<(u8, u8)>,
    ) -> Result<Self> {
        check_size(width.into(), height.into())?;
        let red = cars.first().ok_or_else(|| {
            bad_input!(InvalidPuzzle, "there is no red car", "falta el coche rojo")
        })?;
        let mut owners = [[None; 13]; 13];
        for (index, car) in cars.iter().enumerate() {
            check_car(car, &cars[..index])?;
        }
        let cells = cars.iter().flat_map(|car| car.cells().map(|cell| (car.label.as_str(), cell)));
        for (label, (row, col)) in cells.chain(walls.iter().map(|&cell| ("x", cell))) {
            if !(1..=height).contains(&row) || !(1..=width).contains(&col) {
                return Err(bad_input!(
                    InvalidPuzzle,
                    "{label} reaches row {row}, column {col}, outside the {width}×{height} board",
                    "{label} llega a la fila {row}, columna {col}, fuera del tablero de {width}×{height}"
                ));
            }
            if let Some(other) = owners[usize::from(row)][usize::from(col)].replace(label) {
                return Err(bad_input!(
                    InvalidPuzzle,
                    "{other} and {label} overlap at row {row}, column {col}",
                    "{other} y {label} se solapan en la fila {row}, columna {col}"
                ));
            }
        }
        if red.orientation != exit.orientation() {
            return Err(bad_input!(
                InvalidPuzzle,
                lang => "the red car {0} does not face the exit ({1})‖: name the side with ‹exit›, or the car with ‹red›",
                "el coche rojo {0} no mira a la salida ({1})‖: indica el lado con ‹exit› o el coche con ‹red›",
                red.label,
                exit.title(lang)
            ));
        }
        cars[1..].sort_unstable_by_key(|car| (car.orientation, car.lane(), car.place()));
        walls.sort_unstable();
        Ok(Self { width, height, exit, cars, walls })
    }

    /// The number of columns.
    pub fn width(&self) -> u8 {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> u8 {
        self.height
    }

    /// The side that the red car must reach.
    pub fn exit(&self) -> Side {
        self.exit
    }

    /// Every car, the red one first. Moves keep the order.
    pub fn cars(&self) -> &[Car] {
        &self.cars
    }

    /// The row and column of each wall.
    pub fn walls(&self) -> &[(u8, u8)] {
        &self.walls
    }

    /// Whether the red car touches the exit.
    pub fn is_solved(&self) -> bool {
        self.cars[0].place() == self.goal()
    }

    /// How far the car labelled `label` can slide: `-1..=2` is one cell back or two forward.
    pub fn range(&self, label: &str) -> Result<RangeInclusive<i8>> {
        Ok(self.room(&self.cars[self.find(label)?]))
    }

    /// How far one of this board's cars can slide.
    pub(crate) fn room(&self, car: &Car) -> RangeInclusive<i8> {
        let free = |place: &u8| {
            let lane = car.lane() + 1;
            let place = place + 1;
            self.mark(if car.is_vertical() { (place, lane) } else { (lane, place) }) == "o"
        };
        let back = (0..car.place()).rev().take_while(free).count();
        let forward = (car.place() + car.length..self.lane_length(car)).take_while(free).count();
        -(back as i8)..=forward as i8
    }

    /// The board after a move, if the move is legal.
    pub fn play(&self, slide: &Move) -> Result<Self> {
        let index = self.find(&slide.car)?;
        let car = &self.cars[index];
        if slide.along.is_some_and(|way| way != car.orientation) {
            let label = &car.label;
            return Err(match car.orientation {
                Orientation::Horizontal => bad_input!(
                    IllegalMove,
                    "{label} slides only left and right",
                    "{label} solo se desliza a izquierda y derecha"
                ),
                Orientation::Vertical => bad_input!(
                    IllegalMove,
                    "{label} slides only up and down",
                    "{label} solo se desliza arriba y abajo"
                ),
            });
        }
        if slide.steps == 0 || !self.room(car).contains(&slide.steps) {
            return Err(bad_input!(
                IllegalMove,
                "{slide} is not a legal move here",
                "{slide} no es un movimiento válido aquí"
            ));
        }
        let mut board = self.clone();
        board.cars[index].set_place(self.cars[index].place().wrapping_add_signed(slide.steps));
        Ok(board)
    }

    pub(crate) fn find(&self, label: &str) -> Result<usize> {
        self.cars.iter().position(|car| car.label == label).ok_or_else(|| {
            bad_input!(
                IllegalMove,
                "there is no car {0}",
                "no hay ningún coche {0}",
                excerpt(label)
            )
        })
    }

    /// What stands for a cell in text.
    fn mark(&self, cell: (u8, u8)) -> &str {
        match self.cars.iter().find(|car| car.cells().any(|own| own == cell)) {
            Some(car) => &car.label,
            None if self.walls.contains(&cell) => "x",
            None => "o",
        }
    }

    pub(crate) fn lane_length(&self, car: &Car) -> u8 {
        if car.is_vertical() { self.height } else { self.width }
    }

    /// The red car's place at the exit.
    pub(crate) fn goal(&self) -> u8 {
        match self.exit {
            Side::Left | Side::Top => 0,
            Side::Right | Side::Bottom => self.lane_length(&self.cars[0]) - self.cars[0].length,
        }
    }

    /// This board with its cars at other places, which must be a state of its cluster.
    pub(crate) fn at(&self, places: impl IntoIterator<Item = u8>) -> Self {
        let mut board = self.clone();
        board.cars.iter_mut().zip(places).for_each(|(car, place)| car.set_place(place));
        board
    }

    /// This board without one piece. Walls are numbered after the cars.
    pub(crate) fn without(&self, piece: usize) -> Self {
        let mut board = self.clone();
        match piece.checked_sub(self.cars.len()) {
            Some(wall) => drop(board.walls.remove(wall)),
            None => drop(board.cars.remove(piece)),
        }
        board
    }

    /// The cells, row by row. A `/` ends each row but the last if the board is not square.
    pub(crate) fn cells(&self) -> String {
        let width = usize::from(self.width);
        let mut marks = vec!["o"; width * usize::from(self.height)];
        let cars = self.cars.iter().flat_map(|car| car.cells().map(|cell| (&*car.label, cell)));
        for (mark, (row, col)) in cars.chain(self.walls.iter().map(|&cell| ("x", cell))) {
            marks[usize::from(row - 1) * width + usize::from(col - 1)] = mark;
        }
        // Nine letters in a row would pass for a row of a grid.
        if self.width != self.height || self.width == 3 {
            marks = marks.chunks(width).collect::<Vec<_>>().join(&"/");
        }
        let spaced = self.cars.iter().any(|car| car.label.chars().nth(1).is_some());
        marks.join(if spaced { " " } else { "" })
    }

    /// The red car's label, unless the cells alone leave no doubt about it.
    fn unusual_red(&self) -> Option<&str> {
        let red = &self.cars[0];
        let rival = |car: &Car| ["X", "R", "r", "*", "@"].contains(&&*car.label);
        let plain = red.label == "X" || (red.label == "A" && !self.cars.iter().any(rival));
        (!plain).then_some(&red.label)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.cells())?;
        if let Some(red) = self.unusual_red() {
            write!(f, " red={red}")?;
        }
        if self.exit != Side::Right {
            write!(f, " exit={}", self.exit)?;
        }
        Ok(())
    }
}

/// A board, as results carry it.
#[cfg(feature = "serde")]
#[derive(serde::Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Fields<'a> {
    /// The cells, row by row: `o` is empty and `x` a wall.
    board: String,
    /// The label of the red car, where the cells leave a doubt.
    #[serde(skip_serializing_if = "Option::is_none")]
    red: Option<&'a str>,
    /// The side of the exit, unless it is the right.
    #[serde(skip_serializing_if = "Option::is_none")]
    exit: Option<Side>,
}

#[cfg(feature = "serde")]
impl<'a> From<&'a Board> for Fields<'a> {
    fn from(board: &'a Board) -> Self {
        let exit = Some(board.exit).filter(|&exit| exit != Side::Right);
        Self { board: board.cells(), red: board.unusual_red(), exit }
    }
}

cacumen_core::serialize_as!(Board, Fields);
