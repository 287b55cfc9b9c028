//! `cacumen rush`, run as a user runs it.
