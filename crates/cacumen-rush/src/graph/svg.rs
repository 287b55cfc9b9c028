//! A sketch as SVG. Labels hold only letters, digits, `*` and `@`, so they need no escaping.

use super::sketch::{Colour, Mark, Point, Shape, Sketch};

fn hex([red, green, blue]: Colour) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn element(Mark { class, colour, shape }: &Mark) -> String {
    let colour = hex(*colour);
    let stroke = |width: &f32, cap: &str, path: String| {
        format!(
            "<path class=\"{class}\" fill=\"none\" stroke=\"{colour}\" stroke-width=\"{width}\" \
             stroke-linecap=\"{cap}\" d=\"{path}\"/>\n"
        )
    };
    match shape {
        Shape::Text { text, at: (x, y), size, ends_there } => {
            let anchor = if *ends_there { " text-anchor=\"end\"" } else { "" };
            format!(
                "<text class=\"{class}\" x=\"{x}\" y=\"{y}\" font-size=\"{size}\" \
                 fill=\"{colour}\"{anchor}>{text}</text>\n"
            )
        }
        Shape::Lines { ends, width } => {
            let line = |((x, y), (to_x, to_y)): &(Point, Point)| format!("M{x} {y}L{to_x} {to_y}");
            stroke(width, "round", ends.iter().map(line).collect())
        }
        // A dot is a line of no length. That takes far fewer bytes than a circle, and can keep its
        // shape in a picture that is stretched.
        Shape::Dots { centres, width, are_square } => {
            let path = centres.iter().map(|(x, y)| format!("M{x} {y}h.01")).collect();
            stroke(width, if *are_square { "square" } else { "round" }, path)
        }
        Shape::Bar { corner: (x, y), size: (width, height) } => format!(
            "<rect class=\"{class}\" x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" \
             fill=\"{colour}\"/>\n"
        ),
    }
}

impl Sketch {
    /// The whole picture, on white.
    pub(super) fn svg(&self) -> String {
        let Self { width, height, title, .. } = self;
        let elements: String = self.marks.iter().chain(&self.captions).map(element).collect();
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {width} {height}\" \
             width=\"{width}\" height=\"{height}\" role=\"img\" font-family=\"sans-serif\">\n\
             <title>{title}</title>\n<rect width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>\n\
             {elements}</svg>\n"
        )
    }

    /// The states and the path alone, stretched over whatever box they are put in.
    pub(super) fn bare_svg(&self) -> String {
        const MARGIN: usize = 4;
        let points = || self.marks.iter().flat_map(|mark| mark.shape.points());
        let span = |along: fn(Point) -> usize| {
            let start = points().map(along).min().unwrap_or(0).saturating_sub(MARGIN);
            (start, points().map(along).max().unwrap_or(0) + MARGIN - start)
        };
        let (left, width) = span(|point| point.0);
        let (top, height) = span(|point| point.1);
        let elements: String = self.marks.iter().map(element).collect();
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"{left} {top} {width} {height}\" \
             preserveAspectRatio=\"none\" aria-hidden=\"true\">\n{elements}</svg>\n"
        )
    }
}
