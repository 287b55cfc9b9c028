//! Macros for the types whose JSON is not derived from their fields.
//!
//! They follow the `serde` and `schema` features of the crate that calls them.

/// Gives a type the schema that is written out. With `named`, it keeps its name in the bindings.
#[doc(hidden)]
#[macro_export]
macro_rules! schema {
    (named $name:ty, $schema:tt) => {
        $crate::schema!(@inline false, $name, $schema);
    };
    (@inline $inline:literal, $name:ty, $schema:tt) => {
        #[cfg(feature = "schema")]
        impl schemars::JsonSchema for $name {
            fn schema_name() -> ::std::borrow::Cow<'static, str> {
                stringify!($name).into()
            }

            fn inline_schema() -> bool {
                $inline
            }

            fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
                schemars::json_schema!($schema)
            }
        }
    };
    ($name:ty, $schema:tt) => {
        $crate::schema!(@inline true, $name, $schema);
    };
}

/// Makes a type's JSON and its schema those of `$fields`, a struct that is `From` a reference to it.
#[doc(hidden)]
#[macro_export]
macro_rules! serialize_as {
    ($name:ty, $fields:ident) => {
        #[cfg(feature = "serde")]
        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(
                &self,
                serializer: S,
            ) -> ::std::result::Result<S::Ok, S::Error> {
                $fields::from(self).serialize(serializer)
            }
        }

        #[cfg(feature = "schema")]
        impl schemars::JsonSchema for $name {
            fn schema_name() -> ::std::borrow::Cow<'static, str> {
                stringify!($name).into()
            }

            fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
                $fields::json_schema(generator)
            }
        }
    };
}
