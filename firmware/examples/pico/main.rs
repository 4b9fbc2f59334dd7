//! The console on a Raspberry Pi Pico, as a serial port on its own USB.

#![no_std]
#![no_main]
#![expect(
    unsafe_code,
    reason = "the boot loader's place and interrupts have no safe interface"
)]

mod usb;

use oddsmith_firmware::{Bytewise, runtime};
use rp2040_hal::clocks::init_clocks_and_plls;
use rp2040_hal::usb::UsbBus;
use rp2040_hal::{self as hal, Timer, Watchdog, pac};

const CRYSTAL_HZ: u32 = 12_000_000;
/// The console reports ticks of 16 MHz on every board.
const TICKS_IN_A_MICROSECOND: u32 = 16;
/// Linux echoes what a port receives until the terminal has set it up, and the console would take
/// its own greeting for a command.
const SETTLING_MICROSECONDS: u64 = 50_000;

#[unsafe(link_section = ".boot2")]
#[used]
static BOOT_LOADER: [u8; 256] = rp2040_boot2::BOOT_LOADER_W25Q080;

#[hal::entry]
fn main() -> ! {
    // The processor's own request resets only that processor. The computer must see USB go, too.
    runtime::restart_with(hal::reset);

    let mut chip = pac::Peripherals::take().expect("nothing else takes them");
    let clocks = init_clocks_and_plls(
        CRYSTAL_HZ,
        chip.XOSC,
        chip.CLOCKS,
        chip.PLL_SYS,
        chip.PLL_USB,
        &mut chip.RESETS,
        &mut Watchdog::new(chip.WATCHDOG),
    )
    .expect("the crystal suits the clocks");
    let timer = Timer::new(chip.TIMER, &mut chip.RESETS, &clocks);
    // The Pico does not wire VBUS to its USB controller.
    let assume_vbus = true;
    usb::start(UsbBus::new(
        chip.USBCTRL_REGS,
        chip.USBCTRL_DPRAM,
        clocks.usb_clock,
        assume_vbus,
        &mut chip.RESETS,
    ));

    // The greeting, and any report of a fault, wait for someone to read them.
    usb::wait_for_terminal();
    let opened = timer.get_counter();
    while (timer.get_counter() - opened).to_micros() < SETTLING_MICROSECONDS {}

    let ticks = || timer.get_counter_low().wrapping_mul(TICKS_IN_A_MICROSECOND);
    runtime::run(Bytewise(usb::send), &ticks, false)
}
