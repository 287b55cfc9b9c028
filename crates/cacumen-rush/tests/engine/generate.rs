//! `generate` and `daily`.

use std::collections::HashSet;

use cacumen_rush::*;

use crate::reference::Game;

fn batch(options: &GenerateOptions, n: u64) -> Result<Vec<Generated>> {
    generate(options, "test", n, &Control::new())?.collect()
}

#[test]
fn puzzles_are_minimal_and_as_asked() {
    for (size, walls, least, most) in [
        (4, 0, 3, 7),
        (5, 0, 10, 17),
        (5, 2, 8, 8),
        (6, 0, 5, 9),
        (6, 1, 8, 12),
        (7, 0, 4, 5),
        (6, 0, 49, 60),
    ] {
        for puzzle in
            batch(&GenerateOptions::new().size(size).walls(walls).moves(least..=most), 2).unwrap()
        {
            let board = &puzzle.board;
            let game = Game::new(&puzzle.board);
            assert_eq!((u32::from(board.width()), board.walls().len() as u32), (size, walls));
            assert!((least..=most).contains(&puzzle.moves) && game.is_minimal(), "{board}");
            assert_eq!(game.shortest(&game.start, 12), Some(puzzle.moves), "{board}");
            assert_eq!(Board::from_id(&puzzle.id).as_ref(), Ok(board));
        }
    }
}

#[test]
fn a_batch_has_no_repeats_and_extends_shorter_ones() {
    let options = GenerateOptions::new().size(5).moves(3..=4);
    let long = batch(&options, 40).unwrap();
    assert_eq!(long.iter().map(|puzzle| &puzzle.id).collect::<HashSet<_>>().len(), 40);
    assert_eq!(long[..7], batch(&options, 7).unwrap());
}

#[test]
fn the_catalogue_holds_the_published_numbers_of_puzzles() {
    let published = [
        1323, 995, 748, 586, 391, 316, 224, 176, 126, 114, 84, 70, 47, 38, 25, 30, 25, 16, 15, 8,
        9, 4, 3, 4, 1, 1,
    ];
    for (moves, count) in (26..).zip(published) {
        let options = GenerateOptions::new().moves(moves).generator(1);
        assert_eq!(batch(&options, count + 1).unwrap_err().kind(), ErrorKind::NoAnswer);
        for puzzle in batch(&options, count).unwrap().iter().step_by(10) {
            assert_eq!(
                solve(&puzzle.board, &SolveOptions::new(), &Control::new()).unwrap().moves,
                Some(moves)
            );
        }
    }
}

#[test]
fn a_series_uses_the_whole_catalogue_before_it_repeats() {
    let options = GenerateOptions::new().moves(44..);
    let first = Date::new(2027, 12, 20).unwrap();
    let day = |series, day| {
        daily(&options, series, first.plus_days(day).unwrap(), &Control::new()).unwrap().id
    };
    assert_eq!((0..45).map(|number| day("one", number)).collect::<HashSet<_>>().len(), 45);
    assert!((0..5).any(|number| day("one", number) != day("two", number)));
}

#[test]
fn what_cannot_be_had_is_refused() {
    let kind = |options: GenerateOptions, n| batch(&options, n).unwrap_err().kind();
    let new = GenerateOptions::new;
    assert_eq!(kind(new().moves(52..), 1), ErrorKind::NoAnswer);
    assert_eq!(kind(new().walls(1).moves(55..).generator(1), 1), ErrorKind::NoAnswer);
    assert_eq!(kind(new().size(5).level(Level::Master), 1), ErrorKind::NoAnswer);
    assert_eq!(kind(new().moves(1), 5), ErrorKind::NoAnswer);
    for options in [
        new().size(9),
        new().walls(5),
        new().moves(0),
        new().generator(4),
        new().level(Level::Easy).moves(20),
    ] {
        assert_eq!(kind(options, 1), ErrorKind::Input);
    }
}
