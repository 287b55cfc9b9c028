//! The causes of every single, against the plain rules.

use crate::further::twin::Twin;
use crate::support::*;
use cacumen_sudoku::*;

/// Cells whose digits differ, with the unit that they are, if they are one.
type Group = (Option<(UnitKind, u8)>, Vec<usize>);

fn groups(puzzle: &Puzzle) -> Vec<Group> {
    let size = puzzle.size();
    let numbers = || 1..=size.side() as u8;
    let indices =
        |cells: &[Cell]| cells.iter().map(|cell| index(size, cell.row, cell.col)).collect();
    let layout = layout(puzzle);
    let mut groups = Vec::new();
    for line in numbers() {
        groups.push((
            Some((UnitKind::Row, line)),
            numbers().map(|col| index(size, line, col)).collect(),
        ));
        groups.push((
            Some((UnitKind::Column, line)),
            numbers().map(|row| index(size, row, line)).collect(),
        ));
    }
    groups.extend(
        layout.areas.iter().map(|area| (Some((area.kind, area.number)), indices(&area.cells))),
    );
    groups.extend(
        Twin::new(&puzzle.clues().to_string()).apart.iter().map(|pair| (None, pair.to_vec())),
    );
    groups
}

/// Checks each step of a solution, and gives how many were singles.
fn check_singles(puzzle: &Puzzle) -> usize {
    let size = puzzle.size();
    let groups = groups(puzzle);
    let peers: Vec<Vec<usize>> = (0..size.cells())
        .map(|cell| {
            groups.iter().filter(|it| it.1.contains(&cell)).flat_map(|it| it.1.clone()).collect()
        })
        .collect();
    let at = |it: &Candidate| index(size, it.row, it.col);
    let mut digits = puzzle.position().digits().to_vec();
    let mut singles = 0;
    for step in steps(puzzle, &StepsOptions::new(), &Control::new()).unwrap().steps {
        let text = &step.text;
        let causes: Vec<usize> = step.causes.iter().map(at).collect();
        for cause in &step.causes {
            assert_eq!(digits[at(cause)], cause.digit, "{text}");
            assert!(text.contains(&format!("r{}c{}", cause.row, cause.col)), "{text}");
        }
        let is_seen =
            |cell: usize, digit: u8| peers[cell].iter().any(|&peer| digits[peer] == digit);
        let is_complete = match (step.technique.unwrap(), step.placements.first()) {
            (Technique::NakedSingle, Some(placed)) => {
                let seen = (1..=size.side() as u8).filter(|&digit| is_seen(at(placed), digit));
                assert!(seen.eq(step.causes.iter().map(|cause| cause.digit)), "{text}");
                assert!(causes.iter().all(|cause| peers[at(placed)].contains(cause)), "{text}");
                Some(causes.len() + 1 == size.side())
            }
            (Technique::HiddenSingle, Some(placed)) => {
                let name = Some((step.units[0].kind, step.units[0].number));
                let mut others = groups.iter().find(|group| group.0 == name).unwrap().1.clone();
                others.retain(|&cell| digits[cell] == 0 && cell != at(placed));
                let closes = |&copy: &usize| {
                    digits[copy] == placed.digit && others.iter().any(|it| peers[copy].contains(it))
                };
                assert_eq!(causes, Vec::from_iter((0..size.cells()).filter(closes)), "{text}");
                Some(others.iter().all(|&cell| is_seen(cell, placed.digit)))
            }
            (Technique::RuleSingle, Some(placed)) => {
                assert!(causes.iter().all(|cause| peers[at(placed)].contains(cause)), "{text}");
                Some(!text.contains("An earlier elimination"))
            }
            _ => None,
        };
        assert_eq!(text.contains("An earlier elimination"), is_complete == Some(false), "{text}");
        assert!(is_complete.is_some() || causes.is_empty());
        singles += usize::from(is_complete.is_some());
        step.placements.iter().for_each(|placed| digits[at(placed)] = placed.digit);
    }
    singles
}

#[test]
fn every_single_of_a_thousand_solutions_has_its_causes() {
    let mut requests = vec![(any_of_size(4), 50), (any_of_size(6), 250), (any_of_size(9), 300)];
    for &variant in Variant::ALL {
        let side = if variant == Variant::Windoku { 9 } else { 6 };
        requests.push((any_of_size(side).variant([variant]), 15));
        requests.push((any_of_size(9).variant([variant]), 5));
    }
    for (options, count) in requests {
        let puzzles = made(&options, "causes", count);
        let singles: usize = puzzles.iter().map(|made| check_singles(made.puzzle())).sum();
        assert!(singles > puzzles.len());
    }
}
