//! The crystal and two timers.

use crate::chip::pac;

/// The internal oscillator is too loose for a UART or a stopwatch.
pub fn start_crystal(clock: pac::CLOCK) {
    // SAFETY: 1 starts a task.
    clock.tasks_hfclkstart.write(|w| unsafe { w.bits(1) });
    while clock.events_hfclkstarted.read().bits() == 0 {}
}

/// Counts at 16 MHz. On the nRF51, only this timer has 32 bits.
pub struct Counter(pac::TIMER0);

impl Counter {
    pub fn start(timer: pac::TIMER0) -> Self {
        timer.bitmode.write(|w| w.bitmode()._32bit());
        // SAFETY: 0 leaves the clock undivided, and 1 starts a task.
        unsafe {
            timer.prescaler.write(|w| w.bits(0));
            timer.tasks_start.write(|w| w.bits(1));
        }
        Self(timer)
    }

    pub fn ticks(&self) -> u32 {
        // SAFETY: 1 starts a task.
        self.0.tasks_capture[0].write(|w| unsafe { w.bits(1) });
        self.0.cc[0].read().bits()
    }
}

/// Raises the interrupt `TIMER1` every millisecond.
pub fn start_millisecond(timer: pac::TIMER1) {
    timer.shorts.write(|w| w.compare0_clear().enabled());
    timer.intenset.write(|w| w.compare0().set());
    // SAFETY: 16 MHz / 2⁴ counts microseconds, 1 starts a task, and no critical section relies on
    // this interrupt being masked.
    unsafe {
        timer.prescaler.write(|w| w.bits(4));
        timer.cc[0].write(|w| w.bits(1000));
        timer.tasks_start.write(|w| w.bits(1));
        pac::NVIC::unmask(pac::Interrupt::TIMER1);
    }
}

/// Call this first in the handler, so that the event is clear well before it returns.
pub fn end_millisecond() {
    // SAFETY: once the timer runs, only its handler touches it.
    unsafe { &*pac::TIMER1::ptr() }.events_compare[0].reset();
}
