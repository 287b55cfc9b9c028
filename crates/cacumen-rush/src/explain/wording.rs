//! The purposes of moves, in words.

use super::purpose::{Purpose, Slide, next_of_car, purpose};
use crate::solve::plural;
use crate::{Board, Side};
use cacumen_core::{Lang, say};

/// Tells the moves of one solution.
pub(super) struct Teller<'a> {
    pub board: &'a Board,
    pub slides: &'a [Slide],
    pub lang: Lang,
}

impl Teller<'_> {
    fn is_red(&self, index: usize) -> bool {
        self.slides[index].car.label == self.board.cars()[0].label
    }

    /// Whether a move of the red car is towards the exit.
    fn advances(&self, index: usize) -> bool {
        (self.slides[index].steps > 0) == matches!(self.board.exit(), Side::Right | Side::Bottom)
    }

    /// "B" or "the red car". Alone, "I" would read as a pronoun, and "A" as a word in both languages.
    pub fn car(&self, index: usize) -> String {
        match &*self.slides[index].car.label {
            _ if self.is_red(index) => say!(self.lang, "the red car", "el coche rojo"),
            label @ ("I" | "A") => say!(self.lang, "car {label}", "el coche {label}"),
            label => label.to_owned(),
        }
    }

    /// The same, to start a sentence.
    fn subject(&self, index: usize) -> String {
        let mut name = self.car(index);
        if name.contains(' ') {
            name[..1].make_ascii_uppercase();
        }
        name
    }

    fn way(&self, index: usize) -> &'static str {
        let slide = &self.slides[index];
        match (slide.car.is_vertical(), slide.steps > 0) {
            (false, true) => self.lang.pick("right", "a la derecha"),
            (false, false) => self.lang.pick("left", "a la izquierda"),
            (true, true) => self.lang.pick("down", "hacia abajo"),
            (true, false) => self.lang.pick("up", "hacia arriba"),
        }
    }

    /// Whether the second move takes the first one's car the other way.
    fn reverses(&self, earlier: usize, later: usize) -> bool {
        (self.slides[earlier].steps > 0) != (self.slides[later].steps > 0)
    }

    /// "Slide B up 2 cells." The way parts the label from the number, since "I 2" reads as 12.
    pub fn order(&self, index: usize) -> String {
        let slide = &self.slides[index];
        let car = self.car(index);
        let cells = slide.steps.unsigned_abs();
        let way = self.way(index);
        let s = plural(cells.into());
        say!(
            self.lang,
            "Slide {car} {way} {cells} cell{s}.",
            "Desliza {car} {way} {cells} casilla{s}."
        )
    }

    /// "B goes back up 2".
    fn action(&self, index: usize) -> String {
        let car = self.subject(index);
        let way = self.way(index);
        let cells = self.slides[index].steps.unsigned_abs();
        let cells =
            self.lang.pick(cells.to_string(), format!("{cells} casilla{}", plural(cells.into())));
        let earlier = (0..index).rfind(|&earlier| next_of_car(self.slides, earlier) == Some(index));
        match self.is_red(index) {
            true if self.advances(index) => {
                say!(self.lang, "{car} advances {cells}", "{car} avanza {cells}")
            }
            true => say!(
                self.lang,
                "{car} backs {cells} away from the exit",
                "{car} se aleja {cells} de la salida"
            ),
            false if earlier.is_some_and(|earlier| self.reverses(earlier, index)) => {
                say!(self.lang, "{car} goes back {way} {cells}", "{car} vuelve {cells} {way}")
            }
            false => say!(self.lang, "{car} goes {way} {cells}", "{car} se mueve {cells} {way}"),
        }
    }

    /// "slide left", "advance" or "drive out": what a later move does.
    fn deed(&self, index: usize) -> String {
        let way = self.way(index);
        match self.is_red(index) {
            true if index + 1 == self.slides.len() => say!(self.lang, "drive out", "salir"),
            true if self.advances(index) => say!(self.lang, "advance", "avanzar"),
            true => say!(self.lang, "back away", "retroceder"),
            false => say!(self.lang, "slide {way}", "ir {way}"),
        }
    }

    /// ", which clears the red car's way": what a later move is for in its turn.
    fn in_turn(&self, index: usize) -> String {
        let Some(Purpose::Frees(later)) = purpose(self.slides, index) else { return String::new() };
        let car = self.car(later);
        if self.is_red(later) && self.advances(later) {
            return say!(
                self.lang,
                ", which clears the red car's way",
                ", lo que despeja el camino del coche rojo"
            );
        }
        say!(self.lang, ", which makes room for {car}", ", lo que deja sitio para {car}")
    }

    /// Why the car must move, without saying where to.
    pub fn reason(&self, index: usize) -> String {
        let car = self.subject(index);
        match purpose(self.slides, index) {
            Some(Purpose::Frees(later)) => {
                let other = self.car(later);
                let deed = self.deed(later);
                let in_turn = self.in_turn(later);
                say!(
                    self.lang,
                    "{car} has to move so that {other} can {deed}{in_turn}.",
                    "{car} tiene que moverse para que {other} pueda {deed}{in_turn}."
                )
            }
            Some(Purpose::Precedes(later)) => {
                let other = self.car(later);
                let deed = self.deed(later);
                say!(
                    self.lang,
                    "{car} has to get past now, since {other} must {deed} and will cross its way.",
                    "{car} tiene que pasar ahora, porque {other} debe {deed} y cruzará su camino."
                )
            }
            None if index + 1 == self.slides.len() => say!(
                self.lang,
                "The way to the exit is clear.",
                "El camino a la salida está libre."
            ),
            None => say!(self.lang, "{car} moves next.", "{car} se mueve a continuación."),
        }
    }

    /// A move with its purpose.
    pub fn told(&self, index: usize) -> String {
        let action = self.action(index);
        match purpose(self.slides, index) {
            Some(Purpose::Frees(later)) => {
                let other = self.car(later);
                let deed = self.deed(later);
                let in_turn = self.in_turn(later);
                let number = later + 1;
                say!(
                    self.lang,
                    "{action} so that {other} can {deed} (move {number}){in_turn}.",
                    "{action} para que {other} pueda {deed} (movimiento {number}){in_turn}."
                )
            }
            Some(Purpose::Precedes(later)) => {
                let other = self.car(later);
                let deed = self.deed(later);
                let number = later + 1;
                say!(
                    self.lang,
                    "{action} before the way closes: {other} must {deed} across it (move {number}).",
                    "{action} antes de que se cierre el paso: {other} debe {deed} y lo cruzará (movimiento {number})."
                )
            }
            None if index + 1 == self.slides.len() => {
                say!(
                    self.lang,
                    "The way is clear, and the red car drives out.",
                    "El camino está libre, y el coche rojo sale."
                )
            }
            None => format!("{action}."),
        }
    }

    /// A warning that the car will have to go back, if its next move is the other way.
    pub fn warning(&self, index: usize) -> Option<String> {
        let later = next_of_car(self.slides, index).filter(|&later| self.reverses(index, later))?;
        let car = self.subject(index);
        let way = self.way(later);
        let number = later + 1;
        // That the red car advances in the end needs no warning.
        (!self.is_red(index) || self.advances(index)).then(|| {
            say!(
                self.lang,
                "{car} will have to go back {way} (move {number}).",
                "{car} tendrá que volver {way} (movimiento {number})."
            )
        })
    }
}
