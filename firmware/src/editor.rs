//! Turns the bytes that a terminal sends into lines.

use heapless::{String, Vec};

pub const CTRL_C: u8 = 0x03;
const BACKSPACE: u8 = 0x08;
const CTRL_U: u8 = 0x15;
const ESCAPE: u8 = 0x1b;
const DELETE: u8 = 0x7f;
const RUB_OUT: &str = "\x08 \x08";

/// The letters beyond ASCII that a number may have. Any other is taken for noise.
const WIDE_LETTERS: [&str; 11] = ["⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹", "×"];

pub const MAX_LINE: usize = 512;

/// How a line ended.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum End {
    Entered,
    Cancelled,
    TooLong,
    /// Its start went missing.
    Damaged,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Sequence {
    #[default]
    None,
    AfterEscape,
    /// After `ESC [` or `ESC O`, until the final byte.
    Open,
}

#[derive(Default)]
pub struct Editor {
    line: String<MAX_LINE>,
    /// Characters typed past the end, which backspace can still take back.
    excess: usize,
    damaged: bool,
    sequence: Sequence,
    after_return: bool,
    /// The first bytes of one of the wide letters.
    begun: Vec<u8, 3>,
}

impl Editor {
    /// The line so far, in lower case.
    pub fn line(&self) -> &str {
        &self.line
    }

    pub fn clear(&mut self) {
        self.line.clear();
        self.begun.clear();
        (self.excess, self.damaged) = (0, false);
    }

    /// Input went missing, so what comes before the next line end cannot be trusted.
    pub fn damage(&mut self) {
        self.clear();
        (self.damaged, self.sequence, self.after_return) = (true, Sequence::None, false);
    }

    pub fn is_damaged(&self) -> bool {
        self.damaged
    }

    pub fn feed(&mut self, byte: u8, mut echo: impl FnMut(&str)) -> Option<End> {
        let after_return = core::mem::replace(&mut self.after_return, byte == b'\r');
        if self.feed_wide_letter(byte, &mut echo) {
            return None;
        }
        match (core::mem::take(&mut self.sequence), byte) {
            (_, ESCAPE) => self.sequence = Sequence::AfterEscape,
            (Sequence::AfterEscape, b'[' | b'O') | (Sequence::Open, b' '..=b'?' | b'[') => {
                self.sequence = Sequence::Open
            }
            (Sequence::Open, b'@'..=b'~') => {}
            (_, b'\n') if after_return => {}
            (_, b'\r' | b'\n') if self.damaged && !self.line.is_empty() => {
                return Some(End::Damaged);
            }
            (_, b'\r' | b'\n') if self.excess > 0 => return Some(End::TooLong),
            (_, b'\r' | b'\n') => return Some(End::Entered),
            (_, CTRL_C) => return Some(End::Cancelled),
            (_, BACKSPACE | DELETE) => _ = self.rub_out(&mut echo),
            (_, CTRL_U) => while self.rub_out(&mut echo) {},
            (_, b' '..=b'~') => self.insert(char::from(byte).encode_utf8(&mut [0; 4]), &mut echo),
            (_, b'\t') => self.insert(" ", &mut echo),
            _ => self.insert_noise(&mut echo),
        }
        None
    }

    /// Returns whether the byte belongs to a wide letter. One that breaks off was noise.
    fn feed_wide_letter(&mut self, byte: u8, echo: &mut impl FnMut(&str)) -> bool {
        let was_begun = !self.begun.is_empty();
        if byte.is_ascii() && !was_begun {
            return false;
        }
        self.begun.push(byte).ok();
        let letter = WIDE_LETTERS
            .iter()
            .find(|letter| letter.as_bytes().starts_with(&self.begun));
        match letter {
            Some(letter) if letter.len() > self.begun.len() => return true,
            Some(letter) => self.insert(letter, echo),
            None if was_begun => self.insert_noise(echo),
            None => {}
        }
        self.begun.clear();
        letter.is_some()
    }

    /// Noise between lines is harmless. Within one it may stand for a lost character.
    fn insert_noise(&mut self, echo: &mut impl FnMut(&str)) {
        if !self.line.is_empty() {
            self.insert("?", echo);
        }
    }

    fn insert(&mut self, letter: &str, echo: &mut impl FnMut(&str)) {
        if self.excess == 0 && self.line.push_str(letter).is_ok() {
            let start = self.line.len() - letter.len();
            self.line
                .get_mut(start..)
                .into_iter()
                .for_each(str::make_ascii_lowercase);
            echo(letter);
        } else {
            self.excess = self.excess.saturating_add(1);
        }
    }

    fn rub_out(&mut self, echo: &mut impl FnMut(&str)) -> bool {
        if self.excess > 0 {
            self.excess -= 1;
            return true;
        }
        self.line.pop().inspect(|_| echo(RUB_OUT)).is_some()
    }
}
