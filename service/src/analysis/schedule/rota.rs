//! Whose turn it is: the rule by which long jobs share the workers, free of threads and clocks.
//!
//! A *lane* is one caller, however many jobs it waits for. A *claim* is one wait of a lane for a job. Lanes and jobs
//! each have a clock that runs while they are served, and the next turn goes to the claim whose later clock is the
//! earliest. So a batch gets one caller's share, and so does a job that many callers wait for.

use std::collections::{BTreeMap, HashMap, VecDeque};
use std::time::Duration;

/// How far behind the others a newcomer's clock starts. A search that needs no more never waits for a long one.
const HEAD_START: Duration = Duration::from_millis(25);
/// More workers on one job mostly repeat each other's work.
const MOST_WORKERS_ON_A_JOB: usize = 8;

/// Names one claim.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim {
    lane: u64,
    job: u64,
    number: u64,
}

/// A turn of one worker.
pub struct Turn<T> {
    /// The claim that it serves.
    pub claim: Claim,
    /// What came with the claim.
    pub task: T,
    /// Whether another worker leads the job, and this one is spare.
    pub helping: bool,
    /// Whether some job is left without a worker.
    pub contended: bool,
    /// The time that the job has been led so far.
    pub age: Duration,
}

struct Lane<T> {
    /// In the order of their next turns.
    claims: VecDeque<(Claim, T)>,
    workers: usize,
    clock: Duration,
}

#[derive(Default)]
struct Job {
    claims: usize,
    workers: usize,
    led: bool,
    clock: Duration,
    age: Duration,
}

/// The claims that wait for workers.
pub struct Rota<T> {
    lanes: BTreeMap<u64, Lane<T>>,
    jobs: HashMap<u64, Job>,
    claims_made: u64,
    /// The latest clock that has had a turn, less the head start. No clock counts as earlier.
    floor: Duration,
}

impl<T: Clone> Rota<T> {
    pub fn new() -> Self {
        Self { lanes: BTreeMap::new(), jobs: HashMap::new(), claims_made: 0, floor: Duration::ZERO }
    }

    /// Adds a claim, ahead of the lane's others, since it has had the least time.
    pub fn add(&mut self, lane: u64, job: u64, task: T) -> Claim {
        self.claims_made += 1;
        let claim = Claim { lane, job, number: self.claims_made };
        self.jobs.entry(job).or_default().claims += 1;
        let empty = || Lane { claims: VecDeque::new(), workers: 0, clock: Duration::ZERO };
        self.lanes.entry(lane).or_insert_with(empty).claims.push_front((claim, task));
        claim
    }

    /// Takes a claim out, if it is still there.
    pub fn remove(&mut self, claim: Claim) -> Option<T> {
        let claims = &mut self.lanes.get_mut(&claim.lane)?.claims;
        let (_, task) = claims.remove(claims.iter().position(|(other, _)| *other == claim)?)?;
        self.jobs.get_mut(&claim.job)?.claims -= 1;
        self.forget_if_idle(claim);
        Some(task)
    }

    /// Gives a free worker its next turn, which it must hand back to [`end_turn`](Self::end_turn).
    pub fn begin_turn(&mut self) -> Option<Turn<T>> {
        let candidates = self.lanes.iter().filter_map(|(&id, lane)| {
            let job_at = |place: usize| &self.jobs[&lane.claims[place].0.job];
            let mut places = 0..lane.claims.len();
            let place = places.clone().find(|&place| !job_at(place).led);
            let place = place.or_else(|| places.find(|&place| job_at(place).workers < MOST_WORKERS_ON_A_JOB))?;
            let job = job_at(place);
            let clock = lane.clock.max(job.clock).max(self.floor);
            Some((job.led, lane.workers.max(job.workers), clock, lane.clock, id, place))
        });
        let (helping, _, clock, _, lane, place) = candidates.min()?;

        let lane = self.lanes.get_mut(&lane)?;
        let (claim, task) = lane.claims.remove(place)?;
        lane.claims.push_back((claim, task.clone()));
        lane.workers += 1;
        lane.clock = lane.clock.max(self.floor);
        let job = self.jobs.get_mut(&claim.job)?;
        job.workers += 1;
        job.led = true;
        job.clock = job.clock.max(self.floor);
        let age = job.age;
        self.floor = self.floor.max(clock.saturating_sub(HEAD_START));
        let contended = self.jobs.values().any(|job| !job.led && job.claims > 0);
        Some(Turn { claim, task, helping, contended, age })
    }

    /// Records what a turn took. Help is free, since nobody else wanted the worker.
    pub fn end_turn(&mut self, turn: &Turn<T>, took: Duration) {
        let (Some(lane), Some(job)) = (self.lanes.get_mut(&turn.claim.lane), self.jobs.get_mut(&turn.claim.job)) else {
            unreachable!("a lane or job stays until its last worker has left");
        };
        lane.workers -= 1;
        job.workers -= 1;
        if !turn.helping {
            job.led = false;
            job.age += took;
            job.clock += took;
            lane.clock += took;
        }
        self.forget_if_idle(turn.claim);
    }

    fn forget_if_idle(&mut self, claim: Claim) {
        if self.lanes.get(&claim.lane).is_some_and(|lane| lane.claims.is_empty() && lane.workers == 0) {
            self.lanes.remove(&claim.lane);
        }
        if self.jobs.get(&claim.job).is_some_and(|job| job.claims == 0 && job.workers == 0) {
            self.jobs.remove(&claim.job);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SLICE: Duration = Duration::from_millis(10);

    /// Lets one worker take so many turns, and returns the tasks served.
    fn serve(rota: &mut Rota<char>, turns: usize) -> String {
        let mut turn = || {
            let turn = rota.begin_turn().unwrap();
            rota.end_turn(&turn, SLICE);
            turn.task
        };
        (0..turns).map(|_| turn()).collect()
    }

    fn turns_of(task: char, served: &str) -> usize {
        served.matches(task).count()
    }

    #[test]
    fn callers_take_turns() {
        let mut rota = Rota::new();
        for (id, task) in (0..).zip("abc".chars()) {
            rota.add(id, id, task);
        }
        assert_eq!(serve(&mut rota, 7), "abcabca");
    }

    #[test]
    fn a_batch_counts_as_one_caller_and_serves_its_items_in_turn() {
        let mut rota = Rota::new();
        for (job, task) in (0..).zip("zyx".chars()) {
            rota.add(0, job, task);
        }
        rota.add(1, 9, 'a');
        assert_eq!(serve(&mut rota, 8), "xayazaxa");
    }

    #[test]
    fn a_shared_job_gets_one_share_and_its_callers_pay_in_turn() {
        let mut rota = Rota::new();
        rota.add(0, 0, 'a');
        rota.add(1, 1, 'x');
        rota.add(2, 1, 'y');
        let served = serve(&mut rota, 100);
        assert!((49..=51).contains(&turns_of('a', &served)), "{served}");
        assert!(turns_of('x', &served).abs_diff(turns_of('y', &served)) <= 1, "{served}");
    }

    #[test]
    fn a_newcomer_goes_first_but_only_for_its_head_start() {
        let mut rota = Rota::new();
        (0..20).for_each(|id| _ = rota.add(id, id, 'a'));
        serve(&mut rota, 1000);
        rota.add(99, 99, 'n');
        let served = serve(&mut rota, 4 + 21 * 10);
        assert!(served.starts_with("nnn"), "{served}");
        assert_eq!(turns_of('n', &served), 4 + 10, "{served}");
    }

    #[test]
    fn spare_workers_help_only_while_every_job_has_a_leader() {
        let mut rota = Rota::new();
        rota.add(0, 0, 'a');
        let (leader, helper) = (rota.begin_turn().unwrap(), rota.begin_turn().unwrap());
        assert_eq!((leader.helping, helper.helping, helper.task), (false, true, 'a'));

        rota.add(1, 1, 'b');
        rota.end_turn(&helper, SLICE);
        let next = rota.begin_turn().unwrap();
        assert_eq!((next.task, next.helping, next.contended), ('b', false, false));

        let helpers = std::iter::from_fn(|| rota.begin_turn()).count();
        assert_eq!(helpers, 2 * (MOST_WORKERS_ON_A_JOB - 1));
    }

    #[test]
    fn nothing_is_kept_of_claims_that_have_gone() {
        let mut rota = Rota::new();
        let claim = rota.add(0, 0, 'a');
        let turn = rota.begin_turn().unwrap();
        assert_eq!((rota.remove(claim), rota.remove(claim)), (Some('a'), None));
        assert!(rota.begin_turn().is_none());
        rota.end_turn(&turn, SLICE);
        assert!(rota.lanes.is_empty() && rota.jobs.is_empty());
    }
}
