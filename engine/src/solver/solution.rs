//! What a caller wants proven, and what has been.

use std::cmp::Reverse;

use crate::{Bounds, Cell, Outcome, Position, Rules, Score};

/// What a proof has to establish.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Goal {
    /// The position's score.
    Position {
        /// The outcome is enough.
        weak: bool,
    },
    /// Every move's score.
    Moves {
        /// The outcomes are enough.
        weak: bool,
    },
    /// Every move's score, and best play to the end.
    Line {
        /// The outcomes are enough, and the line only keeps the outcome.
        weak: bool,
    },
    /// The score, the first best move in tie order and every move's outcome, in that order.
    Hint,
    /// The score, and exactly which moves reach it.
    BestMoves,
    /// The best moves, and the score of the move that was played.
    Review {
        /// The move that was played.
        played: Cell,
    },
}

impl Goal {
    pub(super) fn is_weak(self) -> bool {
        matches!(
            self,
            Self::Position { weak: true } | Self::Moves { weak: true } | Self::Line { weak: true }
        )
    }
}

/// What is proven about a position, for the player to move.
///
/// A complete solution depends on the position and the goal alone: whatever else a search learned is left out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// The position's score, which counts a draw that the mover may claim on a full board.
    pub bounds: Bounds,
    /// Every legal move, best first, with ties in [`Rules::tie_order`]. Empty for [`Goal::Position`].
    pub moves: Vec<(Cell, Bounds)>,
    /// Best play, for [`Goal::Line`]. It reaches the end of the game once the solution is complete.
    pub line: Vec<Cell>,
    /// Whether the goal is met.
    pub complete: bool,
}

impl Solution {
    /// The score of the best move. It is below the position's only where claiming a draw is better than playing on.
    pub fn best(&self, position: &Position) -> Bounds {
        if !position.can_claim_draw() || self.bounds.min > Score::DRAW {
            return self.bounds;
        }
        let moves = self.moves.iter().map(|&(_, bounds)| bounds);
        let better = |a: Bounds, b: Bounds| Bounds {
            min: a.min.max(b.min),
            max: a.max.max(b.max),
        };
        moves.reduce(better).unwrap_or(self.bounds)
    }

    /// The solution of the mirror image. Ties fall differently there, so it does not serve a hint or a line.
    #[doc(hidden)]
    pub fn mirrored(&self, rules: Rules) -> Self {
        let mut image = self.clone();
        image
            .moves
            .iter_mut()
            .for_each(|(cell, _)| *cell = rules.mirror(*cell));
        image
            .line
            .iter_mut()
            .for_each(|cell| *cell = rules.mirror(*cell));
        image.rank(rules);
        image
    }

    /// What proving `goal` would give, if this solution has every move's score and the goal needs no line.
    #[doc(hidden)]
    pub fn narrowed(&self, position: &Position, goal: Goal) -> Option<Self> {
        let scored = !self.moves.is_empty()
            && self
                .moves
                .iter()
                .all(|(_, bounds)| bounds.score().is_some());
        (scored && !matches!(goal, Goal::Line { .. })).then(|| {
            Self {
                line: Vec::new(),
                complete: true,
                ..self.clone()
            }
            .tidied(position, goal)
        })
    }

    /// Ranks the moves, after dropping from a complete solution all that the goal did not ask for.
    pub(super) fn tidied(mut self, position: &Position, goal: Goal) -> Self {
        if matches!(goal, Goal::Position { .. }) {
            self.moves.clear();
        }
        self.rank(position.rules());
        if self.complete {
            let widest = Bounds::widest(position);
            let best = self.best(position).max;
            let outcome_only = |bounds: Bounds| match bounds.min.outcome() {
                Outcome::Win => Bounds {
                    min: Score(1),
                    ..widest
                },
                Outcome::Draw => Bounds::exactly(Score::DRAW),
                Outcome::Loss => Bounds {
                    max: Score(-1),
                    ..widest
                },
            };
            for (place, (cell, bounds)) in self.moves.iter_mut().enumerate() {
                *bounds = match goal {
                    _ if goal.is_weak() => outcome_only(*bounds),
                    Goal::Hint if place > 0 => outcome_only(*bounds).intersect(Bounds {
                        max: best,
                        ..widest
                    }),
                    Goal::Review { played } if played == *cell => *bounds,
                    Goal::BestMoves | Goal::Review { .. } if bounds.min < best => Bounds {
                        max: Score(best.0 - 1),
                        ..widest
                    },
                    _ => *bounds,
                };
            }
            if goal.is_weak() {
                self.bounds = outcome_only(self.bounds);
            }
            self.rank(position.rules());
        }
        self
    }

    fn rank(&mut self, rules: Rules) {
        let merit = |bounds: &Bounds| Reverse((bounds.min, bounds.max));
        self.moves.sort_by(|(a, x), (b, y)| {
            merit(x)
                .cmp(&merit(y))
                .then_with(|| rules.tie_order(*a, *b))
        });
    }
}
