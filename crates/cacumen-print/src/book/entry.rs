//! One puzzle of a book, with its answer and its level.

use crate::canvas::{Area, BLACK, Canvas, DARK, Point, Style, pen};
use crate::figure::sudoku::{DIGIT, Frame};
use crate::figure::{riddle, rush};
use cacumen_bulls::Riddle;
use cacumen_core::{Control, Lang, Result, bad_input, say};
use cacumen_rush::{Board, Move};
use cacumen_sudoku::{Grid, Level, Puzzle, Size, Variant};

/// Bounds the search for one board, and so its time.
const RUSH_MEMORY_MIB: u64 = 128;

/// A puzzle that is ready for a book: solved and rated.
#[derive(Clone, Debug)]
pub struct Entry {
    id: String,
    /// The same for puzzles that count as one.
    pub(super) key: String,
    /// The three puzzles name their levels alike.
    pub(super) level: Level,
    pub(super) content: Content,
}

#[derive(Clone, Debug)]
pub(super) enum Content {
    Sudoku(Box<[Grid; 2]>),
    Rush(Board, Vec<Move>),
    Riddle(Box<Riddle>),
}

impl Entry {
    /// A Sudoku, which must have one solution. A 9×9 counts as the same as its disguises.
    pub fn sudoku(puzzle: &Puzzle, control: &Control) -> Result<Self> {
        let puzzle = Puzzle::from(puzzle.clues().clone());
        let answer = cacumen_sudoku::solve(&puzzle, &cacumen_sudoku::SolveOptions::new(), control)?;
        let rating = cacumen_sudoku::rate(
            &puzzle,
            &cacumen_sudoku::RateOptions::new().effort(false),
            control,
        )?;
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
        let key = if clues.size() == Size::CLASSIC {
            cacumen_sudoku::canon(&clues)
        } else {
            clues.clone()
        };
        Ok(Self {
            id: rating.id,
            key: key.to_string(),
            level,
            content: Content::Sudoku(Box::new([clues, solution])),
        })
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
        let mut cars: Vec<_> = board
            .cars()
            .iter()
            .map(|car| (car.row, car.col, car.length, car.orientation))
            .collect();
        cars[1..].sort_unstable();
        let key =
            format!("{:?}", (board.width(), board.height(), board.exit(), cars, board.walls()));
        let level = cacumen_rush::Level::of(moves).name().parse()?;
        Ok(Self {
            id: board.id(),
            key,
            level,
            content: Content::Rush(board.clone(), answer.solution),
        })
    }

    /// A lock riddle. The order of its clues does not make it another puzzle.
    pub fn riddle(riddle: &Riddle) -> Result<Self> {
        let mut clues = riddle.clues.clone();
        clues.sort_unstable();
        let (id, level) = (riddle.id.clone(), riddle.level.name().parse()?);
        Ok(Self {
            id,
            key: clues.join("/"),
            level,
            content: Content::Riddle(Box::new(riddle.clone())),
        })
    }

    /// The puzzle's ID.
    pub fn id(&self) -> &str {
        &self.id
    }

    pub(super) fn is_killer(&self) -> bool {
        matches!(&self.content, Content::Sudoku(grids) if grids[0].variant().contains(&Variant::Killer))
    }

    /// What stands beside the puzzle's number.
    pub(super) fn caption(&self, lang: Lang) -> String {
        let level = self.level.title(lang);
        match &self.content {
            Content::Rush(_, moves) if moves.len() > 1 => {
                say!(lang, "{level} · {} moves", "{level} · {} mov.", moves.len())
            }
            _ => level.to_owned(),
        }
    }

    /// The width and height that the puzzle takes of `area`.
    pub(super) fn size(&self, area: Area) -> Point {
        let (width, height) = match &self.content {
            Content::Sudoku(grids) => {
                (grids[0].size().side() as f32, grids[0].size().side() as f32)
            }
            Content::Rush(board, _) => rush::extent(board),
            Content::Riddle(_) => return (area.width, area.height),
        };
        let pitch = (area.width / width).min(area.height / height).min(96.0);
        (width * pitch, height * pitch)
    }

    /// Draws the puzzle from the top left of an area that [`size`](Self::size) was given.
    pub(super) fn draw(&self, canvas: &mut Canvas<'_>, area: Area, smallest: f32, lang: Lang) {
        let (width, height) = self.size(area);
        match &self.content {
            Content::Sudoku(grids) => {
                let frame = Frame::new(&grids[0], Area { width, height, ..area });
                frame.shade(canvas);
                frame.rules(canvas);
                frame.digits(canvas, &grids[0], &grids[0], BLACK);
            }
            Content::Rush(board, _) => rush::draw(
                canvas,
                board,
                (area.x, area.y),
                width / rush::extent(board).0,
                BLACK,
                &[],
            ),
            Content::Riddle(puzzle) => {
                let layout = riddle::Layout::new(canvas, puzzle, area, smallest + 1.0);
                layout.draw(canvas, puzzle, area, lang);
                // What room is left is ruled for notes.
                let lines = (1..).map(|line| {
                    area.below(layout.height(puzzle) + line as f32 * (smallest + 15.0))
                });
                let lines: Vec<_> = lines
                    .take_while(|rest| rest.height > 8.0)
                    .map(|rest| (rest.at(0.0, 0.0), rest.at(1.0, 0.0)))
                    .collect();
                canvas.lines(lines, pen([190; 3], 0.4));
            }
        }
    }

    /// The narrowest column in which the answer reads well, with text of this size.
    pub(super) fn answer_width(&self, canvas: &Canvas<'_>, size: f32) -> f32 {
        match &self.content {
            Content::Sudoku(grids) => grids[0].size().side() as f32 * size / DIGIT,
            Content::Rush(..) => size * 24.0,
            Content::Riddle(riddle) => {
                canvas.width(&riddle.answer, Style::new(size)).max(size * 4.0) + size * 2.0
            }
        }
    }

    /// Draws the answer from the top of `area`, and gives its height.
    pub(super) fn draw_answer(&self, canvas: &mut Canvas<'_>, area: Area, size: f32) -> f32 {
        match &self.content {
            Content::Sudoku(grids) => {
                let frame = Frame::of_answer(&grids[0], Area { height: area.width, ..area });
                frame.shade(canvas);
                frame.rules(canvas);
                frame.digits(canvas, &grids[0], &grids[1], DARK);
                area.width
            }
            Content::Rush(board, moves) => {
                canvas.paragraph(&rush::written(board, moves), area, Style::new(size + 1.0))
            }
            Content::Riddle(riddle) => {
                canvas.paragraph(&riddle.answer, area, Style::new(size + 2.0))
            }
        }
    }
}
