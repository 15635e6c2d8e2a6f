//! Every form of `board` and `cells`. The text is the grid, then `turn`, `empty` and `moves`, each after an `@`.
#![no_main]

use fourcast_engine::notation::{Grid, Layout, Moves, Setup};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((rules, options, text)) = fourcast_fuzz::split(data) else {
        return;
    };
    let mut fields = text.split('@').map(str::to_owned);
    let grid = fields.next().unwrap_or_default();
    let mut setup = Setup {
        layout: Layout::ALL[usize::from(options / 4 % 4)],
        turn: fields.next(),
        empty: fields.next(),
        moves: fields.next().map(Moves::Text),
        ..Setup::default()
    };
    let items = |text: &str| text.split('&').map(str::to_owned).collect();
    match options % 4 {
        0 => setup.board = Some(Grid::Text(grid)),
        1 => setup.board = Some(Grid::List(items(&grid))),
        2 => setup.board = Some(Grid::Nested(grid.split('/').map(items).collect())),
        _ => {
            setup.cells = Some(
                grid.bytes()
                    .map(|byte| i64::from(byte) - i64::from(b'0'))
                    .collect(),
            )
        }
    }
    fourcast_fuzz::check(&setup, rules);
});
