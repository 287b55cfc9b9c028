//! Chooses the parts of a book, and sets them one after another.

use super::entry::Content;
use super::explanations::{Explanation, explain};
use super::how_to_play::Game;
use super::lesson::Lesson;
use super::options::conflict;
use super::pages::{Flow, Pages};
use super::{Answers, Book, Chapter, Entry, Listed, Printout, shop};
use crate::canvas::Medium;
use crate::figure::shapes;
use cacumen_core::{Lang, Result, bad_input, say};
use std::collections::BTreeSet;

/// All that takes work to find, and so is found once, however often the pages are set.
struct Material<'a> {
    listed: &'a [Listed<'a>],
    answers: Answers,
    games: Vec<Game<'a>>,
    /// For each chapter.
    lessons: Vec<Option<Lesson>>,
    /// The reasoning of the lessons' exercises, and that of the puzzles that are to be explained.
    key: Vec<Explanation>,
    explanations: Vec<Explanation>,
}

/// The runs of puzzles that have one `key`, unless some key comes in two runs.
fn runs<'a, K: Ord>(
    puzzles: &'a [Listed<'a>],
    key: impl Fn(&Entry) -> K,
) -> Option<Vec<&'a [Listed<'a>]>> {
    let runs: Vec<_> = puzzles.chunk_by(|a, b| key(a.entry) == key(b.entry)).collect();
    let keys: BTreeSet<K> = runs.iter().map(|run| key(run[0].entry)).collect();
    (keys.len() == runs.len()).then_some(runs)
}

/// The puzzles of one chapter, among those of a book or of one sheet.
fn of_chapter<'a>(listed: &'a [Listed<'a>], chapter: usize) -> &'a [Listed<'a>] {
    let start = listed.partition_point(|it| it.entry.chapter < chapter);
    &listed[start..listed.partition_point(|it| it.entry.chapter <= chapter)]
}

impl Chapter {
    /// Its puzzles, kind by kind if it parts them.
    fn kinds<'a>(&self, puzzles: &'a [Listed<'a>]) -> Vec<&'a [Listed<'a>]> {
        runs(puzzles, Entry::kind).filter(|_| self.by_kind).unwrap_or(vec![puzzles])
    }
}

impl Book {
    fn per_page_in(&self, chapter: &Chapter, puzzles: &[Listed<'_>]) -> usize {
        self.per_page_of(chapter, puzzles.iter().map(|it| it.entry))
    }

    /// Sets a chapter that has no title: a section for each kind and level.
    fn set_sections(
        &self,
        pages: &mut Pages<'_>,
        chapter: &Chapter,
        puzzles: &[Listed<'_>],
    ) -> Result<()> {
        let lang = self.options.lang;
        let kinds = chapter.kinds(puzzles);
        for of_kind in &kinds {
            let kind = (kinds.len() > 1).then(|| of_kind[0].entry.kind().name(lang));
            let levels = runs(of_kind, |entry| entry.level);
            for section in levels.clone().unwrap_or(vec![of_kind]) {
                let level = levels.is_some().then(|| section[0].entry.level.title(lang).to_owned());
                let names: Vec<String> = [kind.clone(), level].into_iter().flatten().collect();
                let heading = if names.is_empty() {
                    say!(lang, "Puzzles", "Puzles")
                } else {
                    names.join(" · ")
                };
                pages.bookmark_puzzles(&heading, section);
                pages.section(&heading, section, self.per_page_in(chapter, of_kind))?;
            }
        }
        Ok(())
    }

    fn set_chapter(
        &self,
        pages: &mut Pages<'_>,
        chapter: &Chapter,
        lesson: Option<&Lesson>,
        puzzles: &[Listed<'_>],
    ) -> Result<()> {
        let Some(title) = &chapter.title else { return self.set_sections(pages, chapter, puzzles) };
        let per_page = self.per_page_in(chapter, puzzles);
        pages.bookmark_puzzles(title, puzzles);
        let mut flow = pages.open(title);
        pages.own_text(&mut flow, chapter.text.as_deref().unwrap_or_default());
        let Some(lesson) = lesson else { return pages.after_opening(&flow, puzzles, per_page) };
        pages.lesson(&mut flow, lesson)?;
        puzzles.chunks(per_page).try_for_each(|page| {
            let area = pages.start(title);
            let area = pages.tell(area, &pages.tasks(page), pages.prose());
            pages.puzzles(area, page, per_page)
        })
    }

    /// Sets a chapter as loose pages, each with its tasks.
    fn set_worksheet(
        &self,
        pages: &mut Pages<'_>,
        chapter: &Chapter,
        lesson: Option<&Lesson>,
        puzzles: &[Listed<'_>],
    ) -> Result<()> {
        let topic = lesson.map(|lesson| lesson.topic.title(self.options.lang));
        let heading = chapter.title.as_deref().or(topic).unwrap_or_default();
        if chapter.text.is_some() || lesson.is_some() {
            let mut flow = Flow { heading, area: pages.start_loose()? };
            if heading != pages.title {
                pages.subheading(&mut flow, heading, 0.0);
            }
            pages.own_text(&mut flow, chapter.text.as_deref().unwrap_or_default());
            lesson.map_or(Ok(()), |lesson| pages.lesson(&mut flow, lesson))?;
        }
        let per_page = self.per_page_in(chapter, puzzles);
        puzzles.chunks(per_page).try_for_each(|page| {
            let mut tasks = pages.tasks(page);
            tasks.sentences.splice(0..0, chapter.title.clone());
            let area = pages.start_worksheet(&tasks)?;
            pages.puzzles(area, page, per_page)
        })
    }

    fn set_chapters(&self, pages: &mut Pages<'_>, material: &Material<'_>) -> Result<()> {
        let set = if pages.is_bound { Self::set_chapter } else { Self::set_worksheet };
        for sheet in material.listed.chunk_by(|a, b| a.sheet == b.sheet) {
            pages.sheet = sheet[0].sheet;
            for (index, chapter) in self.chapters.iter().enumerate() {
                let lesson = material.lessons[index].as_ref();
                set(self, pages, chapter, lesson, of_chapter(sheet, index))
                    .map_err(|it| chapter.placed(it))?;
            }
        }
        pages.sheet = None;
        Ok(())
    }

    /// The answers of all but the lessons, in groups with their headings. A class set's are in one.
    fn answer_groups<'a>(&self, listed: &'a [Listed<'a>]) -> Vec<(String, &'a [Listed<'a>])> {
        let chapter_of = |it: &Listed<'_>| &self.chapters[it.entry.chapter];
        let is_same = |a: &Listed<'_>, b: &Listed<'_>| a.entry.chapter == b.entry.chapter;
        let mut groups = Vec::new();
        for puzzles in listed.chunk_by(is_same).filter(|run| chapter_of(&run[0]).lesson.is_none()) {
            let chapter = chapter_of(&puzzles[0]);
            let kinds =
                if puzzles[0].sheet.is_some() { vec![puzzles] } else { chapter.kinds(puzzles) };
            // A chapter's title stands once, over its first kind.
            let mut title = chapter.title.clone();
            for group in kinds {
                let kind = || group[0].entry.kind().name(self.options.lang);
                groups.push((title.as_mut().map_or_else(kind, std::mem::take), group));
            }
        }
        groups
    }

    /// Refuses options that do not suit the puzzles.
    fn check_puzzles(&self) -> Result<()> {
        let options = &self.options;
        let is_small = |it: &Entry| {
            let Content::Sudoku(grids) = &it.content else { return false };
            let needs_numbers = grids[0].variant().iter().any(|rule| rule.needs_numbers());
            grids[0].size().side() <= shapes::COUNT && !needs_numbers
        };
        if let Some(entry) = self.entries.iter().find(|it| it.symbols.is_some() && !is_small(it)) {
            let chapter = &self.chapters[entry.chapter];
            let option = chapter.symbols_option();
            let error = bad_input!(
                Conflict,
                "{0} stand for the digits of a Sudoku of ‹size› 4 or 6, with no lesson, and no cages or other rule about numbers",
                "{0} sustituye las cifras de un sudoku de ‹size› 4 o 6, sin lección, y sin jaulas ni otra regla sobre números",
                format_args!("‹{option}›")
            );
            return Err(chapter.placed(error.naming([option])));
        }
        if self.lesson().is_some() && options.print_shop.is_some() {
            return Err(conflict("print_shop", "lesson"));
        }
        let count = self.entries.len();
        let copies = options.copies.unwrap_or(1) as usize;
        if !count.is_multiple_of(copies) {
            return Err(bad_input!(
                Conflict,
                "{count} puzzles cannot be shared equally among {copies} sheets‖: change ‹copies› or ‹n›",
                "{count} puzles no se pueden repartir por igual entre {copies} hojas‖: cambia ‹copies› o ‹n›"
            ));
        }
        Ok(())
    }

    fn material<'a>(
        &'a self,
        listed: &'a [Listed<'a>],
        answers: Answers,
        is_bound: bool,
    ) -> Result<Material<'a>> {
        let lang = self.options.lang;
        let explained = |is_wanted: fn(&Chapter) -> bool| {
            let is_due = |it: &&Listed<'_>| {
                answers != Answers::None && is_wanted(&self.chapters[it.entry.chapter])
            };
            explain(listed.iter().filter(is_due), lang)
        };
        Ok(Material {
            listed,
            answers,
            games: if is_bound { self.games() } else { Vec::new() },
            lessons: (0..self.chapters.len())
                .map(|index| self.lesson_of(index))
                .collect::<Result<_>>()?,
            key: explained(|chapter| chapter.lesson.is_some())?,
            explanations: explained(|chapter| chapter.explain && chapter.lesson.is_none())?,
        })
    }

    /// `contents` has the parts and their pages from an earlier setting.
    fn set_front(
        &self,
        pages: &mut Pages<'_>,
        games: &[Game<'_>],
        contents: &[(String, usize)],
    ) -> Result<()> {
        pages.title_page(&self.entries)?;
        if self.is_planned() {
            pages.contents(None, contents);
        }
        let room = (!games.is_empty()).then(|| pages.how_to_play(games)).transpose()?;
        if !self.is_planned() {
            pages.contents(room.map(|flow| flow.area), contents.get(1..).unwrap_or_default());
        }
        Ok(())
    }

    /// Sets every page once.
    fn set_once(
        &self,
        pages: &mut Pages<'_>,
        material: &Material<'_>,
        contents: &[(String, usize)],
    ) -> Result<()> {
        let Material { listed, answers, .. } = *material;
        let lang = self.options.lang;
        if self.options.cards {
            return pages.cards(listed, answers);
        }
        if pages.is_bound {
            self.set_front(pages, &material.games, contents)?;
        }
        if answers != Answers::Only {
            self.set_chapters(pages, material)?;
        }
        if answers != Answers::None {
            pages.answers(&self.answer_groups(listed))?;
        }
        let key = match self.lesson() {
            Some(_) => lang.pick("Answers", "Soluciones"),
            None => lang.pick("Answers to the lessons", "Soluciones de las lecciones"),
        };
        pages.explanations(key, &material.key)?;
        pages.explanations(lang.pick("Explanations", "Explicaciones"), &material.explanations)?;
        if pages.is_bound {
            pages.cutouts(&self.entries);
        }
        if pages.is_bound
            && self.options.print_shop.is_some_and(|shop| shop.is_trade_press())
            && !pages.canvas().items.is_empty()
        {
            pages.blank();
        }
        // A bound book is made of whole leaves.
        if pages.is_bound && pages.canvases.len() % 2 == 1 {
            pages.blank();
        }
        Ok(())
    }

    /// Lays the pages out.
    ///
    /// It fails if the book is empty, if its puzzles would be too small to read or fill in, or if
    /// it would break a rule of its print shop.
    pub fn set(&self, answers: Answers) -> Result<Printout<'_>> {
        let options = &self.options;
        let fonts = options.fonts()?;
        let title = self.title()?;
        self.check_puzzles()?;
        let is_lesson = self.lesson().is_some();
        let is_bound = options.loose().is_none() && !is_lesson && answers != Answers::Only;
        let listed = self.listed();
        let material = self.material(&listed, answers, is_bound)?;
        let medium = if options.cards || is_lesson { Medium::Colour } else { Medium::BlackInk };
        let mut contents = Vec::new();
        let mut gutter = shop::gutter(None, 0);
        // The contents and the gutter depend on the number of pages, and that on them.
        let pages = loop {
            let mut pages = Pages::new(&fonts, options, &title, medium, is_bound.then_some(gutter));
            self.set_once(&mut pages, &material, &contents)?;
            let needed = shop::gutter(options.print_shop, pages.canvases.len());
            if !is_bound || needed <= gutter && pages.bookmarks == contents {
                break pages;
            }
            contents = pages.bookmarks;
            gutter = gutter.max(needed);
        };
        let (sheets, bookmarks) = pages.finish();
        let mut printout = Printout::new(self, sheets, bookmarks)?;
        if let Some(shop) = options.print_shop.filter(|_| is_bound) {
            shop.check_pages(printout.pages(), &options.paper)?;
            printout.notes.extend(shop.broken_rule());
        }
        if options.cards && answers == Answers::Back {
            let is_wide = options.paper.width > options.paper.height;
            let edge = |lang: Lang| {
                if is_wide { lang.pick("short", "corto") } else { lang.pick("long", "largo") }
            };
            let note = bad_input!(
                Unsupported,
                lang => "print the cards at 100% on both sides, flipping on the {} edge",
                "imprime las tarjetas al 100 % y a doble cara, girando por el borde {}",
                edge(lang)
            );
            printout.notes.push(note.into_note());
        }
        Ok(printout)
    }
}
