//! `check` and `analyze`, against the plain twin's list of every solution.

use crate::support::{FIRST, any_of_size, hinted, index, made};
use crate::twin::Twin;
use cacumen_core::{Seed, Stream};
use cacumen_sudoku::*;

const SMALL: &str = "1.....2..3.....4";

/// The line of a puzzle, as its cells and its rules.
#[derive(Clone)]
struct Draft(Vec<u8>, String);

impl Draft {
    fn line(&self) -> String {
        format!("{}{}", str::from_utf8(&self.0).unwrap(), self.1)
    }

    fn with(&self, cell: usize, sign: u8) -> Self {
        let mut changed = self.clone();
        changed.0[cell] = sign;
        changed
    }

    fn solutions(&self) -> Vec<Vec<u8>> {
        let line = self.line();
        let is_further = line.parse::<Puzzle>().unwrap().id().starts_with("s3-");
        let solutions = if is_further {
            crate::further::twin::Twin::new(&line).solutions()
        } else {
            Twin::new(&line).all_solutions()
        };
        solutions.into_iter().map(String::into_bytes).collect()
    }

    fn clues(&self) -> Vec<usize> {
        (0..self.0.len()).filter(|&cell| self.0[cell] != b'.').collect()
    }

    fn any_digit(&self, stream: &mut Stream) -> u8 {
        b'1' + stream.below(self.0.len().isqrt() as u32) as u8
    }
}

fn pick(cells: &[usize], stream: &mut Stream) -> usize {
    cells[stream.below(cells.len() as u32) as usize]
}

/// Puzzles of each rule, each as it is made, with more clues, with fewer, and with a stray one.
fn drafts(stream: &mut Stream) -> Vec<Draft> {
    let mut all = Vec::new();
    let rules = FIRST
        .into_iter()
        .chain([Variant::AntiKnight, Variant::Kropki, Variant::Arrow])
        .map(|rule| vec![rule]);
    for (rules, side) in rules.map(|it| (it, 6)).chain([4, 6, 9].map(|side| (Vec::new(), side))) {
        let side = if rules == [Variant::Windoku] { 9 } else { side };
        for puzzle in made(&any_of_size(side).variant(rules), "judging", 4) {
            let line = puzzle.to_string();
            let (cells, rules) = line.split_at(side * side);
            let draft = Draft(cells.into(), rules.into());
            let blanks: Vec<usize> = (0..cells.len()).filter(|&it| draft.0[it] == b'.').collect();
            let more = pick(&blanks, stream);
            all.push(draft.with(more, b'0' + puzzle.solution().digits()[more]));
            all.push(draft.with(pick(&blanks, stream), draft.any_digit(stream)));
            if !draft.clues().is_empty() {
                let fewer = draft.with(pick(&draft.clues(), stream), b'.');
                all.extend((side < 9).then(|| fewer.with(pick(&draft.clues(), stream), b'.')));
                all.push(fewer);
            }
            all.push(draft);
        }
    }
    let is_small = |draft: &Draft| analyzed(&draft.line()).count < 400;
    all.into_iter().filter(is_small).collect()
}

fn analyzed(line: &str) -> Analysis {
    analyze(&line.parse().unwrap(), &AnalyzeOptions::new(), &Control::new()).unwrap()
}

fn checked(line: &str, answer: &str) -> Result<Verdict> {
    check(&line.parse().unwrap(), answer, &CheckOptions::new(), &Control::new())
}

#[test]
fn an_analysis_is_what_the_list_of_solutions_says() {
    let mut seen = [0; 3];
    for draft in drafts(&mut Seed::from_text("analyze").stream()) {
        let line = draft.line();
        let found = analyzed(&line);
        let solutions = draft.solutions();
        let cell_of = |it: &Candidate| index(found.puzzle.size(), it.row, it.col);
        let cells = |clues: &[Candidate]| clues.iter().map(cell_of).collect::<Vec<_>>();
        assert!(found.proven && found.exact && found.count == solutions.len() as u64, "{line}");
        for (cell, digits) in found.candidates.iter().enumerate() {
            let is_true = |digit: &u8| solutions.iter().any(|it| it[cell] == b'0' + digit);
            assert_eq!(*digits, (1..=9).filter(is_true).collect::<Vec<_>>(), "{line}");
        }
        let without = |cell: usize| draft.with(cell, b'.').line().parse::<Puzzle>().unwrap();
        let status = |cell| {
            solve(&without(cell), &SolveOptions::new().engine(Engine::Dlx), &Control::new())
                .unwrap()
                .status
        };
        let those = |wanted: &dyn Fn(Status) -> bool| {
            draft.clues().into_iter().filter(|&cell| wanted(status(cell))).collect::<Vec<_>>()
        };
        seen[solutions.len().min(2)] += 1;
        match solutions.len() {
            0 => assert_eq!(cells(&found.suspects), those(&|it| it != Status::None), "{line}"),
            1 => {
                assert_eq!(cells(&found.redundant), those(&|it| it == Status::Unique), "{line}");
                let level = |it| crate::support::rated(&without(cell_of(it))).level.unwrap();
                assert!(
                    found.redundant.iter().map(level).eq(found.without.iter().map(|it| it.level))
                );
            }
            _ => {
                let has =
                    |solution: &Vec<u8>, it: &Candidate| solution[cell_of(it)] == b'0' + it.digit;
                let left =
                    solutions.iter().filter(|it| found.additions.iter().all(|clue| has(it, clue)));
                assert_eq!(left.count(), 1, "{line}");
                let is_alone = |own: &Vec<u8>, cell: usize| {
                    solutions.iter().filter(|it| it[cell] == own[cell]).count() == 1
                };
                let one_will_do =
                    solutions.iter().any(|own| (0..own.len()).any(|cell| is_alone(own, cell)));
                assert_eq!(found.additions.len() == 1, one_will_do, "{line}");
            }
        }
    }
    assert!(seen.iter().all(|&count| count >= 15), "{seen:?}");
}

#[test]
fn a_verdict_is_what_the_list_of_solutions_says() {
    let stream = &mut Seed::from_text("check").stream();
    for draft in drafts(stream) {
        let line = draft.line();
        let solutions = draft.solutions();
        let Some(last) = solutions.last() else {
            assert_eq!(checked(&line, "").unwrap_err().code(), ErrorCode::InvalidPuzzle);
            continue;
        };
        for slips in 0..4 {
            let mut answer = last.clone();
            for _ in 0..slips {
                let sign = if stream.below(4) == 0 { b'.' } else { draft.any_digit(stream) };
                answer[stream.below(last.len() as u32) as usize] = sign;
            }
            let verdict = checked(&line, str::from_utf8(&answer).unwrap()).unwrap();
            assert_eq!(verdict.correct, solutions.contains(&answer), "{line}");
            let side = Size::new(last.len().isqrt()).unwrap();
            let mistakes = verdict.mistakes.iter().map(|it| index(side, it.row, it.col));
            let fits = |solution: &Vec<u8>| {
                let blanks = (0..last.len()).filter(|&cell| draft.0[cell] == b'.');
                let right = blanks.clone().filter(|&cell| answer[cell] == solution[cell]).count();
                let wrong =
                    (0..last.len()).filter(|&it| ![b'.', solution[it]].contains(&answer[it]));
                verdict.score == right as f64 / blanks.count() as f64 && wrong.eq(mistakes.clone())
            };
            assert!(solutions.iter().any(fits), "{line} {verdict:?}");
        }
    }
}

#[test]
fn a_verdict_names_the_first_fault() {
    let killer = "................+cages=3:r1c1r1c2";
    for (puzzle, answer, text) in [
        (SMALL, "Here it is:\n1 2 | 4 3\n3 4 | 2 1\n----+----\n4 3 | 1 2\n2 1 | 3 4", "Correct."),
        (SMALL, "[[1,2,4,3],[3,4,2,1],[4,3,1,2],[2,1,3,4]]", "Correct."),
        (SMALL, "2143342143122134", "The clue 1 in r1c1 has been changed to 2."),
        (SMALL, "1223342143122134", "The digit 2 is repeated in row 1: r1c2 and r1c3."),
        (SMALL, "14....2..3.....4", "The 4 in r1c2 is wrong: the grid cannot be finished with it."),
        (SMALL, "1.43342143122134", "No digit is given for r1c2."),
        (SMALL, SMALL, "12 cells are empty, and the first is r1c2."),
        (
            SMALL,
            "124334214312213",
            "The answer cannot be read: it has 15 cells, and the puzzle has 16.",
        ),
        (killer, "1324241331424231", "The cage of r1c1 and r1c2 adds up to 4, not 3."),
    ] {
        assert_eq!(checked(puzzle, answer).unwrap().text, text);
    }
}

#[test]
fn a_hint_leads_with_the_one_clue_at_fault() {
    let line = "437.6.5216.8.15749..1.47..8.1.47.8.3.84..1.7.7.3.821948..7.491..7.1..4.6149.5...7";
    let hint = hinted(&line.parse().unwrap(), &HintOptions::new());
    assert_eq!(hint.flagged().iter().map(|it| (it.row, it.col)).collect::<Vec<_>>(), [(1, 2)]);
    assert!(hint.text.contains("the 3 in r1c2"), "{}", hint.text);
}

#[test]
fn an_empty_grid_gets_clues_that_leave_one_solution() {
    for side in [9, 16] {
        let mut digits = vec![0; side * side];
        let blank = Grid::from_digits(&digits).unwrap();
        let found =
            analyze(&blank.clone().into(), &AnalyzeOptions::new().limit(9), &Control::new())
                .unwrap();
        assert!(!found.exact && found.candidates.iter().all(|it| it.len() == side));
        found
            .additions
            .iter()
            .for_each(|it| digits[index(blank.size(), it.row, it.col)] = it.digit);
        let finished = Grid::from_digits(&digits).unwrap().into();
        assert_eq!(crate::support::solved(&finished).status, Status::Unique);
    }
}
