//! Typing at the flashable image.

use std::fs;

use crate::images::{self, V1};
use crate::qemu::{self, Qemu, fields};

fn assert_headline_answers(board: &mut Qemu) {
    for (line, expected) in [
        ("guess 8", "cost=12 "),
        ("guess 10", "cost=16 first_guess=7 "),
        ("guess 1000000", "cost=15787026 "),
        ("armageddon", "declare=0.414214 "),
        ("armageddon 0.5 0.4", "win_chance=0.425000 "),
        ("frog", "fraction=199740353/29386561536000"),
        ("frog x", "error: "),
        ("help", "guess "),
    ] {
        let reply = board.ask(line);
        assert!(reply.starts_with(expected), "{line}: {reply}");
    }
}

#[test]
fn cargo_microbit_and_the_hex_file_both_boot() {
    // Built first, so that the wait for the prompt does not include the build.
    assert!(V1.exists());
    let mut board = Qemu::start(&mut images::cargo("microbit"));
    board.until("> ");
    assert_headline_answers(&mut board);

    let loader = format!("loader,file={}", images::hex("v1").display());
    let mut board = Qemu::start(qemu::command("microbit").args(["-serial", "stdio", "-device", &loader]));
    board.until("> ");
    assert_headline_answers(&mut board);
    assert_hex_suits("v1", 256 << 10, 16 << 10);
}

#[test]
fn the_v2_hex_file_suits_its_chip() {
    assert_hex_suits("v2", 512 << 10, 128 << 10);
}

/// What the board's USB chip asks of a file: whole records, and vectors that fit the chip.
fn assert_hex_suits(board: &str, flash: u32, ram: u32) {
    let mut image = Vec::new();
    let text = fs::read_to_string(images::hex(board)).unwrap();
    for line in text.lines() {
        let digits = line.strip_prefix(':').unwrap();
        let record: Vec<_> = (0..digits.len())
            .step_by(2)
            .map(|at| u8::from_str_radix(&digits[at..at + 2], 16).unwrap())
            .collect();
        assert_eq!(record.iter().fold(0_u8, |sum, &byte| sum.wrapping_add(byte)), 0, "{line}");
        let [length, high, low, kind, ref data @ .., _] = record[..] else { panic!("{line}") };
        assert!(usize::from(length) == data.len() && kind <= 5, "{line}");
        if kind == 0 && image.len() < 16 {
            assert_eq!(usize::from(u16::from_be_bytes([high, low])), image.len());
            image.extend(data);
        }
    }
    assert_eq!(text.lines().last(), Some(":00000001FF"));
    let vectors: Vec<_> = image.as_chunks().0.iter().map(|&word| u32::from_le_bytes(word)).collect();
    assert!((0x2000_0000 + ram - 2048..=0x2000_0000 + ram).contains(&vectors[0]));
    assert!(vectors[1..4].iter().all(|handler| *handler < flash && handler % 2 == 1));
}

#[test]
fn the_documented_lines_are_today_s() {
    let mut board = Qemu::console(&V1, &[]);
    for page in ["README.md", "docs/firmware.md"] {
        let text = fs::read_to_string(images::root().join(page)).unwrap();
        let lines: Vec<_> = text.lines().collect();
        let examples: Vec<_> =
            lines.windows(2).filter_map(|pair| Some((pair[0].strip_prefix("> ")?, pair[1]))).collect();
        assert!(!examples.is_empty(), "{page} shows no console lines");
        for (line, reply) in examples {
            assert_eq!(board.ask(line), reply, "{page}");
        }
    }
}

#[test]
fn a_paste_during_a_long_job_is_answered() {
    let mut board = Qemu::console(&V1, &[]);
    board.send(&format!("guess 1000000000000\r{}help\r", "guess 10\r\n".repeat(40)));
    let screen = board.until("Ctrl-C stops");
    assert_eq!((screen.matches("cost=16 ").count(), screen.matches("error").count()), (40, 0));
}

#[test]
fn ctrl_c_stops_a_job_and_a_flood_is_reported() {
    let mut board = Qemu::console(&V1, &[]);
    // Hundreds of searches, each of which takes far longer than the typing below.
    board.send(&format!("play 100000000000000000\r{}", "l\r".repeat(300)));
    board.until("guess=");
    board.send(&format!("{}\x03", "l\r".repeat(600)));
    let screen = board.until("input was lost");
    assert!(screen.contains("error: stopped"), "{screen}");
    board.until("> ");
    board.until("> ");

    board.send("guess 100000000000000000\r\x03");
    assert!(board.until("^C\r\n> ").contains("error: stopped"));
    assert!(board.ask("guess 10").starts_with("cost=16 "));
}

#[test]
fn play_finds_every_secret_within_its_cost() {
    let mut board = Qemu::console(&V1, &[]);
    for secret in 1..=10 {
        let (mut reply, mut paid) = (board.ask("play 10"), 0);
        while let Some(guess) = fields(&reply).get("guess").map(|guess| guess.parse::<u64>().unwrap()) {
            paid += if guess == secret { 0 } else { guess };
            reply = board.ask(["lower", "yes", "higher"][(secret.cmp(&guess) as isize + 1) as usize]);
        }
        assert!(reply == format!("secret={secret} paid={paid}") && paid <= 16, "{reply}");
    }
}

#[test]
fn a_fault_restarts_the_board_and_is_reported() {
    let mut board = Qemu::console(&V1, &[]);
    let reply = board.ask("crash");
    assert!(reply.contains("error: restarted after a fault\noddsmith "), "{reply}");
    assert!(board.ask("guess 10").starts_with("cost=16 "));
}
