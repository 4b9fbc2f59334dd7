use crate::chip::pac;

/// The generator that draws on thermal noise.
pub struct Random(pac::RNG);

impl Random {
    pub fn new(rng: pac::RNG) -> Self {
        // Corrects the bias between ones and zeros.
        rng.config.write(|w| w.dercen().enabled());
        Self(rng)
    }

    pub fn draw(&self) -> u32 {
        let rng = &self.0;
        // SAFETY: 1 starts a task.
        rng.tasks_start.write(|w| unsafe { w.bits(1) });
        let bytes = [(); 4].map(|()| {
            rng.events_valrdy.reset();
            while rng.events_valrdy.read().bits() == 0 {}
            rng.value.read().value().bits()
        });
        // SAFETY: as above.
        rng.tasks_stop.write(|w| unsafe { w.bits(1) });
        u32::from_le_bytes(bytes)
    }
}
