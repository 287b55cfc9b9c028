//! A number outside a row or a column is the sum of the digits between its 1 and its largest digit.
//!
//! Those two digits are the *crusts*, and the digits between them are the *filling*.

use crate::Size;
use crate::model::digits::Digits;
use crate::model::rule::{
    Account, ConstraintList, Draft, Family, Item, Link, Mechanism, Number, Place, Rule, Sentence,
    Shape, centre,
};
use crate::model::ways::{MOST_CELLS, Options, combinations, matching};
use cacumen_core::{Result, say};

/// With no more places for the crusts than this, a player also works out the filling.
const FEW_PLACES: usize = 2;
/// The most places or fillings that a line lists.
const LISTED: usize = 6;

pub(super) static FAMILY: Family =
    Family::titled(["Sandwich sums", "Sumas sándwich"]).invented_by(invent);

pub(super) static SANDWICH: Rule = Rule {
    name: "sandwich",
    noun: ["the sandwich", "el sándwich"],
    number: Number::Required,
    place: Place::Line,
    example: "5:r3/0:c2",
    link: Link::Outside("sandwichsum"),
    task: |_, words| {
        let side = words.side;
        say!(
            words.lang,
            "A number beside a row or above a column is the sum of the digits between its 1 and its {side}.",
            "Un número junto a una fila o sobre una columna es la suma de las cifras que hay entre su 1 y su {side}."
        )
    },
    check,
    constrain,
    draw: |item, size| {
        let mut point = centre(item.cells[0], size);
        point[item.line_number(size.side()) / size.side()] = -38;
        vec![Shape::label(point, 44, item.numbers[0])]
    },
    ..Rule::USUAL
};

fn check(item: &Item, size: Size) -> Result<()> {
    let sum = item.numbers[0];
    let side = size.side();
    if sum < size.total() && Sandwich::new(sum, side).fillings.iter().any(|sets| !sets.is_empty()) {
        return Ok(());
    }
    Err(item.fault(size, |words| {
        say!(
            words.lang,
            "cannot add up to {sum}: no set of the digits between 1 and {side} does",
            "no puede sumar {sum}: ningún grupo de cifras entre el 1 y el {side} suma eso"
        )
    }))
}

fn constrain(item: &Item, list: &mut ConstraintList<'_>) {
    let state: Sentence = |item, words| {
        let line = item.line_name(words);
        let sum = item.numbers[0];
        let side = words.side;
        say!(
            words.lang,
            "In {line}, the digits between the 1 and the {side} add up to {sum}.",
            "En {line}, las cifras entre el 1 y el {side} suman {sum}."
        )
    };
    list.add(item.clone(), state, Sandwich::new(item.numbers[0], list.size.side()));
}

struct Sandwich {
    crusts: [Digits; 2],
    /// All the other digits.
    crumb: Digits,
    /// For each number of cells, the sets of so many digits that make the sum.
    fillings: Vec<Vec<Digits>>,
}

/// The places of the crusts, the crusts that each can then be, and a filling that may fit.
#[derive(Clone, Copy)]
struct Case {
    ends: [usize; 2],
    crusts: [Digits; 2],
    filling: Digits,
}

/// What some cells can hold, and what they already do.
#[derive(Clone, Copy, Default)]
struct Offer {
    any: Digits,
    settled: Digits,
    /// One of them can hold only a crust.
    is_blocked: bool,
}

impl Offer {
    fn and(self, other: Self) -> Self {
        let is_blocked = self.is_blocked | other.is_blocked;
        Self { any: self.any | other.any, settled: self.settled | other.settled, is_blocked }
    }

    fn allows(self, digits: Digits) -> bool {
        digits.within(self.any) && self.settled.within(digits)
    }
}

impl Sandwich {
    fn new(sum: u32, side: usize) -> Self {
        let crusts = [1, side as i32].map(|value| Digits::between(value, value));
        let of_size = |size| {
            let mut sets = combinations(side - 1, size, sum as i32);
            sets.retain(|set| !set.meets(crusts[0]));
            sets
        };
        let crumb = Digits::between(2, side as i32 - 1);
        Self { crusts, crumb, fillings: (0..side - 1).map(of_size).collect() }
    }

    /// Visits the cases that the cells offer the digits for, inside the crusts and outside.
    #[inline]
    fn each_case(&self, options: &[Digits], mut visit: impl FnMut(Case)) {
        let offer = |at: usize| {
            let any = options[at] & self.crumb;
            Offer { any, settled: any.if_settled(), is_blocked: any.is_empty() }
        };
        let mut from = [Offer::default(); MOST_CELLS + 1];
        (0..options.len()).rev().for_each(|at| from[at] = from[at + 1].and(offer(at)));
        let mut before = Offer::default();
        for first in 0..options.len() {
            let mut inside = Offer::default();
            for last in first + 1..options.len() {
                if inside.is_blocked || options[first].within(self.crumb) {
                    break;
                }
                let outside = before.and(from[last + 1]);
                let crusts = self.crusts_at([options[first], options[last]]);
                if !outside.is_blocked && !crusts[0].is_empty() {
                    for &filling in &self.fillings[last - first - 1] {
                        if inside.allows(filling) && outside.allows(self.crumb - filling) {
                            visit(Case { ends: [first, last], crusts, filling });
                        }
                    }
                }
                inside = inside.and(offer(last));
            }
            before = before.and(offer(first));
        }
    }

    /// What two cells can be, if one is each crust.
    #[inline]
    fn crusts_at(&self, options: [Digits; 2]) -> [Digits; 2] {
        let mut kept = [Digits::NONE; 2];
        let [low, high] = self.crusts;
        for [first, last] in [[low, high], [high, low]] {
            if options[0].meets(first) && options[1].meets(last) {
                kept = [kept[0] | first, kept[1] | last];
            }
        }
        kept
    }

    /// What some case gives each cell, and how many places for the crusts there are.
    fn given(&self, options: &[Digits]) -> (Options, usize) {
        let mut given = [Digits::NONE; MOST_CELLS];
        let mut places = 0;
        let mut latest = None;
        self.each_case(options, |Case { ends: [first, last], crusts, filling }| {
            places += usize::from(latest.replace([first, last]) != Some([first, last]));
            given[..first].iter_mut().for_each(|own| *own |= self.crumb - filling);
            given[first] |= crusts[0];
            given[first + 1..last].iter_mut().for_each(|own| *own |= filling);
            given[last] |= crusts[1];
            given[last + 1..].iter_mut().for_each(|own| *own |= self.crumb - filling);
        });
        (given, places)
    }

    fn tell_cases(&self, account: &mut Account<'_>) {
        let words = account.words;
        let side = words.side;
        let mut cases = Vec::new();
        self.each_case(account.before, |case| cases.push(case));
        let sizes = (0..self.fillings.len()).filter(|&size| !self.fillings[size].is_empty());
        let sizes = words.lang.or(sizes.map(|size| size.to_string()));
        account.say(say!(
            words.lang,
            "So the number of cells between them is {sizes}.",
            "Así que el número de casillas entre ellos es {sizes}."
        ));
        let places = Vec::from_iter(cases.chunk_by(|a, b| a.ends == b.ends));
        let ends =
            |cases: &[Case]| words.cells_in_order(&cases[0].ends.map(|at| account.item.cells[at]));
        let listed = Vec::from_iter(places.iter().map(|cases| ends(cases)));
        let count = places.len();
        let line = if count > LISTED {
            say!(
                words.lang,
                "With what its cells can hold, that leaves {count} pairs of cells for the 1 and the {side}.",
                "Con lo que admiten sus casillas, quedan {count} pares de casillas para el 1 y el {side}."
            )
        } else {
            let listed = listed.join(words.lang.pick("; or ", "; o "));
            say!(
                words.lang,
                "With what its cells can hold, the 1 and the {side} can only be in {listed}.",
                "Con lo que admiten sus casillas, el 1 y el {side} solo caben en {listed}."
            )
        };
        account.say(line);
        for (cases, ends) in places.iter().zip(listed).filter(|_| count <= FEW_PLACES) {
            if !cases[0].filling.is_empty() && cases.len() <= 2 * LISTED {
                let fillings = words.lang.or(cases.iter().map(|case| words.addition(case.filling)));
                account.say(say!(
                    words.lang,
                    "Between {ends} there would be {fillings}, and the other digits outside.",
                    "Entre {ends} iría {fillings}, y las demás cifras por fuera."
                ));
            }
        }
    }
}

impl Mechanism for Sandwich {
    /// It finds where the crusts can be and must be, and with few such places the other digits too.
    fn limit(&self, options: &mut [Digits]) {
        let (given, places) = self.given(options);
        for (own, given) in options.iter_mut().zip(given) {
            let is_rough = places > FEW_PLACES && given.meets(self.crumb);
            *own &= if is_rough { given | self.crumb } else { given };
        }
    }

    fn tell(&self, account: &mut Account<'_>) {
        self.tell_cases(account);
        account.tell_results();
    }

    fn narrow(&self, options: &mut [Digits]) {
        let (given, _) = self.given(options);
        options.iter_mut().zip(given).for_each(|(own, given)| *own &= given);
    }

    fn supported(&self, options: &[Digits]) -> Option<Options> {
        let mut supported = [Digits::NONE; MOST_CELLS];
        self.each_case(options, |Case { ends: [first, last], crusts, filling }| {
            let mut within = [Digits::NONE; MOST_CELLS];
            for (at, own) in within[..options.len()].iter_mut().enumerate() {
                let is_inside = (first..last).contains(&at);
                *own = options[at] & if is_inside { filling } else { self.crumb - filling };
            }
            [within[first], within[last]] = crusts;
            let all = self.crumb | self.crusts[0] | self.crusts[1];
            matching::support(&within[..options.len()], all, &mut supported);
        });
        Some(supported)
    }

    fn tell_ways(&self, account: &mut Account<'_>) -> bool {
        self.tell_cases(account);
        true
    }
}

fn invent(draft: &mut Draft<'_>) {
    let side = draft.size.side();
    let mut lines = Vec::from_iter(0..2 * side);
    draft.stream.shuffle(&mut lines);
    lines.truncate(draft.share(100, 2 * side));
    lines.sort_unstable();
    for line in lines {
        let item = Item::line(&SANDWICH, line, side);
        let is_crumb = |digit: &u32| ![1, side as u32].contains(digit);
        let digits = item.cells.iter().map(|&cell| u32::from(draft.digit(cell)));
        let sum = digits.skip_while(is_crumb).skip(1).take_while(is_crumb).sum();
        draft.items.push(item.with_numbers([sum]));
    }
}
