//! Tunes the solver's move order on positions that it generates, and prints weights for `solver/gravity/order.rs`.
//!
//! `cargo run --release -p fourcast-engine --features tuning --example tune -- EMPTY_CELLS STEPS SEED`

use std::error::Error;

use fourcast_engine::Rules;
use fourcast_engine::solver::tuning::tune;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [left, steps, seed] = &arguments[..] else {
        return Err("usage: tune EMPTY_CELLS STEPS SEED".into());
    };
    println!(
        "{:?}",
        tune(
            Rules::STANDARD,
            left.parse::<u8>()?.clamp(10, 36),
            steps.parse()?,
            seed.parse()?
        )
    );
    Ok(())
}
