//! The scores that a line of input states after its moves.

use fourcast_engine::Rules;
use fourcast_engine::notation::has_one_digit_columns;

/// What solvers write in place of a full column's score.
const FULL_COLUMN: [&str; 5] = ["-", "", "100", "-1000", "nan"];

#[derive(Clone, Debug, PartialEq)]
pub enum Scores {
    Position(i8),
    /// A full column has none.
    Columns(Vec<Option<i8>>),
}

/// What the solver found for a game.
pub struct Found {
    pub score: i8,
    /// Each column's score, with `--analyze`.
    pub columns: Option<Vec<Option<i8>>>,
}

impl Scores {
    pub fn of_position(field: &str, rules: Rules) -> Option<Self> {
        score(field, rules).map(Self::Position)
    }

    /// How many scores a line has if it gives each column's. In PopOut those of the pops follow those of the drops.
    pub fn count(rules: Rules) -> usize {
        let moves_in_a_column = if rules.pop_out() { 2 } else { 1 };
        moves_in_a_column * usize::from(rules.width())
    }

    pub fn of_columns(fields: &[&str], rules: Rules) -> Option<Self> {
        if !has_one_digit_columns(rules) || fields.len() != Self::count(rules) {
            return None;
        }
        let read = |field: &&str| {
            let is_full = |mark: &&str| mark.eq_ignore_ascii_case(field);
            if FULL_COLUMN.iter().any(is_full) {
                Some(None)
            } else {
                score(field, rules).map(Some)
            }
        };
        let scores: Vec<Option<i8>> = fields.iter().map(read).collect::<Option<_>>()?;
        // Blank fields that only pad a spreadsheet's row are no scores.
        let has_score = scores.iter().any(Option::is_some);
        has_score.then_some(Self::Columns(scores))
    }

    pub fn has_negative(&self) -> bool {
        match self {
            Self::Position(score) => *score < 0,
            Self::Columns(scores) => scores.iter().flatten().any(|&score| score < 0),
        }
    }

    /// How many of them differ from the solver's. If it has not scored the columns, only the best is compared.
    pub fn disagreements(&self, found: &Found) -> usize {
        match (self, &found.columns) {
            (Self::Position(score), _) => usize::from(*score != found.score),
            (Self::Columns(stated), Some(columns)) => {
                let pairs = stated.iter().zip(columns);
                pairs.filter(|(stated, found)| stated != found).count()
            }
            (Self::Columns(stated), None) => {
                usize::from(stated.iter().flatten().max() != Some(&found.score))
            }
        }
    }
}

/// The field as a score, if the board can have it. A spreadsheet may put the sign last, and add `.0`.
fn score(field: &str, rules: Rules) -> Option<i8> {
    let unsigned = field.trim_matches(['-', '+']);
    let (digits, fraction) = unsigned.split_once('.').unwrap_or((unsigned, ""));
    let size: i8 = digits.parse().ok()?;
    // `03` is two moves.
    let is_plain = size.to_string() == digits && fraction.bytes().all(|digit| digit == b'0');
    let sign = if field.contains('-') { -1 } else { 1 };
    (is_plain && i16::from(size) <= quickest_win(rules)).then_some(sign * size)
}

/// The score of a line that the first player makes with no move wasted. No score is further from 0.
fn quickest_win(rules: Rules) -> i16 {
    let plies_before = 2 * (i16::from(rules.connect()) - 1);
    (i16::from(rules.length()) + 1 - plies_before) / 2
}
