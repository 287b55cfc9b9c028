//! The arguments of a book, which depend on its kind as the command's flags do.

use super::bytes::Bytes;
use cacumen_core::arguments::{Arguments, FromJson, Options, missing};
use cacumen_core::{Control, Lang, Result, bad_input, id, named_enum, options, schema};
use cacumen_print::{Answers, BookOptions, Entry, Part, Recipe, Share};
use cacumen_sudoku::{LevelChoice, Size, Technique, Variant};
use serde_json::Value;

const MOST_PUZZLES: u32 = 10_000;

named_enum! {
    /// What a book holds: one of the three puzzles, or a chapter of each of several.
    pub(super) enum BookKind: "book" {
        Sudoku = "sudoku",
        Rush = "rush",
        Bulls = "bulls",
        Mixed = "mixed",
    }
}

inputs!(
    pub(super) struct GivenKind {
        kind: BookKind,
    }
);

#[derive(Clone, Debug, serde::Deserialize)]
#[serde(try_from = "Value")]
pub(super) struct Levels(Vec<Share>);

schema!(Levels, {
    "anyOf": [
        { "type": "string" },
        { "type": "array", "items": { "type": "string" } },
        { "type": "object", "additionalProperties": { "type": "integer" } }
    ]
});

impl TryFrom<Value> for Levels {
    type Error = cacumen_core::Error;

    fn try_from(value: Value) -> Result<Self> {
        Self::from_json(&value)
    }
}

impl FromJson for Levels {
    fn from_json(value: &Value) -> Result<Self> {
        let texts = match value {
            Value::Array(_) => Vec::<String>::from_json(value)?,
            Value::Object(counts) => {
                let mut counts = Vec::from_iter(counts);
                counts.sort_by_key(|(level, _)| level.parse::<LevelChoice>().ok());
                counts.iter().map(|(level, count)| format!("{level}:{count}")).collect()
            }
            _ => vec![String::from_json(value)?],
        };
        texts
            .iter()
            .flat_map(|text| text.split(','))
            .map(str::parse)
            .collect::<Result<_>>()
            .map(Self)
    }
}

options! {
    /// What every kind of book takes, beside the look of its pages.
    pub(super) struct Contents {
        /// How many puzzles, or how many on each copy. Unless set, it is 24, 36 cards, 4 positions
        /// of a lesson, or one page of a worksheet.
        n: Option<u32> = None,
        /// Any text: the same seed and options give the same book. Without it a seed is drawn.
        seed: Option<String> = None,
        /// The levels, each perhaps with its number of puzzles: `"easy,hard"` or `"easy:50,hard:150"`.
        level: Option<Levels> = None,
        /// The puzzles, in place of new ones: IDs, or any text of the book's one kind.
        from: Option<Vec<String>> = None,
        /// Puzzles to keep out, such as the `ids` of an earlier book.
        exclude: Vec<String> = Vec::new(),
        /// Which answers the PDF holds: those at the back, but none for one worksheet, unless set.
        answers: Option<Answers> = None,
        /// A TrueType or OpenType file, for text that the built-in font lacks.
        font: Option<Bytes> = None,
    }
}

options! {
    /// What only some kinds of book take. It describes them, and `Request` reads them.
    struct Particular {
        /// Sudoku: the technique to teach, with a worked example and positions to practise.
        lesson: Option<Technique> = None,
        /// Mixed: the chapters, which are Sudoku, Rush Hour and riddles unless set.
        puzzles: Option<Vec<Part>> = None,
        /// The side of a Sudoku, which is 9 unless set, or of a board, which is 6.
        size: Option<u32> = None,
    }
}

pub(super) struct Request {
    pub lang: Lang,
    pub contents: Contents,
    pub options: BookOptions,
    pub recipes: Vec<Recipe>,
    pub copies: u32,
    /// The rules by which the text of a riddle is read.
    rules: cacumen_bulls::RulesOptions,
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
        type Generating = (sudoku::GenerateOptions, rush::GenerateOptions, bulls::GenerateOptions);
        <(Generating, BookOptions, Contents, Particular)>::json_schema(generator)
    }
}

fn variant(arguments: &mut Arguments) -> Result<Vec<Variant>> {
    Ok(arguments.optional("variant")?.unwrap_or_default())
}

/// The kinds of puzzle that the arguments ask for, before their levels.
fn recipes(kind: BookKind, arguments: &mut Arguments) -> Result<Vec<Recipe>> {
    Ok(vec![match kind {
        BookKind::Sudoku => match arguments.optional("lesson")? {
            None => cacumen_sudoku::GenerateOptions::take(arguments)?.into(),
            Some(technique) => {
                let size = arguments.optional("size")?.unwrap_or(Size::CLASSIC);
                Recipe::lesson(technique, size, &variant(arguments)?)
            }
        },
        BookKind::Rush => cacumen_rush::GenerateOptions::take(arguments)?.into(),
        BookKind::Bulls => cacumen_bulls::GenerateOptions::take(arguments)?.into(),
        BookKind::Mixed => {
            let usual = vec![Part::Sudoku, Part::Rush, Part::Bulls];
            let parts = arguments.optional("puzzles")?.unwrap_or(usual);
            let variant = variant(arguments)?;
            return Ok(parts.into_iter().map(|part| Recipe::of(part, &variant)).collect());
        }
    }])
}

impl Options for Request {
    fn take(arguments: &mut Arguments) -> Result<Self> {
        let (kind, contents) = (arguments.required("kind")?, Contents::take(arguments)?);
        // The engines have options of these names too, which mean less.
        arguments.remove::<Levels>("level")?;
        arguments.remove::<Vec<String>>("exclude")?;
        if contents.n.is_some_and(|n| !(1..=MOST_PUZZLES).contains(&n)) {
            return Err(bad_input!(
                BadOption,
                "‹n› is from 1 to {MOST_PUZZLES}",
                "‹n› va de 1 a {MOST_PUZZLES}"
            ));
        }
        match (&contents.from, &contents.level, &contents.seed) {
            (None, _, None) => return Err(missing("seed")),
            (None, ..) => {}
            (Some(_), None, _) => drop(arguments.remove::<String>("seed")?),
            (Some(_), Some(_), _) => {
                return Err(bad_input!(
                    Conflict,
                    "‹from› cannot be used with ‹level›: leave one out",
                    "‹from› no se puede usar con ‹level›: quita una de las dos"
                ));
            }
        }
        let options = BookOptions::take(arguments)?.chapters(kind == BookKind::Mixed);
        let options =
            contents.font.iter().fold(options, |options, font| options.font(font.0.clone()));
        let levels = contents.level.as_ref().map_or(&[][..], |levels| &levels.0);
        let recipes = Recipe::at_levels(&recipes(kind, arguments)?, levels)?;
        let rules =
            if kind == BookKind::Bulls { Options::take(arguments)? } else { Default::default() };
        let copies = arguments.optional("copies")?.unwrap_or(1);
        Ok(Self { lang: arguments.lang(), contents, options, recipes, copies, rules })
    }
}

impl Request {
    fn entry(&self, kind: BookKind, text: &str, control: &Control) -> Result<Entry> {
        match kind {
            _ if id::kind_of(text).is_some() => Entry::from_id(text, self.lang, control),
            BookKind::Mixed => Entry::from_id(text, self.lang, control),
            BookKind::Sudoku => Entry::sudoku(&text.parse()?, control),
            BookKind::Rush => Entry::rush(&text.parse()?, control),
            BookKind::Bulls => {
                let options = cacumen_bulls::SolveOptions::new().rules(self.rules.clone());
                let puzzle = cacumen_bulls::Puzzle::parse(text, &options)?;
                Entry::riddle(&cacumen_bulls::Riddle::from_puzzle(&puzzle, self.lang)?)
            }
        }
    }

    /// The puzzles of an option that lists some.
    pub fn entries(
        &self,
        kind: BookKind,
        option: &'static str,
        texts: &[String],
        control: &Control,
    ) -> Result<Vec<Entry>> {
        let entry = |(index, text): (usize, &String)| {
            control.report(index as u64, texts.len() as u64)?;
            self.entry(kind, text, &control.without_progress())
                .map_err(|error| error.about(format_args!("{option}[{index}]")).naming([option]))
        };
        texts.iter().enumerate().map(entry).collect()
    }
}
