//! Splits an English line into its wording and the cells, units and numbers that it names.

use cacumen_sudoku::UnitKind;

/// A unit, as its kind and its number from 1.
pub type Unit = (UnitKind, usize);

/// Each list of cells, of units and of numbers, in order. Cells count from 0.
#[derive(Debug, Default)]
pub struct Sentence {
    /// The line with `C`, `U` and `N` for those lists, `P` for a list of additions, and `S` for
    /// the letter of a set.
    pub wording: String,
    pub cells: Vec<Vec<usize>>,
    pub units: Vec<Vec<Unit>>,
    pub numbers: Vec<Vec<usize>>,
    pub additions: Vec<Vec<usize>>,
    pub sets: Vec<usize>,
}

fn cell(word: &str) -> Option<usize> {
    let (row, col) = word.strip_prefix('r')?.split_once('c')?;
    Some((row.parse::<usize>().ok()? - 1) * 9 + col.parse::<usize>().ok()? - 1)
}

fn unit_kind(word: &str) -> Option<UnitKind> {
    let names = |kind: &UnitKind| matches!(word.strip_prefix(kind.name()), Some("" | "s" | "es"));
    UnitKind::ALL.iter().copied().find(names)
}

/// The digits of "1+2+6".
fn addition(word: &str) -> Option<Vec<usize>> {
    word.contains('+').then(|| word.split('+').map(|digit| digit.parse().ok()).collect())?
}

/// Adds to the last list if only a comma, "and" or "or" lies between, and else starts another.
fn add<T>(wording: &mut String, letter: char, lists: &mut Vec<Vec<T>>, item: T) {
    let joint = [", ", " and ", " or "]
        .into_iter()
        .find(|joint| wording.ends_with(&format!("{letter}{joint}")));
    match joint {
        Some(joint) => wording.truncate(wording.len() - joint.len()),
        None => {
            wording.push(letter);
            lists.push(Vec::new());
        }
    }
    lists.last_mut().unwrap().push(item);
}

impl Sentence {
    pub fn new(line: &str) -> Self {
        let line = line.replace(" (A)", "").replace(" (B)", "");
        let mut words = line.split(' ').peekable();
        let mut parsed = Self::default();
        let mut kind = None;
        let mut additions = Vec::new();
        while let Some(whole) = words.next() {
            let word = whole.trim_end_matches([',', '.', ':', ';']);
            let is_before_number =
                words.peek().is_some_and(|next| next.starts_with(|c: char| c.is_ascii_digit()));
            let wording = &mut parsed.wording;
            if unit_kind(word).is_some() && is_before_number && word == whole {
                kind = unit_kind(word);
                continue;
            } else if let Some(cell) = cell(word) {
                add(wording, 'C', &mut parsed.cells, cell);
                kind = None;
            } else if let Ok(number) = word.trim_end_matches('s').parse::<usize>() {
                match kind {
                    Some(kind) => add(wording, 'U', &mut parsed.units, (kind, number)),
                    None => add(wording, 'N', &mut parsed.numbers, number),
                }
            } else if let Some(Ok(number)) = word.strip_prefix('-').map(str::parse) {
                wording.push('-');
                add(wording, 'N', &mut parsed.numbers, number);
            } else if let Some(digits) = addition(word) {
                add(wording, 'P', &mut additions, digits);
            } else if let [letter @ b'A'..=b'H'] = word.as_bytes() {
                wording.push('S');
                parsed.sets.push(usize::from(letter - b'A'));
                kind = None;
            } else {
                wording.push_str(word);
                kind = kind.filter(|_| word == "and");
            }
            kind = kind.filter(|_| !whole.ends_with(':'));
            parsed.wording.push_str(&whole[word.len()..]);
            parsed.wording.push(' ');
        }
        parsed.wording.pop();
        parsed.additions = additions.concat();
        parsed
    }
}
