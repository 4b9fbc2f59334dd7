//! What the docs of release 0.2.0 (commit fe3a3be) show. Nothing here is edited to suit a change.
//! This file follows the steps for another board, whose items exist only on a Cortex-M.

#![no_std]
#![cfg(all(feature = "cortex-m", target_os = "none"))]

use oddsmith_firmware::games::{Glow, Panel, Picture};
use oddsmith_firmware::runtime;

/// A display of one LED, which shows the middle of the picture.
pub struct OneLed(pub bool);

impl Panel for OneLed {
    fn show(&mut self, picture: Picture) {
        self.0 = [Glow::Bright, Glow::Dim].contains(&picture.glow(12));
    }

    fn buttons(&mut self) -> [bool; 2] {
        [false; 2]
    }
}

/// The work of the port's and the timer's interrupts.
pub fn interrupts(received: u8, panel: &mut OneLed) {
    runtime::INBOX.push(received);
    runtime::CONTROLS.tick(panel);
}

/// The end of a board's `main`.
pub fn board(port: &mut [u8], has_display: bool) -> ! {
    if has_display {
        runtime::run_with_games(port, &|| 0, &|| 0, false)
    } else {
        runtime::run(port, &|| 0, false)
    }
}
