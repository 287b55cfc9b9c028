//! Generator 2: its catalogues, offshoots, days and campaigns.

use std::collections::{BTreeMap, HashSet};

use cacumen_rush::*;

use crate::reference::Game;
use crate::support::corpus;

const THREE_YEARS: u32 = 1096;

fn new() -> GenerateOptions {
    GenerateOptions::new().generator(2)
}

fn chosen(options: &GenerateOptions, batch: &BatchOptions, n: u64) -> Result<Vec<Generated>> {
    generate_batch(options, batch, "test", n, &Control::new())?.collect()
}

fn batch(options: &GenerateOptions, n: u64) -> Result<Vec<Generated>> {
    chosen(options, &BatchOptions::new(), n)
}

fn rising(options: &GenerateOptions, n: u64) -> Result<Vec<Generated>> {
    chosen(options, &BatchOptions::new().order(Order::Rising), n)
}

fn ids(puzzles: &[Generated]) -> HashSet<String> {
    puzzles.iter().map(|puzzle| puzzle.id.clone()).collect()
}

fn days(options: &GenerateOptions, count: u32) -> Vec<Generated> {
    let first = Date::new(2027, 2, 20).unwrap();
    let day = |day| daily(options, "", first.plus_days(day).unwrap(), &Control::new()).unwrap();
    (0..count).map(day).collect()
}

fn analysis(puzzle: &Generated) -> Analysis {
    analyze(&puzzle.board, &AnalyzeOptions::new(), &Control::new()).unwrap()
}

fn check_by_the_plain_twin(puzzle: &Generated) {
    let game = Game::new(&puzzle.board);
    assert_eq!(game.shortest(&game.start, 12), Some(puzzle.moves), "{}", puzzle.board);
    assert!(game.is_minimal(), "{}", puzzle.board);
}

#[test]
fn every_size_and_level_has_minimal_puzzles() {
    for (size, walls, levels) in
        [(4, 0, 1), (5, 0, 3), (5, 1, 3), (5, 2, 3), (6, 0, 5), (6, 1, 5), (7, 0, 5), (7, 1, 5)]
    {
        for &level in &Level::ALL[..levels] {
            let puzzle = &batch(&new().size(size).walls(walls).level(level), 1).unwrap()[0];
            let shape = (u32::from(puzzle.board.width()), puzzle.board.walls().len() as u32);
            assert_eq!((shape, puzzle.level, puzzle.generator), ((size, walls), level, 2));
            let analysis = analysis(puzzle);
            assert_eq!((analysis.distance, analysis.minimal), (Some(puzzle.moves), true));
        }
    }
}

#[test]
fn the_hardest_puzzle_with_a_wall_needs_no_version() {
    let puzzle = &batch(&GenerateOptions::new().walls(1).moves(60), 1).unwrap()[0];
    assert_eq!(puzzle.board.to_string(), "IBBxooIooLDDJAALooJoKEEMFFKooMGGHHHM");
    assert_eq!(puzzle.generator, 3);
}

#[test]
fn the_catalogue_holds_every_long_puzzle_with_a_wall() {
    let options = new().walls(1).moves(36..);
    assert_eq!(ids(&batch(&options, 722).unwrap()).len(), 722);
    assert_eq!(batch(&options, 723).unwrap_err().code(), ErrorCode::Impossible);
}

#[test]
#[ignore = "needs the corpora"]
fn the_long_puzzles_with_a_wall_are_the_published_ones() {
    let all = batch(&new().walls(1).moves(36..), 722).unwrap();
    let published = corpus("published-sample.txt");
    let rows = query(published.as_bytes(), &QueryOptions::new().walls(1).moves(36..));
    assert_eq!(ids(&all), rows.map(|row| row.unwrap().board.id()).collect());
}

#[test]
fn offshoots_follow_the_cards_without_repeats() {
    for (walls, moves) in [(0, 12), (1, 20)] {
        let options = new().walls(walls).moves(moves);
        let long = batch(&options, 260).unwrap();
        assert_eq!(ids(&long).len(), 260);
        assert_eq!(long[..230], batch(&options, 230).unwrap());
        for puzzle in &long[257..] {
            assert_eq!((puzzle.moves, puzzle.board.walls().len() as u32), (moves, walls));
            check_by_the_plain_twin(puzzle);
        }
    }
}

#[test]
fn the_search_serves_more_walls() {
    let puzzle = &batch(&new().walls(2).moves(6..=9), 1).unwrap()[0];
    assert_eq!((puzzle.board.walls().len(), puzzle.generator), (2, 2));
    check_by_the_plain_twin(puzzle);
}

#[test]
fn three_years_of_days_have_no_repeat() {
    for &level in &Level::ALL[..4] {
        assert_eq!(ids(&days(&new().level(level), THREE_YEARS)).len() as u32, THREE_YEARS);
    }
}

#[test]
fn days_past_the_cards_have_no_repeat_either() {
    // These lengths have 800 cards.
    assert_eq!(ids(&days(&new().moves(14..=17), THREE_YEARS)).len() as u32, THREE_YEARS);
}

#[test]
fn a_board_comes_again_only_when_all_have_had_their_day() {
    for (options, count) in [(new().size(4), 32), (new().level(Level::Extreme), 380)] {
        let all = days(&options, count + 1);
        assert_eq!(ids(&all).len() as u32, count);
        assert_eq!(all[0].id, all[count as usize].id);
    }
}

#[test]
fn a_campaign_is_spread_evenly_over_the_lengths() {
    let all = rising(&GenerateOptions::new().moves(2..=51), 200).unwrap();
    assert_eq!(ids(&all).len(), 200);
    assert!(all.is_sorted_by_key(|puzzle| puzzle.moves));
    let mut counts = BTreeMap::new();
    for puzzle in &all {
        *counts.entry(puzzle.moves).or_insert(0) += 1;
    }
    assert_eq!(counts.len(), 50);
    for (moves, count) in counts {
        let is_all = batch(&new().moves(moves), count + 1).is_err();
        assert!(count <= 5 && (count >= 4 || is_all), "{count} of {moves} moves");
    }
    let ends = rising(&new().moves(10..=30), 3).unwrap();
    assert_eq!(ends.iter().map(|puzzle| puzzle.moves).collect::<Vec<_>>(), [10, 20, 30]);
}

#[test]
fn the_more_obvious_come_first_at_one_length() {
    let all = rising(&new().moves(40), 25).unwrap();
    let detours = |puzzles: &[Generated]| -> u32 {
        puzzles.iter().map(analysis).map(|it| it.retreats.unwrap() + it.repeats.unwrap()).sum()
    };
    assert!(detours(&all[..8]) < detours(&all[17..]));
}

#[test]
fn filters_hold_for_cards_and_for_offshoots() {
    let boxed = batch(&GenerateOptions::new().boxed(true).moves(30), 260).unwrap();
    let rows: String = boxed.iter().map(|puzzle| format!("30 {} 1\n", puzzle.board)).collect();
    assert_eq!(query(rows.as_bytes(), &QueryOptions::new().boxed(true)).count(), 260);

    for (range, n) in [(Range::from(0), 3), (Range::from(2..), 210)] {
        let all = batch(&GenerateOptions::new().moves(16).retreats(range), n).unwrap();
        for puzzle in [&all[0], &all[n as usize - 1]] {
            assert!(range.contains(analysis(puzzle).retreats.unwrap()));
        }
    }
}

#[test]
fn excluded_puzzles_give_way_to_the_next_in_either_generator() {
    for options in
        [new().moves(45), GenerateOptions::new().moves(45), GenerateOptions::new().size(5)]
    {
        let all = batch(&options, 8).unwrap();
        let texts = vec![all[0].id.clone(), all[2].board.to_string()];
        let rest = chosen(&options, &BatchOptions::new().exclude(texts), 6).unwrap();
        assert_eq!(rest, [&all[1..2], &all[3..]].concat());
    }
    let only = batch(&new().moves(51), 1).unwrap().remove(0).id;
    for options in [new().moves(51), GenerateOptions::new().moves(51)] {
        let error = chosen(&options, &BatchOptions::new().exclude(vec![only.clone()]), 1);
        assert_eq!(error.unwrap_err().code(), ErrorCode::Impossible);
    }
}

#[test]
fn what_cannot_be_had_is_refused() {
    let code = |options: GenerateOptions| batch(&options, 1).unwrap_err().code();
    assert_eq!(code(new().walls(1).moves(61..)), ErrorCode::Impossible);
    assert_eq!(code(new().walls(1).moves(56..=59)), ErrorCode::Impossible);
    assert_eq!(code(new().size(4).walls(1)), ErrorCode::Impossible);
    assert_eq!(code(new().size(4).retreats(5..)), ErrorCode::Impossible);
    assert_eq!(code(new().moves(4).retreats(9..)), ErrorCode::TooRare);
    assert_eq!(code(new().boxed(true).size(5)), ErrorCode::Conflict);
    assert_eq!(code(new().boxed(true).generator(1)), ErrorCode::Conflict);
    assert_eq!(rising(&new().generator(1), 1).unwrap_err().code(), ErrorCode::Conflict);
    assert_eq!(rising(&new().moves(49..), 7).unwrap_err().code(), ErrorCode::Impossible);
}
