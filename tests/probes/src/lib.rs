//! Runs one job in QEMU, and reports its cost through semihosting.

#![no_std]

#[cfg(feature = "defmt")]
mod logger;

pub use core::hint::black_box;

use cortex_m::peripheral::SYST;
use cortex_m::peripheral::syst::SystClkSource;
pub use cortex_m_rt::entry;
#[cfg(feature = "defmt")]
pub use logger::log_every_type;
use oddsmith_core::Error;

const SYS_WRITEC: u32 = 0x03;
const SYS_EXIT: u32 = 0x18;
const APPLICATION_EXIT: usize = 0x2_0026;
const FULL_COUNT: u32 = 0xff_ffff;

/// Writes three little-endian words: whether the job succeeded, its SysTick ticks, and its stack.
pub fn measure<T>(job: fn() -> Result<T, Error>) -> ! {
    // SAFETY: nothing else uses the core's peripherals.
    let mut timer = unsafe { cortex_m::Peripherals::steal() }.SYST;
    timer.set_clock_source(SystClkSource::Core);
    timer.set_reload(FULL_COUNT);
    timer.clear_current();
    timer.enable_counter();
    let began = SYST::get_current();
    let succeeded = black_box(black_box(job)()).is_ok();
    let ticks = began.wrapping_sub(SYST::get_current()) & FULL_COUNT;

    unsafe extern "C" {
        static _stack_end: u32;
    }
    let top = cortex_m::register::msp::read() as usize;
    let mut deepest = (&raw const _stack_end).addr();
    // SAFETY: these words are RAM under the live stack, which start-up code painted.
    while unsafe { (deepest as *const u32).read_volatile() } == cortex_m_rt::STACK_PAINT_VALUE {
        deepest = deepest.wrapping_add(4);
    }
    for word in [succeeded.into(), ticks, top.saturating_sub(deepest) as u32] {
        word.to_le_bytes()
            .iter()
            .for_each(|byte| semihost(SYS_WRITEC, (&raw const *byte).addr()));
    }
    loop {
        semihost(SYS_EXIT, APPLICATION_EXIT);
    }
}

fn semihost(operation: u32, argument: usize) {
    // SAFETY: QEMU takes the breakpoint, and only reads memory.
    unsafe { core::arch::asm!("bkpt 0xab", inout("r0") operation => _, in("r1") argument) };
}

/// The symbol does not exist, so an image links only if no panic can be reached.
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    unsafe extern "C" {
        safe fn a_panic_is_reachable() -> !;
    }
    a_panic_is_reachable()
}
