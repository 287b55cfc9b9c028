//! A file as the value of an option, or as a result.

/// The contents of a file.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize))]
pub struct Bytes(pub Vec<u8>);

impl From<Vec<u8>> for Bytes {
    fn from(bytes: Vec<u8>) -> Self {
        Self(bytes)
    }
}

cacumen_core::schema!(Bytes, { "type": "string", "contentEncoding": "base64" });

#[cfg(feature = "serde")]
mod json {
    use super::Bytes;
    use base64::prelude::{BASE64_STANDARD, Engine};
    use cacumen_core::Result;
    use cacumen_core::arguments::{Form, FromJson, wrong_type};
    use serde::{Serialize, Serializer};
    use serde_json::Value;

    /// The one key of an object that stands for bytes, in base 64. Each binding turns it into its
    /// own type for them.
    const KEY: &str = "$bytes";

    impl Serialize for Bytes {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            serializer.collect_map([(KEY, BASE64_STANDARD.encode(&self.0))])
        }
    }

    impl FromJson for Bytes {
        const FORM: Form = Form::File;
        const VALUE_NAME: &'static str = "FILE";

        fn from_json(value: &Value) -> Result<Self> {
            let bytes = value[KEY].as_str().and_then(|text| BASE64_STANDARD.decode(text).ok());
            let expected = || wrong_type(value, "the bytes of a file", "los bytes de un archivo");
            bytes.map(Self).ok_or_else(expected)
        }
    }
}
