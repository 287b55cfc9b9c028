//! The calls, as a binding makes them.

use cacumen_calls::{Arguments, Control, ErrorCode, Lang, Result, Verb, find};
use cacumen_calls::{bulls::verbs as bulls, rush::verbs as rush, sudoku::verbs as sudoku};
use serde_json::{Value, json};

type Puzzle = fn() -> &'static [Verb];

const SMALL: &str = "1.....2..3.....4";
const JAM: &str = "ooBoooooBoooAABoooooooooooooooooCCoo";

fn call(puzzle: Puzzle, verb: &str, arguments: Value) -> Result<Value> {
    let answer =
        find(puzzle(), verb)?.call(Arguments::parse(&arguments.to_string())?, &Control::new())?;
    Ok(serde_json::from_str(&answer).unwrap())
}

#[test]
fn a_generated_id_opens_again() {
    for puzzle in [sudoku, rush, bulls] {
        let made = call(puzzle, "generate", json!({"seed": "a", "n": 2, "level": "easy"})).unwrap();
        assert_eq!(made.as_array().unwrap().len(), 2);
        let shown = call(puzzle, "show", json!({"id": made[1]["id"]})).unwrap();
        assert_eq!((&shown["id"], &shown["level"]), (&made[1]["id"], &json!("easy")));
    }
}

#[test]
fn daily_is_a_list_only_with_days() {
    for puzzle in [sudoku, rush, bulls] {
        let daily = |date, days: Option<u32>| {
            call(puzzle, "daily", json!({"date": date, "days": days, "level": "easy"})).unwrap()
        };
        assert_eq!(daily("2026-12-31", Some(2))[1], daily("2027-01-01", None));
    }
}

#[test]
fn a_bad_argument_is_named() {
    let message = |puzzle, verb, arguments| call(puzzle, verb, arguments).unwrap_err().to_string();
    for puzzle in [sudoku as Puzzle, rush, bulls] {
        let generate = |arguments| message(puzzle, "generate", arguments);
        assert_eq!(generate(json!({"seed": "", "levle": "easy"})), "unknown option \"levle\"");
        assert!(generate(json!({"seed": "", "level": "x"})).starts_with("level: unknown level"));
        assert!(generate(json!({"seed": "", "n": -1})).starts_with("n: invalid value"));
        assert_eq!(generate(json!({})), "seed is missing");
        assert_eq!(message(puzzle, "dance", json!({})), "there is no verb \"dance\"");
    }
    let error = call(rush, "layout", json!({"board": JAM, "after": ["A+1"]})).unwrap_err();
    assert_eq!(error.message(Lang::Es), "after: A+1 no es un movimiento válido aquí");
}

#[test]
fn a_sudoku_takes_rows_and_marks_as_lists() {
    let rows = json!([[1, 0, 0, 0], [0, 0, 2, 0], [0, 3, 0, 0], [0, 0, 0, 4]]);
    assert_eq!(call(sudoku, "solve", json!({"puzzle": rows})).unwrap()["puzzle"], SMALL);
    let mut marks = vec![vec![]; 16];
    marks[1] = vec![4];
    let played = json!({"puzzle": SMALL, "marks": marks});
    assert_eq!(call(sudoku, "layout", played.clone()).unwrap()["candidates"][1], json!([4]));
    assert_eq!(call(sudoku, "layout", played.clone()).unwrap()["marks"][1], json!([4]));
    let slip = call(sudoku, "layout", json!({"puzzle": SMALL, "position": "..1............."}));
    let slip = slip.unwrap();
    assert_eq!(slip["conflicts"], json!([{"row": 1, "col": 1}, {"row": 1, "col": 3}]));
    assert_eq!(slip.get("marks"), None);
    assert_eq!(call(sudoku, "hint", played).unwrap()["mistakes"], json!([{"row": 1, "col": 2}]));
}

#[test]
fn a_board_is_played_before_it_is_answered() {
    let layout = call(rush, "layout", json!({"board": JAM, "after": ["C-2", "B+3"]})).unwrap();
    assert_eq!((&layout["cars"][0]["range"], &layout["solved"]), (&json!([0, 4]), &json!(false)));
    assert_eq!(call(rush, "hint", json!({"board": layout["board"]})).unwrap()["move"], "A+4");
}

#[test]
fn clues_may_be_a_list() {
    let clues = ["682 1 0", "614 0 1", "206 0 2", "738 0 0", "780 0 1"];
    assert_eq!(call(bulls, "solve", json!({"clues": clues})).unwrap()["candidates"][0], "042");
}

#[test]
fn a_bad_argument_has_a_code_and_is_refused_in_spanish() {
    for (arguments, code, message) in [
        (
            json!({"limit": "x"}),
            ErrorCode::BadOption,
            "limit: el valor \"x\" no es válido: se esperaba un número entero de 0 a 18446744073709551615",
        ),
        (
            json!({"engine": "v8"}),
            ErrorCode::BadOption,
            "engine: \"v8\" no es un valor válido: elige entre auto, dlx",
        ),
        (json!({"limite": 3}), ErrorCode::UnknownOption, "opción desconocida \"limite\""),
        (json!({}), ErrorCode::MissingOption, "falta puzzle"),
    ] {
        let error = call(sudoku, "count", arguments).unwrap_err();
        assert_eq!((error.code(), &*error.message(Lang::Es)), (code, message));
    }
}

#[test]
fn an_error_names_its_option_as_a_program_does() {
    let error = call(rush, "analyze", json!({"board": JAM, "max_memory": 1})).unwrap_err();
    assert_eq!((error.code(), error.options()), (ErrorCode::OutOfMemory, &["max_memory"][..]));
    assert!(error.to_string().ends_with("raise `max_memory`"), "{error}");
}

#[test]
fn every_level_of_a_size_can_be_generated() {
    for puzzle in [sudoku, rush] {
        assert_eq!(call(puzzle, "levels", json!({"size": 4})).unwrap(), json!(["easy"]));
        assert_eq!(call(puzzle, "levels", json!({})).unwrap().as_array().unwrap().len(), 5);
        let made = |level| call(puzzle, "generate", json!({"seed": "", "size": 4, "level": level}));
        assert_eq!(made("easy").unwrap()[0]["level"], "easy");
        assert_eq!(made("medium").unwrap_err().code(), ErrorCode::Impossible);
    }
}

#[test]
fn the_guesses_of_identify_are_not_the_option() {
    let found = call(bulls, "identify", json!({"guesses": ["12"], "symbols": "12"})).unwrap();
    assert_eq!(found["identifies"], true);
}
