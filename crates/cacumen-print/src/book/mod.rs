//! Books, worksheets and cards.
//!
//! A [`Book`] holds the options and the puzzles. Setting it gives a [`Printout`]: `setting.rs`
//! chooses the parts, and each part fills the [`Pages`](pages::Pages) in its own file.

mod answers;
mod cards;
mod chapter;
mod cover;
mod cutouts;
mod drawing;
mod earlier;
mod entry;
mod explanations;
mod fill;
mod front;
mod how_to_play;
mod isbn;
mod lesson;
mod opening;
mod options;
mod pages;
mod part;
mod printout;
mod puzzles;
mod qr;
mod recipe;
mod rules;
mod setting;
mod shop;
mod spotlight;
mod topic;
mod trim;
mod worked;

pub(crate) use chapter::Chapter;
pub use cover::{CoverColour, CoverDesign, CoverOptions};
#[cfg(feature = "serde")]
pub use earlier::Found;
pub use entry::Entry;
#[cfg(feature = "serde")]
pub(crate) use options::conflict;
pub use options::{Answers, BookOptions};
pub use part::Part;
pub use printout::Printout;
pub use recipe::{Recipe, Share};
pub use shop::PrintShop;
pub use topic::Skill;
pub use trim::{Length, Paper, Trim};

use cacumen_core::{Result, bad_input, id};
use earlier::Earlier;
use entry::{Content, Kind};
use std::collections::{BTreeSet, HashSet};
use topic::Topic;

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
    /// Never empty. Puzzles are added to the last.
    chapters: Vec<Chapter>,
    entries: Vec<Entry>,
    /// The keys of its puzzles.
    taken: HashSet<String>,
    pub(crate) earlier: Earlier,
}

/// A puzzle, and where a book has it.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Listed<'a> {
    /// Which of a worksheet's copies it is on, from 1.
    pub sheet: Option<usize>,
    /// Its number in the book, or on its sheet.
    pub number: usize,
    /// The puzzle.
    pub entry: &'a Entry,
}

impl Listed<'_> {
    /// What stands over its answer.
    fn label(&self) -> String {
        self.sheet.map_or(self.number.to_string(), |sheet| format!("{sheet}.{}", self.number))
    }
}

impl Book {
    /// An empty book. It fails if the options cannot be met, such as a title that the font lacks.
    pub fn new(mut options: BookOptions) -> Result<Self> {
        for text in [&mut options.subtitle, &mut options.author, &mut options.copyright] {
            text.take_if(|text| text.trim().is_empty());
        }
        options.check()?;
        let only = Chapter::of(&options);
        only.check(&options)?;
        Ok(Self {
            chapters: vec![only],
            options,
            entries: Vec::new(),
            taken: HashSet::new(),
            earlier: Earlier::default(),
        })
    }

    /// Keeps a puzzle out of the book, as one of an earlier volume. From 6×6 up, that goes for its
    /// disguises too.
    pub fn exclude(&mut self, entry: &Entry) {
        self.earlier.add(entry);
    }

    /// Adds a puzzle at the end of its level, or in its place there if the book has an order. It
    /// says so, unless the puzzle is excluded or there already.
    pub fn add(&mut self, mut entry: Entry) -> bool {
        if self.earlier.has(&entry) || !self.taken.insert(entry.key.clone()) {
            return false;
        }
        let chapter = self.last_chapter();
        entry.chapter = self.chapters.len() - 1;
        entry.symbols = chapter.symbols();
        let is_weighed = chapter.order.is_some() || self.options.copies.is_some();
        if is_weighed {
            entry.weigh();
        }
        let place =
            |it: &Entry| (it.chapter, chapter.by_kind.then(|| it.kind()), it.level, it.weight);
        let own = place(&entry);
        let is_last = chapter.keeps_order && !is_weighed;
        let index = self.entries.partition_point(|other| is_last || place(other) <= own);
        self.entries.insert(index, entry);
        true
    }

    fn last_chapter(&self) -> &Chapter {
        &self.chapters[self.chapters.len() - 1]
    }

    /// Starts the next chapter. The first takes the place of the one that a book is made with.
    #[cfg(feature = "serde")]
    pub(crate) fn begin(&mut self, chapter: Chapter) -> Result<()> {
        chapter.check(&self.options)?;
        self.chapters.retain(|earlier| earlier.title.is_some());
        self.chapters.push(chapter);
        Ok(())
    }

    /// Whether its chapters are the publisher's own.
    fn is_planned(&self) -> bool {
        self.chapters[0].title.is_some()
    }

    /// The topic, if the whole book is one lesson on loose pages.
    fn lesson(&self) -> Option<Topic> {
        self.chapters[0].lesson.filter(|_| !self.is_planned())
    }

    /// The puzzles, in the book's order, before any are dealt out to copies.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// The puzzles as they are printed. Copies are dealt from the easiest puzzle to the hardest,
    /// forwards and backwards by turns, so that no sheet always gets the easier one.
    pub fn listed(&self) -> Vec<Listed<'_>> {
        let copies = self.options.copies.unwrap_or(1) as usize;
        let deal = |(index, entry)| {
            let round: usize = index / copies;
            let seat: usize = index % copies;
            let sheet = if round.is_multiple_of(2) { seat + 1 } else { copies - seat };
            Listed { sheet: self.options.copies.map(|_| sheet), number: round + 1, entry }
        };
        let mut listed: Vec<_> = self.entries.iter().enumerate().map(deal).collect();
        listed.sort_by_key(|it| it.sheet);
        listed
    }

    /// The list of IDs that goes beside the PDF. Its comments give what makes the book again: the
    /// seed, and the version of each generator.
    pub fn list(&self) -> String {
        let mut list = String::new();
        if let Some(seed) = &self.options.seed {
            list += &format!("# seed: {}\n", seed.replace('\n', "\\n").replace('\r', "\\r"));
        }
        let maker = |entry: &Entry| {
            let puzzle = match entry.kind() {
                Kind::Sudoku(..) => "sudoku",
                Kind::Rush => "rush",
                Kind::Riddle => "bulls",
            };
            Some(format!("# generator: {} for {puzzle}\n", entry.generator?))
        };
        list.extend(BTreeSet::from_iter(self.entries.iter().filter_map(maker)));
        list.extend(self.listed().iter().flat_map(|it| [it.entry.id(), "\n"]));
        list
    }

    #[cfg(feature = "serde")]
    pub(crate) fn lang(&self) -> cacumen_core::Lang {
        self.options.lang
    }

    /// The IDs of the puzzles in a PDF that [`pdf`](Self::pdf) made, which lists them as its
    /// keywords. One that was made for KDP has none.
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

    /// How many puzzles share a page: as many as the options say, or as are comfortable. With
    /// chapters, some may have more.
    pub fn per_page(&self) -> u32 {
        self.per_page_of(self.last_chapter(), &self.entries) as u32
    }

    fn per_page_of<'a>(
        &self,
        chapter: &Chapter,
        entries: impl IntoIterator<Item = &'a Entry>,
    ) -> usize {
        let is_sampler = chapter.by_kind && self.options.loose().is_some();
        let comfortable = |entry: &Entry| match &entry.content {
            // A cage's sum or a label may be a quarter of a cell high, and must be legible.
            Content::Sudoku(grids) if entry.is_crowded() && grids[0].size().side() > 6 => {
                [1, 1, if is_sampler { 4 } else { 2 }]
            }
            Content::Sudoku(_) if entry.is_crowded() => [1, 2, 4],
            Content::Sudoku(grids) if grids[0].size().side() <= 6 => [2, 4, 6],
            Content::Sudoku(grids) if grids[0].size().side() > 9 => [1, 1, 1],
            Content::Position(_) if entry.is_crowded() => [1, 1, 1],
            Content::Position(step) if step.technique.is_some_and(|it| it.is_single()) => [1, 2, 4],
            Content::Position(_) => [1, 1, 2],
            Content::Rush(board, _) if board.width().max(board.height()) > 7 => [1, 1, 2],
            // A worksheet of several kinds has one of each on its page.
            Content::Riddle(_) if is_sampler => [1, 2, 4],
            Content::Riddle(_) => [1, 2, 2],
            _ => [1, 2, 4],
        };
        let roomiest = entries.into_iter().map(comfortable).min().unwrap_or([1; 3]);
        let paper = &self.options.paper;
        let is_tight = self.options.large_print || paper.width < 355.0 || paper.height < 570.0;
        let column = if is_tight { 0 } else { 1 + usize::from(paper.is_large()) };
        chapter.per_page.map_or(roomiest[column], |per_page| per_page as usize)
    }

    /// Where the answers go unless the user says: a plain worksheet has none.
    pub fn usual_answers(&self) -> Answers {
        let has_key = self.options.copies.is_some() || self.lesson().is_some();
        if self.options.worksheet && !has_key { Answers::None } else { Answers::Back }
    }

    fn title(&self) -> Result<String> {
        let lang = self.options.lang;
        let first = self.entries.first().ok_or_else(|| {
            bad_input!(NoPuzzle, "a book needs a puzzle", "un libro necesita algún puzle")
        })?;
        let is_mixed = self.entries.iter().any(|entry| entry.kind() != first.kind());
        Ok(match (&self.options.title, self.lesson()) {
            (Some(title), _) => title.clone(),
            (None, Some(topic)) => topic.title(lang).to_owned(),
            _ if !is_mixed => first.kind().name(lang),
            _ if self.entries.iter().all(|entry| entry.clues().is_some()) => "Sudoku".to_owned(),
            _ => lang.pick("Logic Puzzles", "Puzles de lógica").to_owned(),
        })
    }

    /// The book as a PDF. The same puzzles and options give the same bytes.
    ///
    /// It fails as [`set`](Self::set) does.
    pub fn pdf(&self, answers: Answers) -> Result<Vec<u8>> {
        self.set(answers)?.pdf()
    }
}
