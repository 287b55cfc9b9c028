//! Where each part of a cluster's picture goes, whatever format draws it.

use cacumen_core::Lang;

use super::Graph;
use crate::Move;

const WIDTH: usize = 1100;
/// The part of the width that holds the states.
const LEFT: usize = 70;
const SPAN: usize = 880;
const TOP: usize = 110;
/// The least room for a state. A layer that needs more than the span is folded into rows.
const PITCH: usize = 7;
/// With more states than this, each keeps only its shortest line toward the goals.
const MAX_ALL_LINES: usize = 600;

type Point = (usize, usize);

/// A picture of a cluster, in pixels from the top left. The `y` of a text is its baseline.
#[doc(hidden)]
#[allow(missing_docs, reason = "the names say it")]
pub struct Sketch {
    pub width: usize,
    pub height: usize,
    pub title: String,
    pub legend: &'static str,
    /// The `y` of a heading and of each layer, with its distance and its number of states.
    pub margins: Vec<(usize, String, String)>,
    /// Whether the first of `bars` or of `dots` is the goals.
    pub has_goals: bool,
    /// In a summary, the top left corner and the width of each layer's bar.
    pub bars: Vec<(Point, usize)>,
    /// Otherwise the states of each layer, and lines between them.
    pub dots: Vec<Vec<Point>>,
    pub lines: Vec<(Point, Point)>,
    /// The states of a shortest path, the board first, and its moves with their `y`.
    pub route: Vec<Point>,
    pub moves: Vec<(usize, Move)>,
}

#[allow(missing_docs, reason = "the names say it")]
impl Sketch {
    pub const TITLE: Point = (20, 32);
    pub const LEGEND: Point = (20, 54);
    /// Where the two texts of a margin end, and where a move begins.
    pub const DISTANCES_END: usize = 56;
    pub const COUNTS_END: usize = 1015;
    pub const MOVES_START: usize = 1035;
    pub const BAR_HEIGHT: usize = 16;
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
        let point = |&state: &u32| plan.points[state as usize];
        let heading =
            (TOP - 24, lang.pick("moves", "movim.").into(), lang.pick("states", "estados").into());
        let layers = self.layers.iter().enumerate();
        let counts = layers.map(|(depth, layer)| {
            (plan.baseline(depth), depth.to_string(), layer.len().to_string())
        });
        let placed = |(from, _, slide): (u32, u32, Move)| {
            (plan.baseline(self.depth[from as usize] as usize), slide)
        };
        let mut sketch = Sketch {
            width: WIDTH,
            height: plan.height,
            title: self.title(lang),
            legend: self.legend(lang),
            margins: [heading].into_iter().chain(counts).collect(),
            has_goals: self.is_solvable(),
            bars: Vec::new(),
            dots: Vec::new(),
            lines: Vec::new(),
            route: self.path.iter().map(point).collect(),
            moves: self.moves().map(placed).collect(),
        };
        if self.is_summary() {
            sketch.bars = self.bars(&plan);
        } else {
            sketch.dots =
                self.layers.iter().map(|layer| layer.iter().map(point).collect()).collect();
            sketch.lines = self.lines(&plan);
        }
        sketch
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

    fn bars(&self, plan: &Plan) -> Vec<(Point, usize)> {
        let widest = self.layers.iter().map(Vec::len).max().unwrap_or(1) as u64;
        let bar = |(layer, &(top, _)): (&Vec<u32>, &(usize, usize))| {
            let width = (SPAN as u64 * layer.len() as u64 / widest).max(2) as usize;
            ((LEFT + (SPAN - width) / 2, top - Sketch::BAR_HEIGHT / 2), width)
        };
        self.layers.iter().zip(&plan.bands).map(bar).collect()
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
