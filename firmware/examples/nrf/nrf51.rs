//! What is particular to the nRF51822.

#![expect(unsafe_code, reason = "the PAC takes ports and pin numbers raw")]

pub use nrf51_pac as pac;

pub const UART_INTERRUPT: pac::Interrupt = pac::Interrupt::UART0;

/// The chip has one port.
pub fn port(_number: u8) -> &'static pac::gpio::RegisterBlock {
    // SAFETY: the registers are always there, and each pin has one user.
    unsafe { &*pac::GPIO::ptr() }
}

pub fn select_pins(uart: &pac::UART0, tx: u32, rx: u32) {
    // SAFETY: both are pins of this chip.
    unsafe {
        uart.pseltxd.write(|w| w.bits(tx));
        uart.pselrxd.write(|w| w.bits(rx));
    }
}
