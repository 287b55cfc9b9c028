//! The levels of a book, in any of the ways that a caller writes them.

use crate::Share;
use cacumen_core::arguments::{Form, FromJson};
use cacumen_core::{Result, schema};
use cacumen_sudoku::LevelChoice;
use serde_json::Value;

#[derive(Clone, Debug, serde::Deserialize)]
#[serde(try_from = "Value")]
pub(crate) struct Levels(pub Vec<Share>);

schema!(Levels, {
    "anyOf": [
        { "type": "string" },
        { "type": "array", "items": { "type": "string" } },
        { "type": "object", "additionalProperties": { "type": "integer" } }
    ]
});

impl TryFrom<Value> for Levels {
    type Error = cacumen_core::Error;

    fn try_from(value: Value) -> Result<Self> {
        Self::from_json(&value)
    }
}

impl FromJson for Levels {
    const FORM: Form = Form::List(&["easy", "medium", "hard", "master", "extreme"]);

    fn from_json(value: &Value) -> Result<Self> {
        let texts = match value {
            Value::Array(_) => Vec::<String>::from_json(value)?,
            Value::Object(counts) => {
                let mut counts = Vec::from_iter(counts);
                counts.sort_by_key(|(level, _)| level.parse::<LevelChoice>().ok());
                counts.iter().map(|(level, count)| format!("{level}:{count}")).collect()
            }
            _ => vec![String::from_json(value)?],
        };
        texts
            .iter()
            .flat_map(|text| text.split(','))
            .map(str::parse)
            .collect::<Result<_>>()
            .map(Self)
    }
}
