//! The digits of a renban line are consecutive, in any order. The line may branch.

use crate::Size;
use crate::model::digits::Digits;
use crate::model::rule::{
    Account, ConstraintList, Family, Item, Kernel, Link, Mechanism, Rule, Sentence, Shape, Tone,
};
use crate::model::ways::{MOST_CELLS, Options, matching};
use cacumen_core::say;

pub(super) static FAMILY: Family = Family::titled(["Renban lines", "Líneas renban"])
    .invented_by(|draft| draft.lines(&RENBAN, 3..=5, 60, fits));

pub(super) static RENBAN: Rule = Rule {
    name: "renban",
    noun: ["the renban line", "la línea renban"],
    example: "r1c1r1c2r2c3",
    link: Link::Lines("renban", Some("#C060C0")),
    task: |_, words| {
        say!(
            words.lang,
            "The digits on a wide band are consecutive, in any order, with no repeat.",
            "Las cifras de una banda ancha son consecutivas, en cualquier orden y sin repetir."
        )
    },
    check: |line, size| {
        line.check_room(size)?;
        line.check_joined(size, |at| joint(line, at, size).is_some())
    },
    arrange: |line, plan| plan.differ(line, line.all()),
    constrain,
    draw,
    ..Rule::USUAL
};

/// The latest earlier cell that the cell at an index touches.
fn joint(line: &Item, at: usize, size: Size) -> Option<usize> {
    line.cells[..at].iter().rposition(|cell| cell.touches(line.cells[at], size.side()))
}

fn draw(line: &Item, size: Size) -> Vec<Shape> {
    let mut branches = vec![vec![line.cells[0]]];
    for at in 1..line.cells.len() {
        if let Some(from) = joint(line, at, size).filter(|&from| from + 1 < at) {
            branches.push(vec![line.cells[from]]);
        }
        branches.last_mut().into_iter().for_each(|branch| branch.push(line.cells[at]));
    }
    branches.iter().map(|cells| Shape::along(cells, size, 46, Tone::Purple)).collect()
}

fn constrain(line: &Item, list: &mut ConstraintList<'_>) {
    let state: Sentence = |line, words| {
        let cells = words.cells(line.all());
        let count = line.cells.len();
        say!(
            words.lang,
            "The renban line of {cells} holds {count} consecutive digits.",
            "La línea renban de {cells} lleva {count} cifras consecutivas."
        )
    };
    let line = line.on(line.all().iter());
    let count = line.cells.len() as i32;
    let firsts = 1..=list.size.side() as i32 + 1 - count;
    let runs = firsts.map(|first| Digits::between(first, first + count - 1));
    list.add(line, state, Runs(runs.collect()));
}

/// Each set of consecutive digits that is as long as the line.
struct Runs(Vec<Digits>);

impl Runs {
    /// Those with a digit for each cell, and a cell for each digit.
    fn fitting(&self, options: &[Digits]) -> impl Iterator<Item = Digits> {
        let offered: Digits = options.iter().copied().collect();
        let fits =
            move |run: &Digits| run.within(offered) && options.iter().all(|own| own.meets(*run));
        self.0.iter().copied().filter(fits)
    }
}

impl Mechanism for Runs {
    fn limit(&self, options: &mut [Digits]) {
        let usable: Digits = self.fitting(options).collect();
        options.iter_mut().for_each(|own| *own &= usable);
    }

    fn tell(&self, account: &mut Account<'_>) {
        let words = account.words;
        let span = |run: Digits| {
            let first = run.least();
            let last = run.most();
            say!(words.lang, "{first} to {last}", "del {first} al {last}")
        };
        let runs = words.lang.or(self.fitting(account.before).map(span));
        let lost = words.digits(account.losers().into_iter().map(|at| account.lost(at)).collect());
        account.say(say!(
            words.lang,
            "With what its cells can hold, those can only be {runs}. That rules out {lost}.",
            "Con lo que admiten sus casillas, solo pueden ir {runs}. Eso descarta {lost}."
        ));
    }

    fn supported(&self, options: &[Digits]) -> Option<Options> {
        let mut supported = [Digits::NONE; MOST_CELLS];
        self.fitting(options).for_each(|run| matching::support(options, run, &mut supported));
        Some(supported)
    }

    fn kernel(&self) -> Kernel<'_> {
        Kernel::Runs(&self.0)
    }
}

fn fits(digits: &[u8], length: usize, _: u8) -> bool {
    let held = Digits::from_bits(digits.iter().fold(0, |set, digit| set | 1 << (digit - 1)));
    held.len() == digits.len() && held.most() - held.least() < length as i32
}
