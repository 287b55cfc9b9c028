//! A supply of records, a round at a time.

use cacumen_core::{Record, Result};
use std::sync::mpsc;

pub(super) const LARGEST_ROUND: usize = 8192;
/// A record takes one more place in a round for so many bytes of its other columns.
const BYTES_A_PLACE: usize = 1024;

/// A record, or a further place that the one before it takes.
type Place<T> = Option<Result<Record<T>>>;

/// An input that may keep us waiting is read by a thread of its own, so that what has come so far
/// is answered without waiting for a round to fill.
pub(super) enum Feed<T, I> {
    Direct(std::iter::Fuse<I>),
    Waiting(mpsc::Receiver<Place<T>>),
}

fn further_places<T>(record: &Result<Record<T>>) -> usize {
    record.as_ref().map_or(0, |record| record.extra.len() / BYTES_A_PLACE)
}

impl<T: Send + 'static, I: Iterator<Item = Result<Record<T>>> + Send + 'static> Feed<T, I> {
    pub fn new(mut records: I, may_wait: bool) -> Self {
        if !may_wait {
            return Self::Direct(records.fuse());
        }
        let (sender, receiver) = mpsc::sync_channel(LARGEST_ROUND);
        std::thread::spawn(move || {
            records.try_for_each(|record| {
                let further = further_places(&record);
                sender.send(Some(record)).ok()?;
                (0..further).try_for_each(|_| sender.send(None).ok())
            })
        });
        Self::Waiting(receiver)
    }

    /// The records in up to `size` places that can be had without waiting.
    pub fn ready(&mut self, size: usize) -> Vec<I::Item> {
        let mut round = Vec::with_capacity(size);
        match self {
            Self::Direct(records) => {
                let mut places = 0;
                while places < size
                    && let Some(record) = records.next()
                {
                    places += 1 + further_places(&record);
                    round.push(record);
                }
            }
            Self::Waiting(receiver) => round.extend(receiver.try_iter().take(size).flatten()),
        }
        round
    }

    /// Like [`ready`](Self::ready), but with no record only at the end.
    pub fn next_round(&mut self, size: usize) -> Vec<I::Item> {
        match self {
            Self::Direct(_) => self.ready(size),
            Self::Waiting(receiver) => {
                let first = receiver.iter().flatten().next();
                first.into_iter().chain(receiver.try_iter().take(size - 1).flatten()).collect()
            }
        }
    }
}
