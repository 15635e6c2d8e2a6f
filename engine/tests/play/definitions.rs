//! What each key means, written from the docs on a plain map of discs. Scores come from the full solver.

use std::collections::BTreeSet;

use fourcast_engine::coach::{Explanation, Key};
use fourcast_engine::{Cell, Outcome, Player, Position, Score, Status};

use crate::plain::Plain;

/// The exact score of a position, where that is in reach.
pub type Scores<'a> = &'a mut dyn FnMut(&Position) -> Option<Score>;

fn set(cells: &[Cell]) -> BTreeSet<Cell> {
    cells.iter().copied().collect()
}

impl Plain {
    fn own(&self, cells: &[Cell], player: Player) -> Vec<Cell> {
        cells
            .iter()
            .copied()
            .filter(|cell| self.discs.get(cell) == Some(&player))
            .collect()
    }

    fn open_lines(&self, player: Player) -> impl Iterator<Item = Vec<Cell>> {
        self.runs(self.rules.connect())
            .into_iter()
            .filter(move |line| self.own(line, player.opponent()).is_empty())
    }

    fn lines_through(&self, cell: Cell, player: Player) -> usize {
        self.open_lines(player)
            .filter(|line| line.contains(&cell))
            .count()
    }

    fn partners(&self, cell: Cell, player: Player) -> BTreeSet<Cell> {
        self.open_lines(player)
            .filter(|line| line.contains(&cell))
            .flat_map(|line| self.own(&line, player))
            .collect()
    }

    fn is_stacked(&self, player: Player, lower: Cell, upper: Cell) -> bool {
        let is_pair =
            self.rules.gravity() && upper == self.above(lower) && self.is_threat(upper, player);
        is_pair && self.wins(player).contains(&lower) && self.wins(player.opponent()).is_empty()
    }

    /// Whether the player's move is legal, and makes a threat there that cannot be played yet.
    fn sets_threat(&self, cell: Cell, player: Player, threat: Cell) -> bool {
        let after = self.with(cell, player);
        let is_new = after.is_threat(threat, player) && !self.is_threat(threat, player);
        self.free().contains(&cell) && is_new && !after.free().contains(&threat)
    }

    /// Whether one more disc makes these two part of three in a row with empty ends.
    fn is_open_two(&self, discs: &[Cell], player: Player) -> bool {
        let is_empty = |cell: &&Cell| !self.discs.contains_key(cell);
        let fits = |run: &Vec<Cell>| {
            set(&self.own(&run[1..4], player)) == set(discs)
                && run.iter().filter(is_empty).count() == 3
        };
        !self.rules.gravity()
            && self.rules.connect() == 4
            && discs.len() == 2
            && self.runs(5).iter().any(fits)
    }

    /// Plays follow-up against an opponent who picks columns at random. The opponent must never win or get a cell of
    /// the `prize`, and if there is one the follower must win.
    fn follow_up_works(&self, me: Player, loose: Option<&[Cell]>, prize: &[Cell]) -> bool {
        // Where they are not given, the loose cells are those under an odd number up to the top or to the threat.
        let top = |cell: Cell| match (usize::from(self.rules.area()) - self.discs.len()) % 2 {
            1 if cell.column() == prize[0].column() => prize[0].row(),
            _ => self.rules.height(),
        };
        let implied = || {
            self.free()
                .into_iter()
                .filter(|&cell| (top(cell) - cell.row()) % 2 == 0)
                .collect()
        };
        let loose: Vec<Cell> = loose.map_or_else(implied, <[Cell]>::to_vec);
        (0..12).all(|seed| {
            let mut board = self.clone();
            let mut rng = fastrand::Rng::with_seed(seed);
            let you = me.opponent();
            while let Some(theirs) = rng.choice(board.free()) {
                if !board.wins(you).is_empty() || prize.contains(&theirs) {
                    return false;
                }
                board = board.with(theirs, you);
                let other = loose
                    .iter()
                    .copied()
                    .find(|cell| !board.discs.contains_key(cell));
                let answer = if loose.contains(&theirs) {
                    other
                } else {
                    Some(board.above(theirs))
                };
                let Some(mine) = answer.filter(|cell| board.free().contains(cell)) else {
                    return false;
                };
                if board.is_threat(mine, me) {
                    return true;
                }
                board = board.with(mine, me);
            }
            prize.is_empty()
        })
    }
}

/// Whether the line is legal, ends with its first player's win, and is best play for both wherever that is known.
pub fn is_best_play(start: &Position, line: &[Cell], scores: Scores) -> bool {
    let mut position = *start;
    for (done, &cell) in line.iter().enumerate() {
        let threats = Plain::of(&position).wins(position.mover().opponent());
        let defends = position.mover() != start.mover();
        let is_right = |score: Score| {
            usize::from(score.plies(&position)) == line.len() - done && (score.0 < 0) == defends
        };
        // The first move may be slower than the position's best.
        let is_best = done == 0 || scores(&position).is_none_or(is_right);
        let must_block = defends && !threats.is_empty() && !position.rules().pop_out();
        if !is_best || must_block && !threats.contains(&cell) || position.play(cell).is_err() {
            return false;
        }
    }
    position.status() == Status::Won(start.mover())
}

/// The score of a move, for its player.
pub fn worth(position: &Position, cell: Cell, scores: Scores) -> Option<Score> {
    let after = position.after(cell).unwrap();
    Score::of_finished(&after)
        .or_else(|| scores(&after))
        .map(|score| -score)
}

/// Whether an explanation of a move in this position is true.
pub fn holds(reason: &Explanation, position: &Position, scores: Scores) -> bool {
    let cell = reason.cells[0];
    let rest = &reason.cells[1..];
    let rules = position.rules();
    let before = Plain::of(position);
    let me = position.mover();
    let you = position.mover().opponent();
    let after = before.with(cell, me);
    let next = position.after(cell).unwrap();
    let is_safe = after.wins(you).is_empty();
    let is_legal = |other: Cell| other != cell && before.moves(me).contains(&other);
    let loses_at_once = |cell| before.loses_at_once(cell, me);
    let above = |cell| before.above(cell);
    let below = |cell| before.below(cell);
    let leaves_no_safe_move = |board: &Plain, cell, player: Player| {
        let after = board.with(cell, player);
        board.quiet_moves(player).contains(&cell)
            && !after.free().is_empty()
            && after.quiet_moves(player.opponent()).is_empty()
    };
    let new_wins = || &set(&after.wins(you)) - &set(&before.wins(you));
    let makes_threat = || {
        rules
            .cells()
            .any(|it| after.is_threat(it, me) && !before.is_threat(it, me))
    };
    let says_moves = |position: &Position, score: Score| {
        reason
            .text
            .contains(&format!(" {} moves", score.plies(position).div_ceil(2)))
    };
    let own_row = if me == Player::First { 1 } else { 0 };
    let is_best_reply = |reply, scores: Scores| {
        worth(&next, reply, scores)
            .zip(scores(&next))
            .is_none_or(|(a, b)| a == b)
    };
    let pair =
        |other, scores: Scores| worth(position, cell, scores).zip(worth(position, other, scores));
    let is_worse = |other, scores: Scores| {
        is_legal(other)
            && pair(other, scores).is_none_or(|(it, other)| other.outcome() < it.outcome())
    };

    if !reason.key.holds_under(rules) {
        return false;
    }
    match (reason.key, rest) {
        (Key::Wins | Key::PopWins, line) => {
            let is_line = after.runs(line.len() as u8).contains(&line.to_vec())
                && after.own(line, me) == line;
            let is_its_line = match reason.key {
                Key::PopWins => cell.is_pop(),
                _ => line.contains(&cell),
            };
            is_line
                && is_its_line
                && line.len() >= rules.connect().into()
                && before.winner(cell, me) == Some(me)
        }
        (Key::Blocks, []) => before.wins(you).contains(&cell) && !cell.is_pop(),
        (Key::DoubleThreat, wins) => before.is_fork(cell, me) && wins == after.wins(me),
        (Key::StackedThreat, &[lower, upper]) => after.is_stacked(me, lower, upper),
        (Key::Zugzwang, [_, ..]) => {
            let tops: Vec<Cell> = after.free().into_iter().map(above).collect();
            is_safe
                && after.wins(me).is_empty()
                && rest == tops
                && tops.iter().all(|&top| after.is_threat(top, me))
        }
        (Key::ForcedWin | Key::ForcesLine, _) => {
            let makes_last_move = reason.cells.len() % 2 == 1;
            makes_last_move == (reason.key == Key::ForcedWin)
                && is_best_play(position, &reason.cells, scores)
        }
        (Key::OpenThree, &[from, to]) => {
            let fits = |run: &Vec<Cell>| {
                [run[0], run[4]] == [from, to]
                    && after.own(run, me).len() == 3
                    && run.contains(&cell)
            };
            rules.connect() == 4
                && is_safe
                && set(rest).is_subset(&set(&after.wins(me)))
                && after.runs(5).iter().any(fits)
        }
        (Key::OpenTwo, [_]) => after.is_open_two(&reason.cells, me),
        (Key::BlocksOpenTwo, discs) => {
            before.is_open_two(discs, you) && !after.is_open_two(discs, you)
        }
        (Key::ForcesReply, &[win]) => {
            let loses = |reply| reply == win || after.loses_at_once(reply, you);
            is_safe && after.wins(me) == rest && after.moves(you).into_iter().all(loses)
        }
        (Key::StopsDoubleThreat, [_, ..]) => {
            before.forks(you) == rest && after.forks(you).is_empty()
        }
        (Key::PreparesDoubleThreat, [_, ..]) => {
            before.forks(me).is_empty() && after.forks(me) == rest
        }
        (Key::FollowUp, [threat, loose @ ..]) => {
            after.is_threat(*threat, me) && after.follow_up_works(me, Some(loose), &[*threat])
        }
        (Key::FollowUpLine, [from, to, loose @ ..]) => {
            let line = after
                .open_lines(me)
                .find(|line| (line[0], line[line.len() - 1]) == (*from, *to));
            line.is_some_and(|line| after.follow_up_works(me, Some(loose), &line))
        }
        (Key::FollowUpDraw, loose) => after.follow_up_works(me, Some(loose), &[]),
        (Key::ClosesColumn, &[threat, under]) => {
            let is_closed = under == below(threat)
                && after.free().contains(&under)
                && !after.is_threat(under, you);
            before.sets_threat(cell, me, threat) && is_closed
        }
        (Key::ParityThreat, &[threat]) => {
            let says_rows = reason
                .text
                .contains(["on an even row", "on an odd row"][usize::from(own_row)]);
            before.sets_threat(cell, me, threat)
                && rules.height().is_multiple_of(2)
                && threat.row() % 2 == own_row
                && says_rows
        }
        (Key::UndercutsThreat, &[threat, theirs]) => {
            let is_under = theirs == above(threat)
                && after.is_threat(theirs, you)
                && !after.is_threat(threat, you);
            before.sets_threat(cell, me, threat) && is_under
        }
        (Key::SetsThreat, &[threat]) => before.sets_threat(cell, me, threat),
        (Key::StopsThreat, &[threat]) => before.sets_threat(cell, you, threat),
        (Key::WaitingMove, &[other, threat]) => {
            let is_closed = rules.gravity()
                && is_legal(other)
                && threat == above(other)
                && before.is_threat(threat, you);
            is_closed && is_safe && !makes_threat() && !before.is_threat(cell, you)
        }
        (Key::KeepsThreat, &[other, threat]) => {
            let is_under =
                rules.gravity() && threat == above(other) && before.is_threat(threat, me);
            is_under && is_legal(other) && !before.is_threat(other, me)
        }
        (Key::AvoidsForcedLoss, &[other, reply]) => {
            let there = position.after(other).unwrap();
            let is_quick =
                |win: Score| win.0 > 0 && win.plies(&there) <= 10 && says_moves(&there, win);
            worth(&there, reply, scores).is_none_or(is_quick)
                && pair(other, scores).is_none_or(|(it, other)| other < it)
        }
        (Key::AvoidsGivingCell, &[other, top, threat]) => {
            is_worse(other, scores)
                && top == above(other)
                && before.with(other, me).sets_threat(top, you, threat)
        }
        (Key::AvoidsWorseMove, &[other]) => {
            let says_loss = reason.text.contains("loses");
            is_worse(other, scores)
                && pair(other, scores)
                    .is_none_or(|(it, other)| if says_loss { other.0 < 0 } else { it.0 > 0 })
        }
        (Key::BuildsLine, [_, ..]) => before.partners(cell, me).is_superset(&set(rest)),
        (Key::SpoilsLine, [_, ..]) => before.partners(cell, you).is_superset(&set(rest)),
        (Key::BuildsAndSpoils, _) => {
            let mine = before.own(rest, me);
            let theirs = before.own(rest, you);
            let are_partners = |discs: &[Cell], player| {
                !discs.is_empty() && before.partners(cell, player).is_superset(&set(discs))
            };
            are_partners(&mine, me) && are_partners(&theirs, you) && [mine, theirs].concat() == rest
        }
        (Key::LastTry, &[reply]) => {
            let is_lost =
                scores(position).is_some_and(|best| best.0 < 0 && best.plies(position) == 4);
            is_safe
                && is_lost
                && worth(&next, reply, scores).is_some_and(|win| win.0 > 0 && win.plies(&next) == 3)
        }
        (Key::Centre, []) => {
            let empty = Plain::of(&Position::new(rules));
            [rules.width().div_ceil(2), rules.width() / 2 + 1].contains(&cell.column())
                && empty.lines_through(cell, me) > empty.lines_through(Cell::new(1, cell.row()), me)
        }
        (Key::MostLines, []) => {
            let count = before.lines_through(cell, me);
            count > 0
                && before
                    .free()
                    .into_iter()
                    .all(|other| before.lines_through(other, me) <= count)
        }
        (Key::OnlyLegalMove, []) => before.moves(me) == [cell],
        (Key::OnlySafeMove, []) => before
            .free()
            .into_iter()
            .all(|other| loses_at_once(other) == (other != cell)),
        (Key::NoSafeMove, wins) => {
            before.moves(me).into_iter().all(loses_at_once) && wins == after.wins(you)
        }
        (Key::NoLinesLeft, []) => after
            .open_lines(me)
            .chain(after.open_lines(you))
            .next()
            .is_none(),
        (Key::Quiet, []) => {
            let must_be_blocked = !after.wins(me).is_empty() && !rules.pop_out();
            before.winner(cell, me).is_none()
                && !before.wins(you).contains(&cell)
                && (!must_be_blocked || !is_safe)
        }
        (Key::AvoidsLine, [_, ..]) => {
            let forbidden = &set(&before.free()) - &set(&before.quiet_moves(me));
            set(rest) == forbidden && !forbidden.contains(&cell)
        }
        (Key::ForbidsCell, &[top]) => top == above(cell) && after.winner(top, you) == Some(me),
        (Key::LimitsSafeMoves, [_, ..]) => {
            let left = |other| before.with(other, me).quiet_moves(you).len();
            after.quiet_moves(you) == rest
                && rest.len() < after.free().len()
                && before.quiet_moves(me).into_iter().map(left).min() == Some(rest.len())
        }
        (Key::FewestLines, []) => {
            let lines = |other| before.lines_through(other, me);
            before.quiet_moves(me).into_iter().map(lines).min() == Some(lines(cell))
        }
        (Key::MustCompleteLine, []) => before.quiet_moves(me).is_empty(),
        (Key::PopDefends, [_, ..]) => {
            cell.is_pop() && before.wins(you) == rest && !loses_at_once(cell)
        }
        (Key::ThreatensPop, [_, ..]) => {
            let pops = after.wins(me).into_iter().filter(|win| win.is_pop());
            before.wins(me).is_empty() && is_safe && pops.eq(rest.iter().copied())
        }
        (Key::PopShifts, []) => cell.is_pop(),

        (Key::MissedWin, [_, ..]) => before.wins(me) == rest && !rest.contains(&cell),
        (Key::MissedBlock, [_, ..]) => {
            set(rest) == &set(&before.wins(you)) & &set(&after.wins(you))
                && before.winner(cell, me).is_none()
        }
        (Key::PlayedUnderThreat, &[top]) => {
            rules.gravity() && top == above(cell) && after.wins(you).contains(&top)
        }
        (Key::AllowedDoubleThreat, [fork, wins @ ..]) => {
            after.is_fork(*fork, you) && wins == after.with(*fork, you).wins(you)
        }
        (Key::AllowedStackedThreat, &[reply, lower, upper]) => {
            after.free().contains(&reply) && after.with(reply, you).is_stacked(you, lower, upper)
        }
        (Key::AllowedForcedWin, line) => {
            line.len() <= 13
                && is_best_play(&next, line, scores)
                && scores(&next).is_none_or(|win| says_moves(&next, win))
        }
        (Key::MissedDoubleThreat, [fork, wins @ ..]) => {
            before.is_fork(*fork, me)
                && !before.is_fork(cell, me)
                && wins == before.with(*fork, me).wins(me)
        }
        (Key::MissedForcedWin, &[better]) => pair(better, scores).is_none_or(|(it, win)| {
            it < win && win.0 > 0 && win.plies(position) <= 13 && says_moves(position, win)
        }),
        (Key::AllowedFollowUp, &[reply, threat]) => {
            let then = after.with(reply, you);
            let is_sure = worth(&next, reply, scores).is_none_or(|score| score.0 > 0);
            is_sure
                && then.is_threat(threat, you)
                && (then.follow_up_works(you, None, &[threat]) || {
                    let theirs = rules.cells().filter(|&it| then.is_threat(it, you));
                    theirs
                        .into_iter()
                        .any(|top| then.follow_up_works(you, None, &[top, threat]))
                })
        }
        (Key::AllowedThreat, &[reply, threat]) => {
            let is_their_row = rules.height().is_multiple_of(2)
                && !rules.has_blocked_cells()
                && threat.row() % 2 != own_row;
            after.sets_threat(reply, you, threat)
                && reason.text.contains("tends to") == is_their_row
        }
        (Key::WastedThreat, &[threat]) => {
            threat == above(cell) && before.is_threat(threat, me) && after.wins(me) == rest
        }
        (Key::IdleThreat, &[reply]) => after.wins(me) == rest && is_best_reply(reply, scores),
        (Key::GaveCell, &[reply]) => {
            rules.gravity() && reply == above(cell) && is_best_reply(reply, scores)
        }
        (Key::MissedThreat, &[better, threat]) => {
            before.sets_threat(better, me, threat) && !after.is_threat(threat, me)
        }
        (Key::LeftLine, [better, discs @ ..]) => {
            is_legal(*better)
                && !discs.is_empty()
                && set(discs).is_subset(&after.partners(*better, you))
        }
        (Key::FewerLines, &[better]) => {
            is_legal(better) && before.lines_through(better, me) > before.lines_through(cell, me)
        }
        (Key::LostWin, []) => scores(position)
            .zip(worth(position, cell, scores))
            .is_none_or(|(was, is)| was.0 > 0 && is.0 <= 0),
        (Key::LostDraw, []) => scores(position)
            .zip(worth(position, cell, scores))
            .is_none_or(|(was, is)| was.0 >= 0 && is.outcome() == Outcome::Loss),
        (Key::Weaker, &[better]) => {
            is_legal(better)
                && (reason.text.contains("Nothing is proven")
                    || pair(better, scores).is_none_or(|(it, other)| it < other))
        }
        (Key::CompletedLine, &[better]) => {
            before.winner(cell, me) == Some(you) && before.quiet_moves(me).contains(&better)
        }
        (Key::AllowedZugzwang, &[reply]) => leaves_no_safe_move(&after, reply, you),
        (Key::MissedZugzwang, &[better]) => {
            leaves_no_safe_move(&before, better, me) && !leaves_no_safe_move(&before, cell, me)
        }
        (Key::PopGaveWin, []) => cell.is_pop() && before.winner(cell, me) == Some(you),
        (Key::PopGaveWin, wins) => cell.is_pop() && set(wins) == new_wins(),
        _ => false,
    }
}
