//! The client against a running service with an API key, which `clients/check` starts.

use std::env;

use fourcast_client::current::batch_result::Answer;
use fourcast_client::current::*;
use fourcast_client::{Client, Error, Retry};

async fn without_key(url_variable: &str) -> Client {
    let url = env::var(url_variable).unwrap();
    Client::connect(url).await.unwrap()
}

fn key() -> String {
    env::var("FOURCAST_API_KEY").unwrap()
}

async fn client() -> Client {
    let client = without_key("FOURCAST_URL").await;
    client.with_api_key(&key()).unwrap()
}

fn small(moves: &str) -> Position {
    Position::default()
        .with_rules(Preset::Small)
        .with_moves(moves)
}

fn state_of(moves: &str) -> GetStateRequest {
    GetStateRequest::default().with_position(small(moves))
}

#[tokio::test]
#[ignore = "needs a running service"]
async fn a_draw_keeps_its_zero_in_a_solve_and_at_the_end_of_a_stream() {
    let client = client().await;
    let position = Position::default().with_width(4).with_height(4);
    let request = SolveRequest::default()
        .with_position(position.clone())
        .with_time_limit_ms(30_000);
    let solution = client.ask(request).await.unwrap();
    assert_eq!(solution.evaluation.unwrap().score, Some(0));

    let request = WatchSolveRequest::default()
        .with_position(position)
        .with_time_limit_ms(30_000);
    let mut stream = client.ask(request).await.unwrap();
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
    let request = GetHintRequest::default().with_position(small("121212"));
    let call = tokio::spawn(async move { client.ask(request).await });
    let hint = call.await.unwrap().unwrap();
    assert_eq!(hint.r#move.unwrap().name, "a4");
}

#[tokio::test]
#[ignore = "needs a running service"]
async fn a_refusal_has_its_code_and_ply() {
    let error = client().await.ask(state_of("111111")).await.unwrap_err();
    assert_eq!(error.code(), Some(ErrorCode::ColumnFull));
    assert!(
        matches!(error, Error::Refused { problem, retry_after: None } if problem.ply == Some(6))
    );
}

#[tokio::test]
#[ignore = "needs a running service"]
async fn a_bad_item_of_a_batch_fails_alone() {
    let item = |moves| BatchItem::default().with_state(state_of(moves));
    let request = RunBatchRequest::default().with_requests([item("1"), item("9")]);
    let results = client().await.ask(request).await.unwrap().results;
    assert!(matches!(&results[0].answer, Some(Answer::State(state)) if state.ply == 1));
    assert!(
        matches!(&results[1].answer, Some(Answer::Error(problem)) if problem.code() == ErrorCode::OutOfRange)
    );
}

#[tokio::test]
#[ignore = "needs a running service"]
async fn the_key_is_needed_and_never_printed() {
    let stranger = without_key("FOURCAST_URL").await;
    let error = stranger.ask(ListRulesRequest::default()).await.unwrap_err();
    assert_eq!(error.code(), Some(ErrorCode::Unauthenticated));
    assert!(!format!("{:?}", client().await).contains(&key()));
}

#[tokio::test]
#[ignore = "needs a running service"]
async fn an_https_url_is_asked_through_tls() {
    let client = without_key("FOURCAST_TLS_URL").await;
    let client = client.with_api_key(&key()).unwrap();
    assert_eq!(client.ask(state_of("33")).await.unwrap().ply, 2);
}

#[tokio::test]
#[ignore = "needs a running service"]
async fn an_https_url_is_never_asked_in_clear_or_of_the_wrong_host() {
    let without_tls = env::var("FOURCAST_URL").unwrap();
    let with_tls = env::var("FOURCAST_TLS_URL").unwrap();
    for url in [
        without_tls.replace("http", "https"),
        without_tls.replace("http", "HTTPS"),
        with_tls.replace("127.0.0.1", "localhost"),
    ] {
        let result = Client::connect(&url).await;
        assert!(matches!(result, Err(Error::Connect(_))), "{url}");
    }
    let result = Client::connect(without_tls.replace("http", "grpcs")).await;
    assert!(matches!(result, Err(Error::UnknownScheme)));
}

#[tokio::test]
#[ignore = "needs a running service"]
async fn a_rate_limit_says_how_long_to_wait() {
    let client = without_key("FOURCAST_LIMITED_URL").await;
    let position = Position::default()
        .with_width(15)
        .with_height(15)
        .with_connect(6);
    let request = SolveRequest::default()
        .with_position(position)
        .with_time_limit_ms(200);
    for _ in 0..20 {
        if let Err(Error::Refused {
            problem,
            retry_after,
        }) = client.ask(request.clone()).await
        {
            assert_eq!(problem.code(), ErrorCode::RateLimited);
            assert!(retry_after.is_some_and(|wait| wait > Retry::default().max_wait));
            return;
        }
    }
    panic!("the service never refused");
}

#[tokio::test]
#[ignore = "needs a running service"]
async fn the_type_of_a_request_picks_its_rpc() {
    let client = client().await;
    let won = Position::default().with_moves("0101010").with_base(0);
    let request = GetChancesRequest::default().with_position(won.clone());
    assert_eq!(client.ask(request).await.unwrap().first, 1.0);

    let game = PlayedGame::default()
        .with_position(won)
        .with_player(Player::Second);
    let request = EstimateStrengthRequest::default().with_games([game]);
    assert!(client.ask(request).await.unwrap().moves_judged > 0);

    let request = GetPuzzleRequest::default().with_win_in(2).with_seed(1);
    assert_eq!(client.ask(request).await.unwrap().solution.len(), 3);
}
