//! `cacumen book`.

mod flags;
mod lists;
mod make;

pub use lists::{ChoosingArgs, Listing};

use crate::common::{Context, Status, choice, wider_than};
use crate::{bulls, rush, sudoku};
use cacumen_core::Result;
use cacumen_print::{Part, Recipe, Share};
use cacumen_sudoku::{LevelChoice, Technique, Variant};
use flags::BookArgs;
use make::make;

const LEVELS: &str =
    "The levels, each perhaps with its number of puzzles: easy,hard or easy:50,hard:150";

#[derive(clap::Subcommand)]
pub enum Verb {
    /// A book of Sudoku, or a lesson
    #[command(after_help = "Examples:
  cacumen book sudoku -o book.pdf --level easy:50,hard:150 --paper 6x9 --print-shop kdp --cover cover.pdf
  cacumen book sudoku -o class.pdf --copies 30 --size 6 --level easy,medium --lang es
  cacumen book sudoku -o lesson.pdf --lesson x-wing")]
    Sudoku {
        #[arg(long, help = LEVELS, value_delimiter = ',', value_parser = wider_than::<Share, LevelChoice>())]
        level: Vec<Share>,
        #[command(flatten)]
        shape: sudoku::ShapeArgs,
        /// Teach a technique: its idea, a worked example, positions to practise, and their key
        #[arg(long, value_name = "T", value_parser = choice::<Technique>(), conflicts_with_all = [
            "level", "requires", "symmetry", "minimal", "clues", "effort", "pattern", "generator", "from"
        ])]
        lesson: Option<Technique>,
        /// Draw the digits of a 4×4 or 6×6 as shapes
        #[arg(long)]
        shapes: bool,
        #[command(flatten)]
        book: BookArgs,
    },
    /// A book of Rush Hour boards, or a deck of cards
    #[command(after_help = "Examples:
  cacumen book rush -o book.pdf -n 60 --level easy,medium,hard
  cacumen book rush -o cards.pdf --cards --level easy,medium,hard,master")]
    Rush {
        #[arg(long, help = LEVELS, value_delimiter = ',', value_parser = wider_than::<Share, cacumen_rush::Level>())]
        level: Vec<Share>,
        #[command(flatten)]
        shape: rush::ShapeArgs,
        /// Cards to cut out for the boxed game, in colour, with the solutions on their backs
        #[arg(long)]
        cards: bool,
        #[command(flatten)]
        book: BookArgs,
    },
    /// A book of lock riddles
    #[command(
        visible_alias = "mastermind",
        after_help = "Example:\n  cacumen book bulls -o book.pdf --length 3 --level easy,medium"
    )]
    Bulls {
        #[arg(long, help = LEVELS, value_delimiter = ',', default_value = "medium")]
        #[arg(value_parser = wider_than::<Share, cacumen_bulls::Level>())]
        level: Vec<Share>,
        #[command(flatten)]
        shape: bulls::ShapeArgs,
        #[command(flatten)]
        book: BookArgs,
    },
    /// A book with a chapter for each of several puzzles
    #[command(after_help = "Examples:
  cacumen book mixed -o book.pdf -n 90 --level easy,medium,hard --puzzles sudoku,killer,rush,bulls
  cacumen book mixed -o book.pdf --from ids.txt")]
    Mixed {
        #[arg(long, help = LEVELS, value_delimiter = ',', value_parser = wider_than::<Share, cacumen_sudoku::Level>())]
        level: Vec<Share>,
        /// The chapters, which share each level evenly
        #[arg(
            long,
            value_delimiter = ',',
            default_value = "sudoku,rush,bulls",
            conflicts_with = "from"
        )]
        #[arg(value_parser = choice::<Part>())]
        puzzles: Vec<Part>,
        /// More rules for every Sudoku, such as killer,diagonal
        #[arg(long, value_delimiter = ',', value_parser = choice::<Variant>(), conflicts_with = "from")]
        variant: Vec<Variant>,
        #[command(flatten)]
        book: BookArgs,
    },
}

pub fn run(verb: Verb, context: &Context) -> Result<Status> {
    match verb {
        Verb::Sudoku { level, shape, lesson, shapes, book } => {
            let recipe = match lesson {
                Some(technique) => Recipe::lesson(technique, shape.size, &shape.variant),
                None => shape.options()?.into(),
            };
            let recipes = Recipe::at_levels(&[recipe], &level)?;
            make(&book, book.options(context)?.shapes(shapes), &recipes, &Listing::Sudoku, context)
        }
        Verb::Rush { level, shape, cards, book } => {
            let recipes = Recipe::at_levels(&[shape.options().into()], &level)?;
            make(&book, book.options(context)?.cards(cards), &recipes, &Listing::Rush, context)
        }
        Verb::Bulls { level, shape, book } => {
            let rules = shape.rules.options()?;
            let recipes = Recipe::at_levels(&[shape.options(rules.clone()).into()], &level)?;
            make(&book, book.options(context)?, &recipes, &Listing::Riddles(rules), context)
        }
        Verb::Mixed { level, puzzles, variant, book } => {
            let parts: Vec<_> = puzzles.iter().map(|&part| Recipe::of(part, &variant)).collect();
            let recipes = Recipe::at_levels(&parts, &level)?;
            make(&book, book.options(context)?.chapters(true), &recipes, &Listing::Ids, context)
        }
    }
}
