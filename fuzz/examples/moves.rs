//! Every form of `moves`.
#![no_main]

use fourcast_engine::notation::{Moves, Setup};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((rules, options, text)) = fourcast_fuzz::split(data) else {
        return;
    };
    let moves = match options % 3 {
        0 => Moves::Text(text.to_owned()),
        1 => Moves::Number(text.to_owned()),
        _ => Moves::Items(text.split('&').map(str::to_owned).collect()),
    };
    fourcast_fuzz::check(
        &Setup {
            moves: Some(moves),
            ..Setup::default()
        },
        rules,
    );
});
