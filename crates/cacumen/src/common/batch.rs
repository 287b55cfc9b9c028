//! Runs a batch on all threads and prints it in input order, in bounded memory.
//!
//! Work goes in rounds. A round grows while it is quick and shrinks when it is slow, so cheap
//! puzzles share the cost of a round and the answers to dear ones still appear promptly.

use super::feed::{Feed, LARGEST_ROUND};
use super::{Answer, Context, InputArgs, Source, Status};
use cacumen_core::output::Failure;
use cacumen_core::requests::Days;
use cacumen_core::{Date, Error, Record, Result, bad_input};
use indicatif::ProgressBar;
use rayon::prelude::*;
use std::io::Read;
use std::ops::Range;
use std::time::{Duration, Instant};

const ROUND_TIME: Duration = Duration::from_millis(250);

/// The printed form of part of a round.
#[derive(Default)]
struct Page {
    text: String,
    errors: Vec<Error>,
    /// With `-o`, the file of each answer that has one.
    pictures: Vec<Option<Result<Vec<u8>>>>,
    status: Status,
}

impl Page {
    fn add<A: Answer>(&mut self, context: &Context, answer: &A, line: Option<u64>, extra: &str) {
        context.render(answer, line, extra, &mut self.text);
        self.status = self.status.max(answer.status());
        if let Some(album) = context.album.get() {
            let pictures = answer.pictures(context.lang);
            self.pictures.extend(pictures.iter().map(|drawn| Some(album.encode(drawn.as_ref()?))));
        }
    }

    fn fail(&mut self, context: &Context, error: Error) {
        if !error.is_note() {
            self.add(context, &Failure::new(&error, context.lang), error.line(), "");
        }
        self.errors.push(error);
    }
}

struct Rounds<'a> {
    context: &'a Context,
    bar: ProgressBar,
    size: usize,
    time: Duration,
    status: Status,
}

impl<'a> Rounds<'a> {
    fn new(context: &'a Context, total: u64) -> Self {
        let size = rayon::current_num_threads();
        Self {
            context,
            bar: context.progress(total),
            size,
            time: ROUND_TIME,
            status: Status::Answered,
        }
    }

    /// How many items of a round one task takes: enough tasks to keep every thread busy.
    fn task_size(items: usize) -> usize {
        match rayon::current_num_threads() {
            1 => items.clamp(1, 1024),
            threads => (items / (threads * 16)).max(1),
        }
    }

    fn finish(&mut self, items: usize, started: Instant) {
        let floor = rayon::current_num_threads();
        if started.elapsed() < self.time / 16 {
            self.size = (self.size * 8).min(LARGEST_ROUND.max(floor * 512));
        } else if started.elapsed() < self.time {
            self.size = (self.size * 2).min(LARGEST_ROUND.max(floor * 512));
        } else if started.elapsed() > self.time * 8 {
            self.size = (self.size / 2).max(floor);
        }
        self.bar.inc(items as u64);
    }

    fn print(&mut self, page: &Page, source: Option<&str>) -> Result<()> {
        self.status = self.status.max(page.status);
        if let Some(album) = self.context.album.get() {
            page.pictures.iter().try_for_each(|file| album.save(file.as_ref()))?;
        }
        self.bar.suspend(|| {
            self.context.write(&page.text)?;
            for error in &page.errors {
                self.status = self.status.max(self.context.complain(source, error));
            }
            Ok(())
        })
    }
}

/// Answers every record of every input. `read` turns an input's bytes into records.
pub fn each<T, A, I>(
    context: &Context,
    input: &InputArgs,
    read: impl Fn(&Source, Box<dyn Read + Send>) -> I,
    answer: impl Fn(&T) -> Result<A> + Sync,
) -> Result<Status>
where
    T: Send + Sync + 'static,
    A: Answer,
    I: Iterator<Item = Result<Record<T>>> + Send + 'static,
{
    in_groups(context, input, read, |group| group.iter().map(|value| answer(value)).collect())
}

/// Like [`each`], for an engine that is faster on several puzzles at once.
pub fn in_groups<T, A, I>(
    context: &Context,
    input: &InputArgs,
    read: impl Fn(&Source, Box<dyn Read + Send>) -> I,
    answer: impl Fn(&[&T]) -> Vec<Result<A>> + Sync,
) -> Result<Status>
where
    T: Send + Sync + 'static,
    A: Answer,
    I: Iterator<Item = Result<Record<T>>> + Send + 'static,
{
    let mut rounds = Rounds::new(context, 0);
    for source in input.sources() {
        let name = source.name(context.lang);
        let mut feed = match source.open() {
            Ok(bytes) => Feed::new(read(&source, bytes), source.may_wait()),
            Err(error) => {
                rounds.print(&Page { errors: vec![error], ..Page::default() }, Some(&name))?;
                continue;
            }
        };
        let mut round = feed.next_round(rounds.size);
        let mut is_empty = true;
        while !round.is_empty() {
            is_empty &= round.iter().all(|record| record.as_ref().is_err_and(Error::is_note));
            let started = Instant::now();
            let (pages, ahead): (Vec<Page>, _) = rayon::join(
                || {
                    let tasks = round.par_chunks(Rounds::task_size(round.len())).with_max_len(1);
                    tasks.map(|records| answer_page(context, records, &answer)).collect()
                },
                || feed.ready(rounds.size),
            );
            rounds.finish(round.len(), started);
            for page in &pages {
                rounds.print(page, Some(&name))?;
            }
            round = if ahead.is_empty() { feed.next_round(rounds.size) } else { ahead };
        }
        if is_empty {
            let error =
                bad_input!(NoPuzzle, "there is no puzzle in it", "no contiene ningún puzle");
            rounds.print(&Page { errors: vec![error], ..Page::default() }, Some(&name))?;
        }
    }
    Ok(rounds.status)
}

fn answer_page<T, A: Answer>(
    context: &Context,
    records: &[Result<Record<T>>],
    answer: impl Fn(&[&T]) -> Vec<Result<A>>,
) -> Page {
    let values: Vec<&T> = records.iter().flatten().map(|record| &record.value).collect();
    let mut answers = answer(&values).into_iter();
    let mut page = Page::default();
    for record in records {
        match record {
            Err(error) => page.fail(context, error.clone()),
            Ok(record) => match answers.next().expect("one answer for each puzzle") {
                Ok(answer) => page.add(context, &answer, Some(record.line), &record.extra),
                Err(error) => page.fail(context, error.at_line(record.line)),
            },
        }
    }
    page
}

/// Prints the puzzle that `make` gives for each day. The first error ends the batch.
pub fn daily<A: Answer>(
    context: &Context,
    days: &Days,
    make: impl Fn(&str, Date) -> Result<A> + Sync,
) -> Result<Status> {
    generate_in_groups(context, days.count.unwrap_or(1).into(), 1, |offsets| {
        let mut made = Vec::new();
        for offset in offsets {
            made.push(make(&days.series, days.first.plus_days(offset as u32)?));
            if made.last().is_some_and(Result::is_err) {
                break;
            }
        }
        Ok(made)
    })
}

/// Prints `count` puzzles, which `make` gives by their indices. It is at its fastest on `group` of
/// them at once. The first error ends the batch.
pub fn generate_in_groups<A: Answer>(
    context: &Context,
    count: u64,
    group: usize,
    make: impl Fn(Range<u64>) -> Result<Vec<Result<A>>> + Sync,
) -> Result<Status> {
    // Groups are long tasks, and a round needs many of them to end on all threads at once.
    let time = if group > 1 { ROUND_TIME * 4 } else { ROUND_TIME };
    let mut rounds = Rounds { time, ..Rounds::new(context, count) };
    let mut next = 0;
    while next < count {
        let started = Instant::now();
        let items = (count - next).min(rounds.size as u64);
        let share = (items as usize).div_ceil(rayon::current_num_threads());
        let end = next + items;
        let task = Rounds::task_size(items as usize).max(share.min(group));
        let make_page = |first: u64| {
            let mut page = Page::default();
            let error = make(first..end.min(first + task as u64))
                .unwrap_or_else(|error| vec![Err(error)])
                .into_iter()
                .find_map(|made| made.map(|answer| page.add(context, &answer, None, "")).err());
            (page, error)
        };
        let firsts: Vec<u64> = (next..end).step_by(task).collect();
        let pages: Vec<_> = firsts.into_par_iter().with_max_len(1).map(make_page).collect();
        rounds.finish(items as usize, started);
        for (page, error) in pages {
            rounds.print(&page, None)?;
            error.map_or(Ok(()), Err)?;
        }
        next = end;
    }
    Ok(rounds.status)
}

/// Prints `count` puzzles that come one after another. The first error ends the batch.
pub fn print_each<A: Answer + Sync>(
    context: &Context,
    count: u64,
    mut puzzles: impl Iterator<Item = Result<A>>,
) -> Result<Status> {
    let mut rounds = Rounds::new(context, count);
    loop {
        let started = Instant::now();
        let mut round = Vec::new();
        let outcome =
            puzzles.by_ref().take(rounds.size).try_for_each(|made| made.map(|it| round.push(it)));
        let page_of = |answers: &[A]| {
            let mut page = Page::default();
            answers.iter().for_each(|answer| page.add(context, answer, None, ""));
            page
        };
        let pages: Vec<Page> =
            round.par_chunks(Rounds::task_size(round.len())).map(page_of).collect();
        rounds.finish(round.len(), started);
        pages.iter().try_for_each(|page| rounds.print(page, None))?;
        outcome?;
        if round.is_empty() {
            return Ok(rounds.status);
        }
    }
}
