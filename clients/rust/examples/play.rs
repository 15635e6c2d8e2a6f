//! Plays a whole game, Hard against Normal, and prints its review.

use std::env;

use fourcast_client::v1::{
    ChooseMoveRequest, GetStateRequest, Level, Player, Position, ReviewGameRequest, Status,
};
use fourcast_client::{Client, Error};

#[tokio::main]
async fn main() -> Result<(), Error> {
    let mut client =
        Client::connect(env::var("FOURCAST_URL").unwrap_or("http://127.0.0.1:8080".into())).await?;
    if let Ok(key) = env::var("FOURCAST_API_KEY") {
        client = client.with_api_key(&key)?;
    }
    let after = |moves: &str| {
        Some(Position {
            moves: moves.into(),
            ..Default::default()
        })
    };

    let mut state = client.get_state(GetStateRequest::default()).await?;
    while state.status() == Status::InProgress {
        let level = if state.to_move() == Player::First {
            Level::Hard
        } else {
            Level::Normal
        };
        let request = ChooseMoveRequest {
            position: after(state.moves()),
            level: level.into(),
            ..Default::default()
        };
        state = client
            .choose_move(request)
            .await?
            .state
            .expect("a move comes with its state");
    }
    println!("{}", state.board.join("\n"));
    match state.status() {
        Status::Won => println!(
            "Game over: {:?} wins after {}",
            state.winner(),
            state.moves()
        ),
        _ => println!("Game over: a draw after {}", state.moves()),
    }

    let review = client
        .review_game(ReviewGameRequest {
            position: after(state.moves()),
            time_limit_ms: None,
        })
        .await?;
    if let Some(ply) = review.turning_point {
        println!("It turned at move {ply}.");
    }
    Ok(())
}
