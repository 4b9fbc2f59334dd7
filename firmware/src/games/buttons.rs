//! From the bouncing contacts of two buttons to presses.

/// A contact counts as changed once it has read the same for this many milliseconds.
const SETTLE_MILLIS: u8 = 20;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Key {
    A,
    B,
    Both,
}

#[derive(Clone, Copy)]
pub struct Press {
    pub key: Key,
    /// When the first button went down, in milliseconds.
    pub at: u32,
}

pub struct Buttons {
    contacts: [Contact; 2],
    /// The press so far. It ends when both buttons are up, since until then it may become `Both`.
    held: Option<Press>,
}

impl Buttons {
    pub const fn new() -> Self {
        Self {
            contacts: [Contact {
                down: false,
                changed_for: 0,
            }; 2],
            held: None,
        }
    }

    /// Takes one millisecond's reading of A and B.
    pub fn read(&mut self, [a, b]: [bool; 2], now: u32) -> Option<Press> {
        let key = match (self.contacts[0].settle(a), self.contacts[1].settle(b)) {
            (false, false) => return self.held.take(),
            (true, false) => Key::A,
            (false, true) => Key::B,
            (true, true) => Key::Both,
        };
        let held = self.held.get_or_insert(Press { key, at: now });
        if held.key != key {
            held.key = Key::Both;
        }
        None
    }
}

#[derive(Clone, Copy)]
struct Contact {
    down: bool,
    changed_for: u8,
}

impl Contact {
    fn settle(&mut self, reading: bool) -> bool {
        self.changed_for = if reading == self.down {
            0
        } else {
            self.changed_for + 1
        };
        if self.changed_for == SETTLE_MILLIS {
            *self = Self {
                down: reading,
                changed_for: 0,
            };
        }
        self.down
    }
}
