//! How a book names a position: by its discs alone, the same for its mirror images.

use crate::{Cell, Player, Position, Rules};

/// A board is a `u64`, with a byte for each column.
const MOST_COLUMNS: u8 = 8;
/// A column's byte needs a bit to spare, above its top disc.
const MOST_ROWS: u8 = 7;
/// The bottom cell of every column.
const BOTTOM_ROW: u64 = 0x0101_0101_0101_0101;

/// Whether a key can hold positions of a board of this size.
pub(crate) fn fits(rules: Rules) -> bool {
    rules.width() <= MOST_COLUMNS && rules.height() <= MOST_ROWS
}

/// The discs on the board. After a pop they are fewer than the ply.
pub(crate) fn discs(position: &Position) -> u8 {
    position.rules().area() - position.empty_cells()
}

/// The bytes of a key.
pub(super) fn length(rules: Rules) -> usize {
    usize::from(rules.width()) * if rules.gravity() { 1 } else { 2 }
}

pub(crate) fn of_position(position: &Position) -> u128 {
    let discs = |player: Player| position.discs_of(player).to_column_bytes();
    of_discs(
        position.rules(),
        discs(position.mover()),
        discs(position.mover().opponent()),
    )
}

/// The key of the mover's and the opponent's discs, each with a byte for a column.
pub(super) fn of_discs(rules: Rules, mine: u64, theirs: u64) -> u128 {
    let bits = 8 * u32::from(rules.width());
    let mirror = |discs: u64| mirror(rules, discs);
    if rules.gravity() {
        let above_tops = (mine | theirs) + (BOTTOM_ROW >> (64 - bits));
        let key = mine | above_tops;
        return key.min(mirror(key)).into();
    }
    let flip = |discs: u64| discs.reverse_bits().swap_bytes() >> (8 - rules.height());
    let pair = |mine: u64, theirs: u64| u128::from(mine) << bits | u128::from(theirs);
    let either_way =
        |mine: u64, theirs: u64| pair(mine, theirs).min(pair(mirror(mine), mirror(theirs)));
    either_way(mine, theirs).min(either_way(flip(mine), flip(theirs)))
}

/// Swaps left and right, in anything that has a byte for each column.
pub(super) fn mirror(rules: Rules, columns: u64) -> u64 {
    columns.swap_bytes() >> (8 * (MOST_COLUMNS - rules.width()))
}

/// The position with these discs, or an image of it, if a book can hold it.
pub(crate) fn position_of_discs(rules: Rules, mine: u64, theirs: u64) -> Option<Position> {
    fits(rules).then(|| position(rules, of_discs(rules, mine, theirs)))?
}

/// A position that has this key, unless the key names none.
pub(super) fn position(rules: Rules, key: u128) -> Option<Position> {
    let byte = |place: u8| (key >> (8 * place)) as u8;
    let is_mine = |cell: Cell| {
        let column = cell.column() - 1;
        let bit = 1 << (cell.row() - 1);
        if rules.gravity() {
            (byte(column) >> 1 >= bit).then_some(byte(column) & bit != 0)
        } else {
            let mine = byte(rules.width() + column) & bit != 0;
            let theirs = byte(column) & bit != 0;
            (mine || theirs).then_some(mine)
        }
    };
    let mover = Player::BOTH[rules.cells().filter_map(is_mine).count() % 2];
    let owner = |is_mine| if is_mine { mover } else { mover.opponent() };
    let discs = rules
        .cells()
        .filter_map(|cell| Some((cell, owner(is_mine(cell)?))));
    let position = Position::from_discs_unchecked(rules, discs);
    let mover_has_half = position.discs_of(mover).len() == position.ply() / 2;
    let counts_fit = mover_has_half || !rules.discs_stay();
    (counts_fit && !position.is_over() && of_position(&position) == key).then_some(position)
}
