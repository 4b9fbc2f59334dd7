//! The console on a micro:bit v2: an nRF52833, with a Cortex-M4F.

#![no_std]
#![no_main]
#![expect(unsafe_code, reason = "the PAC takes pin numbers as raw bits")]

mod nrf;

use nrf52833_pac::{self as pac, interrupt};

/// P0.06 and P1.08 lead to the USB interface chip. The schematic names them from that chip's side.
const TX: u8 = 6;
const RX: u8 = 8;

#[cortex_m_rt::entry]
fn main() -> ! {
    let chip = pac::Peripherals::take().expect("nothing else takes them");
    chip.P0.outset.write(|w| w.pin6().set());
    chip.P0.pin_cnf[usize::from(TX)].write(|w| w.dir().output());
    chip.P1.pin_cnf[usize::from(RX)].write(|w| w.input().connect().pull().pullup());
    // SAFETY: both are pins of this chip.
    unsafe {
        chip.UART0.psel.txd.write(|w| w.port().clear_bit().pin().bits(TX).connect().connected());
        chip.UART0.psel.rxd.write(|w| w.port().set_bit().pin().bits(RX).connect().connected());
    }
    nrf::run(chip.CLOCK, chip.POWER, chip.TIMER0, chip.UART0, pac::Interrupt::UARTE0_UART0)
}

#[interrupt]
fn UARTE0_UART0() {
    nrf::receive();
}
