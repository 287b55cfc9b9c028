//! Cells painted in two colours, of which exactly one is true: simple colouring and remote pairs.

use super::deduction::{Deduction, Flow, GO_ON, Search};
use super::single_digit::strong_links;
use super::telling::{Telling, tell};
use crate::model::digits::Digits;
use crate::model::index::{CellId, Digit};
use crate::model::position::{Group, Mark, Position};
use crate::model::sets::Cells;
use crate::model::words::Words;
use crate::technique::words::set_name;

/// A connected set of cells in which neighbours have opposite colours.
#[derive(Clone)]
struct Painting {
    colors: [Cells; 2],
    edges: Vec<(CellId, CellId)>,
}

fn paintings(mut cells: Cells, neighbours: impl Fn(CellId) -> Cells) -> Vec<Painting> {
    let mut all = Vec::new();
    while let Some(start) = cells.first() {
        let mut painting =
            Painting { colors: [Cells::only(start), Cells::NONE], edges: Vec::new() };
        let mut queue = std::collections::VecDeque::from([(start, 0)]);
        cells.remove(start);
        while let Some((cell, color)) = queue.pop_front() {
            for next in (neighbours(cell) & cells).iter() {
                cells.remove(next);
                painting.colors[1 - color].insert(next);
                painting.edges.push((cell, next));
                queue.push_back((next, 1 - color));
            }
        }
        all.push(painting);
    }
    all.retain(|painting| painting.edges.len() >= 2);
    all
}

impl Painting {
    /// The cells that see some cell of a colour.
    fn sight(&self, position: &Position, color: usize) -> Cells {
        self.colors[color]
            .iter()
            .fold(Cells::NONE, |seen, cell| seen | position.geometry.peers[cell])
    }

    /// The unpainted cells that see both colours.
    fn trapped(&self, position: &Position) -> Cells {
        (self.sight(position, 0) & self.sight(position, 1)) - self.colors[0] - self.colors[1]
    }

    fn draw(&self, mut deduction: Deduction, digit: Digit) -> Deduction {
        for &(from, to) in &self.edges {
            deduction = deduction.along([from, to].map(|cell| Mark { cell, digit }));
        }
        deduction.with_sets(self.colors)
    }

    /// "r1c2 (A)".
    fn label(&self, words: Words, cell: CellId) -> String {
        format!("{} ({})", words.cell(cell), set_name(usize::from(self.colors[1].has(cell))))
    }

    /// Says of each cell that is still to be explained that it sees both colours.
    fn tell_trapped(&self, telling: &mut Telling<'_>, digits: Digits) {
        let words = telling.words;
        let peers = &telling.position.geometry.peers;
        let trapped: Cells = telling.take(|_| true).iter().map(|mark| mark.cell).collect();
        for cell in trapped.iter() {
            let seen = self.colors.iter().filter_map(|&color| (color & peers[cell]).first());
            let seen = words.lang.and(seen.map(|seen| self.label(words, seen)));
            let cell = words.cell(cell);
            let digits = words.any_digit(digits);
            tell!(
                telling,
                "{cell} sees {seen}, so it cannot be {digits}.",
                "{cell} ve {seen}, así que no puede ser {digits}."
            );
        }
    }

    /// `wrong` is a colour that sees itself, if the conclusion is about that.
    fn tell_simple(&self, telling: &mut Telling<'_>, digit: Digit, wrong: Option<usize>) {
        let words = telling.words;
        let position = telling.position;
        let [a, b] = self.colors.map(|cells| Group { digit, cells });
        telling.notation = format!("{}={}", telling.eureka.group(a), telling.eureka.group(b));
        let symbol = words.digit(digit);
        tell!(
            telling,
            "Where a unit has just two places for {symbol}, give them opposite colours, A and B.",
            "Donde una zona tenga solo dos sitios para el {symbol}, dales colores opuestos, A y B."
        );
        for &(from, to) in &self.edges {
            let unit =
                position.unit_confining(Group { digit, cells: Cells::from_iter([from, to]) });
            let unit = unit.map(|unit| words.unit(unit)).unwrap_or_default();
            let [from, to] = [from, to].map(|cell| self.label(words, cell));
            tell!(
                telling,
                "In {unit}, the {symbol} is in {from} or {to}.",
                "En {unit}, el {symbol} va en {from} o {to}."
            );
        }
        tell!(
            telling,
            "So all the cells of one colour are {symbol}, and none of the other.",
            "Por tanto, todas las casillas de un color son {symbol}, y ninguna del otro."
        );
        let Some(color) = wrong else { return self.tell_trapped(telling, Digits::only(digit)) };
        let cells = self.colors[color];
        let clash = cells
            .iter()
            .find_map(|cell| Some([cell, (position.geometry.peers[cell] & cells).first()?]));
        let clash = words.lang.and(clash.into_iter().flatten().map(|cell| self.label(words, cell)));
        let name = set_name(color);
        tell!(
            telling,
            "{clash} see each other, so no cell of colour {name} is {symbol}.",
            "{clash} se ven entre sí, así que ninguna casilla del color {name} es {symbol}."
        );
    }

    fn tell_remote(&self, telling: &mut Telling<'_>, digits: Digits) {
        let words = telling.words;
        let eureka = telling.eureka;
        telling.notation = self.colors.map(|cells| eureka.set(digits, cells)).join("=");
        let first = words.cell(self.edges[0].0);
        let choices = words.any_digit(digits);
        tell!(
            telling,
            "{first} can only be {choices}. Call its digit A, and the other B.",
            "{first} solo puede ser {choices}. Llama A a su cifra, y B a la otra."
        );
        for &(from, to) in &self.edges {
            let name = set_name(usize::from(self.colors[1].has(to)));
            let from = self.label(words, from);
            let to = words.cell(to);
            tell!(
                telling,
                "{to} can only be {choices} too, and sees {from}, so it is {name}.",
                "{to} también es {choices}, y ve {from}, así que es {name}."
            );
        }
        self.tell_trapped(telling, digits);
    }
}

pub(super) fn simple(position: &Position, search: &mut Search<'_>) -> Flow {
    for digit in position.digits() {
        let links = strong_links(position, digit);
        let linked = |cell| links.iter().filter(|link| link.1 == cell).map(|link| link.2).collect();
        for painting in paintings(links.iter().map(|link| link.1).collect(), linked) {
            let colors = painting.colors;
            let wrong = (0..2).find(|&color| painting.sight(position, color).meets(colors[color]));
            let conclusions =
                [Some((painting.trapped(position), None)), wrong.map(|c| (colors[c], Some(c)))];
            for (victims, wrong) in conclusions.into_iter().flatten() {
                let pattern = position.marks(colors[0] | colors[1], Digits::only(digit));
                if victims.meets(position.holders(digit)) {
                    let told = painting.clone();
                    let deduction = Deduction::new(pattern, move |telling| {
                        told.tell_simple(telling, digit, wrong)
                    });
                    search.offer(
                        painting
                            .draw(deduction, digit)
                            .eliminates(position.marks(victims, Digits::only(digit))),
                    )?;
                }
            }
        }
    }
    GO_ON
}

pub(super) fn remote_pair(position: &Position, search: &mut Search<'_>) -> Flow {
    let mut pairs = position.cells_with(2);
    while let Some(first) = pairs.first() {
        let digits = position.candidates(first);
        let alike = digits.iter().fold(pairs, |cells, digit| cells & position.holders(digit));
        pairs = pairs - alike;
        let painted = paintings(alike, |cell| position.geometry.peers[cell]);
        for painting in painted.iter().filter(|painting| painting.edges.len() >= 3) {
            let colors = painting.colors;
            let pattern = position.marks(colors[0] | colors[1], digits);
            let told = painting.clone();
            let deduction =
                Deduction::new(pattern, move |telling| told.tell_remote(telling, digits));
            let deduction = painting.draw(deduction, digits.lowest());
            search
                .offer(deduction.eliminates(position.marks(painting.trapped(position), digits)))?;
        }
    }
    GO_ON
}
