//! A book as the command and the packages ask for it: by named arguments, which depend on its kind.

mod choosing;
mod edition;
mod levels;
mod lists;

pub use crate::book::Found;
pub use edition::{Edition, Extras, Lists};
pub use lists::{List, Listing};

use crate::{Answers, BookOptions, Part, Recipe};
use cacumen_bulls::RulesOptions;
use cacumen_core::arguments::{Arguments, Flag, Options};
use cacumen_core::{Result, bad_input, named_enum, options};
use cacumen_sudoku::{Size, Technique, Variant};
use levels::Levels;

const MOST_PUZZLES: u32 = 10_000;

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
    /// What every kind of book takes, beside the look of its pages.
    struct Contents {
        /// How many puzzles, or how many on each copy. Unless set, it is 24, 36 cards, 4 positions
        /// of a lesson, or one page of a worksheet.
        n: Option<u32> = None,
        /// Any text: the same seed and options give the same book. Unless set, one is drawn.
        seed: Option<String> = None,
        /// The levels, each perhaps with its number of puzzles: `easy,hard` or `easy:50,hard:150`.
        level: Option<Levels> = None,
        /// Which answers the PDF holds: those at the back, but none for one worksheet, unless set.
        answers: Option<Answers> = None,
    }
}

options! {
    /// What a book of Sudoku takes, beside the options of `generate`.
    pub struct LessonOptions {
        /// Teaches a Sudoku technique: its idea, a worked example, positions to practise, and their
        /// key.
        #[flag(value("T"))]
        lesson: Option<Technique> = None,
    }
}

options! {
    /// What a mixed book takes.
    pub struct MixedOptions {
        /// The chapters of a mixed book, which share each level evenly.
        puzzles: Vec<Part> = vec![Part::Sudoku, Part::Rush, Part::Bulls],
        /// The rules of every Sudoku beyond rows, columns and boxes, such as `killer` or `diagonal`.
        variant: Vec<Variant> = Vec::new(),
        /// The version of the generator. In a mixed book it is that of the boards. Unless set, it is
        /// the one that `generate` uses.
        generator: Option<u32> = None,
    }
}

/// The options of a book, read and checked.
pub struct Request {
    contents: Contents,
    options: BookOptions,
    recipes: Vec<Recipe>,
    /// How its lists are read.
    listing: Listing,
    /// An option that was given, and that means nothing for the puzzles of a list.
    for_new_puzzles: Option<&'static str>,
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
            struct EitherSize {
                /// The side of a Sudoku, which is 9 unless set, or of a board, which is 6.
                size: Option<u32> = None,
            }
        }
        type Generating = (sudoku::GenerateOptions, rush::GenerateOptions, bulls::GenerateOptions);
        type Particular = (LessonOptions, MixedOptions, EitherSize);
        <(Generating, BookOptions, Contents, Particular)>::json_schema(generator)
    }
}

fn sudoku_recipe(arguments: &mut Arguments) -> Result<Recipe> {
    let Some(technique) = LessonOptions::take(arguments)?.lesson else {
        return cacumen_sudoku::GenerateOptions::take(arguments).map(Recipe::from);
    };
    let size = arguments.optional("size")?.unwrap_or(Size::CLASSIC);
    let variant: Vec<Variant> = arguments.optional("variant")?.unwrap_or_default();
    let mut of_generate = cacumen_sudoku::GenerateOptions::flags().into_iter();
    match of_generate.find(|flag| arguments.is_unread(flag.name)) {
        Some(flag) => Err(crate::book::conflict("lesson", flag.name)),
        None => Ok(Recipe::lesson(technique, size, &variant)),
    }
}

/// The kinds of puzzle that the arguments ask for, before their levels.
fn recipes(kind: BookKind, arguments: &mut Arguments) -> Result<Vec<Recipe>> {
    Ok(match kind {
        BookKind::Sudoku => vec![sudoku_recipe(arguments)?],
        BookKind::Rush => vec![cacumen_rush::GenerateOptions::take(arguments)?.into()],
        BookKind::Bulls => vec![cacumen_bulls::GenerateOptions::take(arguments)?.into()],
        BookKind::Mixed => {
            let MixedOptions { puzzles, variant, generator } = MixedOptions::take(arguments)?;
            let recipe = |part: Part| match (part, generator) {
                (Part::Rush, Some(version)) => {
                    cacumen_rush::GenerateOptions::new().generator(version).into()
                }
                _ => Recipe::of(part, &variant),
            };
            puzzles.into_iter().map(recipe).collect()
        }
    })
}

/// The first of the arguments that says what puzzles to make, and not how to read them.
fn for_new_puzzles(kind: BookKind, arguments: &Arguments) -> Option<&'static str> {
    let (making, reading) = match kind {
        BookKind::Sudoku => {
            (<(LessonOptions, cacumen_sudoku::GenerateOptions)>::flags(), vec!["variant"])
        }
        BookKind::Rush => (cacumen_rush::GenerateOptions::flags(), Vec::new()),
        BookKind::Bulls => {
            let rules = RulesOptions::flags().into_iter().map(|flag| flag.name);
            (cacumen_bulls::GenerateOptions::flags(), rules.chain(["lang"]).collect())
        }
        BookKind::Mixed => (MixedOptions::flags(), Vec::new()),
    };
    let mut names = making.iter().map(|flag| flag.name).chain(["level"]);
    names.find(|name| !reading.contains(name) && arguments.has(name))
}

impl Options for Request {
    fn take(arguments: &mut Arguments) -> Result<Self> {
        let kind = arguments.required("kind")?;
        let for_new_puzzles = for_new_puzzles(kind, arguments);
        let contents = Contents::take(arguments)?;
        // The engines have an option of this name too, which means less.
        arguments.remove::<Levels>("level")?;
        if contents.n.is_some_and(|n| !(1..=MOST_PUZZLES).contains(&n)) {
            return Err(bad_input!(
                BadOption,
                "‹n› is from 1 to {MOST_PUZZLES}",
                "‹n› va de 1 a {MOST_PUZZLES}"
            ));
        }
        let options = BookOptions::take(arguments)?.chapters(kind == BookKind::Mixed);
        let levels = contents.level.as_ref().map_or(&[][..], |levels| &levels.0);
        let recipes = Recipe::at_levels(&recipes(kind, arguments)?, levels)?;
        let listing = match kind {
            BookKind::Sudoku => Listing::Sudoku(arguments.optional("variant")?.unwrap_or_default()),
            BookKind::Rush => Listing::Rush,
            BookKind::Bulls => Listing::Riddles(RulesOptions::take(arguments)?),
            BookKind::Mixed => Listing::Ids,
        };
        Ok(Self { contents, options, recipes, listing, for_new_puzzles })
    }

    /// Those that every kind of book takes.
    fn flags() -> Vec<Flag> {
        <(Contents, BookOptions)>::flags()
    }
}
