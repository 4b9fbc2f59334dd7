//! The console and the games on a micro:bit v2: an nRF52833, with a Cortex-M4F.

#![no_std]
#![no_main]

#[path = "nrf/nrf52833.rs"]
mod chip;
mod nrf;

use chip::pac::{self, interrupt};
use nrf::{Counter, Drive, Front, Pin, Random, Serial, Wiring, p0, p1};
use oddsmith_firmware::Bytewise;
use oddsmith_firmware::runtime::{self, CONTROLS};

/// These lead to the USB interface chip. The schematic names them from that chip's side.
const TX: Pin = p0(6);
const RX: Pin = p1(8);

/// The LEDs are wired as they lie. The board's own runtime, CODAL, drives them high too.
#[rustfmt::skip]
const FRONT: Wiring = Wiring {
    rows: &[p0(21), p0(22), p0(15), p0(24), p0(19)],
    columns: &[p0(28), p0(11), p0(31), p1(5), p0(30)],
    drive: Drive::High,
    sweeps: 3,
    leds: [
        (0, 0), (0, 1), (0, 2), (0, 3), (0, 4),
        (1, 0), (1, 1), (1, 2), (1, 3), (1, 4),
        (2, 0), (2, 1), (2, 2), (2, 3), (2, 4),
        (3, 0), (3, 1), (3, 2), (3, 3), (3, 4),
        (4, 0), (4, 1), (4, 2), (4, 3), (4, 4),
    ],
    buttons: [p0(14), p0(23)],
};

#[cortex_m_rt::entry]
fn main() -> ! {
    let chip = pac::Peripherals::take().expect("nothing else takes them");
    chip::follow_debug_setting(chip.UICR);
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
fn UARTE0_UART0() {
    nrf::receive();
}

#[interrupt]
fn TIMER1() {
    static mut PANEL: Front = Front::new(&FRONT);
    nrf::end_millisecond();
    CONTROLS.tick(PANEL);
}
