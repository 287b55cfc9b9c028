//! Checks a forcing proof: each line must follow from exactly the facts that it cites.
//!
//! In a killer, what a sum has been said to rule out stands without being cited again.

use super::board::{Board, DIGITS, Mark, marks};
use super::sentence::Sentence;
use super::sum::Sum;
use crate::set::Set;
use cacumen_sudoku::Line;

type Fact = (Mark, bool);

/// What the lines so far have shown.
#[derive(Clone, Default)]
pub struct Shown {
    facts: Vec<Fact>,
    /// The marks that sums have ruled out.
    by_sums: Vec<Mark>,
}

fn fact(text: &str) -> Fact {
    let sentence = Sentence::new(text);
    ((sentence.cells[0][0], sentence.numbers[0][0]), !text.contains(" not "))
}

/// The facts that a line cites, and what it draws from them. `None` for a supposition.
fn inference(text: &str) -> Option<(Vec<Fact>, &str)> {
    if let Some(consequence) = text.strip_prefix("So ") {
        return Some((Vec::new(), consequence));
    }
    let (cited, consequence) = text.strip_prefix("Since ")?.rsplit_once(", ")?;
    Some((cited.split(", ").flat_map(|part| part.split(" and ")).map(fact).collect(), consequence))
}

/// The ways to meet the need that a consequence speaks of, and the one that it says is left.
fn need(board: &Board, consequence: &str) -> (Vec<Mark>, Option<Mark>) {
    let Sentence { wording, cells, units, numbers, .. } =
        Sentence::new(consequence.trim_end_matches('.'));
    let of_cell = || marks(&cells[0], &DIGITS);
    let of_unit = || marks(&board.cells_of(&units[0]), &numbers[0]);
    match &*wording {
        "C can only be N" => (of_cell(), Some((cells[0][0], numbers[0][0]))),
        "the N of U must go in C" => (of_unit(), Some((cells[0][0], numbers[0][0]))),
        "C has no candidate left" => (of_cell(), None),
        "U has no place left for N" => (of_unit(), None),
        _ => panic!("unknown wording: {wording}"),
    }
}

fn rules_out(board: &Board, facts: &[Fact], way: Mark) -> bool {
    facts.iter().any(|&(mark, holds)| if holds { board.clash(mark, way) } else { mark == way })
}

/// The sum that a line calls by this name, which must be true of the puzzle.
fn sum(board: &Board, name: &str) -> Sum {
    let cells = |text: &str| -> Set { Sentence::new(text).cells.concat().into_iter().collect() };
    let Some((claim, area)) =
        name.strip_suffix(')').and_then(|name| name.split_once(" (rule of 45 on "))
    else {
        let Sentence { wording, cells, numbers, .. } = Sentence::new(name);
        assert_eq!(wording, "the cage of N at C");
        return Sum::of_cage(board, cells[0][0], numbers[0][0]).expect(name);
    };
    let (total, added, taken) = match claim.strip_prefix("the difference ") {
        Some(equation) => {
            let (terms, total) = equation.split_once(" = ").unwrap();
            let (added, taken) = terms.split_once('-').unwrap();
            (total, cells(&added.replace('+', " ")), cells(&taken.replace('-', " ")))
        }
        None => {
            let (total, added) =
                claim.strip_prefix("the total of ").unwrap().split_once(" for ").unwrap();
            (total, cells(added), Set::default())
        }
    };
    let (sum, _) = Sum::of_units(board, &Sentence::new(area).units[0], added, taken).expect(name);
    assert_eq!(sum.total.to_string(), total, "{name}");
    sum
}

/// Checks what a line says that a sum needs by now, and gives the facts that follow.
fn narrowed(board: &Board, claim: &str, known: &[Fact]) -> Vec<Fact> {
    let claim = claim.trim_end_matches('.');
    let options =
        |cell| board.options(cell).filter(|digit| !rules_out(board, known, (cell, digit)));
    if let Some(name) = claim.strip_prefix("there is no way to make ") {
        let sum = sum(board, name);
        assert!(sum.fillings(board, options).is_empty(), "{claim}");
        let cells = Vec::from_iter(board.open(sum.cells()).iter());
        return marks(&cells, &DIGITS).into_iter().map(|mark| (mark, false)).collect();
    }
    let (name, needed) = claim.split_once(" needs ").unwrap();
    let Sentence { cells, numbers, .. } = Sentence::new(needed);
    let ways = marks(&cells[0], &numbers[0]);
    let fillings = sum(board, name).fillings(board, options);
    assert!(
        fillings.iter().all(|filling| filling.iter().any(|mark| ways.contains(mark))),
        "{claim}"
    );
    let facts = marks(&cells[0], &DIGITS).into_iter().map(|mark| (mark, ways.contains(&mark)));
    facts.filter(|&(_, holds)| !holds || ways.len() == 1).collect()
}

/// Checks the supposition that `lines` start with, and gives the mark that it refutes.
pub fn refuted(lines: &[Line], board: &Board, mut shown: Shown) -> Mark {
    let summary = lines[0].text.strip_prefix("Suppose that ").unwrap();
    let (supposed, rest) = summary.split_once(". In the end ").unwrap();
    let (promised, conclusion) = rest.split_once(", so ").unwrap();
    let supposed = fact(supposed).0;
    let depth = lines[0].depth + 1;
    assert_eq!(fact(conclusion), (supposed, false));
    shown.facts.push((supposed, true));
    let inside = lines[1..].iter().take_while(|line| line.depth >= depth).count();
    for (index, line) in
        lines.iter().enumerate().take(1 + inside).filter(|(_, line)| line.depth == depth)
    {
        if let Some(claim) = line.text.strip_prefix("Now ") {
            let facts = narrowed(board, claim, &shown.facts);
            shown.by_sums.extend(facts.iter().filter(|fact| !fact.1).map(|fact| fact.0));
            shown.facts.extend(facts);
            continue;
        }
        let Some((cited, consequence)) = inference(&line.text) else {
            shown.facts.push((refuted(&lines[index..], board, shown.clone()), false));
            continue;
        };
        assert!(cited.iter().all(|fact| shown.facts.contains(fact)), "{}", line.text);
        let (mut ways, left) = need(board, consequence);
        assert!(
            ways.iter().any(|way| board.candidates.contains(way)),
            "{} is about a need that is met",
            line.text
        );
        ways.retain(|&way| board.candidates.contains(&way) && !rules_out(board, &cited, way));
        ways.retain(|way| !shown.by_sums.contains(way));
        assert_eq!(ways, Vec::from_iter(left), "{}", line.text);
        match left {
            Some(mark) => shown.facts.push((mark, true)),
            None if index == inside && consequence.starts_with(promised) => return supposed,
            None => panic!("{} is not the end that was promised", line.text),
        }
    }
    panic!("no contradiction after {}", lines[0].text)
}
