//! The reader, on each kind of input and each way of saving it.

use crate::support::{text_in, *};
use cacumen_sudoku::*;
use proptest::prelude::*;
use std::io::Write;

const A: &str = ".8......6......5...5...4..33.....9...4.8.1.3.5.937.8..........8....3.7..7.6...149";
const A_SOLVED: &str =
    "982513476473629581651784293318465927247891635569372814125947368894136752736258149";
/// Its first and last rows are blank.
const HOLLOW: &str =
    "...............5...5...4..33.....9...4.8.1.3.5.937.8..........8....3.7...........";

fn all(text: impl AsRef<[u8]>) -> Vec<String> {
    let shown = |record: Result<Record<Puzzle>>| {
        record.map_or_else(|error| error.to_string(), |r| r.value.position().to_string())
    };
    read(text.as_ref(), &ReadOptions::new()).map(shown).collect()
}

/// The rows of a 9×9, with `blank` for a blank and `gap` between cells, each passed to `dress`.
fn rows(line: &str, blank: &str, gap: &str, dress: impl Fn(usize, String) -> String) -> String {
    let cells: Vec<String> =
        line.chars().map(|c| if c == '.' { blank.into() } else { c.into() }).collect();
    cells.chunks(9).enumerate().map(|(index, row)| dress(index + 1, row.join(gap)) + "\n").collect()
}

fn bare(line: &str, blank: &str, gap: &str) -> String {
    rows(line, blank, gap, |_, row| row)
}

fn resave(text: &str, how: usize) -> Vec<u8> {
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let wide =
        |c: char| if c.is_ascii_graphic() { char::from_u32(c as u32 + 0xfee0).unwrap() } else { c };
    match how {
        0 => format!("\u{feff}{}", text.replace('\n', "\r\n")).into(),
        1 => text.replace('\n', "\r").into(),
        2 => utf16(&format!("\u{feff}{text}")),
        3 => [b"Sudokus del a\xf1o 2027\n\n# a comment\n", text.as_bytes()].concat(),
        4 => text.chars().map(wide).collect::<String>().into(),
        5 => text.replace('\n', " \n\n").into(),
        6 => {
            let mut gzip = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
            gzip.write_all(text.as_bytes()).unwrap();
            gzip.finish().unwrap()
        }
        7 if !text.starts_with('[') => text.replace(',', ";").into(),
        8 if !text.starts_with('[') => text.replace(',', "\t").into(),
        // The case of a link's letters is part of its puzzle.
        9 if !text.starts_with("https") => text.to_lowercase().into(),
        _ => text.into(),
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn every_format_survives_every_saving(
        size in prop::sample::select(Size::ALL), format in prop::sample::select(Format::ALL), how in 0..11usize, seed in 0..4u8,
    ) {
        let puzzles = made(&GenerateOptions::new().size(size).level(Level::Easy), &seed.to_string(), 2);
        let written: Result<Vec<String>> = puzzles.iter().map(|made| text_in(made.puzzle(), format)).collect();
        if let Ok(written) = written {
            let saved = resave(&(written.join("\n") + "\n"), how);
            let read: Vec<_> = read(&saved[..], &ReadOptions::new()).map(|record| record.map(|r| solved(&r.value).solution)).collect();
            let expected: Vec<_> = puzzles.iter().map(|made| Ok(Some(made.solution().clone()))).collect();
            prop_assert_eq!(read, expected, "{}", written[0]);
        }
    }
}

#[test]
fn each_kind_of_input_gives_the_puzzle() {
    let zeros = A.replace('.', "0");
    let ruled = text_in(&A.parse().unwrap(), Format::Grid).unwrap();
    let mut texts = vec![
        format!("12. {A}  # a favourite"),
        format!("#3 {A}"),
        format!("1000\n{A}"),
        format!("2026-12-25\n{A}\nNumber of Givens: 25\nDifficulty: Easy"),
        format!("https://example.org/solver.htm?bd={zeros}&lang=en"),
        format!("example.org/#{zeros}"),
        format!("ID;Solution;PUZZLE\n1;{A_SOLVED};\"{zeros}\"\n;;"),
        format!("Puzzle,Solution,\n{A},{A_SOLVED},"),
        format!("{} {A}", "5d41402abc4b2a76b9719d911017c592"),
        format!("{{\"id\": 1, \"puzzle\": \"{A}\", \"solution\": \"{A_SOLVED}\"}}"),
        format!("[\n  \"{A}\"\n]"),
        format!(
            "[\n{}]",
            rows(A, "null", ", ", |n, row| format!("  [{row}]{}", if n < 9 { "," } else { "" }))
        ),
        format!("[{}]", bare(A, "0", ",").trim().replace('\n', ",")),
        format!("grid = [\n{}]", rows(A, "0", ", ", |_, row| format!("[{row}],"))),
        format!(
            "<opensudoku version=\"2\"><folder name='x'><game\n data='{zeros}'/></folder></opensudoku>"
        ),
        format!("[Puzzle]\n{}[State]\n{}", bare(A, ".", ""), bare(A_SOLVED, ".", "")),
        format!("{}\n{}", bare(A, ".", " "), bare(A_SOLVED, ".", " ")),
        A.replace("...", "…"),
        A.replace('.', " "),
        bare(A, ".", "").replace('\n', " "),
        bare(A, "0", "").trim().replace('\n', "/"),
        bare(A, "", ",").trim_end_matches('\n').replace('\n', ","),
        format!("c1,c2,c3,c4,c5,c6,c7,c8,c9\n{}", bare(A, "", ",")),
        format!("Title,,,,,,,,\n,,,,,,,,\n{},,,,,,,,\n", bare(A, "", ",")),
        format!(",A,B,C,D,E,F,G,H,I\n{}", rows(A, "", ",", |n, row| format!("{n},{row}"))),
        format!("  1 2 3 4 5 6 7 8 9\n{}", rows(A, ".", " ", |n, row| format!("{n} {row}"))),
        format!(
            "  1 2 3 4 5 6 7 8 9\n{}",
            rows(A, ".", " ", |n, row| format!("{} | {row}", char::from(64 + n as u8)))
        ),
        rows(A, "", ";", |_, row| row + ";"),
        rows(A, "", "\",\"", |_, row| format!("\"{row}\"")),
        rows(A, " ", " | ", |_, row| format!("| {row} |\n|{}", "---|".repeat(9))),
        rows(A, "0", "", |n, row| format!("{n}. {row}")),
        rows(A, "0", "", |n, row| {
            format!(
                "{} {} {}{}",
                &row[..3],
                &row[3..6],
                &row[6..],
                if n % 3 == 0 { "\n" } else { "" }
            )
        }),
        ruled.replace('|', "│").replace('-', "─").replace('+', "┼"),
        ruled.replace('+', "|"),
        ruled.replace('.', "-"),
        format!(
            ".-------.-------.-------.\n{}",
            ruled.lines().map(|row| format!("| {} |\n", row.replace('.', " "))).collect::<String>()
        ),
    ];
    texts.extend(
        ["0", "_", "-", "*", "x", "?", "·"]
            .iter()
            .flat_map(|blank| [A.replace('.', blank), bare(A, blank, " "), bare(A, blank, "")]),
    );
    let misread: Vec<_> = texts
        .iter()
        .filter(|text| all(text) != [A])
        .map(|text| format!("{text}\n{:?}", all(text)))
        .collect();
    assert!(misread.is_empty(), "{}", misread.join("\n\n"));
}

#[test]
fn rows_of_bare_separators_are_blanks_inside_a_grid() {
    assert_eq!(all(bare(HOLLOW, "", ",")), [HOLLOW]);
    assert_eq!(all(bare(HOLLOW, "", "\t")), [HOLLOW]);
    assert_eq!(all(bare(HOLLOW, "-", "")), [HOLLOW]);
    assert_eq!(all(format!("{0},,,,,,,,\n{0}", bare(A, "", ","))), [A, A]);
}

#[test]
fn each_fault_is_named_and_reading_goes_on() {
    let grid = bare(A, ".", "");
    let cases = [
        (A[1..].to_owned(), "line 2: found 80 cells"),
        (format!("{A}5"), "line 2: found 82 cells"),
        (A.replacen('8', "Z", 1), "line 2: r1c2 holds \"Z\""),
        (A.replacen('8', "A", 1), "line 2: r1c2 holds A"),
        (format!("{},{A_SOLVED}", &A[1..]), "found 80 cells"),
        (format!("8,0E+79;{A_SOLVED}"), "spreadsheet"),
        (A.replace('.', "0")[1..].to_owned(), "spreadsheet"),
        ("hello".to_owned(), "line 2: \"hello\" is not a Sudoku"),
        ("12345".to_owned(), "line 2: \"12345\" is not a Sudoku"),
        (grid[10..].to_owned(), "needs 9 rows, but it has 8"),
        (grid.replacen("3.....9..", "3.....9.", 1), "line 5: this row has 8 cells"),
        (grid.replacen('5', "S", 1), "r2c7 holds \"S\""),
        (format!(",,,,,,,,\n{},,,,,,,,", bare(HOLLOW, "", ",")), "unclear"),
        ("[[1,2,3,4],[1,2,3],[0,0,0,0],[0,0,0,0]]".to_owned(), "row 2 has 3 cells"),
        ("{\"puzzle\": }".to_owned(), "not valid JSON"),
        (format!("{}{}", "[".repeat(99), "]".repeat(99)), "limit of 32"),
        ("3x3#12345".to_owned(), "seed"),
        ("3x3x:a1b2".to_owned(), "describes 5 cells"),
        ("s1-14abcdef".to_owned(), "mistyped"),
    ];
    let named = |(text, cause): &&(String, &str)| matches!(&all(format!("{A}\n{text}\n{A}"))[..], [a, error, b] if a == A && b == A && error.contains(cause));
    let unnamed: Vec<_> = cases
        .iter()
        .filter(|case| !named(case))
        .map(|(text, _)| format!("{text}\n{:?}", all(format!("{A}\n{text}\n{A}"))))
        .collect();
    assert!(unnamed.is_empty(), "{}", unnamed.join("\n\n"));
}

#[test]
fn a_short_grid_does_not_borrow_from_the_next() {
    let grid = bare(A, ".", "");
    let read = all(format!("{}\n{grid}", &grid[10..]));
    assert!(
        matches!(&read[..], [error, whole] if error.contains("it has 8") && whole == A),
        "{read:?}"
    );
}

#[test]
fn lines_of_sixteen_can_be_told_apart() {
    let lines = "1.....2..3.....4\n".repeat(16);
    assert_eq!(all(&lines).len(), 16);
    let as_grid = read(lines.as_bytes(), &ReadOptions::new().from_format(Format::Grid));
    assert_eq!(as_grid.map(|record| record.unwrap().value.size().side()).collect::<Vec<_>>(), [16]);
}

#[test]
fn a_sparse_4x4_is_not_a_numbered_title() {
    for line in ["1...............", "12..............", "................"] {
        assert_eq!(all(line), [line]);
    }
}

#[test]
fn records_keep_their_line_and_the_rest_of_it() {
    let text = format!("# title\n\n7,{A},easy\n[\n\n\"{A}\"]");
    let records = read(text.as_bytes(), &ReadOptions::new()).map(Result::unwrap);
    assert_eq!(
        records.map(|record| (record.line, record.extra)).collect::<Vec<_>>(),
        [(3, "7,easy".into()), (6, String::new())]
    );
}
