//! What a caller may ask to practise.

use crate::{Technique, Variant};
use cacumen_core::{Lang, options};

options! {
    /// The options of [`practice`](crate::practice).
    pub struct PracticeOptions {
        /// The technique to practise. It must be given.
        #[flag(value("T"))]
        technique: Option<Technique> = None => into,
        /// The rules beyond rows, columns and boxes. A variant's own technique brings its rule.
        variant: Vec<Variant> = Vec::new() => into,
        /// The language of the sentences.
        lang: Lang = Lang::En,
    }
}
