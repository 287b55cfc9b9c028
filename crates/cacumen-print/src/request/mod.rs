//! A book as the command and the packages ask for it: by a plan, or by named arguments, which
//! make a plan of one chapter.

mod choosing;
mod edition;
mod levels;
mod lists;
mod plan;
mod tables;
mod wanted;

pub use crate::book::Found;
pub use edition::{Edition, Extras, Lists};
pub use lists::{List, Listing};
pub use plan::{Files, Plan};
pub use wanted::{LessonOptions, MixedOptions, SkillOptions};

use crate::book::Chapter;
use crate::{Answers, BookOptions};
use cacumen_core::arguments::{Arguments, Flag, Options};
use cacumen_core::{Result, named_enum, options};
use wanted::{Amount, Wanted};

named_enum! {
    /// What a book holds: one of the three puzzles, or a chapter of each of several.
    pub enum BookKind: "book" {
        Sudoku = "sudoku",
        Rush = "rush",
        Bulls = "bulls",
        Mixed = "mixed",
    }
}

options! {
    /// What every book takes, beside the look of its pages.
    struct Whole {
        /// Any text: the same seed and options give the same book. Unless set, one is drawn.
        seed: Option<String> = None,
        /// Which answers the PDF holds: those at the back, but none for one worksheet, unless set.
        answers: Option<Answers> = None,
    }
}

/// The options of a book, read and checked.
pub struct Request {
    whole: Whole,
    options: BookOptions,
    chapters: Vec<Wanted>,
}

#[cfg(feature = "schema")]
impl schemars::JsonSchema for Request {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "Request".into()
    }

    fn inline_schema() -> bool {
        true
    }

    /// An option takes the place of an earlier one of its name.
    fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
        use {cacumen_bulls as bulls, cacumen_rush as rush, cacumen_sudoku as sudoku};
        options! {
            struct OfAnyKind {
                /// The side of a Sudoku, which is 9 unless set, or of a board, which is 6.
                size: Option<u32> = None,
                /// Makes a lesson, on a technique of Sudoku or on a skill of the other puzzles.
                lesson: Option<String> = None,
            }
        }
        type Generating = (sudoku::GenerateOptions, rush::GenerateOptions, bulls::GenerateOptions);
        type Particular = (Whole, MixedOptions, OfAnyKind);
        <(Generating, BookOptions, Amount, Particular)>::json_schema(generator)
    }
}

impl Options for Request {
    fn take(arguments: &mut Arguments) -> Result<Self> {
        let kind = arguments.required("kind")?;
        let whole = Whole::take(arguments)?;
        let options = BookOptions::take(arguments)?;
        let only = Wanted::take(Some(kind), Chapter::of(&options), arguments)?;
        Ok(Self { whole, options, chapters: vec![only] })
    }

    /// Those that every kind of book takes.
    fn flags() -> Vec<Flag> {
        <(Amount, Whole, BookOptions)>::flags()
    }
}
