//! A graph in a chosen format, with its facts.

use super::{DrawOptions, Graph, GraphFormat};
use std::iter::once;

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
    /// A line with its number of states and its distances.
    pub title: String,
    /// The picture. An SVG has the classes `lines`, `states`, `goals`, `path` and `current`.
    pub text: String,
}

impl Graph {
    /// The graph in the format that `options` name.
    pub fn draw(&self, options: &DrawOptions) -> Drawing {
        let text = self.pieces(options).collect();
        let summary = self.is_summary_as(options.to);
        Drawing { states: self.states(), summary, title: self.title(options.lang), text }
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
            GraphFormat::Svg if options.bare => {
                Box::new(once(self.sketch(options.lang).bare_svg()))
            }
            GraphFormat::Svg => Box::new(once(self.sketch(options.lang).svg())),
            GraphFormat::Dot => Box::new(once(self.dot(options.lang))),
            GraphFormat::Csv => Box::new(self.csv()),
            GraphFormat::Graphml => Box::new(self.graphml()),
        }
    }
}
