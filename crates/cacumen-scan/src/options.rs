//! The options of a scan.

use crate::Point;
use crate::picture::Picture;
use cacumen_core::{Error, Lang, Result, bad_input, options};
use std::str::FromStr;

options! {
    /// The options of [`scan`](crate::scan).
    pub struct ScanOptions {
        /// Where the grid is, if it is not found: the x and y of each of its four corners, in pixels.
        #[flag(value("X,Y,…"))]
        corners: Option<Corners> = None => some(Corners),
        /// The language of the sentences.
        lang: Lang = Lang::En,
    }
}

/// The four corners of a grid, in any order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "String"))]
pub struct Corners(pub [Point; 4]);

fn not_eight_numbers() -> Error {
    bad_input!(
        BadOption,
        "expected eight numbers, the x and y of each corner, such as 10,10,500,10,500,500,10,500",
        "se esperaban ocho números, la x y la y de cada esquina, como 10,10,500,10,500,500,10,500"
    )
}

impl Corners {
    fn from_numbers(numbers: Option<Vec<f64>>) -> Result<Self> {
        let numbers = numbers.filter(|all| all.len() == 8 && all.iter().all(|it| it.is_finite()));
        let numbers = numbers.ok_or_else(not_eight_numbers)?;
        let pixel = |at: usize| numbers[at].round() as i32;
        Ok(Self([0, 2, 4, 6].map(|at| Point { x: pixel(at), y: pixel(at + 1) })))
    }

    /// The corners on the working picture, clockwise.
    pub(crate) fn on(&self, picture: &Picture) -> Result<[kurbo::Point; 4]> {
        let place = |Point { x, y }| {
            kurbo::Point::new(f64::from(x) / picture.factor, f64::from(y) / picture.factor)
        };
        let mut corners = self.0.map(place);
        let middle = corners[0].midpoint(corners[1]).midpoint(corners[2].midpoint(corners[3]));
        corners.sort_by(|a, b| (*a - middle).angle().total_cmp(&(*b - middle).angle()));
        let is_sound = (0..4).all(|at| {
            let [last, own, next] = [3, 0, 1].map(|step| corners[(at + step) % 4]);
            let is_near = picture.levels[0].holds(own, picture.size().max_side() / 10.0);
            is_near && (own - last).cross(next - own) > 30.0 * 30.0
        });
        if !is_sound {
            return Err(bad_input!(
                BadOption,
                "the ‹corners› do not enclose a grid within the picture",
                "las esquinas de ‹corners› no encierran una cuadrícula dentro de la imagen"
            ));
        }
        Ok(corners)
    }
}

impl FromStr for Corners {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let words = text.split([',', ' ', ';']).filter(|word| !word.is_empty());
        Self::from_numbers(words.map(|word| word.parse().ok()).collect())
    }
}

impl TryFrom<String> for Corners {
    type Error = Error;

    fn try_from(text: String) -> Result<Self> {
        text.parse()
    }
}

#[cfg(feature = "serde")]
impl cacumen_core::arguments::FromJson for Corners {
    const FORM: cacumen_core::arguments::Form = cacumen_core::arguments::Form::Text;

    fn from_json(value: &serde_json::Value) -> Result<Self> {
        let Some(points) = value.as_array() else {
            return value.as_str().ok_or_else(not_eight_numbers)?.parse();
        };
        let pair = |point: &serde_json::Value| [point["x"].as_f64(), point["y"].as_f64()];
        Self::from_numbers(points.iter().flat_map(pair).collect())
    }
}

#[cfg(feature = "schema")]
impl schemars::JsonSchema for Corners {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "Corners".into()
    }

    fn inline_schema() -> bool {
        true
    }

    fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
        schemars::json_schema!({ "anyOf": [{ "type": "string" }, generator.subschema_for::<Vec<Point>>()] })
    }
}
