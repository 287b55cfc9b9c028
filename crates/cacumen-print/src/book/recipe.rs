//! What to fill a book with.

use super::explanations::key_step;
use super::topic::{Skill, Topic};
use super::{BookOptions, Entry, Part};
use cacumen_core::text::excerpt;
use cacumen_core::{BatchOptions, Control, Error, Order, Result, bad_input, id, parallel};
use cacumen_sudoku::{LevelChoice, PracticeOptions, Size, Technique, Variant};
use std::fmt;
use std::ops::Range;
use std::str::FromStr;

/// A level of a book, and perhaps how many puzzles of it: `easy`, or `easy:50`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Share {
    level: LevelChoice,
    count: Option<u32>,
}

impl FromStr for Share {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let Some((level, count)) = text.split_once(':') else {
            return Ok(Self { level: text.parse()?, count: None });
        };
        let count = count.trim().parse().map_err(|_| {
            let text = excerpt(text);
            bad_input!(
                BadOption,
                "\"{text}\" needs a whole number after its colon, as in easy:50",
                "\"{text}\" necesita un número entero tras los dos puntos, como en easy:50"
            )
        })?;
        Ok(Self { level: level.parse()?, count: Some(count) })
    }
}

impl fmt::Display for Share {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.level)?;
        self.count.map_or(Ok(()), |count| write!(f, ":{count}"))
    }
}

/// One kind of puzzle to fill a book with. It is made from any engine's `GenerateOptions`.
#[derive(Clone, Debug)]
pub struct Recipe {
    source: Source,
    /// How many puzzles, unless it takes an even share of the book.
    pub(super) count: Option<u32>,
    /// What its puzzles are exercises in.
    pub(super) topic: Option<Topic>,
}

#[derive(Clone, Debug)]
enum Source {
    Sudoku(cacumen_sudoku::GenerateOptions),
    Rush(cacumen_rush::GenerateOptions),
    Riddle(cacumen_bulls::GenerateOptions),
    Lesson(Technique, Size, Vec<Variant>),
}

impl From<cacumen_sudoku::GenerateOptions> for Recipe {
    fn from(options: cacumen_sudoku::GenerateOptions) -> Self {
        Self { source: Source::Sudoku(options), count: None, topic: None }
    }
}

impl From<cacumen_rush::GenerateOptions> for Recipe {
    fn from(options: cacumen_rush::GenerateOptions) -> Self {
        Self { source: Source::Rush(options), count: None, topic: None }
    }
}

impl From<cacumen_bulls::GenerateOptions> for Recipe {
    fn from(options: cacumen_bulls::GenerateOptions) -> Self {
        Self { source: Source::Riddle(options), count: None, topic: None }
    }
}

/// Prepares the puzzles, on all threads if there are any. The error is that of the first to fail.
fn prepare<T: Sync>(
    puzzles: impl Iterator<Item = Result<T>>,
    tick: &dyn Fn() -> Result<()>,
    entry: impl Fn(&T) -> Result<Entry> + Send + Sync,
) -> Result<Vec<Entry>> {
    let puzzles = puzzles.map(|made| tick().and(made)).collect::<Result<Vec<T>>>()?;
    parallel::map_small(&puzzles, entry).into_iter().collect()
}

/// Cards ask for boxed boards, unless their options rule that out, which is then reported of a board.
fn boards_for(
    book: &BookOptions,
    options: &cacumen_rush::GenerateOptions,
) -> cacumen_rush::GenerateOptions {
    let boxed = options.clone().boxed(true);
    let is_possible = || cacumen_rush::generate(&boxed, "", 0, &Control::new()).is_ok();
    if book.cards && is_possible() { boxed } else { options.clone() }
}

impl Recipe {
    /// Positions in which a technique is the way on. They make their book a lesson.
    pub fn lesson(technique: Technique, size: Size, variant: &[Variant]) -> Self {
        let source = Source::Lesson(technique, size, variant.to_vec());
        Self { source, count: None, topic: Some(Topic::Technique(technique)) }
    }

    /// Boards or riddles that call for a skill. They make their book a lesson.
    pub fn of_skill(skill: Skill) -> Self {
        let boards = cacumen_rush::GenerateOptions::new().boxed(true);
        let riddles = cacumen_bulls::GenerateOptions::new()
            .rules(cacumen_bulls::RulesOptions::new().length(3));
        let source = match skill {
            Skill::Blockers => Source::Rush(boards.moves(4..=5).retreats(0)),
            Skill::BackingUp => Source::Rush(boards.moves(5..=9).retreats(1..)),
            Skill::CrossingOff => Source::Riddle(riddles.level(cacumen_bulls::Level::Easy)),
            Skill::Comparing => Source::Riddle(riddles.level(cacumen_bulls::Level::Medium)),
        };
        Self { source, count: None, topic: Some(Topic::Skill(skill)) }
    }

    /// A part of a mixed book. `variant` has more rules for a part that is a Sudoku.
    pub fn of(part: Part, variant: &[Variant]) -> Self {
        match part {
            Part::Rush => cacumen_rush::GenerateOptions::new().into(),
            Part::Bulls => cacumen_bulls::GenerateOptions::new().into(),
            _ => {
                let rules = Variant::ALL.iter().copied();
                let rules =
                    rules.filter(|&rule| variant.contains(&rule) || part == Part::Variant(rule));
                cacumen_sudoku::GenerateOptions::new().variant(rules.collect::<Vec<_>>()).into()
            }
        }
    }

    fn at(&self, level: LevelChoice) -> Result<Source> {
        Ok(match self.source.clone() {
            _ if self.topic.is_some() => return Err(super::options::conflict("lesson", "level")),
            Source::Sudoku(options) => Source::Sudoku(options.level(level)),
            Source::Rush(options) => Source::Rush(options.level(level.name().parse()?)),
            Source::Riddle(options) => Source::Riddle(options.level(level.name().parse()?)),
            lesson @ Source::Lesson(..) => lesson,
        })
    }

    /// Each recipe at each level that its puzzle has. The recipes share a level's count evenly.
    pub fn at_levels(recipes: &[Self], levels: &[Share]) -> Result<Vec<Self>> {
        if levels.is_empty() {
            return Ok(recipes.to_vec());
        }
        let mut all = Vec::new();
        let mut dealt = 0;
        for share in levels {
            let tried: Vec<_> = recipes.iter().map(|recipe| recipe.at(share.level)).collect();
            let sources: Vec<_> = tried.iter().flatten().cloned().collect();
            if sources.is_empty() {
                tried.into_iter().try_for_each(|source| source.map(drop))?;
            }
            let among = sources.len() as u32;
            for (source, seat) in sources.into_iter().zip(0..) {
                // The odd puzzles of each level go to the next recipes in turn.
                let behind = (seat + among - dealt % among) % among;
                let count = share.count.map(|count| count.saturating_sub(behind).div_ceil(among));
                all.push(Self { source, count, topic: None });
            }
            dealt += share.count.unwrap_or(0) % among.max(1);
        }
        Ok(all)
    }

    pub(super) fn is_of_boards(&self) -> bool {
        matches!(self.source, Source::Rush(_))
    }

    /// Whether its generator never runs out, so that it can be asked for more than are needed.
    pub(super) fn is_endless(&self) -> bool {
        matches!(self.source, Source::Sudoku(_) | Source::Riddle(_))
    }

    /// If these are boards: `count` of them that are spread over their lengths, and have none of
    /// the IDs `taken`.
    pub(super) fn campaign<'a>(
        &self,
        seed: &str,
        count: u64,
        taken: impl Iterator<Item = &'a str>,
        book: &BookOptions,
        control: &Control,
        tick: &dyn Fn() -> Result<()>,
    ) -> Result<Vec<Entry>> {
        let Source::Rush(options) = &self.source else { return Ok(Vec::new()) };
        let boards = taken.filter(|key| id::kind_of(key) == Some(id::Kind::Rush));
        let batch = BatchOptions::new()
            .order(Order::Rising)
            .exclude(boards.map(str::to_owned).collect::<Vec<_>>());
        let puzzles =
            cacumen_rush::generate_batch(&boards_for(book, options), &batch, seed, count, control)?;
        prepare(
            puzzles,
            tick,
            |made| Ok(Entry::rush(&made.board, control)?.made_by(made.generator)),
        )
    }

    /// Some of the puzzles that `seed` gives. `tick` hears of each as it is made.
    pub(super) fn make(
        &self,
        seed: &str,
        indices: Range<u64>,
        book: &BookOptions,
        control: &Control,
        tick: &dyn Fn() -> Result<()>,
    ) -> Result<Vec<Entry>> {
        let skipped = indices.start as usize;
        let count = indices.end;
        let lang = book.lang;
        match &self.source {
            Source::Sudoku(options) => {
                let puzzles = cacumen_sudoku::draw(options, seed, indices, control)?;
                prepare(puzzles, tick, |made| {
                    Ok(Entry::sudoku(made.puzzle(), control)?.made_by(made.generator()))
                })
            }
            Source::Rush(options) => {
                let puzzles =
                    cacumen_rush::generate(&boards_for(book, options), seed, count, control)?;
                prepare(puzzles.skip(skipped), tick, |made| {
                    Ok(Entry::rush(&made.board, control)?.made_by(made.generator))
                })
            }
            Source::Riddle(options) => {
                let riddles =
                    cacumen_bulls::draw(&options.clone().lang(lang), seed, indices, control)?;
                prepare(riddles, tick, |made| {
                    Ok(Entry { generator: made.generator, ..Entry::riddle(made)? })
                })
            }
            Source::Lesson(technique, Size::CLASSIC, variant) => {
                let options = PracticeOptions::new().technique(*technique).variant(variant.clone());
                let positions =
                    cacumen_sudoku::practice(&options.lang(lang), seed, count, control)?;
                prepare(positions.skip(skipped), tick, |made| {
                    Entry::position(Some(made.step.clone()))
                })
            }
            Source::Lesson(technique, size, variant) => {
                let options = cacumen_sudoku::GenerateOptions::new().requires(*technique);
                let options = options.size(*size).variant(variant.clone());
                let puzzles = cacumen_sudoku::draw(&options, seed, indices, control)?;
                prepare(puzzles, tick, |made| {
                    Entry::position(key_step(made.puzzle(), lang, control)?)
                })
            }
        }
    }
}
