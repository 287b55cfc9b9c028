//! The figures of `docs/photos.md`. Run it with `--ignored --nocapture` to see them.

use crate::pages::read_file;
use std::collections::BTreeMap;
use std::path::Path;

#[derive(Debug, Default)]
struct Tally {
    pictures: usize,
    /// Those whose every cell is right.
    right: usize,
    doubted: usize,
    /// Those that are wrong with no doubtful cell.
    silent: usize,
    cells: usize,
    right_cells: usize,
}

#[test]
#[ignore = "needs the corpus"]
fn the_grids_that_were_set_aside_are_read() {
    let corpus = std::env::var("CACUMEN_CORPUS").unwrap_or("../shared/data".into());
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(corpus).join("photos");
    let text = std::fs::read_to_string(folder.join("labels.txt")).unwrap();
    let labels: BTreeMap<&str, (&str, &str)> = text
        .lines()
        .filter_map(|line| line.split_once(' '))
        .filter_map(|(name, rest)| Some((name, rest.split_once(' ')?)))
        .collect();
    let mut tallies: BTreeMap<&str, Tally> = BTreeMap::new();
    for (name, &(kind, digits)) in &labels {
        // A picture with pasted digits goes with the one that they were pasted into.
        let grid = labels.get(&*name.replace("mixed-", "images-")).map_or(digits, |twin| twin.1);
        if crc32fast::hash(grid.as_bytes()).is_multiple_of(2) {
            continue;
        }
        let tally = tallies.entry(kind).or_default();
        tally.pictures += 1;
        tally.cells += digits.len();
        let Ok(seen) = read_file(&std::fs::read(folder.join(name)).unwrap()) else { continue };
        let position = seen.position.to_string();
        let right =
            position.chars().zip(digits.chars()).filter(|(one, other)| one == other).count();
        tally.right_cells += right;
        tally.right += usize::from(right == digits.len());
        tally.doubted += usize::from(!seen.doubtful.is_empty());
        tally.silent += usize::from(right < digits.len() && seen.doubtful.is_empty());
    }
    println!("{tallies:#?}");
    let share = |kind: &str| tallies[kind].right * 100 / tallies[kind].pictures;
    assert!(share("printed") >= 97 && share("pasted") >= 90 && share("screen") >= 85);
    assert!(tallies["written"].right_cells * 100 >= tallies["written"].cells * 95);
    assert!(tallies.values().map(|tally| tally.silent).sum::<usize>() <= 1);
}
