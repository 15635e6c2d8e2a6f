//! A guess at what the threats that cannot be played yet are worth, by who will run out of safe moves.

use crate::game::{Board, Player};

/// The worth of a column in which a player has a threat that the other's do not cancel.
const THREAT: i32 = 90;
/// The worth of the threats that decide the game if the board fills up with nothing else happening.
const ZUGZWANG: i32 = 450;
const ODD_ROWS: u16 = 0x5555;
const EVEN_ROWS: u16 = 0xaaaa;

/// The worth to the first player of the threats that wait above the free cells.
///
/// The *closer*, who would play the board's last cell, can answer every move in the same column and so collect the
/// top row and every second row below it. The *opener* gets the rows between: on 7×6, the first player and odd rows.
/// A threat on an opener's row leaves an odd number of cells unplayed, which passes the last safe move to the other.
pub(super) fn standing_threats(board: &Board) -> i32 {
    let rules = board.rules();
    let (opener, sign) = if rules.area().is_multiple_of(2) {
        (Player::First, 1)
    } else {
        (Player::Second, -1)
    };
    let opener_rows: u16 = if rules.height().is_multiple_of(2) {
        ODD_ROWS
    } else {
        EVEN_ROWS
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
            opener_word >>= 16;
            closer_word >>= 16;
            // A threat directly above one of the opponent's is never reached.
            let above_opener = opener << 1;
            let opener = opener & !(closer << 1);
            let closer = closer & !above_opener;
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
    let zugzwang = if rules.has_row_parity() { ZUGZWANG } else { 0 };
    sign * (columns * THREAT + verdict * zugzwang)
}
