//! The defmt logs, decoded.

use std::fs;
use std::path::Path;

use defmt_decoder::Table;
use object::{Object, ObjectSymbol};

use crate::images::{self, M0, M4, RISC_V, V1};
use crate::qemu::{self, Qemu};

fn decoded(image: &Path, bytes: &[u8]) -> String {
    let table = Table::parse(&fs::read(image).unwrap())
        .unwrap()
        .expect("the image logs with defmt");
    let mut decoder = table.new_stream_decoder();
    decoder.received(bytes);
    std::iter::from_fn(|| {
        decoder
            .decode()
            .ok()
            .map(|frame| format!("{}\n", frame.display_message()))
    })
    .collect()
}

#[test]
fn the_self_test_passes_on_a_cortex_m0_a_cortex_m4_and_risc_v() {
    for (machine, target) in [("microbit", M0), ("mps2-an386", M4), ("virt", RISC_V)] {
        let image = images::firmware("self-test", target);
        assert_eq!(
            decoded(&image, &Qemu::to_end(machine, &image)),
            include_str!("self-test.expected"),
            "{machine}"
        );
    }
}

/// Reads the RTT buffer out of RAM, as a debug probe does.
#[test]
fn the_flashable_image_logs_over_rtt() {
    let mut board = Qemu::start(
        qemu::command("microbit")
            .args(["-serial", "mon:stdio", "-kernel"])
            .arg(&*V1),
    );
    board.until("> ");
    board.ask("guess 0");
    let dump = images::scratch("ram");
    board.send("\x01c");
    board.until("(qemu) ");
    board.send(&format!(
        "memsave 0x20000000 16384 \"{}\"\r",
        dump.display()
    ));
    board.until("(qemu) ");

    let (ram, elf) = (fs::read(dump).unwrap(), fs::read(&*V1).unwrap());
    let control = object::File::parse(&*elf)
        .unwrap()
        .symbol_by_name("_SEGGER_RTT")
        .unwrap()
        .address() as usize;
    let at = |address: usize| &ram[address - 0x2000_0000..];
    let word =
        |offset: usize| u32::from_le_bytes(*at(control + offset).first_chunk().unwrap()) as usize;
    let (buffer, written) = (word(28), word(36));
    let log = decoded(&V1, &at(buffer)[..written]);
    assert!(
        log.starts_with("oddsmith started\ncommand: guess 0\nerror: a range"),
        "{log}"
    );
}
