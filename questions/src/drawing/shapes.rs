//! The shapes that both kinds of file can hold.

/// To the right of and below the top left corner.
pub type Point = (f32, f32);

/// Red, green and blue, as in `0xrrggbb`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub u32);

/// Shapes on a ground, the later over the earlier.
pub struct Drawing {
    pub width: f32,
    pub height: f32,
    /// Pixels for each unit, where the caller chose a size.
    pub scale: Option<f32>,
    pub ground: Colour,
    /// What a screen reader says.
    pub title: String,
    pub shapes: Vec<(Shape, Colour)>,
}

/// Every stroke has round ends.
#[derive(Clone, Copy)]
pub enum Shape {
    Disc {
        centre: Point,
        radius: f32,
    },
    /// With `dash`, the length of each dash and of each gap.
    Ring {
        centre: Point,
        radius: f32,
        width: f32,
        dash: Option<f32>,
    },
    Line {
        from: Point,
        to: Point,
        width: f32,
    },
    /// One of [`glyphs`](super::glyphs), moved to `corner` and scaled.
    Glyph {
        strokes: &'static str,
        corner: Point,
        scale: f32,
    },
}
