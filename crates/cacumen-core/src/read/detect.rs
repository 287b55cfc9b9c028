//! The table by which an engine tells what kind of line it has.

/// One row of an engine's table of detection. `C` is what its test may need to know.
pub struct Rule<K, C: ?Sized = ()> {
    pub kind: K,
    /// A line that meets this rule and none above it.
    pub example: &'static str,
    pub test: fn(&str, &C) -> bool,
}

impl<K, C: ?Sized> Rule<K, C> {
    pub const fn new(kind: K, example: &'static str, test: fn(&str, &C) -> bool) -> Self {
        Self { kind, example, test }
    }
}

/// The kind of the first rule that `text` meets.
pub fn classify<K: Copy, C: ?Sized>(rules: &[Rule<K, C>], text: &str, context: &C) -> Option<K> {
    rules.iter().find(|rule| (rule.test)(text, context)).map(|rule| rule.kind)
}

/// The rules below the first of this `kind`, for a line that has turned out not to be one.
pub fn rules_below<K: PartialEq, C: ?Sized>(rules: &[Rule<K, C>], kind: K) -> &[Rule<K, C>] {
    let start = rules.iter().position(|rule| rule.kind == kind).map_or(0, |at| at + 1);
    &rules[start..]
}

/// Checks, for an engine's tests, that no rule is hidden by one above it.
pub fn check_examples<K, C: ?Sized>(rules: &[Rule<K, C>], context: &C) {
    for (index, rule) in rules.iter().enumerate() {
        let met = rules.iter().position(|other| (other.test)(rule.example, context));
        assert_eq!(met, Some(index), "{}", rule.example);
    }
}
