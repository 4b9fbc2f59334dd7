//! What release 5375044 promised to programs. The tests use each of its public items, and are
//! never edited to suit a change. This file has the items that exist only on a Cortex-M.

#![no_std]
#![cfg(all(feature = "cortex-m", target_os = "none"))]

use oddsmith_firmware::{Inbox, runtime};

/// A board's `main`, and its port's interrupt handler.
pub fn board(port: &mut [u8], received: u8) -> ! {
    let inbox: &'static Inbox = &runtime::INBOX;
    inbox.push(received);
    runtime::run(port, &|| 0, false)
}
