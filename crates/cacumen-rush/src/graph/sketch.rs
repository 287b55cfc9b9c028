//! A cluster's picture as a few shapes, which each format only has to write.

#![allow(missing_docs, reason = "the names say it")]

use cacumen_core::Lang;

use super::Graph;

const WIDTH: usize = 1100;
/// The part of the width that holds the states.
const LEFT: usize = 70;
const SPAN: usize = 880;
const TOP: usize = 110;
/// The least room for a state. A layer that needs more than the span is folded into rows.
const PITCH: usize = 7;
/// With more states than this, each keeps only its shortest line toward the goals.
const MAX_ALL_LINES: usize = 600;

const BAR_HEIGHT: usize = 16;
/// Where the two texts of a margin end, and where a move begins.
const DISTANCES_END: usize = 56;
const COUNTS_END: usize = 1015;
const MOVES_START: usize = 1035;

const INK: Colour = [57, 66, 78];
const GREY: Colour = [123, 134, 148];
const FAINT: Colour = [201, 207, 216];
const BLUE: Colour = [21, 89, 199];
const GREEN: Colour = [27, 148, 81];
const RED: Colour = [196, 38, 46];
const WHITE: Colour = [255; 3];

/// Pixels from the top left.
pub type Point = (usize, usize);
pub type Colour = [u8; 3];

/// The `y` of a text is its baseline.
pub enum Shape {
    Text { text: String, at: Point, size: f32, ends_there: bool },
    Lines { ends: Vec<(Point, Point)>, width: f32 },
    Dots { centres: Vec<Point>, width: f32, are_square: bool },
    Bar { corner: Point, size: Point },
}

impl Shape {
    /// The points that it must have room for.
    pub(super) fn points(&self) -> Vec<Point> {
        match self {
            Self::Text { at, .. } => vec![*at],
            Self::Lines { ends, .. } => ends.iter().flat_map(|&(from, to)| [from, to]).collect(),
            Self::Dots { centres, .. } => centres.clone(),
            Self::Bar { corner: (x, y), size } => vec![(*x, *y), (x + size.0, y + size.1)],
        }
    }
}

pub struct Mark {
    /// Its class in an SVG.
    pub class: &'static str,
    pub colour: Colour,
    pub shape: Shape,
}

/// A picture of a cluster.
pub struct Sketch {
    pub width: usize,
    pub height: usize,
    pub title: String,
    /// The states and a shortest path, the lowest first.
    pub marks: Vec<Mark>,
    /// The words round them.
    pub captions: Vec<Mark>,
}

fn text(text: impl ToString, at: Point, size: f32, ends_there: bool) -> Mark {
    let shape = Shape::Text { text: text.to_string(), at, size, ends_there };
    Mark { class: "caption", colour: INK, shape }
}

fn dots(class: &'static str, colour: Colour, centres: Vec<Point>, width: f32) -> Mark {
    Mark { class, colour, shape: Shape::Dots { centres, width, are_square: class == "goals" } }
}

struct Plan {
    /// The centre of each state, or in a summary of those on the path.
    points: Vec<Point>,
    /// The top and the height of each layer.
    bands: Vec<(usize, usize)>,
    height: usize,
}

impl Plan {
    fn baseline(&self, depth: usize) -> usize {
        let (top, height) = self.bands[depth];
        top + height / 2 + 4
    }
}

impl Graph {
    #[doc(hidden)]
    pub fn sketch(&self, lang: Lang) -> Sketch {
        let plan = self.plan();
        let mut marks = if self.is_summary() { self.bars(&plan) } else { self.net(&plan) };
        let route: Vec<Point> =
            self.path.iter().map(|&state| plan.points[state as usize]).collect();
        let ends = route.windows(2).map(|pair| (pair[0], pair[1])).collect();
        marks.extend([
            dots("current", RED, vec![route[0]], 21.0),
            dots("current inner", WHITE, vec![route[0]], 15.0),
            Mark { class: "path", colour: BLUE, shape: Shape::Lines { ends, width: 2.5 } },
            dots("path stops", BLUE, route[..route.len() - 1].to_vec(), 8.0),
        ]);
        let captions = self.captions(&plan, lang);
        Sketch { width: WIDTH, height: plan.height, title: self.title(lang), marks, captions }
    }

    fn captions(&self, plan: &Plan, lang: Lang) -> Vec<Mark> {
        let mut captions = vec![
            text(self.title(lang), (20, 32), 18.0, false),
            text(self.legend(lang), (20, 54), 12.0, false),
            text(lang.pick("moves", "movim."), (DISTANCES_END, TOP - 24), 12.0, true),
            text(lang.pick("states", "estados"), (COUNTS_END, TOP - 24), 12.0, true),
        ];
        for (depth, layer) in self.layers.iter().enumerate() {
            captions.push(text(depth, (DISTANCES_END, plan.baseline(depth)), 12.0, true));
            captions.push(text(layer.len(), (COUNTS_END, plan.baseline(depth)), 12.0, true));
        }
        for (from, _, slide) in self.moves() {
            let at = (MOVES_START, plan.baseline(self.depth[from as usize] as usize));
            captions.push(Mark { colour: BLUE, ..text(slide, at, 12.0, false) });
        }
        captions
    }

    /// The class and the colour of a layer, which is `usual` unless it is the goals.
    fn look(&self, depth: usize, usual: Colour) -> (&'static str, Colour) {
        if depth == 0 && self.is_solvable() { ("goals", GREEN) } else { ("states", usual) }
    }

    /// Every state, and the lines between them.
    fn net(&self, plan: &Plan) -> Vec<Mark> {
        let shape = Shape::Lines { ends: self.lines(plan), width: 0.6 };
        let mut marks = vec![Mark { class: "lines", colour: FAINT, shape }];
        for (depth, layer) in self.layers.iter().enumerate() {
            let (class, colour) = self.look(depth, GREY);
            let centres = layer.iter().map(|&state| plan.points[state as usize]).collect();
            marks.push(dots(class, colour, centres, 5.0));
        }
        marks
    }

    fn plan(&self) -> Plan {
        let mut points = vec![(LEFT + SPAN / 2, 0); self.depth.len()];
        let mut bands = vec![(0, 0); self.layers.len()];
        let mut top = TOP;
        let gap = (600 / self.layers.len()).clamp(22, 60);
        for (depth, layer) in self.layers.iter().enumerate().rev() {
            let rows = if self.is_summary() { 1 } else { layer.len().div_ceil(SPAN / PITCH) };
            let columns = layer.len().div_ceil(rows);
            let span = if self.is_summary() { 0 } else { (columns * 24).min(SPAN) };
            for (place, &state) in layer.iter().enumerate() {
                let x = LEFT + (SPAN - span) / 2 + span * (2 * (place / rows) + 1) / (2 * columns);
                points[state as usize] = (x, top + place % rows * PITCH);
            }
            bands[depth] = (top, (rows - 1) * PITCH);
            top += (rows - 1) * PITCH + gap;
        }
        Plan { points, bands, height: top + 10 }
    }

    fn legend(&self, lang: Lang) -> &'static str {
        match (self.is_summary(), self.is_solvable()) {
            (true, _) => lang.pick(
                "Each bar is all the states at one distance. Ring: this board. Blue: a shortest path. Green: goals.",
                "Cada barra reúne los estados a una distancia. Anillo: este tablero. Azul: un camino mínimo. Verde: metas.",
            ),
            (_, true) => lang.pick(
                "Each dot is a state. Ring: this board. Blue line: a shortest path. Green squares: goals.",
                "Cada punto es un estado. Anillo: este tablero. Línea azul: un camino mínimo. Cuadrados verdes: metas.",
            ),
            _ => lang.pick("Each dot is a state. Ring: this board.", "Cada punto es un estado. Anillo: este tablero."),
        }
    }

    /// A bar for each layer.
    fn bars(&self, plan: &Plan) -> Vec<Mark> {
        let widest = self.layers.iter().map(Vec::len).max().unwrap_or(1) as u64;
        let bar = |(depth, layer): (usize, &Vec<u32>)| {
            let (class, colour) = self.look(depth, FAINT);
            let width = (SPAN as u64 * layer.len() as u64 / widest).max(2) as usize;
            let corner = (LEFT + (SPAN - width) / 2, plan.bands[depth].0 - BAR_HEIGHT / 2);
            Mark { class, colour, shape: Shape::Bar { corner, size: (width, BAR_HEIGHT) } }
        };
        self.layers.iter().enumerate().map(bar).collect()
    }

    fn lines(&self, plan: &Plan) -> Vec<(Point, Point)> {
        let mut lines = Vec::new();
        for (depth, layer) in self.layers.iter().enumerate().skip(1) {
            for &state in layer {
                let from = plan.points[state as usize];
                let mut ends: Vec<_> = self
                    .neighbours_in(state, depth - 1)
                    .map(|end| plan.points[end as usize])
                    .collect();
                ends.sort_unstable_by_key(|&end| (end.0.abs_diff(from.0), end));
                ends.truncate(if self.depth.len() > MAX_ALL_LINES { 1 } else { usize::MAX });
                lines.extend(ends.into_iter().map(|end| (from, end)));
            }
        }
        lines
    }
}
