//! A stopped search as text, from which it can go on. This is a stored format.
//!
//! | Line | Holds |
//! |---|---|
//! | `cacumen-search 1 GAME EFFORT STALLS` | A digest of the game, and how far the trials are |
//! | `t DEPTH SECRET GUESS` | A node of the best tree, known by its depth and its first secret |
//! | `p LEFT LOWER UPPER GUESS NAME…` | What is proven of one of the largest sets |
//! | `f LEFT EFFORT UPPER GUESS NAME…` | What the trials have found of one |
//! | `end DIGEST` | A digest of all the words before it, since a changed bound would prove a falsehood |
//!
//! A code is written as its place among the sorted guesses, and a set as its key in a memo.

use std::collections::BTreeMap;
use std::fmt::Write;

use cacumen_core::sieve::Key;
use cacumen_core::{Error, Result, bad_input};

use super::game::Game;
use super::node::{Node, partition};
use super::optimal::{Bounds, Optimal};
use crate::code::Code;

const FORMAT: &str = "cacumen-search 1";
/// The most secrets in the sets that are kept of each memo: about 10 MB of text.
const MOST_MEMBERS: usize = 2_000_000;
const MEMOS: [&str; 2] = ["p", "f"];

#[derive(Default)]
pub(super) struct Progress {
    pub best: Option<Node>,
    /// That of the next round of trials.
    pub effort: u32,
    /// How many rounds in a row have gained nothing.
    pub stalls: u32,
}

fn digest(bytes: impl AsRef<[u8]>) -> String {
    format!("{:032x}", Key::of(bytes).0)
}

/// The same however the lines end.
fn digest_of_words(text: &str) -> String {
    digest(text.split_whitespace().collect::<Vec<_>>().join(" "))
}

fn sorted_guesses(game: &Game) -> Vec<Code> {
    let mut guesses = game.guesses.clone();
    guesses.sort_unstable();
    guesses
}

/// It differs with anything that could change a total.
fn name(game: &Game) -> String {
    let limits = format!(
        "{} {} {} ",
        game.rules.scoring,
        game.demands.is_some(),
        game.max_guesses.unwrap_or(0)
    );
    let mut bytes = limits.into_bytes();
    for codes in [&game.codes[..], &sorted_guesses(game), game.first.as_slice()] {
        bytes.extend(codes.iter().flat_map(|code| code.iter()));
        bytes.push(u8::MAX);
    }
    digest(bytes)
}

pub(super) fn write(game: &Game, search: &Optimal, progress: &Progress) -> String {
    let guesses = sorted_guesses(game);
    let place = |code: &Code| guesses.partition_point(|guess| guess < code);
    let mut text = format!("{FORMAT} {} {} {}\n", name(game), progress.effort, progress.stalls);
    let mut nodes: Vec<_> =
        progress.best.iter().map(|root| (root, game.codes.clone(), 0)).collect();
    while let Some((node, set, depth)) = nodes.pop() {
        _ = writeln!(text, "t {depth} {} {}", place(&set[0]), place(&node.guess));
        let branches = node.next.iter().zip(partition(game.rules, &set, &node.guess));
        nodes.extend(branches.map(|((_, next), (_, class))| (next, class, depth + 1)));
    }
    for (letter, memo) in MEMOS.into_iter().zip(search.memos()) {
        for (set, left, Bounds { lower, upper, guess }) in memo.largest(MOST_MEMBERS) {
            _ = write!(text, "{letter} {left} {lower} {upper} {guess}");
            set.iter().for_each(|member| _ = write!(text, " {member}"));
            text.push('\n');
        }
    }
    let end = digest_of_words(&text);
    text + &format!("end {end}\n")
}

fn damaged() -> Error {
    bad_input!(
        Damaged,
        "this is not the whole state of a search, as one left it",
        "esto no es el estado completo de una búsqueda, tal como quedó"
    )
    .about_option("resume")
}

/// Fills the memos of `search`, and gives the rest.
pub(super) fn read(text: &str, game: &Game, search: &Optimal) -> Result<Progress> {
    let (body, end) =
        text.trim_start_matches('\u{feff}').rsplit_once("end ").ok_or_else(damaged)?;
    let body = body
        .strip_prefix(FORMAT)
        .filter(|_| digest_of_words(body) == end.trim())
        .ok_or_else(damaged)?;
    let Some(body) = body.trim_start().strip_prefix(&name(game)) else {
        let error = bad_input!(
            Mismatch,
            "this is the state of another search: give the rules and the options that it had",
            "es el estado de otra búsqueda: indica las reglas y las opciones que tenía"
        );
        return Err(error.about_option("resume"));
    };
    let guesses = sorted_guesses(game);
    let code = |place: u32| guesses.get(place as usize).copied().ok_or_else(damaged);
    let mut progress = Progress::default();
    let mut tree = BTreeMap::new();
    for line in body.lines() {
        let (letter, numbers) = line.split_once(' ').ok_or_else(damaged)?;
        let numbers: Vec<u32> = numbers
            .split_whitespace()
            .map(str::parse)
            .collect::<Result<_, _>>()
            .map_err(|_| damaged())?;
        match (letter, &numbers[..]) {
            ("", &[effort, stalls]) => progress = Progress { best: None, effort, stalls },
            ("t", &[depth, secret, guess]) => _ = tree.insert((depth, code(secret)?), code(guess)?),
            ("p" | "f", &[left, lower, upper, guess, ref set @ ..]) => {
                code(guess)?;
                let set: Vec<u16> = set.iter().map(|&member| member as u16).collect();
                let memo = search.memos()[usize::from(letter == MEMOS[1])];
                memo.tighten(&set, left as u8, Bounds { lower, upper, guess });
            }
            _ => return Err(damaged()),
        }
    }
    let best = || {
        game.grow(None, &|set, _, _, depth| tree.get(&(depth, set[0])).copied().ok_or_else(damaged))
    };
    progress.best = (!tree.is_empty()).then(best).transpose()?;
    Ok(progress)
}
