//! The one way to declare a verb's options.

/// Declares an options struct with private fields and a builder method for each.
///
/// ```
/// cacumen_core::options! {
///     /// The options of `search`.
///     pub struct SearchOptions {
///         /// The count at which to stop.
///         limit: u32 = 100,
///         /// Opens with this code.
///         #[flag(value("CODE"))]
///         first: Option<String> = None => some(&str),
///     }
/// }
///
/// assert_eq!(SearchOptions::new().first("1122").limit(5).first.unwrap(), "1122");
/// ```
///
/// | After the default | The method takes |
/// |---|---|
/// | nothing | the field's type |
/// | `=> into` | anything that converts into it |
/// | `=> some(T)` | a `T`, which converts into what the `Option` holds |
/// | `=> by_hand` | whatever you write: none is made |
///
/// With the calling crate's `serde` feature, each field is also a flag of the command and an option
/// of the same name in JavaScript and Python, with its comment as its help. The flag's form follows
/// from the type, and `#[flag(…)]` calls the methods of `Flag` that change it.
///
/// A block `with { rules: RulesOptions, }` takes in another struct's options as if they were this
/// one's. The fields of a block `rust_only` start at their `Default`, and get no method, no flag and
/// no place in the bindings.
#[doc(hidden)]
#[macro_export]
macro_rules! options {
    (
        $(#[$meta:meta])*
        $vis:vis struct $name:ident {$(
            $(#[doc = $doc:literal])*
            $(#[flag($($setting:ident($value:expr)),*)])?
            $field:ident: $type:ty = $default:expr $(=> $how:ident $(($given:ty))?)?,
        )*}
        $(with {
            $(#[doc = $part_doc:literal])*
            $part:ident: $part_type:ty,
        })?
        $(rust_only {$(
            $(#[$own_meta:meta])*
            $own:ident: $own_type:ty,
        )*})?
    ) => {
        $(#[$meta])*
        #[derive(Clone, Debug)]
        #[cfg_attr(feature = "serde", derive(serde::Deserialize))]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
        #[cfg_attr(feature = "serde", serde(default, deny_unknown_fields))]
        $vis struct $name {
            $($(#[doc = $doc])* pub(crate) $field: $type,)*
            $(
                #[cfg_attr(feature = "serde", serde(flatten))]
                pub(crate) $part: $part_type,
            )?
            $($(
                $(#[$own_meta])*
                #[cfg_attr(feature = "schema", schemars(skip))]
                pub(crate) $own: $own_type,
            )*)?
        }

        impl Default for $name {
            fn default() -> Self {
                Self {
                    $($field: $default,)*
                    $($part: Default::default(),)?
                    $($($own: Default::default(),)*)?
                }
            }
        }

        #[allow(clippy::wrong_self_convention, reason = "methods are named after their flags")]
        #[allow(dead_code, reason = "the bindings' own options are only ever read")]
        impl $name {
            /// The default options.
            pub fn new() -> Self {
                Self::default()
            }

            $($crate::setter!($(#[doc = $doc])* $field: $type $(=> $how $(($given))?)?);)*
            $($crate::setter!($(#[doc = $part_doc])* $part: $part_type);)?
        }

        #[cfg(feature = "serde")]
        impl $crate::arguments::Options for $name {
            fn take(arguments: &mut $crate::arguments::Arguments) -> $crate::Result<Self> {
                let mut options = Self::default();
                $(if let Some(value) = arguments.optional(stringify!($field))? {
                    options.$field = value;
                })*
                $(options.$part = $crate::arguments::Options::take(arguments)?;)?
                Ok(options)
            }

            fn flags() -> Vec<$crate::arguments::Flag> {
                #[allow(unused_imports, reason = "only some declarations name a form")]
                use $crate::arguments::{Flag, Form};
                let defaults = Self::default();
                let mut flags = vec![$(
                    Flag::of(stringify!($field), concat!($($doc),*), &defaults.$field)
                        $($(.$setting($value))*)?,
                )*];
                Flag::continue_headings(&mut flags);
                $(flags.extend(<$part_type as $crate::arguments::Options>::flags());)?
                flags
            }
        }
    };
}

/// One builder method of [`options`].
#[doc(hidden)]
#[macro_export]
macro_rules! setter {
    ($(#[$doc:meta])* $field:ident: $type:ty) => {
        $crate::setter!($(#[$doc])* fn $field($type) = $field);
    };
    ($(#[$doc:meta])* $field:ident: $type:ty => into) => {
        $crate::setter!($(#[$doc])* fn $field(impl Into<$type>) = $field.into());
    };
    ($(#[$doc:meta])* $field:ident: $type:ty => some($given:ty)) => {
        $crate::setter!($(#[$doc])* fn $field($given) = Some($field.into()));
    };
    ($(#[$doc:meta])* $field:ident: $type:ty => by_hand) => {};
    ($(#[$doc:meta])* fn $field:ident($given:ty) = $value:expr) => {
        $(#[$doc])*
        #[must_use]
        pub fn $field(mut self, $field: $given) -> Self {
            self.$field = $value;
            self
        }
    };
}
