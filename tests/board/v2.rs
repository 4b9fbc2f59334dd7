//! The v2's hex file on an emulated Cortex-M4. microbit_v2.py models the chip's registers.

use std::fs;
use std::process::Command;
use std::sync::LazyLock;

use crate::eye::{Eye, View};
use crate::hex::flashed;
use crate::images::{FILES, V1, root, scratch};
use crate::qemu::{Qemu, fields};

/// A frame is 15 ms, in which each of the five rows is lit three times.
const BRIGHT: char = '3';
/// Long enough for a contact to count as settled.
const HOLD_FRAMES: usize = 2;

static FLASH: LazyLock<std::path::PathBuf> = LazyLock::new(|| {
    let path = scratch("microbit-v2.bin");
    fs::write(
        &path,
        flashed(&fs::read_to_string(&FILES.v2).unwrap()).unwrap(),
    )
    .unwrap();
    path
});

struct V2 {
    model: Qemu,
    screen: Vec<u8>,
}

impl V2 {
    fn boot() -> Self {
        let mut python = Command::new(root().join("target/unicorn/bin/python"));
        python
            .arg(root().join("tests/board/microbit_v2.py"))
            .arg(&*FLASH);
        let mut board = Self {
            model: Qemu::spawn(&mut python),
            screen: Vec::new(),
        };
        assert!(board.until_prompt().starts_with("oddsmith "));
        board
    }

    fn frame(&mut self, buttons: &str, typed: &str) -> View {
        let hex: String = typed.bytes().map(|byte| format!("{byte:02x}")).collect();
        self.model.send(&format!("{buttons} {hex}\n"));
        let answer = self.model.until("\n");
        let (leds, sent) = answer.trim_end_matches('\n').split_once(' ').unwrap();
        let byte = |at| u8::from_str_radix(&sent[at..at + 2], 16).unwrap();
        self.screen.extend((0..sent.len()).step_by(2).map(byte));
        View::drawn(
            &leds
                .replace('0', ".")
                .replace(['1', '2'], "+")
                .replace(BRIGHT, "#"),
        )
    }

    fn press(&mut self, buttons: &str) {
        for down in [buttons, "-"] {
            (0..HOLD_FRAMES).for_each(|_| _ = self.frame(down, ""));
        }
    }

    fn until_prompt(&mut self) -> String {
        let came = (0..100).any(|_| {
            self.frame("-", "");
            self.screen.ends_with(b"\n> ")
        });
        let screen = String::from_utf8(std::mem::take(&mut self.screen)).unwrap();
        assert!(came, "no prompt came after {screen:?}");
        screen
    }

    fn ask(&mut self, line: &str) -> String {
        self.frame("-", &format!("{line}\r"));
        self.until_prompt().lines().nth(1).unwrap().to_owned()
    }
}

impl Eye for V2 {
    /// One frame may hold parts of two pictures, but two equal ones do not.
    fn glance(&mut self) -> View {
        let mut view = self.frame("-", "");
        while std::mem::replace(&mut view, self.frame("-", "")) != view {}
        view
    }
}

#[test]
fn the_v2_plays_a_game_by_its_buttons_and_leds() {
    let mut board = V2::boot();
    assert_eq!(board.glance(), View::drawn(".###. #...# ..##. ..... ..#.."));
    board.press("B");
    assert_eq!(board.read("?"), "85?");
    board.press("A");
    let guess: u64 = board.read("?").trim_end_matches('?').parse().unwrap();
    board.press("AB");
    let ending = format!("IT IS {guess} PAID 85");
    assert!(guess < 85 && board.read(&ending) == ending);
}

#[test]
fn a_dim_led_is_lit_in_every_frame_of_15_ms() {
    let mut board = V2::boot();
    // To the frog, and two croaks.
    ["A", "A", "B", "A", "B"]
        .into_iter()
        .for_each(|button| board.press(button));
    let dim = |view: View| view.0.map(|led| led == b'+');
    let first = dim(board.glance());
    assert!(first.contains(&true));
    assert!((0..4).all(|_| dim(board.frame("-", "")) == first));
}

#[test]
fn the_v2_s_console_answers_as_the_v1_s_does() {
    let (mut v2, mut v1) = (V2::boot(), Qemu::console(&V1, &[]));
    assert!(v2.ask("guess 10").starts_with("cost=16 first_guess=7 "));
    for line in [
        "guess 10⁶",
        "frog",
        "advise trend 1:06 1:00 58 dnf 55 vs 1:02 1:01 57 1:00",
    ] {
        let replies = [v2.ask(line), v1.ask(line)];
        let [mut v2, mut v1] = replies.each_ref().map(|reply| fields(reply));
        for random in ["draw", "draw_time"] {
            assert_eq!(v2.remove(random).is_some(), v1.remove(random).is_some());
        }
        assert!(!v2.is_empty() && v2 == v1, "{replies:?}");
    }
}
