//! Fits the chances to games of the strength dial, and prints `levels/chances/weights.rs`.
//!
//! `cargo run --release -p fourcast-engine --features tuning --example fit_chances -- GAMES`

use std::error::Error;

use fourcast_engine::levels::tuning::fit;

fn main() -> Result<(), Box<dyn Error>> {
    let games = std::env::args()
        .nth(1)
        .ok_or("usage: fit_chances GAMES")?
        .parse()?;
    let families = fit(games);
    println!(
        "//! Printed by the `fit_chances` example, with {games} games for each share of its syllabus.\n"
    );
    println!(
        "#[rustfmt::skip]\npub(super) const BY_FAMILY: [super::Weights; {}] = [",
        families.len()
    );
    for [win, loss] in families {
        println!("    [\n        {win:?},\n        {loss:?},\n    ],");
    }
    println!("];");
    Ok(())
}
