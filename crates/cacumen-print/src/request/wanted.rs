//! What one chapter is to hold, from its named arguments.

use super::levels::Levels;
use super::{BookKind, Listing};
use crate::book::{Chapter, conflict};
use crate::{Part, Recipe, Skill};
use cacumen_bulls::RulesOptions;
use cacumen_core::arguments::{Arguments, Flag, Options};
use cacumen_core::{Error, Result, bad_input, options};
use cacumen_sudoku::{Size, Technique, Variant};
use std::collections::BTreeMap;

const MOST_PUZZLES: u32 = 10_000;

options! {
    /// How many puzzles of which levels.
    pub(super) struct Amount {
        /// How many puzzles, or how many on each copy. Unless set, it is 24, 36 cards, 4 positions
        /// of a lesson, or one page of a worksheet.
        n: Option<u32> = None,
        /// The levels, each perhaps with its number of puzzles: `easy,hard` or `easy:50,hard:150`.
        level: Option<Levels> = None,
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

options! {
    /// What a book of boards or of riddles takes, beside the options of `generate`.
    pub struct SkillOptions {
        /// Teaches a skill: its idea, a worked example, puzzles to practise, and their key. The first
        /// two are of Rush Hour, and the others of riddles.
        #[flag(value("SKILL"))]
        lesson: Option<Skill> = None,
    }
}

pub(super) struct Wanted {
    pub chapter: Chapter,
    pub n: Option<u32>,
    /// Its own, in place of the book's.
    pub seed: Option<String>,
    /// None for a chapter of text.
    pub recipes: Vec<Recipe>,
    /// How its lists are read.
    pub listing: Listing,
    /// An option that was given, and that means nothing for the puzzles of a list.
    pub for_new_puzzles: Option<&'static str>,
    /// The line of each of its options in a plan.
    pub lines: BTreeMap<String, u64>,
}

/// The flags of one kind's generator.
pub(super) fn flags_of(kind: BookKind) -> Vec<Flag> {
    match kind {
        BookKind::Sudoku => <(LessonOptions, cacumen_sudoku::GenerateOptions)>::flags(),
        BookKind::Rush => <(SkillOptions, cacumen_rush::GenerateOptions)>::flags(),
        BookKind::Bulls => <(SkillOptions, cacumen_bulls::GenerateOptions)>::flags(),
        BookKind::Mixed => MixedOptions::flags(),
    }
}

/// The recipe of a lesson, which chooses its own puzzles, if one is asked for.
fn lesson(kind: BookKind, arguments: &mut Arguments) -> Result<Option<Recipe>> {
    let recipe = match kind {
        _ if !arguments.has("lesson") => return Ok(None),
        BookKind::Mixed => return Ok(None),
        BookKind::Sudoku => {
            let size = arguments.optional("size")?.unwrap_or(Size::CLASSIC);
            let variant: Vec<Variant> = arguments.optional("variant")?.unwrap_or_default();
            Recipe::lesson(arguments.required::<Technique>("lesson")?, size, &variant)
        }
        _ => match arguments.required::<Skill>("lesson")? {
            skill if skill.is_of_boards() == (kind == BookKind::Rush) => Recipe::of_skill(skill),
            skill => {
                return Err(bad_input!(
                    Conflict,
                    "the ‹lesson› {skill} is about another puzzle",
                    "la ‹lesson› {skill} trata de otro puzle"
                ));
            }
        },
    };
    match flags_of(kind).into_iter().find(|flag| arguments.is_unread(flag.name)) {
        Some(flag) => Err(conflict("lesson", flag.name)),
        None => Ok(Some(recipe)),
    }
}

/// The kinds of puzzle that the arguments ask for, before their levels.
fn recipes(kind: BookKind, arguments: &mut Arguments) -> Result<Vec<Recipe>> {
    if let Some(lesson) = lesson(kind, arguments)? {
        return Ok(vec![lesson]);
    }
    Ok(match kind {
        BookKind::Sudoku => vec![cacumen_sudoku::GenerateOptions::take(arguments)?.into()],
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
    let reading = match kind {
        BookKind::Sudoku => vec!["variant"],
        BookKind::Bulls => {
            RulesOptions::flags().iter().map(|flag| flag.name).chain(["lang"]).collect()
        }
        _ => Vec::new(),
    };
    let mut names = flags_of(kind).into_iter().map(|flag| flag.name).chain(["level"]);
    names.find(|name| !reading.contains(name) && arguments.has(name))
}

impl Wanted {
    /// With no `kind`, the chapter has only text, or a list of any puzzle.
    pub fn take(
        kind: Option<BookKind>,
        mut chapter: Chapter,
        arguments: &mut Arguments,
    ) -> Result<Self> {
        let for_new_puzzles = for_new_puzzles(kind.unwrap_or(BookKind::Mixed), arguments);
        let Amount { n, level } = Amount::take(arguments)?;
        // The engines have an option of this name too, which means less.
        arguments.remove::<Levels>("level")?;
        if n.is_some_and(|n| !(1..=MOST_PUZZLES).contains(&n)) {
            return Err(bad_input!(
                BadOption,
                "‹n› is from 1 to {MOST_PUZZLES}",
                "‹n› va de 1 a {MOST_PUZZLES}"
            ));
        }
        chapter.by_kind = kind.is_none_or(|kind| kind == BookKind::Mixed);
        let levels = level.map(|levels| levels.0).unwrap_or_default();
        let recipes = match kind {
            Some(kind) => Recipe::at_levels(&recipes(kind, arguments)?, &levels)?,
            None => Vec::new(),
        };
        let listing = match kind {
            Some(BookKind::Sudoku) => {
                Listing::Sudoku(arguments.optional("variant")?.unwrap_or_default())
            }
            Some(BookKind::Rush) => Listing::Rush,
            Some(BookKind::Bulls) => Listing::Riddles(RulesOptions::take(arguments)?),
            Some(BookKind::Mixed) => Listing::Ids,
            None => Listing::Any,
        };
        Ok(Self {
            chapter,
            n,
            seed: None,
            recipes,
            listing,
            for_new_puzzles,
            lines: BTreeMap::new(),
        })
    }

    /// An error about the chapter, with its place in the plan.
    pub fn placed(&self, error: Error) -> Error {
        self.chapter.placed(super::tables::placed(error, &self.lines))
    }
}
