//! The history that each runner's card read last, so that a keystroke elsewhere does not parse
//! megabytes again.

use std::cell::RefCell;
use std::collections::BTreeMap;

use oddsmith_library::Result;
use oddsmith_library::history::{History, Reading};

struct Read {
    bytes: Vec<u8>,
    reading: Reading,
    history: Result<History>,
}

impl Read {
    fn is_of(&self, bytes: &[u8], reading: &Reading) -> bool {
        let Reading { encoding, column, select, .. } = &self.reading;
        (encoding, column, select) == (&reading.encoding, &reading.column, &reading.select)
            && self.bytes == bytes
    }
}

thread_local! {
    static LAST: RefCell<BTreeMap<&'static str, Read>> = const { RefCell::new(BTreeMap::new()) };
}

/// As [`Reading::read`], for the card of `group`.
pub fn read(group: &'static str, bytes: &[u8], reading: Reading) -> Result<History> {
    LAST.with_borrow_mut(|last| {
        last.retain(|&card, read| card != group || read.is_of(bytes, &reading));
        let read = || Read { history: reading.read(bytes), bytes: bytes.into(), reading };
        last.entry(group).or_insert_with(read).history.clone()
    })
}
