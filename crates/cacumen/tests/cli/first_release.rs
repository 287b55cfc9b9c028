//! Frozen: a program written against release 0.1.0. It must compile and pass with every later one.

use cacumen_bulls as bulls;
use cacumen_print::{Answers, Book, BookOptions, Entry, Paper, Picture};
use cacumen_rush as rush;
use cacumen_sudoku as sudoku;
use cacumen_sudoku::{Control, Date, ErrorKind, Lang, Result};

const SUDOKU: &str =
    ".8......6......5...5...4..33.....9...4.8.1.3.5.937.8..........8....3.7..7.6...149";

#[test]
fn sudoku_is_solved_rated_explained_and_made() -> Result<()> {
    let (puzzle, control): (sudoku::Puzzle, _) = (SUDOKU.parse()?, Control::new());
    let answer = sudoku::solve(&puzzle, &sudoku::SolveOptions::new(), &control)?;
    let sudoku::Solution { status, solution, .. } = answer;
    assert_eq!(status, sudoku::Status::Unique);
    assert!(solution.unwrap().to_string().starts_with("982513476473629581"));

    let rating = sudoku::rate(&puzzle, &sudoku::RateOptions::new().se(true), &control)?;
    assert_eq!((rating.level, rating.se), (Some(sudoku::Level::Medium), Some(2.0)));
    assert_eq!(sudoku::Puzzle::from_id(&rating.id)?.clues(), puzzle.clues());
    assert!(
        sudoku::canon(puzzle.clues())?
            .canonical
            .to_string()
            .starts_with("........1.....2.3...4..1.5")
    );
    assert_eq!(sudoku::convert(&puzzle, &sudoku::ConvertOptions::new())?.text, SUDOKU);

    let mut digits = puzzle.clues().digits().to_vec();
    digits[0] = 1;
    let played = sudoku::HintOptions::new().position(sudoku::Grid::from_digits(&digits)?);
    assert_eq!(sudoku::hint(&puzzle, &played.lang(Lang::Es), &control)?.mistakes.len(), 1);
    assert_eq!(sudoku::steps(&puzzle, &sudoku::StepsOptions::new(), &control)?.steps.len(), 56);

    let hard = sudoku::GenerateOptions::new().level(sudoku::Level::Hard);
    let made = sudoku::generate(&hard, "volume 1", 2, &control)?.collect::<Result<Vec<_>>>()?;
    assert!(made[1].puzzle().clues().to_string().starts_with("..9.1.4.3..69.....8....7.9."));
    let date: Date = "2027-01-01".parse()?;
    let small = sudoku::GenerateOptions::new().size(sudoku::Size::new(6)?);
    assert_eq!(sudoku::daily(&small, "my-app", date, &control)?.id(), "s1-0tq9ngk21mpgt7r3wxt0");
    Ok(())
}

#[test]
fn a_stream_goes_on_past_a_bad_record() {
    let text = "1.....2..3.....5\n1.....2..3.....4 second\n";
    let mut records = sudoku::read(text.as_bytes(), &sudoku::ReadOptions::new());
    let error = records.next().unwrap().unwrap_err();
    assert_eq!((error.kind(), error.line()), (ErrorKind::Input, Some(1)));
    assert_ne!(error.message(Lang::En), error.message(Lang::Es));
    let record = records.next().unwrap().unwrap();
    assert_eq!((record.line, record.extra.as_str()), (2, "second"));
}

#[test]
fn rush_hour_is_solved_played_and_counted() -> Result<()> {
    let (board, control): (rush::Board, _) =
        ("ooBoooooBoooAABoooooooooooooooooCCoo".parse()?, Control::new());
    let answer = rush::solve(&board, &rush::SolveOptions::new(), &control)?;
    assert_eq!((answer.moves, answer.optimal), (Some(3), true));
    assert!(answer.solution.iter().try_fold(board.clone(), |at, next| at.play(next))?.is_solved());
    assert_eq!(rush::hint(&board, &rush::HintOptions::new(), &control)?.remaining, Some(3));
    assert_eq!(rush::analyze(&board, &rush::AnalyzeOptions::new(), &control)?.distance, Some(3));

    let made = rush::generate(&rush::GenerateOptions::new(), "a", 1, &control)?.next().unwrap()?;
    assert_eq!(made.id, "r1-crtn2c436m181820z4");
    let census = rush::census::enumerate(&rush::census::EnumerateOptions::new().size(4), &control)?;
    assert_eq!(census.lines().next(), Some("07 BBBFEAAFEoCCEDDD 8"));
    Ok(())
}

#[test]
fn codes_are_scored_found_and_played() -> Result<()> {
    let (rules, control) = (bulls::RulesOptions::new(), Control::new());
    let bulls::Score { bulls: placed, cows, .. } = bulls::score("1234", "1325", &rules)?;
    assert_eq!((placed, cows), (1, 2));
    let clues = "682 1 0\n614 0 1\n206 0 2\n738 0 0\n780 0 1";
    assert_eq!(bulls::solve(clues, &bulls::SolveOptions::new(), &control)?.candidates, ["042"]);

    let mastermind = rules.preset(bulls::Preset::Mastermind);
    let options = bulls::StrategyOptions::new().rules(mastermind).tree(true);
    let knuth = bulls::strategy(&options, &control)?;
    let tree = knuth.tree.unwrap();
    assert_eq!((knuth.total, tree.guess()), (5801, "1122"));
    assert_eq!(tree.after(1, 0).map(bulls::Tree::guess), Some("1344"));

    let mut riddles = bulls::generate(&bulls::GenerateOptions::new(), "expected", 1, &control)?;
    assert_eq!(riddles.next().unwrap()?.id, "b1-0020d0vga0g1jh08gda80g86k04t8802btyg");
    Ok(())
}

#[test]
fn a_puzzle_is_drawn_and_printed() -> Result<()> {
    let puzzle: sudoku::Puzzle = SUDOKU.parse()?;
    assert!(Picture::sudoku(&puzzle).svg().contains("<svg"));
    assert!(Picture::sudoku_marks(&puzzle).png()?.starts_with(b"\x89PNG"));
    let mut book = Book::new(BookOptions::new().title("Sunday Sudoku").paper(Paper::Trade))?;
    assert!(book.add(Entry::sudoku(&puzzle, &Control::new())?));
    assert_eq!(Book::ids_in(&book.pdf(Answers::Back)?), [puzzle.id()]);
    Ok(())
}
