//! Macros that give a type one spelling in flags, JSON and messages.

/// Declares a `#[non_exhaustive]` enum with `ALL`, `name`, `Display`, `FromStr` and serde.
///
/// The quoted noun names the type in the error for an unknown word. Parsing ignores case and
/// takes `_` or a space for `-`.
#[doc(hidden)]
#[macro_export]
macro_rules! named_enum {
    ($(#[$meta:meta])* $vis:vis enum $name:ident: $noun:literal {
        $($(#[$variant_meta:meta])* $variant:ident = $text:literal,)+
    }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
        #[non_exhaustive]
        $vis enum $name {
            $(
                $(#[$variant_meta])*
                #[cfg_attr(feature = "schema", schemars(rename = $text))]
                $variant,
            )+
        }

        impl $name {
            /// Every value, in order.
            pub const ALL: &'static [Self] = &[$(Self::$variant,)+];

            /// The word used for this value in flags and JSON.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $text,)+
                }
            }
        }

        impl ::std::fmt::Display for $name {
            fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
                f.pad(self.name())
            }
        }

        impl ::std::str::FromStr for $name {
            type Err = $crate::Error;

            fn from_str(text: &str) -> $crate::Result<Self> {
                $crate::text::choose($noun, text, &[$($text,)+]).map(|index| Self::ALL[index])
            }
        }

        $crate::serde_as_text!($name, "", &[$($text,)+]);
    };
}

/// Implements `Serialize` through `Display`, and does as [`from_text_or_number`].
#[cfg(feature = "serde")]
#[doc(hidden)]
#[macro_export]
macro_rules! serde_as_text {
    ($name:ty) => {
        $crate::serde_as_text!($name, "", &[]);
    };
    ($name:ty, $value_name:literal, $names:expr) => {
        impl $crate::__serde::Serialize for $name {
            fn serialize<S: $crate::__serde::Serializer>(
                &self,
                serializer: S,
            ) -> ::std::result::Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        $crate::from_text_or_number!($name, {
            const FORM: $crate::arguments::Form = $crate::arguments::Form::Word($names);
            const VALUE_NAME: &'static str = $value_name;

            fn as_typed(&self) -> Option<String> {
                Some(self.to_string())
            }
        });
    };
}

/// Does nothing without the `serde` feature.
#[cfg(not(feature = "serde"))]
#[doc(hidden)]
#[macro_export]
macro_rules! serde_as_text {
    ($($all:tt)*) => {};
}

/// Implements `Deserialize` and `FromJson` from a string or a whole number, through `FromStr`.
#[cfg(feature = "serde")]
#[doc(hidden)]
#[macro_export]
macro_rules! from_text_or_number {
    ($name:ty $(, { $($more:tt)* })?) => {
        impl<'de> $crate::__serde::Deserialize<'de> for $name {
            fn deserialize<D: $crate::__serde::Deserializer<'de>>(
                deserializer: D,
            ) -> ::std::result::Result<Self, D::Error> {
                let text = deserializer.deserialize_any($crate::TextOrNumber)?;
                text.parse().map_err(<D::Error as $crate::__serde::de::Error>::custom)
            }
        }

        impl $crate::arguments::FromJson for $name {
            $($($more)*)?

            fn from_json(value: &$crate::__Value) -> $crate::Result<Self> {
                $crate::arguments::from_text(value)
            }
        }
    };
}

/// Does nothing without the `serde` feature.
#[cfg(not(feature = "serde"))]
#[doc(hidden)]
#[macro_export]
macro_rules! from_text_or_number {
    ($($all:tt)*) => {};
}

/// Takes a string or a whole number as its text.
#[cfg(feature = "serde")]
pub struct TextOrNumber;

#[cfg(feature = "serde")]
impl serde::de::Visitor<'_> for TextOrNumber {
    type Value = String;

    fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("a string or a whole number")
    }

    fn visit_str<E>(self, text: &str) -> Result<String, E> {
        Ok(text.to_owned())
    }

    fn visit_u64<E>(self, number: u64) -> Result<String, E> {
        Ok(number.to_string())
    }

    fn visit_i64<E>(self, number: i64) -> Result<String, E> {
        Ok(number.to_string())
    }
}
