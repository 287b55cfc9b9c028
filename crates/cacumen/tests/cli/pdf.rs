//! Makes PDFs, and reads them back with Poppler's tools, which share no code with the writer.

use crate::support::{Run, command};
use std::path::Path;

/// Runs `cacumen ARGS` in a folder. A `~` stands for a space inside an argument.
pub fn run_in(folder: &Path, args: &str) -> Run {
    let output = command()
        .args(args.split(' ').map(|arg| arg.replace('~', " ")))
        .current_dir(folder)
        .output()
        .unwrap();
    let [stdout, stderr] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Run { status: output.status.code().unwrap(), stdout, stderr }
}

pub fn succeed(folder: &Path, args: &str) -> String {
    let run = run_in(folder, args);
    assert_eq!(run.status, 0, "{args}: {}", run.stderr);
    run.stdout
}

pub fn poppler(folder: &Path, line: &str) -> String {
    let words: Vec<&str> = line.split(' ').collect();
    let output =
        std::process::Command::new(words[0]).args(&words[1..]).current_dir(folder).output();
    let output = output.expect("these tests need Poppler's tools: install poppler-utils");
    assert!(
        output.status.success() && !String::from_utf8_lossy(&output.stderr).contains("Error"),
        "{line}: {output:?}"
    );
    String::from_utf8_lossy(&output.stdout).into_owned()
}

#[derive(Debug)]
pub struct Word {
    pub text: String,
    /// Left, top, right and bottom.
    pub edges: [f32; 4],
}

/// The words of each page, in the order in which they were drawn.
pub fn pages(folder: &Path, file: &str) -> Vec<Vec<Word>> {
    let word = |line: &str| {
        let parts: Vec<&str> = line.trim().strip_prefix("<word ")?.split('"').collect();
        Some(Word {
            text: parts[8].split(['>', '<']).nth(1)?.to_owned(),
            edges: [1, 3, 5, 7].map(|at| parts[at].parse().unwrap()),
        })
    };
    let page = |text: &str| text.lines().filter_map(word).collect();
    poppler(folder, &format!("pdftotext -raw -bbox {file} -"))
        .split("<page ")
        .skip(1)
        .map(page)
        .collect()
}

/// The text of each page, with single spaces.
pub fn texts(folder: &Path, file: &str) -> Vec<String> {
    let words = |page: Vec<Word>| page.into_iter().map(|word| word.text).collect::<Vec<_>>();
    pages(folder, file).into_iter().map(|page| words(page).join(" ")).collect()
}

/// A page as pixels, a point wide each.
pub struct Raster {
    pub width: usize,
    pub pixels: Vec<[u8; 3]>,
}

impl Raster {
    pub fn of(folder: &Path, file: &str, page: usize) -> Self {
        poppler(folder, &format!("pdftoppm -r 72 -f {page} -l {page} -singlefile {file} page"));
        let bytes = std::fs::read(folder.join("page.ppm")).unwrap();
        let parts: Vec<&[u8]> = bytes.splitn(5, u8::is_ascii_whitespace).collect();
        let width = str::from_utf8(parts[1]).unwrap().parse().unwrap();
        Self { width, pixels: parts[4].as_chunks().0.to_vec() }
    }

    pub fn at(&self, x: f32, y: f32) -> [u8; 3] {
        self.pixels[y as usize * self.width + x as usize]
    }

    /// The blank points at the left, the top, the right and the bottom, unless all is blank.
    pub fn margins(&self) -> Option<[usize; 4]> {
        let height = self.pixels.len() / self.width;
        let inked = (0..self.pixels.len()).filter(|&at| self.pixels[at] != [255; 3]);
        let distances = inked.map(|at| (at % self.width, at / self.width));
        distances
            .map(|(x, y)| [x, y, self.width - 1 - x, height - 1 - y])
            .reduce(|a, b| std::array::from_fn(|side| a[side].min(b[side])))
    }
}

/// The width of every line of a file, in points. No drawing of ours is scaled.
pub fn line_widths(folder: &Path, file: &str) -> Vec<f32> {
    let program = poppler(folder, &format!("pdftops -level2 -origpagesizes {file} -"));
    let pages = program.split_once("%%Page: ").unwrap().1;
    pages.lines().filter_map(|line| line.strip_suffix(" w")?.parse().ok()).collect()
}

/// The numbers after a label of `pdfinfo -box`.
pub fn info(folder: &Path, file: &str, label: &str) -> Vec<f32> {
    let all = poppler(folder, &format!("pdfinfo -box {file}"));
    let line = all.lines().find_map(|line| line.strip_prefix(label)).unwrap();
    line.split_whitespace().filter_map(|word| word.parse().ok()).collect()
}

/// Checks that a request fails with each of `causes` in its message, and writes nothing.
pub fn refused(args: &str, causes: &[&str]) {
    let folder = tempfile::tempdir().unwrap();
    let run = run_in(folder.path(), args);
    assert_eq!(run.status, 2, "{args}: {}", run.stderr);
    assert!(causes.iter().all(|cause| run.stderr.contains(cause)), "{args}: {}", run.stderr);
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 0, "{args}");
}
