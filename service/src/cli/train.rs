//! `fourcast train`.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use fourcast_engine::network::Network;
use fourcast_engine::training::Trainer;

use super::Failure;
use super::files::{OutputLock, is_occupied, refuse_output, save};
use super::progress::Progress;
use super::rules::RulesArgs;

const SAVE_EVERY: Duration = Duration::from_secs(5);

#[derive(clap::Args)]
pub struct Args {
    /// The network to write; if it is there already, training goes on from it
    #[arg(long, value_name = "FILE")]
    output: PathBuf,
    /// The games to learn from, counting those that the file has had
    #[arg(long, value_name = "N", default_value_t = 300_000, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// Where the first weights and the games' random moves come from
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u32,
    /// Learn only whether the first player wins, as a guide for `book build --kind proof`
    #[arg(long)]
    for_proof: bool,
    #[command(flatten)]
    rules: RulesArgs,
}

pub fn run(
    Args {
        output,
        games,
        seed,
        for_proof,
        rules,
    }: Args,
) -> Result<(), Failure> {
    let rules = rules.rules()?;
    let _lock = OutputLock::take(&output)?;
    let so_far = is_occupied(&output).then(|| Network::open(&output));
    let mut trainer = match so_far.transpose().map_err(refuse_output)? {
        None => Trainer::new(rules, seed)?,
        Some(network) if network.rules() == rules => Trainer::resume(network, seed)?,
        Some(_) => {
            return Err(format!(
                "{} is for other rules; remove it or choose another --output",
                output.display()
            )
            .into());
        }
    };
    if for_proof {
        trainer = trainer.for_proof();
    }
    let progress = Progress::new("games", trainer.network().games().into(), games.into());
    // The first save comes at once, so that a path that cannot be written fails now.
    let mut due = Instant::now();
    while let before = trainer.network().games()
        && before < games
    {
        if Instant::now() >= due {
            save(&trainer.network().to_bytes(), &output)?;
            due = Instant::now() + SAVE_EVERY;
        }
        trainer.step(games);
        progress.advance((trainer.network().games() - before).into());
    }
    drop(progress);
    save(&trainer.network().to_bytes(), &output)?;
    report!(
        "{}: learned from {} games",
        output.display(),
        trainer.network().games()
    );
    Ok(())
}
