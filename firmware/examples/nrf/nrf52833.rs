//! What is particular to the nRF52833.

#![expect(
    unsafe_code,
    reason = "the PAC takes ports and pin numbers raw, and lacks three registers"
)]

pub use nrf52833_pac as pac;

pub const UART_INTERRUPT: pac::Interrupt = pac::Interrupt::UARTE0_UART0;

pub fn port(number: u8) -> &'static pac::p0::RegisterBlock {
    // SAFETY: the registers are always there, and each pin has one user.
    unsafe {
        &*if number == 0 {
            pac::P0::ptr()
        } else {
            pac::P1::ptr()
        }
    }
}

pub fn select_pins(uart: &pac::UART0, tx: u32, rx: u32) {
    // SAFETY: both are pins of this chip.
    unsafe {
        uart.psel.txd.write(|w| w.bits(tx));
        uart.psel.rxd.write(|w| w.bits(rx));
    }
}

/// Later revisions shut out the debugger at every reset, unless both `UICR.APPROTECT` and
/// `APPROTECT.DISABLE` hold 0x5A. This copies the one to the other, as Nordic's nrfx does.
///
/// So it opens only a chip whose owner has put 0x5A in the UICR. Dragging a file onto the board
/// erases that, and the port stays shut. The image never writes the UICR, since the value that opens
/// a later chip locks a first one.
pub fn follow_debug_setting(uicr: pac::UICR) {
    const FICR_PART: *const u32 = 0x1000_0130 as _;
    const FICR_REVISION: *const u32 = 0x1000_0134 as _;
    const APPROTECT_DISABLE: *mut u32 = 0x4000_0558 as _;
    const NRF52833: u32 = 0x0d;

    // SAFETY: every revision has the first two words, and the third is written only where it exists.
    unsafe {
        if FICR_PART.read_volatile() == NRF52833 && FICR_REVISION.read_volatile() > 0 {
            APPROTECT_DISABLE.write_volatile(uicr.approtect.read().bits());
        }
    }
}
