//! A plain reader of a 9×9 step's English lines, which takes nothing on trust.
//!
//! What a line says of the position is compared with it. What a line concludes must follow, by
//! brute force, from the lines before it and the puzzle's rules. A wording that it
//! does not know fails the test.

mod board;
mod forcing;
mod knowledge;
mod sentence;
mod sum;
mod variants;

use board::{Board, DIGITS, Mark, marks};
use cacumen_sudoku::{Step, Technique};
use knowledge::Knowledge;
use sentence::{Sentence, Unit};
use variants::Named;

/// How lines start that only give a rule or lead up to a conclusion, which is checked where it is drawn.
const SIGNPOSTS: [&str; 19] = [
    "S set with one candidate more",
    "So they use those digits up",
    "So those cells have room",
    "So the rest of U",
    "Each needs its own N",
    "If the fin has",
    "Where a unit has just two places",
    "So all the cells of one colour",
    "The set that goes without",
    "Neither can go without",
    "S cannot go without both",
    "Whichever it is",
    "Both ways, set S goes without",
    "If instead C is N",
    "S and S lie in U",
    "In these sets, every place",
    "S and S can each have",
    "The sets have N cells",
    "So outside S and S",
];

struct Reader<'b> {
    board: &'b Board,
    named: Named,
    /// What is known at each depth of supposition.
    scopes: Vec<Knowledge<'b>>,
    sets: Vec<Vec<usize>>,
    /// The corners of a rectangle.
    corners: Vec<usize>,
    /// What the open supposition is said to lead to, and its latest link.
    chain: (Vec<Mark>, Vec<Mark>),
}

/// Fails unless each line of a step follows. The step must have its position.
pub fn check(step: &Step) {
    let board = &Board::new(step.before().unwrap());
    let as_marks = |all: &[cacumen_sudoku::Candidate]| -> Vec<Mark> {
        all.iter().map(|c| (usize::from((c.row - 1) * 9 + c.col - 1), c.digit.into())).collect()
    };
    let placed = as_marks(&step.placements);
    let removed = as_marks(&step.eliminations);
    let mut reader = Reader {
        board,
        named: Named::default(),
        scopes: vec![Knowledge::new(board)],
        sets: Vec::new(),
        corners: Vec::new(),
        chain: Default::default(),
    };
    match step.technique.unwrap() {
        Technique::ForcingChain => {
            return assert_eq!(
                removed,
                [forcing::refuted(&step.lines[1..], board, forcing::Shown::default())]
            );
        }
        Technique::BugPlusOne => return reader.check_bug(placed[0]),
        _ => {}
    }
    for line in &step.lines[1..] {
        if line.depth + 1 < reader.scopes.len() {
            reader.close_supposition();
        }
        let follows = reader.read(&Sentence::new(&line.text), placed.first());
        assert!(follows, "{}\ndoes not follow in\n{}\n{:?}", line.text, step.text, step.marks);
    }
    assert!(
        reader.known().shows(&removed, false)
            && (placed.is_empty() || reader.known().shows(&placed, true)),
        "{}",
        step.text
    );
}

impl<'b> Reader<'b> {
    fn known(&self) -> &Knowledge<'b> {
        self.scopes.last().unwrap()
    }

    fn note(&mut self, marks: &[Mark], holds: bool) {
        *self.scopes.last_mut().unwrap() = self.known().with(marks, holds);
    }

    fn conclude(&mut self, marks: &[Mark], holds: bool) -> bool {
        let follows = self.known().shows(marks, holds);
        self.note(marks, holds);
        follows
    }

    fn left(&self, marks: Vec<Mark>) -> Vec<Mark> {
        marks.into_iter().filter(|mark| self.board.candidates.contains(mark)).collect()
    }

    /// Notes the candidates of each cell, if they are among `digits`.
    fn cells_allow(&mut self, cells: &[usize], digits: &[usize]) -> bool {
        cells.iter().all(|&cell| {
            let ways = self.left(marks(&[cell], &DIGITS));
            self.note(&ways, true);
            !ways.is_empty() && ways.iter().all(|way| digits.contains(&way.1))
        })
    }

    /// Notes the places of each digit in each unit, if they are among `cells`.
    fn fit_only(&mut self, units: &[Unit], digits: &[usize], cells: &[usize]) -> bool {
        units.iter().flat_map(|&unit| digits.iter().map(move |&digit| (unit, digit))).all(
            |(unit, digit)| {
                let ways = self.left(marks(&self.board.cells_of(&[unit]), &[digit]));
                self.note(&ways, true);
                !ways.is_empty() && ways.iter().all(|way| cells.contains(&way.0))
            },
        )
    }

    /// Checks that a chain reached what it promised, and keeps what it read of the position.
    fn close_supposition(&mut self) {
        let inner = self.scopes.pop().unwrap();
        assert!(inner.shows(&self.chain.0, true));
        let stated = inner.choices.into_iter().filter(|choice| self.is_need(choice));
        self.scopes[0].choices = [self.scopes[0].choices.clone(), stated.collect()].concat();
    }

    /// Whether some marks are all the ways to fill a cell, or to place a digit in a unit.
    fn is_need(&self, choice: &[Mark]) -> bool {
        let (cell, digit) = choice[0];
        let units = self.board.units.iter().filter(|unit| unit.1.has(cell));
        let needs = units
            .map(|unit| marks(&self.board.cells_of(&[unit.0]), &[digit]))
            .chain([marks(&[cell], &DIGITS)]);
        needs.map(|ways| self.left(ways)).any(|ways| ways == choice)
    }

    fn check_bug(&self, placed: Mark) {
        let rest: Vec<Mark> =
            self.board.candidates.iter().copied().filter(|&mark| mark != placed).collect();
        let is_paired =
            |ways: Vec<Mark>| matches!(ways.iter().filter(|way| rest.contains(way)).count(), 0 | 2);
        let in_units =
            self.board.units.iter().flat_map(|unit| {
                DIGITS.map(|digit| marks(&self.board.cells_of(&[unit.0]), &[digit]))
            });
        assert!(in_units.chain((0..81).map(|cell| marks(&[cell], &DIGITS))).all(is_paired));
    }

    /// Whether a line is true. `placed` is the digit that its step writes, which a single withholds.
    fn read(&mut self, sentence: &Sentence, placed: Option<&Mark>) -> bool {
        let Sentence { wording, cells: c, units: u, numbers: n, sets, .. } = sentence;
        let board = self.board;
        let within = |units: &[Unit]| board.cells_of(units);
        let claim = |index: usize| marks(&c[index], &n[index]);
        match &**wording {
            "C is the last empty cell of U." => {
                let is_alone = self.left(marks(&within(&u[0]), &DIGITS)).len() == 1;
                is_alone && self.cells_allow(&c[0], &[placed.unwrap().1])
            }
            "Every digit but one is ruled out for C." => {
                self.cells_allow(&c[0], &[placed.unwrap().1])
            }
            "In U, only one cell can take N." => self.fit_only(&u[0], &n[0], &[placed.unwrap().0]),
            _ if wording.starts_with("It sees N in C") => (0..c.len()).all(|at| {
                board.digits[c[at][0]] == n[at][0] && board.sees(c[at][0], placed.unwrap().0)
            }),
            "The N in C rules out C." | "The N in C rule out C." => {
                c[0].iter().all(|&copy| board.digits[copy] == n[0][0])
                    && c[1].iter().all(|&cell| c[0].iter().any(|&copy| board.sees(cell, copy)))
            }
            "An earlier elimination removed N from C." => self.left(claim(0)).is_empty(),
            "In U, the digit N fits only in U." => self.fit_only(&u[0], &n[0], &within(&u[1])),
            "In U, the digit N fits only in U, and in the fin: C." => {
                self.fit_only(&u[0], &n[0], &[within(&u[1]), c[0].clone()].concat())
            }
            "In U, the digit N fits only in the corners." => {
                self.fit_only(&u[0], &n[0], &self.corners.clone())
            }
            "In U, the digits N fit only in C." | "In U, the N is in C." => {
                self.fit_only(&u[0], &n[0], &c[0])
            }
            "In U, C can hold only N."
            | "C can only be N."
            | "C can only be N. Call its digit S, and the other S." => {
                self.cells_allow(&c[0], &n[0])
            }
            "C can only be N too, and sees C, so it is S." => {
                self.cells_allow(&c[0], &n[0]) && board.sees(c[0][0], c[1][0])
            }
            "C share U, so they cannot both be N." => {
                c[0].iter().all(|cell| within(&u[0]).contains(cell))
            }
            "C share a cage, so they cannot both be N." => {
                board.cages.iter().any(|cage| c[0].iter().all(|&cell| cage.0.has(cell)))
            }
            "If C is N, then C, which sees it and can only be N, is N." => {
                self.cells_allow(&c[1], &n[1])
                    && self.known().with(&claim(0), true).shows(&marks(&c[1], &n[2]), true)
            }
            "If C is N, U cannot have it in U, so C is N." => {
                self.known().with(&claim(0), true).shows(&claim(1), true)
            }
            "So C is N."
            | "So C is N, and can be nothing else."
            | "The only way out is for C to be N." => self.conclude(&claim(0), true),
            "C sees both of those, so it cannot be N."
            | "C sees all of those, so it cannot be N."
            | "C sees that cell, so it cannot be N."
            | "C see both of those, so they cannot be N."
            | "C see all of those, so they cannot be N."
            | "C see that cell, so they cannot be N." => {
                let those = self.known().choices.last().unwrap();
                c[0].iter().all(|&cell| those.iter().all(|mark| board.sees(cell, mark.0)))
                    && self.conclude(&claim(0), false)
            }
            "C sees C, so it cannot be N." => {
                c[1].iter().all(|&cell| board.sees(cell, c[0][0]))
                    && self.conclude(&claim(0), false)
            }
            "C see each other, so no cell of colour S is N." => {
                board.sees(c[0][0], c[0][1]) && self.conclude(&claim(0), false)
            }
            "So either C is N, or it sees the N in C. Both ways, it cannot be N." => {
                self.conclude(&[claim(0), claim(1)].concat(), true)
                    && self.conclude(&marks(&c[0], &n[2]), false)
            }
            "So N in C would force N by turns into all four corners." => {
                self.conclude(&claim(0), false)
            }
            "Set S is C, in U: N cells with N candidates, N."
            | "Set S is C alone: N cell with N candidates, N." => {
                self.sets.push(c[0].clone());
                let is_in_unit =
                    u.iter().all(|unit| c[0].iter().all(|cell| within(unit).contains(cell)));
                is_in_unit
                    && [c[0].len(), n[2].len()] == [n[0][0], n[1][0]]
                    && self.cells_allow(&c[0], &n[2])
            }
            "Every N of S sees every N of S, so at most one of the two holds N." => {
                let [one, other] =
                    [0, 1].map(|index| self.left(marks(&self.sets[sets[index]], &n[0])));
                one.iter().all(|a| other.iter().all(|b| board.sees(a.0, b.0)))
            }
            "C are the corners of a rectangle that lies in two boxes." => {
                self.corners.clone_from(&c[0]);
                // Every unit and every cage must keep its digits through the swap.
                let groups = board
                    .units
                    .iter()
                    .map(|unit| unit.1)
                    .chain(board.cages.iter().map(|cage| cage.0));
                groups
                    .map(|group| group.filter(|cell| c[0].contains(&cell)).len())
                    .all(|count| count == 0 || count == 2)
            }
            "If they held only N, the two could be swapped, and the puzzle would have a second solution." =>
            {
                let others: Vec<usize> =
                    DIGITS.into_iter().filter(|digit| !n[0].contains(digit)).collect();
                self.note(&self.left(marks(&self.corners, &others)), true);
                self.cells_allow(&self.corners.clone(), &DIGITS)
            }
            "That corner and C are N cells of U that can hold only N." => {
                n[0] == [c[0].len() + 1] && self.cells_allow(&c[0], &n[1])
            }
            "Suppose that C is not N. Then, link by link, C is N."
            | "Suppose that C are not N. Then, link by link, C is N." => {
                self.chain = (claim(1), claim(0));
                self.scopes.push(self.known().with(&claim(0), false));
                true
            }
            "Then C is N, its only other candidate." => {
                self.cells_allow(&c[0], &DIGITS) && self.link(claim(0), true)
            }
            "Then C is N, since U has no other place for it." => {
                let ends: Vec<usize> =
                    self.chain.1.iter().map(|mark| mark.0).chain(c[0].clone()).collect();
                self.fit_only(&u[0], &n[0], &ends) && self.link(claim(0), true)
            }
            "Then C is N, since set S goes without N, and holds all its other digits." => {
                self.known().shows(&self.left(marks(&self.sets[sets[0]], &n[1])), false)
                    && self.link(claim(0), true)
            }
            _ if wording.starts_with("Then C is not N")
                || wording.starts_with("Then C are not N") =>
            {
                u.iter().all(|unit| c[0].iter().all(|cell| within(unit).contains(cell)))
                    && self.link(claim(0), false)
            }
            _ if wording.starts_with("Remove N from C") => {
                (0..c.len()).all(|index| self.known().shows(&claim(index), false))
            }
            "Write N in C." => self.known().shows(&claim(0), true),
            _ => self
                .read_variant(sentence)
                .unwrap_or_else(|| SIGNPOSTS.iter().any(|start| wording.starts_with(start))),
        }
    }

    /// Concludes the next link of a chain.
    fn link(&mut self, marks: Vec<Mark>, holds: bool) -> bool {
        let follows = self.conclude(&marks, holds);
        self.chain.1 = marks;
        follows
    }
}
