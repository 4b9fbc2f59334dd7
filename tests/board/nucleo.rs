//! The Nucleo's image on QEMU's STM32F405.

use std::collections::HashMap;
use std::process::Command;
use std::{fs, io};

use crate::console;
use crate::images::{self, FILES, NUCLEO, scratch};
use crate::qemu::{self, Qemu};

/// `serial` is what USART2 leads to.
pub fn qemu(serial: &str) -> Command {
    let mut qemu = qemu::command("netduinoplus2");
    qemu.args(["-serial", "null", "-serial", serial]);
    qemu
}

#[test]
fn the_nucleo_s_file_passes_the_console_s_checks() {
    // The ST-LINK writes the file to the start of flash.
    let loader = format!("loader,addr=0x08000000,file={}", FILES.nucleo.display());
    // The port is shared with QEMU's monitor, as it is in a terminal.
    console::check(&mut Qemu::start(
        qemu("mon:stdio").args(["-device", &loader]),
    ));
}

#[test]
fn cargo_nucleo_boots() {
    // Built first, so that the wait for the prompt does not include the build.
    assert!(NUCLEO.exists());
    let mut board = Qemu::start(&mut images::cargo("nucleo"));
    board.until("> ");
    console::assert_headline_answers(&mut board);
}

#[test]
fn the_nucleo_s_file_is_what_objcopy_makes_and_fits_the_smallest_chip() {
    let copy = scratch("nucleo.bin");
    let mut objcopy = Command::new("arm-none-eabi-objcopy");
    objcopy.args(["-O", "binary", "--gap-fill", "0xff"]);
    images::succeed(objcopy.arg(&*NUCLEO).arg(&copy).output().unwrap());
    let file = fs::read(&FILES.nucleo).unwrap();
    // objcopy goes on to an empty section at the end.
    let copy = fs::read(copy).unwrap();
    let padding = copy.strip_prefix(&file[..]).expect("the two differ");
    assert!(padding.iter().all(|&byte| byte == 0xff));

    let first_stack_pointer = u32::from_le_bytes(*file.first_chunk().unwrap());
    assert!(file.len() <= 128 << 10 && first_stack_pointer == 0x2000_0000 + (32 << 10));
}

/// The number that follows `name` in a line of QEMU's trace.
fn traced(line: &str, name: &str) -> u32 {
    let mut words = line.split(' ').skip_while(|&word| word != name);
    u32::from_str_radix(words.nth(1).unwrap().trim_start_matches("0x"), 16).unwrap()
}

/// QEMU's USART works without its clock, its pins and its baud rate, so they are checked here.
#[test]
fn the_nucleo_sets_its_clocks_pins_and_baud_rate() {
    let mut command = qemu("stdio");
    command.args(["-trace", "memory_region_ops_write"]);
    let (mut board, trace) = Qemu::start_logged(command.arg("-kernel").arg(&*NUCLEO));
    board.until("> ");
    drop(board);
    let mut written = HashMap::new();
    for line in io::read_to_string(trace).unwrap().lines() {
        written.insert(traced(line, "addr"), traced(line, "value"));
    }

    for (register, address, value) in [
        ("AHB1ENR: GPIOA and DMA1", 0x4002_3830, 1 | 1 << 21),
        ("APB1ENR: TIM5 and USART2", 0x4002_3840, 1 << 3 | 1 << 17),
        (
            "MODER: PA2 and PA3 are alternate",
            0x4002_0000,
            2 << 4 | 2 << 6,
        ),
        ("AFRL: both have function 7", 0x4002_0020, 7 << 8 | 7 << 12),
        (
            "CR1: on, both ways, interrupting, 8 bits, no parity",
            0x4000_440c,
            0x202c,
        ),
    ] {
        assert_eq!(written.get(&address), Some(&value), "{register}");
    }
    let baud = 16_000_000 / written[&0x4000_4408];
    assert!(baud.abs_diff(115_200) < 500, "{baud}");
}
