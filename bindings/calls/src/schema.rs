//! What a verb records of itself, for the generator of the packages' functions and types.

#[cfg(feature = "schema")]
pub use schemars::JsonSchema as Described;

/// Stands for `JsonSchema` in the builds that we ship, which need no description.
#[cfg(not(feature = "schema"))]
pub trait Described {}

#[cfg(not(feature = "schema"))]
impl<T> Described for T {}

/// How a verb's results reach its caller.
#[derive(Clone, Copy, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Shape {
    /// One result.
    One,
    /// The results of a seed: a list in JavaScript, and a lazy iterator in Python.
    Batch,
    /// One result, or a list if `days` is given.
    Daily,
    /// The records of a file, in Python alone.
    #[cfg(feature = "files")]
    File,
}

/// What the packages must know of a verb.
pub(crate) struct Signature {
    pub doc: &'static str,
    pub shape: Shape,
    pub many: Option<&'static str>,
    /// The schemas of the inputs, the options and the result.
    #[cfg(feature = "schema")]
    pub types: fn(&mut schemars::SchemaGenerator) -> [schemars::Schema; 3],
}

impl Signature {
    #[cfg_attr(not(feature = "schema"), expect(clippy::extra_unused_type_parameters))]
    pub(crate) fn of<I: Described, O: Described, R: Described>() -> Self {
        Self {
            doc: "",
            shape: Shape::One,
            many: None,
            #[cfg(feature = "schema")]
            types: |all| {
                [all.subschema_for::<I>(), all.subschema_for::<O>(), all.subschema_for::<R>()]
            },
        }
    }
}
