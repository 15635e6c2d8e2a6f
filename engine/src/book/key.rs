//! How a book names a position: by its discs alone, the same for its mirror images.

use crate::{Cell, Player, Position, Rules};

/// Whether a book can hold positions of these rules: a column must fit a byte, and a board eight of them.
pub(super) fn fits(rules: Rules) -> bool {
    rules.width() <= 8 && rules.height() <= 7
}

/// The bytes of a key.
pub(super) fn length(rules: Rules) -> usize {
    usize::from(rules.width()) * if rules.gravity() { 1 } else { 2 }
}

pub(super) fn of_position(position: &Position) -> u128 {
    let discs = |player: Player| {
        position
            .columns(player)
            .iter()
            .rev()
            .fold(0, |bits, &column| bits << 8 | u64::from(column))
    };
    of_discs(
        position.rules(),
        discs(position.mover()),
        discs(position.mover().opponent()),
    )
}

/// The key of the mover's and the opponent's discs, each with a byte for a column.
pub(super) fn of_discs(rules: Rules, mine: u64, theirs: u64) -> u128 {
    let bits = 8 * u32::from(rules.width());
    let mirror = |discs: u64| discs.swap_bytes() >> (64 - bits);
    if rules.gravity() {
        let key = mine | ((mine | theirs) + (0x0101_0101_0101_0101 >> (64 - bits)));
        return key.min(mirror(key)).into();
    }
    let flip = |discs: u64| discs.reverse_bits().swap_bytes() >> (8 - rules.height());
    let pair = |mine: u64, theirs: u64| u128::from(mine) << bits | u128::from(theirs);
    let either_way =
        |mine: u64, theirs: u64| pair(mine, theirs).min(pair(mirror(mine), mirror(theirs)));
    either_way(mine, theirs).min(either_way(flip(mine), flip(theirs)))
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
    let discs = rules.cells().filter_map(|cell| {
        Some((
            cell,
            if is_mine(cell)? {
                mover
            } else {
                mover.opponent()
            },
        ))
    });
    Some(Position::from_discs_unchecked(rules, discs))
        .filter(|position| of_position(position) == key && !position.is_over())
}
