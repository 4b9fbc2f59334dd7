//! Reads the 5 × 5 LEDs as a person does. The tests in QEMU use it too.

use std::fmt;

use tiny_led_matrix::Render;

/// More than any scene takes to come round.
const PATIENCE: usize = 4000;
const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789?%+-:.";

/// The LEDs in reading order: `#` is bright, `+` dim and `.` dark.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct View(pub [u8; 25]);

type Column = [bool; 5];

impl View {
    pub const DARK: Self = Self([b'.'; 25]);

    /// From five lines with spaces between them.
    pub fn drawn(lines: &str) -> Self {
        Self(lines.replace(' ', "").as_bytes().try_into().unwrap())
    }

    fn columns(self) -> [Column; 5] {
        std::array::from_fn(|x| std::array::from_fn(|y| self.0[5 * y + x] != b'.'))
    }

    /// Whether only the right edge is lit, as when a caption begins.
    fn is_entering_text(self) -> bool {
        matches!(
            self.columns().map(|column| column.contains(&true)),
            [false, false, false, false, true]
        )
    }
}

impl fmt::Debug for View {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(
            &self
                .0
                .chunks(5)
                .map(String::from_utf8_lossy)
                .collect::<Vec<_>>()
                .join(" "),
        )
    }
}

pub trait Eye {
    /// The display a moment later: too soon to have missed a step.
    fn glance(&mut self) -> View;

    /// The next caption to begin, up to `end`. Words have one space between them.
    fn read(&mut self, end: &str) -> String {
        // The columns that have scrolled in since the caption began, if one has.
        let (mut seen, mut strip) = (View::DARK.columns(), Vec::new());
        for _ in 0..PATIENCE {
            let view = self.glance();
            let columns = view.columns();
            // Only a dark display looks the same after a step, and that is a space anyway.
            if columns == seen {
                continue;
            }
            if columns[..4] != seen[1..] {
                strip.clear();
            }
            if !strip.is_empty() || view.is_entering_text() {
                strip.push(columns[4]);
            }
            if !columns[4].contains(&true) && spell(&strip).ends_with(end) {
                return spell(&strip);
            }
            seen = columns;
        }
        panic!("{end:?} never came, in {:?}", spell(&strip))
    }
}

/// One dark column parts letters, and more part words.
fn spell(strip: &[Column]) -> String {
    let shapes = strip.split(|column| !column.contains(&true));
    let letter = |shape: &[Column]| match shape {
        [] => ' ',
        _ => LETTERS
            .chars()
            .find(|&letter| shape_of(letter).eq(shape.iter().copied()))
            .unwrap_or('\u{fffd}'),
    };
    // The font has one shape for O and 0.
    let is_number =
        |word: &str| !word.contains(|letter: char| letter.is_alphabetic() && letter != 'O');
    let word = |word: &str| {
        if is_number(word) {
            word.replace('O', "0")
        } else {
            word.to_owned()
        }
    };
    shapes
        .map(letter)
        .collect::<String>()
        .split_whitespace()
        .map(word)
        .collect::<Vec<_>>()
        .join(" ")
}

fn shape_of(letter: char) -> impl Iterator<Item = Column> {
    let glyph = microbit_text::font::character(letter as u8);
    let columns = (0..5).map(move |x| std::array::from_fn(|y| glyph.brightness_at(x, y) > 0));
    columns.filter(|column: &Column| column.contains(&true))
}
