//! What the display shows between two presses.

use core::fmt::{self, Write};
use core::iter;

use heapless::{String, Vec};
use microbit_text::font;
use tiny_led_matrix::Render;

use super::picture::{Glow, Picture, SIDE};

/// A scene moves on this often: to its next picture, or by one column of text.
pub const STEP_MILLIS: u32 = 125;
pub const STEPS_PER_SECOND: usize = 1000 / STEP_MILLIS as usize;

const MAX_CAPTION: usize = 64;
/// With the gaps on its two sides, a space is three dark columns.
const SPACE_COLUMNS: usize = 1;

/// Pictures and then a scrolled caption, over and over. Either may be missing.
#[derive(Default)]
pub struct Scene {
    pictures: Vec<Picture, STEPS_PER_SECOND>,
    picture_steps: usize,
    caption: String<MAX_CAPTION>,
}

impl Scene {
    /// Takes `pictures` in turn, one a step, for so many seconds.
    pub fn pictures<const N: usize>(pictures: [Picture; N], seconds: usize) -> Self {
        Self {
            pictures: Vec::from_array(pictures),
            picture_steps: seconds * STEPS_PER_SECOND,
            ..Self::default()
        }
    }

    /// Adds to the caption. What does not fit is left out.
    pub fn saying(mut self, text: fmt::Arguments) -> Self {
        self.caption.write_fmt(text).ok();
        self
    }

    pub fn picture_at(&self, step: usize) -> Picture {
        // The caption comes in from the right, and leaves the display dark behind it.
        let columns =
            || iter::repeat_n(0, SIDE - 1).chain(self.caption.bytes().flat_map(columns_of));
        let caption_steps = if self.caption.is_empty() {
            0
        } else {
            columns().count()
        };
        let step = step % (self.picture_steps + caption_steps).max(1);
        let Some(scrolled) = step.checked_sub(self.picture_steps) else {
            return self.pictures[step % self.pictures.len()];
        };
        let mut picture = Picture::DARK;
        for (x, column) in columns().skip(scrolled).take(SIDE).enumerate() {
            for y in (0..SIDE).filter(|y| column >> y & 1 == 1) {
                picture = picture.with(y * SIDE + x, Glow::Bright);
            }
        }
        picture
    }
}

/// A letter of the micro:bit's own font without its margins, and then one dark column. The lowest
/// bit of a column is its top.
fn columns_of(letter: u8) -> impl Iterator<Item = u8> {
    let glyph = font::character(letter);
    let column = move |x| {
        (0..SIDE)
            .map(|y| u8::from(glyph.brightness_at(x, y) > 0) << y)
            .sum()
    };
    let dark = 1 + if letter == b' ' { SPACE_COLUMNS } else { 0 };
    (0..SIDE)
        .map(column)
        .filter(|&column| column != 0)
        .chain(iter::repeat_n(0, dark))
}
