//! The arguments that a verb takes by position, before its options.

use cacumen_core::arguments::{Arguments, FromJson};
use cacumen_core::{Result, schema};
use serde_json::Value;

/// A verb's positional arguments.
pub trait Inputs: Sized {
    /// Their names, in order.
    const NAMES: &[&str];

    /// Reads them.
    fn take(arguments: &mut Arguments) -> Result<Self>;
}

impl Inputs for () {
    const NAMES: &[&str] = &[];

    fn take(_: &mut Arguments) -> Result<Self> {
        Ok(())
    }
}

/// Declares a struct of positional arguments, all of which must be given.
macro_rules! inputs {
    ($vis:vis struct $name:ident { $($(#[$meta:meta])* $field:ident: $type:ty),+ $(,)? }) => {
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
        $vis struct $name {
            $($(#[$meta])* $vis $field: $type,)+
        }

        impl $crate::inputs::Inputs for $name {
            const NAMES: &[&str] = &[$(stringify!($field)),+];

            fn take(arguments: &mut $crate::Arguments) -> $crate::Result<Self> {
                Ok(Self { $($field: arguments.required(stringify!($field))?),+ })
            }
        }
    };
}

inputs!(
    pub(crate) struct GivenId {
        id: String,
    }
);

/// What is offered as an answer. Anything but text stands as its JSON, so that nothing is refused.
#[derive(Default, serde::Serialize)]
pub(crate) struct Offered(pub String);

schema!(Offered, {
    "anyOf": [
        { "type": "string" },
        { "type": "array", "items": { "type": "string" } },
        { "type": "array", "items": { "type": "array", "items": { "type": "integer" } } }
    ]
});

impl FromJson for Offered {
    fn from_json(value: &Value) -> Result<Self> {
        Ok(Self(value.as_str().map_or_else(|| value.to_string(), str::to_owned)))
    }
}

/// A puzzle, and an answer to it. An answer that is null is a wrong one, not a missing one.
macro_rules! answered {
    ($name:ident { $field:ident: $type:ty }) => {
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
        struct $name {
            $field: $type,
            answer: $crate::inputs::Offered,
        }

        impl $crate::inputs::Inputs for $name {
            const NAMES: &[&str] = &[stringify!($field), "answer"];

            fn take(arguments: &mut $crate::Arguments) -> $crate::Result<Self> {
                let $field = arguments.required(stringify!($field))?;
                Ok(Self { $field, answer: arguments.optional("answer")?.unwrap_or_default() })
            }
        }
    };
}
