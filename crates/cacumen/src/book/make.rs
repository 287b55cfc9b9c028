//! Makes a book's files. None is written until all are ready.

use super::FileArgs;
use crate::common::lists;
use crate::common::seal::{self, Medium};
use crate::common::{Answer, Context, Status, files, seed_or_fresh};
use cacumen_core::arguments::{Arguments, Options};
use cacumen_core::output::printable;
use cacumen_core::{Result, bad_input, say};
use cacumen_print::request::{Edition, Extras, List, Lists, Request};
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
    fn list(&self, from: Option<&Path>) -> Option<PathBuf> {
        let list = lists::beside(&self.output);
        let source = from.and_then(|from| from.canonicalize().ok());
        (source.is_none() || source != list.canonicalize().ok()).then_some(list)
    }

    fn check_outputs(&self, from: Option<&Path>) -> Result<()> {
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
        let list = self.list(from);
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

    /// Tells a request which files are wanted, and opens the lists to exclude.
    pub(super) fn prepare(
        &self,
        from: Option<&Path>,
        arguments: &mut Arguments,
    ) -> Result<Vec<List>> {
        let (answers, key) = self.answers();
        arguments.set("answers", answers.map(Answers::name));
        arguments.set("key", key.is_some());
        arguments.set("cover", self.cover.is_some());
        self.exclude.iter().map(PathBuf::as_path).chain(from).for_each(files::protect);
        self.check_outputs(from)?;
        let exclude = self.exclude.iter().map(|path| lists::open(path)).collect::<Result<_>>()?;
        // Opening a PDF may have put its list in use.
        self.check_outputs(from)?;
        Ok(exclude)
    }

    /// Writes every file, or none, and says what was made.
    pub(super) fn write(
        &self,
        from: Option<&Path>,
        edition: &Edition,
        context: &Context,
    ) -> Result<Status> {
        let list_path = self.list(from);
        let list = Medium::List.sealed(edition.book.list().as_bytes(), &self.output);
        let mut all = vec![(&*self.output, &edition.pdf[..])];
        all.extend(self.answers().1.zip(edition.key.as_deref()));
        all.extend(self.cover.as_deref().zip(edition.cover.as_deref()));
        all.extend(list_path.as_deref().zip(Some(&list[..])));
        files::write_all(&all)?;
        for note in &edition.notes {
            context.complain(None, note);
        }
        report(&edition.book, &self.output, edition.pages, context)
    }
}

fn report(book: &Book, path: &Path, pages: usize, context: &Context) -> Result<Status> {
    if context.terminal && !context.json {
        let count = book.entries().len();
        let path = printable(&path.to_string_lossy());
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
    args: &FileArgs,
    from: Option<&Path>,
    mut arguments: Arguments,
    context: &Context,
) -> Result<Status> {
    let exclude = args.prepare(from, &mut arguments)?;
    let own = from.map(lists::open).transpose()?;
    if from.is_none() {
        let given: Option<String> = arguments.optional("seed")?;
        arguments.set("seed", seed_or_fresh(given.as_deref(), context)?);
    }
    let (request, extras) = <(Request, Extras)>::take(&mut arguments)?;
    let lists = Lists { from: vec![own.map(|list| vec![list])], exclude };
    let edition = request.make(lists, &extras, &context.control(&context.progress(0)))?;
    args.write(from, &edition, context)
}
