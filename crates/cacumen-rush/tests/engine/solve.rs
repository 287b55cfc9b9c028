//! `solve`, `hint`, `analyze` and `graph`.

use cacumen_rush::*;

use crate::reference::{Game, State, histogram};
use crate::support::{HARDEST, boards, corpus};

fn solved(board: &Board, options: SolveOptions) -> Solution {
    let answer = solve(board, &options, &Control::new()).unwrap();
    assert_eq!(
        answer.status == Status::Solved,
        Game::new(board).replays(&answer.solution),
        "{board}"
    );
    answer
}

fn analysis(board: &Board) -> Analysis {
    analyze(board, &AnalyzeOptions::new(), &Control::new()).unwrap()
}

/// Random boards whose clusters the reference can walk quickly.
fn modest_boards(most: u8) -> impl Iterator<Item = Board> {
    let small = AnalyzeOptions::new().max_memory(100_000);
    boards(most).filter(move |board| analyze(board, &small, &Control::new()).is_ok())
}

#[test]
fn every_search_agrees_with_the_reference() {
    let mut deep = 0;
    for board in modest_boards(8).take(1500) {
        let game = Game::new(&board);
        let moves = game.shortest(&game.start, 12);
        assert_eq!(solved(&board, SolveOptions::new()).moves, moves, "{board}");
        // With so little memory, small boards too go to the general search.
        assert_eq!(solved(&board, SolveOptions::new().max_memory(1 << 20)).moves, moves, "{board}");
        let by_steps = solved(&board, SolveOptions::new().metric(Metric::Steps));
        assert_eq!(by_steps.steps, game.shortest(&game.start, 1), "{board}");
        deep += u32::from(moves > Some(3));
    }
    assert!(deep > 30, "only {deep} boards were worth the trial");
}

/// Every shortest solution, as its pieces and steps.
fn all_solutions(
    game: &Game,
    distance: &std::collections::HashMap<State, u32>,
    state: &State,
) -> Vec<Vec<(u8, i32)>> {
    if distance[state] == 0 {
        return vec![Vec::new()];
    }
    let mut all = Vec::new();
    for (piece, steps, next) in
        game.slides(state, 12).into_iter().filter(|s| distance[&s.2] < distance[state])
    {
        all.extend(
            all_solutions(game, distance, &next)
                .iter()
                .map(|rest| [&[(piece, steps)], &rest[..]].concat()),
        );
    }
    all
}

#[test]
fn analysis_agrees_with_the_reference() {
    let puzzles =
        generate(&GenerateOptions::new().size(5).moves(6..=10), "analysis", 20, &Control::new());
    for board in
        modest_boards(6).take(400).chain(puzzles.unwrap().map(|puzzle| puzzle.unwrap().board))
    {
        let found = analysis(&board);
        let game = Game::new(&board);
        let (states, distance) = game.cluster();
        assert_eq!(
            (found.states, &found.distances),
            (states as u64, &histogram(&distance)),
            "{board}"
        );
        assert_eq!(
            (found.distance, found.minimal),
            (distance.get(&game.start).copied(), game.is_minimal()),
            "{board}"
        );
        let hardest =
            distance.iter().min_by_key(|&(state, &moves)| (!moves, game.tie_break(state)));
        assert_eq!(
            found.hardest.map(|h| (Game::new(&h.board).start, h.moves)),
            hardest.map(|(s, &m)| (s.clone(), m))
        );
        if found.solvable && found.solutions < 2000 {
            let all = all_solutions(&game, &distance, &game.start);
            let back = if matches!(board.exit(), Side::Left | Side::Top) { 1 } else { -1 };
            let retreats = all
                .iter()
                .map(|s| s.iter().filter(|m| m.0 == 0 && m.1.signum() == back).count() as u32);
            let repeats = all.iter().map(|s| {
                (0..s.len()).filter(|&i| s[..i].iter().any(|m| m.0 == s[i].0)).count() as u32
            });
            assert_eq!(
                (found.solutions, found.retreats, found.repeats),
                (all.len() as u64, retreats.min(), repeats.min())
            );
        }
    }
}

#[test]
fn the_share_of_moves_that_lead_away() {
    let board: Board = "oooo/oooB/AAoB/oooo".parse().unwrap();
    let found = analysis(&board);
    // From the start: A+1, B-1, B+1. After B-1: A+1, A+2, B+1, B+2. The last two lead away.
    assert_eq!((found.distance, found.away), (Some(2), Some(0.285)));
}

#[test]
fn legal_ranges_and_moves_agree_with_the_reference() {
    for board in boards(12).take(60) {
        let game = Game::new(&board);
        let mut legal = Vec::new();
        for (piece, car) in board.cars().iter().enumerate() {
            let range = board.range(&car.label).unwrap();
            assert!(board.play(&Move::new(&car.label, range.end() + 1)).is_err());
            for steps in range.filter(|&steps| steps != 0) {
                let next = board.play(&Move::new(&car.label, steps)).unwrap();
                legal.push((piece as u8, i32::from(steps), Game::new(&next).start));
            }
        }
        let mut expected = game.slides(&game.start, 12);
        expected.sort();
        assert_eq!(legal, expected);
    }
}

#[test]
fn hints_lead_out_in_the_fewest_moves() {
    let mut board: Board = HARDEST.parse().unwrap();
    for remaining in (1..=51).rev() {
        let next = hint(&board, &HintOptions::new().lang(Lang::Es), &Control::new()).unwrap();
        assert!(next.remaining == Some(remaining) && next.text.contains("Desliza"));
        board = board.play(&next.r#move.unwrap()).unwrap();
    }
    let last = hint(&board, &HintOptions::new(), &Control::new()).unwrap();
    assert_eq!((board.is_solved(), last.r#move, last.remaining), (true, None, Some(0)));
}

#[test]
fn a_search_stops_at_its_limit_and_a_fast_one_goes_on() {
    let board: Board = HARDEST.parse().unwrap();
    let tight = SolveOptions::new().max_memory("10k".parse::<Memory>().unwrap());
    assert_eq!(solved(&board, tight.clone()).status, Status::Limit);
    let fast = solved(&board, tight.fast(true));
    assert!(fast.moves >= Some(51) && !fast.optimal);
    let error =
        analyze(&board, &AnalyzeOptions::new().max_memory(10_000), &Control::new()).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::NoAnswer);
}

#[test]
fn a_graph_keeps_its_layout_as_the_player_moves() {
    let svg = |board: &Board| {
        graph(board, &AnalyzeOptions::new(), &Control::new())
            .unwrap()
            .draw(&DrawOptions::new())
            .text
    };
    let board: Board = HARDEST.parse().unwrap();
    let before = svg(&board);
    let after = svg(&board.play(&"M-1".parse().unwrap()).unwrap());
    let shapes = |svg: &str, class: &str| -> String {
        svg.lines().filter(|line| line.starts_with(&format!("<path class=\"{class}\""))).collect()
    };
    for class in ["lines", "goals", "states"] {
        assert_eq!(shapes(&before, class), shapes(&after, class), "{class}");
    }
    let dots = |svg: &str, class: &str| shapes(svg, class).matches("h.01").count();
    assert_eq!(dots(&before, "goals") + dots(&before, "states"), 4780);
    assert_eq!((dots(&before, "path stops"), dots(&after, "path stops")), (51, 50));
}

#[test]
fn a_large_graph_is_summarised() {
    let board = "BooFFFBooGoKAAoGHKCCCoHKooEoIIDDEJJo".parse().unwrap();
    let large = graph(&board, &AnalyzeOptions::new(), &Control::new()).unwrap();
    assert_eq!((large.states(), large.is_summary()), (22139, true));
    assert!(large.draw(&DrawOptions::new()).text.len() < 10_000);
    assert_eq!(
        large.draw(&DrawOptions::new().to(GraphFormat::Dot)).text.matches("penwidth").count(),
        8
    );
}

fn rows(name: &str) -> Vec<Entry> {
    corpus(name).lines().map(|row| row.parse().unwrap()).collect()
}

fn check_published(every: usize) {
    for row in rows("published-sample.txt").into_iter().step_by(every).chain(rows("classic-40.txt"))
    {
        assert_eq!(solved(&row.board, SolveOptions::new()).moves, Some(row.moves), "{row}");
        let found = analysis(&row.board);
        assert_eq!((found.distance, found.states), (Some(row.moves), row.states), "{row}");
    }
}

#[test]
#[ignore = "needs the corpora"]
fn some_published_rows() {
    check_published(100);
}

#[test]
#[ignore = "needs the corpora, and takes about two minutes"]
fn slow_all_published_rows() {
    check_published(1);
}

fn coursework(name: &str, options: SolveOptions) -> u32 {
    let board = corpus(&format!("uva/Rushhour{name}.csv")).parse().unwrap();
    solved(&board, options).moves.unwrap()
}

#[test]
#[ignore = "needs the corpora"]
fn coursework_boards() {
    for (name, moves) in [("6x6_1", 21), ("6x6_2", 15), ("6x6_3", 33), ("9x9_4", 27)] {
        assert_eq!(coursework(name, SolveOptions::new()), moves, "{name}");
    }
    assert_eq!(coursework("12x12_7", SolveOptions::new().fast(true)), 25);
}

#[test]
#[ignore = "needs the corpora, and takes about twenty seconds"]
fn slow_the_largest_coursework_boards() {
    for (name, moves) in [("9x9_5", 22), ("9x9_6", 18)] {
        assert_eq!(coursework(name, SolveOptions::new()), moves, "{name}");
    }
}
