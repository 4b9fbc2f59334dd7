//! The console on a Nucleo-64 with an STM32F401, F410, F411 or F446.
//!
//! It uses only registers that all four share with QEMU's STM32F405, and stays on the 16 MHz
//! oscillator with which they all start.

#![no_std]
#![no_main]
#![expect(unsafe_code, reason = "interrupts have no safe interface in the PAC")]

use oddsmith_firmware::Bytewise;
use oddsmith_firmware::runtime::{self, INBOX};
use stm32f4::stm32f401::{self as pac, interrupt};

const CLOCK_HZ: u32 = 16_000_000;
const BAUD: u32 = 115_200;
/// The clock's ticks in one bit, rounded. The USART takes it in sixteenths.
const DIVIDER: u16 = ((CLOCK_HZ + BAUD / 2) / BAUD) as u16;

#[cortex_m_rt::entry]
fn main() -> ! {
    let chip = pac::Peripherals::take().expect("nothing else takes them");
    start_clocks(&chip.RCC);
    connect_pins(&chip.GPIOA);
    start_serial(&chip.USART2);
    start_counter(&chip.TIM5);

    let output = Bytewise(|byte| send(&chip.USART2, byte));
    runtime::run(output, &|| chip.TIM5.cnt().read().bits(), false)
}

fn start_clocks(rcc: &pac::RCC) {
    // A probe can read the log while the chip sleeps only if a DMA controller has its clock.
    rcc.ahb1enr()
        .modify(|_, w| w.gpioaen().enabled().dma1en().enabled());
    rcc.apb1enr()
        .modify(|_, w| w.usart2en().enabled().tim5en().enabled());
    // A clock takes a few cycles to start, and reading it back waits for them.
    rcc.apb1enr().read();
}

/// PA2 sends to the ST-LINK, and PA3 receives. The other pins stay as they are: two are the debug port.
fn connect_pins(port: &pac::GPIOA) {
    port.afrl().modify(|_, w| w.afrl2().af7().afrl3().af7());
    port.pupdr().modify(|_, w| w.pupdr3().pull_up());
    port.moder()
        .modify(|_, w| w.moder2().alternate().moder3().alternate());
}

fn start_serial(usart: &pac::USART2) {
    usart.brr().write(|w| {
        w.div_mantissa().set(DIVIDER / 16);
        w.div_fraction().set((DIVIDER % 16) as u8)
    });
    usart.cr1().write(|w| {
        w.ue().enabled();
        w.te().enabled();
        w.re().enabled();
        w.rxneie().enabled()
    });
    // SAFETY: no critical section relies on this interrupt being masked.
    unsafe { cortex_m::peripheral::NVIC::unmask(pac::Interrupt::USART2) };
}

/// It counts every tick of the clock, in 32 bits.
fn start_counter(timer: &pac::TIM5) {
    timer.arr().write(|w| w.set(u32::MAX));
    timer.cr1().write(|w| w.cen().enabled());
}

fn send(usart: &pac::USART2, byte: u8) {
    while usart.sr().read().txe().bit_is_clear() {}
    usart.dr().write(|w| w.dr().set(byte.into()));
}

#[interrupt]
fn USART2() {
    // SAFETY: only this handler reads the received byte.
    let usart = unsafe { pac::USART2::steal() };
    // QEMU 7.2 raises no new interrupt for a byte that was waiting, so this takes them all.
    loop {
        let status = usart.sr().read();
        let overran = status.ore().bit_is_set();
        if status.rxne().bit_is_clear() && !overran {
            return;
        }
        // Reading the status and then the byte clears every error.
        let byte = usart.dr().read().dr().bits() as u8;
        if overran || status.fe().bit_is_set() || status.nf().bit_is_set() {
            INBOX.lose();
        } else {
            INBOX.push(byte);
        }
    }
}
