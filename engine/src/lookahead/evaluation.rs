//! The guess at a position's value where the search stops: open lines, threats, and who will run out of safe moves.

use std::sync::LazyLock;

use super::board::Board;
use super::value::Value;
use crate::{Direction, Player, Rules};

/// The worth of a line that only one player has discs in, by how many it still lacks.
const BY_LACK: [i16; 8] = [2000, 64, 24, 7, 3, 2, 1, 1];
/// The worth of having the move.
const TEMPO: i32 = 30;
/// The worth of a column in which a player has a threat that the other's do not cancel.
const THREAT: i32 = 90;
/// The worth of the threats that decide the game if the board fills up with nothing else happening.
const ZUGZWANG: i32 = 450;

/// What a line is worth, by the discs in it: the first player's count plus sixteen times the second's.
pub(super) struct LineValues {
    /// To the first player.
    pub worth: [i16; 256],
    /// For each player, what one more disc adds.
    pub gain: [[i16; 256]; 2],
    /// For each player, what one more disc adds or denies the opponent.
    pub urgency: [[i16; 256]; 2],
}

impl LineValues {
    pub fn of(connect: u8) -> &'static Self {
        static ALL: LazyLock<Vec<LineValues>> =
            LazyLock::new(|| Rules::CONNECTS.map(LineValues::new).collect());
        &ALL[usize::from(connect - Rules::CONNECTS.start())]
    }

    fn new(connect: u8) -> Self {
        let connect = usize::from(connect);
        let worth = |discs: usize| {
            if discs == 0 {
                0
            } else {
                BY_LACK[connect - discs]
            }
        };
        let mut values = Self {
            worth: [0; 256],
            gain: [[0; 256]; 2],
            urgency: [[0; 256]; 2],
        };
        for (player, sign) in [(0, 1), (1, -1)] {
            for discs in 0..=connect {
                let line = discs << (4 * player);
                values.worth[line] = sign * worth(discs);
                if discs < connect {
                    let gain = (worth(discs + 1) - worth(discs)).max(1);
                    values.gain[player][line] = gain;
                    values.urgency[player][line] = gain;
                    if discs > 0 {
                        values.urgency[1 - player][line] = gain - gain / 4;
                    }
                }
            }
        }
        values
    }
}

/// With gravity a vertical line counts for less, since its next cell is always there to be blocked.
pub(super) fn line_weight(rules: Rules, direction: Direction) -> u8 {
    if rules.gravity() && direction == Direction::Vertical {
        1
    } else {
        2
    }
}

/// The value of a quiet position to the player who is to move.
pub(super) fn evaluate(board: &Board) -> Value {
    let for_first = board.balance()
        + if board.rules().gravity() {
            standing_threats(board)
        } else {
            0
        };
    Value::guess(
        TEMPO
            + if board.mover() == Player::First {
                for_first
            } else {
                -for_first
            },
    )
}

/// The worth to the first player of the threats that wait above the free cells.
///
/// The *closer*, who would play the board's last cell, can answer every move in the same column and so collect the
/// top row and every second row below it. The *opener* gets the rows between: on 7×6, the first player and odd rows.
/// A threat on an opener's row leaves an odd number of cells unplayed, which passes the last safe move to the other.
fn standing_threats(board: &Board) -> i32 {
    let rules = board.rules();
    let (opener, sign) = if rules.area().is_multiple_of(2) {
        (Player::First, 1)
    } else {
        (Player::Second, -1)
    };
    let opener_rows: u16 = if rules.height().is_multiple_of(2) {
        0x5555
    } else {
        0xaaaa
    };
    let words = board
        .threats(opener)
        .0
        .into_iter()
        .zip(board.threats(opener.opponent()).0);

    // Columns by their lowest threat that counts: on an opener's row (one player's or shared), or the closer's own.
    let mut openers = 0;
    let mut closers = 0;
    let mut shared = 0;
    let mut closers_own = 0;
    let mut columns = 0;
    for (mut opener_word, mut closer_word) in words {
        while opener_word | closer_word != 0 {
            let opener = opener_word as u16;
            let closer = closer_word as u16;
            (opener_word, closer_word) = (opener_word >> 16, closer_word >> 16);
            // A threat directly above one of the opponent's is never reached.
            let (opener, closer) = (opener & !(closer << 1), closer & !(opener << 1));
            columns += i32::from(opener != 0) - i32::from(closer != 0);
            let counting = opener & opener_rows | closer;
            let lowest = counting & counting.wrapping_neg();
            match (lowest & opener & opener_rows != 0, lowest & closer != 0) {
                (true, true) => shared += 1,
                (true, false) => openers += 1,
                (false, true) if lowest & opener_rows != 0 => {
                    closers += 1;
                    closers_own += i32::from(closer & !opener_rows != 0);
                }
                (false, true) => closers_own += 1,
                (false, false) => {}
            }
        }
    }
    let lead: i32 = openers - closers;
    let verdict = if lead > 0 || lead == 0 && shared % 2 == 1 {
        1
    } else if lead < -1 || shared > 0 || closers_own > 0 {
        -1
    } else {
        0
    };
    sign * (columns * THREAT + verdict * ZUGZWANG)
}
