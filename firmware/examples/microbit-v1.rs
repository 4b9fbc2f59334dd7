//! The console on a micro:bit v1: an nRF51822, with a Cortex-M0.

#![no_std]
#![no_main]
#![expect(unsafe_code, reason = "the PAC takes pin numbers as raw bits")]

mod nrf;

use nrf51_pac::{self as pac, interrupt};

/// P0.24 and P0.25 lead to the USB interface chip.
const TX: usize = 24;
const RX: usize = 25;

#[cortex_m_rt::entry]
fn main() -> ! {
    let chip = pac::Peripherals::take().expect("nothing else takes them");
    chip.GPIO.outset.write(|w| w.pin24().set());
    chip.GPIO.pin_cnf[TX].write(|w| w.dir().output());
    chip.GPIO.pin_cnf[RX].write(|w| w.input().connect().pull().pullup());
    // SAFETY: both are pins of this chip.
    unsafe {
        chip.UART0.pseltxd.write(|w| w.bits(TX as u32));
        chip.UART0.pselrxd.write(|w| w.bits(RX as u32));
    }
    nrf::run(chip.CLOCK, chip.POWER, chip.TIMER0, chip.UART0, pac::Interrupt::UART0)
}

#[interrupt]
fn UART0() {
    nrf::receive();
}
