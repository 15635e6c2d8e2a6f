//! The kinds of reason, and the rules under which each holds.

use strum::{Display, IntoStaticStr, VariantArray};

use crate::Rules;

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
    /// It leaves exactly one win, which the opponent must block, and the opponent none. The win.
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
    /// Where a line loses, it starts a proven win of at most 13 plies. The rest of that play.
    ForcesLine,
    /// It stays off the playable cells that would complete a line of the mover's, and lose. Those cells.
    AvoidsLine,
    /// It makes a cell playable that would complete a line of the opponent's, who cannot touch it. That cell.
    ForbidsCell,
    /// After it, only some of the opponent's moves complete no line, and no safe move leaves fewer. Those moves.
    LimitsSafeMoves,
    /// Where a line loses, no safe move is on fewer open lines.
    FewestLines,
    /// Every move completes a line, and loses.
    MustCompleteLine,
    /// It is a pop that completes a line. The line.
    PopWins,
    /// It is a pop that leaves the opponent no win, where they had one. Their wins before it.
    PopDefends,
    /// It leaves the mover a pop that wins, where there was none, and the opponent no win. Those pops.
    ThreatensPop,
    /// It is a pop, after which the rest of its column is a row lower.
    PopShifts,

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
    /// In the opening, a better move is on more open lines. That move.
    FewerLines,
    /// The position was proven won, and after it is proven not to be.
    LostWin,
    /// The position was proven not to be lost, and after it is proven lost.
    LostDraw,
    /// A better move is proven to score more, or failing a proof has better chances. That move.
    Weaker,
    /// It completed a line and so lost, where a better move did not. That move.
    CompletedLine,
    /// It let the opponent leave the player only moves that complete a line. The opponent's move.
    AllowedZugzwang,
    /// It passed over a move that leaves the opponent only moves that complete a line. That move.
    MissedZugzwang,
    /// It was a pop that made a line for the opponent, or gave them wins that they did not have. Those wins.
    PopGaveWin,
}

impl Key {
    /// Every key of this release.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// The name in snake case.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Whether the reason can be true, and sound advice, under these rules. The coach gives it under no others.
    pub fn holds_under(self, rules: Rules) -> bool {
        // A threat is worth having, and stays until its cell is filled.
        let threats_last = rules.lines_win() && rules.discs_stay();
        match self {
            Self::AvoidsForcedLoss
            | Self::AvoidsWorseMove
            | Self::OnlyLegalMove
            | Self::Quiet
            | Self::AllowedForcedWin
            | Self::MissedForcedWin
            | Self::LostWin
            | Self::LostDraw
            | Self::Weaker => true,

            Self::Wins
            | Self::Blocks
            | Self::DoubleThreat
            | Self::ForcedWin
            | Self::ForcesReply
            | Self::StopsDoubleThreat
            | Self::PreparesDoubleThreat
            | Self::BuildsLine
            | Self::SpoilsLine
            | Self::BuildsAndSpoils
            | Self::LastTry
            | Self::NoSafeMove
            | Self::MissedWin
            | Self::MissedBlock
            | Self::AllowedDoubleThreat
            | Self::MissedDoubleThreat
            | Self::FewerLines => rules.lines_win(),
            Self::Centre => rules.lines_win() && !rules.wrap(),
            Self::PlayedUnderThreat => rules.lines_win() && rules.gravity(),
            Self::NoLinesLeft => rules.discs_stay(),

            Self::OpenThree | Self::MostLines | Self::IdleThreat | Self::LeftLine => threats_last,
            Self::OpenTwo | Self::BlocksOpenTwo => threats_last && !rules.gravity(),
            Self::StackedThreat
            | Self::Zugzwang
            | Self::ClosesColumn
            | Self::UndercutsThreat
            | Self::SetsThreat
            | Self::StopsThreat
            | Self::WaitingMove
            | Self::KeepsThreat
            | Self::AvoidsGivingCell
            | Self::OnlySafeMove
            | Self::AllowedStackedThreat
            | Self::AllowedThreat
            | Self::WastedThreat
            | Self::GaveCell
            | Self::MissedThreat => threats_last && rules.gravity(),

            Self::FollowUp
            | Self::FollowUpLine
            | Self::FollowUpDraw
            | Self::ParityThreat
            | Self::AllowedFollowUp => rules.has_row_parity(),

            Self::ForcesLine
            | Self::AvoidsLine
            | Self::LimitsSafeMoves
            | Self::FewestLines
            | Self::MustCompleteLine
            | Self::CompletedLine
            | Self::AllowedZugzwang
            | Self::MissedZugzwang => !rules.lines_win(),
            Self::ForbidsCell => !rules.lines_win() && rules.gravity(),

            Self::PopWins
            | Self::PopDefends
            | Self::ThreatensPop
            | Self::PopShifts
            | Self::PopGaveWin => !rules.discs_stay(),
        }
    }
}
