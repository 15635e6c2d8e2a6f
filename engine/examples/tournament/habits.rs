//! How often each level and weak setting takes a win, blocks each kind of three, and plays under a threat, on 7×6.

use std::ops::RangeInclusive;

use fourcast_engine::levels::Level;
use fourcast_engine::{Cell, Direction, Player, Position, Rules};

use crate::players::{Entrant, positions};
use crate::{Run, print_heading, print_row};

const LEVELS: [Level; 3] = [Level::Easy, Level::Normal, Level::Hard];
/// The settings of the dial that are shown beside them.
const SETTINGS: [u8; 5] = [10, 20, 30, 40, 50];
const KINDS: [&str; 4] = ["vertical", "horizontal", "diagonal", "split"];
const BLOCKS: [RangeInclusive<f64>; 3] = [35.0..=65.0, 85.0..=97.0, 100.0..=100.0];

/// A position, and the moves that count.
type Case = (Position, Vec<Cell>);

/// The one cell that the mover, who has no win, must block.
fn lone_three(position: Position) -> Option<Case> {
    let blocks = position.winning_moves(position.mover().opponent());
    (blocks.len() == 1 && position.winning_moves(position.mover()).is_empty())
        .then_some((position, blocks))
}

/// The look of the line that the player's disc on the cell would complete, if there is just one.
fn kind(position: &Position, cell: Cell, player: Player) -> Option<&'static str> {
    let kinds = Direction::ALL.into_iter().filter_map(|direction| {
        let (right, up) = direction.step();
        let run = |sign: i8| {
            (1..)
                .take_while(|n| {
                    position.at(cell.offset(sign * n * right, sign * n * up)) == Some(player)
                })
                .count()
        };
        match (run(-1), run(1), direction) {
            (behind, ahead, _) if behind + ahead < 3 => None,
            (1.., 1.., _) => Some("split"),
            (_, _, Direction::Rising | Direction::Falling) => Some("diagonal"),
            _ => Some(direction.name()),
        }
    });
    <[_; 1]>::try_from(kinds.collect::<Vec<_>>())
        .ok()
        .map(|[kind]| kind)
}

/// Some but not all moves are under a threat, and nothing more urgent is on the board.
fn open_trap(position: Position) -> Option<Case> {
    let opponent = position.mover().opponent();
    let moves = position.legal_moves();
    let threats = position.threats(opponent);
    let traps: Vec<Cell> = moves
        .iter()
        .copied()
        .filter(|cell| threats.contains(&cell.offset(0, 1)))
        .collect();
    let is_quiet = Player::BOTH
        .iter()
        .all(|&player| position.winning_moves(player).is_empty());
    (is_quiet && (1..moves.len()).contains(&traps.len())).then_some((position, traps))
}

/// Prints and returns, for each level, the percentage of the cases in which it plays one of the moves that count.
fn measure(
    run: &mut Run,
    title: &str,
    targets: [RangeInclusive<f64>; 3],
    case: impl Fn(Position) -> Option<Case>,
) -> [f64; 3] {
    let cases: Vec<Case> = positions(Rules::STANDARD)
        .filter_map(case)
        .take(run.sample(2000) as usize)
        .collect();
    let rate = |player: Entrant| {
        let hits = (0..)
            .zip(&cases)
            .filter(|&(seed, case)| case.1.contains(&player.choose(&case.0, seed)));
        100.0 * hits.count() as f64 / cases.len() as f64
    };
    let rates = LEVELS.map(Entrant::Level).map(rate);
    let settings = SETTINGS.map(|number| format!("{:.1}%", rate(Entrant::Dial(number))));
    let figures = rates
        .iter()
        .zip(targets)
        .map(|(rate, target)| run.judge(format!("{rate:.1}%"), target.contains(rate)));
    print_row(
        [title.to_owned()]
            .into_iter()
            .chain(figures)
            .chain(settings),
    );
    rates
}

pub fn report(run: &mut Run) {
    let settings = SETTINGS.map(|number| number.to_string());
    print_heading(
        &[
            &["on 7×6"][..],
            &LEVELS.map(Level::name),
            &settings.each_ref().map(String::as_str),
        ]
        .concat(),
    );
    measure(
        run,
        "takes a win",
        [70.0..=100.0, 100.0..=100.0, 100.0..=100.0],
        |position| {
            Some((position, position.winning_moves(position.mover())))
                .filter(|(_, wins)| !wins.is_empty())
        },
    );
    measure(
        run,
        "plays under a threat",
        [0.0..=100.0, 0.0..=3.0, 0.0..=0.0],
        open_trap,
    );
    measure(run, "blocks a lone three", BLOCKS, lone_three);
    let mut targets = BLOCKS;
    for wanted in KINDS {
        let is_wanted = |(position, blocks): &Case| {
            kind(position, blocks[0], position.mover().opponent()) == Some(wanted)
        };
        let rates = measure(
            run,
            &format!("… a {wanted} one"),
            targets.clone(),
            |position| lone_three(position).filter(is_wanted),
        );
        // Easy and Normal must miss every other kind more often than a vertical three.
        if wanted == "vertical" {
            targets = [
                0.0..=rates[0].next_down(),
                0.0..=rates[1].next_down(),
                100.0..=100.0,
            ];
        }
    }
}
