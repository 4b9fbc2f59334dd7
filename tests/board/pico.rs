//! The Pico's UF2 file on rp2040js, through its USB serial port. The scripts are in pico/.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::console;
use crate::images::{FILES, root, scratch};
use crate::qemu::Qemu;

fn emulate(file: &Path) -> Command {
    let mut node = Command::new("node");
    node.arg(root().join("tests/board/pico/emulate.js"))
        .arg(file);
    node
}

#[test]
fn the_pico_s_file_passes_the_console_s_checks() {
    console::check(&mut Qemu::spawn(&mut emulate(&FILES.pico)));
}

#[test]
fn a_terminal_without_dtr_is_greeted_at_its_first_key() {
    let mut board = Qemu::spawn(emulate(&FILES.pico).arg("--no-dtr"));
    board.send("guess 10\r");
    assert!(board.until("> ").starts_with("oddsmith "));
    assert!(board.until("> ").contains("cost=16 "));
}

#[test]
fn a_file_that_the_boot_rom_would_not_take_does_not_pass() {
    for (offset, fault) in [
        (512 + 28, "family"),
        (512 + 12, "address"),
        (32, "checksum"),
    ] {
        let mut file = fs::read(&FILES.pico).unwrap();
        file[offset] ^= 1;
        let spoiled = scratch("spoiled.uf2");
        fs::write(&spoiled, file).unwrap();
        let errors = emulate(&spoiled).output().unwrap().stderr;
        let errors = String::from_utf8(errors).unwrap();
        assert!(
            errors.contains(&format!("has the wrong {fault}")),
            "{errors}"
        );
    }
}
