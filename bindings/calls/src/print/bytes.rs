//! A file inside JSON.

use base64::prelude::{BASE64_STANDARD, Engine};
use cacumen_core::arguments::{FromJson, wrong_type};
use cacumen_core::{Result, schema};
use serde::{Deserialize, Serialize, Serializer};
use serde_json::Value;

/// The one key of an object that stands for bytes, in base 64. Each binding turns it into its own
/// type for them.
const KEY: &str = "$bytes";

#[derive(Clone, Debug, Deserialize)]
pub(super) struct Bytes(pub Vec<u8>);

schema!(Bytes, { "type": "string", "contentEncoding": "base64" });

impl Serialize for Bytes {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map([(KEY, BASE64_STANDARD.encode(&self.0))])
    }
}

impl FromJson for Bytes {
    fn from_json(value: &Value) -> Result<Self> {
        let bytes = value[KEY].as_str().and_then(|text| BASE64_STANDARD.decode(text).ok());
        bytes
            .map(Self)
            .ok_or_else(|| wrong_type(value, "the bytes of a file", "los bytes de un archivo"))
    }
}
