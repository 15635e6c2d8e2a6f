//! Plays a whole game, Hard against Normal, and prints its review.

use std::env;

use fourcast_client::current::{
    ChooseMoveRequest, GetStateRequest, Level, Player, Position, ReviewGameRequest, Status,
};
use fourcast_client::{Client, Error};

#[tokio::main]
async fn main() -> Result<(), Error> {
    let url = env::var("FOURCAST_URL").unwrap_or("http://127.0.0.1:8080".into());
    let mut client = Client::connect(url).await?;
    if let Ok(key) = env::var("FOURCAST_API_KEY") {
        client = client.with_api_key(&key)?;
    }
    let after = |moves: &str| Position::default().with_moves(moves);

    let mut state = client.ask(GetStateRequest::default()).await?;
    while state.status() == Status::InProgress {
        let level = if state.to_move() == Player::First {
            Level::Hard
        } else {
            Level::Normal
        };
        let request = ChooseMoveRequest::default()
            .with_position(after(state.moves()))
            .with_level(level);
        let answer = client.ask(request).await?;
        state = answer.state.expect("a move comes with its state");
    }
    println!("{}", state.board.join("\n"));
    let moves = state.moves();
    match state.status() {
        Status::Won => println!("Game over: {:?} wins after {moves}", state.winner()),
        _ => println!("Game over: a draw after {moves}"),
    }

    let request = ReviewGameRequest::default().with_position(after(moves));
    let review = client.ask(request).await?;
    if let Some(ply) = review.turning_point {
        println!("It turned at move {ply}.");
    }
    Ok(())
}
