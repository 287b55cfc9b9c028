//! The shape that every verb's options share.

/// Declares an options struct with private fields, a builder method for each, and
/// `Deserialize` under the same names.
///
/// The fields of an `optional` block are unset by default.
macro_rules! options {
    ($(#[$meta:meta])* pub struct $name:ident {
        $($(#[$doc:meta])* $field:ident: $type:ty = $default:expr,)*
    } $(optional {
        $($(#[$optional_doc:meta])* $optional:ident: $optional_type:ty,)*
    })?) => {
        $(#[$meta])*
        #[derive(Clone, Debug)]
        #[cfg_attr(feature = "serde", derive(serde::Deserialize))]
        #[cfg_attr(feature = "serde", serde(default, deny_unknown_fields))]
        pub struct $name {
            $(pub(crate) $field: $type,)*
            $($(pub(crate) $optional: Option<$optional_type>,)*)?
        }

        impl Default for $name {
            fn default() -> Self {
                Self {
                    $($field: $default,)*
                    $($($optional: None,)*)?
                }
            }
        }

        impl $name {
            /// The default options.
            pub fn new() -> Self {
                Self::default()
            }

            $($(#[$doc])*
            #[must_use]
            pub fn $field(mut self, $field: $type) -> Self {
                self.$field = $field;
                self
            })*

            $($($(#[$optional_doc])*
            #[must_use]
            pub fn $optional(mut self, $optional: impl Into<Option<$optional_type>>) -> Self {
                self.$optional = $optional.into();
                self
            })*)?
        }
    };
}
