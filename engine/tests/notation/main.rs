//! Every way of writing a position, and every refusal.

mod arrays;
mod base;
mod boards;
mod foreign;
mod lost_discs;
mod moves;
mod properties;
mod rule_sets;
mod text;

use fourcast_engine::Rules;
use fourcast_engine::notation::{Base, ErrorCode, ReadError, Setup};

fn strings(items: &[&str]) -> Vec<String> {
    items.iter().map(|&item| item.to_owned()).collect()
}

fn from_zero(setup: Setup) -> Setup {
    Setup {
        base: Base::Zero,
        ..setup
    }
}

fn sized(width: u8, height: u8, gravity: bool) -> Rules {
    Rules::new(width, height, 4.min(width.max(height)), gravity).unwrap()
}

/// Asserts the code of a refusal and what its message mentions.
#[track_caller]
fn refused(setup: &Setup, rules: Rules, code: ErrorCode, mentions: &[&str]) -> ReadError {
    let error = setup.read(rules).expect_err(&format!("{setup:?} was read"));
    assert_eq!(error.code, code, "{setup:?}: {error}");
    for mention in mentions {
        assert!(error.detail.contains(mention), "no {mention:?} in: {error}");
    }
    error
}
