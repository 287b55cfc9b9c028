//! The public corpora.

use crate::support::*;
use cacumen_sudoku::*;
use std::collections::BTreeSet;

#[test]
#[ignore = "needs the corpora"]
fn both_engines_solve_the_speed_sets() {
    for name in ["17-clue.txt", "top1465.txt", "hardest-1106.txt"] {
        let puzzles: Vec<Puzzle> = corpus(name).into_iter().map(|record| record.value).collect();
        let by = |engine| {
            solve_many(&puzzles, &SolveOptions::new().engine(engine), &Control::new()).unwrap()
        };
        let answers = by(Engine::Auto);
        assert!(answers.iter().all(|answer| answer.status == Status::Unique), "{name}");
        assert!(answers == by(Engine::Dlx), "{name}");
    }
}

#[test]
#[ignore = "needs the corpora"]
fn both_engines_give_the_published_counts() {
    for record in corpus("solution-counts.txt") {
        let expected: u64 = record.extra.split(':').next().unwrap().parse().unwrap();
        for &engine in Engine::ALL {
            let found =
                count(&record.value, &CountOptions::new().engine(engine), &Control::new()).unwrap();
            assert_eq!((found.count, found.exact), (expected, true), "line {}", record.line);
        }
    }
}

#[test]
#[ignore = "needs the corpora"]
fn ratings_agree_with_the_rated_set() {
    let records = corpus("rated.txt");
    // For ratings up to 6.2 and above it: how many there are, and how many are matched.
    let mut tally = [[0, 0]; 2];
    for record in records {
        let [level, rung, se] = record.extra.split(' ').collect::<Vec<_>>()[..] else { panic!() };
        let rating = rate(&record.value, &RateOptions::new().se(true), &Control::new()).unwrap();
        assert_eq!(rating.level.unwrap().name(), level, "line {}", record.line);
        assert!(rung == "-" || rating.hardest.unwrap().name() == rung, "line {}", record.line);
        let se: f64 = se.parse().unwrap();
        let is_high = se > 6.25;
        let miss = (rating.se.unwrap() - se).abs();
        tally[usize::from(is_high)][0] += 1;
        tally[usize::from(is_high)][1] += u32::from(miss < if is_high { 0.25 } else { 0.05 });
    }
    // These are the figures of `docs/sudoku.md`.
    assert_eq!(tally, [[706, 705], [494, 494]]);
}

/// Checks every `stride`th puzzle that is rated up to `highest`.
fn check_nested_ratings(stride: usize, highest: f64) {
    let records = corpus("nested-ratings.txt");
    let rated = records
        .iter()
        .map(|record| (record, record.extra.split(' ').next().unwrap().parse::<f64>().unwrap()));
    for (record, published) in rated.filter(|&(_, se)| se <= highest).step_by(stride) {
        let rating = rate(&record.value, &RateOptions::new().se(true), &Control::new()).unwrap();
        let se = rating.se.unwrap();
        assert!((se - published).abs() < 0.25, "line {}: {se}, not {published}", record.line);
    }
}

#[test]
#[ignore = "needs the corpora"]
fn a_sample_of_nested_ratings_is_within_two_tenths() {
    check_nested_ratings(1, 10.5);
    check_nested_ratings(15, 11.2);
}

#[test]
#[ignore = "needs the corpora, and takes minutes; run it in a release build"]
fn slow_every_nested_rating_is_within_two_tenths() {
    check_nested_ratings(1, 12.0);
}

/// The technique that a code of HoDoKu's library stands for.
fn technique_of(code: &str) -> Option<Technique> {
    let name = match code.get(..4)?.parse::<u32>().ok()? {
        0 | 3 => "naked-single",
        2 => "hidden-single",
        100 | 101 => "locked-candidates",
        110 | 200 => "naked-pair",
        111 | 201 => "naked-triple",
        202 => "naked-quad",
        210 => "hidden-pair",
        211 => "hidden-triple",
        212 => "hidden-quad",
        300 => "x-wing",
        301 => "swordfish",
        302 => "jellyfish",
        310..=329 => "finned-fish",
        400 | 401 | 403 | 404 => "turbot-fish",
        402 => "empty-rectangle",
        500 | 501 => "simple-coloring",
        600..=605 => "unique-rectangle",
        606 => "hidden-rectangle",
        610 => "bug-plus-one",
        701 => "x-chain",
        702 => "xy-chain",
        703 => "remote-pair",
        706..=711 => "aic",
        800 => "xy-wing",
        801 => "xyz-wing",
        803 => "w-wing",
        901 => "als-xz",
        902 => "als-xy-wing",
        1101 => "sue-de-coq",
        _ => return None,
    };
    name.parse().ok()
}

#[test]
#[ignore = "needs the corpora"]
fn the_technique_library_is_found() {
    let records = corpus("reglib-1.3.txt");
    let mut cases = 0;
    let mut missed = Vec::new();
    for record in records {
        let fields: Vec<&str> = record.extra.split(':').collect();
        let Some(technique) = technique_of(fields[0]) else { continue };
        let help = hinted(&record.value, &HintOptions::new().technique(technique).all(true));
        let solution = solved(&record.value).solution;
        help.steps.iter().for_each(|step| assert_sound(step, solution.as_ref().unwrap()));
        let changes =
            help.steps.iter().flat_map(|step| step.placements.iter().chain(&step.eliminations));
        let found: BTreeSet<String> =
            changes.map(|c| format!("{}{}{}", c.digit, c.row, c.col)).collect();
        let is_found = if fields[0].ends_with("-x") {
            found.is_empty()
        } else {
            fields[2..4]
                .iter()
                .flat_map(|list| list.split_whitespace())
                .all(|change| found.contains(change))
        };
        cases += 1;
        if !is_found {
            println!("missed: line {} ({}) {}", record.line, fields[0], help.status);
            missed.push(technique);
        }
    }
    assert!(missed.iter().all(|technique| technique.level() == Level::Extreme), "{missed:?}");
    // These are the figures of `docs/sudoku.md`.
    assert_eq!((cases - missed.len(), cases), (983, 984), "{missed:?}");
}

fn finish(name: &str, stride: usize, most: usize) {
    for record in corpus(name).iter().step_by(stride).take(most) {
        assert_finished_by_logic(&record.value);
        let in_spanish = steps(&record.value, &StepsOptions::new().lang(Lang::Es), &Control::new());
        in_spanish.unwrap().steps.iter().for_each(assert_short_lines);
    }
}

#[test]
#[ignore = "needs the corpora"]
fn logic_finishes_a_sample_of_each_set() {
    finish("rated.txt", 5, 240);
    finish("top1465.txt", 50, 30);
    finish("hardest-1106.txt", 1, 1);
}

#[test]
#[ignore = "needs the corpora, and takes minutes; run it in a release build"]
fn slow_logic_finishes_everything() {
    finish("rated.txt", 1, usize::MAX);
    finish("top1465.txt", 1, usize::MAX);
    finish("hardest-1106.txt", 1, 20);
}

#[test]
#[ignore = "takes minutes; run it in a release build"]
fn slow_logic_finishes_many_generated_puzzles() {
    for made in made(&any_of_size(9).symmetry(Symmetry::None), "sound", 100_000) {
        assert_finished_by_logic(made.puzzle());
    }
}
