//! What the probes and the console's lines cost on a Cortex-M0.

use crate::images::{V1, flash_bytes, probe};
use crate::qemu::{self, COUNT_INSTRUCTIONS, Qemu, number};

pub struct Cost {
    /// What it adds to an empty image.
    pub flash: u64,
    /// Its deepest stack, buffers included.
    pub ram: u64,
    pub instructions: u64,
}

pub fn added_flash(name: &str) -> u64 {
    flash_bytes(&probe(name).unwrap()) - flash_bytes(&probe("empty").unwrap())
}

/// What a probe has written.
pub fn words(report: &[u8]) -> Vec<u64> {
    let words = report.as_chunks().0.iter();
    words.map(|&word| u32::from_le_bytes(word).into()).collect()
}

/// Runs an example of tests/probes.
pub fn cost(name: &str) -> Cost {
    let words = words(&Qemu::to_end("microbit", &probe(name).unwrap()));
    let [1, ticks, ram] = words[..] else {
        panic!("{name} failed: {words:?}")
    };
    Cost {
        flash: added_flash(name),
        ram,
        instructions: qemu::instructions(ticks),
    }
}

/// The flashable image, with its timer counting instructions.
pub struct CountingBoard(Qemu);

impl CountingBoard {
    pub fn boot() -> Self {
        Self(Qemu::console(&V1, &COUNT_INSTRUCTIONS))
    }

    /// The reply, which must be no error, and the instructions from Enter to its end.
    pub fn ask(&mut self, line: &str) -> (String, u64) {
        let reply = self.0.ask(line);
        assert!(reply.contains('='), "{line}: {reply}");
        (
            reply,
            qemu::instructions(number(&self.0.ask("stats"), "ticks") as u64),
        )
    }
}
