//! Lays a scene out as shapes.

use fourcast_engine::{Bounds, Cell, Outcome, Player, Position, Rules, Status};

use super::shapes::{Colour, Drawing, Point, Shape};
use super::{Scene, glyphs};

const CELL: f32 = 64.0;
const HOLE: f32 = 27.0;
const MARGIN: f32 = 10.0;
/// The room for a row or column of labels.
const LABELS: f32 = 26.0;

const BOARD: Colour = Colour(0x1e3a6e);
const LABEL: Colour = Colour(0xd5e0f5);
const EMPTY: Colour = Colour(0xf6f7fa);
const INK: Colour = Colour(0x1b2130);
const WHITE: Colour = Colour(0xffffff);
const HINT: Colour = Colour(0x0b6bf2);

pub fn draw(scene: &Scene) -> Drawing {
    let (position, rules) = (&scene.position, scene.position.rules());
    let (right, bottom) = centre(rules, Cell::new(rules.width(), 1));
    let mut drawing = Drawing {
        width: right + CELL / 2.0 + MARGIN,
        height: bottom + CELL / 2.0 + LABELS + MARGIN / 2.0,
        ground: BOARD,
        title: title(position),
        shapes: Vec::new(),
    };
    draw_labels(&mut drawing, rules);
    draw_discs(&mut drawing, position);
    if scene.threats {
        draw_threats(&mut drawing, scene);
    }
    if let Some(cell) = scene.hint {
        let (centre, radius) = (centre(rules, cell), HOLE - 3.0);
        let dash = Some(radius * std::f32::consts::TAU / 20.0);
        drawing.shapes.push((Shape::Ring { centre, radius, width: 3.5, dash }, HINT));
    }
    for &(cell, bounds) in &scene.scores {
        let (text, colour) = score_label(bounds);
        drawing.write(&text, centre(rules, cell), (34.0, 17.0), colour);
    }
    draw_winning_lines(&mut drawing, position);
    if let Some(cell) = scene.last_move {
        drawing.outlined_disc(centre(rules, cell), 6.5, WHITE);
    }
    drawing
}

pub fn centre(rules: Rules, cell: Cell) -> Point {
    let left = if rules.gravity() { MARGIN } else { MARGIN + LABELS };
    (left + (f32::from(cell.column()) - 0.5) * CELL, MARGIN + (f32::from(rules.height() - cell.row()) + 0.5) * CELL)
}

/// Labels the board in the way that moves are written: column numbers, or without gravity the names of cells.
fn draw_labels(drawing: &mut Drawing, rules: Rules) {
    let (room, away) = ((LABELS - 4.0, 13.0), (CELL + LABELS) / 2.0);
    for column in 1..=rules.width() {
        let (x, y) = centre(rules, Cell::new(column, 1));
        let label = if rules.gravity() { column.to_string() } else { char::from(b'a' + column - 1).to_string() };
        drawing.write(&label, (x, y + away), room, LABEL);
    }
    for row in (1..=rules.height()).filter(|_| !rules.gravity()) {
        let (x, y) = centre(rules, Cell::new(1, row));
        drawing.write(&row.to_string(), (x - away, y), room, LABEL);
    }
}

fn draw_discs(drawing: &mut Drawing, position: &Position) {
    for cell in position.rules().cells() {
        let (centre, owner) = (centre(position.rules(), cell), position.at(cell));
        drawing.shapes.push((Shape::Disc { centre, radius: HOLE }, owner.map_or(EMPTY, colour_of)));
        // The second player's discs differ in pattern too, for those who cannot tell the colours apart.
        if owner == Some(Player::Second) {
            drawing.shapes.push((Shape::Ring { centre, radius: 17.0, width: 3.0, dash: None }, Colour(0xc48f00)));
        }
    }
}

/// A small disc of each player who would win there, moved down if the cell has a score.
fn draw_threats(drawing: &mut Drawing, scene: &Scene) {
    let threats = Player::BOTH.map(|player| scene.position.threats(player));
    for player in Player::BOTH {
        for &cell in &threats[player as usize] {
            let (x, y) = centre(scene.position.rules(), cell);
            let (radius, down) = if scene.scores.iter().any(|(at, _)| *at == cell) { (4.0, 17.0) } else { (8.0, 0.0) };
            let aside = match (threats[player.opponent() as usize].contains(&cell), player) {
                (false, _) => 0.0,
                (true, Player::First) => -radius - 2.5,
                (true, Player::Second) => radius + 2.5,
            };
            drawing.outlined_disc((x + aside, y + down), radius, colour_of(player));
        }
    }
}

fn draw_winning_lines(drawing: &mut Drawing, position: &Position) {
    let lines = position.winning_lines();
    for (width, colour) in [(10.0, INK), (7.0, WHITE)] {
        for line in &lines {
            let [from, to] = [0, line.cells.len() - 1].map(|end| centre(position.rules(), line.cells[end]));
            drawing.shapes.push((Shape::Line { from, to, width }, colour));
        }
    }
}

/// Only what is proven: the score, or else the bound that settles the outcome.
fn score_label(Bounds { min, max }: Bounds) -> (String, Colour) {
    let (win, loss) = (Colour(0x0a6b33), Colour(0xb01818));
    match (Bounds { min, max }.outcome(), min == max) {
        (Some(Outcome::Win), true) => (format!("+{min}"), win),
        (Some(Outcome::Win), false) => (format!("≥{min}"), win),
        (Some(Outcome::Loss), true) => (max.to_string(), loss),
        (Some(Outcome::Loss), false) => (format!("≤{max}"), loss),
        (Some(Outcome::Draw), _) => ("0".into(), INK),
        (None, _) => ("?".into(), Colour(0x5b6475)),
    }
}

fn colour_of(player: Player) -> Colour {
    match player {
        Player::First => Colour(0xe5383b),
        Player::Second => Colour(0xffd23f),
    }
}

fn title(position: &Position) -> String {
    let side = |player| if player == Player::First { "first player (red)" } else { "second player (yellow)" };
    let status = match position.status() {
        Status::InProgress => format!("the {} is to move", side(position.mover())),
        Status::Won(player) => format!("the {} has won", side(player)),
        Status::Draw => "the game is drawn".into(),
    };
    format!("Four in a Row, {} by {}: {status}", position.rules().width(), position.rules().height())
}

impl Drawing {
    fn write(&mut self, text: &str, centre: Point, room: (f32, f32), colour: Colour) {
        self.shapes.extend(glyphs::text(text, centre, room).map(|glyph| (glyph, colour)));
    }

    fn outlined_disc(&mut self, centre: Point, radius: f32, colour: Colour) {
        self.shapes.push((Shape::Disc { centre, radius: radius + 1.5 }, INK));
        self.shapes.push((Shape::Disc { centre, radius }, colour));
    }
}
