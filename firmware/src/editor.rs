//! Turns the bytes that a terminal sends into lines.

use heapless::String;

pub const CTRL_C: u8 = 0x03;
const BACKSPACE: u8 = 0x08;
const CTRL_U: u8 = 0x15;
const ESCAPE: u8 = 0x1b;
const DELETE: u8 = 0x7f;
const RUB_OUT: &str = "\x08 \x08";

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
}

impl Editor {
    /// The line so far, in lower case.
    pub fn line(&self) -> &str {
        &self.line
    }

    pub fn clear(&mut self) {
        self.line.clear();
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
        match (core::mem::take(&mut self.sequence), byte) {
            (_, ESCAPE) => self.sequence = Sequence::AfterEscape,
            (Sequence::AfterEscape, b'[' | b'O') | (Sequence::Open, b' '..=b'?' | b'[') => {
                self.sequence = Sequence::Open
            }
            (Sequence::Open, b'@'..=b'~') => {}
            (_, b'\n') if after_return => {}
            (_, b'\r' | b'\n') if self.damaged && !self.line.is_empty() => return Some(End::Damaged),
            (_, b'\r' | b'\n') if self.excess > 0 => return Some(End::TooLong),
            (_, b'\r' | b'\n') => return Some(End::Entered),
            (_, CTRL_C) => return Some(End::Cancelled),
            (_, BACKSPACE | DELETE) => _ = self.rub_out(&mut echo),
            (_, CTRL_U) => while self.rub_out(&mut echo) {},
            (_, b' '..=b'~') => self.insert(byte, echo),
            (_, b'\t') => self.insert(b' ', echo),
            // Noise between lines is harmless. Within one it may stand for a lost character.
            _ if self.line.is_empty() => {}
            _ => self.insert(b'?', echo),
        }
        None
    }

    fn insert(&mut self, byte: u8, mut echo: impl FnMut(&str)) {
        match self.line.push(byte.to_ascii_lowercase().into()) {
            Ok(()) => echo(char::from(byte).encode_utf8(&mut [0; 4])),
            Err(_) => self.excess = self.excess.saturating_add(1),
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
