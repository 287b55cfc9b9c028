//! JSON values, which stay text until they are wanted.

use crate::text::plain;
use serde_json::value::RawValue;
use std::collections::BTreeMap;

/// The text of a valid value.
#[derive(Clone, Copy)]
pub struct Json<'a>(pub &'a str);

impl<'a> Json<'a> {
    pub fn is_scalar(self) -> bool {
        !self.0.starts_with(['[', '{'])
    }

    pub fn items(self) -> Option<Vec<Self>> {
        let items: Vec<&RawValue> = serde_json::from_str(self.0).ok()?;
        Some(items.into_iter().map(|item| Self(item.get())).collect())
    }

    /// An object's fields, as they were ordered.
    pub fn fields(self) -> Option<Vec<(String, Self)>> {
        let fields: BTreeMap<String, &RawValue> = serde_json::from_str(self.0).ok()?;
        let mut fields: Vec<_> = fields.into_iter().map(|(k, v)| (k, Self(v.get()))).collect();
        fields.sort_unstable_by_key(|(_, value)| value.0.as_ptr());
        Some(fields)
    }

    /// A string's content or a number's digits, with look-alikes folded. `null` is empty.
    pub fn text(self) -> String {
        let content = serde_json::from_str::<Option<String>>(self.0).map(Option::unwrap_or_default);
        plain(content.as_deref().unwrap_or(self.0)).into_owned()
    }
}

/// An object of these fields but one, as text; empty if there are no others.
pub fn others(fields: &[(String, Json)], taken: usize) -> String {
    let others = fields.iter().enumerate().filter(|&(index, _)| index != taken);
    let others: Vec<String> = others
        .map(|(_, (key, value))| format!("{}:{}", serde_json::Value::from(key.as_str()), value.0))
        .collect();
    if others.is_empty() { String::new() } else { format!("{{{}}}", others.join(",")) }
}
