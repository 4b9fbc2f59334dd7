use crate::chip;

/// A GPIO pin. It is used only by the part that the board file gives it to.
#[derive(Clone, Copy)]
pub struct Pin {
    port: u8,
    number: u8,
}

/// How much current an output gives and takes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Drive {
    Standard,
    #[cfg(feature = "microbit-v2")]
    High,
}

pub const fn p0(number: u8) -> Pin {
    Pin { port: 0, number }
}

#[cfg(feature = "microbit-v2")]
pub const fn p1(number: u8) -> Pin {
    Pin { port: 1, number }
}

impl Pin {
    pub fn make_output(self, high: bool, drive: Drive) {
        self.set(high);
        chip::port(self.port).pin_cnf[usize::from(self.number)].write(|w| {
            let w = w.dir().output();
            if drive == Drive::Standard {
                w.drive().s0s1()
            } else {
                w.drive().h0h1()
            }
        });
    }

    pub fn make_pulled_up_input(self) {
        chip::port(self.port).pin_cnf[usize::from(self.number)]
            .write(|w| w.input().connect().pull().pullup());
    }

    pub fn set(self, high: bool) {
        let (port, bit) = (chip::port(self.port), 1 << self.number);
        // SAFETY: these registers change only the pins whose bits are set.
        unsafe {
            if high {
                port.outset.write(|w| w.bits(bit));
            } else {
                port.outclr.write(|w| w.bits(bit));
            }
        }
    }

    pub fn is_low(self) -> bool {
        chip::port(self.port).in_.read().bits() >> self.number & 1 == 0
    }

    /// The value that selects it for a peripheral.
    pub fn selector(self) -> u32 {
        u32::from(self.port) << 5 | u32::from(self.number)
    }
}
