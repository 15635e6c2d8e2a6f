//! The analysis as a whole, on the real engine. Tests wait for events, and bound a time only where being late is the
//! fault itself, and then by seconds.

use std::pin::pin;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use fourcast_engine::Rules;
use fourcast_engine::coach::Languages;
use fourcast_engine::notation::{Game, Setup};
use fourcast_engine::solver::SolverOptions;
use fourcast_questions::model::Level;
use fourcast_questions::questions::*;
use fourcast_questions::request::MAX_TIME_LIMIT;
use fourcast_questions::{ErrorCode, Item, ItemResult};
use futures_util::StreamExt;
use tokio::task::JoinHandle;
use tokio::time::{sleep, timeout};

use super::*;
use crate::memory::{self, Footprint};
use crate::shares::{Caller, Shares};

/// Far less than the 30 seconds that a search would take if nothing stopped it.
const PATIENCE: Duration = Duration::from_secs(15);
/// A 7×6 endgame that the rules alone do not settle.
const ENDGAME: &str = "454244253274341125565171133363";

fn start(workers: usize, queue: usize) -> Analysis {
    let options = Options {
        workers,
        queue,
        cache_bytes: 1 << 20,
        networks: &[],
        languages: Languages::embedded(),
    };
    let solver = SolverOptions {
        table_mb: 16,
        searchers: options.searchers(),
        ..SolverOptions::default()
    };
    Analysis::start(Solver::new(solver).unwrap(), options).unwrap()
}

fn request_of(key: u32, memory: &Arc<Shares>) -> RequestContext {
    RequestContext::new(
        Caller::Key(key),
        Footprint::new(memory, Caller::Key(key), Default::default(), 0).into(),
    )
}

impl<F: Fn(Duration) + Send + Sync + 'static> Payer for F {
    fn pay(&self, work: Duration) {
        self(work);
    }

    fn retry_after(&self, _: Duration) -> Option<u64> {
        None
    }
}

fn game(rules: Rules, moves: &str) -> Game {
    Setup::of_moves(moves).read(rules).unwrap()
}

fn solve(game: Game, limit: Duration) -> Solve {
    Solve {
        game,
        scope: Scope::Moves,
        weak: false,
        time_limit: Some(limit),
    }
}

fn easy() -> Solve {
    solve(game(Rules::STANDARD, ENDGAME), MAX_TIME_LIMIT)
}

/// One of 81 searches that no machine finishes.
fn endless(number: u8, limit: Duration) -> Solve {
    solve(
        game(
            Rules::new(9, 8, 4, true).unwrap(),
            &format!("{}{}", number % 9 + 1, number / 9 + 1),
        ),
        limit,
    )
}

fn ask_aside(analysis: &Analysis, question: Solve) -> JoinHandle<Result<SolveResponse, Error>> {
    let analysis = analysis.clone();
    tokio::spawn(async move { analysis.ask(question, &RequestContext::default()).await })
}

async fn until(holds: impl Fn() -> bool) {
    let started = Instant::now();
    while !holds() {
        assert!(started.elapsed() < PATIENCE, "it never came to pass");
        sleep(Duration::from_millis(1)).await;
    }
}

#[tokio::test]
async fn the_cache_answers_the_same_question_and_its_mirror_image() {
    let analysis = start(1, 1);
    let image: String = ENDGAME
        .bytes()
        .map(|column| char::from(b'1' + b'7' - column))
        .collect();
    let mirrored = solve(game(Rules::STANDARD, &image), MAX_TIME_LIMIT);
    let searched = start(1, 1)
        .ask(mirrored.clone(), &RequestContext::default())
        .await
        .unwrap();

    let callers = [(); 3].map(|()| RequestContext::default());
    let first = analysis.ask(easy(), &callers[0]).await.unwrap();
    assert_eq!((first.complete, first.evaluation.score), (true, Some(1)));
    assert_eq!(analysis.ask(easy(), &callers[1]).await, Ok(first));
    assert_eq!(analysis.ask(mirrored, &callers[2]).await, Ok(searched));
    assert_eq!(
        callers.map(|caller| caller.usage().source),
        [Source::Search, Source::Cache, Source::Cache]
    );
}

#[tokio::test]
async fn a_partial_answer_has_estimates_and_is_not_cached() {
    let analysis = start(1, 4);
    for _ in 0..2 {
        let caller = RequestContext::default();
        let answer = analysis
            .ask(endless(0, Duration::from_millis(20)), &caller)
            .await
            .unwrap();
        assert_eq!(
            (
                answer.complete,
                answer.ranked_moves.len(),
                caller.usage().source
            ),
            (false, 9, Source::Search)
        );
        assert!(answer.evaluation.estimate.is_some());
    }
}

#[tokio::test]
async fn a_full_queue_refuses_only_new_long_searches() {
    let analysis = start(1, 2);
    let caller = RequestContext::default();
    let _long = [0, 1].map(|number| ask_aside(&analysis, endless(number, MAX_TIME_LIMIT)));
    until(|| analysis.metrics().queue_depth.get() == 2).await;

    assert_eq!(
        analysis.ask(endless(2, MAX_TIME_LIMIT), &caller).await,
        Err(Error::Overloaded)
    );
    assert!(analysis.ask(easy(), &caller).await.unwrap().complete);
    for level in [Level::Easy, Level::Normal, Level::Hard] {
        let question = Move {
            game: game(Rules::STANDARD, "44"),
            level,
            strength: None,
            seed: None,
            time_limit: None,
        };
        assert_eq!(analysis.ask(question, &caller).await.unwrap().state.ply, 3);
    }
    let joined = analysis
        .ask(
            endless(0, Duration::from_millis(50)),
            &RequestContext::default(),
        )
        .await;
    assert!(joined.is_ok_and(|answer| !answer.complete));
}

#[tokio::test]
async fn callers_share_a_search_and_keep_their_own_deadlines() {
    let analysis = start(2, 4);
    let first = ask_aside(&analysis, endless(0, MAX_TIME_LIMIT));
    until(|| analysis.metrics().queue_depth.get() == 1).await;
    let second = ask_aside(&analysis, endless(0, MAX_TIME_LIMIT));
    let hurried = ask_aside(&analysis, endless(0, Duration::from_millis(30)));
    assert!(
        !timeout(PATIENCE, hurried)
            .await
            .unwrap()
            .unwrap()
            .unwrap()
            .complete
    );
    assert_eq!(
        (
            analysis.metrics().shared_searches.get(),
            analysis.metrics().queue_depth.get()
        ),
        (2, 1)
    );

    first.abort();
    assert!(first.await.unwrap_err().is_cancelled());
    let nodes = analysis.metrics().nodes();
    until(|| analysis.metrics().nodes() > nodes + 20_000).await;
    assert!(!second.is_finished());
}

#[tokio::test]
async fn an_abandoned_search_stops_frees_its_place_and_is_charged() {
    let analysis = start(2, 1);
    let charged = Arc::new(AtomicU64::new(0));
    let metrics = analysis.metrics();
    let bill = charged.clone();
    let caller = RequestContext::default()
        .paid_by(move |time: Duration| _ = bill.fetch_add(time.as_nanos() as u64, Relaxed));
    tokio::select! {
        answer = analysis.ask(endless(0, MAX_TIME_LIMIT), &caller) => panic!("{answer:?}"),
        () = until(|| metrics.workers_busy.get() == 2) => {}
    }
    until(|| metrics.workers_busy.get() == 0 && metrics.queue_depth.get() == 0).await;
    let usage = caller.usage();
    assert!(usage.nodes > 0 && !usage.search_time.is_zero());
    assert_eq!(
        (usage.nodes, usage.search_time),
        (metrics.nodes(), Duration::from_nanos(charged.load(Relaxed)))
    );
}

#[tokio::test]
async fn a_deadline_shortens_the_time_limit() {
    let caller =
        RequestContext::default().with_deadline(Instant::now() + Duration::from_millis(50));
    let answer = timeout(
        PATIENCE,
        start(1, 1).ask(endless(0, MAX_TIME_LIMIT), &caller),
    )
    .await;
    assert!(!answer.unwrap().unwrap().complete);
}

#[tokio::test]
async fn draining_makes_long_searches_return_what_they_have() {
    let analysis = start(1, 1);
    let long = ask_aside(&analysis, endless(0, MAX_TIME_LIMIT));
    until(|| analysis.metrics().queue_depth.get() == 1).await;
    analysis.drain();
    for search in [long, ask_aside(&analysis, endless(1, MAX_TIME_LIMIT))] {
        assert!(
            !timeout(PATIENCE, search)
                .await
                .unwrap()
                .unwrap()
                .unwrap()
                .complete
        );
    }
}

#[tokio::test]
async fn a_panic_in_a_long_search_fails_that_request_alone() {
    let analysis = start(1, 4);
    let other = ask_aside(&analysis, endless(1, MAX_TIME_LIMIT));
    let faulty = RequestContext::default().paid_by(|_: Duration| {
        assert_ne!(std::thread::current().name(), Some("worker"), "a fault")
    });
    assert_eq!(
        analysis.ask(endless(0, MAX_TIME_LIMIT), &faulty).await,
        Err(Error::Panicked)
    );
    until(|| analysis.metrics().panics.get() == 1).await;

    let nodes = analysis.metrics().nodes();
    until(|| analysis.metrics().nodes() > nodes + 20_000).await;
    assert!(!other.is_finished());
    assert!(
        analysis
            .ask(
                endless(0, Duration::from_millis(20)),
                &RequestContext::default()
            )
            .await
            .is_ok()
    );
}

#[tokio::test]
async fn a_stream_shows_progress_then_one_result_and_stops_with_its_reader() {
    let analysis = start(1, 2);
    let mut updates = pin!(
        analysis
            .watch(endless(0, MAX_TIME_LIMIT), &RequestContext::default())
            .await
            .unwrap()
    );
    let left = analysis
        .watch(endless(1, MAX_TIME_LIMIT), &RequestContext::default())
        .await
        .unwrap();
    let first = updates.next().await.unwrap().unwrap();
    let second = updates.next().await.unwrap().unwrap();
    assert!(
        matches!((&first, &second), (Update::Progress(first), Update::Progress(second)) if first != second)
    );

    drop(left);
    until(|| analysis.metrics().queue_depth.get() == 1).await;
    analysis.drain();
    let rest: Vec<_> = updates
        .map(|update| matches!(update, Ok(Update::Result(_))))
        .collect()
        .await;
    assert_eq!(
        (
            rest.iter().filter(|&&is_result| is_result).count(),
            rest.last()
        ),
        (1, Some(&true))
    );
}

#[tokio::test]
async fn a_batch_takes_one_place_and_its_items_fail_or_run_out_alone() {
    let analysis = start(1, 1);
    let mut questions: Vec<_> = (0..20)
        .map(|number| endless(number, Duration::from_millis(5)))
        .collect();
    questions.extend([
        solve(game(Rules::STANDARD, "1212121"), MAX_TIME_LIMIT),
        easy(),
    ]);
    let batch = Batch::new(questions.into_iter().map(Item::Solve).map(Ok), None);
    let caller = RequestContext::default();
    let batch = timeout(PATIENCE, analysis.ask(batch, &caller))
        .await
        .unwrap()
        .unwrap();

    assert!(!batch.complete);
    assert!(
        batch.results[..20]
            .iter()
            .all(|result| matches!(result, ItemResult::Solve(answer) if !answer.complete))
    );
    assert!(
        matches!(&batch.results[20], ItemResult::Error(problem) if problem.code == ErrorCode::GameOver)
    );
    assert!(matches!(&batch.results[21], ItemResult::Solve(answer) if answer.complete));
    assert!(
        caller.usage().search_time >= 20 * Duration::from_millis(5),
        "each item has its own search time"
    );
}

#[tokio::test]
async fn batches_are_bounded_in_memory() {
    let analysis = start(1, 1);
    let memory = memory::account();
    let vast = Item::Solve(Solve {
        scope: Scope::Line,
        ..solve(
            Game::new(Rules::new(15, 15, 8, false).unwrap()),
            MAX_TIME_LIMIT,
        )
    });
    let batch = |items| {
        Batch::new(
            vec![Ok(vast.clone()); items],
            Some(Duration::from_millis(1)),
        )
    };
    let held = request_of(0, &memory);
    let results = analysis.ask(batch(MAX_BATCH), &held).await.unwrap().results;
    assert!(matches!(results[0], ItemResult::Solve(_)));
    assert!(
        matches!(&results[MAX_BATCH - 1], ItemResult::Error(problem) if problem.code == ErrorCode::TooLarge)
    );

    let refused = request_of(0, &memory);
    assert_eq!(
        analysis.ask(batch(MAX_BATCH), &refused).await.unwrap_err(),
        Error::Overloaded
    );
    assert_eq!(
        refused.usage().source,
        Source::Rules,
        "it was refused before any work"
    );
    drop(held);
    until(|| memory.in_use() == 0).await;
    assert!(analysis.ask(batch(MAX_BATCH), &refused).await.is_ok());
}

#[tokio::test]
async fn a_search_that_holds_the_memory_returns_what_it_has_to_make_room() {
    let analysis = start(1, 1);
    let memory = memory::account();
    let footprint = Footprint::new(
        &memory,
        Caller::Key(0),
        Default::default(),
        memory::MOST_FOR_ONE,
    );
    let greedy = RequestContext::new(Caller::Key(0), footprint.into());
    let batch = Batch::new(vec![Ok(Item::Solve(easy())); MAX_BATCH], None);
    let polite = async {
        until(|| analysis.metrics().queue_depth.get() == 1).await;
        assert_eq!(
            analysis
                .ask(batch, &request_of(0, &memory))
                .await
                .unwrap_err(),
            Error::Overloaded
        );
        request_of(1, &memory).footprint.reserve(8 << 20).await
    };
    let greedy = async { analysis.ask(endless(0, MAX_TIME_LIMIT), &{ greedy }).await };
    let (displaced, room) = timeout(PATIENCE, async { tokio::join!(greedy, polite) })
        .await
        .unwrap();
    assert_eq!((displaced.unwrap().complete, room), (false, Ok(())));
}

#[tokio::test]
async fn a_search_that_loses_its_place_goes_on_for_another_caller_who_shares_it() {
    let analysis = start(1, 3);
    let memory = memory::account();
    let ask = |key, number| {
        let analysis = analysis.clone();
        let context = request_of(key, &memory);
        tokio::spawn(async move {
            analysis
                .ask(endless(number, MAX_TIME_LIMIT), &context)
                .await
        })
    };
    let mut greedy = Vec::new();
    for number in 0..3 {
        greedy.push(ask(0, number));
        until(|| analysis.metrics().queue_depth.get() == i64::from(number) + 1).await;
    }
    let sharing = ask(1, 0);
    until(|| analysis.metrics().shared_searches.get() == 1).await;
    let _polite = ask(2, 9);
    for displaced in greedy.drain(..2) {
        assert!(
            !timeout(PATIENCE, displaced)
                .await
                .unwrap()
                .unwrap()
                .unwrap()
                .complete
        );
    }
    assert!(!sharing.is_finished() && !greedy[0].is_finished());
}

#[tokio::test]
async fn a_review_out_of_time_still_grades_the_easy_moves() {
    let game = game(Rules::new(9, 8, 4, true).unwrap(), "12121289");
    let question = Review {
        player: None,
        game,
        lang: None,
        time_limit: Some(Duration::from_millis(100)),
    };
    let review = start(1, 1)
        .ask(question, &RequestContext::default())
        .await
        .unwrap();
    let grades: Vec<_> = review
        .reviewed_moves
        .iter()
        .map(|graded| <&str>::from(graded.grade))
        .collect();
    assert_eq!(
        (review.complete, grades[0], grades[6]),
        (false, "unknown", "blunder")
    );
    assert!(review.reviewed_moves[0].evaluation.estimate.is_some());
}

#[tokio::test]
async fn fixed_work_stops_and_frees_its_memory_when_its_batch_ends_or_its_caller_leaves() {
    /// The search for one such puzzle visits millions of nodes before it gives up.
    const FAR_LESS_THAN_ONE_SEARCH: u64 = 1_000_000;
    let barren = |seed| Puzzle {
        start: Game::new(Rules::new(4, 4, 3, false).unwrap()),
        win_in: Some(7),
        seed: Some(seed),
        lang: None,
    };
    let analysis = start(1, 1);
    let memory = memory::account();
    let wait = Duration::from_millis(30);
    for time_limit in [Some(wait), None] {
        let batch = Batch::new((0..4).map(barren).map(Item::Puzzle).map(Ok), time_limit);
        let caller = request_of(0, &memory);
        let _ = timeout(2 * wait, analysis.ask(batch, &caller)).await;
        drop(caller);
        until(|| memory.in_use() == 0).await;
    }
    let nodes = analysis.metrics().nodes();
    assert!(nodes < FAR_LESS_THAN_ONE_SEARCH, "{nodes}");
}
