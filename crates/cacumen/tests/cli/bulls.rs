//! `cacumen bulls`, run as a user runs it.
