//! The state of a game, which is an answer of its own and a part of several others.

use fourcast_engine::notation::Game;
use fourcast_engine::{self as engine, notation};
use serde::Serialize;
use utoipa::ToSchema;

use super::{Cell, Marks, Player, Rules, names, only_if_true};

/// Everything that a front end needs to draw a position.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
#[schema(as = State)]
pub struct StateResponse {
    pub rules: Rules,
    pub status: Status,
    /// Who moves next, while the game is in progress.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub to_move: Option<Player>,
    /// Who won, if anybody has.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub winner: Option<Player>,
    /// The discs of the start or the grid, plus the moves since.
    pub ply: u8,
    /// Digits with gravity up to width 9, with `p` before a pop, else cell names split by spaces. Absent when the position
    /// came from a grid.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moves: Option<String>,
    /// The cell of each move that the caller sent.
    pub history: Vec<Cell>,
    /// The rows, top first, with `x` for first, `o` for second, `.` for empty and `#` for blocked. It is valid input.
    pub board: Vec<String>,
    /// The last of `history`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub last_move: Option<Cell>,
    /// By column, then row. A pop comes before its column's drop.
    pub legal_moves: Vec<Cell>,
    /// Every maximal run that ended the game, once.
    pub winning_lines: Vec<WinningLine>,
    /// Every empty cell that would complete a line, while the game is in progress.
    pub threats: Vec<Threat>,
    /// In PopOut, true if the player to move may claim a draw, else absent. The game goes on unless they do.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub can_claim_draw: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub marks: Option<Marks>,
}

impl StateResponse {
    /// The state of a game.
    pub fn new(game: &Game) -> Self {
        let position = game.position();
        let (status, to_move, winner) = match position.status() {
            engine::Status::InProgress => (Status::InProgress, Some(position.mover().into()), None),
            engine::Status::Won(winner) => (Status::Won, None, Some(winner.into())),
            engine::Status::Draw => (Status::Draw, None, None),
        };
        let line = |line: engine::WinningLine| WinningLine {
            direction: line.direction.into(),
            cells: Cell::list(game, &line.cells),
        };
        Self {
            rules: position.rules().into(),
            status,
            to_move,
            winner,
            ply: position.ply(),
            moves: game.moves_text(),
            history: Cell::list(game, game.history()),
            board: notation::rows(position),
            last_move: game.history().last().map(|&cell| Cell::new(game, cell)),
            legal_moves: Cell::list(game, &position.legal_moves()),
            winning_lines: position.winning_lines().into_iter().map(line).collect(),
            threats: Threat::all(game),
            can_claim_draw: only_if_true(game.can_claim_draw()),
            marks: Marks::of(game),
        }
    }
}

/// A maximal run that has ended the game. In misère it is the loser's.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct WinningLine {
    pub direction: Direction,
    /// Its cells, from left to right or up the column. A run across a joined edge goes on in the first column.
    pub cells: Vec<Cell>,
}

/// An empty cell that would complete a line for a player.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct Threat {
    pub player: Player,
    pub cell: Cell,
    /// Whether a disc can go there now.
    pub playable: bool,
    pub parity: Parity,
}

impl Threat {
    fn all(game: &Game) -> Vec<Self> {
        let position = game.position();
        let players = engine::Player::BOTH
            .into_iter()
            .filter(|_| !position.is_over());
        let threats = players.flat_map(|player| {
            position
                .threats(player)
                .into_iter()
                .map(move |cell| (player, cell))
        });
        let view = |(player, cell): (engine::Player, engine::Cell)| Self {
            player: player.into(),
            cell: Cell::new(game, cell),
            playable: position.is_playable(cell),
            parity: if cell.row().is_multiple_of(2) {
                Parity::Even
            } else {
                Parity::Odd
            },
        };
        threats.map(view).collect()
    }
}

names! {
    /// Whether a game goes on, and how it ended.
    Status { InProgress, Won, Draw }
}

names! {
    /// The way that a line runs, from left to right.
    Direction = engine::Direction { Horizontal, Vertical, Rising, Falling }
}

names! {
    /// Whether a row is odd or even, by the number in its cells' names.
    Parity { Odd, Even }
}
