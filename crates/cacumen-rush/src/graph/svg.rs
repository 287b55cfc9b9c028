//! A cluster as SVG. Labels hold only letters, digits, `*` and `@`, so they need no escaping.

use cacumen_core::Lang;

use super::{BLUE, GREEN, Graph};

const WIDTH: usize = 1100;
/// The part of the width that holds the states.
const LEFT: usize = 70;
const SPAN: usize = 880;
const TOP: usize = 110;
/// The least room for a state. A layer that needs more than the span is folded into rows.
const PITCH: usize = 7;
/// With more states than this, each keeps only its shortest line toward the goals.
const MAX_ALL_LINES: usize = 600;
const GREY: &str = "#7b8694";

/// Where things go.
struct Plan {
    /// The centre of each state, or in a summary of those on the path.
    points: Vec<(usize, usize)>,
    /// The top and the height of each layer.
    bands: Vec<(usize, usize)>,
    height: usize,
}

impl Graph {
    /// The graph as a picture: goals in green at the bottom, and a ring on the board given, with
    /// a shortest path from it in blue. The parts have the classes `lines`, `states`, `goals`,
    /// `path` and `current`.
    pub fn svg(&self, lang: Lang) -> String {
        let plan = self.plan();
        let (height, title) = (plan.height, self.title(lang));
        let mut out = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {WIDTH} {height}\" width=\"{WIDTH}\" \
             height=\"{height}\" role=\"img\" font-family=\"sans-serif\" font-size=\"12\" fill=\"#39424e\">\n\
             <title>{title}</title>\n<rect width=\"{WIDTH}\" height=\"{height}\" fill=\"#fff\"/>\n\
             <text x=\"20\" y=\"32\" font-size=\"18\">{title}</text>\n"
        );
        self.captions(&plan, lang, &mut out);
        if self.is_summary() {
            self.bars(&plan, &mut out);
        } else {
            self.lines(&plan, &mut out);
            self.dots(&plan, &mut out);
        }
        self.route(&plan, &mut out);
        out + "</svg>\n"
    }

    fn plan(&self) -> Plan {
        let mut points = vec![(LEFT + SPAN / 2, 0); self.depth.len()];
        let (mut bands, mut top) = (vec![(0, 0); self.layers.len()], TOP);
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

    fn captions(&self, plan: &Plan, lang: Lang, out: &mut String) {
        let legend = match (self.is_summary(), self.is_solvable()) {
            (true, _) => lang.pick(
                "Each bar is all the states at one distance. Ring: this board. Blue: a shortest path. Green: goals.",
                "Cada barra reúne los estados a una distancia. Anillo: este tablero. Azul: un camino mínimo. Verde: metas.",
            ),
            (_, true) => lang.pick(
                "Each dot is a state. Ring: this board. Blue line: a shortest path. Green squares: goals.",
                "Cada punto es un estado. Anillo: este tablero. Línea azul: un camino mínimo. Cuadrados verdes: metas.",
            ),
            _ => lang.pick("Each dot is a state. Ring: this board.", "Cada punto es un estado. Anillo: este tablero."),
        };
        *out += &format!("<text x=\"20\" y=\"54\">{legend}</text>\n<g text-anchor=\"end\">\n");
        let mut row = |y: usize, left: &str, right: &str| {
            *out += &format!(
                "<text x=\"56\" y=\"{y}\">{left}</text><text x=\"1015\" y=\"{y}\">{right}</text>\n"
            );
        };
        row(TOP - 24, lang.pick("moves", "movim."), lang.pick("states", "estados"));
        for (depth, &(top, height)) in plan.bands.iter().enumerate() {
            row(top + height / 2 + 4, &depth.to_string(), &self.layers[depth].len().to_string());
        }
        *out += "</g>\n";
    }

    fn bars(&self, plan: &Plan, out: &mut String) {
        let widest = self.layers.iter().map(Vec::len).max().unwrap_or(1) as u64;
        for (depth, layer) in self.layers.iter().enumerate() {
            let width = (SPAN as u64 * layer.len() as u64 / widest).max(2) as usize;
            let (x, y) = (LEFT + (SPAN - width) / 2, plan.bands[depth].0 - 8);
            let is_goal = depth == 0 && self.is_solvable();
            let (class, fill) = if is_goal { ("goals", GREEN) } else { ("states", "#b4bcc7") };
            *out += &format!(
                "<rect class=\"{class}\" x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"16\" fill=\"{fill}\"/>\n"
            );
        }
    }

    fn lines(&self, plan: &Plan, out: &mut String) {
        *out += "<path class=\"lines\" fill=\"none\" stroke=\"#c9cfd8\" stroke-width=\"0.6\" d=\"";
        for (depth, layer) in self.layers.iter().enumerate().skip(1) {
            for &state in layer {
                let (x, y) = plan.points[state as usize];
                let mut ends: Vec<_> = self
                    .neighbours_in(state, depth - 1)
                    .map(|end| plan.points[end as usize])
                    .collect();
                ends.sort_unstable_by_key(|&end| (end.0.abs_diff(x), end));
                ends.truncate(if self.depth.len() > MAX_ALL_LINES { 1 } else { usize::MAX });
                out.extend(ends.iter().map(|(to_x, to_y)| format!("M{x} {y}L{to_x} {to_y}")));
            }
        }
        *out += "\"/>\n";
    }

    /// A dot is a line of no length, which takes far fewer bytes than a circle.
    fn dots(&self, plan: &Plan, out: &mut String) {
        for (depth, layer) in self.layers.iter().enumerate() {
            let (class, colour, cap) = match depth == 0 && self.is_solvable() {
                true => ("goals", GREEN, "square"),
                false => ("states", GREY, "round"),
            };
            *out += &format!(
                "<path class=\"{class}\" stroke=\"{colour}\" stroke-width=\"5\" stroke-linecap=\"{cap}\" d=\""
            );
            let points = layer.iter().map(|&state| plan.points[state as usize]);
            out.extend(points.map(|(x, y)| format!("M{x} {y}h.01")));
            *out += "\"/>\n";
        }
    }

    fn route(&self, plan: &Plan, out: &mut String) {
        let point = |state: u32| plan.points[state as usize];
        let points: Vec<String> = self
            .path
            .iter()
            .map(|&state| format!("{},{}", point(state).0, point(state).1))
            .collect();
        *out += &format!(
            "<g class=\"path\" fill=\"{BLUE}\">\n<polyline fill=\"none\" stroke=\"{BLUE}\" stroke-width=\"2.5\" \
             stroke-linejoin=\"round\" points=\"{}\"/>\n",
            points.join(" ")
        );
        for (from, _, slide) in self.moves() {
            let ((x, y), (top, height)) =
                (point(from), plan.bands[self.depth[from as usize] as usize]);
            let row = top + height / 2 + 4;
            *out += &format!(
                "<circle cx=\"{x}\" cy=\"{y}\" r=\"4\"/><text x=\"1035\" y=\"{row}\">{slide}</text>\n"
            );
        }
        let (x, y) = point(0);
        *out += &format!(
            "</g>\n<circle class=\"current\" cx=\"{x}\" cy=\"{y}\" r=\"9\" fill=\"none\" stroke=\"#c4262e\" stroke-width=\"3\"/>\n"
        );
    }
}
