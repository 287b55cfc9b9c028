//! What a teacher prints: lessons, class sets, shapes and cards.

use crate::pdf::{Raster, pages, refused, run_in, succeed, texts};
use std::collections::HashSet;

#[test]
fn a_lesson_has_an_example_exercises_and_their_key() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    succeed(folder, "book sudoku -o l.pdf --lesson x-wing -n 2 --seed s");
    let text = texts(folder, "l.pdf");
    assert_eq!(text.len(), 3);
    assert!(
        text[0].contains("In two rows, a digit fits only") && text[0].contains("A worked example")
    );
    for (position, number) in
        run_in(folder, "sudoku practice --technique x-wing -n 2 --seed s --json")
            .json()
            .iter()
            .zip(1..)
    {
        let conclusion =
            position["step"]["lines"].as_array().unwrap().last().unwrap()["text"].as_str().unwrap();
        assert!(text[1].contains(&format!("{number} Your turn")) && text[2].contains(conclusion));
        assert!(!text[0].contains(conclusion) && !text[1].contains(conclusion));
    }
    for more in
        ["hidden-single --size 6 --copies 2", "cage-combinations", "forcing-chain --paper a5"]
    {
        succeed(folder, &format!("book sudoku -o l.pdf -n 1 --seed s --lang es --lesson {more}"));
        assert!(texts(folder, "l.pdf")[0].contains("Un ejemplo resuelto"), "{more}");
    }
    refused("book sudoku -o l.pdf --lesson x-wing --large-print --seed s", &["--large-print"]);
}

#[test]
fn each_pupil_gets_other_puzzles_of_the_same_levels() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let listed =
        run_in(folder, "book sudoku -o s.pdf --copies 10 --level easy,hard --seed s --json").json();
    let ids: Vec<&str> = listed.iter().map(|it| it["id"].as_str().unwrap()).collect();
    assert_eq!(HashSet::<&&str>::from_iter(&ids).len(), 40);
    let rated = run_in(folder, &format!("sudoku rate --json {}", ids.join(" "))).json();
    let (text, mut totals) = (texts(folder, "s.pdf"), Vec::new());
    for (index, sheet) in rated.chunks(4).enumerate() {
        assert_eq!(
            sheet.iter().map(|it| &it["level"]).collect::<Vec<_>>(),
            ["easy", "easy", "hard", "hard"]
        );
        assert!(
            listed[4 * index]["sheet"] == index + 1
                && text[index].contains(&format!("Sheet {}", index + 1))
        );
        totals.push(sheet.iter().map(|it| it["effort"].as_f64().unwrap()).sum::<f64>());
    }
    assert!(totals.iter().all(|one| totals.iter().all(|other| one / other < 1.1)), "{totals:?}");
    let solution = succeed(folder, &format!("sudoku solve {}", ids[39]));
    assert!(text[10..].concat().replace(' ', "").contains(&format!("10.4{}", solution.trim())));
}

#[test]
fn shapes_leave_no_digit_in_the_grids() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    succeed(
        folder,
        "book sudoku -o s.pdf --worksheet --size 6 --shapes --title T -n 1 --seed s --answers k.pdf",
    );
    for file in ["s.pdf", "k.pdf"] {
        // The puzzle's number and the page's.
        assert_eq!(texts(folder, file)[0].matches(char::is_numeric).collect::<String>(), "11");
    }
}

#[test]
fn cards_fit_the_box_and_each_has_its_solution_behind_it() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    for (paper, width) in [("a4", 595.276), ("letter", 612.0)] {
        let ids = succeed(
            folder,
            &format!(
                "book rush -o c.pdf --cards -n 8 --level easy,master --seed s --paper {paper}"
            ),
        );
        let [front, back] = &pages(folder, "c.pdf")[..] else { panic!("one sheet has two sides") };
        let solved =
            run_in(folder, &format!("rush solve --json {}", ids.trim().replace('\n', " "))).json();
        for (number, (id, solution)) in (1..).zip(ids.lines().zip(&solved)) {
            let board = cacumen_rush::Board::from_id(id).unwrap();
            let of_length = |length| board.cars().iter().filter(|car| car.length == length).count();
            assert!(of_length(2) <= 12 && of_length(3) <= 4);
            let is_number = |word: &&crate::pdf::Word| {
                word.text == number.to_string() && word.edges[3] - word.edges[1] > 19.0
            };
            let [ours, behind] =
                [front, back].map(|page| page.iter().find(is_number).unwrap().edges);
            // A card is 175.75 pt wide, and its number starts 19.35 pt in from its left edge.
            let left = behind[0] - 19.35;
            assert!(
                (ours[0] - 19.35 + 175.75 - (width - left)).abs() < 0.1 && ours[1] == behind[1]
            );
            let is_its_move = |word: &&crate::pdf::Word| {
                word.text.contains(['←', '→', '↑', '↓'])
                    && !word.text.ends_with(':')
                    && (left..left + 175.75).contains(&word.edges[0])
                    && (behind[1]..behind[1] + 220.0).contains(&word.edges[1])
            };
            assert_eq!(solution["moves"], back.iter().filter(is_its_move).count());
        }
        let is_red = |pixel: &&[u8; 3]| pixel[0] > 200 && pixel[1] < 50 && pixel[2] < 50;
        assert!(Raster::of(folder, "c.pdf", 1).pixels.iter().filter(is_red).count() > 8 * 400);
    }
    std::fs::write(folder.join("walled"), succeed(folder, "rush generate --walls 1 --seed s"))
        .unwrap();
    assert!(
        run_in(folder, "book rush -o w.pdf --cards --from walled").stderr.contains("cannot build")
    );
    refused("book rush -o w.pdf --cards --walls 1 --seed s", &["box"]);
}
