//! The client against a running service with an API key, which `clients/check` starts.

use std::env;

use fourcast_client::v1::batch_item::Question;
use fourcast_client::v1::batch_result::Answer;
use fourcast_client::v1::{self, ErrorCode, Position, Preset};
use fourcast_client::{Client, Error, current};

async fn stranger() -> Client {
    Client::connect(env::var("FOURCAST_URL").unwrap())
        .await
        .unwrap()
}

async fn client() -> Client {
    stranger()
        .await
        .with_api_key(&env::var("FOURCAST_API_KEY").unwrap())
        .unwrap()
}

fn small(moves: &str) -> Option<Position> {
    Some(Position {
        rules: Preset::Small.into(),
        moves: moves.into(),
        ..Default::default()
    })
}

#[tokio::test]
#[ignore = "needs a running service"]
async fn a_draw_keeps_its_zero_in_a_solve_and_at_the_end_of_a_stream() {
    let client = client().await;
    let time_limit_ms = Some(30_000);
    let position = Some(Position {
        width: Some(4),
        height: Some(4),
        ..Default::default()
    });
    let request = v1::SolveRequest {
        position: position.clone(),
        time_limit_ms,
        ..Default::default()
    };
    let solution = client.solve(request).await.unwrap();
    assert_eq!(solution.evaluation.unwrap().score, Some(0));

    let request = v1::WatchSolveRequest {
        position,
        time_limit_ms,
        ..Default::default()
    };
    let mut stream = client.watch_solve(request).await.unwrap();
    let mut last = None;
    while let Some(update) = stream.message().await.unwrap() {
        last = Some(update.ranked_moves);
    }
    assert_eq!(last, Some(solution.ranked_moves));
}

#[tokio::test]
#[ignore = "needs a running service"]
async fn a_call_can_be_spawned() {
    let client = client().await;
    let request = v1::GetHintRequest {
        position: small("121212"),
        time_limit_ms: None,
    };
    let hint = tokio::spawn(async move { client.get_hint(request).await })
        .await
        .unwrap()
        .unwrap();
    assert_eq!(hint.r#move.unwrap().name, "a4");
}

#[tokio::test]
#[ignore = "needs a running service"]
async fn a_refusal_has_its_code_and_ply() {
    let error = client()
        .await
        .get_state(v1::GetStateRequest {
            position: small("111111"),
        })
        .await
        .unwrap_err();
    assert_eq!(error.code(), Some(ErrorCode::ColumnFull));
    assert!(
        matches!(error, Error::Refused { problem, retry_after: None } if problem.ply == Some(6))
    );
}

#[tokio::test]
#[ignore = "needs a running service"]
async fn a_bad_item_of_a_batch_fails_alone() {
    let item = |moves| v1::BatchItem {
        question: Some(Question::State(v1::GetStateRequest {
            position: small(moves),
        })),
    };
    let request = v1::RunBatchRequest {
        requests: vec![item("1"), item("9")],
        time_limit_ms: None,
    };
    let results = client().await.run_batch(request).await.unwrap().results;
    assert!(matches!(&results[0].answer, Some(Answer::State(state)) if state.ply == 1));
    assert!(
        matches!(&results[1].answer, Some(Answer::Error(problem)) if problem.code() == ErrorCode::OutOfRange)
    );
}

#[tokio::test]
#[ignore = "needs a running service"]
async fn the_key_is_needed_and_never_printed() {
    let error = stranger()
        .await
        .list_rules(v1::ListRulesRequest {})
        .await
        .unwrap_err();
    assert_eq!(error.code(), Some(ErrorCode::Unauthenticated));
    assert!(!format!("{:?}", client().await).contains(&env::var("FOURCAST_API_KEY").unwrap()));
}

#[tokio::test]
#[ignore = "needs a running service"]
async fn a_rate_limit_says_how_long_to_wait() {
    let client = Client::connect(env::var("FOURCAST_LIMITED_URL").unwrap())
        .await
        .unwrap();
    let position = Some(Position {
        width: Some(15),
        height: Some(15),
        connect: Some(6),
        ..Default::default()
    });
    let request = v1::SolveRequest {
        position,
        time_limit_ms: Some(200),
        ..Default::default()
    };
    for _ in 0..20 {
        if let Err(Error::Refused {
            problem,
            retry_after,
        }) = client.solve(request.clone()).await
        {
            assert_eq!(problem.code(), ErrorCode::RateLimited);
            assert!(
                retry_after.is_some_and(|wait| wait > fourcast_client::Retry::default().max_wait)
            );
            return;
        }
    }
    panic!("the service never refused");
}

#[tokio::test]
#[ignore = "needs a running service"]
async fn ask_takes_the_current_messages() {
    let client = client().await;
    let won = current::Position::default()
        .with_moves("0101010")
        .with_base(0);
    let chances = client
        .ask(current::GetChancesRequest::default().with_position(won.clone()))
        .await
        .unwrap();
    assert_eq!(chances.first, 1.0);
    let error = client
        .ask(current::GetHintRequest::default().with_position(won.clone()))
        .await
        .unwrap_err();
    assert_eq!(error.code(), Some(current::ErrorCode::GameOver));

    let game = current::PlayedGame::default()
        .with_position(won)
        .with_player(current::Player::Second);
    let estimate = client
        .ask(current::EstimateStrengthRequest::default().with_games([game]))
        .await
        .unwrap();
    assert!(estimate.moves_judged > 0);
    let request = current::GetPuzzleRequest::default()
        .with_win_in(2)
        .with_seed(1);
    let puzzle = tokio::spawn(async move { client.ask(request).await })
        .await
        .unwrap()
        .unwrap();
    assert_eq!(puzzle.solution.len(), 3);
}
