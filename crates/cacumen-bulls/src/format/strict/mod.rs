//! The notations of a reply, one in each file. Each parser reads all of its text, or none.

pub(super) mod pattern;
pub(super) mod reply;
pub(super) mod sentence;
