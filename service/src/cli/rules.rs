//! The rule fields of the API, as flags.

use std::ops::RangeInclusive;

use clap::builder::BoolishValueParser;
use fourcast_engine::Rules;
use fourcast_engine::notation::Base;
use fourcast_questions::model::Preset;
use fourcast_questions::request::{CellSet, InvalidRules, Overrides, is_spelling};
use strum::VariantArray;

#[derive(clap::Args, Clone, Debug)]
#[command(next_help_heading = "Rules")]
pub struct RulesArgs {
    /// standard (7×6), small (6×5), large (8×7), no_gravity, cylinder, misere, five_in_a_row, pop_out or custom
    /// [default: standard]
    #[arg(long, env = "FOURCAST_RULES", value_name = "NAME", value_parser = preset)]
    rules: Option<Preset>,
    /// Columns, from 3 to 15 [default: the preset's]
    #[arg(long, env = "FOURCAST_WIDTH", value_name = "N", value_parser = within(Rules::SIDES))]
    width: Option<u8>,
    /// Rows, from 3 to 15 [default: the preset's]
    #[arg(long, env = "FOURCAST_HEIGHT", value_name = "N", value_parser = within(Rules::SIDES))]
    height: Option<u8>,
    /// The length of a winning line, from 3 to 8 [default: the preset's]
    #[arg(long, env = "FOURCAST_CONNECT", value_name = "N", value_parser = within(Rules::CONNECTS))]
    connect: Option<u8>,
    /// With false, a disc may go on any empty cell [default: the preset's]
    #[arg(long, env = "FOURCAST_GRAVITY", value_name = "BOOL", value_parser = BoolishValueParser::new())]
    gravity: Option<bool>,
    /// With true, the left and right edges join [default: the preset's]
    #[arg(long, env = "FOURCAST_WRAP", value_name = "BOOL", value_parser = BoolishValueParser::new())]
    wrap: Option<bool>,
    /// With true, whoever completes a line loses [default: the preset's]
    #[arg(long, env = "FOURCAST_MISERE", value_name = "BOOL", value_parser = BoolishValueParser::new())]
    misere: Option<bool>,
    /// Cells that nobody may use, such as b3,d1
    #[arg(long, env = "FOURCAST_BLOCKED", value_name = "CELLS")]
    blocked: Option<CellSet>,
    /// With true, the outer columns start full [default: the preset's]
    #[arg(long, env = "FOURCAST_FILLED_SIDES", value_name = "BOOL", value_parser = BoolishValueParser::new())]
    filled_sides: Option<bool>,
    /// With true, a player may take their own disc out of the bottom row [default: the preset's]
    #[arg(long, env = "FOURCAST_POP_OUT", value_name = "BOOL", value_parser = BoolishValueParser::new())]
    pop_out: Option<bool>,
}

impl RulesArgs {
    /// The preset, with the other flags laid over it.
    pub fn rules(&self) -> Result<Rules, InvalidRules> {
        let preset = self.rules.and_then(Preset::rules);
        self.overrides().apply(preset.unwrap_or_default())
    }

    /// The rules, if any flag gives them.
    pub fn stated(&self) -> Result<Option<Rules>, InvalidRules> {
        let is_stated = self.rules.is_some() || self.overrides() != Overrides::default();
        is_stated.then(|| self.rules()).transpose()
    }

    fn overrides(&self) -> Overrides {
        Overrides {
            width: self.width,
            height: self.height,
            connect: self.connect,
            gravity: self.gravity,
            wrap: self.wrap,
            misere: self.misere,
            blocked: self.blocked.clone(),
            filled_sides: self.filled_sides,
            pop_out: self.pop_out,
        }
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

fn preset(name: &str) -> Result<Preset, String> {
    let presets = || Preset::VARIANTS.iter().copied();
    let named = presets().find(|&preset| is_spelling(name, preset.into()));
    named.ok_or_else(|| {
        let names: Vec<&str> = presets().map(Into::into).collect();
        format!("expected one of {}", names.join(", "))
    })
}
