//! Rules, cells and the state of a game.

use std::sync::LazyLock;

use fourcast_engine::notation::{self, Game};
use fourcast_engine::{self as engine, levels};
use serde::Serialize;
use utoipa::ToSchema;

use super::{Direction, Level, Parity, Player, Preset, Status, converted};
use crate::analysis::{DEFAULT_TIME_LIMIT, MAX_BATCH};
use crate::edge::{MAX_BODY_BYTES, values};

/// A whole rule set. A question takes it back as its `rules`.
#[derive(Serialize, ToSchema)]
pub struct Rules {
    /// The preset that these values match, else custom.
    pub name: Preset,
    /// The number of columns.
    pub width: u8,
    /// The number of rows.
    pub height: u8,
    /// The shortest run that wins.
    pub connect: u8,
    /// Whether discs fall to the lowest empty cell of their column.
    pub gravity: bool,
}

impl From<engine::Rules> for Rules {
    fn from(rules: engine::Rules) -> Self {
        let (width, height) = (rules.width(), rules.height());
        Self { name: rules.into(), width, height, connect: rules.connect(), gravity: rules.gravity() }
    }
}

/// What a question may ask for.
#[derive(Serialize, ToSchema)]
pub struct ListRulesResponse {
    /// The named rule sets.
    pub presets: Vec<Rules>,
    /// The computer's levels, weakest first.
    pub levels: Vec<Level>,
    pub limits: Limits,
}

/// The ranges of a question's fields.
#[derive(Serialize, ToSchema)]
pub struct Limits {
    /// The least width and height.
    pub min_side: u32,
    /// The greatest width and height.
    pub max_side: u32,
    /// The least `connect`.
    pub min_connect: u32,
    /// The greatest `connect`.
    pub max_connect: u32,
    /// The time limit of a question that names none.
    pub default_time_limit_ms: u32,
    /// The longest time limit, and a batch's default.
    pub max_time_limit_ms: u32,
    /// The greatest seed.
    pub max_seed: u32,
    /// The most questions in a batch.
    pub max_batch_requests: u32,
    /// The largest request.
    pub max_body_bytes: u32,
}

impl ListRulesResponse {
    /// This release's presets, levels and limits.
    pub fn current() -> Self {
        Self {
            presets: converted(&engine::Preset::ALL.map(engine::Preset::rules)),
            levels: converted(&levels::Level::ALL),
            limits: Limits {
                min_side: values::WIDTH.min,
                max_side: values::WIDTH.max,
                min_connect: values::CONNECT.min,
                max_connect: values::CONNECT.max,
                default_time_limit_ms: DEFAULT_TIME_LIMIT.as_millis() as u32,
                max_time_limit_ms: values::TIME_LIMIT_MS.max,
                max_seed: values::SEED.max,
                max_batch_requests: MAX_BATCH as u32,
                max_body_bytes: MAX_BODY_BYTES as u32,
            },
        }
    }
}

/// A place on the board. Every move in an answer is a cell.
#[derive(Serialize, ToSchema)]
pub struct Cell {
    /// The column's letter and the row, such as `d1`.
    pub name: &'static str,
    /// From 1, at the left.
    pub column: u8,
    /// From 1, at the bottom.
    pub row: u8,
    /// From 0 in reading order, top row first: an index into a flat array.
    pub index: u8,
}

impl Cell {
    /// A cell of the board that these rules give.
    pub fn new(rules: engine::Rules, cell: engine::Cell) -> Self {
        // An answer holds dozens of cells, too many to format a name for each.
        static NAMES: LazyLock<Vec<Vec<String>>> = LazyLock::new(|| {
            let places = || 1..=*engine::Rules::SIDES.end();
            places().map(|column| places().map(|row| engine::Cell::new(column, row).to_string()).collect()).collect()
        });
        let (column, row) = (cell.column(), cell.row());
        Self { name: &NAMES[usize::from(column - 1)][usize::from(row - 1)], column, row, index: rules.index(cell) }
    }

    pub(super) fn list(rules: engine::Rules, cells: &[engine::Cell]) -> Vec<Self> {
        cells.iter().map(|&cell| Self::new(rules, cell)).collect()
    }
}

/// A maximal run that is long enough to win.
#[derive(Serialize, ToSchema)]
pub struct WinningLine {
    pub direction: Direction,
    /// Its cells, by column and then row.
    pub cells: Vec<Cell>,
}

/// An empty cell that would complete a line for a player.
#[derive(Serialize, ToSchema)]
pub struct Threat {
    pub player: Player,
    pub cell: Cell,
    /// Whether a disc can go there now.
    pub playable: bool,
    pub parity: Parity,
}

impl Threat {
    fn all(position: &engine::Position) -> Vec<Self> {
        let players = engine::Player::BOTH.into_iter().filter(|_| !position.is_over());
        let threats = players.flat_map(|player| position.threats(player).into_iter().map(move |cell| (player, cell)));
        let view = |(player, cell): (engine::Player, engine::Cell)| Self {
            player: player.into(),
            cell: Cell::new(position.rules(), cell),
            playable: position.is_playable(cell),
            parity: if cell.row().is_multiple_of(2) { Parity::Even } else { Parity::Odd },
        };
        threats.map(view).collect()
    }
}

/// How the marks of a grid were read. It is there only when the position came from a grid.
#[derive(Serialize, ToSchema)]
pub struct Marks {
    /// The mark of the player who started, once it is known.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub first: Option<String>,
    /// The other player's mark, once it is known.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub second: Option<String>,
}

impl Marks {
    pub(super) fn of(game: &Game) -> Option<Self> {
        game.marks().map(|marks| Self { first: marks.first.clone(), second: marks.second.clone() })
    }
}

/// Everything that a front end needs to draw a position.
#[derive(Serialize, ToSchema)]
pub struct State {
    pub rules: Rules,
    pub status: Status,
    /// Who moves next, while the game is in progress.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub to_move: Option<Player>,
    /// Who won, if anybody has.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub winner: Option<Player>,
    /// The number of discs on the board.
    pub ply: u8,
    /// Digits with gravity up to width 9, else cell names split by spaces. Absent when the position came from a grid.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moves: Option<String>,
    /// The cell of each move that the caller sent.
    pub history: Vec<Cell>,
    /// The rows, top first, with `x` for first, `o` for second and `.` for empty. It is valid input.
    pub board: Vec<String>,
    /// The last of `history`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub last_move: Option<Cell>,
    /// By column, then row.
    pub legal_moves: Vec<Cell>,
    /// Every maximal winning run, once.
    pub winning_lines: Vec<WinningLine>,
    /// Every empty cell that would complete a line, while the game is in progress.
    pub threats: Vec<Threat>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub marks: Option<Marks>,
}

impl From<&Game> for State {
    fn from(game: &Game) -> Self {
        let position = game.position();
        let rules = position.rules();
        let (status, to_move, winner) = match position.status() {
            engine::Status::InProgress => (Status::InProgress, Some(position.mover().into()), None),
            engine::Status::Won(winner) => (Status::Won, None, Some(winner.into())),
            engine::Status::Draw => (Status::Draw, None, None),
        };
        let line = |line: engine::WinningLine| WinningLine {
            direction: line.direction.into(),
            cells: Cell::list(rules, &line.cells),
        };
        Self {
            rules: rules.into(),
            status,
            to_move,
            winner,
            ply: position.ply(),
            moves: game.moves_text(),
            history: Cell::list(rules, game.history()),
            board: notation::rows(position),
            last_move: game.history().last().map(|&cell| Cell::new(rules, cell)),
            legal_moves: Cell::list(rules, &position.legal_moves()),
            winning_lines: position.winning_lines().into_iter().map(line).collect(),
            threats: Threat::all(position),
            marks: Marks::of(game),
        }
    }
}
