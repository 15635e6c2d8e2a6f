//! Paints a drawing in pixels.

use tiny_skia::{Color, FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke, StrokeDash, Transform};

use super::glyphs::STROKE;
use super::shapes::{Colour, Drawing, Shape};

/// Pixels for each unit of the drawing, enough for a phone's screen.
const SCALE: f32 = 1.5;
/// Unless a size is asked for, large boards are painted smaller, which saves time and memory.
const LONGEST_SIDE: f32 = 900.0;

pub fn paint(drawing: &Drawing) -> Pixmap {
    let scale = drawing.scale.unwrap_or(SCALE.min(LONGEST_SIDE / drawing.width.max(drawing.height)));
    let pixels = |length: f32| (length * scale).round() as u32;
    let mut pixmap = Pixmap::new(pixels(drawing.width), pixels(drawing.height)).expect("a board has some size");
    pixmap.fill(color(drawing.ground));
    for &(shape, colour) in &drawing.shapes {
        let mut paint = Paint::default();
        paint.set_color(color(colour));
        let (path, stroke, place) = outline(shape);
        let (path, place) = (path.expect("no shape is empty"), place.post_scale(scale, scale));
        match stroke {
            Some(stroke) => pixmap.stroke_path(&path, &paint, &stroke, place, None),
            None => pixmap.fill_path(&path, &paint, FillRule::Winding, place, None),
        }
    }
    pixmap
}

/// The path of a shape, its stroke unless it is filled, and where it goes.
fn outline(shape: Shape) -> (Option<Path>, Option<Stroke>, Transform) {
    let stroke = |width| Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
    let in_place = Transform::identity();
    match shape {
        Shape::Disc { centre: (x, y), radius } => (PathBuilder::from_circle(x, y, radius), None, in_place),
        Shape::Ring { centre: (x, y), radius, width, dash } => {
            let dash = dash.and_then(|length| StrokeDash::new(vec![length; 2], 0.0));
            (PathBuilder::from_circle(x, y, radius), Some(Stroke { dash, ..stroke(width) }), in_place)
        }
        Shape::Line { from, to, width } => {
            let mut path = PathBuilder::new();
            path.move_to(from.0, from.1);
            path.line_to(to.0, to.1);
            (path.finish(), Some(stroke(width)), in_place)
        }
        Shape::Glyph { strokes, corner: (x, y), scale } => {
            (glyph_path(strokes), Some(stroke(STROKE)), Transform::from_scale(scale, scale).post_translate(x, y))
        }
    }
}

fn glyph_path(strokes: &str) -> Option<Path> {
    const COMMANDS: [char; 3] = ['M', 'L', 'Q'];
    let mut path = PathBuilder::new();
    for (command, numbers) in strokes.matches(COMMANDS).zip(strokes.split(COMMANDS).skip(1)) {
        let numbers: Vec<f32> = numbers.split(' ').map(|number| number.parse().ok()).collect::<Option<_>>()?;
        match (command, &numbers[..]) {
            ("M", &[x, y]) => path.move_to(x, y),
            ("L", &[x, y]) => path.line_to(x, y),
            ("Q", &[bend_x, bend_y, x, y]) => path.quad_to(bend_x, bend_y, x, y),
            _ => return None,
        }
    }
    path.finish()
}

fn color(Colour(colour): Colour) -> Color {
    let [_, red, green, blue] = colour.to_be_bytes();
    Color::from_rgba8(red, green, blue, u8::MAX)
}
