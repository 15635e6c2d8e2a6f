//! Reads one line of a benchmark or a data set: a game, and perhaps its scores.

use fourcast_engine::Rules;
use fourcast_engine::notation::{Base, Game, quote};
use fourcast_questions::request::read_moves;

use super::input::is_mark;

/// What solvers write in place of a full column's score.
const FULL_COLUMN: [&str; 5] = ["-", "", "100", "-1000", "nan"];

/// What follows the moves of a line.
#[derive(Clone, Debug, PartialEq)]
pub enum Given {
    Nothing,
    /// The position's score.
    Score(i8),
    /// Each column's.
    Columns(Vec<Option<i8>>),
    /// A number that could be a score, but by the rule is a move.
    Played,
}

/// The unfinished game in a line and its scores, or what is wrong with it.
pub fn read(line: &str, rules: Rules, base: Base) -> Result<(Game, Given), String> {
    let (moves, given) = split(line, rules);
    let game = read_moves(moves, Some(rules), base).map_err(|error| error.to_string())?;
    if game.history().is_empty()
        && !matches!(moves, "" | "-" | "[]" | "\"\"")
        && !moves.contains('=')
    {
        Err(format!(
            "There is no move in {}. Write - for the empty board.",
            quote(line)
        ))
    } else if game.position().is_over() {
        Err("The game is over, so there is nothing to solve.".into())
    } else {
        Ok((game, given))
    }
}

/// Takes the scores off a line: one, or one for each column, after a run of digits.
fn split(line: &str, rules: Rules) -> (&str, Given) {
    // An array is all moves.
    if line.starts_with('[') {
        return (line, Given::Nothing);
    }
    let is_separator = |character: char| character.is_whitespace() || is_mark(character);
    let width = usize::from(rules.width());
    let fields: Vec<&str> = line
        .split(is_separator)
        .map(bare)
        .filter(|field| !field.is_empty())
        .take(width + 2)
        .collect();
    let Some((&moves, rest)) = fields.split_first() else {
        return (line, Given::Nothing);
    };
    let length = moves.chars().count();
    let is_digits = moves.chars().all(char::is_numeric);

    if let [only] = rest
        && let Some(score) = score(only, rules)
    {
        // The marks that split fields can split moves too, as in `4,4` or, on a wide board, `10,4`.
        let is_a_list =
            line.contains(is_mark) && (length == 1 || width > 9) && !only.contains(['-', '+', '−']);
        if is_digits && !is_a_list {
            return (moves, Given::Score(score));
        }
    }
    // A spreadsheet leaves a full column's field blank.
    let mut cells: Vec<&str> = line
        .split(|c| c == '\t' || is_mark(c))
        .map(bare)
        .skip(1)
        .take(width + 2)
        .collect();
    if cells.len() == width + 1 && cells[width].is_empty() {
        cells.pop();
    }
    if let Some(scores) =
        column_scores(rest, rules).or_else(|| column_scores(&cells, rules).filter(|_| length > 1))
    {
        // After a single move the numbers are more moves, unless one of them cannot be.
        let has_negative = scores.iter().flatten().any(|&score| score < 0);
        if is_digits && length > 1 || (is_digits || moves == "-") && has_negative {
            return (moves, Given::Columns(scores));
        }
    }
    let is_long_run = length >= 4 && (is_digits || moves.chars().all(char::is_alphabetic));
    let may_be_score = is_long_run
        && rest
            .first()
            .is_some_and(|next| score(next, rules).is_some());
    (
        line,
        if may_be_score {
            Given::Played
        } else {
            Given::Nothing
        },
    )
}

fn bare(field: &str) -> &str {
    field.trim().trim_matches(['"', '\'', '[', ']'])
}

fn column_scores(fields: &[&str], rules: Rules) -> Option<Vec<Option<i8>>> {
    let is_full = |field: &str| {
        FULL_COLUMN
            .iter()
            .any(|mark| mark.eq_ignore_ascii_case(field))
    };
    let read = |field: &&str| {
        if is_full(field) {
            Some(None)
        } else {
            score(field, rules).map(Some)
        }
    };
    (rules.width() <= 9 && fields.len() == usize::from(rules.width()))
        .then(|| fields.iter().map(read).collect())?
}

/// The field as a score, if the board can have it: none is further from 0 than that of the quickest win.
fn score(field: &str, rules: Rules) -> Option<i8> {
    let size = field.trim_matches(['-', '+', '−']);
    let digits = size
        .split_once('.')
        .filter(|(_, zeros)| zeros.bytes().all(|byte| byte == b'0'))
        .map_or(size, |it| it.0);
    let halfwidth = |digit: char| {
        if ('０'..='９').contains(&digit) {
            char::from((digit as u32 - 0xfee0) as u8)
        } else {
            digit
        }
    };
    let digits: String = digits.chars().take(4).map(halfwidth).collect();
    let most = (i16::from(rules.area()) + 3) / 2 - i16::from(rules.connect());
    let size = digits
        .parse::<i8>()
        .ok()
        .filter(|&size| i16::from(size) <= most && size.to_string() == digits)?;
    Some(if field.contains(['-', '−']) {
        -size
    } else {
        size
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn standard(line: &str) -> (String, Given) {
        let (game, given) =
            read(line, Rules::STANDARD, Base::One).unwrap_or_else(|why| panic!("{line}: {why}"));
        (game.moves_text().unwrap(), given)
    }

    #[test]
    fn only_the_second_of_two_numbers_is_a_score() {
        let moves = |line| standard(line).0;
        for line in [
            "4453",
            "4453 2",
            "4453\t-11",
            "4453  +2",
            "4453,2",
            "4453; -2",
            "\"4453\",\"2\"",
            "4453 2.0",
            "4453,2-",
        ] {
            assert_eq!(moves(line), "4453", "{line}");
        }
        for line in ["4 4 5 3", "44 5 3", "4,4,5,3", "dde 3", "445 c1"] {
            assert_eq!(moves(line), "4453", "{line}");
        }
        assert_eq!(
            [moves("4 4"), moves("4,4"), moves("4,-1"), moves("-")],
            ["4", "44", "4", ""]
        );
        assert!(
            read("---", Rules::STANDARD, Base::One).is_err(),
            "a rule across the page is not the empty board"
        );
    }

    #[test]
    fn a_number_that_the_board_cannot_score_is_moves() {
        assert_eq!(standard("44 55"), ("4455".into(), Given::Nothing));
        assert_eq!(standard("44 21"), ("4421".into(), Given::Nothing));
        assert_eq!(standard("44 -18"), ("44".into(), Given::Score(-18)));
        assert_eq!(standard("[4 4]").0, "44");
        assert_eq!(
            read("33 03", Rules::STANDARD, Base::Zero)
                .unwrap()
                .0
                .moves_text()
                .unwrap(),
            "3303"
        );
    }

    #[test]
    fn a_score_for_each_column_is_not_played() {
        let given = Given::Columns(vec![
            Some(1),
            Some(2),
            Some(3),
            None,
            Some(1),
            Some(2),
            Some(3),
        ]);
        for line in [
            "444444 1 2 3 - 1 2 3",
            "444444,1,2,3,,1,2,3",
            "444444;1;2;3;;1;2;3;",
            "444444 [1, 2, 3, 100, 1, 2, 3]",
            "444444\t1\t2\t3\t\t1\t2\t3",
        ] {
            assert_eq!(standard(line), ("444444".into(), given.clone()), "{line}");
        }
        assert_eq!(
            standard("4 1 2 3 4 5 6 7"),
            ("41234567".into(), Given::Nothing)
        );
        assert_eq!(
            [
                standard("4 -4 -2 -2 -1 -2 -2 -4").0,
                standard("- -2 -1 0 1 0 -1 -2").0
            ],
            ["4", ""]
        );
        assert_eq!(standard("4453 1 2"), ("445312".into(), Given::Played));
    }
}
