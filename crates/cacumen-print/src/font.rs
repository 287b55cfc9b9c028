//! Turns text into glyphs, in the built-in font or the user's.

use rustybuzz::{Face, UnicodeBuffer};
use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::Arc;

/// The regular and the bold face. A user's font comes third.
pub(crate) const BUILT_IN: [&[u8]; 2] =
    [include_bytes!("../fonts/Inter-Regular.otf"), include_bytes!("../fonts/Inter-SemiBold.otf")];

/// The height of digits and capitals, in ems.
pub(crate) const CAP_HEIGHT: f32 = 0.727;

/// One glyph, with its measures in ems.
#[cfg_attr(not(all(feature = "pdf", feature = "png")), allow(dead_code))]
#[derive(Debug)]
pub(crate) struct Glyph {
    pub id: u16,
    pub advance: f32,
    pub offset: (f32, f32),
    /// The bytes of the text that it shows.
    pub source: std::ops::Range<usize>,
}

/// A line of text in one face.
#[derive(Debug)]
pub(crate) struct Run {
    pub text: String,
    pub face: usize,
    pub glyphs: Vec<Glyph>,
}

impl Run {
    pub fn width(&self) -> f32 {
        self.glyphs.iter().map(|glyph| glyph.advance).sum()
    }

    /// The first character that the face cannot show.
    pub fn missing(&self) -> Option<char> {
        let glyph = self.glyphs.iter().find(|glyph| glyph.id == 0)?;
        self.text[glyph.source.start..].chars().next()
    }
}

pub(crate) struct Fonts<'a> {
    pub faces: Vec<Face<'a>>,
    shaped: [RefCell<HashMap<String, Arc<Run>>>; 2],
}

impl<'a> Fonts<'a> {
    pub fn built_in() -> Self {
        let faces = BUILT_IN.iter().filter_map(|bytes| Face::from_slice(bytes, 0)).collect();
        Self { faces, shaped: Default::default() }
    }

    /// Sets `text` in the user's face if that has all its characters, else in the built-in one.
    pub fn shape(&self, text: &str, bold: bool) -> Arc<Run> {
        let mut shaped = self.shaped[usize::from(bold)].borrow_mut();
        if let Some(run) = shaped.get(text) {
            return run.clone();
        }
        let own = (self.faces.len() > 2)
            .then(|| self.shape_in(2, text))
            .filter(|run| run.missing().is_none());
        let run = Arc::new(own.unwrap_or_else(|| self.shape_in(usize::from(bold), text)));
        shaped.insert(text.to_owned(), run.clone());
        run
    }

    fn shape_in(&self, face: usize, text: &str) -> Run {
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(text);
        let shaped = rustybuzz::shape(&self.faces[face], &[], buffer);
        let ems = |units: i32| units as f32 / self.faces[face].units_per_em() as f32;
        let mut starts: Vec<usize> =
            shaped.glyph_infos().iter().map(|info| info.cluster as usize).collect();
        starts.sort_unstable();
        let glyphs =
            shaped.glyph_infos().iter().zip(shaped.glyph_positions()).map(|(info, place)| {
                let start = info.cluster as usize;
                let end = starts
                    .get(starts.partition_point(|&other| other <= start))
                    .map_or(text.len(), |&next| next);
                let offset = (ems(place.x_offset), ems(place.y_offset));
                Glyph {
                    id: info.glyph_id as u16,
                    advance: ems(place.x_advance),
                    offset,
                    source: start..end,
                }
            });
        Run { text: text.to_owned(), face, glyphs: glyphs.collect() }
    }
}
