//! Reads one line of a benchmark or a data set: a game, and perhaps its scores.
//!
//! A score such as the 5 in `44 5` looks like a move. Such a line keeps both readings, and the position's true score
//! later decides between them.

use fourcast_engine::Rules;
use fourcast_engine::notation::{Base, Game, fold, has_one_digit_columns, quote};
use fourcast_questions::request::read_moves;

use super::input::is_delimiter;
use super::stated::Scores;

pub const GAME_OVER: &str = "The game is over, so there is nothing to solve.";
/// The ways to write a game with no moves.
const EMPTY_BOARD: [&str; 4] = ["", "-", "[]", "\"\""];
/// What the first column of a table of games is called.
const HEADINGS: [&str; 5] = ["moves", "pos", "position", "sequence", "game"];
/// People write a round as two digits. A longer run is a whole game, so numbers after it may be data about it.
const MOVES_IN_A_ROUND: usize = 2;
/// A spreadsheet may write the game 4453 as `4,453`.
const DIGITS_IN_A_THOUSANDS_GROUP: usize = 3;

/// An unfinished game, and what follows it on its line.
pub struct Entry {
    pub game: Game,
    pub scores: Option<Scores>,
    /// The game that the line gives if its scores are taken as more moves, where they can be.
    pub as_moves: Option<Game>,
    /// Whether the line is written as a list of moves is, such as `4,4`, and so is more likely to be one.
    pub is_list: bool,
}

/// Whether the line names a table's columns, and the games are in the first.
pub fn is_header(line: &str) -> bool {
    let is_heading = |field: &str| HEADINGS.iter().any(|it| it.eq_ignore_ascii_case(field));
    !line.contains(char::is_numeric) && split_fields(line).next().is_some_and(is_heading)
}

/// The entry in a line, or what is wrong with it.
pub fn read(line: &str, rules: Rules, base: Base) -> Result<Entry, String> {
    let line = &fold(line);
    // Splitting a line costs about as much as solving an endgame, so it is done once.
    let fields: Vec<&str> = split_fields(line).collect();
    if is_prose(line, &fields) {
        return Err(format!(
            "{} looks like a header or a title, not moves. Leave it out.",
            quote(line)
        ));
    }
    let whole = read_game(line, rules, base);
    let entry = match split_scores(line, &fields, rules) {
        Some((moves, scores)) => Entry {
            game: read_game(moves, rules, base)?,
            scores: Some(scores),
            as_moves: whole.ok(),
            is_list: is_list(line, moves, rules),
        },
        None => Entry {
            game: check_for_other_fields(&fields, whole, rules)?,
            scores: None,
            as_moves: None,
            is_list: false,
        },
    };
    if entry.game.position().is_over() {
        return Err(GAME_OVER.into());
    }
    Ok(entry)
}

/// A game's moves as one field, whatever the rules.
pub fn as_field(game: &Game) -> String {
    match game.moves_text() {
        Some(text) if text.contains(' ') => text.replace(' ', ","),
        Some(text) if !text.is_empty() => text,
        _ => "-".to_owned(),
    }
}

fn read_game(moves: &str, rules: Rules, base: Base) -> Result<Game, String> {
    let is_link = moves.contains('=');
    match read_moves(moves, Some(rules), base) {
        Ok(game) if game.history().is_empty() && !is_link && !EMPTY_BOARD.contains(&moves) => {
            Err(format!(
                "There is no move in {}. Write - for the empty board.",
                quote(moves)
            ))
        }
        Ok(game) => Ok(game),
        Err(error) => Err(error.to_string()),
    }
}

/// Whether the line does not start as moves do, and has a word that cannot be the letters of columns and pops.
fn is_prose(line: &str, fields: &[&str]) -> bool {
    let has_number = |field: &&str| field.contains(char::is_numeric);
    if fields.first().is_some_and(has_number) {
        return false;
    }
    let is_link_or_array =
        line.contains(['?', '[']) || line.contains("pos=") || line.contains("moves=");
    let is_no_move = |letter: char| !('a'..='p').contains(&letter.to_ascii_lowercase());
    let is_word = |letters: &str| letters.chars().count() > 1 && letters.contains(is_no_move);
    let mut words = line.split(|c: char| !c.is_alphabetic());
    !is_link_or_array && words.any(is_word)
}

/// The moves, and the scores after them if there seem to be any.
fn split_scores<'a>(line: &'a str, fields: &[&'a str], rules: Rules) -> Option<(&'a str, Scores)> {
    let is_array = line.starts_with('[') && line.ends_with(']');
    let is_one_field = fields == [line];
    if is_array || is_one_field {
        return None;
    }
    split_column_scores(line, fields, rules).or_else(|| split_last_score(line, rules))
}

/// Takes a score for each column off a line whose moves are one field.
fn split_column_scores<'a>(
    line: &str,
    fields: &[&'a str],
    rules: Rules,
) -> Option<(&'a str, Scores)> {
    let count = Scores::count(rules);
    let (&moves, words) = fields.split_first()?;
    // A spreadsheet leaves a full column's field blank, and may end the row with a delimiter.
    let cells = line.split(|c| c == '\t' || is_delimiter(c)).map(bare);
    let mut cells: Vec<&str> = cells.skip(1).take(count + 2).collect();
    if cells.len() == count + 1 {
        cells.pop_if(|last| last.is_empty());
    }
    let scores = Scores::of_columns(words, rules).or_else(|| Scores::of_columns(&cells, rules))?;
    // After a single move the numbers are more moves, unless one of them cannot be.
    (is_run(moves, rules) || scores.has_negative()).then_some((moves, scores))
}

/// Takes the last field off as a score, unless it is only the last of a list of moves, as in `4 4 5 3`.
fn split_last_score(line: &str, rules: Rules) -> Option<(&str, Scores)> {
    let line = line.trim_end_matches(is_separator);
    let (before, last) = line.rsplit_once(is_separator)?;
    let score = Scores::of_position(bare(last), rules)?;
    let moves = before.trim_end_matches(is_separator);
    let separator = line[moves.len()..line.len() - last.len()].trim_matches(' ');
    let separator = if separator.is_empty() { " " } else { separator };
    let has_numbers = split_fields(moves).any(|field| field.starts_with(char::is_numeric));
    let is_quoted = moves.ends_with(['"', '\'', ']']) && !last.starts_with(['"', '\'']);
    let goes_on_list = moves.contains(separator) && has_numbers && !is_quoted;
    // In `4 -> 4` and `1. 4` the last field belongs to what comes before it.
    let is_joined = moves.len() > 1 && moves.ends_with(['-', '>', '→', '.', ')']);
    (!goes_on_list && !is_joined).then_some((moves, score))
}

/// Whether the line is one move and a number, split as the moves of a list may be.
fn is_list(line: &str, moves: &str, rules: Rules) -> bool {
    let moves = bare(moves);
    let is_one_move = !moves.is_empty() && !is_run(moves, rules) && !moves.contains(is_separator);
    is_one_move && (line.contains(is_delimiter) || moves.starts_with(char::is_alphabetic))
}

/// Refuses a line such as `4453 2 1234 56` or `2,4453`, where only one field may be the moves.
fn check_for_other_fields(
    fields: &[&str],
    whole: Result<Game, String>,
    rules: Rules,
) -> Result<Game, String> {
    const FIX: &str = "Keep only the moves and their score, in that order and one field each.";
    let [first, second, ..] = *fields else {
        return whole;
    };
    let is_score = |field| Scores::of_position(field, rules).is_some();
    let score_follows = is_run(first, rules) && is_score(second);
    let score_leads = is_score(first)
        && is_run(second, rules)
        && second.len() > first.len()
        && second.len() != DIGITS_IN_A_THOUSANDS_GROUP;
    let both_readings = |game: &Game, moves: &str| {
        let all = as_field(game);
        format!("This may be the moves {all}, or the moves {moves} with other data. {FIX}")
    };
    match whole {
        Ok(game) if score_leads => Err(both_readings(&game, second)),
        Ok(game) if score_follows && first.len() > MOVES_IN_A_ROUND => {
            Err(both_readings(&game, first))
        }
        Err(why) if score_follows || score_leads => Err(format!("{why} {FIX}")),
        whole => whole,
    }
}

/// Whether the field is several columns with nothing between them.
fn is_run(field: &str, rules: Rules) -> bool {
    let is_digits = field.chars().all(char::is_numeric) && has_one_digit_columns(rules);
    let is_letters = field.chars().all(char::is_alphabetic);
    let has_pops = field.starts_with(char::is_numeric) && field.contains(['p', 'P']);
    field.len() > 1 && (is_digits || is_letters || has_pops)
}

fn split_fields(line: &str) -> impl Iterator<Item = &str> {
    let fields = line.split(is_separator).map(bare);
    fields.filter(|field| !field.is_empty())
}

fn is_separator(character: char) -> bool {
    character.is_whitespace() || is_delimiter(character)
}

/// The field without space, quotes or brackets around it.
fn bare(field: &str) -> &str {
    field.trim().trim_matches(['"', '\'', '[', ']'])
}

#[cfg(test)]
mod tests {
    use super::*;

    fn standard(line: &str) -> Entry {
        read(line, Rules::STANDARD, Base::One).unwrap_or_else(|why| panic!("{line}: {why}"))
    }

    fn moves_and_scores(line: &str) -> (String, Option<Scores>) {
        let entry = standard(line);
        (as_field(&entry.game), entry.scores)
    }

    fn refusal(line: &str) -> String {
        let refusal = read(line, Rules::STANDARD, Base::One).err();
        refusal.unwrap_or_else(|| panic!("{line} was read"))
    }

    #[test]
    fn a_last_field_that_stands_apart_may_be_a_score() {
        for line in [
            "4453 -2",
            "4453\t-2",
            "4453; -2",
            "4453,-2,,",
            "\"4453\",\"-2\"",
            "4453 -2.0",
            "4453,2-",
            "４４５３　－２",
            "ddec -2",
            "d1,d2,e1,c1 -2",
            "d1 d2 e1 c1 -2",
            "4 4 5 3,-2",
            "\"4,4,5,3\",-2",
            "[4, 4, 5, 3] -2",
        ] {
            let expected = ("4453".into(), Some(Scores::Position(-2)));
            assert_eq!(moves_and_scores(line), expected, "{line}");
            assert!(standard(line).as_moves.is_none(), "{line}");
        }
        assert_eq!(as_field(&standard("44 5").as_moves.unwrap()), "445");
        assert_eq!(moves_and_scores("- 1").0, "-");
        assert_eq!(moves_and_scores(",1").0, "-");
    }

    #[test]
    fn a_list_of_moves_and_a_number_that_the_board_cannot_score_are_moves() {
        for line in [
            "4453",
            "4 4 5 3",
            "44 5 3",
            "44 53",
            "4,453",
            "4,4,5,3",
            "4, 4, 5, 3",
            "\"4\",\"4\",\"5\",\"3\"",
            "4 -> 4 -> 5 -> 3",
            "445 c1",
            "d1 4 e 3",
            "1. d1 d2 2. e1 3",
            "[4 4 5 3]",
        ] {
            assert_eq!(moves_and_scores(line), ("4453".into(), None), "{line}");
        }
        let from_zero = read("33 03", Rules::STANDARD, Base::Zero).unwrap();
        assert_eq!(as_field(&from_zero.game), "3303");
    }

    #[test]
    fn a_score_for_each_column_is_not_played() {
        let scores = [Some(1), Some(2), Some(3), None, Some(1), Some(2), Some(3)];
        for line in [
            "444444 1 2 3 - 1 2 3",
            "444444,1,2,3,,1,2,3",
            "444444;1;2;3;;1;2;3;",
            "444444 [1, 2, 3, 100, 1, 2, 3]",
            "444444\t1\t2\t3\t\t1\t2\t3",
        ] {
            let expected = ("444444".into(), Some(Scores::Columns(scores.to_vec())));
            assert_eq!(moves_and_scores(line), expected, "{line}");
        }
        assert_eq!(
            moves_and_scores("4 1 2 3 4 5 6 7"),
            ("41234567".into(), None)
        );
        assert_eq!(moves_and_scores("4 -4 -2 -2 -1 -2 -2 -4").0, "4");
        assert_eq!(moves_and_scores("- -2 -1 0 1 0 -1 -2").0, "-");
    }

    #[test]
    fn what_is_no_game_is_refused_by_its_cause() {
        assert!(refusal("4453 1 2").contains("the moves 445312, or the moves 4453 with"));
        assert!(refusal("1,4453").contains("the moves 14453, or the moves 4453 with"));
        assert!(refusal("44,1,checked").contains("only the moves and their score"));
        assert!(refusal("---").contains("no move"));
        for title in ["Test set 3", "score,moves", "# openings", "sep=;"] {
            assert!(refusal(title).contains("header or a title"), "{title}");
        }
        assert!(is_header("\"Moves\";\"Score\"") && !is_header("moves 4453"));
    }
}
