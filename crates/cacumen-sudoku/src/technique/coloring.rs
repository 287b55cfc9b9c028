//! Cells painted in two colours, of which exactly one is true: simple colouring and remote pairs.

use super::deduction::{Deduction, Flow, GO_ON, Search};
use super::single_digit::strong_links;
use crate::position::{Mark, Position};
use crate::sets::{Cells, bits};
use cacumen_core::say;

/// A connected set of cells in which neighbours have opposite colours.
struct Painting {
    colors: [Cells; 2],
    edges: Vec<(usize, usize)>,
}

fn paintings(mut cells: Cells, neighbours: impl Fn(usize) -> Cells) -> Vec<Painting> {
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

    fn draw(&self, mut deduction: Deduction, digit: usize) -> Deduction {
        for &(from, to) in &self.edges {
            deduction = deduction.along([from, to].map(|cell| Mark { cell, digit }));
        }
        deduction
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
                let pattern = position.marks(colors[0] | colors[1], 1 << digit);
                let deduction = Deduction::new(pattern, move |words| {
                    let first = wrong.unwrap_or(0);
                    let [one, other] = [first, 1 - first].map(|color| words.cells(colors[color]));
                    let digit = words.digit(digit);
                    let ending = match wrong {
                        Some(_) => words.lang.pick(
                            "Two cells of the first set see each other, so that set is wrong.",
                            "Dos casillas del primer grupo se ven entre sí, así que ese grupo es falso.",
                        ),
                        None => words.lang.pick(
                            "A cell that sees both sets cannot have it.",
                            "No cabe en una casilla que vea los dos grupos.",
                        ),
                    };
                    say!(
                        words.lang,
                        "Following the units with two places for {digit}, it is either in {one}, or else in {other}. {ending}",
                        "Siguiendo las zonas con dos sitios para el {digit}, va en {one}, o bien en {other}. {ending}"
                    )
                });
                search.offer(
                    painting.draw(deduction, digit).eliminates(position.marks(victims, 1 << digit)),
                )?;
            }
        }
    }
    GO_ON
}

pub(super) fn remote_pair(position: &Position, search: &mut Search<'_>) -> Flow {
    let mut pairs = position.cells_with(2);
    while let Some(first) = pairs.first() {
        let digits = position.candidates(first);
        let alike = bits(digits).fold(pairs, |cells, digit| cells & position.holders(digit));
        pairs = pairs - alike;
        let painted = paintings(alike, |cell| position.geometry.peers[cell]);
        for painting in painted.iter().filter(|painting| painting.edges.len() >= 3) {
            let colors = painting.colors;
            let deduction = Deduction::new(
                position.marks(colors[0] | colors[1], digits),
                move |words| {
                    let ([one, other], digits) =
                        (colors.map(|cells| words.cells(cells)), words.digits(digits));
                    say!(
                        words.lang,
                        "These cells allow only {digits}, and take them by turns: one digit in {one}, \
                     the other in {other}. A cell that sees both sets can have neither.",
                        "Estas casillas solo admiten {digits}, y se alternan: una cifra en {one}, \
                     la otra en {other}. En una casilla que vea los dos grupos no cabe ninguna."
                    )
                },
            );
            let deduction = painting.draw(deduction, crate::sets::lowest(digits));
            search
                .offer(deduction.eliminates(position.marks(painting.trapped(position), digits)))?;
        }
    }
    GO_ON
}
