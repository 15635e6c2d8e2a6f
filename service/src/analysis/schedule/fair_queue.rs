//! Which long job a free worker serves next.
//!
//! Callers take [`Turns`], and within a caller's turns its *lanes* do. A lane is one job or one batch, so neither
//! many requests for one job nor many items get more than one share. A *wait* is one request's interest in a job.

use std::collections::{HashMap, VecDeque};
use std::time::Duration;

use super::turns::{Turn, Turns};
use crate::shares::Caller;

/// More workers on one job mostly repeat each other's work.
const MOST_WORKERS_ON_A_JOB: usize = 8;

/// What has one share of its caller's time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Lane {
    Job(u64),
    Batch(u64),
}

/// Names one wait.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wait {
    caller: Caller,
    lane: Lane,
    job: u64,
    number: u64,
}

/// A turn of one worker.
pub struct WorkerTurn<T> {
    /// The wait that it serves.
    pub wait: Wait,
    /// What came with the wait.
    pub task: T,
    /// Whether another worker leads the job, and this one is spare.
    pub helping: bool,
    /// Whether some job is left without a worker.
    pub contended: bool,
    /// The time that the job has been led so far.
    pub age: Duration,
    of_caller: Turn<Caller>,
    of_lane: Turn<Lane>,
}

#[derive(Default)]
struct Job {
    waits: usize,
    workers: usize,
    led: bool,
    age: Duration,
}

/// A lane's waits, in the order of their next turns.
type Waits<T> = VecDeque<(Wait, T)>;

/// What a job can use a free worker for. The lesser goes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Need {
    Leader,
    Helper { workers: usize },
}

/// The place of the wait that a lane would have served next: the first whose job has no leader, or else the first whose
/// job has room for a helper.
fn next_wait<T>(jobs: &HashMap<u64, Job>, waits: &Waits<T>) -> Option<(usize, Need)> {
    let mut jobs = waits.iter().map(|(wait, _)| &jobs[&wait.job]).enumerate();
    if let Some((place, _)) = jobs.clone().find(|(_, job)| !job.led) {
        return Some((place, Need::Leader));
    }
    let (place, job) = jobs.find(|(_, job)| job.workers < MOST_WORKERS_ON_A_JOB)?;
    let workers = job.workers;
    Some((place, Need::Helper { workers }))
}

/// The waits for workers.
pub struct FairQueue<T> {
    callers: Turns<Caller, Turns<Lane, Waits<T>>>,
    jobs: HashMap<u64, Job>,
    waits_made: u64,
}

impl<T: Clone> FairQueue<T> {
    pub fn new() -> Self {
        Self {
            callers: Turns::default(),
            jobs: HashMap::new(),
            waits_made: 0,
        }
    }

    /// Adds a wait, ahead of the lane's others, since it has had the least time.
    pub fn add(&mut self, caller: Caller, lane: Lane, job: u64, task: T) -> Wait {
        self.waits_made += 1;
        let wait = Wait {
            caller,
            lane,
            job,
            number: self.waits_made,
        };
        self.jobs.entry(job).or_default().waits += 1;
        self.callers
            .work_of(caller)
            .work_of(lane)
            .push_front((wait, task));
        wait
    }

    /// Takes a wait out, if it is still there.
    pub fn remove(&mut self, wait: Wait) -> Option<T> {
        let waits = self.callers.work_of(wait.caller).work_of(wait.lane);
        let removed = waits
            .iter()
            .position(|(other, _)| *other == wait)
            .and_then(|place| waits.remove(place));
        if removed.is_some() {
            self.jobs.entry(wait.job).or_default().waits -= 1;
        }
        self.forget_if_idle(wait);
        removed.map(|(_, task)| task)
    }

    /// Gives a free worker its next turn, which it must hand back to [`end_turn`](Self::end_turn).
    pub fn begin_turn(&mut self) -> Option<WorkerTurn<T>> {
        let rank = |waits: &Waits<T>| next_wait(&self.jobs, waits).map(|(_, need)| need);
        let (of_caller, lanes) = self
            .callers
            .begin(|lanes, _| lanes.all().filter_map(rank).min())?;
        let (of_lane, waits) = lanes.begin(|waits, _| rank(waits))?;
        let (place, _) = next_wait(&self.jobs, waits)?;
        let (wait, task) = waits.remove(place)?;
        waits.push_back((wait, task.clone()));

        let job = self.jobs.get_mut(&wait.job)?;
        job.workers += 1;
        let helping = std::mem::replace(&mut job.led, true);
        let age = job.age;
        let contended = self.jobs.values().any(|job| !job.led && job.waits > 0);
        Some(WorkerTurn {
            wait,
            task,
            helping,
            contended,
            age,
            of_caller,
            of_lane,
        })
    }

    /// Records what a turn took. Help is free, since nobody else wanted the worker.
    pub fn end_turn(&mut self, turn: &WorkerTurn<T>, took: Duration) {
        let took = if turn.helping { Duration::ZERO } else { took };
        let lanes = self.callers.end(turn.of_caller, took);
        lanes.end(turn.of_lane, took);
        let job = self
            .jobs
            .get_mut(&turn.wait.job)
            .expect("a job stays until its last worker has left");
        job.workers -= 1;
        if !turn.helping {
            job.led = false;
        }
        job.age += took;
        self.forget_if_idle(turn.wait);
    }

    fn forget_if_idle(&mut self, wait: Wait) {
        self.callers.leave_if(wait.caller, |lanes| {
            lanes.leave_if(wait.lane, |waits| waits.is_empty());
            lanes.is_empty()
        });
        if self
            .jobs
            .get(&wait.job)
            .is_some_and(|job| job.waits == 0 && job.workers == 0)
        {
            self.jobs.remove(&wait.job);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SLICE: Duration = Duration::from_millis(10);

    fn add(queue: &mut FairQueue<char>, key: u32, job: u64, task: char) -> Wait {
        queue.add(Caller::Key(key), Lane::Job(job), job, task)
    }

    /// Lets one worker take so many turns, and returns the tasks served.
    fn serve(queue: &mut FairQueue<char>, turns: usize) -> String {
        let mut turn = || {
            let turn = queue.begin_turn().unwrap();
            queue.end_turn(&turn, SLICE);
            turn.task
        };
        (0..turns).map(|_| turn()).collect()
    }

    fn turns_of(task: char, served: &str) -> usize {
        served.matches(task).count()
    }

    #[test]
    fn callers_take_turns_however_many_jobs_they_have() {
        let mut queue = FairQueue::new();
        (0..50).for_each(|job| _ = add(&mut queue, 0, job, 'a'));
        add(&mut queue, 1, 98, 'b');
        add(&mut queue, 2, 99, 'c');
        serve(&mut queue, 30);
        let served = serve(&mut queue, 90);
        assert_eq!(
            ['a', 'b', 'c'].map(|task| turns_of(task, &served)),
            [30; 3],
            "{served}"
        );
    }

    #[test]
    fn a_batch_has_one_share_of_its_callers_time_and_serves_its_items_in_turn() {
        let mut queue = FairQueue::new();
        for (job, task) in (0..).zip("zyx".chars()) {
            queue.add(Caller::Key(0), Lane::Batch(0), job, task);
        }
        add(&mut queue, 0, 9, 'a');
        let served = serve(&mut queue, 60);
        assert_eq!(served.replace('a', ""), "xyz".repeat(10));
    }

    #[test]
    fn a_job_that_a_caller_asks_for_twice_gets_one_share_and_its_requests_pay_in_turn() {
        let mut queue = FairQueue::new();
        add(&mut queue, 0, 0, 'a');
        add(&mut queue, 0, 1, 'x');
        add(&mut queue, 0, 1, 'y');
        let served = serve(&mut queue, 100);
        assert!((49..=51).contains(&turns_of('a', &served)), "{served}");
        assert!(
            turns_of('x', &served).abs_diff(turns_of('y', &served)) <= 1,
            "{served}"
        );
    }

    #[test]
    fn a_newcomer_goes_first_but_only_for_its_head_start() {
        for key_of in [|job| job as u32, |_| 0] as [fn(u64) -> u32; 2] {
            let mut queue = FairQueue::new();
            (0..20).for_each(|job| _ = add(&mut queue, key_of(job), job, 'a'));
            serve(&mut queue, 1000);
            add(&mut queue, key_of(99), 99, 'n');
            let served = serve(&mut queue, 3 + 21 * 10);
            assert!(served.starts_with("nnna"), "{served}");
            assert!(
                (3 + 7..=3 + 10).contains(&turns_of('n', &served)),
                "{served}"
            );
        }
    }

    #[test]
    fn a_stream_of_short_jobs_leaves_a_long_one_half_of_the_time_whoever_sends_them() {
        for key_of in [|job| job as u32, |_| 1, |_| 0] as [fn(u64) -> u32; 3] {
            let mut queue = FairQueue::new();
            let mut served = String::new();
            add(&mut queue, 0, 0, 'l');
            let mut short = VecDeque::new();
            for job in 1..=200 {
                short.push_back(add(&mut queue, key_of(job), job, 's'));
                served += &serve(&mut queue, 1);
                if short.len() > 2 {
                    queue.remove(short.pop_front().unwrap());
                }
            }
            assert!((90..=110).contains(&turns_of('l', &served)), "{served}");
        }
    }

    #[test]
    fn spare_workers_help_only_while_every_job_has_a_leader() {
        let mut queue = FairQueue::new();
        add(&mut queue, 0, 0, 'a');
        let leader = queue.begin_turn().unwrap();
        let helper = queue.begin_turn().unwrap();
        assert_eq!(
            (leader.helping, helper.helping, helper.task),
            (false, true, 'a')
        );

        add(&mut queue, 1, 1, 'b');
        queue.end_turn(&helper, SLICE);
        let next = queue.begin_turn().unwrap();
        assert_eq!(
            (next.task, next.helping, next.contended),
            ('b', false, false)
        );

        let helpers = std::iter::from_fn(|| queue.begin_turn()).count();
        assert_eq!(helpers, 2 * (MOST_WORKERS_ON_A_JOB - 1));
    }

    #[test]
    fn nothing_is_kept_of_waits_that_have_gone() {
        let mut queue = FairQueue::new();
        let wait = add(&mut queue, 0, 0, 'a');
        let turn = queue.begin_turn().unwrap();
        assert_eq!((queue.remove(wait), queue.remove(wait)), (Some('a'), None));
        assert!(queue.begin_turn().is_none());
        queue.end_turn(&turn, SLICE);
        assert!(queue.callers.is_empty() && queue.jobs.is_empty());
    }
}
