//! The codes of errors. Programs match on them, so none is ever renamed or removed.

crate::named_enum! {
    /// What went wrong. `docs/errors.md` has a row for each.
    pub enum ErrorCode: "code" {
        /// The verb has no option of that name.
        UnknownOption = "unknown-option",
        /// Something that the verb needs was not given.
        MissingOption = "missing-option",
        /// An option's value is not one that it takes.
        BadOption = "bad-option",
        /// Two options, or an option and the input, contradict each other.
        Conflict = "conflict",
        /// The input holds no puzzle.
        NoPuzzle = "no-puzzle",
        /// The input holds several puzzles where one is taken.
        SeveralPuzzles = "several-puzzles",
        /// The input is binary data.
        NotText = "not-text",
        /// Some text is not in any form that is read.
        Malformed = "malformed",
        /// A line is no part of any puzzle, and `strict` was asked for.
        PassedOver = "passed-over",
        /// Some text can be read in more than one way.
        Ambiguous = "ambiguous",
        /// A row, grid or code has the wrong number of cells or positions.
        WrongSize = "wrong-size",
        /// A cell or a code holds a symbol that the puzzle does not have.
        UnknownSymbol = "unknown-symbol",
        /// The text was read, but what it describes breaks the puzzle's rules.
        InvalidPuzzle = "invalid-puzzle",
        /// A move, guess or command is not allowed at this point.
        IllegalMove = "illegal-move",
        /// The work needs a puzzle with exactly one solution.
        NotUnique = "not-unique",
        /// This kind of puzzle, format or size is not supported for the work.
        Unsupported = "unsupported",
        /// The input or the request is past a documented limit.
        TooLarge = "too-large",
        /// An ID is mistyped, or is that of another puzzle.
        BadId = "bad-id",
        /// An ID, a folder or a generator is of a version that this release does not have.
        UnknownVersion = "unknown-version",
        /// A stored file is damaged.
        Damaged = "damaged",
        /// Stored files do not belong together, or to these options.
        Mismatch = "mismatch",
        /// Another run is at work on the same shard of a census.
        InUse = "in-use",
        /// Part of a census is missing.
        Incomplete = "incomplete",
        /// A font is unreadable, or lacks a character.
        BadFont = "bad-font",
        /// The puzzles do not fit the page.
        DoesNotFit = "does-not-fit",
        /// Nothing can meet the request.
        Impossible = "impossible",
        /// A search gave up before it met the request.
        TooRare = "too-rare",
        /// The work does not fit in the memory allowed.
        OutOfMemory = "out-of-memory",
        /// A file or a folder could not be read or written.
        Io = "io",
        /// The work was stopped.
        Cancelled = "cancelled",
    }
}
