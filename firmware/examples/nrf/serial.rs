//! The UART, at 115,200 baud, 8N1.

use oddsmith_firmware::runtime::INBOX;

use super::pin::{Drive, Pin};
use crate::chip::{self, pac};

/// The sending half. The other is [`receive`].
pub struct Serial(pac::UART0);

impl Serial {
    pub fn start(uart: pac::UART0, tx: Pin, rx: Pin) -> Self {
        tx.make_output(true, Drive::Standard);
        rx.make_pulled_up_input();
        chip::select_pins(&uart, tx.selector(), rx.selector());
        uart.baudrate.write(|w| w.baudrate().baud115200());
        uart.enable.write(|w| w.enable().enabled());
        uart.intenset.write(|w| w.rxdrdy().set().error().set());
        // SAFETY: 1 starts a task, and no critical section relies on this interrupt being masked.
        unsafe {
            uart.tasks_starttx.write(|w| w.bits(1));
            uart.tasks_startrx.write(|w| w.bits(1));
            pac::NVIC::unmask(chip::UART_INTERRUPT);
        }
        Self(uart)
    }

    pub fn send(&self, byte: u8) {
        self.0.events_txdrdy.reset();
        // SAFETY: any byte may be sent.
        self.0.txd.write(|w| unsafe { w.bits(byte.into()) });
        while self.0.events_txdrdy.read().bits() == 0 {}
    }
}

/// The body of the UART's interrupt handler. It takes one byte, and the next raises it again.
pub fn receive() {
    // SAFETY: only this handler touches the receiver's registers.
    let uart = unsafe { &*pac::UART0::ptr() };
    // The byte is seen before the error is looked for, so a damaged one is never taken for good.
    let has_byte = uart.events_rxdrdy.read().bits() != 0;
    if uart.events_error.read().bits() != 0 {
        uart.events_error.reset();
        // SAFETY: writing back the set bits clears them.
        uart.errorsrc.modify(|r, w| unsafe { w.bits(r.bits()) });
        INBOX.lose();
    }
    if has_byte {
        // Cleared first, since reading RXD raises it again for the next byte.
        uart.events_rxdrdy.reset();
        INBOX.push(uart.rxd.read().bits() as u8);
    }
}
