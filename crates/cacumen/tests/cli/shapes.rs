//! The same list, clues or variant, in each shape in which people and programs write it.

use crate::support::cacumen;
use cacumen_bulls::{RulesOptions, Scoring, SolveOptions, WordFile};
use cacumen_sudoku::{ConvertOptions, Format, Puzzle, convert};

const JIGSAW: &str = "..43...1.2......+regions=1112122233443344";
const KILLER: &str = "................+cages=7:r1c1r2c1/3:r1c2r1c3/6:r1c4r2c4/4:r2c2r3c2/7:r2c3r3c3/3:r3c1r4c1/4:r3c4r4c4/6:r4c2r4c3";

fn line(text: &str) -> Result<String, String> {
    let puzzle: Puzzle = text.parse().map_err(|error| format!("{error}"))?;
    Ok(puzzle.clues().to_string())
}

#[test]
fn each_shape_of_word_list_gives_its_words_alone() {
    for text in [
        "crane\nsueño\nslate\n",
        "word\ncrane\nsueño\nslate\n",
        "# mine\ncrane # first\nsueño\n\nslate",
        "crane sueño slate",
        "crane, sueño, slate,",
        "'crane',\n'sueño',\n'slate',",
        "crane 9\nsueño 8\nslate 7",
        "1. crane\n2. sueño\n3. slate",
        "Rank;Entry;Count\n1;crane;9\n2;sueño;8\n3;slate;7",
        "word,kind\ncrane,noun\nsueño,noun\nslate,noun",
        "crane,\"a bird, or a hoist\"\nsueño,a dream\nslate,a rock",
        "| Word | Uses |\n|---|---|\n| crane | 9 |\n| sueño | 8 |\n| slate | 7 |",
        "3\ncrane/SM\nsueño/S\tpo:noun\nslate",
        r#"["crane", "sue\u00f1o", "slate"]"#,
        r#"{"title": "short", "words": ["crane", "sueño", "slate"]}"#,
        r#"[{"word": "crane", "kind": "birds"}, {"word": "sueño"}, {"word": "slate"}]"#,
        r#"{"crane": 9, "sueño": 8.5, "slate": 7}"#,
        "const words: string[] = [\n  'crane', // birds\n  \"sue\\u00f1o\",\n  'slate',\n];",
        "WORDS = ('crane', 'sueño', 'slate')",
    ] {
        let file = WordFile::read(text.as_bytes()).expect(text);
        assert_eq!(file.words, ["crane", "sueño", "slate"], "{text}");
        assert!(file.note.is_none(), "{text}");
    }
}

#[test]
fn a_word_list_loses_nothing_in_silence() {
    for text in ["crane\nin vitro\nslate\nadieu", "Some short words\ncrane slate\nadieu irate"] {
        let file = WordFile::read(text.as_bytes()).unwrap();
        assert_eq!(file.words[..3], ["crane", "slate", "adieu"]);
        assert!(file.note.unwrap().to_string().contains(": 1, from"));
    }
    for text in [
        "crane/SM\nslate/S\nadieu",
        "crane,noun\nslate,verb",
        "[\"crane\", \"sla",
        "a = ['crane']\nb = ['slate']",
        r#"{"answers": ["crane"], "guesses": ["slate"]}"#,
    ] {
        assert!(WordFile::read(text.as_bytes()).is_err(), "{text}");
    }
}

fn clues(text: &str, rules: RulesOptions) -> Vec<String> {
    cacumen_bulls::Puzzle::parse(text, &SolveOptions::new().rules(rules)).expect(text).clues()
}

#[test]
fn wordle_is_read_as_it_is_shared() {
    let in_squares = [
        "Wordle 1.012 X/6*\n\nCRANE ⬛🟨⬛⬛🟩\nSCORE 🟩⬛⬛⬛🟩",
        "⬜🟨⬜⬜🟩 ||CRANE|| 40 left\n🟩⬜⬜⬜🟩 >!SCORE!<",
        "1. crane ⬛🟨⬛⬛🟩 (40)\n2. score 🟩⬛⬛⬛🟩 - 12345",
        "C R A N E\n⬛ 🟨 ⬛ ⬛ 🟩\n\nS C O R E\n🟩 ⬛ ⬛ ⬛ 🟩",
        "Guess 1: crane\nResult: ⬛🟨⬛⬛🟩\nGuess 2: score\nResult: 🟩⬛⬛⬛🟩",
    ];
    let in_letters = [
        "La palabra del día #301 2/6\ncrane 01002\nSCORE: 20002\nhttps://example.org/",
        " guess=crane, feedback=bybbg\nguess=score, feedback=gbbbg",
        "crane\n.y..g\nscore\ng...g",
        "crane [0, 1, 0, 0, 2]\nscore: G B B B G",
    ];
    let expected = ["crane 01002", "score 20002"];
    for text in in_squares.iter().chain(&in_letters) {
        assert_eq!(clues(text, RulesOptions::new().scoring(Scoring::Wordle)), expected, "{text}");
    }
    for text in in_squares {
        assert_eq!(clues(text, RulesOptions::new()), expected, "{text}");
    }
}

#[test]
fn labels_dashes_and_titles_leave_the_clues_alone() {
    for text in [
        "1638- 0 bulls, 2 cows\n2745- 1 bull",
        "1638- 0 2\n2745- 1 0",
        "Guess: 1638 | Result: 0A2B\nGuess: 2745 | Result: 1A0B",
        "Guess #1: 1638\nBulls: 0, Cows: 2\nGuess #2: 2745\nResult 2: 1 bull",
        "Intento: 1638\nRespuesta: 0 2\nIntento: 2745\nRespuesta: 1 0",
        "The 1638 Padlock\n1638 0 2\n2745 1 0\nNote: all digits are different.",
        "1638 Two digits are part of the code but misplaced\n2745 Una cifra pertenece al código y está bien colocada",
    ] {
        assert_eq!(clues(text, RulesOptions::new()), ["1638 0 2", "2745 1 0"], "{text}");
    }
    let colours = RulesOptions::new().symbols("colours");
    assert_eq!(clues("Red Green Blue Yellow - 1 black", colours), ["red green blue yellow 1 0"]);
    assert_eq!(clues("1638- 0 bulls", RulesOptions::new()), ["1638 0 0"]);
    assert_eq!(clues("163- 1 bull", RulesOptions::new()), ["163? 1 0"]);
}

#[test]
fn jigsaws_are_read_as_data_sets_write_them() {
    let (cells, map) = JIGSAW.split_once("+regions=").unwrap();
    for text in [
        "..43\n...1\n.2..\n....\nRegions:\nAAAB\nABBB\nCCDD\nCCDD".to_owned(),
        "0 0 0 1\n0 1 1 1\n2 2 3 3\n2 2 3 3\n\n0 0 4 3\n0 0 0 1\n0 2 0 0\n0 0 0 0".to_owned(),
        ",,4,3\n,,,1\n,2,,\n,,,\n\n1,1,1,2\n1,2,2,2\n3,3,4,4\n3,3,4,4".to_owned(),
        format!("{cells} {map}"),
        format!("id,puzzle,layout\n7,{cells},{map}"),
        format!("puzzle,regions\n{cells},\"[[1,1,1,2],[1,2,2,2],[3,3,4,4],[3,3,4,4]]\""),
        format!(r#"{{"puzzle": "{cells}", "regions": "{map}", "variant": "jigsaw"}}"#),
        format!(r#"{{"grid": "{cells}", "blocks": [[0,0,0,1],[0,1,1,1],[2,2,3,3],[2,2,3,3]]}}"#),
    ] {
        assert_eq!(line(&text).as_deref(), Ok(JIGSAW), "{text}");
    }
    assert!(line(&format!("{map}\n")).unwrap_err().contains("a map of regions"));
    assert!(line(&format!("{cells} {}", &map[1..])).unwrap_err().contains("15 cells"));
}

#[test]
fn killers_are_read_as_data_sets_write_them() {
    let sums = "7 3 - 6\n- 4 7 -\n3 - - 4\n- 6 - -";
    let counted_from_one = r#"{"cages": [[7, [[1,1],[2,1]]], [3, [[1,2],[1,3]]], [6, ["r1c4", "r2c4"]],
        [4, [[2,2],[3,2]]], [7, [[2,3],[3,3]]], [3, [[3,1],[4,1]]], [4, [[3,4],[4,4]]],
        {"total": 6, "cells": [{"row": 4, "col": 2}, {"row": 4, "col": 3}]}]}"#;
    for text in [
        &format!("{sums}\n\nabbc\nadec\nfdeg\nfhhg"),
        &format!("{sums}\n1 2 2 1\n1 3 4 1\n2 3 4 2\n2 1 1 2"),
        counted_from_one,
    ] {
        assert_eq!(line(text).as_deref(), Ok(KILLER), "{text}");
    }
    let unsure = r#"{"puzzle": "................", "cages": [[3, [[1,1],[2,1]]]]}"#;
    assert!(line(unsure).unwrap_err().contains("from 0"));
    assert!(
        line("7: r1c1 r2c1\n3: r1c2 r1c3\n6: r1c4 r2c4\n4: r2c2 r3c2")
            .unwrap_err()
            .contains("cages")
    );
}

#[test]
fn no_rule_is_dropped() {
    for text in [
        "1.....2..3......+between=r1c1r1c2r1c3",
        "1.....2..3...... +anti_queen",
        "puzzle,id\n................+cages=3:r1c1,r2c1,7",
        "................+cages=3:r1c1 r2c1",
        "puzzle,regions\n1.....2..3......,NaN",
    ] {
        assert!(line(text).is_err(), "{text}");
    }
}

#[test]
fn links_to_sudokuwiki_keep_their_rules() {
    let site = "https://www.sudokuwiki.org";
    let cells = format!("1{}", "0".repeat(80));
    let map = "111222333111222333111222333444555666444555666444555666777888999777888999777898899";
    let rules = |link: String| line(&link).map(|line| line[81..].to_owned());
    assert_eq!(rules(format!("{site}/Windoku.aspx?bd={cells}")).unwrap(), "+windoku");
    assert_eq!(
        rules(format!("{site}/SudokuX.aspx?bd=X9B{cells}{cells}").replace('1', "0")).unwrap(),
        "+diagonal"
    );
    let jigsaw = rules(format!("{site}/jigsaw.aspx?shape=33&bd={cells}&jigmap={map}"));
    assert_eq!(jigsaw.unwrap(), format!("+regions={map}"));
    assert!(rules(format!("{site}/jigsaw.aspx?shape=4&bd={cells}")).is_err());
    let rows: String = "121212121".chars().flat_map(|colour| [colour; 9]).collect();
    let sums = format!("45{}", "00".repeat(8)).repeat(9);
    let killer = rules(format!("{site}/killersudoku.htm?bd={rows},{sums}")).unwrap();
    assert!(killer.starts_with("+cages=45:r1c1r1c2") && killer.matches("45:").count() == 9);
}

#[test]
fn a_link_with_no_grid_is_a_bad_record() {
    for (link, cause) in
        [("https://sudokupad.app/ab12cd", "short link"), ("https://example.org/p/7", "no grid")]
    {
        let run =
            cacumen(&["sudoku", "solve", "--json"], format!("{JIGSAW}\n\n{link}\n\n{JIGSAW}"));
        assert_eq!(run.json()[1]["status"], "invalid");
        assert!(run.stderr.contains(cause), "{}", run.stderr);
    }
    assert_eq!(line(&format!("https://example.org/source\n{JIGSAW}")).as_deref(), Ok(JIGSAW));
}

#[test]
fn no_killer_is_written_that_solo_rejects() {
    let to_solo =
        |text: &str| convert(&text.parse().unwrap(), &ConvertOptions::new().to(Format::Tatham));
    assert!(to_solo(KILLER).is_ok());
    let error = to_solo(&KILLER.replace("7:r1c1r2c1", "3:r1c1/4:r2c1")).unwrap_err();
    assert!(error.to_string().contains("two cells or more"));
}

#[test]
fn text_that_is_not_utf8_is_reported() {
    let puzzle = format!("1{}", ".".repeat(80));
    for (kind, text) in [
        ("sudoku", &*puzzle),
        ("rush", "ooBoooooBoooAABoooooooooooooooooCCoo"),
        ("bulls", "1134 1 2"),
    ] {
        let bytes = [text.as_bytes(), b" # ma\xf1ana\n"].concat();
        let run = cacumen(&[kind, "solve"], &bytes);
        assert!(run.status < 2 && run.stderr.contains("line 1: this file is not UTF-8"), "{kind}");
        assert_eq!(cacumen(&[kind, "solve", "--strict"], &bytes).status, 2);
    }
}
