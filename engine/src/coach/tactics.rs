//! What a move does on the board, a disc or two ahead.

use crate::game::{Board, Cells, Spot};
use crate::{Cell, Player, Rules};

/// The player's moves among these that would leave two or more playable winning cells, were it the player's turn. Each
/// comes with whether it also leaves the opponent no win. A move that wins is not a double threat.
fn double_threats(board: &mut Board, player: Player, among: Cells) -> Vec<(Spot, bool)> {
    let moves = among & board.playable() & !board.wins(player);
    let judge = |spot| {
        let played = board.play_as(player, spot);
        let is_double = board.wins(player).spots().nth(1).is_some();
        let is_safe = board.wins(player.opponent()).is_empty();
        board.undo(played);
        is_double.then_some((spot, is_safe))
    };
    moves.spots().filter_map(judge).collect()
}

/// The player's forks, were it the player's turn: the double threats that leave the opponent no win.
pub(super) fn forks(board: &mut Board, player: Player) -> Vec<Cell> {
    let all = double_threats(board, player, !Cells::default());
    all.into_iter()
        .filter(|&(_, is_safe)| is_safe)
        .map(|(spot, _)| spot.into())
        .collect()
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
        let spot = Spot::from(cell);
        let mover = self.board.mover();
        if self.board.wins(mover).contains(spot) {
            return Dangers::default();
        }
        let under_threat = self.board.is_under_threat(spot);
        let unblocked = self
            .board
            .wins(mover.opponent())
            .spots()
            .any(|win| win != spot);
        let played = self.board.play(spot);
        let replies = double_threats(self.board, mover.opponent(), self.suspects);
        self.board.undo(played);
        Dangers {
            under_threat,
            unblocked,
            double_threat: replies.iter().any(|&(_, is_safe)| is_safe),
        }
    }
}

/// Whether the mover's opponent has a double threat before the move, and none after it.
pub(super) fn stops_double_threats(board: &mut Board, cell: Cell) -> bool {
    let opponent = board.mover().opponent();
    let anywhere = !Cells::default();
    let had_one = !double_threats(board, opponent, anywhere).is_empty();
    had_one
        && with_move(board, cell, |board| {
            double_threats(board, opponent, anywhere).is_empty()
        })
}

/// Looks at the board after the mover's move, and takes that back.
pub(super) fn with_move<T>(board: &mut Board, cell: Cell, look: impl FnOnce(&mut Board) -> T) -> T {
    let played = board.play(cell.into());
    let seen = look(board);
    board.undo(played);
    seen
}

/// What a move does to the threats on the board. A move that wins does nothing else.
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
    /// The threats that it makes, playable or not.
    pub new_threats: Vec<Cell>,
    /// Those of them that are not yet playable, lowest first, but for any directly above a threat of the opponent's,
    /// which can never be reached.
    pub later_threats: Vec<Cell>,
    /// Whether it makes a threat that is not yet playable on the mover's rows.
    pub has_parity_threat: bool,
    /// The free cells of other columns that lie under a threat of the opponent's.
    pub closed: Vec<Cell>,
}

impl Effects {
    pub fn of(board: &mut Board, cell: Cell) -> Self {
        Self::for_player(board, board.mover(), cell)
    }

    /// Were it the player's turn.
    pub fn for_player(board: &mut Board, mover: Player, cell: Cell) -> Self {
        let spot = Spot::from(cell);
        let rules = board.rules();
        let opponent = mover.opponent();
        if board.wins(mover).contains(spot) {
            return Self {
                wins: true,
                ..Self::default()
            };
        }
        let blocks = board.wins(opponent).contains(spot);
        let old_threats = board.threats(mover);
        let mut closed = (board.playable() & board.threats(opponent).below()).to_vec();
        closed.retain(|&free| free != cell && rules.gravity());

        let played = board.play_as(mover, spot);
        let threats = board.threats(mover);
        let wins = board.wins(mover);
        let theirs = board.threats(opponent);
        let unstopped = board.wins(opponent).to_vec();
        board.undo(played);

        let mut later_threats = (threats & !old_threats & !wins).to_vec();
        let has_parity_threat = later_threats
            .iter()
            .any(|&threat| is_own_row(rules, mover, threat));
        later_threats.retain(|threat| !theirs.contains(threat.offset(0, -1).into()));
        later_threats.sort_by_key(|threat| threat.row());
        Self {
            wins: false,
            blocks,
            unstopped,
            winning_cells: wins.to_vec(),
            stacked: (wins & threats.below())
                .spots()
                .next()
                .filter(|_| rules.gravity())
                .map(Cell::from),
            new_threats: (threats & !old_threats).to_vec(),
            later_threats,
            has_parity_threat,
            closed,
        }
    }

    /// Whether it leaves two wins, and the opponent none.
    pub fn is_fork(&self) -> bool {
        self.winning_cells.len() > 1 && self.unstopped.is_empty()
    }

    /// Whether it only passes the turn, while another column is closed.
    pub fn is_waiting(&self) -> bool {
        self.new_threats.is_empty()
            && !self.closed.is_empty()
            && !self.blocks
            && self.unstopped.is_empty()
    }
}

/// Whether the cell is on a row that falls to the player as a board of even height fills up: odd for the first player.
pub(super) fn is_own_row(rules: Rules, player: Player, cell: Cell) -> bool {
    rules.gravity()
        && rules.height().is_multiple_of(2)
        && (cell.row() % 2 == 1) == (player == Player::First)
}
