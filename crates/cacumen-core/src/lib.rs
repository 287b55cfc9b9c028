//! cacumen-core
