//! `FromStr` and `Display` of the basic types.

use fourcast_engine::levels::Level;
use fourcast_engine::notation::{ErrorCode, Game};
use fourcast_engine::{Bounds, Cell, ParseError, Preset, Rules, RulesError, Score};

#[test]
fn every_rule_set_and_cell_reads_back_as_it_is_written() {
    for (width, height) in
        Rules::SIDES.flat_map(|width| Rules::SIDES.map(move |height| (width, height)))
    {
        assert_eq!(
            Cell::new(width, height).to_string().parse(),
            Ok(Cell::new(width, height))
        );
        for (connect, gravity) in
            Rules::CONNECTS.flat_map(|connect| [(connect, true), (connect, false)])
        {
            if let Ok(rules) = Rules::new(width, height, connect, gravity) {
                assert_eq!(rules.to_string().parse(), Ok(rules));
            }
        }
    }
}

#[test]
fn variations_and_pops_read_back_as_they_are_written() {
    let mut rng = fastrand::Rng::with_seed(12);
    for _ in 0..200 {
        let rules = crate::properties::varied_rules(&mut rng);
        assert_eq!(rules.to_string().parse(), Ok(rules));
    }
    assert_eq!(
        Rules::FIVE_IN_A_ROW.to_string(),
        "9x6, connect 5, filled sides"
    );
    assert_eq!("PD1".parse(), Ok(Cell::pop(4)));
    assert_eq!("pd2".parse::<Cell>(), Err(ParseError::Cell));
}

#[test]
fn names_and_sizes_read_as_people_type_them() {
    for text in [
        "no_gravity",
        "No Gravity\n",
        "no-gravity",
        "7×6, no gravity",
        "7 X 6 connect 4 no_gravity",
    ] {
        assert_eq!(text.parse(), Ok(Rules::NO_GRAVITY), "{text}");
    }
    assert_eq!(" D1\r\n".parse(), Ok(Cell::new(4, 1)));
    assert_eq!("HARD".parse(), Ok(Level::Hard));
    assert_eq!("-3".parse(), Ok(Score(-3)));
    assert_eq!(
        Preset::ALL.map(|preset| preset.to_string().parse()),
        Preset::ALL.map(Ok)
    );
}

#[test]
fn other_text_is_refused_with_what_was_expected() {
    for text in ["", "d", "4", "d0", "d256", "é1", "d1 d2"] {
        assert_eq!(text.parse::<Cell>(), Err(ParseError::Cell), "{text}");
    }
    for text in [
        "",
        "7",
        "7x6x4",
        "-7x6",
        "7x-6",
        "7x6 connect",
        "7x6 gravity",
        "huge",
    ] {
        assert_eq!(text.parse::<Rules>(), Err(ParseError::Rules), "{text}");
    }
    assert_eq!(
        "16x6".parse::<Rules>(),
        Err(ParseError::Range(RulesError::Width(16)))
    );
    assert_eq!(
        "expert".parse::<Level>().unwrap_err().to_string(),
        "expected easy, normal, hard or perfect"
    );
    assert_eq!(
        "4444444".parse::<Game>().unwrap_err().code,
        ErrorCode::ColumnFull
    );
}

#[test]
fn a_game_and_what_is_known_of_it_display() {
    let game: Game = "4455667".parse().unwrap();
    assert_eq!(game.to_string(), "d1 d2 e1 e2 f1 f2 g1");
    assert_eq!(
        game.to_string().parse::<Game>().unwrap().history(),
        game.history()
    );
    assert!(
        game.position()
            .to_string()
            .ends_with(".......\n...ooo.\n...xxxx")
    );
    assert_eq!(
        game.position().status().to_string(),
        "won by the first player"
    );
    assert_eq!(
        Bounds {
            min: Score(-2),
            max: Score(5)
        }
        .to_string(),
        "-2..=5"
    );
    assert_eq!(Bounds::exactly(Score(3)).to_string(), "3");
}
