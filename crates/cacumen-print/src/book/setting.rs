//! Chooses the parts of a book, and sets them one after another.

use super::entry::Content;
use super::explanations::{Explanation, explain};
use super::options::conflict;
use super::pages::Pages;
use super::{Answers, Book, Listed, Printout, shop};
use crate::canvas::Medium;
use crate::figure::shapes;
use cacumen_core::{Result, bad_input, say};

/// The puzzles under one heading.
pub(super) struct Section<'a> {
    pub heading: String,
    pub puzzles: &'a [Listed<'a>],
    pub per_page: usize,
}

impl Book {
    /// The listed puzzles, chapter by chapter. A class set's are in one.
    pub(super) fn chapters<'a>(&self, listed: &'a [Listed<'a>]) -> Vec<&'a [Listed<'a>]> {
        let is_same = |a: &Listed<'_>, b: &Listed<'_>| {
            a.sheet.is_some() || self.chapter(a.entry) == self.chapter(b.entry)
        };
        listed.chunk_by(is_same).collect()
    }

    fn sections<'a>(&self, listed: &'a [Listed<'a>]) -> Vec<Section<'a>> {
        let (lang, chapters) = (self.options.lang, self.chapters(listed));
        let mut sections = Vec::new();
        for chapter in &chapters {
            let per_page = self.per_page_of(chapter.iter().map(|it| it.entry));
            for puzzles in chapter.chunk_by(|a, b| a.entry.level == b.entry.level) {
                let (kind, level) = (puzzles[0].entry.kind(), puzzles[0].entry.level.title(lang));
                let heading = match chapters.len() {
                    1 => level.to_owned(),
                    _ => format!("{} · {level}", kind.name(lang)),
                };
                sections.push(Section { heading, puzzles, per_page });
            }
        }
        sections
    }

    /// Refuses options that do not suit the puzzles.
    fn check_puzzles(&self) -> Result<()> {
        let options = &self.options;
        let is_small = |content: &Content| matches!(content, Content::Sudoku(grids) if grids[0].size().side() <= shapes::COUNT);
        if options.shapes && !self.entries.iter().all(|it| is_small(&it.content) && !it.is_killer())
        {
            return Err(bad_input!(
                Conflict,
                "‹shapes› stand for the digits of a Sudoku of ‹size› 4 or 6, with no cages and no lesson",
                "‹shapes› sustituye las cifras de un sudoku de ‹size› 4 o 6, sin jaulas ni lección"
            ));
        }
        if self.lesson().is_some() && options.print_shop.is_some() {
            return Err(conflict("print_shop", "lesson"));
        }
        let (count, copies) = (self.entries.len(), options.copies.unwrap_or(1) as usize);
        if count % copies != 0 {
            return Err(bad_input!(
                Conflict,
                "{count} puzzles cannot be shared equally among {copies} sheets‖: change ‹copies› or ‹n›",
                "{count} puzles no se pueden repartir por igual entre {copies} hojas‖: cambia ‹copies› o ‹n›"
            ));
        }
        Ok(())
    }

    fn set_worksheets(&self, pages: &mut Pages<'_>, listed: &[Listed<'_>]) -> Result<()> {
        let example = self.lesson_example()?;
        for sheet in listed.chunk_by(|a, b| a.sheet == b.sheet) {
            pages.sheet = sheet[0].sheet;
            if let Some(example) = &example {
                pages.lesson(example)?;
            }
            for chapter in self.chapters(sheet) {
                let per_page = self.per_page_of(chapter.iter().map(|it| it.entry));
                for page in chapter.chunks(per_page) {
                    let area = pages.start_worksheet(&pages.tasks(page))?;
                    pages.puzzles(area, page, per_page)?;
                }
            }
        }
        pages.sheet = None;
        Ok(())
    }

    /// Sets every page once. `contents` has the parts and their pages from an earlier run.
    fn set_once(
        &self,
        pages: &mut Pages<'_>,
        answers: Answers,
        contents: &[(String, usize)],
        explanations: &[Explanation],
    ) -> Result<()> {
        let listed = self.listed();
        if self.options.cards {
            return pages.cards(&listed, answers);
        }
        if pages.is_bound {
            pages.title_page(&self.entries)?;
            pages.front_matter(&self.chapters(&listed), contents);
            self.sections(&listed).iter().try_for_each(|section| pages.section(section))?;
        } else if answers != Answers::Only {
            self.set_worksheets(pages, &listed)?;
        }
        if answers != Answers::None && self.lesson().is_none() {
            pages.answers(&self.chapters(&listed))?;
        }
        let heading = match self.lesson() {
            Some(_) => self.options.lang.pick("Answers", "Soluciones"),
            None => self.options.lang.pick("Explanations", "Explicaciones"),
        };
        pages.explanations(heading, explanations)?;
        if pages.is_bound && self.options.print_shop.is_some_and(|shop| shop.is_trade_press()) {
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
        let (options, fonts, title) = (&self.options, self.options.fonts()?, self.title()?);
        self.check_puzzles()?;
        let is_lesson = self.lesson().is_some();
        let explanations = match (options.explain || is_lesson) && answers != Answers::None {
            true => explain(&self.listed(), options.lang)?,
            false => Vec::new(),
        };
        let is_bound = options.loose().is_none() && !is_lesson && answers != Answers::Only;
        let medium = if options.cards || is_lesson { Medium::Colour } else { Medium::BlackInk };
        let (mut contents, mut gutter) = (Vec::new(), shop::gutter(None, 0));
        // The contents and the gutter depend on the number of pages, and that on them.
        let pages = loop {
            let mut pages = Pages::new(&fonts, options, &title, medium, is_bound.then_some(gutter));
            self.set_once(&mut pages, answers, &contents, &explanations)?;
            let needed = shop::gutter(options.print_shop, pages.canvases.len());
            let parts = pages.bookmarks.get(1..).unwrap_or_default();
            if !is_bound || needed <= gutter && parts == contents {
                break pages;
            }
            (contents, gutter) = (parts.to_vec(), gutter.max(needed));
        };
        let (sheets, bookmarks) = pages.finish();
        let mut printout = Printout::new(self, sheets, bookmarks)?;
        if let Some(shop) = options.print_shop.filter(|_| is_bound) {
            shop.check_pages(printout.pages(), &options.paper)?;
            printout.notes.extend(shop.broken_rule());
        }
        if options.cards && answers == Answers::Back {
            let edge = |lang: cacumen_core::Lang| match options.paper.width > options.paper.height {
                true => say!(lang, "short", "corto"),
                false => say!(lang, "long", "largo"),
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
