use core::cell::RefCell;
use core::fmt;

use critical_section::Mutex;
use heapless::Deque;

use crate::editor::CTRL_C;

const CAPACITY: usize = 1024;

/// Carries received bytes from an interrupt handler to the console, up to 1,024 at a time.
///
/// When it is full, it drops everything until the console has caught up, and then reports the gap
/// in its place. So the two sides of a gap are never joined into one command.
pub struct Inbox(Mutex<RefCell<State>>);

struct State {
    bytes: Deque<u8, CAPACITY>,
    /// How many Ctrl-C are among `bytes`.
    stops: usize,
    gap: bool,
    stop_in_gap: bool,
    gap_ends_line: bool,
}

/// Bytes went missing at this point of the input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lost;

impl Inbox {
    /// An empty inbox, for a `static`.
    pub const fn new() -> Self {
        let state = State {
            bytes: Deque::new(),
            stops: 0,
            gap: false,
            stop_in_gap: false,
            gap_ends_line: false,
        };
        Self(Mutex::new(RefCell::new(state)))
    }

    /// Takes a byte from the port.
    pub fn push(&self, byte: u8) {
        self.with(|state| {
            if state.gap || state.bytes.push_back(byte).is_err() {
                state.gap = true;
                state.stop_in_gap |= byte == CTRL_C;
                state.gap_ends_line = matches!(byte, b'\r' | b'\n' | CTRL_C);
            } else if byte == CTRL_C {
                state.stops += 1;
            }
        });
    }

    /// Records that the port itself lost or damaged a byte.
    pub fn lose(&self) {
        self.with(|state| (state.gap, state.gap_ends_line) = (true, false));
    }

    /// The next byte or gap, if there is one.
    pub fn pop(&self) -> Option<Result<u8, Lost>> {
        self.with(|state| {
            if let Some(byte) = state.bytes.pop_front() {
                state.stops -= usize::from(byte == CTRL_C);
                return Some(Ok(byte));
            }
            let gap = core::mem::take(&mut state.gap);
            state.stop_in_gap = false;
            // Without the line's end, the console would also discard the next, whole line.
            if core::mem::take(&mut state.gap_ends_line) {
                state.bytes.push_back(b'\r').ok();
            }
            gap.then_some(Err(Lost))
        })
    }

    /// Whether a Ctrl-C has come that the console has not read yet.
    pub fn stop_requested(&self) -> bool {
        self.with(|state| state.stops > 0 || state.stop_in_gap)
    }

    fn with<T>(&self, action: impl FnOnce(&mut State) -> T) -> T {
        critical_section::with(|section| action(&mut self.0.borrow_ref_mut(section)))
    }
}

impl Default for Inbox {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Display for Lost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("input was lost")
    }
}

impl core::error::Error for Lost {}

impl embedded_io::Error for Lost {
    fn kind(&self) -> embedded_io::ErrorKind {
        embedded_io::ErrorKind::InvalidData
    }
}
