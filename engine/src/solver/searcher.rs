//! One thread's share of the solver: it takes a proof's probes and hands each to the search that fits the rules.

use std::collections::VecDeque;

use super::facts::{Finding, Subject};
use super::geometry::LastGeometry;
use super::gravity::order::Weights;
use super::meter::Meter;
use super::method::Method;
use super::proof::Proof;
use super::table::{Busy, NearTable, Shared};
use super::two_discs::move_bounds;
use super::{CostlyNodes, Goal, Solution, Solver, general, gravity, no_gravity};
use crate::book::Books;
use crate::{Bounds, Cell, Position, Score};

/// Searchers on one proof start again from its root this often at most, to leave subtrees that another has settled.
const RESTART_NODES: u64 = 20_000;

/// What a search needs beside its position.
pub(super) struct Context<'a> {
    pub meter: Meter<'a>,
    pub near: &'a mut NearTable,
    pub geometry: &'a mut LastGeometry,
    pub shared: Shared<'a>,
    pub busy: &'a Busy,
    pub books: &'a Books,
    pub costly: &'a mut CostlyNodes,
    pub weights: [Weights; 4],
    /// The last move seen to reach its node's `beta`, with the plies left there.
    pub cut: Option<(i32, Cell)>,
    /// Whether to keep out of the shared table.
    pub alone: bool,
}

/// A thread's handle on a [`Solver`], with a small table of its own. Keep it for the life of the thread.
///
/// The search recurses once for each move, so give the thread 8 MB of stack for the largest boards.
pub struct Searcher {
    pub(super) solver: Solver,
    pub(super) near: NearTable,
    pub(super) geometry: LastGeometry,
    pub(super) weights: [Weights; 4],
    pub(crate) costly: CostlyNodes,
    /// Whether to use the general search even where a tuned one would serve.
    pub(super) is_general: bool,
}

impl Searcher {
    /// Makes it use the search for any rules on the plain game too, so that tests and benchmarks can compare the two.
    #[must_use]
    pub fn with_general_search(self) -> Self {
        Self {
            is_general: true,
            ..self
        }
    }

    /// The solver whose tables it shares.
    pub fn solver(&self) -> &Solver {
        &self.solver
    }

    /// Works on the proof until it is complete or `stop` says so, and returns the nodes searched.
    ///
    /// `stop` is given the nodes so far, about every 100 µs. A later call, on any searcher, goes on with little lost,
    /// and searchers that work on one proof at once split the work.
    pub fn prove(&mut self, proof: &Proof, stop: &mut dyn FnMut(u64) -> bool) -> u64 {
        let mut nodes = 0;
        let mut stopped = false;
        while !stopped && let Some(mut assignment) = proof.assign() {
            let position = assignment.position;
            let played = assignment.played;
            let probe = assignment.probe;
            let mut interrupt = |more: u64| {
                stopped = stop(nodes + more);
                stopped
                    || assignment.is_stale()
                    || assignment.has_company() && more > RESTART_NODES.max(nodes / 32)
            };
            let (found, more) = match played {
                None if probe.subject == Subject::AnyMove => {
                    self.find_move(&position, probe.beta, &mut interrupt)
                }
                None if probe.subject == Subject::WinByDrops => self.search(
                    Method::DropsOnly,
                    &position,
                    probe.beta,
                    None,
                    &mut interrupt,
                ),
                None => self.ask(&position, probe.beta, None, &mut interrupt),
                Some(cell) => {
                    let (found, more) =
                        self.ask_of_move(&position, cell, probe.beta, &mut interrupt);
                    (found.map(Finding::from), more)
                }
            };
            nodes += more;
            if let Some(found) = found {
                assignment.finish(found);
                stopped = !proof.is_complete() && stop(nodes);
            }
        }
        nodes
    }

    /// Proves the goal however long that takes, and returns the solution and the nodes searched.
    pub fn solve(
        &mut self,
        position: &Position,
        goal: Goal,
    ) -> Result<(Solution, u64), super::GameOver> {
        let proof = self.solver.proof(position, goal)?;
        let nodes = self.prove(&proof, &mut |_| false);
        Ok((proof.solution(), nodes))
    }

    /// Whether the position's score is at least `beta`, unless stopped, and the nodes searched.
    pub(crate) fn reaches(
        &mut self,
        position: &Position,
        beta: Score,
        stop: &mut dyn FnMut(u64) -> bool,
    ) -> (Option<bool>, u64) {
        let (found, nodes) = self.ask(position, beta, None, stop);
        (found.map(|found| found.bounds.min >= beta), nodes)
    }

    /// A winning move, in a position that is known to have one.
    pub(crate) fn winning_move(&mut self, position: &Position) -> Option<Cell> {
        let (found, _) = self.find_move(position, Score(1), &mut |_| false);
        found?.by
    }

    /// A move that scores `beta`, in a position that does, unless stopped, and the nodes searched.
    ///
    /// The moves take turns that grow, since one that falls short can cost far more to refute than the right one to
    /// prove. Most often the table still has the right one, and the first round finds it.
    fn find_move(
        &mut self,
        position: &Position,
        beta: Score,
        stop: &mut dyn FnMut(u64) -> bool,
    ) -> (Option<Finding>, u64) {
        let mut moves = VecDeque::from(move_bounds(position));
        let mut nodes = 0;
        let mut turn = 0;
        let mut stopped = false;
        while !stopped && let Some((cell, known)) = moves.pop_front() {
            let (found, more) = self.ask_of_move(position, cell, beta, &mut |more| {
                stopped = stop(nodes + more);
                stopped || more > turn
            });
            nodes += more;
            match found {
                Some(bounds) if bounds.min >= beta => {
                    return (
                        Some(Finding {
                            bounds: Bounds {
                                min: bounds.min,
                                ..Bounds::widest(position)
                            },
                            by: Some(cell),
                        }),
                        nodes,
                    );
                }
                Some(_) => {}
                None => moves.push_back((cell, known)),
            }
            turn = nodes / 8;
        }
        // No move is left only if a book is wrong about the position. Its first move then stands in, so that the proof ends.
        let by = position.legal_moves().first().copied();
        (
            (!stopped).then_some(Finding {
                bounds: Bounds {
                    min: beta,
                    ..Bounds::widest(position)
                },
                by,
            }),
            nodes,
        )
    }

    /// Like [`ask`](Self::ask), about the score of a move.
    fn ask_of_move(
        &mut self,
        position: &Position,
        cell: Cell,
        beta: Score,
        stop: &mut dyn FnMut(u64) -> bool,
    ) -> (Option<Bounds>, u64) {
        let (found, nodes) = self.ask(
            &position.after_unchecked(cell),
            Score(1 - beta.0),
            None,
            stop,
        );
        (found.map(|found| -found.bounds), nodes)
    }

    /// Bounds that settle whether the score is at least `beta`, unless stopped, and the nodes searched.
    ///
    /// Tuning gives a `budget`: the nodes before `stop` is first asked, with no use of the shared table.
    pub(super) fn ask(
        &mut self,
        position: &Position,
        beta: Score,
        budget: Option<u64>,
        stop: &mut dyn FnMut(u64) -> bool,
    ) -> (Option<Finding>, u64) {
        let method = if self.is_general {
            Method::General
        } else {
            Method::of(position.rules())
        };
        self.search(method, position, beta, budget, stop)
    }

    fn search(
        &mut self,
        method: Method,
        position: &Position,
        beta: Score,
        budget: Option<u64>,
        stop: &mut dyn FnMut(u64) -> bool,
    ) -> (Option<Finding>, u64) {
        if let Some(score) = Score::of_finished(position) {
            return (Some(Bounds::exactly(score).into()), 0);
        }
        let rules = position.rules();
        let inner = &*self.solver.0;
        self.near.use_for(rules, method);
        let context = Context {
            meter: Meter::new(budget.unwrap_or(method.poll_interval(rules)), stop),
            near: &mut self.near,
            geometry: &mut self.geometry,
            shared: inner.tables.shared(rules, method),
            busy: &inner.busy,
            books: &inner.books,
            costly: &mut self.costly,
            cut: None,
            weights: self.weights,
            alone: budget.is_some(),
        };
        let (value, Context { meter, cut, .. }) = match method {
            Method::Tuned if rules.gravity() => {
                gravity::search(context, inner.simd, position, beta.0.into())
            }
            Method::Tuned => no_gravity::search(context, position, beta.0.into()),
            Method::General | Method::DropsOnly => {
                general::search(context, method, position, beta.0.into())
            }
        };
        let value = Score(value as i8);
        let widest = Bounds::widest(position);
        let bounds = if value >= beta {
            Bounds {
                min: value,
                ..widest
            }
        } else {
            Bounds {
                max: value,
                ..widest
            }
        };
        let by = cut
            .filter(|&(left, _)| left == i32::from(position.plies_left()))
            .map(|(_, cell)| cell);
        (
            (!meter.stopped).then_some(Finding { bounds, by }),
            meter.nodes,
        )
    }
}
