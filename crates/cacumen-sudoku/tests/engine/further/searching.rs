//! Counts, verdicts, conflicts and IDs, on random mixes of rules.

use super::twin::Twin;
use super::{blank, refusal, variants};
use crate::support::*;
use cacumen_core::{Seed, Stream};
use cacumen_sudoku::*;

fn pick<T: Clone>(all: &[T], stream: &mut Stream) -> T {
    all[stream.below(all.len() as u32) as usize].clone()
}

/// A walk of touching cells. It may be cut short at the edge.
fn walk(side: u32, length: u32, can_slant: bool, stream: &mut Stream) -> Vec<[i32; 2]> {
    let mut cells = vec![[(); 2].map(|()| 1 + stream.below(side) as i32)];
    for _ in 0..8 * length {
        let way = [(); 2].map(|()| stream.below(3) as i32 - 1);
        let next = [0, 1].map(|axis| cells[cells.len() - 1][axis] + way[axis]);
        let is_inside = next.iter().all(|line| (1..=side as i32).contains(line));
        if cells.len() < length as usize
            && is_inside
            && !cells.contains(&next)
            && (can_slant || way.contains(&0))
        {
            cells.push(next);
        }
    }
    cells
}

/// One rule with one item, which takes no account of any solution.
fn any_rule(side: u32, stream: &mut Stream) -> String {
    let named = |cells: Vec<[i32; 2]>| {
        String::from_iter(cells.iter().map(|[row, col]| format!("r{row}c{col}")))
    };
    let line = named(walk(side, 2 + stream.below(3), true, stream));
    let pair = named(walk(side, 2, false, stream));
    let [a, b, c] = [(); 3].map(|()| 1 + stream.below(side - 1));
    let diagonal = named((1..=a as i32 + 1).map(|row| [row, a as i32 + 2 - row]).collect());
    let sum = (a + 1) * side / 2 + stream.below(3);
    let flag = pick(
        &[
            "diagonal",
            "disjoint",
            "anti-knight",
            "anti-king",
            "non-consecutive",
            "non-double",
            "non-xv",
        ],
        stream,
    );
    let rules = [
        flag.to_owned(),
        format!("{}={pair}", pick(&["white", "black", "x", "v", "greater"], stream)),
        format!("{}={pair}", pick(&["white", "black", "odd", "even", "greater"], stream)),
        format!("{}={line}", pick(&["thermo", "arrow", "whisper", "renban", "palindrome"], stream)),
        format!("{}={line}", pick(&["thermo", "arrow", "renban", "cages"], stream)),
        format!("whisper={a}:{line}"),
        format!("quad={}:r{b}c{c}", pick(&["1", "12", "11", "234", "1123", "1234"], stream)),
        format!("sandwich={}:{}{b}", pick(&[0, 2, 3, 5], stream), pick(&["r", "c"], stream)),
        format!("little-killer={sum}:{diagonal}"),
    ];
    format!("+{}", pick(&rules, stream))
}

/// Small grids with some clues of a plain solution, and from one to four rules.
fn mixes(count: usize) -> Vec<Puzzle> {
    let stream = &mut Seed::from_text("mixes").stream();
    let full = made(&any_of_size(6), "mixes", 20);
    let mix = |index: usize| {
        let side = if index.is_multiple_of(3) { 6 } else { 4 };
        let solution = pick(&full, stream).solution().to_string();
        let clue = |digit| if stream.below(10) < 3 { digit } else { '.' };
        let cells = if side == 6 { solution.chars().map(clue).collect() } else { blank(4, "") };
        let rules = String::from_iter((0..=stream.below(4)).map(|_| any_rule(side, stream)));
        (cells + &rules).parse().ok()
    };
    (0..count).filter_map(mix).collect()
}

fn counted(puzzle: &Puzzle) -> u64 {
    count(puzzle, &CountOptions::new(), &Control::new()).unwrap().count
}

#[test]
fn counts_agree_with_the_twin_on_random_mixes() {
    let mut seen = [0; 3];
    for puzzle in mixes(900) {
        let line = puzzle.clues().to_string();
        let solutions = Twin::new(&line).solutions();
        assert_eq!(counted(&puzzle), solutions.len() as u64, "{line}");
        seen[solutions.len().min(2)] += 1;
        if let [only] = &solutions[..] {
            assert_eq!(solved(&puzzle).to_string(), *only, "{line}");
            assert_finished_by_logic(&puzzle);
        }
    }
    assert!(seen.iter().all(|&count| count >= 20), "{seen:?}");
}

#[test]
fn a_full_grid_is_correct_and_free_of_conflicts_just_if_the_twin_says_so() {
    let plain = Twin::new(&blank(4, "")).solutions();
    let mut correct = 0;
    for puzzle in mixes(300).into_iter().filter(|it| it.size().side() == 4 && counted(it) > 0) {
        let twin = Twin::new(&puzzle.clues().to_string());
        for answer in plain.iter().step_by(7) {
            let verdict = check(&puzzle, answer, &CheckOptions::new(), &Control::new()).unwrap();
            let played = puzzle.clone().with_position(&answer.parse().unwrap()).unwrap();
            assert_eq!(verdict.correct, twin.is_solved_by(answer), "{} {answer}", puzzle.clues());
            assert_eq!(
                verdict.correct,
                layout(&played).conflicts.is_empty(),
                "{} {answer}",
                puzzle.clues()
            );
            correct += usize::from(verdict.correct);
        }
    }
    assert!(correct > 100);
}

#[test]
fn a_line_an_id_and_a_link_each_keep_every_rule() {
    let generated =
        variants().map(|it| made(&any_of_size(9).variant([it]), "kept", 1)[0].puzzle().clone());
    for puzzle in mixes(200).into_iter().chain(generated) {
        for format in [Format::Line, Format::Id, Format::FPuzzles] {
            let text = text_in(&puzzle, format).unwrap();
            assert_eq!(text.parse::<Puzzle>().unwrap(), puzzle, "{format}");
        }
        let is_further = puzzle.clues().variant().iter().any(|&it| it > Variant::Killer);
        assert_eq!(puzzle.id().starts_with("s3-"), is_further);
        assert!(canon(puzzle.clues()).is_err());
    }
}

#[test]
fn the_most_rules_that_a_grid_may_have_are_all_obeyed() {
    let solution = made(&any_of_size(16), "large", 1)[0].solution().clone();
    let digit = |[row, col]: [usize; 2]| solution.digits()[row * 16 + col];
    let name = |[row, col]: [usize; 2]| format!("r{}c{}", row + 1, col + 1);
    let places = (0..16).flat_map(|row| (0..15).map(move |col| [[row, col], [row, col + 1]]));
    let pairs = Vec::from_iter(places.flat_map(|pair| [pair, pair.map(|[row, col]| [col, row])]));
    let thermo = |pair: &[[usize; 2]; 2], is_true: bool| {
        let is_rising = digit(pair[0]) < digit(pair[1]);
        if is_rising == is_true {
            name(pair[0]) + &name(pair[1])
        } else {
            name(pair[1]) + &name(pair[0])
        }
    };
    for wrong in [None, Some(0), Some(pairs.len() - 1)] {
        let items = pairs.iter().enumerate().map(|(at, pair)| thermo(pair, Some(at) != wrong));
        let puzzle: Puzzle =
            format!("{solution}+thermo={}", Vec::from_iter(items).join("/")).parse().unwrap();
        assert_eq!(counted(&puzzle), u64::from(wrong.is_none()));
        assert_eq!(Puzzle::from_id(&puzzle.id()).unwrap(), puzzle);
    }
    let both: Puzzle = format!("{solution}+diagonal+disjoint").parse().unwrap();
    assert_eq!(counted(&both), 0);
    assert!(refusal(&blank(9, &"+white=r1c1r1c2".repeat(800))).contains("more than 1500 cells"));
}

#[test]
fn a_broken_rule_gets_its_place_and_cause() {
    let cases = [
        (
            "+thermo=r1c1r1c2r1c3r1c4r2c4",
            "the thermometer at r1c1 has 5 cells, but there are only 4",
        ),
        ("+thermo=r1c1r1c3", "goes from r1c1 to r1c3, which do not touch"),
        ("+thermo=r1c1r1c2r1c1", "names r1c1 twice"),
        ("+arrow=r2c2", "the arrow at r2c2 needs two cells or more"),
        ("+white=r1c1r2c2", "the white dot at r1c1 lies between r1c1 and r2c2, which do not touch"),
        ("+x=r1c1r1c2r1c3", "must name the two cells that it joins, and names 3"),
        ("+whisper=4:r1c1r1c2", "asks for a difference of 4"),
        ("+renban=r1c1r1c2r4c4", "goes from r1c2 to r4c4"),
        ("+quad=15:r1c1", "the quadruple at r1c1 must list one to four digits, each from 1 to 4"),
        ("+quad=12:r4c4", "\"12:r4c4\" does not fit +quad"),
        ("+sandwich=4:c2", "the sandwich of column 2 cannot add up to 4"),
        ("+sandwich=r2", "\"r2\" does not fit +sandwich"),
        ("+little-killer=5:r2c2r3c3", "must name each cell of a diagonal"),
        ("+little-killer=9:r1c2r2c1", "cannot be 9: its cells make from 2 to 8"),
        ("+anti-king=r1c1", "write it as +anti-king"),
        ("+kropki=r1c1r1c2", "kropki is written +white=r1c1r1c2"),
        ("+thermo=r1c1r1c2 r1c3", "stands apart"),
        ("+zipper=r1c1r1c2", "(zipper)"),
    ];
    for (rules, cause) in cases {
        let message = refusal(&blank(4, rules));
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn an_option_adds_only_a_rule_that_has_no_marks() {
    let read = |variant| Puzzle::parse(&blank(4, ""), &ReadOptions::new().variant([variant]));
    assert_eq!(read(Variant::AntiKnight).unwrap().clues().to_string(), blank(4, "+anti-knight"));
    assert!(read(Variant::Thermo).unwrap_err().to_string().contains("+thermo=r1c1"));
}
