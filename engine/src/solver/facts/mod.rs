//! What is proven so far about a position and its moves, and which searches the goal still needs.

mod deepening;

use super::solution::{Goal, Solution};
use super::two_discs::move_bounds;
use super::window;
use crate::book::Books;
use crate::{Bounds, Cell, Outcome, Position, Score};

/// Whose score a search is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Subject {
    Root,
    /// Whichever move is soonest shown to score `beta`, which the position is known to.
    AnyMove,
    /// The position, for a mover who makes only drops until the winning move. A failure proves nothing.
    WinByDrops,
    /// A place in the moves.
    Move(usize),
    /// A candidate for the next move of the line of best play, while that has so many moves.
    Line(usize, Cell),
}

/// One question for the search: is the subject's score, for the player who moves there, at least `beta`?
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Probe {
    pub subject: Subject,
    pub beta: Score,
}

/// What a search proved.
pub(super) struct Finding {
    pub bounds: Bounds,
    /// A move that reaches the lower bound, if the search saw one. A partial answer can then name it.
    pub by: Option<Cell>,
}

impl From<Bounds> for Finding {
    fn from(bounds: Bounds) -> Self {
        Self { bounds, by: None }
    }
}

/// The end of the line of best play.
struct Tip {
    position: Position,
    /// What a move there must score to count as best.
    target: Score,
    /// The moves not yet ruled out, last in tie order first.
    candidates: Vec<Cell>,
}

pub(super) struct Facts {
    position: Position,
    /// Whether the position is its own mirror image.
    is_symmetric: bool,
    /// Whether searches are given the mirror image. A book's proof is walked in one image of each position, and the
    /// other, whose moves are tried in another order, need not cost the same.
    searches_image: bool,
    goal: Goal,
    /// The score of the best move.
    bounds: Bounds,
    /// The most that a [`Subject::WinByDrops`] may still score.
    drops_only_max: Score,
    /// In tie order.
    moves: Vec<(Cell, Bounds)>,
    line: Vec<Cell>,
    tip: Option<Tip>,
}

impl Facts {
    /// What the books and a look at the next two discs show.
    pub fn new(position: &Position, goal: Goal, books: &Books) -> Self {
        let mut moves = move_bounds(position);
        if books.cover(position.rules()) {
            for (cell, bounds) in &mut moves {
                if bounds.score().is_none()
                    && let Some(entry) = books.entry(&position.after_unchecked(*cell))
                {
                    *bounds = bounds.intersect(-entry.bounds);
                }
            }
        }
        let mut facts = Self {
            position: *position,
            is_symmetric: position.is_symmetric(),
            searches_image: books.have_only_proof(position.rules()) && position.canonical().1,
            goal,
            bounds: Bounds::widest(position),
            drops_only_max: Bounds::widest(position).max,
            moves,
            line: Vec::new(),
            tip: None,
        };
        match books.entry(position) {
            Some(entry) => facts.take_in(
                Subject::Root,
                Finding {
                    bounds: entry.bounds,
                    by: entry.by,
                },
            ),
            None => facts.deduce(),
        }
        facts
    }

    pub fn solution(&self) -> Solution {
        if self.is_contradictory() {
            return self.without_books();
        }
        let complete = self.probes().is_empty();
        Solution {
            bounds: self.score(),
            moves: self.moves.clone(),
            line: self.line.clone(),
            complete,
        }
        .tidied(&self.position, self.goal)
    }

    /// The position's score: that of its best move, or a draw if the mover may claim one and that is better.
    fn score(&self) -> Bounds {
        if !self.position.can_claim_draw() {
            return self.bounds;
        }
        Bounds {
            min: self.bounds.min.max(Score::DRAW),
            max: self.bounds.max.max(Score::DRAW),
        }
    }

    /// Whether some score is left with no value to take. Only a false book can bring that about.
    pub fn is_contradictory(&self) -> bool {
        let is_empty = |bounds: &Bounds| bounds.min > bounds.max;
        is_empty(&self.bounds) || self.moves.iter().any(|(_, bounds)| is_empty(bounds))
    }

    /// What the next two discs show. After a contradiction nothing else can be trusted, since searches read books too.
    fn without_books(&self) -> Solution {
        Self::new(&self.position, self.goal, &Books::new(Vec::new())).solution()
    }

    /// The searches to do next, any of which may run beside the others. None are left when the goal is met, or after a
    /// contradiction.
    pub fn probes(&self) -> Vec<Probe> {
        if self.is_contradictory() {
            return Vec::new();
        }
        if !self.position.rules().discs_stay() {
            return self.deepening_probes();
        }
        // The exact score may be far off, and meanwhile a partial answer should name a move that keeps a proven win.
        if self.position.rules().gravity()
            && !matches!(self.goal, Goal::Position { .. })
            && self.bounds.min > Score::DRAW
            && self
                .moves
                .iter()
                .all(|(_, bounds)| bounds.min <= Score::DRAW)
        {
            return vec![Probe {
                subject: Subject::AnyMove,
                beta: Score(1),
            }];
        }
        if let Some(beta) = self.question(self.bounds, self.goal.is_weak()) {
            return vec![Probe {
                subject: Subject::Root,
                beta,
            }];
        }
        if matches!(self.goal, Goal::Position { .. }) {
            return Vec::new();
        }
        let best = self.target();

        // A best move comes first, since a partial answer needs one more than it needs the others' scores.
        let first = self
            .moves
            .iter()
            .position(|(_, bounds)| bounds.max >= best)
            .unwrap_or(0);
        if let Some(beta) = self.reaches_target(self.moves[first].1) {
            return vec![Probe {
                subject: Subject::Move(first),
                beta,
            }];
        }
        self.probes_of_moves()
    }

    /// Whether a move is one of the best, if its bounds leave that open.
    fn reaches_target(&self, bounds: Bounds) -> Option<Score> {
        Some(self.target()).filter(|&target| bounds.min < target && bounds.max >= target)
    }

    /// What the goal asks about a move whether or not it is one of the best, if its bounds leave that open.
    fn own_question(&self, cell: Cell, bounds: Bounds) -> Option<Score> {
        match self.goal {
            Goal::Review { played } if played == cell => self.question(bounds, false),
            Goal::BestMoves | Goal::Review { .. } => None,
            goal => self.question(bounds, goal.is_weak() || goal == Goal::Hint),
        }
    }

    /// What the goal still asks about the moves and the line, once the position's own question is settled.
    fn probes_of_moves(&self) -> Vec<Probe> {
        let first_candidate = self
            .moves
            .iter()
            .position(|(_, bounds)| bounds.max >= self.target());
        let wants_all_best = matches!(self.goal, Goal::BestMoves | Goal::Review { .. });
        let about_move = |(place, &(cell, bounds)): (usize, &(Cell, Bounds))| {
            let is_best = self
                .reaches_target(bounds)
                .filter(|_| wants_all_best || Some(place) == first_candidate);
            let beta = self.own_question(cell, bounds).or(is_best);
            Some(Probe {
                subject: Subject::Move(place),
                beta: beta?,
            })
        };
        let mut probes: Vec<_> = self
            .moves
            .iter()
            .enumerate()
            .filter_map(about_move)
            .collect();
        if let Some(tip) = &self.tip {
            let subject = tip
                .candidates
                .last()
                .map(|&cell| Subject::Line(self.line.len(), cell));
            probes.extend(subject.map(|subject| Probe {
                subject,
                beta: tip.target,
            }));
        }
        probes
    }

    /// The position to search for a probe, and the move there if it is about one.
    pub fn locate(&self, subject: Subject) -> (Position, Option<Cell>) {
        let (position, played) = match (subject, &self.tip) {
            (Subject::Move(place), _) => (self.position, Some(self.moves[place].0)),
            (Subject::Line(_, cell), Some(tip)) => (tip.position, Some(cell)),
            _ => (self.position, None),
        };
        if self.searches_image {
            let mirror = |cell| position.rules().mirror(cell);
            (position.mirrored(), played.map(mirror))
        } else {
            (position, played)
        }
    }

    /// Takes in what a search proved of the position that [`Self::locate`] gave it.
    pub fn record(&mut self, subject: Subject, mut finding: Finding) {
        if self.searches_image {
            finding.by = finding.by.map(|cell| self.position.rules().mirror(cell));
        }
        self.take_in(subject, finding);
    }

    fn take_in(&mut self, subject: Subject, Finding { bounds: found, by }: Finding) {
        match subject {
            Subject::WinByDrops if found.min <= Score::DRAW => {
                self.drops_only_max = self.drops_only_max.min(found.max)
            }
            Subject::Root | Subject::AnyMove | Subject::WinByDrops => {
                self.bounds = self.bounds.intersect(found);
                if let Some((_, bounds)) = self.moves.iter_mut().find(|(cell, _)| Some(*cell) == by)
                {
                    *bounds = bounds.intersect(found);
                }
            }
            Subject::Move(place) => self.moves[place].1 = self.moves[place].1.intersect(found),
            Subject::Line(length, cell) => {
                let current = |tip: &&mut Tip| {
                    length == self.line.len() && tip.candidates.last() == Some(&cell)
                };
                let Some(tip) = self.tip.as_mut().filter(current) else {
                    return;
                };
                if found.min >= tip.target {
                    let position = tip.position;
                    self.extend_line(position, cell);
                } else {
                    tip.candidates.pop();
                }
            }
        }
        self.deduce();
    }

    fn question(&self, bounds: Bounds, weak: bool) -> Option<Score> {
        if weak {
            bounds
                .outcome()
                .is_none()
                .then(|| window::next_for_outcome(&self.position, bounds))
        } else {
            bounds
                .score()
                .is_none()
                .then(|| window::next(&self.position, bounds))
        }
    }

    /// What a move must score to count as best, once the position's own question is settled.
    fn target(&self) -> Score {
        self.target_at(&self.position, self.bounds)
    }

    fn target_at(&self, position: &Position, bounds: Bounds) -> Score {
        match bounds.min.outcome() {
            Outcome::Win if self.goal.is_weak() => Score(1),
            Outcome::Loss if self.goal.is_weak() => Bounds::widest(position).min,
            _ => bounds.min,
        }
    }

    /// The position scores what its best move does, and in a symmetric position a move scores what its image does.
    fn deduce(&mut self) {
        if self.is_symmetric {
            let rules = self.position.rules();
            let known = self.moves.clone();
            for (cell, bounds) in &mut self.moves {
                let image = known
                    .iter()
                    .find(|(other, _)| *other == rules.mirror(*cell));
                *bounds = image.map_or(*bounds, |&(_, found)| bounds.intersect(found));
            }
        }
        let best_of =
            |side: fn(&Bounds) -> Score| self.moves.iter().map(|(_, bounds)| side(bounds)).max();
        if let (Some(min), Some(max)) = (best_of(|bounds| bounds.min), best_of(|bounds| bounds.max))
        {
            self.bounds = self.bounds.intersect(Bounds { min, max });
        }
        let Bounds { min, max } = self.bounds;
        self.moves
            .iter_mut()
            .for_each(|(_, bounds)| bounds.max = bounds.max.min(max));
        let mut able = self
            .moves
            .iter_mut()
            .filter(|(_, bounds)| bounds.max >= min);
        if let (Some((_, only)), None) = (able.next(), able.next()) {
            only.min = min;
        }
        if let Goal::Line { weak } = self.goal
            && self.line.is_empty()
            && !self.is_contradictory()
            && self.question(self.bounds, weak).is_none()
            && let Some(&(cell, bounds)) = self
                .moves
                .iter()
                .find(|(_, bounds)| bounds.max >= self.target())
            && bounds.min >= self.target()
            && self.score() == self.bounds
        {
            self.extend_line(self.position, cell);
        }
    }

    fn extend_line(&mut self, from: Position, cell: Cell) {
        self.line.push(cell);
        let position = from.after_unchecked(cell);
        let bounds = if self.line.len().is_multiple_of(2) {
            self.bounds
        } else {
            -self.bounds
        };
        let target = self.target_at(&position, bounds);
        let candidates = move_bounds(&position)
            .into_iter()
            .rev()
            .filter(|(_, bounds)| bounds.max >= target);
        self.tip = Some(Tip {
            position,
            target,
            candidates: candidates.map(|(cell, _)| cell).collect(),
        });
    }
}
