//! A deduction being put into lines, and the sentences that several techniques share.

use crate::Variant;
use crate::model::digits::Digits;
use crate::model::index::{CellId, Digit, UnitId};
use crate::model::position::{Group, Mark, Position};
use crate::model::sets::Cells;
use crate::model::words::Words;
use crate::technique::eureka::Eureka;
use crate::technique::words::set_name;
use cacumen_core::{Lang, Reasoning};

/// Adds one line in the telling's language: `tell!(telling, "So {x}.", "Luego {x}.")`.
macro_rules! tell {
    ($telling:expr, $en:literal, $es:literal) => {{
        let text = cacumen_core::say!($telling.words.lang, $en, $es);
        $telling.reasoning.say(text)
    }};
}
pub(super) use tell;

pub(crate) struct Telling<'a> {
    pub words: Words,
    pub eureka: Eureka,
    /// The position before the step.
    pub position: &'a Position<'a>,
    pub reasoning: Reasoning,
    /// The pattern in Eureka notation, without its conclusion.
    pub notation: String,
    /// The filled cells that force a single.
    pub causes: Vec<Mark>,
    /// The most lines of a proof that are told. A longer one is given in outline.
    pub most_lines: usize,
    /// The eliminations for which no line has given a reason yet.
    unexplained: Vec<Mark>,
}

impl<'a> Telling<'a> {
    pub fn new(position: &'a Position<'a>, eliminations: &[Mark], lang: Lang) -> Self {
        let side = position.geometry.side;
        let alphabet = position.alphabet;
        let names = position.geometry.names;
        Self {
            words: Words { lang, side, alphabet, names },
            eureka: Eureka { side, alphabet, names },
            position,
            reasoning: Reasoning::default(),
            notation: String::new(),
            causes: Vec::new(),
            most_lines: usize::MAX,
            unexplained: eliminations.to_vec(),
        }
    }

    /// The eliminations without a reason that `is_explained` picks. The caller must give it.
    pub(super) fn take(&mut self, is_explained: impl Fn(Mark) -> bool) -> Vec<Mark> {
        self.unexplained.extract_if(.., |mark| is_explained(*mark)).collect()
    }

    /// A unit that holds all of some cells, in words.
    pub(super) fn shared_unit(&self, cells: Cells) -> Option<String> {
        self.position.geometry.units_holding(cells).next().map(|unit| self.words.unit(unit))
    }

    /// "In row 1, the 5 is in r1c2 or r1c7."
    pub(super) fn two_places(&mut self, unit: UnitId, digit: Digit, ends: [CellId; 2]) {
        let unit = self.words.unit(unit);
        let digit = self.words.digit(digit);
        let [a, b] = ends.map(|cell| self.words.cell(cell));
        tell!(
            self,
            "In {unit}, the {digit} is in {a} or {b}.",
            "En {unit}, el {digit} va en {a} o {b}."
        );
    }

    /// Concludes that one of the group's cells has its digit, if that rules anything out.
    pub(super) fn one_of(&mut self, group: Group) {
        let watchers = self.position.geometry.seeing_all(group.cells);
        if self.unexplained.iter().any(|mark| mark.digit == group.digit && watchers.has(mark.cell))
        {
            let claim = self.words.claim(group, true);
            tell!(self, "So {claim}.", "Por tanto, {claim}.");
            self.watchers_of(group);
        }
    }

    /// Recalls each further rule by which one of some cells sees one of some others.
    pub(super) fn sights(&mut self, cells: Cells, others: Cells) {
        let geometry = self.position.geometry;
        let pairs = cells.iter().flat_map(|cell| others.iter().map(move |other| (cell, other)));
        let mut rules = Vec::from_iter(pairs.filter_map(|(a, b)| geometry.sight_between(a, b)));
        rules.retain(|rule| Variant::of(rule).is_further());
        rules.sort_unstable();
        rules.dedup();
        for rule in rules {
            self.reasoning.say((rule.task)(geometry.rules.items(), self.words));
        }
    }

    /// Takes a digit that is in one of the group's cells from those that see them all.
    pub(super) fn watchers_of(&mut self, group: Group) {
        let watchers = self.position.geometry.seeing_all(group.cells);
        let fallen = self.take(|mark| mark.digit == group.digit && watchers.has(mark.cell));
        let lang = self.words.lang;
        let those = match group.cells.len() {
            1 => lang.pick("that cell", "esa casilla"),
            2 => lang.pick("both of those", "las dos"),
            _ => lang.pick("all of those", "todas esas"),
        };
        let targets = self.words.cells(fallen.iter().map(|mark| mark.cell).collect());
        let digit = self.words.digit(group.digit);
        if fallen.len() == 1 {
            tell!(
                self,
                "{targets} sees {those}, so it cannot be {digit}.",
                "{targets} ve {those}, así que no puede ser {digit}."
            );
        } else {
            tell!(
                self,
                "{targets} see {those}, so they cannot be {digit}.",
                "{targets} ven {those}, así que no pueden ser {digit}."
            );
        }
    }

    /// Concludes that at least one of two groups is true, if that rules anything out.
    pub(super) fn either(&mut self, a: Group, b: Group) {
        if a.digit == b.digit {
            self.one_of(Group { digit: a.digit, cells: a.cells | b.cells });
        }
        if let Some(cell) = (a.cells | b.cells).sole() {
            let digits = Digits::pair(a.digit, b.digit);
            if !self.take(|mark| mark.cell == cell && !digits.has(mark.digit)).is_empty() {
                let cell = self.words.cell(cell);
                let digits = self.words.any_digit(digits);
                tell!(
                    self,
                    "So {cell} is {digits}, and can be nothing else.",
                    "Por tanto, {cell} es {digits}, y no puede ser otra cifra."
                );
            }
            return;
        }
        for (lone, other) in [(a, b), (b, a)] {
            let watchers = self.position.geometry.seeing_all(other.cells);
            let Some(cell) = lone.cells.sole().filter(|&cell| watchers.has(cell)) else { continue };
            if !self.take(|mark| mark == Mark { cell, digit: other.digit }).is_empty() {
                let cell = self.words.cell(cell);
                let seen = self.words.any_cell(other.cells);
                let [own, digit] = [lone.digit, other.digit].map(|digit| self.words.digit(digit));
                tell!(
                    self,
                    "So either {cell} is {own}, or it sees the {digit} in {seen}. Both ways, it cannot be {digit}.",
                    "Por tanto, o {cell} es {own}, o ve un {digit} en {seen}. En ambos casos, no puede ser {digit}."
                );
            }
        }
    }

    /// Introduces a set of cells of one unit by its letter.
    pub(super) fn name_set(&mut self, index: usize, cells: Cells) {
        let digits = self.position.candidates_in(cells);
        let name = set_name(index);
        let listed = self.words.cells(cells);
        let size = cells.len();
        let choices = digits.len();
        let digits = self.words.digits(digits);
        match self.shared_unit(cells).filter(|_| size > 1) {
            Some(unit) => tell!(
                self,
                "Set {name} is {listed}, in {unit}: {size} cells with {choices} candidates, {digits}.",
                "El conjunto {name} es {listed}, en {unit}: {size} casillas con {choices} candidatos, {digits}."
            ),
            None => tell!(
                self,
                "Set {name} is {listed} alone: 1 cell with {choices} candidates, {digits}.",
                "El conjunto {name} es solo {listed}: 1 casilla con {choices} candidatos, {digits}."
            ),
        }
    }

    /// Introduces almost locked sets as A, B and so on, with what makes them useful.
    pub(super) fn almost_locked(&mut self, sets: &[Cells]) {
        sets.iter().enumerate().for_each(|(index, &cells)| self.name_set(index, cells));
        if !sets.is_empty() {
            tell!(
                self,
                "A set with one candidate more than it has cells goes without just one of them, and holds all the others.",
                "Un conjunto con un candidato más que casillas se queda sin uno solo de ellos, y contiene todos los demás."
            );
        }
    }

    /// Concludes that some cells hold each of `digits`, for those that rule something out.
    pub(super) fn holds_each(&mut self, cells: Cells, digits: Digits) {
        for digit in (digits & self.position.candidates_in(cells)).iter() {
            self.one_of(Group { digit, cells: cells & self.position.holders(digit) });
        }
    }
}
