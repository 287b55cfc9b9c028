//! A hunspell dictionary: a count, and then `word/FLAGS` on each line. The flags are not expanded.

/// The stems, if `text` is such a dictionary.
pub(super) fn entries(text: &str) -> Option<Vec<String>> {
    let (count, rest) = text.split_once('\n').filter(|_| text.contains('/'))?;
    count.trim().parse::<u64>().ok()?;
    let stem = |line: &str| line.split(['/', '\t']).next().unwrap_or_default().trim().to_owned();
    // An indented line is a comment.
    Some(rest.lines().filter(|line| !line.starts_with('\t')).map(stem).collect())
}
