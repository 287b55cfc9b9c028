//! The four cells round a circle hold its digits, and a repeated one as often.

use crate::Size;
use crate::model::digits::Digits;
use crate::model::index::Digit;
use crate::model::rule::{
    Account, ConstraintList, Draft, Family, Item, Link, Mechanism, Number, Place, Rule, Sentence,
    Shape, ShapeKind, Tone, edge,
};
use crate::model::sets::{bits, count};
use crate::model::size::symbol;
use cacumen_core::{Result, say};

const CELLS: usize = 4;

pub(super) static FAMILY: Family = Family::titled(["Quadruples", "Cuádruples"]).invented_by(invent);

pub(super) static QUAD: Rule = Rule {
    name: "quad",
    noun: ["the quadruple", "el cuádruple"],
    number: Number::Digits,
    place: Place::Square,
    example: "124:r1c1",
    link: Link::Digits("quadruple"),
    task: |_, words| {
        say!(
            words.lang,
            "The digits in a circle on a corner are in the four cells round it.",
            "Las cifras de un círculo sobre una esquina están en las cuatro casillas que lo rodean."
        )
    },
    check,
    constrain,
    draw,
    ..Rule::USUAL
};

fn check(quad: &Item, size: Size) -> Result<()> {
    let side = size.side() as u32;
    let are_digits = quad.numbers.iter().all(|number| (1..=side).contains(number));
    if are_digits && (1..=CELLS).contains(&quad.numbers.len()) {
        return Ok(());
    }
    Err(quad.fault(size, |words| {
        say!(
            words.lang,
            "must list one to four digits, each from 1 to {side}",
            "debe llevar de una a cuatro cifras, cada una del 1 al {side}"
        )
    }))
}

fn digits(quad: &Item) -> impl Iterator<Item = Digit> {
    quad.numbers.iter().filter_map(|&number| Digit::of_value(number as u8))
}

fn constrain(quad: &Item, list: &mut ConstraintList<'_>) {
    let state: Sentence = |quad, words| {
        let cells = words.cells(quad.all());
        let digits = words.lang.and(digits(quad).map(|digit| words.digit(digit)));
        say!(
            words.lang,
            "A quadruple puts {digits} among {cells}.",
            "Un cuádruple sitúa {digits} entre {cells}."
        )
    };
    list.add(quad.clone(), state, Holds(digits(quad).collect()));
}

/// The digits that the cells must hold.
struct Holds(Vec<Digit>);

/// What is left to do, once the cells that are settled on a wanted digit are set aside.
struct Rest {
    missing: Digits,
    /// How many copies of each digit are missing.
    copies: [usize; 16],
    /// The other cells that can take a missing digit, one bit each.
    takers: u16,
}

impl Rest {
    fn places(&self, options: &[Digits], digit: Digit) -> u16 {
        bits(self.takers).fold(0, |set, at| set | u16::from(options[at].has(digit)) << at)
    }

    fn spare_cells(&self) -> isize {
        count(self.takers) as isize - self.copies.iter().sum::<usize>() as isize
    }
}

impl Holds {
    fn rest(&self, options: &[Digits]) -> Rest {
        let mut rest = Rest { missing: Digits::NONE, copies: [0; 16], takers: (1 << CELLS) - 1 };
        for &digit in &self.0 {
            match bits(rest.takers).find(|&at| options[at].sole() == Some(digit)) {
                Some(at) => rest.takers &= !(1 << at),
                None => {
                    rest.missing |= Digits::only(digit);
                    rest.copies[digit] += 1;
                }
            }
        }
        for at in bits(rest.takers).filter(|&at| !options[at].meets(rest.missing)) {
            rest.takers &= !(1 << at);
        }
        rest
    }
}

impl Mechanism for Holds {
    /// With no cell to spare, the cells take nothing else. With no place to spare, a digit fills them.
    fn limit(&self, options: &mut [Digits]) {
        let rest = self.rest(options);
        let mut kept = [Digits::EVERY; CELLS];
        if rest.spare_cells() < 0 {
            return options.fill(Digits::NONE);
        }
        if rest.spare_cells() == 0 {
            bits(rest.takers).for_each(|at| kept[at] = rest.missing);
        }
        for digit in rest.missing.iter() {
            let places = rest.places(options, digit);
            if count(places) < rest.copies[digit] {
                return options.fill(Digits::NONE);
            }
            if count(places) == rest.copies[digit] {
                bits(places).for_each(|at| kept[at] &= Digits::only(digit));
            }
        }
        options.iter_mut().zip(kept).for_each(|(own, kept)| *own &= kept);
    }

    fn tell(&self, account: &mut Account<'_>) {
        let words = account.words;
        let rest = self.rest(account.before);
        let losers = account.losers();
        let has_others = |&at: &usize| !account.before[at].within(rest.missing);
        if rest.spare_cells() == 0 && count(rest.takers) > 1 && losers.iter().any(has_others) {
            let cells = words.cells(account.cells(rest.takers));
            let missing = words.digits(rest.missing);
            account.say(say!(
                words.lang,
                "It takes {cells} to hold {missing}, which leaves no room for another digit.",
                "Para {missing} solo quedan {cells}, así que ahí no cabe otra cifra."
            ));
        }
        for digit in rest.missing.iter() {
            let places = rest.places(account.before, digit);
            if count(places) == rest.copies[digit] && bits(places).any(|at| losers.contains(&at)) {
                let cells = words.cells(account.cells(places));
                let digit = words.digit(digit);
                account.say(say!(
                    words.lang,
                    "Only {cells} can take the {digit} that it needs.",
                    "El {digit} que necesita solo cabe en {cells}."
                ));
            }
        }
    }
}

fn draw(quad: &Item, size: Size) -> Vec<Shape> {
    const RING: i16 = 62;
    const TEXT: i16 = 24;
    let [x, y] = edge(&quad.cells, size);
    let ring = Shape::at(ShapeKind::Ring, [x, y], RING, Tone::Ink).over();
    let rows = quad.numbers.chunks(2);
    let top = y - (rows.len() as i16 - 1) * (TEXT - 2) / 2;
    let labels = rows.zip(0..).map(|(row, line)| {
        let digits = row.iter().map(|&digit| char::from(symbol(digit as u8)).to_string());
        // Run together, two digits would read as a number.
        let text = Vec::from_iter(digits).join(" ");
        Shape::label([x, top + line * (TEXT - 2)], TEXT, text)
    });
    [Shape::blank([x, y], RING), ring].into_iter().chain(labels).collect()
}

/// No two quadruples share more than one cell.
fn invent(draft: &mut Draft<'_>) {
    let side = draft.size.side();
    let wanted = draft.share(20, (side - 1) * (side - 1));
    let mut quads: Vec<Item> = Vec::new();
    for corner in draft.cells() {
        let Some(quad) = Item::square(&QUAD, corner, side) else { continue };
        let is_apart = quads.iter().all(|other| (other.all() & quad.all()).len() < 2);
        if quads.len() < wanted && is_apart && !draft.corners.has(corner) {
            let mut digits =
                Vec::from_iter(quad.cells.iter().map(|&cell| draft.digit(cell).into()));
            digits.sort_unstable();
            draft.corners.insert(corner);
            quads.push(quad.with_numbers(digits));
        }
    }
    quads.sort_by_key(|quad| quad.cells[0]);
    draft.items.append(&mut quads);
}
