//! What every Cortex-M image shares: sleeping for input, the log, and the restart after a fault.
//!
//! This module defines the panic handler, the fault handlers and the defmt logger. The image brings
//! an implementation of `critical-section`, from its HAL or from `cortex-m`, and links with `-Tdefmt.x`.

#![expect(
    unsafe_code,
    reason = "the stack and a word that outlives a reset are raw memory"
)]

use core::cell::Cell;
use core::mem::MaybeUninit;
use core::panic::PanicInfo;

use cortex_m::peripheral::SCB;
use cortex_m_rt::{STACK_PAINT_VALUE, exception};
use critical_section::Mutex;
use defmt_rtt as _;
use embedded_io::{ErrorType, Read, Write};
use oddsmith_core::Watch;

use crate::games::{Controls, Games};
use crate::inbox::{Inbox, Lost};
use crate::serve::serve;
use crate::system::System;

/// The port's interrupt handler pushes each received byte here.
pub static INBOX: Inbox = Inbox::new();

/// A timer's interrupt handler ticks this every millisecond, for [`run_with_games`].
pub static CONTROLS: Controls = Controls::new();

const FAULTED: u32 = 0xfa17_0dd5;

/// Start-up code leaves this section alone.
#[unsafe(link_section = ".uninit.oddsmith")]
static mut LAST_END: MaybeUninit<u32> = MaybeUninit::uninit();

static RESET: Mutex<Cell<fn() -> !>> = Mutex::new(Cell::new(SCB::sys_reset));

/// Restarts by `reset` after a fault, on a chip where the processor's own request does not reset
/// everything. It must leave RAM as it is.
pub fn restart_with(reset: fn() -> !) {
    critical_section::with(|section| RESET.borrow(section).set(reset));
}

/// Runs the console for ever. `ticks` reads a free-running counter. `locked_up` says whether the
/// chip reset itself from a fault that no handler could take, such as a stack overflow.
///
/// Random draws are seeded by the counter, since no rival can foresee at which tick a line is typed.
pub fn run(output: impl Write, ticks: &dyn Fn() -> u32, locked_up: bool) -> ! {
    let first_tick = ticks();
    let random = || {
        let now = ticks();
        // A counter that stands still would draw the same time for ever.
        (now != first_tick).then(|| fastrand::Rng::with_seed(now.into()).u32(..))
    };
    let chip = Chip {
        ticks,
        random: &random,
        sign_of_life: &(),
    };
    start(Receiver { meanwhile: || {} }, output, &chip, locked_up)
}

/// As [`run`], and plays the games on [`CONTROLS`] whenever the console waits. `random` reads the
/// chip's random number generator.
pub fn run_with_games(
    output: impl Write,
    ticks: &dyn Fn() -> u32,
    random: &dyn Fn() -> u32,
    locked_up: bool,
) -> ! {
    let mut games = Games::new(&CONTROLS);
    let chip = Chip {
        ticks,
        random: &|| Some(random()),
        sign_of_life: &CONTROLS,
    };
    start(
        Receiver {
            meanwhile: || games.poll(),
        },
        output,
        &chip,
        locked_up,
    )
}

fn start(input: impl Read, mut output: impl Write, chip: &Chip, locked_up: bool) -> ! {
    // SAFETY: RAM always holds some value, and the only other access never returns here.
    let last_end = unsafe {
        let last_end = (&raw const LAST_END).cast::<u32>().read_volatile();
        (&raw mut LAST_END).cast::<u32>().write_volatile(0);
        last_end
    };
    defmt::info!("oddsmith started");
    if locked_up || last_end == FAULTED {
        defmt::error!("restarted after a fault");
        output
            .write_all(b"\r\nerror: restarted after a fault\r\n")
            .ok();
    }
    serve(input, output, chip);
    restart()
}

struct Receiver<F> {
    /// Called before each byte, and after each interrupt that brings none.
    meanwhile: F,
}

impl<F> ErrorType for Receiver<F> {
    type Error = Lost;
}

impl<F: FnMut()> Read for Receiver<F> {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize, Lost> {
        let Some(slot) = buffer.first_mut() else {
            return Ok(0);
        };
        loop {
            (self.meanwhile)();
            if let Some(byte) = look_or_sleep(|| INBOX.pop()) {
                *slot = byte?;
                return Ok(1);
            }
        }
    }
}

/// Sleeps until `look` finds something. It is called again after each interrupt, with interrupts masked.
pub fn sleep_until<T>(mut look: impl FnMut() -> Option<T>) -> T {
    loop {
        if let Some(found) = look_or_sleep(&mut look) {
            return found;
        }
    }
}

/// A masked interrupt still ends the sleep, so none can slip in between look and sleep.
fn look_or_sleep<T>(look: impl FnOnce() -> Option<T>) -> Option<T> {
    critical_section::with(|_| {
        let found = look();
        if found.is_none() {
            cortex_m::asm::wfi();
        }
        found
    })
}

struct Chip<'a> {
    ticks: &'a dyn Fn() -> u32,
    random: &'a dyn Fn() -> Option<u32>,
    sign_of_life: &'a dyn Watch,
}

impl System for Chip<'_> {
    fn stop_requested(&self) -> bool {
        self.sign_of_life.proceed(1);
        INBOX.stop_requested()
    }

    fn ticks(&self) -> Option<u32> {
        Some((self.ticks)())
    }

    fn stack_free(&self) -> Option<usize> {
        unsafe extern "C" {
            static _stack_end: u32;
        }
        let bottom = (&raw const _stack_end).addr();
        let below_this_frame = (bottom..cortex_m::register::msp::read() as usize).step_by(4);
        // SAFETY: these words are RAM that no live frame owns. Start-up code painted them.
        let painted =
            |&address: &usize| unsafe { (address as *const u32).read_volatile() } == STACK_PAINT_VALUE;
        Some(4 * below_this_frame.take_while(painted).count())
    }

    fn random(&self) -> Option<u32> {
        (self.random)()
    }

    fn crash(&self) {
        cortex_m::asm::udf();
    }
}

fn restart() -> ! {
    // SAFETY: nothing runs after this but the reset.
    unsafe { (&raw mut LAST_END).cast::<u32>().write_volatile(FAULTED) };
    let reset = critical_section::with(|section| RESET.borrow(section).get());
    reset()
}

#[panic_handler]
fn panic(_: &PanicInfo) -> ! {
    restart()
}

#[exception(trampoline = false)]
unsafe fn HardFault() -> ! {
    restart()
}

#[exception]
unsafe fn DefaultHandler(_interrupt: i16) {
    restart()
}
