//! What a player makes of a position, with more or less sight.

use crate::game::Board;
use crate::levels::fixed::{BIT, halved};
use crate::levels::visibility::Visibility;
use crate::lookahead::{Lookahead, Plan, judged_cost};
use crate::network::Network;
use crate::{Cell, Position};

/// The sight that it takes to notice a split line: one's own, one to block, and one that waits on top of a move.
const TO_WIN: i32 = 85;
const TO_BLOCK: i32 = 165;
const TO_LOOK_ABOVE: i32 = 215;
/// How much less it takes for a plainer line.
const PLAINNESS: Visibility = Visibility {
    vertical: 55,
    horizontal: 40,
    diagonal: 10,
    split: 0,
};

/// Beyond so many of the most natural moves, each looks `FADE` worse than the last. Otherwise the many idle cells of a
/// large board would outweigh the few that matter.
const NATURAL: usize = 8;
const FADE: i32 = 12;
/// Where the middle column is best, how much less natural a move is for each half column that it lies from the middle.
const PULL: i32 = 8;

/// A search, and the sight that it takes.
pub(super) struct Search {
    pub sight: i32,
    depth: u8,
    /// Where the rules have a network, the depth of a search with it that takes this one's place.
    learned_depth: Option<u8>,
    /// A move this far behind the best is not played.
    margin: i32,
    /// The budget, in nodes of the Standard board.
    work: u64,
}

pub(super) const SEARCHES: [Search; 8] = [
    Search {
        sight: 230,
        depth: 1,
        learned_depth: None,
        margin: 400,
        work: 3000,
    },
    Search {
        sight: 290,
        depth: 2,
        learned_depth: None,
        margin: 300,
        work: 3000,
    },
    Search {
        sight: 350,
        depth: 3,
        learned_depth: None,
        margin: 200,
        work: 4000,
    },
    Search {
        sight: 420,
        depth: 4,
        learned_depth: None,
        margin: 150,
        work: 6000,
    },
    Search {
        sight: 490,
        depth: 5,
        learned_depth: None,
        margin: 100,
        work: 8000,
    },
    Search {
        sight: 570,
        depth: 6,
        learned_depth: Some(4),
        margin: 70,
        work: 12_000,
    },
    Search {
        sight: 650,
        depth: 8,
        learned_depth: Some(6),
        margin: 50,
        work: 35_000,
    },
    Search {
        sight: 750,
        depth: 11,
        learned_depth: Some(12),
        margin: 20,
        work: 100_000,
    },
];

/// The moves that a player would consider, each with how good it looks.
pub(super) struct View {
    moves: Vec<(Cell, i32)>,
    pub nodes: u64,
    /// What the nodes cost, in those of the Standard board.
    pub work: u64,
}

impl View {
    /// Each move with a weight that its chance is in proportion to.
    pub fn weights(&self, focus: i32) -> impl Iterator<Item = (Cell, u64)> + Clone {
        let best = self
            .moves
            .iter()
            .map(|&(_, value)| value)
            .max()
            .unwrap_or(0);
        self.moves
            .iter()
            .map(move |&(cell, value)| (cell, halved((best - value) * focus / (10_240 / BIT))))
    }
}

/// A legal move at a glance. Each sight is the least that notices the fact, and `None` where it is no fact.
struct Candidate {
    cell: Cell,
    appeal: i32,
    wins: Option<i32>,
    blocks: Option<i32>,
    /// It loses on the spot, or lets the opponent win on top of it.
    is_harmful: Option<i32>,
}

/// A position that is not over, ready to be looked at with any sight.
pub(super) struct Scene<'a> {
    position: &'a Position,
    board: &'a Board,
    moves: Vec<Candidate>,
}

impl<'a> Scene<'a> {
    pub fn new(position: &'a Position, board: &'a Board) -> Self {
        let rules = position.rules();
        let mover = position.mover();
        let opponent = position.mover().opponent();
        let pull = if rules.gravity() && rules.lines_win() && !rules.wrap() {
            PULL
        } else {
            0
        };
        let middle = i32::from(position.rules().width()) + 1;
        let sight =
            |task: i32, cell, player| task - PLAINNESS.notices(position, cell, player) as i32;
        let [wins, their_wins] = [mover, opponent].map(|player| board.wins(player));
        let self_defeats = board.self_defeats();
        let harm = |cell: Cell| {
            if self_defeats.contains(cell.into()) {
                return Some(sight(TO_BLOCK, cell, mover));
            }
            let above = board
                .is_under_threat(cell.into())
                .then(|| position.rules().above(cell))??;
            Some(sight(TO_LOOK_ABOVE, above, opponent))
        };
        let candidate = |cell: Cell| Candidate {
            cell,
            appeal: board.urgency(cell.into())
                - pull * (2 * i32::from(cell.column()) - middle).abs(),
            wins: wins
                .contains(cell.into())
                .then(|| sight(TO_WIN, cell, mover)),
            blocks: their_wins
                .contains(cell.into())
                .then(|| sight(TO_BLOCK, cell, opponent)),
            is_harmful: harm(cell),
        };
        let mut moves: Vec<Candidate> = position.legal_moves().into_iter().map(candidate).collect();

        // To a player who misses the line, a cell that ends the game looks like any other.
        let quiet: Vec<i32> = moves
            .iter()
            .filter(|it| !it.is_urgent())
            .map(|it| it.appeal)
            .collect();
        let usual = quiet.iter().sum::<i32>() / quiet.len().max(1) as i32;
        moves
            .iter_mut()
            .filter(|it| it.is_urgent())
            .for_each(|it| it.appeal = usual);

        moves.sort_by(|a, b| {
            b.appeal
                .cmp(&a.appeal)
                .then_with(|| position.rules().tie_order(a.cell, b.cell))
        });
        (1..)
            .zip(moves.iter_mut().skip(NATURAL))
            .for_each(|(place, it)| it.appeal -= place * FADE);
        Self {
            position,
            board,
            moves,
        }
    }

    /// The sights at which the view may change, in order.
    pub fn thresholds(&self) -> Vec<i32> {
        let facts = self
            .moves
            .iter()
            .flat_map(|it| [it.wins, it.blocks, it.is_harmful])
            .flatten();
        let mut sights: Vec<i32> = facts.chain(SEARCHES.map(|search| search.sight)).collect();
        sights.sort_unstable();
        sights.dedup();
        sights
    }

    pub fn view(&self, sight: i32) -> View {
        let has_choice = self.moves.len() > 1 && !self.moves.iter().any(Candidate::is_urgent);
        match SEARCHES.iter().rfind(|search| search.sight <= sight) {
            Some(search) if has_choice => self.search(search),
            _ => self.glance(sight),
        }
    }

    /// The wins that it notices, or else the blocks, or else the moves in which it sees no harm.
    fn glance(&self, sight: i32) -> View {
        let sees = |fact: Option<i32>| fact.is_some_and(|needed| needed <= sight);
        let priority = |it: &Candidate| (sees(it.wins), sees(it.blocks), !sees(it.is_harmful));
        let highest = self.moves.iter().map(priority).max();
        let moves = self
            .moves
            .iter()
            .filter(|it| Some(priority(it)) == highest)
            .map(|it| (it.cell, it.appeal));
        View {
            moves: moves.collect(),
            nodes: self.moves.len() as u64,
            work: 0,
        }
    }

    /// The quickest wins that it finds, or the slowest losses, or else the moves that are close to the best.
    fn search(
        &self,
        &Search {
            depth,
            learned_depth,
            margin,
            work,
            ..
        }: &Search,
    ) -> View {
        let board = self.board.clone();
        let mut lookahead = Lookahead::of_board(self.position, &board);
        let plan = |depth| Plan {
            depth,
            full_depth: 0,
            margin,
            breadth: 24,
        };
        let rules = self.position.rules();
        let (nodes, cost) = match learned_depth.zip(Network::embedded_for(rules)) {
            Some((depth, network)) => (
                lookahead.work_learned(plan(depth), board, work),
                judged_cost(rules, Some(network)),
            ),
            None => (
                lookahead.work(plan(depth), board, work),
                judged_cost(rules, None),
            ),
        };
        let best = lookahead.moves()[0].1;
        let floor = best.worth()
            - if best.last_disc().is_some() {
                1
            } else {
                margin
            };
        let moves = lookahead
            .moves()
            .iter()
            .map(|&(cell, value)| (cell, value.worth()))
            .filter(|it| it.1 > floor);
        View {
            moves: moves.collect(),
            nodes: nodes + self.moves.len() as u64,
            work: nodes * cost,
        }
    }
}

impl Candidate {
    fn is_urgent(&self) -> bool {
        self.wins.or(self.blocks).is_some()
    }
}
