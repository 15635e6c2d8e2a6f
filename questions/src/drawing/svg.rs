//! Writes a drawing as SVG.

use super::glyphs::STROKE;
use super::shapes::{Colour, Drawing, Shape};

pub fn write(drawing: &Drawing) -> String {
    let Drawing {
        width,
        height,
        scale,
        ground: Colour(ground),
        title,
        shapes,
    } = drawing;
    let [across, down] = [width, height].map(|length| (length * scale.unwrap_or(1.0)).round());
    let shapes: String = shapes
        .iter()
        .map(|&(shape, colour)| element(shape, colour) + "\n")
        .collect();
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{across}" height="{down}" viewBox="0 0 {width} {height}" role="img">
<title>{title}</title>
<rect width="{width}" height="{height}" fill="#{ground:06x}"/>
<g fill="none" stroke-linecap="round" stroke-linejoin="round">
{shapes}</g>
</svg>
"##
    )
}

fn element(shape: Shape, Colour(colour): Colour) -> String {
    let stroke = |width: f32| format!(r##"stroke="#{colour:06x}" stroke-width="{width}""##);
    match shape {
        Shape::Disc {
            centre: (x, y),
            radius,
        } => {
            format!(r##"<circle cx="{x}" cy="{y}" r="{radius}" fill="#{colour:06x}"/>"##)
        }
        Shape::Ring {
            centre: (x, y),
            radius,
            width,
            dash,
        } => {
            let dash = dash
                .map(|length| format!(r#" stroke-dasharray="{length:.2}""#))
                .unwrap_or_default();
            format!(
                r#"<circle cx="{x}" cy="{y}" r="{radius}" {}{dash}/>"#,
                stroke(width)
            )
        }
        Shape::Line {
            from: (x1, y1),
            to: (x2, y2),
            width,
        } => {
            format!(
                r#"<line x1="{x1}" y1="{y1}" x2="{x2}" y2="{y2}" {}/>"#,
                stroke(width)
            )
        }
        Shape::Glyph {
            strokes,
            corner: (x, y),
            scale,
        } => {
            format!(
                r#"<path transform="translate({x:.1} {y:.1}) scale({scale:.2})" d="{strokes}" {}/>"#,
                stroke(STROKE)
            )
        }
    }
}
