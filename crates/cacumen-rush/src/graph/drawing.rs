//! A graph in a chosen format, with its facts.

use super::{DrawOptions, Graph, GraphFormat};

/// A picture of a cluster.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "schema", schemars(rename = "Graph"))]
#[non_exhaustive]
pub struct Drawing {
    /// The number of states.
    pub states: u64,
    /// Whether there were too many to draw each one, so that each distance is one bar.
    pub summary: bool,
    /// The picture. An SVG has the classes `lines`, `states`, `goals`, `path` and `current`.
    pub text: String,
}

impl Graph {
    /// The graph in the format that `options` name.
    pub fn draw(&self, options: &DrawOptions) -> Drawing {
        let text = self.pieces(options).collect();
        Drawing { states: self.states(), summary: self.is_summary_as(options.to), text }
    }

    /// Whether that format gives each layer as a whole.
    #[doc(hidden)]
    pub fn is_summary_as(&self, format: GraphFormat) -> bool {
        self.is_summary() && matches!(format, GraphFormat::Svg | GraphFormat::Dot)
    }

    /// The text of [`draw`](Self::draw) in pieces, since a list of moves can outgrow the memory.
    #[doc(hidden)]
    pub fn pieces(&self, options: &DrawOptions) -> Box<dyn Iterator<Item = String> + '_> {
        match options.to {
            GraphFormat::Svg => Box::new(std::iter::once(self.svg(options.lang))),
            GraphFormat::Dot => Box::new(std::iter::once(self.dot(options.lang))),
            GraphFormat::Csv => Box::new(self.csv()),
            GraphFormat::Graphml => Box::new(self.graphml()),
        }
    }
}
