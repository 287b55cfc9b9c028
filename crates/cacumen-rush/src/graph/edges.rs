//! Every move of a cluster, as data, CSV and GraphML. Boards and moves hold only letters, digits
//! and `*@/+- `, so they need no escaping.

use super::Graph;
use crate::Move;

/// A move between two states of a cluster. It can also be made backwards.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Edge {
    /// The cells of the board before the move.
    pub from: String,
    /// The cells after it. This board is no farther from a goal.
    pub to: String,
    /// The move.
    pub r#move: Move,
}

/// A field of CSV. A spreadsheet would take a leading `@` for the start of a formula.
fn field(text: &str) -> String {
    if text.starts_with('@') { format!("'{text}") } else { text.to_owned() }
}

impl Graph {
    /// Each pair of states that a move joins, once, with the one that is farther from a goal first.
    pub(super) fn pairs(&self) -> impl Iterator<Item = (u32, u32)> {
        let rank = |state: u32| (self.depth[state as usize], state);
        (0..self.depth.len() as u32).flat_map(move |from| {
            let nearer =
                self.cluster.neighbours(from).iter().filter(move |&&to| rank(to) < rank(from));
            nearer.map(move |&to| (from, to))
        })
    }

    fn cells(&self, state: u32) -> String {
        self.cluster.board(&self.board, state).cells()
    }

    /// Every move of the cluster, once. However large the cluster, none is left out.
    pub fn edges(&self) -> impl Iterator<Item = Edge> {
        self.pairs().map(|(from, to)| Edge {
            from: self.cells(from),
            to: self.cells(to),
            r#move: self.slide(from, to),
        })
    }

    pub(super) fn csv(&self) -> impl Iterator<Item = String> {
        let row = |edge: Edge| {
            format!(
                "{},{},{}\n",
                field(&edge.from),
                field(&edge.to),
                field(&edge.r#move.to_string())
            )
        };
        ["from,to,move\n".to_owned()].into_iter().chain(self.edges().map(row))
    }

    pub(super) fn graphml(&self) -> impl Iterator<Item = String> {
        const HEAD: &str = r#"<?xml version="1.0" encoding="UTF-8"?>
<graphml xmlns="http://graphml.graphdrawing.org/xmlns">
<key id="distance" for="node" attr.name="distance" attr.type="int"/>
<key id="move" for="edge" attr.name="move" attr.type="string"/>
<graph edgedefault="undirected">
"#;
        let node = |state: u32| {
            let board = self.cells(state);
            let distance = self.depth[state as usize];
            if self.is_solvable() {
                format!("<node id=\"{board}\"><data key=\"distance\">{distance}</data></node>\n")
            } else {
                format!("<node id=\"{board}\"/>\n")
            }
        };
        let edge = |Edge { from, to, r#move }: Edge| {
            format!(
                "<edge source=\"{from}\" target=\"{to}\"><data key=\"move\">{}</data></edge>\n",
                r#move
            )
        };
        let body = (0..self.depth.len() as u32).map(node).chain(self.edges().map(edge));
        [HEAD.to_owned()].into_iter().chain(body).chain(["</graph>\n</graphml>\n".to_owned()])
    }
}
