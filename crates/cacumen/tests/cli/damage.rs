//! One line of a valid file is damaged, labelled or commented. The readers give the same puzzles
//! or a message about that line: never another puzzle, and never fewer in silence.

use crate::support::workspace;
use cacumen_core::{Record, Result, Seed, Stream};

/// Each record of a text, with its puzzle in a form that can be compared.
type Read = fn(&str) -> Vec<Result<Record<String>>>;

fn shown<T>(record: Result<Record<T>>, show: impl Fn(&T) -> String) -> Result<Record<String>> {
    record.map(|record| Record::new(record.line, "", show(&record.value)))
}

fn sudoku(text: &str) -> Vec<Result<Record<String>>> {
    let records =
        cacumen_sudoku::read(text.as_bytes(), &cacumen_sudoku::ReadOptions::new().with_notes());
    records.map(|record| shown(record, |puzzle| puzzle.clues().to_string())).collect()
}

fn rush(text: &str) -> Vec<Result<Record<String>>> {
    let records =
        cacumen_rush::read(text.as_bytes(), &cacumen_rush::ReadOptions::new().with_notes());
    records.map(|record| shown(record, ToString::to_string)).collect()
}

fn bulls(text: &str) -> Vec<Result<Record<String>>> {
    let records =
        cacumen_bulls::read(text.as_bytes(), &cacumen_bulls::SolveOptions::new().with_notes());
    records.map(|record| shown(record, |puzzle| puzzle.clues().join("/"))).collect()
}

/// A change to a line that cannot make it another valid one, and whether it leaves only prose.
fn spoil(line: &str, may_shorten: bool, stream: &mut Stream) -> (String, bool) {
    let mut pick = |count: usize| stream.below(count as u32) as usize;
    let mut chars: Vec<char> = line.chars().collect();
    let (at, junk) = (pick(chars.len()), ['§', '¤', '$'][pick(3)]);
    match pick(if may_shorten { 8 } else { 6 }) {
        0 => {
            return (
                format!("{}{line}", ["Board: ", "Row 3: ", "start = ", "Note "][pick(4)]),
                false,
            );
        }
        1 => {
            return (
                format!("{line}{}", ["  # check this", " // from Monday", " (not sure)"][pick(3)]),
                false,
            );
        }
        2 => return (format!("{}{line}", ["# ", "// "][pick(2)]), true),
        3 => return (["oops", "#N/A", "See the next page"][pick(3)].to_owned(), true),
        4 => chars.insert(at, junk),
        5 => chars[at] = junk,
        6 => drop(chars.remove(at)),
        _ => chars.truncate(at.max(chars.len() / 3).max(2)),
    }
    (String::from_iter(chars), false)
}

/// What is wrong with the reading of a text whose line `number` was spoilt.
fn fault(
    clean: &[Record<String>],
    found: &[Result<Record<String>>],
    number: u64,
    is_prose: bool,
) -> Option<&'static str> {
    let puzzles: Vec<&String> = found.iter().flatten().map(|record| &record.value).collect();
    let lines: Vec<u64> = found.iter().filter_map(|record| record.as_ref().err()?.line()).collect();
    // Prose in the place of a clue or a car cannot be told from a remark, but it is never silent.
    // A text with no puzzle at all is refused by whoever asked for one.
    if is_prose && lines.contains(&number) || found.is_empty() {
        return None;
    }
    let mut rest = clean.iter();
    if !puzzles.iter().all(|puzzle| rest.any(|record| record.value == **puzzle)) {
        return Some("another puzzle");
    }
    // A fault of a whole grid, such as a row too few, is reported at its first line.
    let start = clean.iter().map(|record| record.line).rfind(|&line| line <= number).unwrap_or(1);
    let end =
        clean.iter().map(|record| record.line).find(|&line| line > number).unwrap_or(u64::MAX);
    let is_told = lines.iter().any(|line| (start.saturating_sub(2)..=end).contains(line));
    (puzzles.len() < clean.len() && !is_told).then_some("fewer puzzles in silence")
}

/// Spoils each line of each text many times. Where `may_shorten`, characters are lost too.
fn check(read: Read, texts: &[(String, bool)]) {
    let mut stream = Seed::from_text("damage").stream();
    let mut faults = Vec::new();
    for (text, may_shorten) in texts {
        let clean = read(text)
            .into_iter()
            .filter(|record| !record.as_ref().is_err_and(|error| error.is_note()));
        let clean: Vec<_> = clean.collect::<Result<_>>().expect(text);
        assert!(!clean.is_empty(), "{text}");
        let lines: Vec<&str> = text.lines().collect();
        let faults_before = faults.len();
        for _ in 0..150 {
            let index = stream.below(lines.len() as u32) as usize;
            if lines[index].is_empty() {
                continue;
            }
            let (spoilt, is_prose) = spoil(lines[index], *may_shorten, &mut stream);
            // Words that touch nothing are a title, whatever once stood there.
            let is_apart = |at: usize| {
                lines.get(at).is_none_or(|line| line.is_empty() || line.starts_with('#'))
            };
            if is_prose
                && !spoilt.contains(['#', '/'])
                && is_apart(index.wrapping_sub(1))
                && is_apart(index + 1)
            {
                continue;
            }
            let text = [&lines[..index], &[&*spoilt], &lines[index + 1..]].concat().join("\n");
            let fault = fault(&clean, &read(&text), index as u64 + 1, is_prose);
            faults.extend(
                fault.map(|fault| {
                    format!("{fault}: line {} of {:.30}: {spoilt}", index + 1, lines[0])
                }),
            );
        }
        faults.truncate(faults_before + 4);
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

/// Samples of the other tests. A `!` marks one in which a lost character leaves a valid line.
fn samples(names: &str) -> Vec<(String, bool)> {
    let sample = |name: &str| {
        let path = |folder| {
            workspace().join("crates/cacumen/tests").join(folder).join(name.trim_end_matches('!'))
        };
        let text = std::fs::read_to_string(path("inputs"))
            .or_else(|_| std::fs::read_to_string(path("misreads")));
        (text.expect(name), !name.ends_with('!'))
    };
    names.split_whitespace().map(sample).collect()
}

#[test]
fn sudoku_is_never_misread() {
    use cacumen_sudoku::{Format, Puzzle, convert};
    let mut texts = samples(
        "rated-lines.txt bank-lines.txt headers.sdk boxed.txt numbered-grids.txt with-solutions.csv \
         spreadsheet-grid.csv! collection.opensudoku app-export.opensudoku markdown-empty-header.md! \
         numpy-print.txt python-repr.txt! minus-one-blanks.txt! letters-9x9.txt letters-a-p.txt \
         hexadoku-0-f.txt! tall-boxes-6x6.txt json-other-key.jsonl two-line-note.csv latex.tex!",
    );
    let puzzles: Vec<Puzzle> = sudoku(&texts[0].0)
        .into_iter()
        .flatten()
        .map(|record| record.value.parse().unwrap())
        .collect();
    for &format in Format::ALL {
        let written: Vec<String> = puzzles
            .iter()
            .map(|puzzle| {
                convert(puzzle, &cacumen_sudoku::ConvertOptions::new().to(format)).unwrap().text
            })
            .collect();
        let may_shorten = ![Format::Marks, Format::Csv, Format::Sukaku].contains(&format);
        texts.extend(["\n", "\n\n"].map(|between| (written.join(between), may_shorten)));
    }
    check(sudoku, &texts);
}

#[test]
fn rush_hour_is_never_misread() {
    let mut texts = samples(
        "database-rows.txt red-car-is-X.txt spaced-with-hash-walls.txt cars-6x6.csv jams.txt \
         rows-in-a-list.txt boards-in-a-list.json exit-k-in-a-row.txt! board-and-moves.txt",
    );
    let grid = "CC...H\nB..D.H\nBAAD.H\nB..D..\nF...GG\nF.EEE.";
    let line = grid.replace('\n', "");
    texts.extend([
        (format!("Card 1\n{grid}\n\nCard 2\n{grid}"), true),
        (format!("{grid}\n{grid}"), true),
        (format!("moves,board\n8,{line}\n8,{line}"), true),
        (format!("{{\"board\": \"{line}\"}}\n{{\"board\": \"{line}\"}}"), true),
        (texts[3].0.split_once('\n').unwrap().1.to_owned(), true),
    ]);
    check(rush, &texts);
}

#[test]
fn clues_are_never_misread() {
    let mut texts = samples(
        "lock.txt a-and-b.txt! b-and-c.txt! plus-and-minus.txt! picas-y-fijas.txt! header-cows-first.csv \
         header-total-first.csv! lock-bold.md! lock-hyphens.txt! lock-spaced-then-dash.txt! riddle-both.txt! \
         riddle-labels.txt! riddle-two-lines.txt! riddle-spanish-negation.txt! riddle-one-of-each.txt!",
    );
    texts.push(("1234 0 2 / 5612 1 1\n682 1 0 / 614 0 1 / 206 0 2".to_owned(), false));
    check(bulls, &texts);
}
