//! How each answer looks in a pipe and on a terminal.

use crate::common::style::{ACCENT, BOLD, DIM, paint};
use crate::common::{Answer, Status, prose};
use anstyle::{Ansi256Color, Style};
use cacumen_core::Lang;
use cacumen_print::Picture;
use cacumen_rush::{Analysis, Board, Generated, Hint, Move, Shown, Side, Solution, Steps};

/// Light backgrounds, none of them red, that black labels stand out on.
const COLOURS: [u8; 12] = [117, 222, 150, 183, 216, 80, 229, 111, 114, 225, 187, 153];

fn cell(board: &Board, at: (u8, u8), width: usize) -> String {
    let on = |ink: u8, paper: u8| -> Style { Ansi256Color(ink).on(Ansi256Color(paper)) };
    match board.cars().iter().position(|car| car.cells().any(|own| own == at)) {
        Some(index) => {
            let style = if index == 0 {
                on(231, 160).bold()
            } else {
                on(16, COLOURS[index % COLOURS.len()])
            };
            paint(style, format_args!("{:^width$}", board.cars()[index].label))
        }
        None if board.walls().contains(&at) => paint(on(250, 238), format_args!("{:^width$}", "#")),
        None => paint(DIM, format_args!("{:^width$}", "·")),
    }
}

/// The board in a frame with an arrow at the exit, and `notes` to its right.
fn framed(board: &Board, notes: &[String], out: &mut String) {
    let width = 2 + board.cars().iter().map(|car| car.label.chars().count()).max().unwrap_or(1);
    let red = &board.cars()[0];
    let exit = board.exit();
    let edge = |side: Side, arrow: &str| -> String {
        let part =
            |col| format!("{:─^width$}", if side == exit && col == red.col { arrow } else { "" });
        (1..=board.width()).map(part).collect()
    };
    let mut lines = vec![format!("┌{}┐", edge(Side::Top, "↑"))];
    for row in 1..=board.height() {
        let bar = |side: Side, arrow| if side == exit && row == red.row { arrow } else { "│" };
        let cells: String = (1..=board.width()).map(|col| cell(board, (row, col), width)).collect();
        lines.push(format!("{}{cells}{}", bar(Side::Left, "←"), bar(Side::Right, "→")));
    }
    lines.push(format!("└{}┘", edge(Side::Bottom, "↓")));
    lines.resize(lines.len().max(notes.len()), " ".repeat(usize::from(board.width()) * width + 2));
    for (line, note) in lines.iter_mut().zip(notes) {
        *line += &format!("  {note}");
    }
    *out += &lines.join("\n");
}

fn fact(name: &str, value: impl std::fmt::Display) -> String {
    format!("{} {value}", paint(DIM, format_args!("{name:<22}")))
}

fn status(status: cacumen_rush::Status) -> Status {
    Status::answered_if(status == cacumen_rush::Status::Solved)
}

fn spaced(moves: &[Move]) -> String {
    moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
}

/// What a search found, with the flags that help if it ran out of memory.
pub fn verdict(solution: &Solution, lang: Lang) -> String {
    match solution.status {
        cacumen_rush::Status::Limit => format!("{} (--max-memory, --fast)", solution.text(lang)),
        _ => solution.text(lang),
    }
}

impl Answer for Solution {
    fn plain(&self, out: &mut String) {
        match self.moves {
            Some(moves) => *out += format!("{moves} {}", spaced(&self.solution)).trim_end(),
            None => *out += self.status.name(),
        }
    }

    fn drawn(&self, out: &mut String, lang: Lang) {
        framed(&self.board, &[], out);
        *out += &format!("\n{}", paint(BOLD, verdict(self, lang)));
        for (row, moves) in self.solution.chunks(10).enumerate() {
            *out += &format!(
                "\n{} {}",
                paint(DIM, format_args!("{:>3}.", 10 * row + 1)),
                spaced(moves)
            );
        }
    }

    fn status(&self) -> Status {
        status(self.status)
    }

    fn picture(&self, _: Lang) -> Option<Picture> {
        Some(Picture::rush(&self.board, &self.solution))
    }
}

impl Answer for Steps {
    fn plain(&self, out: &mut String) {
        let brief = |step: &cacumen_rush::Step| match step.enables {
            Some(later) => format!("{} for {later}", step.r#move),
            None => step.r#move.to_string(),
        };
        match self.steps.iter().map(brief).collect::<Vec<_>>() {
            briefs if briefs.is_empty() => *out += self.status.name(),
            briefs => *out += &briefs.join("; "),
        }
    }

    fn drawn(&self, out: &mut String, _: Lang) {
        framed(&self.board, &[], out);
        *out += &format!("\n{}", paint(BOLD, &self.text));
        for (step, number) in self.steps.iter().zip(1..) {
            *out += &format!("\n{}", prose::step(number, &step.text, &step.lines));
        }
    }

    fn status(&self) -> Status {
        status(self.status)
    }

    fn picture(&self, _: Lang) -> Option<Picture> {
        let moves: Vec<Move> = self.steps.iter().map(|step| step.r#move.clone()).collect();
        Some(Picture::rush(&self.board, &moves))
    }
}

impl Answer for Hint {
    fn plain(&self, out: &mut String) {
        let first = self.r#move.as_ref().map(Move::to_string).or_else(|| self.car.clone());
        match first.zip(self.remaining) {
            Some((first, remaining)) => *out += &format!("{first} {remaining}"),
            None => *out += self.status.name(),
        }
    }

    fn drawn(&self, out: &mut String, _: Lang) {
        framed(&self.board, &[], out);
        *out += &format!("\n{}", prose::paragraph(&self.text));
    }

    fn status(&self) -> Status {
        status(self.status)
    }

    fn picture(&self, _: Lang) -> Option<Picture> {
        Some(Picture::rush(&self.board, self.r#move.as_slice()))
    }
}

impl Answer for Analysis {
    fn plain(&self, out: &mut String) {
        *out += &match self.distance.zip(self.hardest.as_ref()) {
            Some((distance, hardest)) => {
                let minimal = if self.minimal { "minimal" } else { "not-minimal" };
                format!("{distance} {} {minimal} {} {}", self.states, hardest.moves, hardest.board)
            }
            None => format!("unsolvable {}", self.states),
        }
    }

    fn drawn(&self, out: &mut String, lang: Lang) {
        let mut notes = vec![fact(lang.pick("states", "estados"), self.states)];
        let (Some(distance), Some(level), Some(hardest)) =
            (self.distance, self.level, &self.hardest)
        else {
            notes.push(lang.pick("no solution", "sin solución").to_owned());
            return framed(&self.board, &notes, out);
        };
        let minimal = if self.minimal { lang.pick("yes", "sí") } else { "no" };
        let away = format!("{:.0}%", 100.0 * self.away.unwrap_or(0.0));
        notes.extend([
            fact(
                lang.pick("moves", "movimientos"),
                format_args!("{distance} ({})", level.title(lang)),
            ),
            fact(lang.pick("minimal", "mínimo"), minimal),
            fact(lang.pick("shortest solutions", "soluciones mínimas"), self.solutions),
            fact(
                lang.pick("red car backs away", "retrocesos del rojo"),
                self.retreats.unwrap_or(0),
            ),
            fact(lang.pick("cars moved again", "coches que repiten"), self.repeats.unwrap_or(0)),
            fact(lang.pick("moves that lead away", "jugadas que alejan"), away),
            fact(lang.pick("hardest state's moves", "estado más difícil"), hardest.moves),
        ]);
        framed(&self.board, &notes, out);
        let most = self.distances.iter().max().map_or(1, |&most| most);
        let bar =
            |&count: &u64| ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'][(7 * count / most) as usize];
        let bars = paint(ACCENT, self.distances.iter().map(bar).collect::<String>());
        *out +=
            &format!("\n{}", fact(lang.pick("states by distance", "estados por distancia"), bars));
        *out += &format!(
            "\n{}",
            fact(lang.pick("hardest state", "tablero más difícil"), &hardest.board)
        );
    }

    fn status(&self) -> Status {
        Status::answered_if(self.solvable)
    }
}

impl Answer for Generated {
    fn plain(&self, out: &mut String) {
        *out += &self.board.to_string();
    }

    fn drawn(&self, out: &mut String, lang: Lang) {
        let moves = format!("{}: {}", lang.pick("moves", "movimientos"), self.moves);
        let mut notes = vec![
            String::new(),
            paint(BOLD, self.level.title(lang)),
            moves,
            self.board.to_string(),
            paint(ACCENT, &self.id),
        ];
        notes.extend(self.date.map(|date| date.to_string()));
        framed(&self.board, &notes, out);
    }

    fn picture(&self, _: Lang) -> Option<Picture> {
        Some(Picture::rush(&self.board, &[]))
    }
}

impl Answer for Shown {
    fn plain(&self, out: &mut String) {
        *out += &self.solution.board.to_string();
    }

    fn drawn(&self, out: &mut String, lang: Lang) {
        let level = self.level.map(|level| paint(BOLD, level.title(lang))).unwrap_or_default();
        framed(&self.solution.board, &[String::new(), level], out);
        *out += &format!("\n{}", self.solution.text(lang).trim_end());
    }

    fn picture(&self, _: Lang) -> Option<Picture> {
        Some(Picture::rush(&self.solution.board, &[]))
    }
}
