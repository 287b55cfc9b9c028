//! A graph in a chosen format, with its facts.

use cacumen_core::{Lang, named_enum, options};

use super::Graph;

named_enum! {
    /// A way to write a graph.
    pub enum GraphFormat: "format" {
        /// A picture.
        Svg = "svg",
        /// The language of Graphviz.
        Dot = "dot",
        /// Every move, as `from,to,move`.
        Csv = "csv",
        /// Every state and move, for programs that study networks.
        Graphml = "graphml",
    }
}

options! {
    /// The options of [`Graph::draw`].
    pub struct DrawOptions {
        /// The format of the picture.
        to: GraphFormat = GraphFormat::Svg,
        /// The language of its captions.
        lang: Lang = Lang::En,
    }
}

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
