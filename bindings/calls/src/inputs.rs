//! The arguments that a verb takes by position, before its options.

use cacumen_core::Result;
use cacumen_core::arguments::Arguments;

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
