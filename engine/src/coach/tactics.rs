//! What a move does on the board, a disc or two ahead. Reasons, themes, warnings and faults are all read from here.

use std::cmp::Reverse;

use crate::game::{Board, Cells, Spot, Tally};
use crate::{Cell, Player, Position, Rules};

/// Looks at the board after the mover's move, and takes that back.
pub(super) fn with_move<T>(board: &mut Board, cell: Cell, look: impl FnOnce(&mut Board) -> T) -> T {
    with_move_of(board, board.mover(), cell.into(), look)
}

/// Looks at the board after a move of the player's, in turn or not, and takes that back.
fn with_move_of<T>(
    board: &mut Board,
    player: Player,
    spot: Spot,
    look: impl FnOnce(&mut Board) -> T,
) -> T {
    let played = board.play_as(player, spot);
    let seen = look(board);
    board.undo(played);
    seen
}

/// The legal moves, were it the player's turn.
fn moves_of(board: &Board, player: Player) -> Cells {
    board.playable() | board.rules().variant().pops(board.discs(player))
}

/// The player's winning moves, of which there are none once the game has reached its last ply.
fn wins_in_time(board: &Board, player: Player) -> Cells {
    if board.ply() < board.rules().length() {
        board.wins(player)
    } else {
        Cells::default()
    }
}

/// The moves that a person would consider, the most obvious first: the wins, or else the moves that do not lose at
/// once, or else the blocks, or else any. No move that is left out is better than all of these.
pub(super) fn natural_moves(position: &Position) -> Vec<Cell> {
    natural_moves_on(&Board::new(position))
}

/// The [`natural_moves`] of a board that is already set up.
pub(super) fn natural_moves_on(board: &Board) -> Vec<Cell> {
    let mover = board.mover();
    let legal = moves_of(board, mover);
    let playing_on = legal & !board.self_defeats();
    let safe = playing_on
        .spots()
        .filter(|&spot| !board.lets_opponent_win(spot))
        .collect();
    let blocks = board.wins(mover.opponent()) & board.playable();
    let mut moves = [board.wins(mover), safe, blocks, playing_on]
        .into_iter()
        .find(|cells| !cells.is_empty())
        .unwrap_or(legal)
        .to_vec();
    board.rules().sort_in_tie_order(&mut moves);
    moves.sort_by_cached_key(|&cell| Reverse(board.urgency(cell.into())));
    moves
}

/// Whether the player, who has just moved, has two wins that the opponent can neither stop nor forestall.
fn has_forked(board: &mut Board, player: Player) -> bool {
    let opponent = player.opponent();
    if board.wins(player).len() < 2 || !board.wins(opponent).is_empty() {
        return false;
    }
    if board.rules().discs_stay() {
        return true;
    }
    // One pop can undo both wins, and on a full board the opponent can claim a draw.
    let replies = moves_of(board, opponent);
    !board.playable().is_empty()
        && replies.spots().all(|reply| {
            with_move_of(board, opponent, reply, |board| {
                has_line(board, player) || !wins_in_time(board, player).is_empty()
            })
        })
}

fn has_line(board: &Board, player: Player) -> bool {
    let full_line = board.rules().connect() * Tally::one_disc(player);
    board.tallies().iter().any(|tally| tally.discs == full_line)
}

/// The player's forks, were it the player's turn. A move that wins is not a fork.
pub(super) fn forks(board: &mut Board, player: Player) -> Vec<Cell> {
    forks_among(board, player, !Cells::default())
}

fn forks_among(board: &mut Board, player: Player, among: Cells) -> Vec<Cell> {
    let moves = among & moves_of(board, player) & !board.wins(player);
    let is_fork = |&spot: &Spot| {
        with_move_of(board, player, spot, |board| {
            let defeats_self = spot.is_pop() && has_line(board, player.opponent());
            !defeats_self && has_forked(board, player)
        })
    };
    let mut forks: Vec<Cell> = moves.spots().filter(is_fork).map(Cell::from).collect();
    forks.sort_unstable();
    forks
}

/// The worst that a move lets the opponent do within two moves.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Danger {
    /// It completes a line that wins the game for the opponent.
    DefeatsSelf,
    /// The opponent can win with the next move.
    AllowsWin,
    /// The opponent can fork.
    AllowsFork,
}

/// Finds the [`Danger`] of each of one position's moves.
pub(super) struct DangerFinder<'a> {
    board: &'a mut Board,
    /// Where the opponent might fork after any move.
    possible_forks: Cells,
}

impl<'a> DangerFinder<'a> {
    pub fn new(board: &'a mut Board) -> Self {
        let mut possible_forks = !Cells::default();
        // Without gravity a disc opens nothing up for the opponent, whose double threats are all there already.
        if !board.rules().gravity() {
            let opponent = board.mover().opponent();
            let playable = board.playable();
            let threatens_twice = |&spot: &Spot| {
                with_move_of(board, opponent, spot, |board| {
                    board.wins(opponent).len() > 1
                })
            };
            possible_forks = playable.spots().filter(threatens_twice).collect();
        }
        Self {
            board,
            possible_forks,
        }
    }

    /// A move that wins has none.
    pub fn danger(&mut self, cell: Cell) -> Option<Danger> {
        let opponent = self.board.mover().opponent();
        if self.board.wins(self.board.mover()).contains(cell.into()) {
            return None;
        }
        if self.board.self_defeats().contains(cell.into()) {
            return Some(Danger::DefeatsSelf);
        }
        with_move(self.board, cell, |board| {
            if !wins_in_time(board, opponent).is_empty() {
                return Some(Danger::AllowsWin);
            }
            let forks = forks_among(board, opponent, self.possible_forks);
            (!forks.is_empty()).then_some(Danger::AllowsFork)
        })
    }
}

/// What a move does to the threats on the board. A move that ends the game with a line does nothing else.
#[derive(Default)]
pub(super) struct Effects {
    pub wins: bool,
    /// It completes a line that wins the game for the opponent.
    pub defeats_self: bool,
    /// It takes a cell where the opponent would win next.
    pub blocks: bool,
    /// The opponent's winning moves after it.
    pub their_wins: Vec<Cell>,
    /// The mover's winning moves after it.
    pub own_wins: Vec<Cell>,
    /// It leaves two wins that cannot both be stopped, and the opponent none.
    pub is_fork: bool,
    /// A win that it leaves, and another threat of the mover's directly above that.
    pub stacked: Option<[Cell; 2]>,
    /// The threats that it makes, playable or not.
    pub new_threats: Vec<Cell>,
    /// The threats that it makes and that are not yet playable, lowest first. One directly above a threat of the
    /// opponent's is left out, since it can never be reached.
    pub later_threats: Vec<Cell>,
    /// The free cells of other columns that lie under a threat of the opponent's.
    pub closed: Vec<Cell>,
}

impl Effects {
    pub fn of(board: &mut Board, cell: Cell) -> Self {
        if board.self_defeats().contains(cell.into()) {
            return Self {
                defeats_self: true,
                ..Self::default()
            };
        }
        Self::for_player(board, board.mover(), cell)
    }

    /// The effects that a move which does not defeat its own player would have, were it that player's turn.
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
        let blocks = (board.wins(opponent) & board.playable()).contains(spot);
        let old_threats = board.threats(mover);
        let mut closed = (board.playable() & board.below(board.threats(opponent))).to_vec();
        closed.retain(|&free| free != cell);

        with_move_of(board, mover, spot, |board| {
            let threats = board.threats(mover);
            let their_threats = board.threats(opponent);
            let own_wins = wins_in_time(board, mover).to_vec();
            let is_reachable = |&threat: &Cell| {
                rules
                    .below(threat)
                    .is_none_or(|below| !their_threats.contains(below.into()))
            };
            let mut later_threats = (threats & !old_threats & !board.playable()).to_vec();
            later_threats.retain(is_reachable);
            later_threats.sort_by_key(|threat| threat.row());
            let stacked = own_wins.iter().find_map(|&lower| {
                let upper = rules.above(lower)?;
                threats.contains(upper.into()).then_some([lower, upper])
            });
            Self {
                wins: false,
                defeats_self: false,
                blocks,
                their_wins: wins_in_time(board, opponent).to_vec(),
                own_wins,
                is_fork: has_forked(board, mover),
                stacked,
                new_threats: (threats & !old_threats).to_vec(),
                later_threats,
                closed,
            }
        })
    }

    /// Whether the game is lost with this move or the next.
    pub fn loses_at_once(&self) -> bool {
        self.defeats_self || !self.their_wins.is_empty()
    }

    /// Whether it only passes the turn, while another column is closed.
    pub fn is_waiting(&self) -> bool {
        self.new_threats.is_empty()
            && !self.closed.is_empty()
            && !self.blocks
            && !self.loses_at_once()
    }
}

/// Whether the cell is on a row that falls to the player as a board of even height fills up: odd for the first player.
pub(super) fn is_own_row(rules: Rules, player: Player, cell: Cell) -> bool {
    let is_even_row = cell.row().is_multiple_of(2);
    rules.has_row_parity()
        && rules.height().is_multiple_of(2)
        && is_even_row == (player == Player::Second)
}

/// Whether the cell is in the middle column, or in one of the two on a board of even width.
pub(super) fn is_in_middle_column(rules: Rules, cell: Cell) -> bool {
    [rules.width().div_ceil(2), rules.width() / 2 + 1].contains(&cell.column())
}

/// Whether each player has made fewer moves than a line has cells.
pub(super) fn is_opening(position: &Position) -> bool {
    position.ply() < 2 * position.rules().connect()
}
