//! Paints a drawing in pixels.

use std::io::Write;

use tiny_skia::{
    Color, FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke, StrokeDash,
    Transform,
};

use super::glyphs::STROKE;
use super::shapes::{Colour, Drawing, Shape};
use crate::Stop;

/// Pixels for each unit of the drawing, enough for a phone's screen.
const SCALE: f32 = 1.5;
/// Unless a size is asked for, large boards are painted smaller, which saves time.
const LONGEST_SIDE: f32 = 900.0;
/// The pixels that are held at once. All of the largest picture would take 16 MB on each thread that paints one.
const BAND_PIXELS: u32 = 128 << 10;

/// The PNG file of a drawing, unless `stop` says so. It is polled for each band, with the rows that are done.
pub fn write(drawing: &Drawing, stop: Stop<'_>) -> Result<Option<Vec<u8>>, png::EncodingError> {
    let scale = drawing
        .scale
        .unwrap_or(SCALE.min(LONGEST_SIDE / drawing.width.max(drawing.height)));
    let [width, height] =
        [drawing.width, drawing.height].map(|length| (length * scale).round() as u32);
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(png::ColorType::Rgba);
    let mut writer = encoder.write_header()?;
    let mut rows = writer.stream_writer_with_size(32 << 10)?;
    let band_height = BAND_PIXELS / width;
    for top in (0..height).step_by(band_height as usize) {
        if stop(top.into()) {
            return Ok(None);
        }
        let mut band =
            Pixmap::new(width, band_height.min(height - top)).expect("a board has some size");
        paint(
            drawing,
            &mut band,
            Transform::from_scale(scale, scale).post_translate(0.0, -(top as f32)),
        );
        // Every pixel is opaque, so premultiplied alpha changes none.
        rows.write_all(band.data())?;
    }
    rows.finish()?;
    writer.finish()?;
    Ok(Some(file))
}

fn paint(drawing: &Drawing, band: &mut Pixmap, view: Transform) {
    band.fill(color(drawing.ground));
    for &(shape, colour) in &drawing.shapes {
        let (path, stroke, place) = outline(shape);
        let path = path.expect("no shape is empty");
        let place = place.post_concat(view);
        let margin = stroke.as_ref().map_or(0.0, |stroke| stroke.width);
        let row = |y: f32| y * place.sy + place.ty;
        if row(path.bounds().bottom() + margin) < 0.0
            || row(path.bounds().top() - margin) > band.height() as f32
        {
            continue;
        }
        let mut paint = Paint::default();
        paint.set_color(color(colour));
        match stroke {
            Some(stroke) => band.stroke_path(&path, &paint, &stroke, place, None),
            None => band.fill_path(&path, &paint, FillRule::Winding, place, None),
        }
    }
}

/// The path of a shape, its stroke unless it is filled, and where it goes.
fn outline(shape: Shape) -> (Option<Path>, Option<Stroke>, Transform) {
    let stroke = |width| Stroke {
        width,
        line_cap: LineCap::Round,
        line_join: LineJoin::Round,
        ..Stroke::default()
    };
    let in_place = Transform::identity();
    match shape {
        Shape::Disc {
            centre: (x, y),
            radius,
        } => (PathBuilder::from_circle(x, y, radius), None, in_place),
        Shape::Ring {
            centre: (x, y),
            radius,
            width,
            dash,
        } => {
            let dash = dash.and_then(|length| StrokeDash::new(vec![length; 2], 0.0));
            (
                PathBuilder::from_circle(x, y, radius),
                Some(Stroke {
                    dash,
                    ..stroke(width)
                }),
                in_place,
            )
        }
        Shape::Line { from, to, width } => {
            let mut path = PathBuilder::new();
            path.move_to(from.0, from.1);
            path.line_to(to.0, to.1);
            (path.finish(), Some(stroke(width)), in_place)
        }
        Shape::Glyph {
            strokes,
            corner: (x, y),
            scale,
        } => (
            glyph_path(strokes),
            Some(stroke(STROKE)),
            Transform::from_scale(scale, scale).post_translate(x, y),
        ),
    }
}

fn glyph_path(strokes: &str) -> Option<Path> {
    const COMMANDS: [char; 3] = ['M', 'L', 'Q'];
    let mut path = PathBuilder::new();
    for (command, numbers) in strokes
        .matches(COMMANDS)
        .zip(strokes.split(COMMANDS).skip(1))
    {
        let numbers: Vec<f32> = numbers
            .split(' ')
            .map(|number| number.parse().ok())
            .collect::<Option<_>>()?;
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
