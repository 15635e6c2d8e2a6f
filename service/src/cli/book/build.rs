//! `fourcast book build`.

use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use fourcast_engine::book::{Book, BookEntry};
use fourcast_engine::bookmaking::{
    BuildError, WinProver, costly_win, hint_entries, layer, most_met_first, positions_met,
    proof_ends, winners_positions,
};
use fourcast_engine::lookahead::LookaheadTable;
use fourcast_engine::network::Network;
use fourcast_engine::solver::{Goal, Solver, SolverOptions};
use fourcast_engine::{Position, Rules};

use super::checkpoint::Checkpoint;
use super::walk::Walker;
use super::{grid, parallel};
use crate::cli::Failure;
use crate::cli::engine::SolverArgs;
use crate::cli::rules::RulesArgs;

/// Neighbours in a layer share much of their trees, so a thread takes this many at a time.
const LAYER_RUN: usize = 16;
/// A layer with more positions takes so long that it is worth playing games to find where to start.
const LONG_LAYER: usize = 100_000;
/// What a proof leaves for the service to find again: a fraction of what one worker searches in the default second,
/// since its table is then smaller, and cold.
const TRY_NODES: u64 = 300_000;
/// On Large that makes some thousands of positions, each of which takes a lookahead to list.
const MOST_PROOF_PLY: u8 = 10;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Kind {
    /// The exact score of every position of up to --ply discs
    Layer,
    /// What hints need in the positions that --games games meet, beyond the embedded books and up to --ply discs
    Games,
    /// The costly part of a proof that the first player wins, shared out as the positions of --ply discs
    Proof,
}

#[derive(clap::Args)]
pub struct Args {
    /// What to put in the book
    #[arg(long, value_enum, default_value_t = Kind::Layer, ignore_case = true)]
    kind: Kind,
    /// The discs in the positions to solve; every move is then known one ply earlier. A proof of PopOut takes none
    #[arg(long, value_name = "N")]
    ply: Option<u8>,
    /// How many games between the levels choose the positions of --kind games, or the order of a large layer
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    games: u32,
    /// A network from `fourcast train --for-proof`, to choose the moves of --kind proof
    #[arg(long, value_name = "FILE")]
    net: Option<PathBuf>,
    /// The book to write; progress is kept in FILE.partial, and a new run goes on from there
    #[arg(long, value_name = "FILE")]
    output: PathBuf,
    /// Solve only part I of N, for `book merge` to join
    #[arg(long, value_name = "I/N", value_parser = fraction)]
    shard: Option<(usize, usize)>,
    /// The number of the first shard; a Kubernetes Indexed Job counts from 0
    #[arg(long, value_name = "0|1", default_value_t = 1, value_parser = clap::value_parser!(u8).range(..=1))]
    shard_base: u8,
    #[command(flatten)]
    rules: RulesArgs,
    #[command(flatten)]
    solver: SolverArgs,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let rules = args.rules.rules()?;
    let base = usize::from(args.shard_base);
    let (number, shards) = args.shard.unwrap_or((base, 1));
    let shard = number.checked_sub(base).filter(|&shard| shard < shards);
    let shard = shard.ok_or_else(|| {
        format!(
            "there is no shard {number}; they go from {base} to {}",
            shards - 1 + base
        )
    })?;

    let is_pop_out_proof = args.kind == Kind::Proof && !rules.discs_stay();
    if !rules.is_plain() && !is_pop_out_proof {
        return Err(BuildError::Variant.into());
    }
    let ply = match args.ply {
        Some(ply) => ply,
        None if is_pop_out_proof => 0,
        None => return Err("give --ply, the discs in the positions to solve".into()),
    };

    let layer = (args.kind == Kind::Layer).then_some(ply);
    let checkpoint = Checkpoint::open(&args.output, rules, layer)?;
    let build = Build {
        args,
        rules,
        ply,
        checkpoint: &checkpoint,
        shard,
        shards,
    };
    let built = match args.kind {
        Kind::Layer => build.layer(),
        Kind::Games => build.games(),
        Kind::Proof if is_pop_out_proof => build.pop_out_proof(),
        Kind::Proof => build.proof(),
    };
    built.inspect_err(|_| checkpoint.abandon())?;
    checkpoint.finish()
}

struct Build<'a> {
    args: &'a Args,
    rules: Rules,
    ply: u8,
    checkpoint: &'a Checkpoint,
    shard: usize,
    shards: usize,
}

impl Build<'_> {
    fn layer(&self) -> Result<(), Failure> {
        let mut positions = layer(self.rules, self.ply)?;
        let solved = self.checkpoint.book();
        let [start, end] =
            [self.shard, self.shard + 1].map(|shard| positions.len() * shard / self.shards);
        positions.truncate(end);
        positions.drain(..start);
        let mut positions = if positions.len() > LONG_LAYER {
            most_met_first(&embedded_solver()?, &positions, self.args.games)
        } else {
            positions.iter().collect()
        };
        positions.retain(|position| solved.score(position).is_none());
        let solver = self.solver(Vec::new())?;
        parallel::for_each(
            &self.args.solver,
            &positions,
            LAYER_RUN,
            || solver.searcher(),
            |searcher, &position| {
                let (solution, _) = searcher.solve(position, Goal::Position { weak: false })?;
                self.checkpoint
                    .add([(*position, BookEntry::new(solution.bounds, None))])
            },
        )
    }

    fn games(&self) -> Result<(), Failure> {
        // The list must not depend on what this shard has solved, or the shards would not agree on it.
        let embedded = embedded_solver()?;
        let mut positions = self.dealt(positions_met(
            &embedded,
            self.rules,
            self.ply,
            self.args.games,
        ));
        let solver = self.solver([Book::embedded(), vec![self.checkpoint.book()]].concat())?;
        positions.retain(|position| {
            solver
                .proof(position, Goal::Hint)
                .is_ok_and(|proof| !proof.is_complete())
        });
        parallel::for_each(
            &self.args.solver,
            &positions,
            1,
            || solver.searcher(),
            |searcher, position| self.checkpoint.add(hint_entries(searcher, position)?),
        )
    }

    fn proof(&self) -> Result<(), Failure> {
        if !self.rules.gravity() {
            return Err(
                "a proof keeps moves, which books do only with gravity; use --kind layer".into(),
            );
        }
        if self.ply > MOST_PROOF_PLY {
            return Err(
                format!("a proof is shared out at a --ply of at most {MOST_PROOF_PLY}").into(),
            );
        }
        let guide = self.args.net.as_deref().map(Network::open).transpose()?;
        if guide
            .as_ref()
            .is_some_and(|guide| guide.rules() != self.rules)
        {
            return Err(
                "the network of --net is for other rules; train one with the same rules flags"
                    .into(),
            );
        }
        let table = || LookaheadTable::with_networks(Vec::from_iter(guide.clone()));
        let mut positions = winners_positions(self.rules, self.ply, &mut table());
        if self.shards > 1 {
            // The earlier positions rest on every shard's, so they wait for a run on the merged book.
            let deepest = positions.iter().map(Position::ply).max();
            positions.retain(|position| Some(position.ply()) == deepest);
        }
        let solver = self.solver(vec![self.checkpoint.book()])?;
        let first_player_wins = AtomicBool::new(false);
        let prove = |prover: &mut WinProver, position: &Position| {
            let wins = self.settle(|entries| prover.step(position, entries))?;
            if position.ply() == 0 {
                first_player_wins.store(wins, Relaxed);
                let verdict = if wins { "wins" } else { "cannot force a win" };
                report!("The first player {verdict}.");
            }
            Ok(())
        };
        let prover = || WinProver::new(&solver, table(), TRY_NODES);
        parallel::for_each(&self.args.solver, &self.dealt(positions), 1, prover, prove)?;
        drop(solver);
        if first_player_wins.into_inner() {
            self.close_gaps(table)?;
        }
        Ok(())
    }

    /// Goes down from the empty board, through every reply, for as long as the win is costly to find.
    fn pop_out_proof(&self) -> Result<(), Failure> {
        if self.shards > 1 || self.args.net.is_some() {
            return Err("a proof of PopOut takes no --shard and no --net".into());
        }
        let keep_if_costly = |(): &mut (), end: &Position| {
            let entry = costly_win(end, self.args.solver.options(1))
                .map_err(|error| format!("cannot prove {}: {error}", grid(end)))?;
            self.checkpoint.add(entry.map(|entry| (*end, entry)))
        };
        let mut searched = HashSet::new();
        loop {
            let mut ends = proof_ends(&self.checkpoint.book())?;
            ends.retain(|&end| searched.insert(end));
            if ends.is_empty() {
                report!("The first player wins.");
                return Ok(());
            }
            parallel::for_each(&self.args.solver, &ends, 1, || (), keep_if_costly)?;
        }
    }

    /// Takes a prover's steps until they say whether the mover wins, and keeps the entries on the way.
    fn settle(
        &self,
        mut step: impl FnMut(&mut Vec<(Position, BookEntry)>) -> Option<bool>,
    ) -> Result<bool, Failure> {
        loop {
            let mut entries = Vec::new();
            let wins = step(&mut entries);
            self.checkpoint.add(entries)?;
            if let Some(wins) = wins {
                return Ok(wins);
            }
        }
    }

    /// Keeps the positions that the proof left out only because its tables were warm.
    fn close_gaps(&self, table: impl Fn() -> LookaheadTable + Sync) -> Result<(), Failure> {
        let mut walker = Walker::default();
        loop {
            let book = self.checkpoint.book();
            let gaps = walker.find_gaps(&book, &self.args.solver)?;
            if gaps.is_empty() {
                return Ok(());
            }
            let close = |(): &mut (), gap: &Position| {
                let cold = self.solver(vec![book.clone()])?;
                let mut prover = WinProver::new(&cold, table(), TRY_NODES);
                self.settle(|entries| prover.step_in_gap(gap, entries))
                    .map(drop)
            };
            parallel::for_each(&self.args.solver, &gaps, 1, || (), close)?;
        }
    }

    /// This shard's part of a list that is in order of importance: every so many, in turn.
    fn dealt(&self, positions: Vec<Position>) -> Vec<Position> {
        positions
            .into_iter()
            .skip(self.shard)
            .step_by(self.shards)
            .collect()
    }

    fn solver(&self, books: Vec<Book>) -> Result<Solver, Failure> {
        let options = self.args.solver.options(self.args.solver.workers());
        Ok(Solver::dedicated(
            self.rules,
            SolverOptions { books, ..options },
        )?)
    }
}

/// A solver for reading the embedded books, not for searching.
fn embedded_solver() -> Result<Solver, Failure> {
    Ok(Solver::new(SolverOptions {
        books: Book::embedded(),
        table_mb: 1,
        ..SolverOptions::default()
    })?)
}

fn fraction(text: &str) -> Result<(usize, usize), &'static str> {
    let number = |text: &str| text.trim().parse::<u16>().ok().map(usize::from);
    let parts = text
        .split_once('/')
        .and_then(|(part, whole)| number(part).zip(number(whole)));
    parts
        .filter(|&(_, whole)| whole > 0)
        .ok_or("expected a shard and the number of shards, such as 3/8")
}
