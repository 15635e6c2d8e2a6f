//! A hint in plain words: one sentence for the idea behind the move, and one for what is proven about it.

use super::Theme;
use super::tactics::Effects;
use crate::prose::{counted, list};
use crate::{Bounds, Cell, Outcome, Player, Position};

/// The most cells that a message lists at one place.
const MOST_NAMED: usize = 3;

pub(super) struct Lesson<'a> {
    pub position: &'a Position,
    pub cell: Cell,
    /// What is proven about the move.
    pub bounds: Bounds,
    /// What is proven about the position, and so about its best move.
    pub best: Bounds,
    pub effects: &'a Effects,
    pub themes: &'a [Theme],
}

fn names(cells: &[Cell], conjunction: &str) -> String {
    list(cells.iter().take(MOST_NAMED), conjunction)
}

impl Lesson<'_> {
    pub fn message(&self) -> String {
        if self.effects.wins {
            let lines = self.position.after_unchecked(self.cell).winning_lines();
            let ends = lines.first().map(|line| (line.cells[0], line.cells[line.cells.len() - 1]));
            let (from, to) = ends.unwrap_or((self.cell, self.cell));
            return format!("Play {} to win: it completes your line from {from} to {to}.", self.cell);
        }
        format!("{}. {}.", self.idea(), self.verdict())
    }

    /// The most pressing thing that the move does.
    fn idea(&self) -> String {
        let (cell, effects) = (self.cell, self.effects);
        if !effects.unstopped.is_empty() {
            let wins = names(&effects.unstopped, "or");
            return match effects.blocks {
                true => format!("Block at {cell}, though your opponent can still win at {wins}"),
                false => format!("Play {cell}, though your opponent can then win at {wins}"),
            };
        }
        match (effects.blocks, self.attack()) {
            (true, Some(attack)) => format!("Block at {cell}, where your opponent would win, and it also {attack}"),
            (true, None) => format!("Block at {cell}, or your opponent wins there next move"),
            (false, Some(attack)) => format!("Play {cell}: it {attack}"),
            (false, None) => self.quiet_idea(),
        }
    }

    fn attack(&self) -> Option<String> {
        let effects = self.effects;
        match (effects.winning_cells.as_slice(), effects.stacked) {
            ([], _) => None,
            ([_], Some(lower)) => Some(format!(
                "stacks two threats, so when your opponent blocks {lower} you win on top at {}",
                lower.offset(0, 1)
            )),
            ([win], None) => Some(format!("threatens to win at {win}, which forces your opponent to block there")),
            (wins, _) => {
                Some(format!("makes a fork, threatening {} at once, and only one can be blocked", names(wins, "and")))
            }
        }
    }

    fn quiet_idea(&self) -> String {
        let (cell, effects) = (self.cell, self.effects);
        if !effects.stopped.is_empty() {
            let forks = if effects.stopped == [cell] { "there".to_owned() } else { names(&effects.stopped, "or") };
            format!(
                "Play {cell} to stop a fork: your opponent was about to make two threats at once by playing {forks}"
            )
        } else if let Some(threat) = effects.parity_threat {
            let (rows, player) = match self.position.mover() {
                Player::First => ("odd", "first"),
                Player::Second => ("even", "second"),
            };
            let lesson = format!("{rows} rows tend to fall to the {player} player as the board fills up");
            format!("Play {cell}: it sets a threat at {threat}, on an {rows} row, and {lesson}")
        } else if let Some(threat) = effects.new_threats.first() {
            format!(
                "Play {cell}: it sets a threat at {threat}, so your opponent cannot safely play {}",
                threat.offset(0, -1)
            )
        } else if !effects.prepared.is_empty() {
            let forks = names(&effects.prepared, "or");
            format!("Play {cell} to prepare a fork: unless you are stopped, {forks} will make two threats at once")
        } else if let Some(closed) = effects.closed.first() {
            let above = closed.offset(0, 1);
            format!(
                "Wait with {cell}, and stay out from under the threat: after {closed} your opponent would win at {above}"
            )
        } else if self.is_in_the_middle() {
            format!("Take the centre with {cell}: more lines run through the middle of the board than along its sides")
        } else {
            format!("Play {cell}, a quiet move that gives your opponent no immediate win")
        }
    }

    /// Whether the move is central in a way that the lesson about lines is true of.
    fn is_in_the_middle(&self) -> bool {
        let rules = self.position.rules();
        let is_middle_row = (2 * self.cell.row()).abs_diff(rules.height() + 1) <= 2;
        self.themes.contains(&Theme::Centre) && rules.width() > rules.connect() && (rules.gravity() || is_middle_row)
    }

    /// What is proven, and no more.
    fn verdict(&self) -> String {
        let plies = self.bounds.score().map(|score| usize::from(score.plies(self.position)));
        let moves = plies.map(|plies| counted(plies.div_ceil(2), "move"));
        let is_best = self.bounds.min >= self.best.max;
        let is_only = self.themes.contains(&Theme::OnlyMove) && self.position.legal_moves().len() > 1;
        let verdict = match (self.bounds.outcome(), moves) {
            (Some(Outcome::Win), Some(moves)) if is_only => {
                return format!("It is the only move that wins, and best play takes {moves}, counting this one");
            }
            (Some(Outcome::Win), Some(moves)) => {
                return format!("With best play you win in {moves}, counting this one");
            }
            (Some(Outcome::Win), None) => "It is proven to win, though not yet how quickly",
            (Some(Outcome::Draw), _) if is_only => "It is the only move that holds the draw",
            (Some(Outcome::Draw), _) if is_best => "With best play the game is a draw",
            (Some(Outcome::Draw), _) => "It is proven to hold a draw, though a win by another move is not ruled out",
            (Some(Outcome::Loss), _) if is_best && plies == Some(2) => "The game is lost, and no move holds out longer",
            (Some(Outcome::Loss), Some(moves)) if is_best => {
                return format!(
                    "The game is lost against best play, but this is the longest defence: it lasts {moves}"
                );
            }
            _ if self.best.outcome() == Some(Outcome::Loss) => {
                "The game is lost against best play, and this looks like the longest defence, though that is not proven"
            }
            (Some(Outcome::Loss), _) => "It loses against best play, but no better move was found in time",
            (None, _) if self.bounds.min.outcome() == Outcome::Draw => {
                "It is proven not to lose, but not proven to win"
            }
            (None, _) if self.effects.blocks => "The block is forced, but who wins after it is not proven",
            (None, _) => "Its outcome is not proven, so this is the best guess in the time allowed",
        };
        verdict.to_owned()
    }
}
