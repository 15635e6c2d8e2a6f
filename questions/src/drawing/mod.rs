//! Pictures of the board. A scene becomes one drawing of plain shapes, which is written as SVG or painted as PNG.
//!
//! Characters are strokes too, so neither form needs a font, and a drawing has no way to hold a caller's text.

mod board;
mod glyphs;
mod png;
mod shapes;
mod style;
mod svg;

use fourcast_engine::{Bounds, Cell, Position};
pub use shapes::Colour;
pub use style::{Labels, Style};

use crate::Stop;

/// What a picture shows.
pub struct Scene {
    /// The discs, with a line through every winning run.
    pub position: Position,
    /// The disc to mark with a dot.
    pub last_move: Option<Cell>,
    /// Whether to put a small disc on each cell that would complete a line.
    pub threats: bool,
    /// The cell to ring.
    pub hint: Option<Cell>,
    /// What is proven of each move's score, to write in its cell.
    pub scores: Vec<(Cell, Bounds)>,
    pub style: Style,
}

impl Scene {
    /// The picture as an SVG file, for pages.
    pub fn to_svg(&self) -> Vec<u8> {
        svg::write(&board::draw(self)).into_bytes()
    }

    /// The picture as a PNG file, for chat apps, which show no SVG. `None` if `stop` ends the painting.
    pub fn to_png(&self, stop: Stop<'_>) -> Option<Vec<u8>> {
        png::write(&board::draw(self), stop).expect("writing to memory cannot fail")
    }
}

#[cfg(test)]
mod tests {
    use fourcast_engine::notation::Setup;
    use fourcast_engine::{Rules, Score};
    use tiny_skia::Pixmap;

    use super::*;

    fn scene(rules: Rules, moves: &str) -> Scene {
        let game = Setup::of_moves(moves).read(rules).unwrap();
        let last_move = game.history().last().copied();
        Scene {
            position: *game.position(),
            last_move,
            threats: false,
            hint: None,
            scores: Vec::new(),
            style: Style::default(),
        }
    }

    fn svg(scene: &Scene) -> String {
        String::from_utf8(scene.to_svg()).unwrap()
    }

    /// The cells of a standard board in which the PNG files of two scenes differ.
    fn cells_that_differ(one: &Scene, other: &Scene) -> Vec<String> {
        let [one, other] = [one, other]
            .map(|scene| Pixmap::decode_png(&scene.to_png(&mut |_| false).unwrap()).unwrap());
        let scale = one.width() as f32 / board::draw(&scene(Rules::STANDARD, "")).width;
        let differs = |cell: &Cell| {
            let (x, y) = board::centre(&scene(Rules::STANDARD, ""), *cell);
            let pixels =
                |middle: f32| ((middle - 28.0) * scale) as u32..((middle + 28.0) * scale) as u32;
            pixels(x).any(|x| pixels(y).any(|y| one.pixel(x, y) != other.pixel(x, y)))
        };
        Rules::STANDARD
            .cells()
            .filter(differs)
            .map(|cell| cell.to_string())
            .collect()
    }

    #[test]
    fn each_thing_shown_is_painted_in_its_own_cell() {
        let plain = || scene(Rules::STANDARD, "44556");
        let score = |score| vec![(Cell::new(1, 1), Bounds::exactly(Score(score)))];
        assert_eq!(
            cells_that_differ(
                &plain(),
                &Scene {
                    last_move: None,
                    ..plain()
                }
            ),
            ["f1"]
        );
        assert_eq!(
            cells_that_differ(
                &plain(),
                &Scene {
                    threats: true,
                    ..plain()
                }
            ),
            ["c1", "g1"]
        );
        assert_eq!(
            cells_that_differ(
                &plain(),
                &Scene {
                    hint: Some(Cell::new(4, 3)),
                    ..plain()
                }
            ),
            ["d3"]
        );
        let win = Scene {
            scores: score(2),
            ..plain()
        };
        let loss = Scene {
            scores: score(-2),
            ..plain()
        };
        assert_eq!(cells_that_differ(&win, &loss), ["a1"]);
    }

    #[test]
    fn every_winning_run_has_its_line() {
        let lines = |rules, moves| svg(&scene(rules, moves)).matches("<line").count() / 2;
        assert_eq!(lines(Rules::STANDARD, "4455"), 0);
        assert_eq!(lines(Rules::STANDARD, "112244553"), 1);
        assert_eq!(
            lines(Rules::NO_GRAVITY, "a1 g6 b1 g4 c1 e6 d2 b6 d3 a4 d4 g2 d1"),
            2
        );
    }

    #[test]
    fn the_largest_board_has_every_label_and_a_modest_size() {
        let scene = scene(Rules::new(15, 15, 5, false).unwrap(), "h8");
        assert_eq!(svg(&scene).matches("<path").count(), 15 + 9 + 2 * 6);
        let picture = Pixmap::decode_png(&scene.to_png(&mut |_| false).unwrap()).unwrap();
        assert!(picture.width().max(picture.height()) <= 1024);
    }
}
