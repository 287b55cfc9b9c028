//! Points, and the segments that join them.

pub(crate) type Point = (f32, f32);

#[derive(Clone, Copy, Debug)]
pub(crate) enum Segment {
    Move(Point),
    Line(Point),
    Curve(Point, Point, Point),
    Close,
}
