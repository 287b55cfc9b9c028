//! Books and worksheets.

mod entry;
mod explanations;
mod fill;
mod options;
mod pages;
mod parts;
mod rules;

pub use entry::Entry;
pub use fill::Recipe;
pub use options::{Answers, BookOptions, Paper};

use crate::canvas::texts;
use crate::font::Fonts;
use crate::render::pdf::{Document, render};
use cacumen_core::{Error, Result, bad_input, id, say};
use entry::Content;
use explanations::{Explanation, explain};
use pages::Pages;
use std::collections::HashSet;

const LONGEST_TITLE: usize = 150;

/// A book of puzzles, in sections of rising level. No puzzle is in it twice.
///
/// ```
/// use cacumen_print::{Answers, Book, BookOptions, Entry};
/// use cacumen_sudoku::{Control, GenerateOptions, generate};
///
/// let (mut book, control) = (Book::new(BookOptions::new().title("For the train"))?, Control::new());
/// for made in generate(&GenerateOptions::new(), "train", 8, &control)? {
///     book.add(Entry::sudoku(made?.puzzle(), &control)?);
/// }
/// assert!(book.pdf(Answers::Back)?.starts_with(b"%PDF"));
/// # Ok::<(), cacumen_print::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Book {
    options: BookOptions,
    entries: Vec<Entry>,
    taken: HashSet<String>,
}

fn lacking(missing: char) -> Error {
    let code = missing as u32;
    bad_input!(
        BadFont,
        "the font has no {missing:?} (U+{code:04X}): name a TrueType or OpenType font that has the whole text, with ‹font›",
        "la fuente no tiene {missing:?} (U+{code:04X}): indica con ‹font› una TrueType u OpenType que tenga todo el texto"
    )
}

impl BookOptions {
    fn fonts(&self) -> Result<Fonts<'_>> {
        let mut fonts = Fonts::built_in();
        if let Some(bytes) = &self.font {
            fonts.faces.push(rustybuzz::Face::from_slice(bytes, 0).ok_or_else(|| {
                bad_input!(
                    BadFont,
                    "the font is not a TrueType or OpenType file",
                    "la fuente no es un archivo TrueType ni OpenType"
                )
            })?);
        }
        Ok(fonts)
    }
}

impl Book {
    /// An empty book. It fails if the options cannot be met, such as a title that the font lacks.
    pub fn new(options: BookOptions) -> Result<Self> {
        if let Some(per_page) = options.per_page.filter(|per_page| ![1, 2, 4, 6].contains(per_page))
        {
            return Err(bad_input!(
                BadOption,
                "a page takes 1, 2, 4 or 6 puzzles, not {per_page}",
                "una página admite 1, 2, 4 o 6 puzles, no {per_page}"
            ));
        }
        for text in [&options.title, &options.seed].into_iter().flatten() {
            if text.chars().count() > LONGEST_TITLE {
                return Err(bad_input!(
                    TooLarge,
                    "a book's title and seed have at most {LONGEST_TITLE} characters",
                    "el título y la semilla de un libro tienen como mucho {LONGEST_TITLE} caracteres"
                ));
            }
            options
                .fonts()?
                .shape(&text.replace(['\n', '\r', '\t'], " "), true)
                .missing()
                .map(lacking)
                .map_or(Ok(()), Err)?;
        }
        Ok(Self { options, entries: Vec::new(), taken: HashSet::new() })
    }

    /// Keeps a puzzle out of the book, as one of an earlier volume.
    pub fn exclude(&mut self, entry: &Entry) {
        self.taken.insert(entry.key.clone());
    }

    /// Adds a puzzle at the end of its level, and says so, unless it is excluded or there already.
    pub fn add(&mut self, entry: Entry) -> bool {
        let is_new = self.taken.insert(entry.key.clone());
        if is_new {
            self.entries
                .insert(self.entries.partition_point(|other| other.level <= entry.level), entry);
        }
        is_new
    }

    /// The puzzles, in the book's order.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// The IDs of the puzzles in a PDF that [`pdf`](Self::pdf) made, which lists them as its keywords.
    pub fn ids_in(pdf: &[u8]) -> Vec<String> {
        let text = String::from_utf8_lossy(pdf);
        let keywords = text
            .rsplit_once("<pdf:Keywords>")
            .and_then(|(_, rest)| rest.split('<').next())
            .unwrap_or_default();
        keywords
            .split([',', ' '])
            .filter(|word| id::kind_of(word).is_some())
            .map(str::to_owned)
            .collect()
    }

    /// How many puzzles share a page: as many as the options say, or as are comfortable.
    pub fn per_page(&self) -> u32 {
        let is_large_paper = self.options.paper.size().0 > 500.0;
        let comfortable = |entry: &Entry| match &entry.content {
            // A cage's sum is a quarter of a cell high, and must be legible.
            Content::Sudoku(grids) if entry.is_killer() && grids[0].size().side() > 6 => [1, 1, 2],
            Content::Sudoku(_) if entry.is_killer() => [1, 2, 4],
            Content::Sudoku(grids) if grids[0].size().side() <= 6 => [2, 4, 6],
            Content::Sudoku(grids) if grids[0].size().side() > 9 => [1, 1, 1],
            Content::Rush(board, _) if board.width().max(board.height()) > 7 => [1, 1, 2],
            Content::Riddle(_) => [1, 2, 2],
            _ => [1, 2, 4],
        };
        let roomiest = self.entries.iter().map(comfortable).min().unwrap_or([1; 3]);
        let column = if self.options.large_print { 0 } else { 1 + usize::from(is_large_paper) };
        self.options.per_page.unwrap_or(roomiest[column])
    }

    /// Lays the book out once. A second run with the first one's pages gets the contents right.
    fn set<'a>(
        &'a self,
        pages: &mut Pages<'a>,
        answers: Answers,
        contents: &[(String, usize)],
        explanations: &[Explanation],
    ) -> bool {
        let (options, per_page) = (&self.options, self.per_page() as usize);
        let entries: Vec<&Entry> = self.entries.iter().collect();
        let numbered: Vec<(usize, &Entry)> = (1..).zip(entries.iter().copied()).collect();
        let (is_bound, mut fits) = (!options.worksheet && answers != Answers::Only, true);
        if is_bound {
            pages.title_page(&entries);
            pages.front_matter(&entries, contents);
            for section in numbered.chunk_by(|a, b| a.1.level == b.1.level) {
                let (level, first, last) = (
                    section[0].1.level.title(options.lang),
                    section[0].0,
                    section[section.len() - 1].0,
                );
                pages.bookmark(&if first == last {
                    format!("{level} ({first})")
                } else {
                    format!("{level} ({first}–{last})")
                });
                for page in section.chunks(per_page) {
                    let area = pages.start(level);
                    fits &= pages.puzzles(area, page, per_page);
                }
            }
        } else if answers != Answers::Only {
            for page in numbered.chunks(per_page) {
                let area = pages.start_worksheet(&page[0].1.rules(options.lang)[0]);
                fits &= pages.puzzles(area, page, per_page);
            }
        }
        fits &= answers == Answers::None || pages.answers(&numbered);
        pages.explanations(explanations);
        // A bound book is made of whole leaves.
        if is_bound && pages.canvases.len() % 2 == 1 {
            pages.blank();
        }
        fits
    }

    /// The book as a PDF. The same puzzles and options give the same bytes.
    ///
    /// It fails if the book is empty, or if its puzzles would be too small to read or fill in.
    pub fn pdf(&self, answers: Answers) -> Result<Vec<u8>> {
        let (options, fonts, lang) = (&self.options, self.options.fonts()?, self.options.lang);
        let first = self.entries.first().ok_or_else(|| {
            bad_input!(NoPuzzle, "a book needs a puzzle", "un libro necesita algún puzle")
        })?;
        let title = options.title.as_deref().unwrap_or(first.puzzle_name(lang));
        let is_explained = options.explain && answers != Answers::None;
        let explanations = if is_explained { explain(&self.entries, lang)? } else { Vec::new() };
        let new_pages = |inner| Pages {
            fonts: &fonts,
            options,
            title,
            inner,
            canvases: Vec::new(),
            bookmarks: Vec::new(),
        };
        let (mut pages, mut fits) = (new_pages(0.0), true);
        let (mut contents, mut inner) = (Vec::new(), 0.0);
        // The contents and the margin depend on the number of pages, and that on them.
        loop {
            // A thicker book hides more of each page in its spine.
            let needed = [(150, 46.0), (500, 54.0), (usize::MAX, 64.0)]
                .iter()
                .find(|limit| pages.canvases.len() <= limit.0)
                .map_or(0.0, |limit| limit.1);
            let parts = pages.bookmarks.get(1..).unwrap_or_default().to_vec();
            if needed <= inner && parts == contents {
                break;
            }
            (contents, inner) = (parts, f32::max(inner, needed));
            pages = new_pages(inner);
            fits = self.set(&mut pages, answers, &contents, &explanations);
        }
        if !fits {
            let (per_page, paper) = (self.per_page(), options.paper);
            let print = if options.large_print {
                say!(lang, " in large print", " con letra grande")
            } else {
                String::new()
            };
            return Err(bad_input!(
                DoesNotFit,
                "at {per_page} a page on {paper}{print}, these puzzles would be too small: choose fewer a page, or larger paper",
                "a {per_page} por página en {paper}{print}, estos puzles quedarían muy pequeños: pon menos por página o un papel mayor"
            ));
        }
        let (pages, bookmarks) = pages.finish();
        if let Some(missing) =
            pages.iter().flat_map(|page| texts(&page.items)).find_map(|(run, _)| run.missing())
        {
            return Err(lacking(missing));
        }
        let keywords = self.entries.iter().map(|entry| entry.id().to_owned()).collect();
        render(Document {
            title,
            lang,
            keywords,
            bookmarks,
            pages,
            own_font: options.font.as_deref(),
        })
    }
}
