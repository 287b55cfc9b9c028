//! A cluster as a list of moves.

use std::collections::HashSet;

use cacumen_rush::*;

use crate::reference::Game;

fn graph_of(board: &str) -> Graph {
    graph(&board.parse().unwrap(), &AnalyzeOptions::new(), &Control::new()).unwrap()
}

#[test]
fn every_move_is_listed_once_and_leads_where_it_says() {
    for text in ["BBCCJDDoIJGAAIoGoHEEFFHoo", "ooBoAABoooCDooCD"] {
        let graph = graph_of(text);
        let mut pairs = HashSet::new();
        let mut boards = HashSet::new();
        for Edge { from, to, r#move, .. } in graph.edges() {
            let before: Board = from.parse().unwrap();
            assert_eq!(before.play(&r#move).unwrap().to_string(), to);
            assert!(pairs.insert([from.clone().min(to.clone()), from.clone().max(to.clone())]));
            boards.extend([from, to]);
        }
        let slides = |board: &String| -> usize {
            let board: Board = board.parse().unwrap();
            board.cars().iter().map(|car| board.range(&car.label).unwrap().count() - 1).sum()
        };
        assert_eq!(boards.len(), Game::new(&text.parse().unwrap()).cluster().0);
        assert_eq!(2 * pairs.len(), boards.iter().map(slides).sum::<usize>());
    }
}

#[test]
fn lists_are_never_summaries() {
    let graph = graph_of("BBooooCCooooAAooooDDooooEEooooFFoooo");
    let drawn = |format| graph.draw(&DrawOptions::new().to(format));
    assert!(drawn(GraphFormat::Svg).summary);
    // Six cars with five places each.
    let moves = 5usize.pow(6) * 6 * 4 / 2;
    let csv = drawn(GraphFormat::Csv);
    assert_eq!((csv.summary, csv.text.lines().count()), (false, 1 + moves));
    assert!(csv.text.starts_with("from,to,move\n"));
    let xml = drawn(GraphFormat::Graphml).text;
    assert_eq!(
        (xml.matches("<node ").count(), xml.matches("<edge ").count()),
        (5usize.pow(6), moves)
    );
}
