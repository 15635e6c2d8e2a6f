//! Every reason of every hint and review, checked against its plain definition.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use fastrand::Rng;
use fourcast_engine::coach::{
    Explanation, Hint, Key, Language, Languages, ShortProofs, hint, review, review_goals,
};
use fourcast_engine::levels::{Level, choose};
use fourcast_engine::lookahead::Lookahead;
use fourcast_engine::notation::Game;
use fourcast_engine::solver::{Goal, Solution};
use fourcast_engine::{Cell, Player, Position, Rules, Score, Variations};

use crate::definitions::{holds, is_best_play};
use crate::{EVERY_SCORE, Oracle, game, loosened, rules, standard, unproven};

/// The cell names in a sentence.
pub fn named(text: &str) -> BTreeSet<String> {
    let is_cell = |word: &&str| {
        let word = word.strip_prefix('p').unwrap_or(word);
        word.len() > 1 && word.as_bytes()[0].is_ascii_lowercase() && word[1..].parse::<u8>().is_ok()
    };
    text.split(|letter: char| !letter.is_ascii_alphanumeric())
        .filter(is_cell)
        .map(str::to_owned)
        .collect()
}

#[track_caller]
fn assert_sentence(text: &str, cells: &[Cell]) {
    assert!(
        named(text).is_subset(&cells.iter().map(Cell::to_string).collect()),
        "{text} beside {cells:?}"
    );
    assert!(
        text.ends_with(['.', '。']) && text.matches(['.', '。']).count() == 1,
        "{text}"
    );
    assert!(
        !text.contains(['{', '_', '\n']) && !text.contains("  ") && !text.contains(" ,"),
        "{text}"
    );
}

/// Each variation, and each pair that goes together, on boards that are quick to solve where discs stay.
pub fn small_variants() -> Vec<Rules> {
    let varied = |rules: Rules, names: &str| {
        let blocked = [Cell::new(2, 2), Cell::new(3, 1)];
        let variations = Variations {
            wrap: names.contains("wrap"),
            misere: names.contains("misere"),
            blocked: blocked
                .into_iter()
                .filter(|_| names.contains("blocked"))
                .collect(),
            filled_sides: names.contains("filled"),
            pop_out: names.contains("pop"),
        };
        rules.varied(&variations).unwrap()
    };
    vec![
        varied(rules(5, 4, 4, true), "wrap"),
        varied(rules(5, 4, 4, true), "misere"),
        varied(rules(5, 4, 3, true), "blocked"),
        varied(rules(6, 4, 4, true), "filled"),
        varied(rules(5, 4, 4, true), "pop"),
        varied(rules(5, 4, 4, true), "wrap pop"),
        varied(rules(5, 4, 3, true), "wrap misere"),
        varied(rules(5, 4, 4, true), "wrap blocked"),
        varied(rules(5, 4, 3, true), "misere blocked"),
        varied(rules(6, 4, 4, true), "misere filled"),
        varied(rules(6, 4, 3, true), "filled blocked"),
        varied(rules(4, 3, 3, false), "wrap misere blocked"),
        varied(rules(4, 3, 3, false), "wrap blocked"),
    ]
}

/// A game between players who mostly see a move ahead, and now and then play anywhere.
pub fn plausible_game(rules: Rules, rng: &mut Rng) -> Game {
    let mut game = Game::new(rules);
    let random_percent = rng.u8(..40);
    while !game.position().is_over() {
        let position = game.position();
        let mut calm = position.legal_moves();
        calm.retain(|&cell| {
            position
                .after(cell)
                .is_ok_and(|after| after.winning_moves(after.mover()).is_empty())
        });
        let random_move = rng.choice(calm).filter(|_| rng.u8(..100) < random_percent);
        game.play(
            random_move
                .unwrap_or_else(|| choose(position, Level::Normal, rng.u32(..)).unwrap().cell),
        )
        .unwrap();
    }
    game
}

/// Cuts short the games in which discs are popped back and forth.
const LONGEST_GAME: usize = 60;

struct Checker {
    oracle: Oracle,
    rng: Rng,
    /// The most empty cells at which a position of the present rules is quick to solve.
    reach: u8,
    known: HashMap<Position, Solution>,
    keys: BTreeMap<Key, usize>,
}

impl Checker {
    fn full(&mut self, position: &Position) -> Option<&Solution> {
        (position.plies_left() <= self.reach && !position.is_over()).then(|| {
            &*self
                .known
                .entry(*position)
                .or_insert_with(|| self.oracle.solve(position, EVERY_SCORE))
        })
    }

    fn score(&mut self, position: &Position) -> Option<Score> {
        self.full(position)?.bounds.score()
    }

    /// Complete, partial or empty.
    fn solution(&mut self, position: &Position, goal: Goal, is_partial: bool) -> Solution {
        match self.full(position).cloned() {
            Some(full) if is_partial => loosened(position, &full, &mut self.rng),
            Some(full) => full.narrowed(position, goal).unwrap(),
            None => unproven(position),
        }
    }

    fn reasons(
        &mut self,
        position: &Position,
        cell: Cell,
        reasons: &[Explanation],
        translated: &[Explanation],
    ) {
        assert!(
            !reasons.is_empty() && reasons.len() == translated.len(),
            "{position:?}"
        );
        for (reason, other) in reasons.iter().zip(translated) {
            assert!(
                reason.cells[0] == cell && holds(reason, position, &mut |it| self.score(it)),
                "{reason:?} in {position:?}"
            );
            assert_eq!(
                (reason.key, &reason.cells, named(&reason.text)),
                (other.key, &other.cells, named(&other.text))
            );
            assert_ne!(reason.text, other.text);
            assert_sentence(&reason.text, &reason.cells);
            assert_sentence(&other.text, &other.cells);
            *self.keys.entry(reason.key).or_default() += 1;
        }
    }

    fn hint(&mut self, position: &Position, is_partial: bool, language: &Language) {
        let solution = self.solution(position, Goal::Hint, is_partial);
        let lookahead = Lookahead::new(position);
        let [hint, translated] = [Language::english(), language]
            .map(|it| hint(position, &solution, &lookahead, it, &mut |_| false).unwrap());
        let Hint { line, outlook, .. } = &hint;
        self.reasons(position, hint.cell, &hint.reasons, &translated.reasons);
        assert_eq!(hint.complete, solution.complete);

        let plies = hint.bounds.min.plies(position);
        let is_short = hint.bounds.min.0 > 0 && plies <= 13;
        assert_eq!(
            line.len(),
            if is_short { plies.into() } else { 0 },
            "{position:?}"
        );
        assert!(
            !is_short
                || line[0] == hint.cell && is_best_play(position, line, &mut |it| self.score(it)),
            "{position:?}"
        );
        let tells_the_win = [
            Key::Wins,
            Key::DoubleThreat,
            Key::StackedThreat,
            Key::Zugzwang,
            Key::ForcedWin,
            Key::ForcesLine,
            Key::PopWins,
        ];
        assert!(
            !is_short || tells_the_win.contains(&hint.reasons[0].key),
            "{hint:?}"
        );
        let is_news = hint.bounds.min.0 > 0
            || hint.claim_draw
            || solution.bounds.max.0 < 0 && solution.bounds.max.plies(position) <= 6;
        assert_eq!(
            (
                hint.message.starts_with(&hint.reasons[0].text),
                hint.message.ends_with(outlook)
            ),
            (true, is_news)
        );

        let [nudge, look, answer] = &hint.steps;
        let has_choice = position.legal_moves().len() > 1;
        assert!(
            nudge.cells.is_empty() && answer.cells == [hint.cell],
            "{hint:?}"
        );
        assert!(
            !look.cells.is_empty() && (look.cells != [hint.cell] || !has_choice),
            "{hint:?}"
        );
        for (words, owner) in [
            ("Look at your disc", position.mover()),
            ("opponent's disc", position.mover().opponent()),
        ] {
            assert!(
                !look.text.contains(words)
                    || look.cells.iter().all(|&it| position.at(it) == Some(owner)),
                "{hint:?}"
            );
        }
        for step in hint.steps.iter().chain(&translated.steps) {
            assert_sentence(&step.text, &step.cells);
            assert_eq!(named(&step.text).len(), step.cells.len(), "{step:?}");
        }
        assert_sentence(&translated.outlook, &[]);
    }

    fn game(&mut self, rules: Rules, reach: u8) {
        self.reach = reach;
        self.known.clear();
        let game = plausible_game(rules, &mut self.rng).truncated(LONGEST_GAME);
        let is_partial = self.rng.u8(..4) == 0;
        let tag = self.rng.choice(["es", "fr", "de", "pt", "ja"]).unwrap();
        let language = Languages::embedded().get(tag).unwrap();
        for (position, _) in game.turns().collect::<Vec<_>>().iter().rev() {
            self.hint(position, is_partial, language);
        }
        let solutions: Vec<_> = review_goals(&game)
            .iter()
            .map(|(it, goal)| self.solution(it, *goal, is_partial))
            .collect();
        let short_proofs = ShortProofs::find(&game, &mut |_| false);
        let reader = self
            .rng
            .choice([None, Some(Player::First), Some(Player::Second)])
            .unwrap();
        let [english, translated] =
            [(Language::english(), None), (language, reader)].map(|(it, reader)| {
                review(&game, &short_proofs, &solutions, it, reader, &mut |_| false)
            });
        for (said, other) in english.moves.iter().zip(&translated.moves) {
            if said.verdict.is_error() {
                self.reasons(&said.before, said.cell, &said.reasons, &other.reasons);
            }
        }
    }
}

/// Rule sets, each with the most plies left at which its positions are quick to solve.
fn plain_sets() -> Vec<(Rules, u8)> {
    vec![
        (Rules::STANDARD, 26),
        (Rules::SMALL, 24),
        (rules(5, 4, 4, true), 20),
        (Rules::LARGE, 22),
        (Rules::STANDARD, 26),
        (Rules::NO_GRAVITY, 0),
        (rules(5, 6, 4, true), 26),
        (rules(5, 5, 4, false), 13),
        (rules(4, 4, 3, true), 16),
        (rules(9, 5, 5, true), 18),
        (rules(4, 3, 3, false), 12),
    ]
}

fn varied_sets() -> Vec<(Rules, u8)> {
    let presets = [
        (Rules::CYLINDER, 14),
        (Rules::MISERE, 14),
        (Rules::FIVE_IN_A_ROW, 16),
        (Rules::POP_OUT, 0),
    ];
    let small = small_variants().into_iter().map(|rules| (rules, 16));
    small.chain(presets).collect()
}

/// Checks so many games under each rule set, and returns how often each key came up.
fn check(sets: &[(Rules, u8)], games: usize, seed: u64) -> BTreeMap<Key, usize> {
    let mut checker = Checker {
        oracle: Oracle::new(),
        rng: Rng::with_seed(seed),
        reach: 0,
        known: HashMap::new(),
        keys: BTreeMap::new(),
    };
    for (rules, reach) in sets.repeat(games) {
        checker.game(rules, reach);
    }
    checker.keys
}

/// The keys that did not come up, of those that hold under the plain game or else of the others.
fn unused(keys: &BTreeMap<Key, usize>, of_plain_game: bool) -> Vec<Key> {
    let plain = [Rules::STANDARD, Rules::NO_GRAVITY];
    let mut unused = Key::ALL.to_vec();
    unused.retain(|key| plain.iter().any(|&rules| key.holds_under(rules)) == of_plain_game);
    unused.retain(|key| !keys.contains_key(key));
    unused
}

#[test]
fn no_reason_is_false_in_a_few_games() {
    let keys = check(&[plain_sets(), varied_sets()].concat(), 1, 3);
    assert!(keys.len() > Key::ALL.len() / 2, "{keys:?}");
}

#[test]
#[cfg_attr(debug_assertions, ignore = "slow with debug assertions")]
fn every_key_is_used_and_only_where_it_holds() {
    /// Some reasons come up only once in thousands of positions.
    const MOST_RARE_KEYS: usize = 4;
    let unused = unused(&check(&plain_sets(), 20, 1), true);
    assert!(unused.len() <= MOST_RARE_KEYS, "{unused:?}");
}

#[test]
#[cfg_attr(debug_assertions, ignore = "slow with debug assertions")]
fn every_key_of_the_variants_is_used_and_only_where_it_holds() {
    assert_eq!(unused(&check(&varied_sets(), 12, 1), false), []);
}

#[test]
#[ignore = "takes minutes"]
fn no_reason_is_false_in_thousands_of_games() {
    let keys = check(&[plain_sets(), varied_sets()].concat(), 300, 2);
    println!("{} reasons: {keys:?}", keys.values().sum::<usize>());
    assert_eq!(keys.len(), Key::ALL.len());
}

fn hint_after(moves: &str) -> Hint {
    let position = standard(moves);
    let solution = Oracle::new().solve(&position, Goal::Hint);
    hint(
        &position,
        &solution,
        &Lookahead::new(&position),
        Language::english(),
        &mut |_| false,
    )
    .unwrap()
}

#[test]
fn hints_that_once_misled_do_not() {
    assert_eq!(hint_after("66564").cell.to_string(), "c1");
    assert_eq!(hint_after("5455141574422253").cell.to_string(), "c2");
    assert!(!hint_after("46644564664554").message.contains("c6"));
    assert!(
        hint_after("4523353336666366")
            .reasons
            .iter()
            .all(|reason| reason.key != Key::ClosesColumn)
    );
}

#[test]
fn a_caller_who_is_out_of_time_gets_the_move_and_a_reason_but_no_complete_answer() {
    let position = *game(Rules::NO_GRAVITY, "d3 a1").position();
    let solution = Oracle::new().solve(&position, Goal::BestMoves);
    let lookahead = Lookahead::new(&position);
    let [whole, hurried] = [false, true].map(|late| {
        hint(
            &position,
            &solution,
            &lookahead,
            Language::english(),
            &mut |_| late,
        )
        .unwrap()
    });
    assert_eq!((whole.cell, whole.complete), (hurried.cell, true));
    assert!(!hurried.reasons.is_empty() && (hurried == whole || !hurried.complete));
}

#[test]
fn the_docs_list_every_key() {
    let docs = std::fs::read_to_string(concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/../docs/explanations.md"
    ))
    .unwrap();
    assert_eq!(
        Key::ALL
            .iter()
            .find(|key| !docs.contains(&format!("| `{key}` |"))),
        None
    );
}
