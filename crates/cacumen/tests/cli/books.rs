//! Books and pictures.

use crate::pdf::{Word, pages, poppler, run_in, succeed};
use std::path::Path;

/// The words after an answer's number, for each of the `count` answers of a PDF that holds nothing else.
fn answers(
    folder: &Path,
    file: &str,
    count: usize,
    words_in_answer: impl Fn(usize) -> usize,
) -> Vec<Vec<String>> {
    let text = poppler(folder, &format!("pdftotext -raw {file} -"));
    let mut words = text.split_whitespace().skip_while(|&word| word != "Answers").skip(2);
    let answer = |index: usize| {
        assert_eq!(words.next(), Some(&*(index + 1).to_string()), "{text}");
        words.by_ref().take(words_in_answer(index)).map(str::to_owned).collect()
    };
    (0..count).map(answer).collect()
}

#[test]
fn a_sudoku_book_has_its_pages_its_fonts_and_matching_answers() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let ids = succeed(
        folder,
        "book sudoku -o b.pdf -n 5 --per-page 1 --level easy,hard --seed first~edition --title T",
    );
    let pages = pages(folder, "b.pdf");
    // The title, the rules, five puzzles and one page of answers.
    assert_eq!(pages.len(), 8);
    assert!(poppler(folder, "pdftotext b.pdf -").contains("Made with cacumen."));
    let fonts = poppler(folder, "pdffonts b.pdf");
    assert!(
        fonts.lines().count() == 4
            && fonts
                .lines()
                .skip(2)
                .all(|font| font.contains("Inter") && font.contains("yes yes yes")),
        "{fonts}"
    );

    let key: String = pages[7].iter().map(|word| word.text.as_str()).collect();
    for (index, id) in ids.lines().enumerate() {
        let is_large = |word: &&Word| word.edges[3] - word.edges[1] > 30.0;
        let clues: Vec<&Word> = pages[2 + index].iter().filter(is_large).collect();
        let puzzle = succeed(folder, &format!("sudoku convert {id}"));
        let cells: Vec<usize> =
            puzzle.trim().char_indices().filter(|&(_, c)| c != '.').map(|(cell, _)| cell).collect();
        assert_eq!(
            clues.iter().map(|word| word.text.as_str()).collect::<String>(),
            puzzle.trim().replace('.', "")
        );
        let place = |word: &Word| [(word.edges[0] + word.edges[2]) / 2.0, word.edges[1]];
        let (first, last) = (place(clues[0]), place(clues[clues.len() - 1]));
        let pitch = (last[1] - first[1]) / (cells[cells.len() - 1] / 9 - cells[0] / 9) as f32;
        for (word, cell) in clues.iter().zip(&cells) {
            let [col, row] =
                [0, 1].map(|axis| ((place(word)[axis] - first[axis]) / pitch).round() as isize);
            assert_eq!(row * 9 + col, (cell - cells[0]) as isize);
        }
        let solution = succeed(folder, &format!("sudoku solve {id}"));
        assert!(key.contains(&format!("{}{}", index + 1, solution.trim())), "{key}");
    }
}

#[test]
fn rush_and_riddle_answers_match_their_puzzles() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let ids = succeed(
        folder,
        "book rush -o r.pdf -n 4 --level easy,medium --seed s --answers ra.pdf --title T",
    );
    let solved =
        run_in(folder, &format!("rush solve --json {}", ids.trim().replace('\n', " "))).json();
    for (moves, id) in
        answers(folder, "ra.pdf", 4, |index| solved[index]["moves"].as_u64().unwrap() as usize)
            .iter()
            .zip(ids.lines())
    {
        let play = |board: cacumen_rush::Board, word: &String| {
            board
                .play(
                    &word
                        .trim_end_matches(',')
                        .replace(['→', '↓'], "+")
                        .replace(['←', '↑'], "-")
                        .parse()
                        .unwrap(),
                )
                .unwrap()
        };
        assert!(moves.iter().fold(cacumen_rush::Board::from_id(id).unwrap(), play).is_solved());
    }
    assert!(!poppler(folder, "pdftotext r.pdf -").contains("Answers"));

    let ids = succeed(
        folder,
        "book bulls -o b.pdf -n 4 --level easy,hard --seed s --answers ba.pdf --title T",
    );
    for (answer, id) in answers(folder, "ba.pdf", 4, |_| 1).iter().zip(ids.lines()) {
        assert_eq!(
            run_in(folder, &format!("bulls solve --json {id}")).json()[0]["candidates"],
            serde_json::json!(answer)
        );
    }
}

#[test]
fn every_layout_keeps_its_text_apart_inside_the_margins_and_over_7_pt() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    for puzzle in ["sudoku", "rush", "bulls"] {
        std::fs::write(
            folder.join("list"),
            succeed(folder, &format!("{puzzle} generate -n 6 --seed s")),
        )
        .unwrap();
        for (paper, width) in [("a4", 595.0), ("letter", 612.0), ("a5", 419.0), ("6x9", 432.0)] {
            for layout in [
                "--per-page 1",
                "--per-page 2",
                "--per-page 4",
                "--per-page 6",
                "--large-print",
                "--worksheet",
            ] {
                let args = format!(
                    "book {puzzle} -o b.pdf --from list --paper {paper} {layout} --lang es"
                );
                succeed(folder, &args);
                for (index, word, page) in pages(folder, "b.pdf").iter().flat_map(|page| {
                    page.iter().enumerate().map(move |(index, word)| (index, word, page))
                }) {
                    let [left, top, right, bottom] = word.edges;
                    assert!(
                        left > 30.0
                            && right < width - 30.0
                            && top > 24.0
                            && bottom - top > 7.0 * 1.2,
                        "{args}: {word:?}"
                    );
                    let overlaps = |other: &&Word| {
                        other.edges[0] < right - 0.5
                            && left < other.edges[2] - 0.5
                            && other.edges[1] < bottom - 2.0
                            && top < other.edges[3] - 2.0
                    };
                    assert!(page[..index].iter().find(overlaps).is_none(), "{args}: {word:?}");
                }
            }
        }
    }
}

#[test]
fn a_seed_gives_the_same_bytes_and_a_second_volume_repeats_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    for puzzle in ["sudoku", "rush", "bulls"] {
        let make = |more: &str| succeed(folder, &format!("book {puzzle} -n 3 --seed s {more}"));
        let first = make("-o one.pdf --threads 1");
        make("-o again.pdf --threads 2");
        assert!(
            std::fs::read(folder.join("one.pdf")).unwrap()
                == std::fs::read(folder.join("again.pdf")).unwrap()
        );
        std::fs::write(folder.join("one.txt"), &first).unwrap();
        let second = make("-o two.pdf --exclude one.pdf");
        assert!(second.lines().count() == 3 && second.lines().all(|id| !first.contains(id)));
        assert_eq!(make("-o two.pdf --exclude one.txt"), second);
    }
    let puzzle = succeed(folder, "sudoku generate --seed s");
    std::fs::write(
        folder.join("twins"),
        format!("{puzzle}{}\n", puzzle.trim().chars().rev().collect::<String>()),
    )
    .unwrap();
    assert_eq!(succeed(folder, "book sudoku -o b.pdf --from twins").lines().count(), 1);
}

#[test]
fn a_worksheet_is_one_page_and_what_cannot_be_printed_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    succeed(folder, "book sudoku -o w.pdf --worksheet --size 4 --title <b>(Clase~3.º)\\");
    assert!(
        pages(folder, "w.pdf").len() == 1
            && poppler(folder, "pdftotext w.pdf -").contains("<b>(Clase 3.º)\\")
    );
    for (args, cause) in [
        ("--title 数独", "--font"),
        ("--size 16 --per-page 6 --paper a5", "too small"),
        ("--per-page 3", "1, 2, 4 or 6"),
        ("--font w.pdf", "TrueType"),
    ] {
        let run = run_in(folder, &format!("book sudoku -o no.pdf -n 1 {args}"));
        assert!(
            run.status == 2 && run.stderr.contains(cause) && !folder.join("no.pdf").exists(),
            "{}",
            run.stderr
        );
    }
}

#[test]
fn pictures_are_numbered_animated_and_escaped() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let read = |name: &str| std::fs::read(folder.join(name)).unwrap();
    succeed(folder, "sudoku generate -n 2 --seed s -o p.png");
    assert!(read("p.png").starts_with(b"\x89PNG") && read("p-2.png") != read("p.png"));
    succeed(folder, "rush solve ooBoooooBoooAABoooooooooooooooooCCoo -o r.svg");
    assert_eq!(String::from_utf8(read("r.svg")).unwrap().matches("<animateTransform").count(), 3);
    succeed(
        folder,
        "bulls generate --symbols a&b,c&d,e&f,g&h --length 3 --level easy --seed s -o b.svg",
    );
    let svg = String::from_utf8(read("b.svg")).unwrap();
    assert!(svg.contains("a&amp;b") && !svg.contains("a&b"));
    assert_eq!(run_in(folder, "sudoku generate -o p.gif").status, 2);
}
