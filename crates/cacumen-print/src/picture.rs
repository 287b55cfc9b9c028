//! One puzzle as a picture.

use crate::canvas::{Area, BLUE, Canvas, DARK, Medium, RED, Sheet, Style};
use crate::figure::{graph, riddle, rush, sudoku::Frame};
use crate::font::Fonts;
use crate::render;
use cacumen_bulls::{Riddle, Row, Rules};
use cacumen_core::{Lang, say};
use cacumen_rush::{Board, Graph, Move};
use cacumen_sudoku::{Grid, Hint, Puzzle, Step, layout};

const MARGIN: f32 = 16.0;

fn prose() -> Style {
    Style::new(13.0).colour(DARK)
}

/// The width of a Sudoku whose plain cells would have this `pitch`.
fn width_of(clues: &Grid, pitch: f32) -> f32 {
    let unit = Frame::of_unit(clues);
    // Sums and figures take room from the digits.
    let pitch = if unit.is_crowded() { pitch * 1.25 } else { pitch };
    unit.whole.width * pitch / unit.pitch()
}

/// The rules of a variant. Everyone knows those of a plain Sudoku.
fn rules(clues: &Grid, lang: Lang) -> String {
    if clues.variant().is_empty() {
        return String::new();
    }
    layout(&clues.clone().into()).task(None, lang)
}

/// A puzzle, drawn and ready to save.
#[derive(Clone, Debug)]
pub struct Picture {
    sheet: Sheet,
    /// What a screen reader says.
    title: String,
}

impl Picture {
    /// Draws a figure of some width, which gives its height, with a caption below it.
    fn new(
        title: String,
        width: f32,
        caption: &str,
        draw: impl FnOnce(&mut Canvas<'_>, Area) -> f32,
    ) -> Self {
        let fonts = Fonts::built_in();
        let mut canvas = Canvas::new(&fonts, Medium::Screen);
        let area = Area::new(MARGIN, MARGIN, width, width);
        let mut height = draw(&mut canvas, area);
        if !caption.is_empty() {
            height += 12.0 + canvas.paragraph(caption, area.below(height + 12.0), prose());
        }
        Self { sheet: canvas.finish(width + 2.0 * MARGIN, height + 2.0 * MARGIN), title }
    }

    /// `pitch` is the side of a cell that has nothing but its digit or its marks.
    fn grid(
        clues: &Grid,
        pitch: f32,
        lang: Lang,
        draw: impl FnOnce(&mut Canvas<'_>, Frame),
    ) -> Self {
        let width = width_of(clues, pitch).max(280.0);
        Self::new(format!("Sudoku {}", clues.size()), width, &rules(clues, lang), |canvas, area| {
            let frame = Frame::new(clues, area);
            frame.shade(canvas);
            draw(canvas, frame);
            area.height
        })
    }

    /// A Sudoku's clues, and any digits that a player has placed. A variant has its rules below.
    pub fn sudoku(puzzle: &Puzzle, lang: Lang) -> Self {
        Self::sudoku_solution(puzzle.clues(), puzzle.position(), lang)
    }

    /// A Sudoku's clues in bold, and the other digits of `solution` light.
    pub fn sudoku_solution(clues: &Grid, solution: &Grid, lang: Lang) -> Self {
        Self::grid(clues, 42.0, lang, |canvas, frame| {
            frame.rules(canvas);
            frame.digits(canvas, clues, solution, BLUE);
        })
    }

    /// A Sudoku with its pencil marks, or with every candidate if it has none.
    pub fn sudoku_marks(puzzle: &Puzzle, lang: Lang) -> Self {
        Self::grid(puzzle.clues(), 54.0, lang, |canvas, frame| {
            frame.rules(canvas);
            frame.digits(canvas, puzzle.clues(), puzzle.position(), BLUE);
            frame.marks(canvas, puzzle);
        })
    }

    /// A grid with the numbers of its rows and columns, to which sentences refer. `draw` sets those
    /// in the area that it is given, and says how high they are.
    fn numbered_grid(
        clues: &Grid,
        lang: Lang,
        draw: impl FnOnce(&mut Canvas<'_>, &Frame, Area) -> f32,
    ) -> Self {
        const NUMBERS: f32 = 14.0;
        let width = width_of(clues, 60.0).max(320.0);
        Self::new(format!("Sudoku {}", clues.size()), width, &rules(clues, lang), |canvas, area| {
            let side = area.width - NUMBERS;
            let frame =
                Frame::new(clues, Area::new(area.x + NUMBERS, area.y + NUMBERS, side, side));
            frame.coordinates(canvas, frame.pitch() * 0.24);
            area.height + 12.0 + draw(canvas, &frame, area.below(area.height + 12.0))
        })
    }

    /// A step with its reasoning, on the position before it: its own if it has one, or `played`.
    pub fn sudoku_step(played: &Puzzle, step: &Step, lang: Lang) -> Self {
        let played = step.before().unwrap_or(played);
        Self::numbered_grid(played.clues(), lang, |canvas, frame, below| {
            frame.step(canvas, played, step);
            canvas.reasoning(&step.lines, below, prose())
        })
    }

    /// The first step of a hint, or its mistakes, on the position that it was given for.
    pub fn sudoku_hint(played: &Puzzle, hint: &Hint, lang: Lang) -> Self {
        if let Some(step) = hint.steps.first() {
            return Self::sudoku_step(played, step, lang);
        }
        Self::numbered_grid(played.clues(), lang, |canvas, frame, below| {
            frame.faults(canvas, played, &hint.flagged());
            canvas.paragraph(&hint.text, below, prose())
        })
    }

    /// A Rush Hour board. Any moves are listed below it, and the SVG plays them.
    pub fn rush(board: &Board, moves: &[Move]) -> Self {
        const PITCH: f32 = 56.0;
        let (width, height) = rush::extent(board);
        let title = format!("Rush Hour {}×{}", board.width(), board.height());
        Self::new(title, width * PITCH, &rush::written(board, moves), |canvas, area| {
            rush::draw(canvas, board, (area.x, area.y), PITCH, &[RED], moves);
            height * PITCH
        })
    }

    /// The cluster of a Rush Hour board, as [`Graph::svg`] draws it.
    pub fn graph(cluster: &Graph, lang: Lang) -> Self {
        let sketch = cluster.sketch(lang);
        let fonts = Fonts::built_in();
        let mut canvas = Canvas::new(&fonts, Medium::Screen);
        graph::draw(&mut canvas, &sketch);
        let [width, height] = [sketch.width, sketch.height].map(|side| side as f32 * graph::SCALE);
        Self { sheet: canvas.finish(width, height), title: sketch.title }
    }

    /// A lock riddle, without its answer. `lang` should be that of its sentences.
    pub fn riddle(riddle: &Riddle, lang: Lang) -> Self {
        let title = lang.pick("Crack the lock", "Abre el candado");
        Self::guesses(title, &riddle.rows, &riddle.rules, lang)
    }

    /// The guesses of a game so far, whatever number of codes fit them. Each must be whole.
    pub fn clues(game: &cacumen_bulls::Puzzle, lang: Lang) -> cacumen_core::Result<Self> {
        let title = lang.pick("Guess the code", "Adivina el código");
        Ok(Self::guesses(title, &game.rows(lang)?, game.rules(), lang))
    }

    fn guesses(title: &str, rows: &[Row], rules: &Rules, lang: Lang) -> Self {
        let longest = rules.symbols().iter().map(|name| name.chars().count()).max().unwrap_or(1);
        let riddle = riddle::Clues { rows, length: rules.length(), answer: &[] };
        let rules = rules.describe(lang);
        let width = (riddle.length as f32 * (85.0 + 25.0 * longest as f32)).max(400.0);
        Self::new(
            title.to_owned(),
            width,
            &say!(lang, "The code: {rules}.", "El código: {rules}."),
            |canvas, area| {
                let heading = canvas.paragraph(title, area, Style::new(22.0).bold()) + 10.0;
                let area = Area { height: riddle::rows(riddle) * 44.0, ..area.below(heading) };
                let layout = riddle::Layout::new(canvas, riddle, area, 9.0);
                layout.draw(canvas, riddle, area, lang);
                heading + layout.height(riddle)
            },
        )
    }

    /// The picture as SVG.
    pub fn svg(&self) -> String {
        render::svg::render(&self.sheet, &self.title, None)
    }

    /// The picture as PNG. It fails if the built-in font lacks one of its characters.
    #[cfg(feature = "png")]
    pub fn png(&self) -> cacumen_core::Result<Vec<u8>> {
        use cacumen_core::bad_input;
        if let Some(missing) =
            crate::canvas::texts(&self.sheet.items).find_map(|(run, _)| run.missing())
        {
            return Err(bad_input!(
                BadFont,
                "the built-in font has no {missing:?}: save the picture as SVG, which uses the viewer's fonts",
                "la fuente incluida no tiene {missing:?}: guarda la imagen como SVG, que usa las del visor"
            ));
        }
        render::png::render(&self.sheet).ok_or_else(|| {
            bad_input!(TooLarge, "the picture is too large", "la imagen es demasiado grande")
        })
    }
}
