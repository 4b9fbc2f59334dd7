//! The stack that the flashable image leaves, with its display's interrupt running.

use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use object::{Object, ObjectSection};

use crate::eye::Eye;
use crate::images::{self, V1};
use crate::player::{A, B, BOTH, Player};
use crate::qemu::number;

const BUDGET: u64 = 1024;

pub static LEFT: LazyLock<u64> = LazyLock::new(|| left_by(&V1));

/// Runs `line` while more input comes in. Its reply must hold `answer`, since a refused command
/// takes no stack.
fn run(player: &mut Player, line: &str, answer: &str) {
    player.send(&format!("{line}\r{}help\r", " ".repeat(300)));
    let screen = player.until("listen.\r\n> ");
    assert!(
        screen.contains(answer) && !screen.contains("error"),
        "{line} was not answered: {screen}"
    );
}

fn run_the_heaviest_commands(player: &mut Player) {
    let times = |first: u32| {
        (0..16)
            .map(|run| format!("{} ", first + 2 * run))
            .collect::<String>()
    };
    run(player, "guess 100", "method=table");
    run(player, "guess 99999999999999999", "method=search");
    run(player, "play 100\rh\ry", "secret=");
    run(player, "armageddon", "median=");
    run(
        player,
        &format!("advise {}vs {}", times(50), times(51)),
        "mix=",
    );
    run(
        player,
        &format!("advise trend {}vs {}", times(50), times(51)),
        "draw=",
    );
    run(player, &format!("frog {}", "n".repeat(46)), "fraction=");
    run(player, &format!("frog {}", "n".repeat(500)), "log10_upper=");
    run(player, "listen\rpnp\x03", "croaks=3");
}

/// `listen` holds the most stack while it waits, and the games run on top of that.
fn play_during_listen(player: &mut Player) {
    assert!(player.ask("listen").ends_with("listen> "));
    for (presses, caption_end) in [
        (&[B, A, B][..], "?"),
        (&[BOTH, A, A, B, A, A, A, A, A, B, A, A], "%"),
        (&[BOTH, A, B, A, B], "SQUARE"),
    ] {
        presses.iter().for_each(|buttons| _ = player.press(buttons));
        player.read(caption_end);
    }
    assert!(!player.ask("quit").contains("error"));
}

fn left_by(image: &Path) -> u64 {
    let mut player = Player::boot(image);
    run_the_heaviest_commands(&mut player);
    play_during_listen(&mut player);
    number(&player.ask("stats"), "stack_free") as u64
}

#[test]
fn a_kib_is_left_after_the_heaviest_commands_and_games() {
    assert!(*LEFT >= BUDGET, "{} bytes", *LEFT);
}

#[test]
fn an_image_with_half_a_kib_left_is_seen() {
    // The same image, with its first stack pointer lowered.
    let mut elf = fs::read(&*V1).unwrap();
    let vectors = object::File::parse(&*elf)
        .unwrap()
        .section_by_name(".vector_table")
        .unwrap()
        .file_range()
        .unwrap()
        .0;
    let pointer = elf[vectors as usize..].first_chunk_mut().unwrap();
    *pointer = (u32::from_le_bytes(*pointer) - (*LEFT as u32 - 512) / 8 * 8).to_le_bytes();
    let cramped = images::scratch("cramped");
    fs::write(&cramped, elf).unwrap();
    assert!(left_by(&cramped) < BUDGET);
}

#[test]
#[should_panic = "was not answered"]
fn a_refused_command_does_not_pass() {
    run(&mut Player::boot(&V1), "guess 0", "method=");
}
