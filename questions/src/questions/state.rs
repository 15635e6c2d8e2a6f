//! The state of a game: legal moves, winner and threats.

use super::prelude::*;

/// Asks for everything that a front end needs to draw a position.
#[derive(Clone, Debug)]
pub struct State(pub Game);

impl Question for State {
    const ENDPOINT: Endpoint = Endpoint {
        name: "state",
        path: "/v1/state",
        rpc: Some("GetState"),
        methods: Methods::GetAndPost,
        access: Access::Key,
        fields: Form(&[RULES, DISCS]),
        output: Output::Json(schema::of::<Self::Answer>),
        bulk: false,
        docs: Docs {
            tag: "game",
            operation: "get_state",
            summary: "Get the state of a position",
            about: "The legal moves, the winner, every winning line and every threat. It runs no search.",
            request: "A position: the moves so far, a grid, or moves on top of a grid.",
            example: r#"{"moves": "4455667"}"#,
        },
    };

    const TOOL: Option<Tool<Self>> = Some(Tool {
        about: "Show a position: the board, who is to move or has won, the legal moves and every threat.",
        as_text,
    });

    type Answer = StateResponse;

    fn read(fields: Fields<'_>) -> Result<Self, Error> {
        fields.game().map(Self)
    }

    fn cost(&self) -> Cost {
        Cost {
            bytes: StateResponse::bytes(&self.0),
            ..Cost::default()
        }
    }

    async fn answer(self, _: &impl Runner) -> Result<StateResponse, Error> {
        Ok(StateResponse::new(&self.0))
    }
}

fn as_text(_: &State, state: &StateResponse) -> Vec<String> {
    let mut lines = tool::board(state);
    lines.extend(
        state
            .to_move
            .map(|_| format!("Legal moves: {}.", tool::cells(&state.legal_moves))),
    );
    for threat in &state.threats {
        let when = if threat.playable {
            "playable now"
        } else {
            "not yet playable"
        };
        lines.push(format!(
            "{} would complete a line at {} ({when}).",
            tool::mark(threat.player),
            threat.cell.name.0
        ));
    }
    lines
}

impl Answer for StateResponse {}

impl StateResponse {
    /// Roughly what the state of this game takes as JSON.
    pub(crate) fn bytes(game: &Game) -> usize {
        /// The board, the threats and the rest take about as much as so many cells.
        const OTHER_CELLS: usize = 10;
        (game.history().len() + most_moves(game) + OTHER_CELLS) * Cost::CELL_BYTES
    }
}
