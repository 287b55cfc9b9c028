//! One puzzle of a book, with its answer and its level.

use crate::figure::shapes::Symbols;
use cacumen_bulls::Riddle;
use cacumen_core::id;
use cacumen_core::{Control, Lang, Result, bad_input, say};
use cacumen_rush::{Board, Move};
use cacumen_sudoku::{Grid, Level, Puzzle, RateOptions, Size, Step, Variant};

/// Bounds the search for one board, and so its time.
const RUSH_MEMORY_MIB: u64 = 128;

/// A puzzle that is ready for a book: solved and rated.
#[derive(Clone, Debug)]
pub struct Entry {
    pub(super) id: String,
    /// The same for puzzles that count as one.
    pub(super) key: String,
    /// The three puzzles name their levels alike.
    pub(super) level: Level,
    /// How hard it is among those of its kind and level, once it has been weighed.
    pub(super) weight: Option<u32>,
    pub(super) content: Content,
    /// The version of the generator that made it for this book.
    pub(super) generator: Option<u32>,
    /// Which chapter of its book it is in, from 0.
    pub(super) chapter: usize,
    /// What stands for a Sudoku's digits there.
    pub(super) symbols: Option<Symbols>,
}

/// The kinds of puzzle. They are in the order of a mixed book.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Kind {
    Sudoku(Vec<Variant>, usize),
    Rush,
    Riddle,
}

#[derive(Clone, Debug)]
pub(super) enum Content {
    Sudoku(Box<[Grid; 2]>),
    Rush(Board, Vec<Move>),
    Riddle(Box<Riddle>),
    /// An exercise of a lesson: the step to find, which holds the position before it.
    Position(Box<Step>),
}

/// The same for a board with other labels.
pub(super) fn board_key(board: &Board) -> String {
    let place = |car: &cacumen_rush::Car| (car.row, car.col, car.length, car.orientation);
    let mut cars: Vec<_> = board.cars().iter().map(place).collect();
    cars[1..].sort_unstable();
    format!("{:?}", (board.width(), board.height(), board.exit(), cars, board.walls()))
}

/// The same for a riddle's clues in any order.
pub(super) fn riddle_key(riddle: &Riddle) -> String {
    let mut clues = riddle.clues.clone();
    clues.sort_unstable();
    clues.join("/")
}

impl Entry {
    fn new(id: String, key: String, level: Level, content: Content) -> Self {
        Self { id, key, level, weight: None, content, generator: None, chapter: 0, symbols: None }
    }

    /// A Sudoku, which must have one solution. A 9×9 counts as the same as its disguises.
    pub fn sudoku(puzzle: &Puzzle, control: &Control) -> Result<Self> {
        let puzzle = Puzzle::from(puzzle.clues().clone());
        let answer = cacumen_sudoku::solve(&puzzle, &cacumen_sudoku::SolveOptions::new(), control)?;
        let rating = cacumen_sudoku::rate(&puzzle, &RateOptions::new().effort(false), control)?;
        let (solution, level) = answer.solution.zip(rating.level).ok_or_else(|| {
            bad_input!(
                NotUnique,
                lang => "a Sudoku in a book needs exactly one solution, and this one has {}",
                "un sudoku de un libro necesita una sola solución, y este {}",
                match answer.status {
                    cacumen_sudoku::Status::None => lang.pick("none", "no tiene ninguna"),
                    _ => lang.pick("several", "tiene varias"),
                }
            )
        })?;
        let clues = answer.puzzle;
        let key = if clues.size() == Size::CLASSIC && answer.variant.is_empty() {
            cacumen_sudoku::canon(&clues)?.canonical
        } else {
            clues.clone()
        };
        Ok(Self::new(
            rating.id,
            key.to_string(),
            level,
            Content::Sudoku(Box::new([clues, solution])),
        ))
    }

    /// A Rush Hour board, which must have a solution. Its labels do not make it another puzzle.
    pub fn rush(board: &Board, control: &Control) -> Result<Self> {
        let options = cacumen_rush::SolveOptions::new().max_memory(RUSH_MEMORY_MIB << 20);
        let answer = cacumen_rush::solve(board, &options, control)?;
        if answer.status == cacumen_rush::Status::Limit {
            return Err(bad_input!(
                TooLarge,
                "a book gives shortest solutions, and the search for this board's passed the limit of {RUSH_MEMORY_MIB} MiB: leave it out",
                "un libro da las soluciones más cortas, y la búsqueda de la de este tablero superó el límite de {RUSH_MEMORY_MIB} MiB: quítalo"
            ));
        }
        let moves = answer.moves.filter(|&moves| moves > 0).ok_or_else(|| {
            bad_input!(
                InvalidPuzzle,
                "a board in a book needs a solution of at least one move, and none was found",
                "un tablero de un libro necesita una solución de al menos un movimiento, y no se halló"
            )
        })?;
        let key = board_key(board);
        let level = cacumen_rush::Level::of(moves).name().parse()?;
        Ok(Self::new(board.id(), key, level, Content::Rush(board.clone(), answer.solution)))
    }

    /// A lock riddle. The order of its clues does not make it another puzzle.
    pub fn riddle(riddle: &Riddle) -> Result<Self> {
        let id = riddle.id.clone();
        let level = riddle.level.name().parse()?;
        Ok(Self::new(id, riddle_key(riddle), level, Content::Riddle(Box::new(riddle.clone()))))
    }

    /// Any puzzle, by its ID. `lang` is that of a riddle's sentences.
    pub fn from_id(id: &str, lang: Lang, control: &Control) -> Result<Self> {
        match id::kind_of(id) {
            Some(id::Kind::Rush) => Self::rush(&Board::from_id(id)?, control),
            Some(id::Kind::Bulls) => Self::riddle(&Riddle::from_id(id, lang)?),
            // Text that is no ID at all gets the same message from every engine.
            Some(id::Kind::Sudoku) | None => Self::sudoku(&Puzzle::from_id(id)?, control),
        }
    }

    /// An exercise, from a step that has its technique and its position.
    pub(super) fn position(step: Option<Step>) -> Result<Self> {
        let exercise = |step: Step| {
            let id = Puzzle::from(step.before()?.clues().clone()).id();
            let level = step.technique?.level();
            let content = Content::Position(Box::new(step));
            Some(Self::new(id.clone(), id, level, content))
        };
        step.and_then(exercise).ok_or_else(|| {
            bad_input!(
                NoPuzzle,
                "the puzzle has no step to find",
                "el sudoku no tiene ningún paso que buscar"
            )
        })
    }

    /// The same entry, as one that this version of its generator made.
    pub(super) fn made_by(self, generator: u32) -> Self {
        Self { generator: Some(generator), ..self }
    }

    /// The puzzle's ID.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// A Sudoku's clues.
    pub(super) fn clues(&self) -> Option<&Grid> {
        match &self.content {
            Content::Sudoku(grids) => Some(&grids[0]),
            Content::Position(step) => step.before().map(Puzzle::clues),
            _ => None,
        }
    }

    /// Whether it is a Sudoku with cages or figures on its cells.
    pub(super) fn is_crowded(&self) -> bool {
        let variants = self.clues().map(Grid::variant).unwrap_or_default();
        variants.iter().any(|&it| it != Variant::Jigsaw && !it.holds_everywhere())
    }

    pub(super) fn kind(&self) -> Kind {
        match (self.clues(), &self.content) {
            (Some(clues), _) => Kind::Sudoku(clues.variant(), clues.size().side()),
            (None, Content::Rush(..)) => Kind::Rush,
            (None, _) => Kind::Riddle,
        }
    }

    /// Works out the weight, which costs more than the level: a Sudoku's effort, a board's moves,
    /// or the lines of reasoning that a riddle or a step takes.
    pub(super) fn weigh(&mut self) {
        let control = &Control::new();
        self.weight = self.weight.or_else(|| match &self.content {
            Content::Sudoku(grids) => {
                cacumen_sudoku::rate(&grids[0].clone().into(), &RateOptions::new(), control)
                    .ok()?
                    .effort
            }
            Content::Rush(_, moves) => Some(moves.len() as u32),
            Content::Riddle(riddle) => riddle.effort(control).ok(),
            Content::Position(step) => Some(step.lines.len() as u32),
        });
    }

    /// What stands beside the puzzle's number.
    pub(super) fn caption(&self, lang: Lang) -> String {
        let level = self.level.title(lang);
        match &self.content {
            Content::Rush(_, moves) if moves.len() > 1 => {
                say!(lang, "{level} · {} moves", "{level} · {} mov.", moves.len())
            }
            Content::Position(_) => say!(lang, "Your turn", "Te toca"),
            _ => level.to_owned(),
        }
    }
}
