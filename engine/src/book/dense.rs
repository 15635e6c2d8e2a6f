//! The body of format version 3: a slot of six bits for every grid with gravity, so that no key is stored.
//!
//! A grid is its columns' heights, and which of its discs are the mover's:
//!
//! ```text
//! . o .     heights   1 2 1
//! x x o     colours   x xo o, column by column from the bottom: with x to move, the bits 0011
//! ```
//!
//! Each list of heights has a *row* of slots, one for every way to give the mover half of its discs, rounded down. A
//! grid's place in the row is the rank of its colours in the combinatorial number system. Of two mirror images only the
//! one with the lesser heights has a row.
//!
//! So no two grids share a slot, unless they are mirror images. One that no game reaches has a slot too, which stays
//! [`NOT_KNOWN`]: it cannot get another position's score, as it would from a perfect hash.

use std::collections::BTreeMap;
use std::iter;

use super::entry::{CODE_BITS, CODE_MASK, Record, score_of_code, score_to_code};
use super::key;
use crate::Rules;

/// The code of a slot with no score. It would stand for −32, which no board of a book has.
const NOT_KNOWN: u8 = 0;
/// The cells of the largest board that books are for.
const MOST_DISCS: usize = 56;

/// `BINOMIALS[n][k]` is the number of ways to choose `k` of `n`.
static BINOMIALS: [[u64; MOST_DISCS / 2 + 1]; MOST_DISCS + 1] = {
    let mut table = [[0; _]; _];
    let mut n = 0;
    while n <= MOST_DISCS {
        table[n][0] = 1;
        let mut k = 1;
        while n > 0 && k <= MOST_DISCS / 2 {
            table[n][k] = table[n - 1][k - 1] + table[n - 1][k];
            k += 1;
        }
        n += 1;
    }
    table
};

/// Which slot belongs to which grid. It follows from the board's size and the most discs.
pub(super) struct Layout {
    rules: Rules,
    /// In rising order of heights.
    rows: Vec<Row>,
    slots: u64,
}

#[derive(Clone, Copy)]
struct Row {
    /// A byte for each column, the first column least significant.
    heights: u64,
    first_slot: u64,
}

impl Layout {
    /// The layout of a body, unless the body is not as long as it says.
    pub fn read(rules: Rules, ply: u8, body: &[u8]) -> Option<Self> {
        Self::new(rules, ply, body.len()).filter(|layout| layout.bytes() == body.len() as u64)
    }

    /// The layout for up to `ply` discs, unless the rules are not plain ones with gravity, or its body would take over `most_bytes`.
    fn new(rules: Rules, ply: u8, most_bytes: usize) -> Option<Self> {
        if !rules.gravity() || !rules.is_plain() {
            return None;
        }
        let mut layout = Self {
            rules,
            rows: Vec::new(),
            slots: 0,
        };
        layout.add_rows(0, rules.width(), ply, most_bytes as u64)?;
        Some(layout)
    }

    /// Adds a row for every way to drop up to `discs` more in the first `columns`, beside the later columns' `heights`.
    fn add_rows(&mut self, heights: u64, columns: u8, discs: u8, most_bytes: u64) -> Option<()> {
        let Some(column) = columns.checked_sub(1) else {
            if heights <= key::mirror(self.rules, heights) {
                self.rows.push(Row {
                    heights,
                    first_slot: self.slots,
                });
                self.slots += row_length(heights);
            }
            return (self.bytes() <= most_bytes).then_some(());
        };
        (0..=discs.min(self.rules.height())).try_for_each(|height| {
            let heights = heights | u64::from(height) << (8 * column);
            self.add_rows(heights, column, discs - height, most_bytes)
        })
    }

    fn bytes(&self) -> u64 {
        (self.slots * CODE_BITS).div_ceil(8)
    }

    pub fn find(&self, body: &[u8], key: u128) -> Option<Record> {
        read_slot(body, self.slot(key)?)
    }

    pub fn records(&self, body: &[u8]) -> impl Iterator<Item = (u128, Record)> {
        self.rows.iter().flat_map(move |&row| {
            let is_symmetric = row.heights == key::mirror(self.rules, row.heights);
            let slots = row.first_slot..row.first_slot + row_length(row.heights);
            let colourings = colourings(discs(row.heights) / 2);
            slots.zip(colourings).filter_map(move |(slot, colours)| {
                let record = read_slot(body, slot)?;
                let grid = self.join(row.heights, colours);
                let key = grid.min(key::mirror(self.rules, grid));
                // A symmetric row has a slot for each of two mirror images, and only the key's is in use.
                (!is_symmetric || key == grid).then_some((key.into(), record))
            })
        })
    }

    /// The slot of a key, unless it has too many discs or is no key of this board.
    fn slot(&self, key: u128) -> Option<u64> {
        let key = u64::try_from(key).ok()?;
        let (mut heights, mut colours) = self.split(key)?;
        if key::mirror(self.rules, heights) < heights {
            (heights, colours) = self.split(key::mirror(self.rules, key))?;
        }
        let row = self
            .rows
            .binary_search_by_key(&heights, |row| row.heights)
            .ok()?;
        let mover_has_half = colours.count_ones() as usize == discs(heights) / 2;
        mover_has_half.then(|| self.rows[row].first_slot + rank(colours))
    }

    /// The heights and the colours of a grid that is written as a key is.
    fn split(&self, grid: u64) -> Option<(u64, u64)> {
        let mut heights = 0;
        let mut colours = 0;
        for &column in grid.to_le_bytes()[..self.rules.width().into()].iter().rev() {
            let height = column.checked_ilog2()?;
            heights = heights << 8 | u64::from(height);
            colours = colours << height | u64::from(column ^ (1 << height));
        }
        Some((heights, colours))
    }

    /// Undoes [`split`](Self::split).
    fn join(&self, heights: u64, mut colours: u64) -> u64 {
        let mut columns = heights.to_le_bytes();
        for column in &mut columns[..self.rules.width().into()] {
            let height = *column;
            let above_top = 1 << height;
            *column = above_top | (colours as u8 & (above_top - 1));
            colours >>= height;
        }
        u64::from_le_bytes(columns)
    }
}

/// The body that holds these records, unless one is more than an exact score or it would take over `most_bytes`.
pub(super) fn write(
    rules: Rules,
    ply: u8,
    records: &BTreeMap<u128, Record>,
    most_bytes: usize,
) -> Option<Vec<u8>> {
    let layout = Layout::new(rules, ply, most_bytes)?;
    let mut body = vec![0; layout.bytes() as usize];
    for (&key, record) in records {
        let score = record.bounds.score().filter(|_| record.column.is_none())?;
        let (byte, shift) = place(layout.slot(key)?);
        let [low, high] = (u16::from(score_to_code(score)) << shift).to_le_bytes();
        body[byte] |= low;
        if high != 0 {
            body[byte + 1] |= high;
        }
    }
    Some(body)
}

fn read_slot(body: &[u8], slot: u64) -> Option<Record> {
    let (byte, shift) = place(slot);
    let next = body.get(byte + 1).copied().unwrap_or(0);
    let code = (u16::from_le_bytes([body[byte], next]) >> shift) as u8 & CODE_MASK;
    (code != NOT_KNOWN).then(|| Record::exactly(score_of_code(code)))
}

/// The byte in which a slot starts, and the bit there.
fn place(slot: u64) -> (usize, u64) {
    let bit = slot * CODE_BITS;
    ((bit / 8) as usize, bit % 8)
}

fn discs(heights: u64) -> usize {
    heights.to_le_bytes().into_iter().map(usize::from).sum()
}

fn row_length(heights: u64) -> u64 {
    let discs = discs(heights);
    BINOMIALS[discs][discs / 2]
}

/// How many lesser numbers have as many bits set.
fn rank(mut colours: u64) -> u64 {
    let mut rank = 0;
    let mut nth = 0;
    while colours != 0 {
        nth += 1;
        rank += BINOMIALS[colours.trailing_zeros() as usize][nth];
        colours &= colours - 1;
    }
    rank
}

/// The numbers with so many bits set, in rising order and so in the order of [`rank`]. This is Gosper's hack.
fn colourings(bits: usize) -> impl Iterator<Item = u64> {
    iter::successors(Some((1_u64 << bits) - 1), |&last| {
        let carried = last + (last & last.wrapping_neg());
        Some(carried | ((last ^ carried) >> 2).checked_shr(last.trailing_zeros())?)
    })
}
