//! QEMU's UART never overruns, so the time for which a real one would wait is counted here.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::sync::{Arc, LazyLock, Mutex};
use std::thread;

use object::{Object, ObjectSection};

use crate::images::{NUCLEO, V1, probe};
use crate::nucleo;
use crate::player::{A, B, Player};
use crate::qemu::{self, Qemu};

/// 200 µs at 16 MHz, if instructions take two cycles on average. Most take one.
const MOST_INSTRUCTIONS: u64 = 200 * 16 / 2;
/// The Nucleo's USART holds one byte, and the next takes 86 µs to come.
const MOST_ON_THE_NUCLEO: u64 = 86 * 16 / 2;

/// Follows QEMU's log for stretches in which the UART's interrupt could not begin: while PRIMASK is
/// set, or a handler runs.
#[derive(Default)]
struct Meter {
    code: Vec<u8>,
    code_address: usize,
    /// QEMU logs an instruction before it runs, and may then take it back.
    begun: Option<usize>,
    masked: bool,
    /// What each open critical section will restore.
    saved: Vec<bool>,
    in_handler: bool,
    stretch: u64,
    longest: u64,
}

impl Meter {
    fn new(image: &Path) -> Self {
        let elf = fs::read(image).unwrap();
        let file = object::File::parse(&*elf).unwrap();
        let text = file.section_by_name(".text").unwrap();
        Self {
            code: text.data().unwrap().into(),
            code_address: text.address() as usize,
            ..Self::default()
        }
    }

    fn follow(&mut self, line: &str) {
        let begun = self.begun.take();
        if line.starts_with("Stopped execution") || line.starts_with("cpu_io_recompile") {
            return;
        }
        begun.into_iter().for_each(|address| self.execute(address));
        if line.starts_with("Trace") {
            self.begun = Some(usize::from_str_radix(line.split('/').nth(1).unwrap(), 16).unwrap());
        } else if line.starts_with("Taking exception") {
            (self.in_handler, self.stretch) = (line.contains("[IRQ]"), 0);
        } else if line.starts_with("...tailchaining") {
            self.in_handler = true;
        }
    }

    fn execute(&mut self, address: usize) {
        match self.code[address - self.code_address..] {
            // cpsid i, cpsie i
            [0x72, 0xb6, ..] => self.masked = true,
            [0x62, 0xb6, ..] => self.masked = false,
            // mrs rN, primask; msr primask, rN
            [0xef, 0xf3, 0x10, 0x80..=0x8f, ..] => self.saved.push(self.masked),
            [0x80..=0x8f, 0xf3, 0x10, 0x88, ..] => {
                self.masked = self.saved.pop().expect("a saved mask")
            }
            _ => {}
        }
        self.stretch = if self.masked || self.in_handler {
            self.stretch + 1
        } else {
            0
        };
        self.longest = self.longest.max(self.stretch);
    }
}

/// In instructions, over presses, the longest lines and the longest errors.
pub static LONGEST: LazyLock<u64> = LazyLock::new(longest_stretch);

fn log_the_longest_entries(mut ask: impl FnMut(&str) -> String) {
    for line in [&"x".repeat(512), "advise trend", "guess 0"] {
        assert!(ask(line).starts_with("error: "));
    }
    assert!(ask("armageddon 0.5").starts_with("guarantee="));
}

fn longest_stretch() -> u64 {
    let meter = Arc::new(Mutex::new(Meter::new(&V1)));
    let follower = Arc::clone(&meter);
    let mut player = Player::boot_logging(&V1, &qemu::log_each_instruction(), move |line| {
        follower.lock().unwrap().follow(line)
    });
    log_the_longest_entries(|line| player.ask(line));
    player.press(A);
    player.press(B);
    meter.lock().unwrap().longest
}

#[test]
fn interrupts_are_never_held_up_for_200_microseconds() {
    let longest = *LONGEST;
    assert!(
        (100..MOST_INSTRUCTIONS).contains(&longest),
        "{longest} instructions"
    );
}

pub static LONGEST_ON_THE_NUCLEO: LazyLock<u64> = LazyLock::new(longest_stretch_on_the_nucleo);

fn longest_stretch_on_the_nucleo() -> u64 {
    let mut command = nucleo::qemu("stdio");
    command.args(qemu::log_each_instruction());
    let (mut board, log) = Qemu::start_logged(command.arg("-kernel").arg(&*NUCLEO));
    let follower = thread::spawn(|| {
        let mut meter = Meter::new(&NUCLEO);
        for line in BufReader::new(log).lines() {
            meter.follow(&line.unwrap());
        }
        meter.longest
    });
    board.until("> ");
    // Each key waits for its echo. QEMU has no baud rate, and would keep the handler busy.
    log_the_longest_entries(|line| {
        for key in line.chars().map(String::from) {
            board.send(&key);
            board.until(&key);
        }
        board.ask("")
    });
    drop(board);
    follower.join().unwrap()
}

#[test]
fn the_nucleo_takes_each_byte_before_the_next_has_come() {
    let longest = *LONGEST_ON_THE_NUCLEO;
    assert!(
        (100..MOST_ON_THE_NUCLEO).contains(&longest),
        "{longest} instructions"
    );
}

#[test]
fn a_longer_stretch_is_seen() {
    let image = probe("masks_too_long").unwrap();
    let mut command = qemu::command("microbit");
    command.args([
        "-serial",
        "none",
        "-chardev",
        "null,id=out",
        "-semihosting-config",
        "enable=on,chardev=out",
    ]);
    command
        .args(qemu::log_each_instruction())
        .arg("-kernel")
        .arg(&image);
    let (mut meter, (_qemu, log)) = (Meter::new(&image), Qemu::start_logged(&mut command));
    BufReader::new(log)
        .lines()
        .take(1_000_000)
        .for_each(|line| meter.follow(&line.unwrap()));
    assert!(
        (MOST_INSTRUCTIONS..4 * MOST_INSTRUCTIONS).contains(&meter.longest),
        "{}",
        meter.longest
    );
}
