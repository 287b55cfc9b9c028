//! Pictures and print-ready books of Sudoku, Rush Hour and lock riddles.
//!
//! ```
//! use cacumen_print::{Lang, Picture};
//!
//! let picture = Picture::sudoku(&"1.....2..3.....4".parse()?, Lang::En);
//! assert!(picture.svg().starts_with("<svg"));
//! # Ok::<(), cacumen_print::Error>(())
//! ```
//!
//! A figure draws itself on a canvas, as shapes and text, and each file format renders that.
//! Colour never carries meaning alone, and the pages of a book are in black and grey.

// Some of the canvas and of the font serves only books.
#![cfg_attr(not(feature = "pdf"), allow(dead_code))]

#[cfg(feature = "pdf")]
mod book;
#[cfg(feature = "pdf")]
mod bytes;
mod canvas;
mod figure;
mod font;
mod path;
#[cfg(feature = "pdf")]
mod photo;
mod picture;
mod render;
#[cfg(all(feature = "pdf", feature = "serde"))]
#[doc(hidden)]
pub mod request;

#[cfg(feature = "pdf")]
pub use book::{
    Answers, Book, BookOptions, CoverColour, CoverDesign, CoverOptions, Entry, Length, Listed,
    Paper, Part, PrintShop, Printout, Recipe, Share, Skill, Trim,
};
#[cfg(feature = "pdf")]
#[doc(hidden)]
pub use bytes::Bytes;
pub use cacumen_core::{Control, Error, ErrorCode, ErrorKind, Lang, Order, Result};
pub use picture::Picture;
