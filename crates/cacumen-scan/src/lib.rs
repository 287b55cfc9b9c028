//! Read a Sudoku from a photo or a screenshot: its clues, and the digits that a player has added.
//!
//! ```
//! use cacumen_scan::{Control, ScanOptions, scan};
//! use cacumen_sudoku::{HintOptions, hint};
//! # let puzzle = "1.....2..3.....4".parse()?;
//! # let bytes = cacumen_print::Picture::sudoku(&puzzle, cacumen_print::Lang::En).png()?;
//!
//! let control = Control::new();
//! let seen = scan(&bytes, &ScanOptions::new(), &control)?;
//! assert_eq!(seen.puzzle.to_string(), "1.....2..3.....4");
//! assert!(seen.doubtful.is_empty());
//!
//! let help = hint(&seen.to_puzzle(), &HintOptions::new(), &control)?;
//! assert!(help.mistakes.is_empty());
//! # Ok::<(), cacumen_scan::Error>(())
//! ```
//!
//! It works on the calling thread, and touches no file, clock or network.

mod cells;
mod choose;
mod find;
mod looks;
mod mesh;
mod network;
mod options;
mod owners;
mod picture;
mod plane;
mod result;
mod rules;
mod settle;
mod styles;
mod tiles;
mod walls;

pub use cacumen_core::{Control, Error, ErrorCode, ErrorKind, Lang, Result};
pub use options::{Corners, ScanOptions};
pub use picture::{MOST_BYTES, is_picture};
pub use result::{Doubt, Point, Scan};

use cacumen_sudoku::Size;
use picture::Picture;
use rules::Rules;
use walls::Walls;

/// Reads the Sudoku in a JPEG, PNG or WebP file.
pub fn scan(bytes: &[u8], options: &ScanOptions, control: &Control) -> Result<Scan> {
    let picture = Picture::decode(bytes)?;
    let (mut sheet, grids) = choose::sheet(&picture, options.corners.as_ref(), control)?;
    let side = sheet.mesh.side;
    let size = Size::new(side)?;
    let walls = walls::of(&picture, &sheet.mesh, size);
    if walls == Walls::Jigsaw {
        return Err(choose::variant("jigsaw", "irregular"));
    }
    let rules = Rules { size, walls, control };
    let choices = owners::clue_choices(&picture, &mut sheet);
    let settled = settle::settle(&sheet.readings, &choices, &rules)?;
    let position = &settled.digits.position;
    let doubt = |&cell: &usize| Doubt {
        row: (cell / side + 1) as u8,
        col: (cell % side + 1) as u8,
        digit: Some(position[cell]).filter(|&digit| digit != 0),
    };
    let pixel = |length: f64| (length * picture.factor).round() as i32;
    let scan = Scan {
        puzzle: rules.grid(&settled.digits.clues)?,
        position: rules.grid(position)?,
        doubtful: settled.doubtful.iter().map(doubt).collect(),
        corners: sheet.mesh.corners().map(|at| Point { x: pixel(at.x), y: pixel(at.y) }).to_vec(),
        status: settled.status,
        grids: grids as u32,
        text: String::new(),
    };
    Ok(scan.told(options.lang))
}
