//! Checks a forcing proof: each line must follow from exactly the facts that it cites.

use super::knowledge::{Mark, cells_of, clash, marks};
use super::sentence::Sentence;
use cacumen_sudoku::Line;

type Fact = (Mark, bool);

fn fact(text: &str) -> Fact {
    let sentence = Sentence::new(text);
    ((sentence.cells[0][0], sentence.numbers[0][0]), !text.contains(" not "))
}

/// The ways to meet the need that a consequence speaks of, and the one that it says is left.
fn need(consequence: &str) -> (Vec<Mark>, Option<Mark>) {
    let Sentence { wording, cells, units, numbers, .. } =
        Sentence::new(consequence.trim_end_matches('.'));
    let of_cell = || marks(&cells[0], &[1, 2, 3, 4, 5, 6, 7, 8, 9]);
    let of_unit = || marks(&cells_of(units[0][0]), &numbers[0]);
    match &*wording {
        "C can only be N" => (of_cell(), Some((cells[0][0], numbers[0][0]))),
        "the N of U must go in C" => (of_unit(), Some((cells[0][0], numbers[0][0]))),
        "C has no candidate left" => (of_cell(), None),
        "U has no place left for N" => (of_unit(), None),
        _ => panic!("unknown wording: {wording}"),
    }
}

/// Checks the supposition that `lines` start with, and gives the mark that it refutes.
pub fn refuted(lines: &[Line], candidates: &[Mark], mut known: Vec<Fact>) -> Mark {
    let summary = lines[0].text.strip_prefix("Suppose that ").unwrap();
    let (supposed, rest) = summary.split_once(". In the end ").unwrap();
    let (promised, conclusion) = rest.split_once(", so ").unwrap();
    let supposed = fact(supposed).0;
    let depth = lines[0].depth + 1;
    assert_eq!(fact(conclusion), (supposed, false));
    known.push((supposed, true));
    let inside = lines[1..].iter().take_while(|line| line.depth >= depth).count();
    for (index, line) in
        lines.iter().enumerate().take(1 + inside).filter(|(_, line)| line.depth == depth)
    {
        let Some((cited, consequence)) =
            line.text.strip_prefix("Since ").and_then(|rest| rest.rsplit_once(", "))
        else {
            known.push((refuted(&lines[index..], candidates, known.clone()), false));
            continue;
        };
        let cited: Vec<Fact> =
            cited.split(", ").flat_map(|part| part.split(" and ")).map(fact).collect();
        assert!(cited.iter().all(|fact| known.contains(fact)), "{}", line.text);
        let (mut ways, left) = need(consequence);
        let is_gone = |way: Mark| {
            cited.iter().any(|&(mark, holds)| if holds { clash(mark, way) } else { mark == way })
        };
        assert!(
            ways.iter().any(|way| candidates.contains(way)),
            "{} is about a need that is met",
            line.text
        );
        ways.retain(|&way| candidates.contains(&way) && !is_gone(way));
        assert_eq!(ways, Vec::from_iter(left), "{}", line.text);
        match left {
            Some(mark) => known.push((mark, true)),
            None if index == inside && consequence.starts_with(promised) => return supposed,
            None => panic!("{} is not the end that was promised", line.text),
        }
    }
    panic!("no contradiction after {}", lines[0].text)
}
