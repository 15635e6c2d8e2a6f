//! Lays a scene out as shapes.

use fourcast_engine::{Bounds, Cell, Outcome, Player, Status};

use super::shapes::{Colour, Drawing, Point, Shape};
use super::{Labels, Scene, Style, glyphs};

const CELL: f32 = 64.0;
const HOLE: f32 = 27.0;
const MARGIN: f32 = 10.0;
/// The room for a row or column of labels.
const LABELS: f32 = 26.0;

const BOARD: Colour = Colour(0x1e3a6e);
const LABEL: Colour = Colour(0xd5e0f5);
const EMPTY: Colour = Colour(0xf6f7fa);
/// An empty cell, where a player's discs are white.
const DIM_EMPTY: Colour = Colour(0xa3b4d4);
const INK: Colour = Colour(0x1b2130);
const WHITE: Colour = Colour(0xffffff);
const HINT: Colour = Colour(0x0b6bf2);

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
    draw_discs(&mut drawing, scene);
    if scene.threats {
        draw_threats(&mut drawing, scene);
    }
    if let Some(cell) = scene.hint {
        let centre = centre(scene, cell);
        let radius = HOLE - 3.0;
        let dash = Some(radius * std::f32::consts::TAU / 20.0);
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
        drawing.write(&text, centre(scene, cell), (34.0, 17.0), colour);
    }
    draw_winning_lines(&mut drawing, scene);
    if let Some(cell) = scene.last_move {
        drawing.outlined_disc(centre(scene, cell), 6.5, WHITE);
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

fn draw_discs(drawing: &mut Drawing, scene: &Scene) {
    let colours = scene.style.discs();
    let pattern = scene.style.pattern();
    let empty = if colours.iter().any(|colour| colour.is_like(EMPTY)) {
        DIM_EMPTY
    } else {
        EMPTY
    };
    for cell in scene.position.rules().cells() {
        let centre = centre(scene, cell);
        let owner = scene.position.at(cell);
        let colour = owner.map_or(empty, |player| colours[player as usize]);
        drawing.shapes.push((
            Shape::Disc {
                centre,
                radius: HOLE,
            },
            colour,
        ));
        if colour.is_like(BOARD) {
            drawing.shapes.push((
                Shape::Ring {
                    centre,
                    radius: HOLE - 1.0,
                    width: 2.0,
                    dash: None,
                },
                LABEL,
            ));
        }
        // The second player's discs differ in pattern too, for those who cannot tell the colours apart.
        if owner == Some(Player::Second) {
            drawing.shapes.push((
                Shape::Ring {
                    centre,
                    radius: 17.0,
                    width: 3.0,
                    dash: None,
                },
                pattern,
            ));
        }
    }
}

/// A small disc of each player who would win there, moved down if the cell has a score.
fn draw_threats(drawing: &mut Drawing, scene: &Scene) {
    let threats = Player::BOTH.map(|player| scene.position.threats(player));
    for player in Player::BOTH {
        for &cell in &threats[player as usize] {
            let (x, y) = centre(scene, cell);
            let (radius, down) = if scene.scores.iter().any(|(at, _)| *at == cell) {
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
    for (width, colour) in [(10.0, INK), (7.0, WHITE)] {
        for line in &lines {
            let [from, to] = [0, line.cells.len() - 1].map(|end| centre(scene, line.cells[end]));
            drawing
                .shapes
                .push((Shape::Line { from, to, width }, colour));
        }
    }
}

/// Only what is proven: the score, or else the bound that settles the outcome.
fn score_label(Bounds { min, max }: Bounds) -> (String, Colour) {
    let win = Colour(0x0a6b33);
    let loss = Colour(0xb01818);
    match (Bounds { min, max }.outcome(), min == max) {
        (Some(Outcome::Win), true) => (format!("+{min}"), win),
        (Some(Outcome::Win), false) => (format!("≥{min}"), win),
        (Some(Outcome::Loss), true) => (max.to_string(), loss),
        (Some(Outcome::Loss), false) => (format!("≤{max}"), loss),
        (Some(Outcome::Draw), _) => ("0".into(), INK),
        (None, _) => ("?".into(), Colour(0x5b6475)),
    }
}

fn title(
    Scene {
        position, style, ..
    }: &Scene,
) -> String {
    let is_usual = style.discs() == Style::default().discs();
    let side = |player: Player| {
        format!(
            "{} player{}",
            player.name(),
            if is_usual {
                [" (red)", " (yellow)"][player as usize]
            } else {
                ""
            }
        )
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

impl Drawing {
    fn write(&mut self, text: &str, centre: Point, room: (f32, f32), colour: Colour) {
        self.shapes
            .extend(glyphs::text(text, centre, room).map(|glyph| (glyph, colour)));
    }

    fn outlined_disc(&mut self, centre: Point, radius: f32, colour: Colour) {
        self.shapes.push((
            Shape::Disc {
                centre,
                radius: radius + 1.5,
            },
            INK,
        ));
        self.shapes.push((Shape::Disc { centre, radius }, colour));
    }
}
