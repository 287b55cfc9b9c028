//! Draws the table of ratios in `docs/speed.md`, so that the figures stand only there.

use anyhow::{Result, ensure};

const LEFT: f64 = 330.0;
/// The length of a factor of ten.
const DECADE: f64 = 170.0;

pub fn draw() -> Result<()> {
    let page = std::fs::read_to_string("docs/speed.md")?;
    let ratio_row = |line: &str| {
        let ratio: f64 = line.split("**").nth(1)?.strip_suffix('×')?.parse().ok()?;
        Some((line.strip_prefix("| ")?.split(" |").next()?.replace('`', ""), ratio))
    };
    let rows: Vec<(String, f64)> = page.lines().filter_map(ratio_row).collect();
    ensure!(!rows.is_empty(), "docs/speed.md has no row with a ratio in bold");
    let bottom = 40 + 24 * rows.len();
    let x = |ratio: f64| LEFT + DECADE * ratio.log10();
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"760\" height=\"{}\" font-family=\"sans-serif\" font-size=\"13\">\n\
         <rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n\
         <text x=\"{LEFT}\" y=\"22\">Times as fast as the peer (log scale)</text>\n",
        bottom + 28
    );
    for tick in [1.0, 3.0, 10.0, 30.0, 100.0] {
        let x = x(tick);
        let y = bottom + 16;
        svg += &format!(
            "<path d=\"M{x:.0} 34V{bottom}\" stroke=\"#ccc\"/><text x=\"{x:.0}\" y=\"{y}\" text-anchor=\"middle\">{tick}×</text>\n"
        );
    }
    for (index, (work, ratio)) in rows.iter().enumerate() {
        let y = 50 + 24 * index;
        let end = x(*ratio);
        svg += &format!(
            "<text x=\"{}\" y=\"{y}\" dy=\"4\" text-anchor=\"end\">{work}</text><path d=\"M{LEFT} {y}H{end:.0}\" stroke=\"#005ea0\" stroke-width=\"14\"/>\n",
            LEFT - 10.0
        );
    }
    Ok(std::fs::write("docs/images/speed.svg", svg + "</svg>\n")?)
}
