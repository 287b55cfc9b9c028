//! The rules of each kind of puzzle in a book, each with a worked picture.

use super::entry::{Content, Kind};
use super::pages::{Flow, Pages};
use super::spotlight::spotlight;
use super::{Book, Entry};
use crate::canvas::{Area, LEADING, PALE};
use crate::figure::riddle::Clues;
use crate::figure::shapes::Symbols;
use crate::figure::sudoku::Frame;
use cacumen_bulls::{Riddle, Row};
use cacumen_core::{Control, Lang, Result, say};
use cacumen_sudoku::{GenerateOptions, Grid, LevelChoice, Size, layout};

/// A board of three moves.
const JAM: &str = "ooBoooooBoooAABoooooooooooooooooCCoo";
/// The most variants that an example combines, where one is a further rule.
const MOST_RULES: usize = 2;
/// How many guesses the example of a riddle shows.
const GUESSES: usize = 3;
/// The narrowest column of text beside a grid, in ems.
const NARROWEST_COLUMN: f32 = 11.0;

/// The puzzles of a book that are played alike.
pub(super) struct Game<'a> {
    first: &'a Entry,
    /// What they ask, each thing once.
    tasks: Vec<String>,
    /// For a Sudoku, the clues and the solution of one that is not in the book.
    example: Option<[Grid; 2]>,
}

/// An example with the rules of `clues`. Above 9×9, or with many rules, its making could take long.
fn example(clues: &Grid) -> Option<[Grid; 2]> {
    let has_further = !layout(&clues.clone().into()).further_task(Lang::En).is_empty();
    if has_further && clues.variant().len() > MOST_RULES {
        return None;
    }
    let size = Size::new(clues.size().side()).ok().filter(|size| size.side() <= 9)?;
    let options =
        GenerateOptions::new().size(size).variant(clues.variant()).level(LevelChoice::Any);
    let made =
        cacumen_sudoku::generate(&options, "how to play", 1, &Control::new()).ok()?.next()?.ok()?;
    Some([made.puzzle().clues().clone(), made.solution().clone()])
}

/// A code of a riddle's game that is not its answer, and what some guesses would earn against it.
fn guesses(riddle: &Riddle, lang: Lang) -> Result<(Vec<String>, Vec<Row>)> {
    let mut rows = riddle.rows.iter().map(|row| row.guess.join(" "));
    let code = rows.next_back().unwrap_or_default();
    let mut game = cacumen_bulls::Puzzle::new(riddle.rules.clone());
    for guess in rows.take(GUESSES) {
        let score = riddle.rules.score(&code, &guess)?;
        let reply = score.pattern.unwrap_or_else(|| format!("{} {}", score.bulls, score.cows));
        game.push(&format!("{guess} {reply}"), None)?;
    }
    Ok((riddle.rules.split(&code)?, game.rows(lang)?))
}

impl Game<'_> {
    fn has(&self, entry: &Entry) -> bool {
        match (self.first.kind(), entry.kind()) {
            (Kind::Sudoku(own, _), Kind::Sudoku(other, _)) => {
                own == other && self.first.symbols == entry.symbols
            }
            (own, other) => own == other,
        }
    }

    fn add(&mut self, entry: &Entry, lang: Lang) {
        let mut task = entry.task(lang);
        if self.first.kind() != entry.kind() && entry.symbols.is_none() {
            task = say!(
                lang,
                "In a grid of another size, the digits go up to the number of cells in a row.",
                "En una cuadrícula de otro tamaño, hay tantas cifras como casillas tiene una fila."
            );
        }
        if !self.tasks.contains(&task) {
            self.tasks.push(task);
        }
    }

    /// Those of the example, if there is one. Each puzzle has its own below it.
    fn further_rules(&self, lang: Lang) -> String {
        match &self.example {
            Some([clues, _]) => layout(&clues.clone().into()).further_task(lang),
            None => self.first.further_rules(lang),
        }
    }

    fn name(&self, lang: Lang) -> String {
        let name = match self.first.kind() {
            Kind::Sudoku(rules, _) => Kind::Sudoku(rules, 9).name(lang),
            kind => kind.name(lang),
        };
        match self.first.symbols {
            Some(Symbols::Shapes) => say!(lang, "{name} with shapes", "{name} con figuras"),
            Some(Symbols::Pictures) => say!(lang, "{name} with pictures", "{name} con dibujos"),
            None => name,
        }
    }
}

impl Book {
    pub(super) fn games(&self) -> Vec<Game<'_>> {
        let lang = self.options.lang;
        let mut games: Vec<Game> = Vec::new();
        for entry in self.entries.iter().filter(|it| !matches!(it.content, Content::Position(_))) {
            match games.iter_mut().find(|game| game.has(entry)) {
                Some(game) => game.add(entry, lang),
                None => games.push(Game {
                    first: entry,
                    tasks: vec![entry.task(lang)],
                    example: entry.clues().and_then(example),
                }),
            }
        }
        games
    }
}

impl Pages<'_> {
    /// A solved grid, with its caption beside it or, failing that, above.
    fn solved_grid(&mut self, flow: &mut Flow<'_>, first: &Entry, [clues, solution]: &[Grid; 2]) {
        let lang = self.options.lang;
        let style = self.prose();
        let cells = clues.size().side() as f32;
        let unit = Frame::of_unit(clues);
        let text_share = unit.smallest_grown_text();
        let ems = if unit.is_crowded() { 1.9 } else { 1.3 };
        let cell = (self.smallest() / text_share + 0.01).max(style.size * (ems + 6.0 / cells));
        let side = (cells * cell).min(flow.area.width - 4.0).min(self.options.paper.height * 0.7);
        let (shaded, remark) = spotlight(&unit.layout, solution, lang);
        let lead = match clues.filled() {
            0 => lang.pick("A finished puzzle.", "Un sudoku resuelto."),
            _ => lang.pick(
                "A finished puzzle. What was given at the start is in bold.",
                "Un sudoku resuelto. Lo que venía dado está en negrita.",
            ),
        };
        let caption = format!("{lead} {remark}");
        let indent = side + style.size * 1.6;
        if flow.area.width - indent >= NARROWEST_COLUMN * style.size {
            self.need(flow, side + 4.0);
            self.canvas().paragraph(&caption, flow.area.beside(indent), style);
        } else {
            self.write(flow, &caption, 0.0, style);
            self.need(flow, side + 4.0);
        }
        let area = Area::new(flow.area.x + 2.0, flow.area.y + 3.0, side, side);
        let frame = Frame::new(clues, area).with_text_from(self.smallest());
        for cell in shaded {
            self.canvas().rect(frame.cell_at(cell.row, cell.col), 0.0, Some(PALE), None);
        }
        first.grid(self.canvas(), &frame, clues, solution);
        flow.area = flow.area.below(side + style.size);
    }

    fn worked_picture(&mut self, flow: &mut Flow<'_>, game: &Game<'_>) -> Result<()> {
        let lang = self.options.lang;
        if let Some(grids) = &game.example {
            self.solved_grid(flow, game.first, grids);
        } else if let Content::Rush(..) = game.first.content {
            let board = JAM.parse()?;
            let solved =
                cacumen_rush::solve(&board, &cacumen_rush::SolveOptions::new(), &Control::new())?;
            self.film(flow, &board, &solved.solution)?;
        } else if let Content::Riddle(riddle) = &game.first.content
            // In a game of words, a guess need not be one that the code can be.
            && let Ok((answer, rows)) = guesses(riddle, lang)
        {
            let lead = lang.pick(
                "For example, these guesses earn these results if the code is the one in the last row.",
                "Por ejemplo, estos intentos dan estos resultados si el código es el de la última fila.",
            );
            let style = self.prose();
            self.need(flow, 14.0 * style.size);
            self.write(flow, lead, 0.0, style);
            flow.area = flow.area.below(style.size * 0.5);
            self.riddle(flow, Clues { rows: &rows, length: answer.len(), answer: &answer });
        }
        Ok(())
    }

    /// Gives the room that is left after it.
    pub fn how_to_play(&mut self, games: &[Game<'_>]) -> Result<Flow<'static>> {
        let lang = self.options.lang;
        let body = self.body();
        let heading = lang.pick("How to play", "Cómo se juega");
        self.bookmark(heading);
        let mut flow = self.open(heading);
        let mut told: Vec<String> = Vec::new();
        for game in games {
            let entry = game.first;
            if games.len() > 1 {
                self.subheading(&mut flow, &game.name(lang), 14.0 * body.size * LEADING);
            }
            let symbols = entry.symbols.zip(entry.clues().map(|clues| clues.size().side() as u8));
            let [_, advice] = entry.rules(lang);
            let further = Some(game.further_rules(lang)).filter(|rules| !rules.is_empty());
            // A variant's heading always has its rules under it, even if another had them too.
            told.retain(|text| Some(text) != further.as_ref());
            let tasks = game.tasks.iter().cloned().chain(further);
            for text in tasks.chain(symbols.is_none().then_some(advice)) {
                if !told.contains(&text) {
                    self.write(&mut flow, &text, 0.0, body);
                    flow.area = flow.area.below(body.size * 0.6);
                    told.push(text);
                }
            }
            flow.area = flow.area.below(self.legend(flow.area, symbols));
            self.worked_picture(&mut flow, game)?;
        }
        if self.options.qr.is_some() {
            let text = lang.pick(
                "Stuck? Scan the code beside a puzzle to open it on your phone, and ask for a hint.",
                "¿Te has atascado? Escanea el código que hay junto al puzle para abrirlo en el móvil y pedir una pista.",
            );
            self.write(&mut flow, text, 0.0, body);
        }
        Ok(flow)
    }
}
