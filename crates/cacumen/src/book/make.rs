//! Makes a book's files. None is written until all are ready.

use super::flags::BookArgs;
use super::lists::{self, Listing};
use crate::common::style::printable;
use crate::common::{Answer, Context, Status, files, seed_or_fresh};
use cacumen_core::{Result, bad_input, say};
use cacumen_print::{Answers, Book, BookOptions, Recipe};
use std::path::{Path, PathBuf};

/// A puzzle of the book, as a pipe gets it.
#[derive(serde::Serialize)]
struct Listed<'a> {
    number: usize,
    id: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    sheet: Option<usize>,
}

impl Answer for Listed<'_> {
    fn plain(&self, out: &mut String) {
        out.push_str(self.id);
    }
}

impl BookArgs {
    /// The answers that the book itself holds, if the user has said, and any file of their own.
    fn answers(&self) -> (Option<Answers>, Option<&Path>) {
        match self.answers.as_deref() {
            None => (None, None),
            Some(word) if word == "back" => (Some(Answers::Back), None),
            Some(word) if word == "none" => (Some(Answers::None), None),
            key => (Some(Answers::None), key),
        }
    }

    /// Where the list of IDs goes. It is left as it is if the book is being made from it.
    fn list(&self) -> Option<PathBuf> {
        let list = lists::beside(&self.output);
        let source = self.from.as_ref().and_then(|from| from.canonicalize().ok());
        (source.is_none() || source != list.canonicalize().ok()).then_some(list)
    }

    fn check_outputs(&self) -> Result<()> {
        let pdfs = [Some(&*self.output), self.answers().1, self.cover.cover.as_deref()];
        let is_misnamed = |path: &&Path| {
            path.extension().is_none_or(|ending| !ending.eq_ignore_ascii_case("pdf"))
        };
        if let Some(path) = pdfs.into_iter().flatten().find(is_misnamed) {
            return Err(bad_input!(
                BadOption,
                "{}: a book's name must end in .pdf",
                "{}: el nombre de un libro debe acabar en .pdf",
                path.display()
            ));
        }
        let list = self.list();
        files::check(&pdfs.into_iter().flatten().chain(list.as_deref()).collect::<Vec<_>>())
    }

    fn add_listed(
        &self,
        book: &mut Book,
        list: &Path,
        listing: &Listing,
        context: &Context,
    ) -> Result<()> {
        let copies = self.copies.unwrap_or(1) as usize;
        let most = self.n.map_or(usize::MAX, |n| n as usize * copies);
        let entries = listing.entries_in(list, most, context)?;
        let repeats = entries.into_iter().filter(|entry| !book.add(entry.clone())).count();
        if repeats > 0 {
            context.note(say!(
                context.lang,
                "left out as repeats or excluded: {repeats}",
                "omitidos por repetidos o excluidos: {repeats}"
            ));
        }
        Ok(())
    }
}

fn report(book: &Book, path: &Path, pages: usize, context: &Context) -> Result<Status> {
    if context.terminal && !context.json {
        let (count, path) = (book.entries().len(), printable(&path.to_string_lossy()));
        context.write(say!(
            context.lang,
            "Puzzles in {path}: {count}\nPages: {pages}\n",
            "Puzles en {path}: {count}\nPáginas: {pages}\n"
        ))?;
        return Ok(Status::Answered);
    }
    for it in book.listed() {
        context.print(&Listed { number: it.number, id: it.entry.id(), sheet: it.sheet })?;
    }
    Ok(Status::Answered)
}

pub fn make(
    args: &BookArgs,
    options: BookOptions,
    recipes: &[Recipe],
    listing: &Listing,
    context: &Context,
) -> Result<Status> {
    let cover_options = args.cover.options()?;
    args.choosing.exclude.iter().chain(&args.from).for_each(|path| files::protect(path));
    args.check_outputs()?;
    let seed = args.from.is_none().then(|| seed_or_fresh(args.seed.as_deref(), context));
    let seed = seed.transpose()?;
    let mut book = Book::new(seed.as_deref().into_iter().fold(options, BookOptions::seed))?;
    args.choosing.earlier(listing, context)?.iter().for_each(|entry| book.exclude(entry));
    if let Some(seed) = &seed {
        book.fill(recipes, args.n, seed, &context.control(&context.progress(0)))?;
    } else if let Some(list) = &args.from {
        args.add_listed(&mut book, list, listing, context)?;
    }

    let (answers, key) = args.answers();
    let interior = book.set(answers.unwrap_or(book.usual_answers()))?;
    let pages = interior.pages();
    let mut printouts = vec![(&*args.output, interior)];
    if let Some(path) = key {
        printouts.push((path, book.set(Answers::Only)?));
    }
    if let Some(path) = &args.cover.cover {
        printouts.push((path, book.cover(&cover_options, pages)?));
    }
    let pdfs = printouts.iter().map(|(_, printout)| printout.pdf()).collect::<Result<Vec<_>>>()?;
    // Reading a PDF may have put its list in use.
    args.check_outputs()?;
    for ((path, printout), pdf) in printouts.iter().zip(pdfs) {
        files::write(path, &pdf)?;
        for note in printout.notes() {
            context.complain(None, note);
        }
    }
    if let Some(list) = args.list() {
        let ids = book.listed().into_iter().flat_map(|it| [it.entry.id(), "\n"]);
        files::write(&list, ids.collect::<String>().as_bytes())?;
    }
    report(&book, &args.output, pages, context)
}
