//! What page/worker.js calls. The bytes stay in vectors that this side owns, so nothing here reads
//! through a pointer.
#![expect(unsafe_code, reason = "an export needs `no_mangle`")]

use std::cell::RefCell;

use crate::form::Form;
use crate::memory;

thread_local! {
    /// Names and values, in turn.
    static STRINGS: RefCell<Vec<Vec<u8>>> = const { RefCell::new(Vec::new()) };
    static REPLY: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Where to write the `length` bytes of the next name or value.
#[unsafe(no_mangle)]
extern "C" fn room_for(length: usize) -> *mut u8 {
    let mut room = vec![0; length];
    let address = room.as_mut_ptr();
    STRINGS.with_borrow_mut(|strings| strings.push(room));
    address
}

/// Answers the fields written since the last call, and returns where the reply's JSON lies.
#[unsafe(no_mangle)]
extern "C" fn answer() -> *const u8 {
    REPLY.set(memory::answering(Form::new(STRINGS.take()), |form| {
        let reply = form.language().speak(|| crate::answer(form));
        serde_json::to_vec(&reply).expect("a reply holds only text")
    }));
    REPLY.with_borrow(Vec::as_ptr)
}

/// The length of that JSON.
#[unsafe(no_mangle)]
extern "C" fn reply_length() -> usize {
    REPLY.with_borrow(Vec::len)
}
