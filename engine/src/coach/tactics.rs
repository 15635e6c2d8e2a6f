//! What a move does on the board, a disc or two ahead.

use crate::lookahead::{Board, Cells, Spot};
use crate::{Cell, Player};

/// The player's moves among these that would leave two or more playable winning cells, were it the player's turn. Each
/// comes with whether it also leaves the opponent no win. A move that wins is not a double threat.
pub(super) fn double_threats(board: &mut Board, player: Player, among: Cells) -> Vec<(Spot, bool)> {
    let moves = among & board.playable() & !board.wins(player);
    let judge = |spot| {
        let played = board.play_as(player, spot);
        let (is_double, is_safe) =
            (board.wins(player).spots().nth(1).is_some(), board.wins(player.opponent()).is_empty());
        board.undo(played);
        is_double.then_some((spot, is_safe))
    };
    moves.spots().filter_map(judge).collect()
}

/// The ways in which a move lets the opponent in. A move that wins has none.
#[derive(Default)]
pub(super) struct Dangers {
    /// The opponent wins on top of it.
    pub under_threat: bool,
    /// The opponent still has a win that was there before the move.
    pub unblocked: bool,
    /// The opponent has a double threat that leaves the mover no win.
    pub double_threat: bool,
}

/// Finds the [`Dangers`] of one position's moves.
pub(super) struct Watch<'a> {
    board: &'a mut Board,
    /// Where the opponent might make a double threat after any move.
    suspects: Cells,
}

impl<'a> Watch<'a> {
    pub fn new(board: &'a mut Board) -> Self {
        let mut suspects = !Cells::default();
        // Without gravity a disc opens nothing up for the opponent, whose double threats are all there already.
        if !board.rules().gravity() {
            let existing = double_threats(board, board.mover().opponent(), suspects);
            suspects = existing.into_iter().map(|(spot, _)| spot).collect();
        }
        Self { board, suspects }
    }

    pub fn dangers(&mut self, cell: Cell) -> Dangers {
        let (spot, mover) = (Spot::from(cell), self.board.mover());
        if self.board.wins(mover).contains(spot) {
            return Dangers::default();
        }
        let under_threat = self.board.is_under_threat(spot);
        let unblocked = self.board.wins(mover.opponent()).spots().any(|win| win != spot);
        let played = self.board.play(spot);
        let replies = double_threats(self.board, mover.opponent(), self.suspects);
        self.board.undo(played);
        Dangers { under_threat, unblocked, double_threat: replies.iter().any(|&(_, is_safe)| is_safe) }
    }
}

/// What a move achieves, with the cells that a message would name.
#[derive(Default)]
pub(super) struct Effects {
    pub wins: bool,
    pub blocks: bool,
    /// Where the opponent can win after it.
    pub unstopped: Vec<Cell>,
    /// The playable winning cells that it leaves.
    pub winning_cells: Vec<Cell>,
    /// One of those with another of the mover's threats directly above.
    pub stacked: Option<Cell>,
    /// Where the opponent had a double threat, if none is left.
    pub stopped: Vec<Cell>,
    /// Where the mover could make a double threat next, having had none.
    pub prepared: Vec<Cell>,
    /// The threats that it makes, playable or not.
    pub new_threats: Vec<Cell>,
    /// One of those that is not yet playable and is on the mover's rows.
    pub parity_threat: Option<Cell>,
    /// The free cells of other columns that lie under a threat of the opponent's.
    pub closed: Vec<Cell>,
}

impl Effects {
    pub fn of(board: &mut Board, cell: Cell) -> Self {
        let (spot, rules, anywhere) = (Spot::from(cell), board.rules(), !Cells::default());
        let (mover, opponent) = (board.mover(), board.mover().opponent());
        if board.wins(mover).contains(spot) {
            return Self { wins: true, ..Self::default() };
        }
        let (blocks, old_threats) = (board.wins(opponent).contains(spot), board.threats(mover));
        let closed = board.playable().spots().filter(|&free| free != spot && board.is_under_threat(free));
        let closed = closed.map(Cell::from).collect();
        let mut stopped = double_threats(board, opponent, anywhere);
        let had_double_threat = !double_threats(board, mover, anywhere).is_empty();

        let played = board.play(spot);
        if !double_threats(board, opponent, anywhere).is_empty() {
            stopped.clear();
        }
        let prepared =
            double_threats(board, mover, anywhere).into_iter().filter(|&(_, is_safe)| is_safe && !had_double_threat);
        let (threats, wins) = (board.threats(mover), board.wins(mover));
        let has_parity = rules.gravity() && rules.height().is_multiple_of(2);
        let is_own_row = |threat: &Cell| has_parity && (threat.row() % 2 == 1) == (mover == Player::First);
        let effects = Self {
            wins: false,
            blocks,
            unstopped: board.wins(opponent).to_vec(),
            winning_cells: wins.to_vec(),
            stacked: (wins & threats.below()).spots().next().filter(|_| rules.gravity()).map(Cell::from),
            stopped: stopped.into_iter().map(|(spot, _)| spot.into()).collect(),
            prepared: prepared.map(|(spot, _)| spot.into()).collect(),
            new_threats: (threats & !old_threats).to_vec(),
            parity_threat: (threats & !old_threats & !wins).spots().map(Cell::from).find(is_own_row),
            closed,
        };
        board.undo(played);
        effects
    }
}
