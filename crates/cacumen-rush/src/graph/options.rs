//! How to write a graph.

use cacumen_core::{Lang, named_enum, options};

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
    /// The options of [`Graph::draw`](super::Graph::draw).
    pub struct DrawOptions {
        /// The format of the picture.
        #[flag(form(Form::Absent))]
        to: GraphFormat = GraphFormat::Svg,
        /// Gives an SVG with no words or background, which stretches over the box that it is put in.
        bare: bool = false,
        /// The language of its captions.
        lang: Lang = Lang::En,
    }
}
