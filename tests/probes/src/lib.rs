//! Runs one job in QEMU, and reports its cost through semihosting.

#![no_std]

pub mod baselines;
#[cfg(feature = "defmt")]
mod logger;
pub mod world;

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

pub fn start_timer() {
    // SAFETY: nothing else uses the core's peripherals.
    let mut timer = unsafe { cortex_m::Peripherals::steal() }.SYST;
    timer.set_clock_source(SystClkSource::Core);
    timer.set_reload(FULL_COUNT);
    timer.clear_current();
    timer.enable_counter();
}

/// What a job returns, and its SysTick ticks.
#[inline(always)]
pub fn timed<T>(job: impl FnOnce() -> T) -> (T, u32) {
    let began = SYST::get_current();
    let result = black_box(job());
    (result, began.wrapping_sub(SYST::get_current()) & FULL_COUNT)
}

/// Takes a million instructions.
pub fn spin() {
    // SAFETY: the loop touches only its own register. It takes two instructions a turn.
    unsafe { core::arch::asm!("2:", "subs {0}, #1", "bne 2b", inout(reg) 500_000 => _) };
}

/// Writes three words: whether the job succeeded, its SysTick ticks, and its stack.
pub fn measure<T>(job: fn() -> Result<T, Error>) -> ! {
    start_timer();
    let (succeeded, ticks) = timed(|| black_box(black_box(job)()).is_ok());

    unsafe extern "C" {
        static _stack_end: u32;
    }
    let top = cortex_m::register::msp::read() as usize;
    let mut deepest = (&raw const _stack_end).addr();
    // SAFETY: these words are RAM under the live stack, which start-up code painted.
    while unsafe { (deepest as *const u32).read_volatile() } == cortex_m_rt::STACK_PAINT_VALUE {
        deepest = deepest.wrapping_add(4);
    }
    write(&[succeeded.into(), ticks, top.saturating_sub(deepest) as u32]);
    exit()
}

/// Sends little-endian words to the host.
pub fn write(words: &[u32]) {
    for word in words {
        for byte in &word.to_le_bytes() {
            semihost(SYS_WRITEC, (&raw const *byte).addr());
        }
    }
}

pub fn exit() -> ! {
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
