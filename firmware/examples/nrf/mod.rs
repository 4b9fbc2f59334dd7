//! The UART, timer and clock that the nRF51 and nRF52 have in common.

#![expect(unsafe_code, reason = "tasks, events and interrupts have no safe interface in the PAC")]

use core::convert::Infallible;

use oddsmith_firmware::runtime::{self, INBOX};

use crate::pac;

/// Runs the console at 115,200 baud, 8N1. The UART's pins must be selected.
pub fn run(
    clock: pac::CLOCK,
    power: pac::POWER,
    timer: pac::TIMER0,
    uart: pac::UART0,
    interrupt: pac::Interrupt,
) -> ! {
    // SAFETY: 1 starts a task, and the other values are those of the reference manuals.
    unsafe {
        // The internal oscillator is too loose for a UART, so start the crystal.
        clock.tasks_hfclkstart.write(|w| w.bits(1));
        while clock.events_hfclkstarted.read().bits() == 0 {}

        timer.bitmode.write(|w| w.bitmode()._32bit());
        timer.prescaler.write(|w| w.bits(0));
        timer.tasks_start.write(|w| w.bits(1));

        uart.baudrate.write(|w| w.baudrate().baud115200());
        uart.enable.write(|w| w.enable().enabled());
        uart.intenset.write(|w| w.rxdrdy().set().error().set());
        uart.tasks_starttx.write(|w| w.bits(1));
        uart.tasks_startrx.write(|w| w.bits(1));
    }
    // SAFETY: no critical section relies on this interrupt being masked.
    unsafe { pac::NVIC::unmask(interrupt) };

    let locked_up = power.resetreas.read().lockup().bit_is_set();
    // Writing 1 clears the bit.
    power.resetreas.write(|w| w.lockup().set_bit());
    let ticks = || {
        // SAFETY: 1 starts the task.
        timer.tasks_capture[0].write(|w| unsafe { w.bits(1) });
        timer.cc[0].read().bits()
    };
    runtime::run(Transmitter(uart), &ticks, locked_up)
}

/// The body of the UART's interrupt handler.
pub fn receive() {
    // SAFETY: only this handler touches the receiver's registers.
    let uart = unsafe { &*pac::UART0::ptr() };
    loop {
        // Before each byte, so that a damaged one is never taken for good.
        if uart.events_error.read().bits() != 0 {
            uart.events_error.reset();
            // SAFETY: writing back the set bits clears them.
            uart.errorsrc.modify(|r, w| unsafe { w.bits(r.bits()) });
            INBOX.lose();
        }
        if uart.events_rxdrdy.read().bits() == 0 {
            return;
        }
        // Cleared first, since reading RXD raises it again for the next byte.
        uart.events_rxdrdy.reset();
        INBOX.push(uart.rxd.read().bits() as u8);
    }
}

struct Transmitter(pac::UART0);

impl embedded_io::ErrorType for Transmitter {
    type Error = Infallible;
}

impl embedded_io::Write for Transmitter {
    fn write(&mut self, bytes: &[u8]) -> Result<usize, Infallible> {
        for &byte in bytes {
            self.0.events_txdrdy.reset();
            // SAFETY: any byte may be sent.
            self.0.txd.write(|w| unsafe { w.bits(byte.into()) });
            while self.0.events_txdrdy.read().bits() == 0 {}
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> Result<(), Infallible> {
        Ok(())
    }
}
