//! The QR code that opens a puzzle in the web app.

use super::entry::{Content, Entry};
use crate::canvas::{BLACK, Canvas, Point, Segment};
use cacumen_core::text::excerpt;
use cacumen_core::{Result, bad_input};
use qrcode::{Color, EcLevel, QrCode};

/// The side of a module, in points: 0.4 mm, which a phone reads from an office printer's page.
const MODULE: f32 = 1.15;
/// The blank border that a reader needs.
pub(super) const QUIET: f32 = 4.0 * MODULE;

pub(super) fn check_address(address: &str) -> Result<()> {
    let host = address.trim().split_once("://").filter(|(scheme, _)| {
        scheme.eq_ignore_ascii_case("https") || scheme.eq_ignore_ascii_case("http")
    });
    if host.is_some_and(|(_, host)| host.starts_with(char::is_alphanumeric) && !host.contains(' '))
    {
        return Ok(());
    }
    let address = excerpt(address);
    Err(bad_input!(
        BadOption,
        "‹qr› takes the address of the app, such as https://example.org/puzzles/, and not \"{address}\"",
        "‹qr› necesita la dirección de la aplicación, como https://example.org/puzles/, y no \"{address}\""
    ))
}

pub(super) struct Code(QrCode);

impl Code {
    /// An address that was copied from the app has a screen after its `#`, which is dropped.
    pub fn new(address: &str, entry: &Entry) -> Result<Self> {
        let app = address.trim().split('#').next().unwrap_or_default();
        let screen = match entry.content {
            Content::Sudoku(_) | Content::Position(_) => "sudoku",
            Content::Rush(..) => "rush",
            Content::Riddle(_) => "bulls/lock",
        };
        let link = format!("{app}#/{screen}/{}", entry.id());
        QrCode::with_error_correction_level(link, EcLevel::L).map(Self).map_err(|_| {
            bad_input!(
                TooLarge,
                "the address of ‹qr› is too long for a QR code",
                "la dirección de ‹qr› es demasiado larga para un código QR"
            )
        })
    }

    pub fn side(&self) -> f32 {
        self.0.width() as f32 * MODULE
    }

    /// Draws it as one shape, so that no seam shows between its modules.
    pub fn draw(&self, canvas: &mut Canvas<'_>, (x, y): Point) {
        let at = |col: usize, row: usize| (x + col as f32 * MODULE, y + row as f32 * MODULE);
        let mut path = Vec::new();
        for (row, modules) in self.0.to_colors().chunks(self.0.width()).enumerate() {
            let mut col = 0;
            for run in modules.chunk_by(|a, b| a == b) {
                let end = col + run.len();
                if run[0] == Color::Dark {
                    path.push(Segment::Move(at(col, row)));
                    path.extend(
                        [at(end, row), at(end, row + 1), at(col, row + 1)].map(Segment::Line),
                    );
                    path.push(Segment::Close);
                }
                col = end;
            }
        }
        canvas.shape(path, Some(BLACK), None);
    }
}
