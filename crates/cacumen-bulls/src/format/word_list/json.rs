//! JSON: `["crane", …]`, `[{"word": "crane"}, …]`, `{"crane": 12, …}`, or one list under a key.

use super::{NAMES, unclear};
use cacumen_core::Result;
use cacumen_core::read::is_among;
use cacumen_core::read::json::Json;

/// The entries, if `text` is a JSON array or object.
pub(super) fn entries(text: &str) -> Option<Result<Vec<String>>> {
    let document = Json(text.trim());
    if let Some(items) = document.items() {
        return Some(of_list(items));
    }
    let fields = document.fields()?;
    let lists: Vec<Vec<Json>> = fields.iter().filter_map(|(_, value)| value.items()).collect();
    let is_number = |value: Json| value.0.parse::<f64>().is_ok();
    Some(match <[_; 1]>::try_from(lists) {
        Ok([only]) => of_list(only),
        Err(_) if fields.iter().all(|field| is_number(field.1)) => {
            Ok(fields.into_iter().map(|(word, _)| word).collect())
        }
        Err(_) => Err(unclear()),
    })
}

fn of_list(items: Vec<Json>) -> Result<Vec<String>> {
    let entry = |item: Json| {
        let word = match item.fields() {
            Some(fields) => fields.into_iter().find(|(key, _)| is_among(NAMES, key))?.1,
            None => item,
        };
        word.0.starts_with('"').then(|| word.text().trim().to_owned())
    };
    items.into_iter().map(|item| entry(item).ok_or_else(unclear)).collect()
}
