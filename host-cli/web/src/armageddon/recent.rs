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

thread_local! {
    static LAST: RefCell<BTreeMap<&'static str, Read>> = const { RefCell::new(BTreeMap::new()) };
}

/// As [`Reading::read`], for the card of `group`.
pub fn read(group: &'static str, bytes: &[u8], reading: Reading) -> Result<History> {
    LAST.with_borrow_mut(|last| {
        last.retain(|&card, read| card != group || read.reading == reading && read.bytes == bytes);
        let read = || Read { history: reading.read(bytes), bytes: bytes.into(), reading };
        last.entry(group).or_insert_with(read).history.clone()
    })
}
