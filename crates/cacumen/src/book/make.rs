//! Makes a book's files. None is written until all are ready.

use super::FileArgs;
use crate::common::lists;
use crate::common::seal::{self, Medium};
use crate::common::{Answer, Context, Status, files, seed_or_fresh};
use cacumen_core::arguments::{Arguments, Options};
use cacumen_core::output::printable;
use cacumen_core::{Result, bad_input, say};
use cacumen_print::request::{Extras, Lists, Request};
use cacumen_print::{Answers, Book};
use std::fs;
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
        files::check(&pdfs.into_iter().flatten().chain(list.as_deref()).collect::<Vec<_>>())?;
        match list.filter(|list| list.symlink_metadata().is_ok() && !self.is_own_list(list)) {
            Some(list) => Err(seal::in_the_way(&list, &self.output)),
            None => Ok(()),
        }
    }

    /// Whether a run for the same book wrote this list. One of release 0.2.0 has no seal, but names
    /// just the puzzles that the book does.
    fn is_own_list(&self, list: &Path) -> bool {
        let is_of_book = || {
            let ids = Book::ids_in(&fs::read(&self.output).ok()?);
            Some(!ids.is_empty() && fs::read_to_string(list).ok()?.lines().eq(&ids))
        };
        Medium::List.is_ours(list, &self.output) || list.is_file() && is_of_book() == Some(true)
    }

    fn lists(&self) -> Result<Lists> {
        let from = self.from.as_deref().map(lists::open).transpose()?;
        let exclude = self.exclude.iter().map(|path| lists::open(path)).collect::<Result<_>>()?;
        Ok(Lists { from: from.map(|list| vec![list]), exclude })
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
    let lists = args.lists()?;
    // Opening a PDF may have put its list in use.
    args.check_outputs()?;
    let edition = request.make(lists, &extras, &context.control(&context.progress(0)))?;

    let list_path = args.list();
    let list = Medium::List.sealed(edition.book.list().as_bytes(), &args.output);
    let mut all = vec![(&*args.output, &edition.pdf[..])];
    all.extend(key.zip(edition.key.as_deref()));
    all.extend(args.cover.as_deref().zip(edition.cover.as_deref()));
    all.extend(list_path.as_deref().zip(Some(&list[..])));
    files::write_all(&all)?;
    for note in &edition.notes {
        context.complain(None, note);
    }
    report(&edition.book, &args.output, edition.pages, context)
}
