//! The rule fields of the API, as flags.

use std::ops::RangeInclusive;

use clap::builder::BoolishValueParser;
use fourcast_engine::notation::Base;
use fourcast_engine::{Preset, Rules, RulesError};
use fourcast_questions::request::Overrides;

#[derive(clap::Args, Clone, Debug)]
#[command(next_help_heading = "Rules")]
pub struct RulesArgs {
    /// standard (7×6), small (6×5), large (8×7), no_gravity (7×6) or custom [default: standard]
    #[arg(long, env = "FOURCAST_RULES", value_name = "NAME", value_parser = preset)]
    rules: Option<Preset>,
    /// Columns, from 3 to 15 [default: the preset's]
    #[arg(long, env = "FOURCAST_WIDTH", value_name = "N", value_parser = within(Rules::SIDES))]
    width: Option<u8>,
    /// Rows, from 3 to 15 [default: the preset's]
    #[arg(long, env = "FOURCAST_HEIGHT", value_name = "N", value_parser = within(Rules::SIDES))]
    height: Option<u8>,
    /// The length of a winning line, from 3 to 8 [default: 4]
    #[arg(long, env = "FOURCAST_CONNECT", value_name = "N", value_parser = within(Rules::CONNECTS))]
    connect: Option<u8>,
    /// With false, a disc may go on any empty cell [default: the preset's]
    #[arg(long, env = "FOURCAST_GRAVITY", value_name = "BOOL", value_parser = BoolishValueParser::new())]
    gravity: Option<bool>,
}

impl RulesArgs {
    /// The preset, with the other flags laid over it.
    pub fn rules(&self) -> Result<Rules, RulesError> {
        let Self {
            rules,
            width,
            height,
            connect,
            gravity,
        } = *self;
        Overrides {
            width,
            height,
            connect,
            gravity,
        }
        .apply(rules.map_or(Rules::STANDARD, Preset::rules))
    }

    /// The same, unless no flag was given.
    pub fn stated(&self) -> Result<Option<Rules>, RulesError> {
        let is_stated = self.rules.is_some()
            || self.gravity.is_some()
            || self.width.or(self.height).or(self.connect).is_some();
        is_stated.then(|| self.rules()).transpose()
    }
}

#[derive(clap::Args, Clone, Debug)]
#[command(next_help_heading = "Rules")]
pub struct BaseArgs {
    /// The number of the first column, 0 or 1 [default: 1]
    #[arg(long, env = "FOURCAST_BASE", value_name = "N", value_parser = within(0..=1))]
    base: Option<u8>,
}

impl BaseArgs {
    pub fn base(&self) -> Base {
        self.base.and_then(Base::new).unwrap_or_default()
    }
}

fn within(range: RangeInclusive<u8>) -> impl Fn(&str) -> Result<u8, String> + Clone {
    move |text| {
        let number = text
            .trim()
            .parse()
            .ok()
            .filter(|number| range.contains(number));
        number.ok_or_else(|| {
            format!(
                "expected a number from {} to {}",
                range.start(),
                range.end()
            )
        })
    }
}

fn preset(name: &str) -> Result<Preset, &'static str> {
    let name = name.trim().to_lowercase().replace(['-', ' '], "_");
    let named = Preset::ALL.into_iter().find(|preset| preset.name() == name);
    named
        .or((name == "custom").then_some(Preset::Standard))
        .ok_or("expected standard, small, large, no_gravity or custom")
}
