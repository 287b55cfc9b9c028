//! Gathers the lines of a list of cars. Any line of a list that is not a car spoils its board.

use super::car_line::{self, is_car_shaped};
use super::detect::{self, Kind};
use crate::Car;
use crate::format::strict::cars::{self, Columns, MAX_PIECES};
use crate::format::strict::jams;
use crate::format::{Format, Reader, Size};
use cacumen_core::read::InputLine;
use cacumen_core::read::lenient::is_comment;
use cacumen_core::read::table::{self, Table};
use cacumen_core::text::excerpt;
use cacumen_core::{Error, Result, bad_input, say};

/// The cars so far, or the first fault.
struct Cars(Result<Vec<Car>>);

impl Cars {
    fn add(&mut self, line: &InputLine, car: Result<Car>) {
        let Ok(cars) = &mut self.0 else { return };
        match car {
            Ok(car) if cars.len() < MAX_PIECES => cars.push(car),
            Ok(_) => self.0 = Err(cars::too_many()),
            Err(error) => self.0 = Err(error.at_line(line.number)),
        }
    }
}

/// Adds the likeliest cause to the error of a list with no header, unless one line is at fault.
fn with_assumed_columns(error: Error) -> Error {
    if error.line().is_some() {
        return error;
    }
    error.reworded(|lang, cause| {
        say!(
            lang,
            "with no header, these cars are read as car, orientation, col, row and length, and {cause}",
            "sin cabecera, estos coches se leen como coche, orientación, columna, fila y longitud, y {cause}"
        )
    })
}

impl Reader<'_> {
    /// The next line from `ahead` on that is not empty, with its kind.
    fn filled_at(&mut self, ahead: usize) -> Option<(usize, Kind)> {
        self.scanner.peek_filled(ahead).map(|(at, line)| (at, detect::kind(&line.text)))
    }

    /// Takes the list of cars that starts at `first`, if one does.
    pub(super) fn car_list(&mut self, first: &InputLine, kind: Kind) -> bool {
        let is_above_car = |reader: &mut Self| reader.kind_at(1) == Some(Kind::Car);
        let header = Table::of_header(&first.text).filter(|table| match kind {
            Kind::CarHeader => true,
            Kind::Row | Kind::Prose => {
                table.delimiter != ' ' && table.width() >= 5 && is_above_car(self)
            }
            _ => false,
        });
        // The first car of a list may be the damaged one.
        let is_car = kind == Kind::Car
            || kind != Kind::Comment
                && is_car_shaped(&first.text)
                && table::delimiter(&first.text).is_some()
                && is_above_car(self);
        if header.is_none() && !is_car {
            return false;
        }
        let columns = header.as_ref().map_or(Ok(Columns::USUAL), Columns::named);
        let mut cars = Cars(columns.clone().map(|_| Vec::new()));
        self.scanner.take(header.is_some().into());
        let columns = columns.unwrap_or(Columns::USUAL);
        let read = |text: &str| {
            let mut readings = car_line::readings(text)
                .filter(|fields| header.is_some() || fields.iter().skip(5).all(String::is_empty));
            let literal = || {
                columns.car(&cars::fields(text)).and(Err(bad_input!(
                    Malformed,
                    "a car has five fields",
                    "un coche tiene cinco campos"
                )))
            };
            readings.find_map(|fields| columns.car(&fields).ok()).map_or_else(literal, Ok)
        };
        while let Some((ahead, line)) = self.scanner.peek_filled(0) {
            let kind = detect::kind(&line.text);
            let car = read(&line.text);
            let is_first = cars.0.as_ref().is_ok_and(Vec::is_empty);
            // A row of units, or of sums.
            let is_aside = is_first
                && !line.text.contains(|c: char| c.is_ascii_digit())
                && table::delimiter(&line.text).is_some()
                || line.text.trim_start().to_lowercase().starts_with("total");
            let goes_on = |reader: &mut Self| {
                reader
                    .scanner
                    .peek_filled(ahead + 1)
                    .is_some_and(|(_, next)| read(&next.text).is_ok())
            };
            match kind {
                _ if table::is_empty(&line.text) || kind == Kind::Ruling => {
                    self.scanner.take(ahead + 1)
                }
                Kind::CarHeader | Kind::Setting | Kind::Json | Kind::Line => break,
                Kind::Comment if !goes_on(self) => break,
                Kind::Comment => {
                    self.scanner.skip(ahead);
                    self.scanner.pass_comment(is_car_shaped(&line.text));
                }
                _ if car.is_err() && is_aside => {
                    self.scanner.skip(ahead);
                    self.scanner.pass(true);
                }
                _ if car.is_err()
                    && !is_car_shaped(&line.text)
                    && (ahead > 0 && !goes_on(self)
                        || self.kind_at(ahead + 1) == Some(Kind::CarHeader)) =>
                {
                    break;
                }
                _ => {
                    self.scanner.take(ahead + 1);
                    cars.add(&line, car);
                }
            }
        }
        self.trailing_settings();
        let board = cars.0.and_then(|cars| cars::listed(&cars, &self.options(), false));
        let board = if header.is_some() { board } else { board.map_err(with_assumed_columns) };
        self.emit(Format::Cars, first, String::new(), board);
        true
    }

    /// How far ahead the size of a jam is, if the lines from `ahead` on are a size and its cars.
    fn jam_size(&mut self, ahead: usize) -> Option<usize> {
        let (size, Kind::Size) = self.filled_at(ahead)? else { return None };
        let (first, kind) = self.filled_at(size + 1)?;
        // The first car may be the damaged one.
        (kind == Kind::JamCar || kind != Kind::Size && self.filled_at(first + 1)?.1 == Kind::JamCar)
            .then_some(size)
    }

    /// Takes the jam that starts on the next line, if one does: a name, a size, cars and a stop.
    pub(super) fn jam(&mut self) -> bool {
        let Some(first) = self.scanner.peek(0) else { return false };
        let kind = detect::kind(&first.text);
        let is_name = !matches!(kind, Kind::JamCar | Kind::Car | Kind::Comment);
        let (name, size_at) = match self.jam_size(0) {
            Some(at) => ("", Some(at)),
            None => (first.written().trim(), is_name.then(|| self.jam_size(1)).flatten()),
        };
        if size_at.is_none() && kind != Kind::JamCar {
            return false;
        }
        let start = size_at.and_then(|at| self.scanner.peek(at)).unwrap_or_else(|| first.clone());
        let size = match size_at {
            Some(_) => {
                start.text.trim().trim_end_matches([',', ';']).replace(' ', "x").parse::<Size>()
            }
            None => Err(bad_input!(
                Malformed,
                "the cars of a jam need the board's size on the line above them",
                "los coches de un atasco necesitan el tamaño del tablero en la línea anterior"
            )),
        };
        self.scanner.take(size_at.map_or(0, |at| at + 1));
        let cars = self.jam_cars();
        self.trailing_settings();
        let board = size.and_then(|size| jams::board(size, cars?, &self.options()));
        self.emit(Format::Jams, &start, name.to_owned(), board);
        true
    }

    fn jam_cars(&mut self) -> Result<Vec<Car>> {
        let mut cars = Cars(Ok(Vec::new()));
        while let Some((ahead, line)) = self.scanner.peek_filled(0) {
            let car = car_line::jam_car(&line.text);
            if line
                .text
                .split_whitespace()
                .next()
                .is_some_and(|word| word.trim_end_matches([',', ';']) == ".")
            {
                self.scanner.take(ahead + 1);
                break;
            }
            if is_comment(&line.text) {
                self.scanner.skip(ahead);
                self.scanner.pass_comment(is_car_shaped(&line.text));
                continue;
            }
            // Without its stop, a jam ends where the next begins, or at an empty line.
            let is_past_end = car.is_none()
                && !is_car_shaped(&line.text)
                && (ahead > 0 && self.jam_size(ahead).is_some()
                    || self.jam_size(ahead + 1).is_some()
                    || detect::kind(&line.text) == Kind::Setting
                    || ahead > 0 && !matches!(self.filled_at(ahead + 1), Some((_, Kind::JamCar))));
            if is_past_end {
                break;
            }
            self.scanner.take(ahead + 1);
            cars.add(
                &line,
                car.ok_or_else(|| {
                    let text = excerpt(line.text.trim());
                    bad_input!(
                        Malformed,
                        "\"{text}\" is not a car of a jam, which is written like 3 2 h 2",
                        "\"{text}\" no es un coche de un atasco, que se escribe como 3 2 h 2"
                    )
                }),
            );
        }
        cars.0
    }
}
