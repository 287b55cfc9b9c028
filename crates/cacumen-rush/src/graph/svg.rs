//! A cluster as SVG. Labels hold only letters, digits, `*` and `@`, so they need no escaping.

use cacumen_core::Lang;

use super::{BLUE, GREEN, Graph, Sketch};

const GREY: &str = "#7b8694";

impl Graph {
    /// The graph as a picture: goals in green at the bottom, and a ring on the board given, with
    /// a shortest path from it in blue. The parts have the classes `lines`, `states`, `goals`,
    /// `path` and `current`.
    pub(super) fn svg(&self, lang: Lang) -> String {
        let sketch = self.sketch(lang);
        let Sketch { width, height, title, .. } = &sketch;
        let (x, y) = Sketch::TITLE;
        let mut out = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {width} {height}\" width=\"{width}\" \
             height=\"{height}\" role=\"img\" font-family=\"sans-serif\" font-size=\"12\" fill=\"#39424e\">\n\
             <title>{title}</title>\n<rect width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>\n\
             <text x=\"{x}\" y=\"{y}\" font-size=\"18\">{title}</text>\n"
        );
        captions(&sketch, &mut out);
        if self.is_summary() {
            bars(&sketch, &mut out);
        } else {
            lines(&sketch, &mut out);
            dots(&sketch, &mut out);
        }
        route(&sketch, &mut out);
        out + "</svg>\n"
    }
}

fn captions(sketch: &Sketch, out: &mut String) {
    let (x, y) = Sketch::LEGEND;
    *out +=
        &format!("<text x=\"{x}\" y=\"{y}\">{}</text>\n<g text-anchor=\"end\">\n", sketch.legend);
    for (y, distance, count) in &sketch.margins {
        *out += &format!("<text x=\"{}\" y=\"{y}\">{distance}</text>", Sketch::DISTANCES_END);
        *out += &format!("<text x=\"{}\" y=\"{y}\">{count}</text>\n", Sketch::COUNTS_END);
    }
    *out += "</g>\n";
}

fn bars(sketch: &Sketch, out: &mut String) {
    let height = Sketch::BAR_HEIGHT;
    for (depth, ((x, y), width)) in sketch.bars.iter().enumerate() {
        let is_goal = depth == 0 && sketch.has_goals;
        let (class, fill) = if is_goal { ("goals", GREEN) } else { ("states", "#b4bcc7") };
        *out += &format!(
            "<rect class=\"{class}\" x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" fill=\"{fill}\"/>\n"
        );
    }
}

fn lines(sketch: &Sketch, out: &mut String) {
    *out += "<path class=\"lines\" fill=\"none\" stroke=\"#c9cfd8\" stroke-width=\"0.6\" d=\"";
    out.extend(sketch.lines.iter().map(|((x, y), (to_x, to_y))| format!("M{x} {y}L{to_x} {to_y}")));
    *out += "\"/>\n";
}

/// A dot is a line of no length, which takes far fewer bytes than a circle.
fn dots(sketch: &Sketch, out: &mut String) {
    for (depth, layer) in sketch.dots.iter().enumerate() {
        let (class, colour, cap) = if depth == 0 && sketch.has_goals {
            ("goals", GREEN, "square")
        } else {
            ("states", GREY, "round")
        };
        *out += &format!(
            "<path class=\"{class}\" stroke=\"{colour}\" stroke-width=\"5\" stroke-linecap=\"{cap}\" d=\""
        );
        out.extend(layer.iter().map(|(x, y)| format!("M{x} {y}h.01")));
        *out += "\"/>\n";
    }
}

fn route(sketch: &Sketch, out: &mut String) {
    let points: Vec<String> = sketch.route.iter().map(|(x, y)| format!("{x},{y}")).collect();
    *out += &format!(
        "<g class=\"path\" fill=\"{BLUE}\">\n<polyline fill=\"none\" stroke=\"{BLUE}\" stroke-width=\"2.5\" \
         stroke-linejoin=\"round\" points=\"{}\"/>\n",
        points.join(" ")
    );
    for ((x, y), (row, slide)) in sketch.route.iter().zip(&sketch.moves) {
        *out += &format!("<circle cx=\"{x}\" cy=\"{y}\" r=\"4\"/>");
        *out += &format!("<text x=\"{}\" y=\"{row}\">{slide}</text>\n", Sketch::MOVES_START);
    }
    let (x, y) = sketch.route[0];
    *out += &format!(
        "</g>\n<circle class=\"current\" cx=\"{x}\" cy=\"{y}\" r=\"9\" fill=\"none\" stroke=\"#c4262e\" stroke-width=\"3\"/>\n"
    );
}
