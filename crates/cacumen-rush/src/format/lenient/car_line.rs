//! Whether a line may be a car, perhaps with a comment or a slip.

use crate::Car;
use crate::format::strict::cars::{fields, number, orientation};
use crate::format::strict::jams;
use cacumen_core::read::lenient::bodies;

/// The fields of a line, and then those of each part of it that lacks a label or a comment.
pub(super) fn readings(text: &str) -> impl Iterator<Item = Vec<String>> {
    let bodies = if text.len() > 1000 { Vec::new() } else { bodies(text) };
    bodies.into_iter().map(fields)
}

/// Whether text that is not a car is shaped like one: it has an orientation and a number, or three
/// small numbers.
pub(super) fn is_car_shaped(text: &str) -> bool {
    let words = || text.split(|c: char| !c.is_alphanumeric()).take(100);
    let numbers = words().filter(|word| word.len() <= 2 && number(word).is_some()).count();
    numbers >= 3 || numbers >= 1 && words().any(|word| orientation(word).is_some())
}

/// The car on a line of `jams.txt`.
pub(super) fn jam_car(text: &str) -> Option<Car> {
    readings(text).find_map(|fields| jams::car(&fields))
}
