//! A guess at what an unfinished line is worth, by the discs in it.

use std::sync::LazyLock;

use super::{Direction, Rules};

/// The worth of a line that only one player has discs in, by how many it still lacks.
const BY_LACK: [i16; 8] = [2000, 64, 24, 7, 3, 2, 1, 1];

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

/// What a line's worth is multiplied by. With gravity a vertical line counts for less, since its next cell is always
/// there to be blocked. Where a line loses, it counts against its owner.
pub(super) fn line_weight(rules: Rules, direction: Direction) -> i8 {
    let weight = if rules.gravity() && direction == Direction::Vertical {
        1
    } else {
        2
    };
    if rules.lines_win() { weight } else { -weight }
}
