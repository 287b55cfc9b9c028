//! Makes a book's files. None is written until all are ready.

use super::FileArgs;
use crate::common::lists::{self, Listing};
use crate::common::{Answer, Context, Status, files, seed_or_fresh};
use cacumen_core::arguments::{Arguments, Options};
use cacumen_core::output::printable;
use cacumen_core::{Result, bad_input, say};
use cacumen_print::request::{BookKind, Extras, Lists, Request};
use cacumen_print::{Answers, Book};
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

impl FileArgs {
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
        let pdfs = [Some(&*self.output), self.answers().1, self.cover.as_deref()];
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

    fn lists(&self, request: &Request, context: &Context) -> Result<Lists> {
        let listing = match request.kind() {
            BookKind::Sudoku => Listing::Sudoku,
            BookKind::Rush => Listing::Rush,
            BookKind::Bulls => Listing::Riddles(request.rules().clone()),
            _ => Listing::Ids,
        };
        let exclude = listing.earlier(&self.exclude, context)?;
        let from = self.from.as_ref().map(|list| listing.entries_in(list, request.room(), context));
        Ok(Lists { from: from.transpose()?, exclude })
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

pub fn make(args: &FileArgs, mut arguments: Arguments, context: &Context) -> Result<Status> {
    let (answers, key) = args.answers();
    arguments.set("answers", answers.map(Answers::name));
    arguments.set("key", key.is_some());
    arguments.set("cover", args.cover.is_some());
    args.exclude.iter().chain(&args.from).for_each(|path| files::protect(path));
    args.check_outputs()?;
    if args.from.is_none() {
        let given: Option<String> = arguments.optional("seed")?;
        arguments.set("seed", seed_or_fresh(given.as_deref(), context)?);
    }
    let (request, extras) = <(Request, Extras)>::take(&mut arguments)?;
    let lists = args.lists(&request, context)?;
    let edition = request.make(lists, &extras, &context.control(&context.progress(0)))?;

    // Reading a PDF may have put its list in use.
    args.check_outputs()?;
    files::write(&args.output, &edition.pdf)?;
    for (path, pdf) in
        [key.zip(edition.key), args.cover.as_deref().zip(edition.cover)].iter().flatten()
    {
        files::write(path, pdf)?;
    }
    for note in &edition.notes {
        context.complain(None, note);
    }
    if let Some(list) = args.list() {
        let ids = edition.book.listed().into_iter().flat_map(|it| [it.entry.id(), "\n"]);
        files::write(&list, ids.collect::<String>().as_bytes())?;
    }
    report(&edition.book, &args.output, edition.pages, context)
}
