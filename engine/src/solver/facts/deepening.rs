//! The order of searches where the board need not fill up.
//!
//! There a question about the whole game seldom ends, and would starve all that wait behind it. So every open score is
//! narrowed by one round at a time, and the question that looks the fewest plies ahead goes first.

use super::{Facts, Probe, Subject};
use crate::solver::{Goal, window};
use crate::{Bounds, Score};

/// Questions about so many plies or fewer are cheap, and go before any search with drops only.
const CHEAP_PLIES: u8 = 9;
/// A search with drops only may look so many plies further than the exact ones have.
const DROPS_ONLY_LEAD: u8 = 10;

impl Facts {
    /// Like [`Facts::probes`], for rules under which discs do not stay.
    pub(super) fn deepening_probes(&self) -> Vec<Probe> {
        let wants_moves = !matches!(self.goal, Goal::Position { .. });
        let root = if wants_moves {
            self.bounds
        } else {
            self.score()
        };
        let Some(beta) = self.question(root, self.goal.is_weak()) else {
            return if wants_moves {
                self.soonest_first(self.probes_of_moves())
            } else {
                Vec::new()
            };
        };

        let mut probes = Vec::new();
        // A search counts the claim of a draw, so it tells how the moves fare only if the question is about a win.
        if beta > Score::DRAW || !self.position.can_claim_draw() {
            probes.push(Probe {
                subject: Subject::Root,
                beta,
            });
        }
        for (place, &(cell, bounds)) in self.moves.iter().enumerate().filter(|_| wants_moves) {
            let may_be_best = bounds.max > self.bounds.min && bounds.score().is_none();
            if may_be_best || self.own_question(cell, bounds).is_some() {
                probes.push(Probe {
                    subject: Subject::Move(place),
                    beta,
                });
            }
        }
        let mut probes = self.soonest_first(probes);
        if let Some(probe) = self.drops_only_probe(self.plies_of(probes[0].beta)) {
            probes.insert(0, probe);
        }
        probes
    }

    /// Puts each move's next round in place of the question about it, and sorts by how far ahead the probes look.
    fn soonest_first(&self, mut probes: Vec<Probe>) -> Vec<Probe> {
        for probe in &mut probes {
            if let Subject::Move(place) = probe.subject {
                probe.beta = window::next(&self.position, self.moves[place].1);
            }
        }
        probes.sort_by_key(|probe| self.plies_of(probe.beta));
        probes
    }

    /// The next search for a long win, if it is its turn, given the plies of the next exact search.
    fn drops_only_probe(&self, exact_plies: u8) -> Option<Probe> {
        let Bounds { min, max } = self.bounds;
        let beta = self.drops_only_max.min(max);
        let is_wanted = matches!(
            self.goal,
            Goal::Position { .. } | Goal::Hint | Goal::BestMoves
        );
        let is_open = min <= Score::DRAW && beta > Score::DRAW;
        let is_due =
            exact_plies > CHEAP_PLIES && self.plies_of(beta) <= exact_plies + DROPS_ONLY_LEAD;
        (is_wanted && is_open && is_due).then_some(Probe {
            subject: Subject::WinByDrops,
            beta,
        })
    }

    /// How many plies ahead "is the score at least `beta`?" looks.
    fn plies_of(&self, beta: Score) -> u8 {
        let decisive = if beta > Score::DRAW {
            beta
        } else {
            Score(beta.0 - 1)
        };
        decisive.plies(&self.position)
    }
}
