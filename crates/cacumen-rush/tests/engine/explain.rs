//! The reasons of `steps` and `hint`, checked against the board one cell at a time.

use crate::support::{HARDEST, boards, corpus};
use cacumen_rush::*;

type Cells = Vec<(u8, u8)>;

/// For each move, the car's cells before it, after each cell of its way, and so at its end.
fn trails(board: &Board, steps: &[Step]) -> Vec<Vec<Cells>> {
    let mut board = board.clone();
    let mut trail = |slide: &Move| {
        let cells = |board: &Board| {
            board.cars().iter().find(|car| car.label == slide.car).unwrap().cells().collect()
        };
        let mut trail = vec![cells(&board)];
        for _ in 0..slide.steps.abs() {
            board = board.play(&Move::new(&slide.car, slide.steps.signum())).unwrap();
            trail.push(cells(&board));
        }
        trail
    };
    let trails = steps.iter().map(|step| trail(&step.r#move)).collect();
    assert!(board.is_solved());
    trails
}

fn check(board: &Board) {
    let found = steps(board, &StepsOptions::new(), &Control::new()).unwrap();
    if found.steps.is_empty() {
        return;
    }
    let steps = &found.steps;
    let trails = trails(board, &found.steps);
    let name = |index: usize| match &*steps[index].r#move.car {
        label if label == board.cars()[0].label => "the red car",
        "I" => "car I",
        "A" => "car A",
        label => label,
    };
    // Whether a later move needs one of some cells, which this car is no longer on.
    let needs = |later: usize, index: usize, cells: &Cells| {
        let is_taken = |cell: &(u8, u8)| {
            trails[later].concat().contains(cell) && !trails[later][0].contains(cell)
        };
        cells.iter().any(|cell| !trails[index].last().unwrap().contains(cell) && is_taken(cell))
    };
    let goes_back = |from: usize, to: usize| {
        let [first, second] = [from, to].map(|index| &steps[index].r#move);
        first.car == second.car && first.steps.signum() != second.steps.signum()
    };
    for (index, step) in steps.iter().enumerate() {
        let text = &step.text;
        let Some(later) = step.enables.map(|number| number - 1) else {
            assert_eq!(index + 1, steps.len(), "{board}: {text}");
            continue;
        };
        assert!(
            later > index
                && name(later) != name(index)
                && text.contains(&format!("(move {})", later + 1))
        );
        if text.contains(&format!("so that {} can", name(later))) {
            assert!(needs(later, index, &trails[index][0]), "{board}: {text}");
        } else {
            assert!(
                text.contains(&format!("the way closes: {} must", name(later))),
                "{board}: {text}"
            );
            assert!(needs(later, index, &trails[index].concat()), "{board}: {text}");
        }
        if let Some((_, served)) = step.lines[0].text.split_once(", which ") {
            let next = steps[later].enables.unwrap() - 1;
            assert!(
                served.contains(name(next)) && needs(next, later, &trails[later][0]),
                "{board}: {text}"
            );
        }
        if text.contains("goes back") {
            assert!(goes_back(
                (0..index).rfind(|&earlier| name(earlier) == name(index)).unwrap(),
                index
            ));
        }
        let again = (index + 1..steps.len()).find(|&again| name(again) == name(index));
        if let Some(again) =
            again.filter(|&again| goes_back(index, again) && !text.contains("away from the exit"))
        {
            assert!(
                step.lines[1].text.ends_with(&format!("(move {}).", again + 1)),
                "{board}: {text}"
            );
        } else {
            assert_eq!(step.lines.len(), 1, "{board}: {text}");
        }
    }
}

#[test]
#[ignore = "needs the corpora"]
fn every_reason_of_the_classic_cards_is_true() {
    let cards = corpus("classic-40.txt");
    assert_eq!(
        read(cards.as_bytes(), &ReadOptions::new()).map(|card| check(&card.unwrap().value)).count(),
        40
    );
}

#[test]
fn every_reason_is_true_on_any_board() {
    boards(6).take(600).chain([HARDEST.parse().unwrap()]).for_each(|board| check(&board));
}

#[test]
fn a_hint_reveals_by_degrees() {
    let board = "ooBoooooBoooAABoooooooooooooooooCCoo".parse().unwrap();
    let at = |reveal| hint(&board, &HintOptions::new().reveal(reveal), &Control::new()).unwrap();
    let [car, reason, whole] = [Reveal::Car, Reveal::Reason, Reveal::Move].map(at);
    assert_eq!(
        (&*car.text, car.car.as_deref(), car.r#move, reason.r#move),
        ("Look at C.", Some("C"), None, None)
    );
    assert_eq!(
        reason.text,
        "C has to move so that B can slide down, which clears the red car's way."
    );
    assert!(whole.text.starts_with(&reason.text) && whole.r#move == Some(Move::new("C", -2)));
}
