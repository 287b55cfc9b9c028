//! cacumen-rush
