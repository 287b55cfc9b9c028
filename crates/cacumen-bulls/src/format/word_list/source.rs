//! One list of quoted words in a program, as in `const WORDS = ['crane', 'slate'];`.

use super::unclear;
use cacumen_core::read::json::Json;
use cacumen_core::text::excerpt;
use cacumen_core::{Result, bad_input};

const QUOTES: [char; 2] = ['"', '\''];

/// The entries, if `text` has a bracket that a quote follows.
pub(super) fn entries(text: &str) -> Option<Result<Vec<String>>> {
    list_start(text).map(of_list)
}

/// The text from the first quote of its first list.
fn list_start(text: &str) -> Option<&str> {
    let mut insides =
        text.match_indices(['[', '{', '(']).map(|(at, _)| text[at + 1..].trim_start());
    insides.find(|inside| inside.starts_with(QUOTES))
}

fn of_list(mut rest: &str) -> Result<Vec<String>> {
    let mut entries = Vec::new();
    while let Some((entry, after)) = quoted(rest) {
        entries.push(entry);
        rest = without_comments(after);
        let Some(next) = rest.strip_prefix(',') else { break };
        rest = without_comments(next);
    }
    if !rest.starts_with([']', '}', ')']) {
        let rest = excerpt(rest.trim_end());
        return Err(bad_input!(
            Malformed,
            "this list of quoted words breaks off at \"{rest}\": mend it, or put one word on each line",
            "esta lista de palabras entre comillas se corta en \"{rest}\": corrígela, o pon una palabra en cada línea"
        ));
    }
    list_start(rest).map_or(Ok(entries), |_| Err(unclear()))
}

/// The string that starts `text`, and what follows it.
fn quoted(text: &str) -> Option<(String, &str)> {
    let quote = text.chars().next().filter(|c| QUOTES.contains(c))?;
    let inside = &text[1..];
    let (end, _) = inside.match_indices(quote).find(|&(at, _)| !inside[..at].ends_with('\\'))?;
    // Its escapes are taken for JSON's. With any other it stays in quotes, and so is no word.
    Some((Json(&format!("\"{}\"", &inside[..end])).text(), &inside[end + 1..]))
}

fn without_comments(mut text: &str) -> &str {
    loop {
        text = text.trim_start();
        if !text.starts_with('#') && !text.starts_with("//") {
            return text;
        }
        text = text.split_once('\n').unwrap_or_default().1;
    }
}
