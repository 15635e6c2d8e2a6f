//! What a caller may choose about a picture's looks.

use color::Srgb;
use fourcast_engine::notation::Base;

use super::shapes::Colour;

const RED: Colour = Colour(0xe5383b);
const YELLOW: Colour = Colour(0xffd23f);
const DARK_YELLOW: Colour = Colour(0xc48f00);

/// A colour with every channel under this is dark.
const MID_GREY: u8 = 0x80;
/// What is added to each channel of a dark disc, for the ring on it.
const LIGHTENING: u8 = 0x50;
/// Two colours that differ by no more than this in every channel are hard to tell apart.
const LIKENESS: u8 = 0x48;

/// Marks that show a colour: circles, squares and hearts, and the initials of the game's own two.
const PAINTED_MARKS: [(&str, Colour); 9] = [
    ("🔴🟥❤Rr", RED),
    ("🟡🟨💛Yy", YELLOW),
    ("🟠🟧🧡", Colour(0xf4900c)),
    ("🟢🟩💚", Colour(0x3fae49)),
    ("🔵🟦💙", Colour(0x3f9bf0)),
    ("🟣🟪💜", Colour(0xa05ad6)),
    ("🟤🟫🤎", Colour(0x9c5b3c)),
    ("⚫⬛🖤", Colour(0x202428)),
    ("⚪⬜🤍", Colour(0xffffff)),
];

/// What is written beside the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Labels {
    /// The letters and row numbers that cells are named by.
    #[default]
    Cells,
    /// Column numbers.
    Columns(Base),
    None,
}

/// The looks of a picture.
#[derive(Clone, Copy, Debug, Default)]
pub struct Style {
    /// Each player's, where it is not left to the picture.
    pub colours: [Option<Colour>; 2],
    pub labels: Labels,
    /// In pixels.
    pub cell_size: Option<u8>,
}

impl Style {
    /// Red and yellow, or whichever of them is less like the one colour that was chosen.
    pub(super) fn discs(&self) -> [Colour; 2] {
        let unlike = |taken: Colour, usual, other| if taken.is_like(usual) { other } else { usual };
        match self.colours {
            [Some(first), second] => [first, second.unwrap_or(unlike(first, YELLOW, RED))],
            [None, Some(second)] => [unlike(second, RED, YELLOW), second],
            [None, None] => [RED, YELLOW],
        }
    }

    /// The ring on the second player's discs, a shade of their colour.
    pub(super) fn pattern(&self) -> Colour {
        let [_, disc] = self.discs();
        let is_dark = disc.channels().iter().all(|&channel| channel < MID_GREY);
        let shade = |channel: u8| {
            if is_dark {
                channel + LIGHTENING
            } else {
                channel / 4 * 3
            }
        };
        if disc == YELLOW {
            DARK_YELLOW
        } else {
            Colour::of_channels(disc.channels().map(shade))
        }
    }
}

impl Colour {
    /// Reads `#rrggbb` or a CSS name.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim();
        let is_allowed = text.starts_with('#') && text.len() == "#rrggbb".len()
            || text.bytes().all(|byte| byte.is_ascii_alphabetic());
        let parsed = color::parse_color(&is_allowed.then(|| text.to_ascii_lowercase())?).ok()?;
        let color::Rgba8 { r, g, b, a } = parsed.to_alpha_color::<Srgb>().to_rgba8();
        (a == u8::MAX).then(|| Self::of_channels([r, g, b]))
    }

    /// The colour that a grid's mark shows: `🟡`, `red`, or an emoji's name such as `:large_blue_circle:`.
    pub fn of_mark(mark: &str) -> Option<Self> {
        let painted = PAINTED_MARKS
            .iter()
            .find(|(marks, _)| mark.parse::<char>().is_ok_and(|mark| marks.contains(mark)));
        painted
            .map(|&(_, colour)| colour)
            .or_else(|| mark.split([':', '_', '-', ' ']).find_map(Self::parse))
    }

    /// Whether the two are hard to tell apart.
    pub(super) fn is_like(self, other: Self) -> bool {
        self.channels()
            .into_iter()
            .zip(other.channels())
            .all(|(one, other)| one.abs_diff(other) <= LIKENESS)
    }

    fn channels(self) -> [u8; 3] {
        let [_, channels @ ..] = self.0.to_be_bytes();
        channels
    }

    fn of_channels([red, green, blue]: [u8; 3]) -> Self {
        Self(u32::from_be_bytes([0, red, green, blue]))
    }
}
