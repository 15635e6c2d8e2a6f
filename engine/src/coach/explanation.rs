//! Reasons as data. The cells of each start with the move that it is about.

use strum::{Display, IntoStaticStr, VariantArray};

use super::language::{Language, Phrase, Value};
use crate::Cell;

/// What a reason says. Each variant lists the cells that follow the move.
///
/// A *threat* is an empty cell that would complete a line, and a *win* is a playable one. A *fork* is a move that
/// leaves two wins and the opponent none. A line is *open* to a player if the other has no disc in it.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Key {
    /// It completes a line. The line.
    Wins,
    /// It takes a cell where the opponent would win next.
    Blocks,
    /// It is a fork. The wins.
    DoubleThreat,
    /// It leaves a win with a threat directly above, and the opponent no win. The two, from below.
    StackedThreat,
    /// It leaves nobody a win, and every reply is under a threat of the mover's. Those threats.
    Zugzwang,
    /// It starts a proven win of at most 13 plies. The rest of that line.
    ForcedWin,
    /// With four to connect, it makes three in a row with a win at each end, and leaves the opponent none. The ends.
    OpenThree,
    /// With four to connect and no gravity, it makes two that one more disc turns into an open three. The other.
    OpenTwo,
    /// It leaves exactly one win, and the opponent none. The win.
    ForcesReply,
    /// It leaves the opponent no fork, where they had one. Their forks.
    StopsDoubleThreat,
    /// With four to connect and no gravity, it spoils an open two of the opponent's. The two discs.
    BlocksOpenTwo,
    /// It leaves the mover a fork to play next, where there was none. The forks.
    PreparesDoubleThreat,
    /// After it, follow-up is sure to win, and gives the mover a threat's cell. The threat, then the loose cells.
    FollowUp,
    /// After it, follow-up is sure to win, by a line that is no threat yet. Its ends, then the loose cells.
    FollowUpLine,
    /// After it, follow-up denies the opponent every line. The loose cells.
    FollowUpDraw,
    /// It makes a threat above a playable cell that is no win of the opponent's. The threat and the cell below.
    ClosesColumn,
    /// On a board of even height, it makes an unplayable threat on the mover's rows: odd for the first. The threat.
    ParityThreat,
    /// It makes an unplayable threat, of the mover's alone, directly under one of the opponent's. The two.
    UndercutsThreat,
    /// It makes an unplayable threat. The threat.
    SetsThreat,
    /// The opponent's disc there would have made an unplayable threat. That threat.
    StopsThreat,
    /// It neither blocks, threatens nor loses at once, while another move is under a threat. That move and threat.
    WaitingMove,
    /// Another move, which is no win, lies under a threat of the mover's. That move and threat.
    KeepsThreat,
    /// Another move loses within 10 plies, and this one is proven better. That move and the reply that wins.
    AvoidsForcedLoss,
    /// Another move has a worse outcome, and lets the opponent make a threat from on top of it. The three cells.
    AvoidsGivingCell,
    /// Another move that looks good is proven to have a worse outcome. That move.
    AvoidsWorseMove,
    /// It is in open lines that hold discs of the mover's. Those discs.
    BuildsLine,
    /// It is in lines that were open to the opponent and hold discs of theirs. Those discs.
    SpoilsLine,
    /// It does both, equally. The mover's discs, then the opponent's.
    BuildsAndSpoils,
    /// It is in a middle column, on more lines than the cell at the side of its row.
    Centre,
    /// It is on at least one open line, and no legal move is on more.
    MostLines,
    /// No other move is legal.
    OnlyLegalMove,
    /// Every other move lets the opponent win at once, and this one does not.
    OnlySafeMove,
    /// Every move loses within 4 plies, and this one no sooner. The opponent's reply that wins.
    LastTry,
    /// Every move lets the opponent win at once. Their wins after this one.
    NoSafeMove,
    /// After it, no line is open to either player.
    NoLinesLeft,
    /// There is nothing better to be said of it.
    Quiet,

    /// It passed over a win. The wins.
    MissedWin,
    /// It left a win of the opponent's unblocked. Those wins.
    MissedBlock,
    /// It let the opponent win on top of it. That cell.
    PlayedUnderThreat,
    /// It let the opponent fork. The fork, then its wins.
    AllowedDoubleThreat,
    /// It let the opponent stack two threats. Their move, then the two threats.
    AllowedStackedThreat,
    /// It let the opponent force a win within 13 plies. That line.
    AllowedForcedWin,
    /// It passed over a fork, and is none itself. The fork, then its wins.
    MissedDoubleThreat,
    /// It passed over a win within 13 plies, and is proven worse. The move that starts that win.
    MissedForcedWin,
    /// It let the opponent make a move after which follow-up wins for them. That move and their threat.
    AllowedFollowUp,
    /// It let the opponent make an unplayable threat. Their move and the threat.
    AllowedThreat,
    /// It was under a threat of the player's own, and left no other win. That threat.
    WastedThreat,
    /// It made just one win, and the block is the opponent's best reply. That cell.
    IdleThreat,
    /// The opponent's best reply is on top of it. That cell.
    GaveCell,
    /// A better move would have made an unplayable threat that this did not. That move and threat.
    MissedThreat,
    /// A better move would have spoiled lines of the opponent's. That move, then their discs in those lines.
    LeftLine,
    /// A better move is on more open lines. That move.
    FewerLines,
    /// The position was proven won, and after it is proven not to be.
    LostWin,
    /// The position was proven not to be lost, and after it is proven lost.
    LostDraw,
    /// A better move is proven to score more, or failing a proof has better chances. That move.
    Weaker,
}

impl Key {
    /// Every key of this release.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// The name in snake case.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// A reason for or against a move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explanation {
    /// What it says.
    pub key: Key,
    /// The move, then the cells that the key lists.
    pub cells: Vec<Cell>,
    /// One sentence, which names no other cells.
    pub text: String,
}

/// An explanation in no language yet.
#[derive(Clone, Debug)]
pub(super) struct Fact {
    pub key: Key,
    pub cells: Vec<Cell>,
    phrase: Phrase,
}

impl Fact {
    pub fn new(key: Key, played: Cell) -> Self {
        Self {
            key,
            cells: vec![played],
            phrase: Phrase::new(key.name()).cell("move", played),
        }
    }

    /// Adds a cell, which the sentence knows by this name.
    pub fn cell(self, name: &'static str, cell: Cell) -> Self {
        self.marking(&[cell]).with(name, Value::Cell(cell))
    }

    /// Adds cells, which the sentence lists with "and".
    pub fn all(self, name: &'static str, cells: &[Cell]) -> Self {
        self.marking(cells).with(name, Value::All(cells.to_vec()))
    }

    /// Adds cells, which the sentence lists with "or".
    pub fn any(self, name: &'static str, cells: &[Cell]) -> Self {
        self.marking(cells).with(name, Value::Any(cells.to_vec()))
    }

    /// Adds cells that the sentence need not name.
    pub fn marking(mut self, cells: &[Cell]) -> Self {
        self.cells.extend(cells);
        self
    }

    pub fn number(self, name: &'static str, number: usize) -> Self {
        self.with(name, Value::Number(number))
    }

    pub fn word(self, name: &'static str, word: &'static str) -> Self {
        self.with(name, Value::Word(word))
    }

    /// Gives the sentence a variable, which must name only cells that the fact has.
    pub fn with(self, name: &'static str, value: Value) -> Self {
        Self {
            phrase: self.phrase.with(name, value),
            ..self
        }
    }

    pub fn explain(self, language: &Language) -> Explanation {
        Explanation {
            key: self.key,
            cells: self.cells,
            text: language.say(&self.phrase),
        }
    }
}
