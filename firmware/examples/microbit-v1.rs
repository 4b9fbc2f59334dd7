//! The console and the games on a micro:bit v1: an nRF51822, with a Cortex-M0.

#![no_std]
#![no_main]

#[path = "nrf/nrf51.rs"]
mod chip;
mod nrf;

use chip::pac::{self, interrupt};
use nrf::{Counter, Drive, Front, Pin, Random, Serial, Wiring, p0};
use oddsmith_firmware::Bytewise;
use oddsmith_firmware::runtime::{self, CONTROLS};

/// These lead to the USB interface chip.
const TX: Pin = p0(24);
const RX: Pin = p0(25);

/// The LEDs are wired as 3 rows of 9.
#[rustfmt::skip]
const FRONT: Wiring = Wiring {
    rows: &[p0(13), p0(14), p0(15)],
    columns: &[p0(4), p0(5), p0(6), p0(7), p0(8), p0(9), p0(10), p0(11), p0(12)],
    drive: Drive::Standard,
    sweeps: 4,
    leds: [
        (0, 0), (1, 3), (0, 1), (1, 4), (0, 2),
        (2, 3), (2, 4), (2, 5), (2, 6), (2, 7),
        (1, 1), (0, 8), (1, 2), (2, 8), (1, 0),
        (0, 7), (0, 6), (0, 5), (0, 4), (0, 3),
        (2, 2), (1, 6), (2, 0), (1, 5), (2, 1),
    ],
    buttons: [p0(17), p0(26)],
};

#[cortex_m_rt::entry]
fn main() -> ! {
    let chip = pac::Peripherals::take().expect("nothing else takes them");
    let locked_up = nrf::was_locked_up(chip.POWER);
    nrf::start_crystal(chip.CLOCK);
    let serial = Serial::start(chip.UART0, TX, RX);
    let counter = Counter::start(chip.TIMER0);
    let random = Random::new(chip.RNG);
    FRONT.connect();
    nrf::start_millisecond(chip.TIMER1);
    let output = Bytewise(|byte| serial.send(byte));
    runtime::run_with_games(output, &|| counter.ticks(), &|| random.draw(), locked_up)
}

#[interrupt]
fn UART0() {
    nrf::receive();
}

#[interrupt]
fn TIMER1() {
    static mut PANEL: Front = Front::new(&FRONT);
    nrf::end_millisecond();
    CONTROLS.tick(PANEL);
}
