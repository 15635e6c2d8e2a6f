//! Lays a scene out as shapes.

use std::f32::consts::TAU;

use fourcast_engine::{Bounds, Cell, Direction, Outcome, Player, Status, WinningLine};

use super::shapes::{Colour, Drawing, Point, Shape};
use super::{Labels, Scene, Style, glyphs};

const CELL: f32 = 64.0;
const HOLE: f32 = 27.0;
const OUTLINE: f32 = 1.5;
const MARGIN: f32 = 10.0;
/// The room for a row or column of labels.
const LABELS: f32 = 26.0;
/// The width and height that a score may take.
const SCORE_ROOM: (f32, f32) = (34.0, 17.0);
const HINT_DASHES: f32 = 10.0;

const BOARD: Colour = Colour(0x1e3a6e);
const LABEL: Colour = Colour(0xd5e0f5);
const EMPTY: Colour = Colour(0xf6f7fa);
/// An empty cell, where a player's discs are white.
const DIM_EMPTY: Colour = Colour(0xa3b4d4);
const BLOCKED: Colour = Colour(0x12244a);
const INK: Colour = Colour(0x1b2130);
const WHITE: Colour = Colour(0xffffff);
const HINT: Colour = Colour(0x0b6bf2);
const WIN: Colour = Colour(0x0a6b33);
const LOSS: Colour = Colour(0xb01818);
const UNPROVEN: Colour = Colour(0x5b6475);

pub fn draw(scene: &Scene) -> Drawing {
    let rules = scene.position.rules();
    let (right, bottom) = centre(scene, Cell::new(rules.width(), 1));
    let mut drawing = Drawing {
        width: right + CELL / 2.0 + MARGIN,
        height: bottom
            + CELL / 2.0
            + if scene.style.labels == Labels::None {
                MARGIN
            } else {
                LABELS + MARGIN / 2.0
            },
        scale: scene.style.cell_size.map(|pixels| f32::from(pixels) / CELL),
        ground: BOARD,
        title: title(scene),
        shapes: Vec::new(),
    };
    draw_labels(&mut drawing, scene);
    if rules.wrap() {
        draw_joined_edges(&mut drawing, scene);
    }
    draw_cells(&mut drawing, scene);
    draw_pops(&mut drawing, scene);
    if scene.threats {
        draw_threats(&mut drawing, scene);
    }
    if let Some(cell) = scene.hint {
        let centre = centre(scene, cell);
        let radius = HOLE - 3.0;
        let dash = Some(radius * TAU / (2.0 * HINT_DASHES));
        drawing.shapes.push((
            Shape::Ring {
                centre,
                radius,
                width: 3.5,
                dash,
            },
            HINT,
        ));
    }
    for &(cell, bounds) in &scene.scores {
        let (text, colour) = score_label(bounds);
        drawing.write(&text, centre(scene, cell), SCORE_ROOM, colour);
    }
    draw_winning_lines(&mut drawing, scene);
    if let Some(cell) = scene.last_move {
        let (x, y) = centre(scene, cell);
        if cell.is_pop() {
            // The disc has left the board, so its dot is under the column.
            drawing.outlined_disc((x, y + HOLE + 2.0), 3.5, WHITE);
        } else {
            drawing.outlined_disc((x, y), 6.5, WHITE);
        }
    }
    drawing
}

pub fn centre(scene: &Scene, cell: Cell) -> Point {
    let left = if scene.style.labels == Labels::Cells {
        MARGIN + LABELS
    } else {
        MARGIN
    };
    let from_top = scene.position.rules().height() - cell.row();
    (
        left + (f32::from(cell.column()) - 0.5) * CELL,
        MARGIN + (f32::from(from_top) + 0.5) * CELL,
    )
}

fn draw_labels(drawing: &mut Drawing, scene: &Scene) {
    let rules = scene.position.rules();
    let room = (LABELS - 4.0, 13.0);
    let away = (CELL + LABELS) / 2.0;
    for column in 1..=rules.width() {
        let (x, y) = centre(scene, Cell::new(column, 1));
        let label = match scene.style.labels {
            Labels::Cells => char::from(b'a' + column - 1).to_string(),
            Labels::Columns(base) => base.number(column).to_string(),
            Labels::None => return,
        };
        drawing.write(&label, (x, y + away), room, LABEL);
    }
    // With the letters these spell the names of cells, so they count from 1 in either base.
    for row in (1..=rules.height()).filter(|_| scene.style.labels == Labels::Cells) {
        let (x, y) = centre(scene, Cell::new(1, row));
        drawing.write(&row.to_string(), (x - away, y), room, LABEL);
    }
}

/// Arrows out of both sides of each row.
fn draw_joined_edges(drawing: &mut Drawing, scene: &Scene) {
    let rules = scene.position.rules();
    for row in 1..=rules.height() {
        for (column, outward) in [(1, -1.0), (rules.width(), 1.0)] {
            let (x, y) = centre(scene, Cell::new(column, row));
            let tip = (x + outward * (HOLE + 7.0), y);
            for up in [-5.0, 5.0] {
                drawing.line(tip, (x + outward * (HOLE + 3.0), y + up), 1.5, LABEL);
            }
        }
    }
}

fn draw_cells(drawing: &mut Drawing, scene: &Scene) {
    let rules = scene.position.rules();
    let colours = scene.style.discs();
    let empty = if colours.iter().any(|colour| colour.is_like(EMPTY)) {
        DIM_EMPTY
    } else {
        EMPTY
    };
    for cell in rules.cells() {
        let centre = centre(scene, cell);
        if rules.is_blocked(cell) {
            draw_blocked(drawing, centre);
            continue;
        }
        let owner = scene.position.at(cell);
        let colour = owner.map_or(empty, |player| colours[player as usize]);
        drawing.disc(centre, HOLE, colour);
        if colour.is_like(BOARD) {
            drawing.ring(centre, HOLE - 1.0, 2.0, LABEL);
        }
        // The second player's discs differ in pattern too, for those who cannot tell the colours apart.
        if owner == Some(Player::Second) {
            drawing.ring(centre, 17.0, 3.0, scene.style.pattern());
        }
    }
}

/// A dark hole with a cross in it.
fn draw_blocked(drawing: &mut Drawing, (x, y): Point) {
    const ARM: f32 = 11.0;
    drawing.disc((x, y), HOLE, BLOCKED);
    for rise in [-ARM, ARM] {
        drawing.line((x - ARM, y - rise), (x + ARM, y + rise), 4.0, DIM_EMPTY);
    }
}

/// An arrow down on each disc that the mover may pop, or a pale ground for its score.
fn draw_pops(drawing: &mut Drawing, scene: &Scene) {
    let moves = scene.position.legal_moves();
    for pop in moves.into_iter().filter(|cell| cell.is_pop()) {
        let (x, y) = centre(scene, pop);
        if scene.has_score(pop) {
            drawing.disc((x, y), 21.0, EMPTY);
        } else {
            let tip = (x, y + 9.0);
            let ends = [(x, y - 9.0), (x - 7.0, y + 2.0), (x + 7.0, y + 2.0)];
            drawing.outlined_lines(&ends.map(|end| (tip, end)), 3.0);
        }
    }
}

/// A small disc of each player who would win there, moved down if the cell has a score.
fn draw_threats(drawing: &mut Drawing, scene: &Scene) {
    let threats = Player::BOTH.map(|player| scene.position.threats(player));
    for player in Player::BOTH {
        for &cell in &threats[player as usize] {
            let (x, y) = centre(scene, cell);
            let (radius, down) = if scene.has_score(cell) {
                (4.0, 17.0)
            } else {
                (8.0, 0.0)
            };
            let aside = match (threats[player.opponent() as usize].contains(&cell), player) {
                (false, _) => 0.0,
                (true, Player::First) => -radius - 2.5,
                (true, Player::Second) => radius + 2.5,
            };
            drawing.outlined_disc(
                (x + aside, y + down),
                radius,
                scene.style.discs()[player as usize],
            );
        }
    }
}

fn draw_winning_lines(drawing: &mut Drawing, scene: &Scene) {
    let lines = scene.position.winning_lines();
    let strokes: Vec<_> = lines.iter().flat_map(|line| strokes(scene, line)).collect();
    drawing.outlined_lines(&strokes, 7.0);
}

/// The ends of a line's strokes. One that crosses the joined edge runs out at the right and comes in at the left.
fn strokes(scene: &Scene, line: &WinningLine) -> Vec<(Point, Point)> {
    let half = CELL / 2.0;
    let down = match line.direction {
        Direction::Rising => -half,
        Direction::Falling => half,
        Direction::Horizontal | Direction::Vertical => 0.0,
    };
    let mut strokes = Vec::new();
    let mut from = centre(scene, line.cells[0]);
    let mut last = from;
    for &cell in &line.cells {
        let next = centre(scene, cell);
        if next.0 < last.0 {
            strokes.push((from, (last.0 + half, last.1 + down)));
            from = (next.0 - half, next.1 - down);
        }
        last = next;
    }
    strokes.push((from, last));
    strokes
}

/// Only what is proven: the score, or else the bound that settles the outcome.
fn score_label(Bounds { min, max }: Bounds) -> (String, Colour) {
    match (Bounds { min, max }.outcome(), min == max) {
        (Some(Outcome::Win), true) => (format!("+{min}"), WIN),
        (Some(Outcome::Win), false) => (format!("≥{min}"), WIN),
        (Some(Outcome::Loss), true) => (max.to_string(), LOSS),
        (Some(Outcome::Loss), false) => (format!("≤{max}"), LOSS),
        (Some(Outcome::Draw), _) => ("0".into(), INK),
        (None, _) => ("?".into(), UNPROVEN),
    }
}

fn title(scene: &Scene) -> String {
    let position = &scene.position;
    let has_usual_colours = scene.style.discs() == Style::default().discs();
    let side = |player: Player| match (has_usual_colours, player) {
        (true, Player::First) => "first player (red)".into(),
        (true, Player::Second) => "second player (yellow)".into(),
        (false, _) => format!("{player} player"),
    };
    let status = match position.status() {
        Status::InProgress => format!("the {} is to move", side(position.mover())),
        Status::Won(player) => format!("the {} has won", side(player)),
        Status::Draw => "the game is drawn".into(),
    };
    format!(
        "Four in a Row, {} by {}: {status}",
        position.rules().width(),
        position.rules().height()
    )
}

impl Scene {
    fn has_score(&self, cell: Cell) -> bool {
        self.scores.iter().any(|&(scored, _)| scored == cell)
    }
}

impl Drawing {
    fn write(&mut self, text: &str, centre: Point, room: (f32, f32), colour: Colour) {
        self.shapes
            .extend(glyphs::text(text, centre, room).map(|glyph| (glyph, colour)));
    }

    fn disc(&mut self, centre: Point, radius: f32, colour: Colour) {
        self.shapes.push((Shape::Disc { centre, radius }, colour));
    }

    fn ring(&mut self, centre: Point, radius: f32, width: f32, colour: Colour) {
        let ring = Shape::Ring {
            centre,
            radius,
            width,
            dash: None,
        };
        self.shapes.push((ring, colour));
    }

    fn line(&mut self, from: Point, to: Point, width: f32, colour: Colour) {
        self.shapes.push((Shape::Line { from, to, width }, colour));
    }

    fn outlined_disc(&mut self, centre: Point, radius: f32, colour: Colour) {
        self.disc(centre, radius + OUTLINE, INK);
        self.disc(centre, radius, colour);
    }

    /// White lines with one dark outline around them all.
    fn outlined_lines(&mut self, lines: &[(Point, Point)], width: f32) {
        for (width, colour) in [(width + 2.0 * OUTLINE, INK), (width, WHITE)] {
            for &(from, to) in lines {
                self.line(from, to, width, colour);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use fourcast_engine::{Position, Rules, Variations};

    use super::*;

    fn scene(rules: Rules, columns: &[u8]) -> Scene {
        let mut position = Position::new(rules);
        for &column in columns {
            position.play(position.free_cell(column).unwrap()).unwrap();
        }
        Scene {
            position,
            last_move: None,
            threats: false,
            hint: None,
            scores: Vec::new(),
            style: Style::default(),
        }
    }

    /// The ends of each line of this colour.
    fn lines(scene: &Scene, wanted: Colour) -> Vec<(Point, Point)> {
        let ends = |(shape, colour)| match shape {
            Shape::Line { from, to, .. } if colour == wanted => Some((from, to)),
            _ => None,
        };
        draw(scene).shapes.into_iter().filter_map(ends).collect()
    }

    #[test]
    fn a_line_across_the_joined_edge_runs_out_at_one_side_and_in_at_the_other() {
        let scene = scene(Rules::CYLINDER, &[1, 1, 7, 7, 2, 2, 6]);
        let [a, b, f, g] = [1, 2, 6, 7].map(|column| centre(&scene, Cell::new(column, 1)));
        assert_eq!(
            lines(&scene, WHITE),
            [(f, (g.0 + CELL / 2.0, g.1)), ((a.0 - CELL / 2.0, a.1), b)]
        );
    }

    #[test]
    fn only_the_movers_bottom_discs_have_an_arrow() {
        let scene = scene(Rules::POP_OUT, &[4, 5, 5, 4]);
        let (x, _) = centre(&scene, Cell::new(4, 1));
        let tips: Vec<_> = lines(&scene, WHITE).iter().map(|(tip, _)| tip.0).collect();
        assert_eq!(tips, [x; 3]);
    }

    #[test]
    fn a_blocked_cell_is_crossed_out() {
        let blocked = vec![Cell::new(2, 3)];
        let rules = Rules::STANDARD.varied(&Variations {
            blocked,
            ..Variations::default()
        });
        let scene = scene(rules.unwrap(), &[]);
        let middle = |(from, to): (Point, Point)| (from.0.midpoint(to.0), from.1.midpoint(to.1));
        let middles: Vec<_> = lines(&scene, DIM_EMPTY).into_iter().map(middle).collect();
        assert_eq!(middles, [centre(&scene, Cell::new(2, 3)); 2]);
    }
}
