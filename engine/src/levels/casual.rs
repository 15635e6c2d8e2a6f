//! Easy and Normal, who err as people do: they fail to notice a line, and some lines are harder to notice than others.

use super::Choice;
use super::chooser::{Chooser, Style};
use super::visibility::Visibility;
use crate::Cell;
use crate::lookahead::Plan;

// Each figure is how many times in a hundred the line is noticed.
const EASY_WINS: Visibility = Visibility {
    vertical: 92,
    horizontal: 86,
    diagonal: 77,
    split: 75,
};
const EASY_BLOCKS: Visibility = Visibility {
    vertical: 62,
    horizontal: 53,
    diagonal: 42,
    split: 39,
};
/// How many of a hundred quiet moves Easy drops almost anywhere.
const EASY_RANDOM_MOVES: u32 = 25;
const EASY_LOOKS_ABOVE: u32 = 35;

const NORMAL_WINS: Visibility = Visibility {
    vertical: 100,
    horizontal: 100,
    diagonal: 100,
    split: 100,
};
const NORMAL_BLOCKS: Visibility = Visibility {
    vertical: 96,
    horizontal: 93,
    diagonal: 89,
    split: 88,
};
/// How many of a hundred quiet moves Normal plays without thinking of the reply.
const NORMAL_HASTE: u32 = 30;
const NORMAL_LOOKS_ABOVE: u32 = 80;
const NORMAL: Style = Style {
    plan: Plan {
        depth: 2,
        full_depth: 0,
        margin: 130,
        breadth: 15,
    },
    work: 1000,
    safe_for: None,
};

/// The most moves that a player who does not search chooses among.
const MOST_CONSIDERED: usize = 15;

pub(super) fn easy(mut chooser: Chooser) -> Option<Choice> {
    match scan(&mut chooser, &EASY_WINS, &EASY_BLOCKS) {
        Scan::Noticed(choice) => Some(choice),
        Scan::Quiet(cells) | Scan::Overlooked(cells) if chooser.chance(EASY_RANDOM_MOVES) => {
            chooser.draw(&cells, |_, _| 1)
        }
        Scan::Quiet(cells) | Scan::Overlooked(cells) => build(chooser, cells, EASY_LOOKS_ABOVE, 2),
    }
}

pub(super) fn normal(mut chooser: Chooser) -> Option<Choice> {
    match scan(&mut chooser, &NORMAL_WINS, &NORMAL_BLOCKS) {
        Scan::Noticed(choice) => Some(choice),
        Scan::Quiet(_) if !chooser.chance(NORMAL_HASTE) => chooser.search(NORMAL),
        Scan::Quiet(cells) | Scan::Overlooked(cells) => {
            build(chooser, cells, NORMAL_LOOKS_ABOVE, 4)
        }
    }
}

/// What a player makes of the cells that would end the game.
enum Scan {
    Noticed(Choice),
    /// There are some, and the player will choose among these other moves.
    Overlooked(Vec<Cell>),
    /// There are none among these moves.
    Quiet(Vec<Cell>),
}

fn scan(chooser: &mut Chooser, wins: &Visibility, blocks: &Visibility) -> Scan {
    let position = chooser.position;
    let mut others = chooser.position.legal_moves();
    let mover = position.mover();

    // A move that loses on the spot is as easy to notice as one that wins.
    for cell in chooser.board.self_defeats().to_vec() {
        if chooser.chance(wins.notices(position, cell, mover)) && others.len() > 1 {
            others.retain(|&other| other != cell);
        }
    }

    let all = others.len();
    let mut urgent = None;
    let to_block = chooser.board.wins(mover.opponent()) & chooser.board.playable();
    for (player, cells, visibility) in [
        (mover, chooser.board.wins(mover), wins),
        (mover.opponent(), to_block, blocks),
    ] {
        for cell in cells.to_vec() {
            others.retain(|&other| other != cell);
            if urgent.is_none()
                && (chooser.chance(visibility.notices(position, cell, player)) || others.is_empty())
            {
                urgent = Some(cell);
            }
        }
    }
    match urgent {
        Some(cell) => Scan::Noticed(Choice {
            cell,
            nodes: all as u64,
        }),
        None if others.len() < all => Scan::Overlooked(others),
        None => Scan::Quiet(others),
    }
}

/// Adds to the player's own lines with no thought for the opponent's, but perhaps a look at the cell above. The higher
/// the `focus`, the more surely it picks the cell that adds most.
fn build(
    mut chooser: Chooser,
    mut cells: Vec<Cell>,
    looks_above: u32,
    focus: u32,
) -> Option<Choice> {
    let looks = chooser.chance(looks_above);
    let is_safe = |&cell: &Cell| !chooser.board.is_under_threat(cell.into());
    if looks && cells.iter().any(is_safe) {
        cells.retain(is_safe);
    }
    // On a large board the many idle cells would outweigh the few that matter.
    cells.sort_by_cached_key(|&cell| -chooser.board.gain(cell.into()));
    cells.truncate(MOST_CONSIDERED);
    // Where lines count against their owner, the worst of the cells stands in for one that adds nothing.
    let least = cells
        .last()
        .map_or(0, |&cell| chooser.board.gain(cell.into()).min(0));
    chooser.draw(&cells, |board, cell| {
        (1 + u64::from(board.gain(cell.into()).abs_diff(least))).pow(focus)
    })
}
