//! A cluster in Graphviz's language. Labels hold only letters, digits, `*` and `@`, so they
//! need no escaping.

use cacumen_core::Lang;

use super::Graph;

const BLUE: &str = "#1559c7";
const GREEN: &str = "#1b9451";

impl Graph {
    /// The graph for Graphviz, with every move as an edge and each board as a tooltip.
    pub(super) fn dot(&self, lang: Lang) -> String {
        let mut out = format!("graph cluster {{\n  label=\"{}\"; labelloc=t;\n", self.title(lang));
        out += "  edge [color=\"#c3c9d1\"];\n";
        if self.is_summary() {
            self.dot_layers(&mut out)
        } else {
            self.dot_states(&mut out)
        }
        out + "}\n"
    }

    fn dot_states(&self, out: &mut String) {
        *out += "  node [shape=point, width=0.08, color=\"#7b8694\"];\n";
        for (depth, layer) in self.layers.iter().enumerate().rev() {
            *out += "  { rank=same;\n";
            for &state in layer {
                let colour = if depth == 0 && self.is_solvable() {
                    format!(", color=\"{GREEN}\"")
                } else if self.path.contains(&state) {
                    format!(", color=\"{BLUE}\", width=0.16")
                } else {
                    String::new()
                };
                let board = self.cluster.board(&self.board, state).cells();
                *out += &format!("    s{state} [tooltip=\"{board}\"{colour}];\n");
            }
            *out += "  }\n";
        }
        let path: Vec<_> = self.moves().collect();
        for (from, to) in self.pairs() {
            *out += &match path.iter().find(|step| (step.0, step.1) == (from, to)) {
                Some((.., slide)) => {
                    format!(
                        "  s{from} -- s{to} [color=\"{BLUE}\", penwidth=3, label=\"{slide}\"];\n"
                    )
                }
                None => format!("  s{from} -- s{to};\n"),
            };
        }
    }

    fn dot_layers(&self, out: &mut String) {
        *out += "  node [shape=box];\n";
        let mut path = self.moves();
        for (depth, layer) in self.layers.iter().enumerate().rev() {
            let colour = if depth == 0 && self.is_solvable() { GREEN } else { "#7b8694" };
            *out +=
                &format!("  d{depth} [label=\"{depth}: {}\", color=\"{colour}\"];\n", layer.len());
            let Some(below) = depth.checked_sub(1) else { continue };
            *out += &match (depth < self.path.len()).then(|| path.next()).flatten() {
                Some((.., slide)) => {
                    format!(
                        "  d{depth} -- d{below} [color=\"{BLUE}\", penwidth=3, label=\"{slide}\"];\n"
                    )
                }
                None => format!("  d{depth} -- d{below};\n"),
            };
        }
    }
}
