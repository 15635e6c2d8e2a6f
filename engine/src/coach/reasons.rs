//! Why a hinted move is played: of all that is true of it, the few things that matter most.

use std::cmp::Ordering;

use super::explanation::{Fact, Key};
use super::follow_up::{self, Prize, parity};
use super::language::{Phrase, Value};
use super::shapes::{Partners, open_lines, open_lines_through, open_runs};
use super::tactics::{Effects, forks, is_own_row, with_move};
use super::win_search::{WinSearch, natural_moves_on};
use crate::game::Board;
use crate::{Bounds, Cell, Outcome, Player, Position, Score};

const MOST_REASONS: usize = 3;
/// How many exchanges of a forced win are told. The line has the rest.
const MOST_TOLD: usize = 4;
/// The longest loss, in the opponent's moves, that is held against another move, and the work for finding it.
const LONGEST_TRAP: u8 = 5;
const TRAP_WORK: u64 = 3_000;

/// What is proven about a move and the others.
pub(super) struct Proven<'a> {
    pub bounds: Bounds,
    pub others: &'a [(Cell, Bounds)],
    /// Best play to the end, if the move wins soon.
    pub line: &'a [Cell],
}

/// At least one reason, the most important first.
pub(super) fn reasons(
    position: &Position,
    board: &mut Board,
    cell: Cell,
    proven: &Proven,
    search: &mut WinSearch,
) -> Vec<Fact> {
    let after = position.after_unchecked(cell);
    let me = position.mover();
    let effects = Effects::of(board, cell);
    let mut scene = Scene {
        position,
        after,
        board,
        me,
        cell,
        effects,
        proven,
    };
    let mut facts = match () {
        () if scene.effects.wins => scene.win().into_iter().collect(),
        () if !scene.effects.unstopped.is_empty() => scene.for_a_loss(),
        () if !proven.line.is_empty() => scene.for_a_short_win(),
        () if scene.effects.blocks => present([
            scene.block(),
            scene.win_in_two(),
            scene.plan(),
            scene.threat(),
        ]),
        () => scene.for_a_free_move(search),
    };
    facts.truncate(MOST_REASONS);
    if facts.is_empty() {
        facts.push(scene.fact(Key::Quiet));
    }
    facts
}

fn present<const N: usize>(facts: [Option<Fact>; N]) -> Vec<Fact> {
    facts.into_iter().flatten().collect()
}

/// A move, and all that its reasons are read from. A method named for a reason gives it if it holds.
struct Scene<'a> {
    position: &'a Position,
    after: Position,
    board: &'a mut Board,
    me: Player,
    cell: Cell,
    effects: Effects,
    proven: &'a Proven<'a>,
}

impl Scene<'_> {
    fn fact(&self, key: Key) -> Fact {
        Fact::new(key, self.cell)
    }

    fn for_a_loss(&mut self) -> Vec<Fact> {
        let loses = |cell| !Effects::of(self.board, cell).unstopped.is_empty();
        let is_hopeless = self.position.legal_moves().into_iter().all(loses);
        present([
            self.block(),
            is_hopeless.then(|| {
                self.fact(Key::NoSafeMove)
                    .any("wins", &self.effects.unstopped)
            }),
        ])
    }

    /// The win, and what plays a part in it. Another threat would be beside the point.
    fn for_a_short_win(&mut self) -> Vec<Fact> {
        let first = self.win_in_two();
        let line = self.proven.line;
        let plays_a_part = |fact: &Fact| first.is_none() && line.contains(&fact.cells[1]);
        let threat = self.threat().filter(plays_a_part);
        let fork = self.prepared_fork();
        let plan = self.plan().filter(|_| line.len() > 5);
        let fork = fork.filter(|it| it.key == Key::OpenTwo || plays_a_part(it));
        present([
            first,
            Some(self.forced_win()),
            self.open_three(),
            self.block(),
            plan,
            threat,
            fork,
        ])
    }

    fn for_a_free_move(&mut self, search: &mut WinSearch) -> Vec<Fact> {
        if let Some(fact) = self.win_in_two() {
            return present([Some(fact), self.open_three()]);
        }
        if let Some(fact) = self.no_choice().or_else(|| self.last_try(search)) {
            return present([Some(fact), self.plan(), self.threat(), self.waiting()]);
        }
        let natural = natural_moves_on(self.board);
        // The moves that a player would think of before this one, or failing those the next.
        let place = natural
            .iter()
            .position(|&other| other == self.cell)
            .unwrap_or(natural.len());
        let tempting = &natural[..place.min(2)];
        let stop = self.stopped_fork();
        let rivals = if stop.is_some() {
            &[]
        } else {
            natural.get(1..2).filter(|_| place == 0).unwrap_or(tempting)
        };
        let trap = rivals.iter().find_map(|&other| self.trap(other, search));
        let worse = self.worse_move(tempting).filter(|_| trap.is_none());
        let mut facts = present([
            stop,
            self.plan(),
            self.threat(),
            trap,
            self.kept_threat(tempting),
        ]);
        facts.extend(present([
            self.stopped_threat(),
            self.forcing(),
            self.open_two_blocked(),
            self.prepared_fork(),
        ]));

        // A line with two discs says more than a bare result or a rule of thumb, and a line with one says less.
        let (giving, bare): (Vec<_>, _) = worse
            .into_iter()
            .partition(|fact| fact.key == Key::AvoidsGivingCell);
        let (lines, is_strong) = self.lines();
        let (strong, weak) = if is_strong {
            (lines, Vec::new())
        } else {
            (Vec::new(), lines)
        };
        let centre = self.centre();
        let (early, late) = if self.position.ply() < 2 * self.position.rules().connect() {
            (centre, None)
        } else {
            (None, centre)
        };
        let rest = [
            giving,
            strong,
            present([early]),
            bare,
            present([self.waiting()]),
            weak,
            present([late]),
        ];
        facts.extend(rest.into_iter().flatten());
        if facts.is_empty() {
            facts.extend(
                self.kept_threat(&natural)
                    .or_else(|| self.worse_move(&natural))
                    .or_else(|| self.room()),
            );
        }
        facts
    }

    fn win(&self) -> Option<Fact> {
        let line = self.after.winning_lines().into_iter().next()?.cells;
        let from = Value::Cell(*line.first()?);
        let to = Value::Cell(*line.last()?);
        Some(
            self.fact(Key::Wins)
                .marking(&line)
                .with("from", from)
                .with("to", to),
        )
    }

    fn block(&self) -> Option<Fact> {
        self.effects.blocks.then(|| self.fact(Key::Blocks))
    }

    fn win_in_two(&self) -> Option<Fact> {
        if self.effects.is_fork() {
            return Some(
                self.fact(Key::DoubleThreat)
                    .any("wins", &self.effects.winning_cells),
            );
        }
        if let Some(lower) = self.effects.stacked {
            return Some(
                self.fact(Key::StackedThreat)
                    .cell("lower", lower)
                    .cell("upper", lower.offset(0, 1)),
            );
        }
        let tops: Vec<Cell> = self
            .after
            .legal_moves()
            .iter()
            .map(|free| free.offset(0, 1))
            .collect();
        let is_threat = |&top: &Cell| {
            self.position.rules().contains(top) && self.after.completes_line(top, self.me)
        };
        let is_quiet = self.position.rules().gravity() && self.effects.winning_cells.is_empty();
        (is_quiet && !tops.is_empty() && tops.iter().all(is_threat))
            .then(|| self.fact(Key::Zugzwang).any("wins", &tops))
    }

    fn forced_win(&self) -> Fact {
        let line = self.proven.line;
        let mut position = *self.position;
        let mut exchanges = Vec::new();
        for &[attack, reply] in line.as_chunks().0.iter().take(MOST_TOLD) {
            position = position.after_unchecked(attack);
            let id = match position.winning_moves(self.me).len() {
                0 => "line_answered",
                1 => "line_blocked",
                _ => "line_forked",
            };
            exchanges.push(Phrase::new(id).cell("move", attack).cell("reply", reply));
            position = position.after_unchecked(reply);
        }
        let fact = self
            .fact(Key::ForcedWin)
            .marking(&line[1..])
            .with("last", Value::Cell(line[line.len() - 1]));
        fact.word(
            "told",
            if line.len() / 2 > MOST_TOLD {
                "part"
            } else {
                "all"
            },
        )
        .with("play", Value::Sequence(exchanges))
    }

    fn open_three(&self) -> Option<Fact> {
        let is_open = |(ends, discs): &([Cell; 2], Vec<Cell>)| {
            discs.len() == 3 && ends.iter().all(|&end| self.after.is_playable(end))
        };
        open_runs(&self.after, self.cell, self.me)
            .find(is_open)
            .map(|(ends, _)| self.fact(Key::OpenThree).all("ends", &ends))
    }

    /// The discs of an open two of the player's through the move's cell. With gravity its ends may be out of reach.
    fn open_pair(&self, position: &Position, player: Player) -> Option<Vec<Cell>> {
        let mut pairs = open_runs(position, self.cell, player).map(|(_, discs)| discs);
        pairs.find(|discs| discs.len() == 2 && !position.rules().gravity())
    }

    fn open_two(&self) -> Option<Fact> {
        let other = self
            .open_pair(&self.after, self.me)?
            .into_iter()
            .find(|&disc| disc != self.cell)?;
        Some(self.fact(Key::OpenTwo).cell("disc", other))
    }

    fn open_two_blocked(&self) -> Option<Fact> {
        let you = self.me.opponent();
        let discs = self.open_pair(self.position, you)?;
        let survives = open_runs(&self.after, discs[0], you).any(|(_, left)| left == discs);
        (!survives).then(|| self.fact(Key::BlocksOpenTwo).all("discs", &discs))
    }

    fn forcing(&self) -> Option<Fact> {
        let &[win] = &self.effects.winning_cells[..] else {
            return None;
        };
        Some(self.fact(Key::ForcesReply).cell("win", win))
    }

    fn stopped_fork(&mut self) -> Option<Fact> {
        let you = self.me.opponent();
        let stopped = forks(self.board, you);
        let block = self.effects.winning_cells.first().copied();
        // A threat only puts a fork off, unless the fork is also gone once they have blocked it.
        let is_gone = |board: &mut Board| {
            forks(board, you).is_empty()
                && block.is_none_or(|block| {
                    with_move(board, block, |board| {
                        board.wins(you).is_empty() && forks(board, you).is_empty()
                    })
                })
        };
        (!stopped.is_empty() && with_move(self.board, self.cell, is_gone)).then(|| {
            let place = if stopped == [self.cell] {
                "here"
            } else {
                "elsewhere"
            };
            self.fact(Key::StopsDoubleThreat)
                .any("forks", &stopped)
                .word("place", place)
        })
    }

    fn prepared_fork(&mut self) -> Option<Fact> {
        if !self.effects.winning_cells.is_empty() {
            return None;
        }
        let me = self.me;
        let prepared = with_move(self.board, self.cell, |board| forks(board, me));
        let is_new = !prepared.is_empty() && forks(self.board, me).is_empty();
        self.open_two().or_else(|| {
            is_new.then(|| self.fact(Key::PreparesDoubleThreat).any("forks", &prepared))
        })
    }

    fn plan(&self) -> Option<Fact> {
        let plan = follow_up::plan(&self.after)?;
        let fact = match plan.prize {
            Prize::Threat(threat) => self.fact(Key::FollowUp).cell("threat", threat),
            Prize::Line([from, to]) => self
                .fact(Key::FollowUpLine)
                .cell("from", from)
                .cell("to", to),
            // A plan that only draws would mislead a player who may win, and needs a line of theirs to stop.
            Prize::Draw if self.proven.bounds.max > Score::DRAW => return None,
            Prize::Draw => open_lines(&self.after, self.me.opponent())
                .next()
                .map(|_| self.fact(Key::FollowUpDraw))?,
        };
        Some(
            fact.any("loose", &plan.loose)
                .number("count", plan.loose.len())
                .word("rows", plan.rows),
        )
    }

    /// The best of the threats that it makes for later.
    fn threat(&self) -> Option<Fact> {
        let threats = &self.effects.later_threats;
        let rules = self.position.rules();
        let you = self.me.opponent();
        let is_theirs = |cell| rules.contains(cell) && self.after.completes_line(cell, you);
        let find = |holds: &dyn Fn(Cell) -> bool, key| {
            threats
                .iter()
                .find(|&&threat| holds(threat))
                .map(|&threat| (threat, self.fact(key).cell("threat", threat)))
        };
        if let Some((threat, fact)) = find(
            &|it| is_theirs(it.offset(0, 1)) && !is_theirs(it),
            Key::UndercutsThreat,
        ) {
            return Some(fact.cell("above", threat.offset(0, 1)));
        }
        if let Some((threat, fact)) = find(&|it| is_own_row(rules, self.me, it), Key::ParityThreat)
        {
            return Some(fact.word("rows", parity(threat.row())));
        }
        if let Some((threat, fact)) = find(
            &|it| self.after.is_playable(it.offset(0, -1)),
            Key::ClosesColumn,
        ) {
            return Some(fact.cell("below", threat.offset(0, -1)));
        }
        find(&|_| true, Key::SetsThreat).map(|(_, fact)| fact)
    }

    fn stopped_threat(&mut self) -> Option<Fact> {
        let threat = *Effects::for_player(self.board, self.me.opponent(), self.cell)
            .later_threats
            .first()?;
        Some(self.fact(Key::StopsThreat).cell("threat", threat))
    }

    fn waiting(&self) -> Option<Fact> {
        let &closed = self
            .effects
            .closed
            .first()
            .filter(|_| self.effects.is_waiting())?;
        Some(
            self.fact(Key::WaitingMove)
                .cell("below", closed)
                .cell("threat", closed.offset(0, 1)),
        )
    }

    /// One of these other moves would let the opponent block a threat.
    fn kept_threat(&self, others: &[Cell]) -> Option<Fact> {
        let threats = self.board.threats(self.me);
        let is_under =
            |other: &&Cell| **other != self.cell && threats.below().contains((**other).into());
        let &other = others
            .iter()
            .find(is_under)
            .filter(|_| self.position.rules().gravity())?;
        Some(
            self.fact(Key::KeepsThreat)
                .cell("below", other)
                .cell("threat", other.offset(0, 1)),
        )
    }

    fn bounds_of(&self, other: Cell) -> Option<Bounds> {
        self.proven
            .others
            .iter()
            .find(|(cell, _)| *cell == other)
            .map(|&(_, bounds)| bounds)
    }

    /// The other move loses soon, and this one does not.
    fn trap(&self, other: Cell, search: &mut WinSearch) -> Option<Fact> {
        self.bounds_of(other)
            .filter(|bounds| bounds.min < Score::DRAW)?;
        let there = self.position.after_unchecked(other);
        let moves = search
            .allow(TRAP_WORK)
            .fastest_win(&there, LONGEST_TRAP)
            .filter(|&moves| moves > 1)?;
        let loss = -Score::of_win(&there, 2 * moves - 2);
        if self.proven.bounds.min <= loss
            && (self.proven.bounds.max <= loss || search.wins_within(&self.after, moves)?)
        {
            return None;
        }
        let reply = search
            .allow(TRAP_WORK)
            .winning_moves(&there, moves, 1)?
            .pop()?;
        let fact = self
            .fact(Key::AvoidsForcedLoss)
            .cell("other", other)
            .cell("reply", reply);
        Some(fact.number("moves", moves.into()).word(
            "place",
            if reply == self.cell {
                "here"
            } else {
                "elsewhere"
            },
        ))
    }

    /// One of these other moves is proven to have a worse outcome.
    fn worse_move(&mut self, others: &[Cell]) -> Option<Fact> {
        let outcome = self.proven.bounds.min.outcome();
        let is_worse = |&other: &Cell| {
            Some((other, self.bounds_of(other)?.max.outcome())).filter(|it| it.1 < outcome)
        };
        let (other, its) = others.iter().find_map(is_worse)?;
        let above = other.offset(0, 1);
        if self.position.rules().gravity() && self.position.rules().contains(above) {
            let threats = with_move(self.board, other, |board| {
                Effects::of(board, above).later_threats
            });
            if let Some(&threat) = threats.first() {
                let fact = self.fact(Key::AvoidsGivingCell).cell("other", other);
                return Some(fact.cell("above", above).cell("threat", threat));
            }
        }
        let cost = if its == Outcome::Loss { "loss" } else { "win" };
        Some(
            self.fact(Key::AvoidsWorseMove)
                .cell("other", other)
                .word("cost", cost),
        )
    }

    /// The lines that it builds and those that it spoils, the fuller first, and whether they amount to much.
    fn lines(&self) -> (Vec<Fact>, bool) {
        let [(mine, built), (theirs, spoiled)] = [self.me, self.me.opponent()]
            .map(|player| Partners::strongest(self.position, self.cell, player));
        let told = |key, partners: &Partners| {
            let fact = self
                .fact(key)
                .all("discs", &partners.discs)
                .number("count", partners.discs.len());
            (!partners.discs.is_empty()).then(|| fact.word("shape", partners.shape()))
        };
        let builds = told(Key::BuildsLine, &mine);
        let spoils = told(Key::SpoilsLine, &theirs);
        let facts = match (built, mine.discs.len()).cmp(&(spoiled, theirs.discs.len())) {
            _ if built > 0
                && built == spoiled
                && mine.discs.len().abs_diff(theirs.discs.len()) < 2 =>
            {
                vec![
                    self.fact(Key::BuildsAndSpoils)
                        .all("mine", &mine.discs)
                        .all("theirs", &theirs.discs),
                ]
            }
            Ordering::Less => present([spoils, builds]),
            _ => present([builds, spoils]),
        };
        (
            facts,
            built.max(spoiled) > 1 || mine.discs.len() + theirs.discs.len() > 2,
        )
    }

    /// The best that there is loses to the opponent's second move, so a word about lines would be beside the point.
    fn last_try(&self, search: &mut WinSearch) -> Option<Fact> {
        let best = self
            .proven
            .others
            .iter()
            .map(|(_, bounds)| bounds.max)
            .fold(self.proven.bounds.max, Score::max);
        if best >= Score::DRAW || best.plies(self.position) > 4 {
            return None;
        }
        let reply = search
            .allow(TRAP_WORK)
            .winning_moves(&self.after, 2, 1)?
            .pop()?;
        Some(self.fact(Key::LastTry).cell("reply", reply))
    }

    fn centre(&self) -> Option<Fact> {
        let rules = self.position.rules();
        let empty = Position::new(self.position.rules());
        let lines = |cell| open_lines_through(&empty, cell, self.me).count();
        let is_middle = (2 * self.cell.column()).abs_diff(rules.width() + 1) <= 1
            && (rules.gravity() || (2 * self.cell.row()).abs_diff(rules.height() + 1) <= 2);
        let is_of_use = open_lines_through(self.position, self.cell, self.me)
            .next()
            .is_some();
        (is_middle && is_of_use && lines(self.cell) > lines(Cell::new(1, self.cell.row())))
            .then(|| self.fact(Key::Centre))
    }

    /// How much room for lines the board has left.
    fn room(&self) -> Option<Fact> {
        if Player::BOTH
            .into_iter()
            .all(|player| open_lines(&self.after, player).next().is_none())
        {
            return Some(self.fact(Key::NoLinesLeft));
        }
        let lines = |cell| open_lines_through(self.position, cell, self.me).count();
        let count = lines(self.cell);
        let is_most = count > 0
            && self
                .position
                .legal_moves()
                .into_iter()
                .all(|other| lines(other) <= count);
        is_most.then(|| self.fact(Key::MostLines).number("count", count))
    }

    fn no_choice(&self) -> Option<Fact> {
        let others = self.position.legal_moves().len() - 1;
        let key = if others == 0 {
            Key::OnlyLegalMove
        } else {
            Key::OnlySafeMove
        };
        let can_win = !self.board.wins(self.me).is_empty();
        (self.effects.closed.len() == others && !can_win).then(|| self.fact(key))
    }
}
