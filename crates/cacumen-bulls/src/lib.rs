//! cacumen-bulls
