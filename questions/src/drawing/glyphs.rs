//! The few characters that a board needs, as strokes in a box 6 wide and 10 high.

use super::shapes::{Point, Shape};

/// The width of a stroke, in the units of the box.
pub const STROKE: f32 = 1.7;
const WIDTH: f32 = 6.0;
const HEIGHT: f32 = 10.0;
const ADVANCE: f32 = 8.6;

/// The characters of `text`, centred, as large as fits `room`.
pub fn text(text: &str, (x, y): Point, room: (f32, f32)) -> impl Iterator<Item = Shape> {
    let width = (text.chars().count() as f32 - 1.0) * ADVANCE + WIDTH;
    let scale = (room.0 / width).min(room.1 / HEIGHT);
    let left = x - width * scale / 2.0;
    let top = y - HEIGHT * scale / 2.0;
    text.chars()
        .enumerate()
        .map(move |(place, character)| Shape::Glyph {
            strokes: strokes(character),
            corner: (left + place as f32 * ADVANCE * scale, top),
            scale,
        })
}

/// SVG path data that uses only absolute `M`, `L` and `Q`, with one space between numbers.
fn strokes(character: char) -> &'static str {
    match character {
        '0' => "M3 0Q6 0 6 5Q6 10 3 10Q0 10 0 5Q0 0 3 0",
        '1' => "M1 2L3.6 0L3.6 10",
        '2' => "M0.2 2Q0.8 0 3 0Q5.8 0 5.8 2.7Q5.8 4.2 4 6L0.2 10L6 10",
        '3' => {
            "M0.4 1.2Q1.2 0 3 0Q5.6 0 5.6 2.4Q5.6 4.7 2.4 4.7Q6 4.7 6 7.3Q6 10 3 10Q0.9 10 0 8.6"
        }
        '4' => "M4.6 10L4.6 0L0 7.2L6.2 7.2",
        '5' => "M5.4 0L1 0L0.5 4.5Q1.6 3.7 3 3.7Q6 3.7 6 6.8Q6 10 2.9 10Q1 10 0.2 8.8",
        '6' => "M5.2 0.5Q4.5 0 3.5 0Q0 0 0 5.8Q0 10 3 10Q6 10 6 6.9Q6 4 3.2 4Q0.8 4 0 6.2",
        '7' => "M0 0L6 0L2 10",
        '8' => {
            "M3 4.6Q0.4 4.4 0.4 2.3Q0.4 0 3 0Q5.6 0 5.6 2.3Q5.6 4.4 3 4.6Q0 4.9 0 7.3Q0 10 3 10Q6 10 6 7.3Q6 4.9 3 4.6"
        }
        '9' => "M0.8 9.5Q1.5 10 2.5 10Q6 10 6 4.2Q6 0 3 0Q0 0 0 3.1Q0 6 2.8 6Q5.2 6 6 3.8",
        '+' => "M0.4 5L5.6 5M3 2.4L3 7.6",
        '-' => "M0.8 5L5.4 5",
        '≥' => "M0.5 1L5.5 3.8L0.5 6.6M0.5 9.6L5.5 9.6",
        '≤' => "M5.5 1L0.5 3.8L5.5 6.6M0.5 9.6L5.5 9.6",
        'a' => {
            "M0.8 3.6Q1.8 3 3 3Q5.5 3 5.5 5.4L5.5 10M5.5 6.2L3 6.2Q0.2 6.2 0.2 8.2Q0.2 10 2.4 10Q4.6 10 5.5 8.2"
        }
        'b' => "M0.2 0L0.2 10M0.2 6.5Q0.4 3 3.1 3Q6 3 6 6.5Q6 10 3.1 10Q0.4 10 0.2 6.5",
        'c' => "M5.6 3.9Q4.8 3 3.4 3Q0.2 3 0.2 6.5Q0.2 10 3.4 10Q4.8 10 5.6 9.1",
        'd' => "M5.8 0L5.8 10M5.8 6.5Q5.6 3 2.9 3Q0 3 0 6.5Q0 10 2.9 10Q5.6 10 5.8 6.5",
        'e' => "M0 6.4L6 6.4Q6 3 3 3Q0 3 0 6.5Q0 10 3.2 10Q4.6 10 5.4 9.3",
        'f' => "M5.4 0.1Q2.5 -0.4 2.5 2.4L2.5 10M0.6 3.8L5 3.8",
        'g' => {
            "M5.8 3L5.8 9.8Q5.8 12.4 2.9 12.4Q1.6 12.4 0.8 11.8M5.8 6.2Q5.6 3 2.9 3Q0 3 0 6.2Q0 9.4 2.9 9.4Q5.6 9.4 5.8 6.2"
        }
        'h' => "M0.3 0L0.3 10M0.3 6Q0.8 3 3.3 3Q5.7 3 5.7 5.6L5.7 10",
        'i' => "M3 3.4L3 10M3 0.2L3 0.4",
        'j' => "M3.8 3.4L3.8 10.4Q3.8 12.5 1.4 12.3M3.8 0.2L3.8 0.4",
        'k' => "M0.6 0L0.6 10M5.2 3L0.6 7.6M2.4 6L5.6 10",
        'l' => "M2.6 0L2.6 8.4Q2.6 10 4.2 10",
        'm' => "M-1 3L-1 10M-1 5Q-0.6 3 1.2 3Q3 3 3 5L3 10M3 5Q3.4 3 5.2 3Q7 3 7 5L7 10",
        'n' => "M0.3 3L0.3 10M0.3 6Q0.8 3 3.3 3Q5.7 3 5.7 5.6L5.7 10",
        'o' => "M3 3Q6 3 6 6.5Q6 10 3 10Q0 10 0 6.5Q0 3 3 3",
        _ => "M0.4 1.8Q1 0 3 0Q5.6 0 5.6 2.3Q5.6 3.6 4.2 4.5Q3 5.3 3 6.6M3 9.8L3 10",
    }
}
