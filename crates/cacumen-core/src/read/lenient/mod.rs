//! The guesses that the readers share, about titles, prose, margins and damaged rows.
//!
//! They only choose which text a strict parser is given, or which error is reported.

mod documents;
mod header;
mod list;
mod margins;
mod readings;
mod shapes;
mod tiling;

pub use documents::{Documents, Meaning, opens_document};
pub use header::{Column, Header, Outside, Signs, Under};
pub use list::List;
pub use margins::{beside, bodies, is_padding};
pub use readings::{Readings, commonest, remarks};
pub use shapes::{
    is_bar, is_brackets, is_comment, is_flat_list, is_lost_value, is_stroke, is_word,
};
pub use tiling::{Tiling, tile};
