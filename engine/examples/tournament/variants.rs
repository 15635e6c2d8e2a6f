//! Each level against the one below it, and the dial in steps of 20, under the presets that vary the game.

use fourcast_engine::Preset;
use fourcast_engine::levels::Level;

use crate::players::Entrant::{self, Dial};
use crate::{Run, print_heading, print_row};

pub const VARIANTS: [Preset; 4] = [
    Preset::Cylinder,
    Preset::Misere,
    Preset::FiveInARow,
    Preset::PopOut,
];
/// The least percentage of the points that the stronger player must take.
pub const TARGET: f64 = 60.0;

pub fn report(run: &mut Run) {
    print_heading(&[&["match", "games"][..], &VARIANTS.map(Preset::name)].concat());
    let [easy, normal, hard] = [Level::Easy, Level::Normal, Level::Hard].map(Entrant::Level);
    let matches = [
        ("easy against random play", easy, Entrant::Random, 400),
        ("normal against easy", normal, easy, 400),
        ("hard against normal", hard, normal, 100),
        ("20 against 1", Dial(20), Dial(1), 400),
        ("40 against 20", Dial(40), Dial(20), 400),
        ("60 against 40", Dial(60), Dial(40), 400),
        ("80 against 60", Dial(80), Dial(60), 200),
        ("100 against 80", Dial(100), Dial(80), 100),
    ];
    for (name, stronger, weaker, games) in matches {
        let games = run.sample(games);
        let scores = VARIANTS.map(|preset| {
            let score = stronger.score(weaker, preset.rules(), games);
            run.judge(format!("{score:.1}%"), score >= TARGET)
        });
        print_row(
            [name.to_owned(), games.to_string()]
                .into_iter()
                .chain(scores),
        );
    }
}
