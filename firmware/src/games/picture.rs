/// The display is this many LEDs wide and high.
pub const SIDE: usize = 5;

/// How an LED is lit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Glow {
    /// Dark.
    Off,
    /// Lit for a quarter or a third of the time.
    Dim,
    /// Fully lit.
    Bright,
}

/// What the 5 × 5 LEDs show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Picture {
    /// A bit for each LED, in reading order.
    bright: u32,
    dim: u32,
}

impl Picture {
    pub(super) const DARK: Self = Self { bright: 0, dim: 0 };

    /// From five lines with spaces between them, in which `#` is bright and `+` is dim.
    pub(super) const fn drawn(lines: &str) -> Self {
        let (mut picture, mut led) = (Self::DARK, 0);
        while led < SIDE * SIDE {
            picture = match lines.as_bytes()[led + led / SIDE] {
                b'#' => picture.with(led, Glow::Bright),
                b'+' => picture.with(led, Glow::Dim),
                _ => picture,
            };
            led += 1;
        }
        picture
    }

    pub(super) const fn with(self, led: usize, glow: Glow) -> Self {
        let bit = 1 << led;
        let (bright, dim) = (self.bright & !bit, self.dim & !bit);
        match glow {
            Glow::Off => Self { bright, dim },
            Glow::Dim => Self {
                bright,
                dim: dim | bit,
            },
            Glow::Bright => Self {
                bright: bright | bit,
                dim,
            },
        }
    }

    /// LEDs count from 0 to 24 in reading order, from the top left. Any other is off.
    pub const fn glow(self, led: usize) -> Glow {
        let bit = if led < SIDE * SIDE { 1 << led } else { 0 };
        match (self.bright & bit != 0, self.dim & bit != 0) {
            (true, _) => Glow::Bright,
            (_, true) => Glow::Dim,
            _ => Glow::Off,
        }
    }
}
