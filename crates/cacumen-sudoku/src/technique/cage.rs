//! What a cage's own sum shows: its last digit, its combinations, and what those have in common.

use super::deduction::{Deduction, Flow, GO_ON, Search};
use super::telling::{Telling, tell};
use crate::model::digits::Digits;
use crate::model::geometry::sums::Sum;
use crate::model::position::{Group, Mark, Need, Position};
use crate::model::sets::Cells;
use crate::model::ways::Options;
use crate::model::words::Words;
use cacumen_core::say;

/// The most combinations that a line lists.
const LISTED: usize = 6;

/// The empty cells of a cage or of another sum, and what is left for them to make.
#[derive(Clone)]
pub(super) struct Rest {
    pub sum: Sum,
    pub open: Cells,
    pub left: i32,
    /// The digits that are placed in it.
    placed: Digits,
}

impl Rest {
    pub fn of(sum: &Sum, position: &Position) -> Self {
        let filled =
            |cells: Cells| (cells - position.empty()).iter().map(|cell| position.options(cell));
        let [added, taken] =
            [sum.added, sum.taken].map(|cells| filled(cells).map(Digits::total).sum::<i32>());
        let placed = filled(sum.added).collect();
        Self {
            sum: sum.clone(),
            open: sum.all() & position.empty(),
            left: sum.total - added + taken,
            placed,
        }
    }

    /// A deduction on these cells, which it calls A. Any that are taken away are B.
    pub fn deduce(
        self,
        position: &Position,
        reason: impl Fn(&Self, &mut Telling<'_>) + 'static,
    ) -> Deduction {
        let sets = [self.sum.added, self.sum.taken].into_iter().filter(|cells| !cells.is_empty());
        let pattern = position.marks(self.open, Digits::EVERY);
        let length = self.open.len();
        let deduction = Deduction::new(pattern, move |telling| {
            let cells = |cells| telling.eureka.cells(cells);
            let less = if self.sum.taken.is_empty() {
                String::new()
            } else {
                format!("-{}", cells(self.sum.taken))
            };
            telling.notation = format!("{}{less}={}", cells(self.sum.added), self.sum.total);
            reason(&self, telling);
        });
        deduction.with_sets(sets).resting_on_sets_and([]).of_length(length)
    }

    /// Introduces a cage, and says what its empty cells must make.
    fn tell_cage(&self, telling: &mut Telling<'_>) {
        let words = telling.words;
        let cells = words.cells(self.sum.added);
        let total = self.sum.total;
        let left = self.left;
        let open = words.cells(self.open);
        tell!(
            telling,
            "The cage of {cells} adds up to {total}.",
            "La jaula de {cells} suma {total}."
        );
        if self.open != self.sum.added {
            let placed = words.digits(self.placed);
            tell!(
                telling,
                "It has {placed} already, which leaves {left} for {open}.",
                "Ya tiene {placed}, así que quedan {left} para {open}."
            );
        }
    }

    /// Lists the sets of digits that the empty cells can take, with the cage's own.
    pub fn tell_combinations(&self, telling: &mut Telling<'_>, fitting: &[Digits]) {
        let words = telling.words;
        let left = self.left;
        let count = fitting.len();
        let listed =
            words.lang.or(fitting.iter().map(|&digits| words.addition(digits & !self.placed)));
        if count <= LISTED {
            tell!(
                telling,
                "With the candidates that are left, {left} can only be made as {listed}.",
                "Con los candidatos que quedan, {left} solo se puede formar como {listed}."
            );
        } else {
            tell!(
                telling,
                "With the candidates that are left, there are {count} sets of different digits that make {left}.",
                "Con los candidatos que quedan, hay {count} grupos de cifras distintas que suman {left}."
            );
        }
    }

    /// Says what is left for the cells that lose a candidate. Those left with the same share a line.
    pub fn tell_options(&self, telling: &mut Telling<'_>, supported: &Options) {
        let options = || self.sum.cells.iter().copied().zip(supported.iter().copied());
        for (_, digits) in options() {
            let alike = options().filter(|&(_, other)| other == digits).map(|(cell, _)| cell);
            let losing: Cells =
                alike.filter(|&cell| !telling.take(|mark| mark.cell == cell).is_empty()).collect();
            let cells = telling.words.cells(losing);
            let digits = telling.words.any_digit(digits);
            match losing.len() {
                0 => {}
                1 => tell!(
                    telling,
                    "However they are filled, {cells} is {digits}.",
                    "Se rellenen como se rellenen, {cells} es {digits}."
                ),
                _ => tell!(
                    telling,
                    "However they are filled, each of {cells} is {digits}.",
                    "Se rellenen como se rellenen, cada una de {cells} es {digits}."
                ),
            }
        }
    }
}

/// "the cage of 9 at r1c1".
pub(super) fn cage_name(words: Words, cage: &Sum) -> String {
    let total = cage.total;
    let first = words.cell(cage.cells[0]);
    say!(words.lang, "the cage of {total} at {first}", "la jaula de {total} en {first}")
}

/// The candidates of a sum's cells that are not among `supported`.
pub(super) fn unsupported(sum: &Sum, position: &Position, supported: &Options) -> Vec<Mark> {
    sum.cells
        .iter()
        .zip(supported)
        .flat_map(|(&cell, &digits)| position.marks(Cells::only(cell), !digits))
        .collect()
}

/// The cages with a sum and an empty cell, each with its cells' options.
fn open_cages<'g>(position: &Position<'g>) -> impl Iterator<Item = (&'g Sum, Options)> {
    let cages = position.geometry.cage_sums().iter();
    cages
        .filter(|cage| cage.added.meets(position.empty()))
        .map(|cage| (cage, cage.options(|cell| position.options(cell))))
}

pub(super) fn remainder(position: &Position, search: &mut Search<'_>) -> Flow {
    for (cage, _) in open_cages(position) {
        let Some(cell) = (cage.added & position.empty()).sole() else { continue };
        let rest = Rest::of(cage, position);
        let marks = position.marks(rest.open, Digits::EVERY);
        if let Some(&mark) = marks.iter().find(|mark| i32::from(mark.digit.value()) == rest.left) {
            let deduction = rest.deduce(position, Rest::tell_cage);
            let block = position.geometry.main_units(cell)[2];
            search.offer(Deduction {
                pattern: vec![mark],
                ..deduction.places(mark).in_units([block])
            })?;
        }
    }
    GO_ON
}

pub(super) fn combinations(position: &Position, search: &mut Search<'_>) -> Flow {
    for (cage, options) in open_cages(position) {
        let supported = cage.supported(&options);
        if supported != options {
            let fitting = cage.fitting(&options);
            let length = fitting.len() * cage.cells.len();
            let deduction = Rest::of(cage, position).deduce(position, move |rest, telling| {
                rest.tell_cage(telling);
                rest.tell_combinations(telling, &fitting);
                rest.tell_options(telling, &supported);
            });
            search.offer(
                deduction.eliminates(unsupported(cage, position, &supported)).of_length(length),
            )?;
        }
    }
    GO_ON
}

pub(super) fn must_hold(position: &Position, search: &mut Search<'_>) -> Flow {
    for (cage, options) in open_cages(position) {
        let fitting = cage.fitting(&options);
        let common = fitting
            .iter()
            .fold(position.candidates_in(cage.added), |common, &digits| common & digits);
        let out_of_sight = |digit| {
            position.marks(
                position.geometry.seeing_all(cage.added & position.holders(digit)),
                Digits::only(digit),
            )
        };
        let eliminations: Vec<Mark> = common.iter().flat_map(out_of_sight).collect();
        if eliminations.is_empty() {
            continue;
        }
        let digits: Digits = eliminations.iter().map(|mark| mark.digit).collect();
        let deduction = Rest::of(cage, position).deduce(position, move |rest, telling| {
            rest.tell_cage(telling);
            rest.tell_combinations(telling, &fitting);
            if fitting.len() > 1 {
                let digits = telling.words.digits(digits);
                tell!(
                    telling,
                    "Each of them has {digits}.",
                    "En todos los casos aparece {digits}."
                );
            }
            for digit in digits.iter() {
                telling.one_of(Group { digit, cells: rest.open & telling.position.holders(digit) });
            }
        });
        search.offer(deduction.eliminates(eliminations))?;
    }
    GO_ON
}

/// A cell or a cage that sees all of another cage, with the sets of digits that it can take.
struct Rival<'g> {
    cells: Cells,
    cage: Option<&'g Sum>,
    choices: Vec<Digits>,
}

pub(super) fn conflict(position: &Position, search: &mut Search<'_>) -> Flow {
    let as_rival = |(cage, options): (_, Options)| {
        let cage: &Sum = cage;
        let open = position.candidates_in(cage.added);
        let choices = cage.fitting(&options).into_iter().map(|digits| digits & open).collect();
        Rival { cells: cage.added & position.empty(), cage: Some(cage), choices }
    };
    let of_cell = |cell| Rival {
        cells: Cells::only(cell),
        cage: None,
        choices: position.candidates(cell).iter().map(Digits::only).collect(),
    };
    let rivals: Vec<Rival<'_>> =
        position.empty().iter().map(of_cell).chain(open_cages(position).map(as_rival)).collect();
    for (cage, options) in open_cages(position) {
        let watchers = position.geometry.seeing_all(cage.added & position.empty());
        let open = position.candidates_in(cage.added);
        let fitting = cage.fitting(&options);
        let mut supported = [Digits::NONE; 16];
        let mut barred = Vec::new();
        for &digits in &fitting {
            let is_starved = |rival: &&Rival<'_>| {
                rival.cells.within(watchers)
                    && rival.choices.iter().all(|choice| choice.meets(digits & open))
            };
            match rivals.iter().find(is_starved) {
                Some(rival) => barred.push((digits & open, rival.cells, rival.cage.cloned())),
                None => cage.support(&options, digits, &mut supported),
            }
        }
        if barred.is_empty() || supported == options {
            continue;
        }
        let others = barred.iter().fold(Cells::NONE, |all, entry| all | entry.1);
        let mut deduction = Rest::of(cage, position).deduce(position, move |rest, telling| {
            rest.tell_cage(telling);
            rest.tell_combinations(telling, &fitting);
            barred.iter().for_each(|(digits, cells, cage)| {
                tell_barred(telling, *digits, *cells, cage.as_ref())
            });
            rest.tell_options(telling, &supported);
        });
        deduction.pattern.extend(position.marks(others, Digits::EVERY));
        deduction.rests_on.extend(others.iter().map(Need::Cell));
        search.offer(deduction.eliminates(unsupported(cage, position, &supported)))?;
    }
    GO_ON
}

fn tell_barred(telling: &mut Telling<'_>, digits: Digits, cells: Cells, cage: Option<&Sum>) {
    let words = telling.words;
    let taken = words.addition(digits);
    let rival = cage.map_or_else(|| words.cells(cells), |cage| cage_name(words, cage));
    tell!(
        telling,
        "It is not {taken}: {rival} sees all those cells, and cannot do without one of those digits.",
        "No es {taken}: {rival} ve todas esas casillas, y necesita alguna de esas cifras."
    );
}
