//! Turns text into glyphs, in the built-in font or the user's.

use crate::path::{Point, Segment};
use rustybuzz::ttf_parser::{GlyphId, OutlineBuilder, Tag};
use rustybuzz::{Direction, Face, UnicodeBuffer, Variation};
use std::cell::RefCell;
use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;
use unicode_bidi::ParagraphBidiInfo;

/// The regular and the bold face. Those of a user's font come after them.
pub(crate) const BUILT_IN: [&[u8]; 2] =
    [include_bytes!("../fonts/Inter-Regular.otf"), include_bytes!("../fonts/Inter-SemiBold.otf")];

/// The weights at which a variable font of the user's gives its regular and its bold face.
pub(crate) const OWN_WEIGHTS: [f32; 2] = [400.0, 700.0];
/// The width of the edge, in ems, that makes a font of one weight look bold.
const THICKENING: f32 = 0.035;

const WEIGHT: Tag = Tag::from_bytes(b"wght");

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
    pub source: Range<usize>,
}

/// A line of text in one face.
#[derive(Debug)]
pub(crate) struct Run {
    pub text: String,
    pub face: usize,
    /// The width of an edge to draw round each glyph, in ems, where the face has no bold of its own.
    pub thickening: f32,
    /// From left to right.
    pub glyphs: Vec<Glyph>,
}

impl Run {
    pub fn width(&self) -> f32 {
        self.glyphs.iter().map(|glyph| glyph.advance).sum()
    }

    /// Each glyph, with its place from the start of the baseline, in ems across and down.
    pub fn placed(&self) -> impl Iterator<Item = (u16, Point)> {
        self.glyphs.iter().scan(0.0, |pen, glyph| {
            let place = (*pen + glyph.offset.0, -glyph.offset.1);
            *pen += glyph.advance;
            Some((glyph.id, place))
        })
    }

    /// The first character that the face cannot show.
    pub fn missing(&self) -> Option<char> {
        let glyph = self.glyphs.iter().find(|glyph| glyph.id == 0)?;
        self.text[glyph.source.start..].chars().next()
    }
}

/// Collects a glyph's outline, scaled and with its y axis pointing down.
struct Outline {
    path: Vec<Segment>,
    scale: f32,
    last: Point,
}

impl Outline {
    fn point(&mut self, x: f32, y: f32) -> Point {
        self.last = (x, y);
        (x * self.scale, -y * self.scale)
    }
}

impl OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        let to = self.point(x, y);
        self.path.push(Segment::Move(to));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let to = self.point(x, y);
        self.path.push(Segment::Line(to));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let handle = |end: f32, control: f32| (end + 2.0 * control) / 3.0;
        let (x0, y0) = self.last;
        self.curve_to(handle(x0, x1), handle(y0, y1), handle(x, x1), handle(y, y1), x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let curve = Segment::Curve(self.point(x1, y1), self.point(x2, y2), self.point(x, y));
        self.path.push(curve);
    }

    fn close(&mut self) {
        self.path.push(Segment::Close);
    }
}

pub(crate) struct Fonts<'a> {
    faces: Vec<Face<'a>>,
    shaped: [RefCell<HashMap<String, Arc<Run>>>; 2],
}

impl<'a> Fonts<'a> {
    pub fn built_in() -> Self {
        let faces = BUILT_IN.iter().filter_map(|bytes| Face::from_slice(bytes, 0)).collect();
        Self { faces, shaped: Default::default() }
    }

    /// The built-in faces and then the user's, if `file` is a font.
    pub fn with_own(file: &'a [u8]) -> Option<Self> {
        let mut fonts = Self::built_in();
        for value in OWN_WEIGHTS {
            let mut face = Face::from_slice(file, 0)?;
            face.set_variations(&[Variation { tag: WEIGHT, value }]);
            fonts.faces.push(face);
        }
        Some(fonts)
    }

    /// The outline of a glyph at some size, from the start of its baseline.
    pub fn outline(&self, face: usize, glyph: u16, size: f32) -> Vec<Segment> {
        let face = &self.faces[face];
        let scale = size / face.units_per_em() as f32;
        let mut outline = Outline { path: Vec::new(), scale, last: (0.0, 0.0) };
        face.outline_glyph(GlyphId(glyph), &mut outline);
        outline.path
    }

    /// Sets `text` in the user's face if that has all its characters, else in the built-in one.
    pub fn shape(&self, text: &str, bold: bool) -> Arc<Run> {
        let mut shaped = self.shaped[usize::from(bold)].borrow_mut();
        if let Some(run) = shaped.get(text) {
            return run.clone();
        }
        let own = (self.faces.len() > 2)
            .then(|| self.shape_own(text, bold))
            .filter(|run| run.missing().is_none());
        let run = Arc::new(own.unwrap_or_else(|| self.shape_in(usize::from(bold), text)));
        shaped.insert(text.to_owned(), run.clone());
        run
    }

    fn shape_own(&self, text: &str, bold: bool) -> Run {
        let face = &self.faces[2];
        let has_weights = face.variation_axes().into_iter().any(|axis| axis.tag == WEIGHT);
        if has_weights {
            return self.shape_in(2 + usize::from(bold), text);
        }
        let is_thin = bold && face.weight().to_number() < 600;
        Run { thickening: if is_thin { THICKENING } else { 0.0 }, ..self.shape_in(2, text) }
    }

    /// A line may mix directions, as a Hebrew title with a number does.
    fn shape_in(&self, face: usize, text: &str) -> Run {
        let bidi = ParagraphBidiInfo::new(text, None);
        let mut glyphs = Vec::new();
        if bidi.is_pure_ltr {
            glyphs = self.glyphs(face, text, 0..text.len(), Direction::LeftToRight);
        } else {
            let (levels, parts) = bidi.visual_runs(0..text.len());
            for part in parts {
                let is_rtl = levels[part.start].is_rtl();
                let direction =
                    if is_rtl { Direction::RightToLeft } else { Direction::LeftToRight };
                glyphs.extend(self.glyphs(face, text, part, direction));
            }
        }
        Run { text: text.to_owned(), face, thickening: 0.0, glyphs }
    }

    /// The glyphs of a part of `text` that runs one way.
    fn glyphs(&self, face: usize, text: &str, part: Range<usize>, way: Direction) -> Vec<Glyph> {
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(&text[part.clone()]);
        buffer.set_direction(way);
        let shaped = rustybuzz::shape(&self.faces[face], &[], buffer);
        let ems = |units: i32| units as f32 / self.faces[face].units_per_em() as f32;
        let start_of = |info: &rustybuzz::GlyphInfo| part.start + info.cluster as usize;
        let mut starts: Vec<usize> = shaped.glyph_infos().iter().map(start_of).collect();
        starts.sort_unstable();
        let mut glyphs = Vec::new();
        for (info, place) in shaped.glyph_infos().iter().zip(shaped.glyph_positions()) {
            let start = start_of(info);
            let next = starts.get(starts.partition_point(|&other| other <= start));
            glyphs.push(Glyph {
                id: info.glyph_id as u16,
                advance: ems(place.x_advance),
                offset: (ems(place.x_offset), ems(place.y_offset)),
                source: start..next.copied().unwrap_or(part.end),
            });
        }
        glyphs
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Its one letter, I, is a bar whose width in ems is the weight over 4,000. The default is 100.
    const VARIABLE: &[u8] = include_bytes!("../fonts/test-bar.ttf");

    #[test]
    fn a_variable_font_has_a_regular_and_a_bold() {
        let fonts = Fonts::with_own(VARIABLE).unwrap();
        let width = |bold| {
            let run = fonts.shape("I", bold);
            let right = |segment: Segment| match segment {
                Segment::Move((x, _)) | Segment::Line((x, _)) => x.round() as u32,
                _ => 0,
            };
            fonts.outline(run.face, run.glyphs[0].id, 1000.0).into_iter().map(right).max()
        };
        assert_eq!([false, true].map(width), [Some(100), Some(175)]);
    }

    #[test]
    fn a_font_of_one_weight_is_thickened_unless_it_is_bold() {
        let thickening = |file, bold| Fonts::with_own(file).unwrap().shape("1", bold).thickening;
        assert_eq!(thickening(BUILT_IN[0], false), 0.0);
        assert_eq!(thickening(BUILT_IN[0], true), THICKENING);
        assert_eq!(thickening(BUILT_IN[1], true), 0.0);
    }

    #[test]
    fn a_number_in_hebrew_reads_from_the_left() {
        let run = Fonts::built_in().shape("אב 100 גד", false);
        let shown: String = run.glyphs.iter().map(|it| &run.text[it.source.clone()]).collect();
        assert_eq!(shown, "דג 100 בא");
    }
}
