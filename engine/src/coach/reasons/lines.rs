//! Reasons about open lines: those that a move builds, those that it spoils, and how many run through its cell.

use super::HintedMove;
use crate::coach::explanation::Fact;
use crate::coach::key::Key;
use crate::coach::shapes::{Partners, open_lines, open_lines_through, open_runs};
use crate::coach::tactics::is_in_middle_column;
use crate::{Cell, Player, Position};

impl HintedMove<'_> {
    pub(super) fn open_three(&self) -> Option<Fact> {
        let fact = self.fact(Key::OpenThree)?;
        let is_open_three = |(ends, discs): &([Cell; 2], Vec<Cell>)| {
            discs.len() == 3 && ends.iter().all(|&end| self.after.is_playable(end))
        };
        let (ends, _) = open_runs(&self.after, self.cell, self.me).find(is_open_three)?;
        Some(fact.all("ends", &ends))
    }

    pub(super) fn open_two(&self) -> Option<Fact> {
        let fact = self.fact(Key::OpenTwo)?;
        let pair = self.open_pair(&self.after, self.me)?;
        let other = pair.into_iter().find(|&disc| disc != self.cell)?;
        Some(fact.cell("disc", other))
    }

    pub(super) fn open_two_blocked(&self) -> Option<Fact> {
        let fact = self.fact(Key::BlocksOpenTwo)?;
        let opponent = self.me.opponent();
        let discs = self.open_pair(self.position, opponent)?;
        let survives = open_runs(&self.after, discs[0], opponent).any(|(_, left)| left == discs);
        (!survives).then(|| fact.all("discs", &discs))
    }

    /// The discs of an open two of the player's through the move's cell.
    fn open_pair(&self, position: &Position, player: Player) -> Option<Vec<Cell>> {
        let mut runs = open_runs(position, self.cell, player);
        runs.find_map(|(_, discs)| (discs.len() == 2).then_some(discs))
    }

    /// The lines that it builds and those that it spoils, the fuller first, and whether they amount to much.
    pub(super) fn lines(&self) -> (Vec<Fact>, bool) {
        let (mine, most_built) = Partners::strongest(self.position, self.cell, self.me);
        let (theirs, most_spoiled) =
            Partners::strongest(self.position, self.cell, self.me.opponent());
        let has_line_of_two = most_built.max(most_spoiled) > 1;
        let touches_three_discs = mine.discs.len() + theirs.discs.len() >= 3;
        let does_both_equally = most_built > 0
            && most_built == most_spoiled
            && mine.discs.len().abs_diff(theirs.discs.len()) <= 1;

        let builds = self.partners(Key::BuildsLine, &mine);
        let spoils = self.partners(Key::SpoilsLine, &theirs);
        let facts = if does_both_equally {
            let both = self.fact(Key::BuildsAndSpoils);
            super::present([
                both.map(|fact| fact.all("mine", &mine.discs).all("theirs", &theirs.discs))
            ])
        } else if (most_built, mine.discs.len()) < (most_spoiled, theirs.discs.len()) {
            super::present([spoils, builds])
        } else {
            super::present([builds, spoils])
        };
        (facts, has_line_of_two || touches_three_discs)
    }

    fn partners(&self, key: Key, partners: &Partners) -> Option<Fact> {
        let fact = self.fact(key).filter(|_| !partners.discs.is_empty())?;
        Some(
            fact.all("discs", &partners.discs)
                .number("count", partners.discs.len())
                .word("shape", partners.shape()),
        )
    }

    pub(super) fn centre(&self) -> Option<Fact> {
        let fact = self.fact(Key::Centre)?;
        let start = Position::new(self.rules);
        let lines_at_start = |cell| open_lines_through(&start, cell, self.me).count();
        let rows_from_middle = (2 * self.cell.row()).abs_diff(self.rules.height() + 1) / 2;
        let is_middle = is_in_middle_column(self.rules, self.cell)
            && (self.rules.gravity() || rows_from_middle <= 1);
        let side = Cell::new(1, self.cell.row());
        let beats_the_side = lines_at_start(self.cell) > lines_at_start(side);
        (is_middle && beats_the_side && self.own_lines_through(self.cell) > 0).then_some(fact)
    }

    pub(super) fn no_lines_left(&self) -> Option<Fact> {
        let has_no_line = |player| open_lines(&self.after, player).next().is_none();
        self.fact(Key::NoLinesLeft)
            .filter(|_| Player::BOTH.into_iter().all(has_no_line))
    }

    pub(super) fn most_lines(&self) -> Option<Fact> {
        let fact = self.fact(Key::MostLines)?;
        let count = self.own_lines_through(self.cell);
        let mut moves = self.position.legal_moves().into_iter();
        let is_most = moves.all(|other| self.own_lines_through(other) <= count);
        (count > 0 && is_most).then(|| fact.number("count", count))
    }

    /// How many lines through the cell are open to the mover.
    pub(super) fn own_lines_through(&self, cell: Cell) -> usize {
        open_lines_through(self.position, cell, self.me).count()
    }
}
