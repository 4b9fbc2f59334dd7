//! Flash, stack and instructions. Each check is also run on something that breaks it.

use std::fs;
use std::path::Path;

use object::{Object, ObjectSection};

use crate::images::{self, V1, flash_bytes, probe};
use crate::qemu::{self, COUNT_INSTRUCTIONS, Qemu, fields};

const KIB: u64 = 1024;

/// Each probe, its row in the table, and its flash budget.
const SOLVERS: [(&str, &str, Option<u64>); 7] = [
    ("guess_table", "Guess, table: 1 to 100", Some(4 * KIB)),
    ("guess_search", "Guess, search: 1 to 10⁶", None),
    ("equal_skill", "Armageddon: S1, S2 and the guarantee", Some(4 * KIB)),
    ("random_strategy", "Armageddon: the random strategy", Some(8 * KIB)),
    ("equilibrium", "Armageddon: mixes for 12 times each", None),
    ("frog_exact", "Frog, exact: 15 croaks", Some(6 * KIB)),
    ("frog_fixed", "Frog, fixed: 200 croaks", None),
];

fn fits_the_board(image: &Path) -> bool {
    flash_bytes(image) <= 64 * KIB
}

fn added_flash(name: &str) -> u64 {
    flash_bytes(&probe(name).unwrap()) - flash_bytes(&probe("empty").unwrap())
}

fn stat(board: &mut Qemu, key: &str) -> u64 {
    fields(&board.ask("stats"))[key].parse().unwrap()
}

/// From Enter to the end of the reply, on the flashable image.
fn instructions(line: &str) -> u64 {
    let mut board = Qemu::console(&V1, &COUNT_INSTRUCTIONS);
    assert!(board.ask(line).contains('='));
    qemu::instructions(stat(&mut board, "ticks"))
}

fn is_quick(line: &str) -> bool {
    (1000..=1_000_000).contains(&instructions(line))
}

/// After the heaviest command of each kind, with interrupts coming in as they run.
fn stack_left(image: &Path) -> u64 {
    let times = |first: u32| (0..16).map(|run| format!("{} ", first + 2 * run)).collect::<String>();
    let mut board = Qemu::console(image, &[]);
    for line in [
        "guess 100".into(),
        "play 100\rh\rjunk\rquit".into(),
        "guess 99999999999999999".into(),
        "armageddon".into(),
        format!("advise {}vs {}", times(50), times(51)),
        format!("frog {}", "n".repeat(46)),
        format!("frog {}", "n".repeat(500)),
        "listen\rpnp\x03".into(),
    ] {
        board.send(&format!("{line}\r{}help\r", " ".repeat(300)));
        assert!(!board.until("listen.\r\n> ").contains("restarted"));
    }
    stat(&mut board, "stack_free")
}

fn keeps_stack(image: &Path) -> bool {
    stack_left(image) >= KIB
}

#[test]
fn the_v1_image_fits_64_kib() {
    assert!(fits_the_board(&V1), "{} bytes", flash_bytes(&V1));
    assert!(!fits_the_board(&probe("oversized").unwrap()));
}

#[test]
fn each_solver_fits_its_flash() {
    for (name, _, budget) in SOLVERS {
        let Some(budget) = budget else { continue };
        let fits = |name| added_flash(name) < budget;
        assert!(fits(name), "{name} adds {} bytes", added_flash(name));
        assert!(!fits("oversized"));
    }
}

#[test]
fn headline_commands_take_a_million_instructions_at_most() {
    for line in ["guess 100", "armageddon", "frog"] {
        assert!(is_quick(line), "{line} takes {}", instructions(line));
    }
    assert!(!is_quick("guess 1000000"));
}

#[test]
fn a_kib_of_stack_is_left() {
    assert!(keeps_stack(&V1), "{} bytes", stack_left(&V1));

    // The same image, with its first stack pointer lowered to leave about half a KiB.
    let mut elf = fs::read(&*V1).unwrap();
    let vectors =
        object::File::parse(&*elf).unwrap().section_by_name(".vector_table").unwrap().file_range().unwrap().0;
    let pointer = elf[vectors as usize..].first_chunk_mut().unwrap();
    *pointer = (u32::from_le_bytes(*pointer) - (stack_left(&V1) as u32 - 512) / 8 * 8).to_le_bytes();
    let cramped = images::scratch("cramped");
    fs::write(&cramped, elf).unwrap();
    assert!(!keeps_stack(&cramped));
}

/// `cargo budgets` prints this for docs/firmware.md.
#[test]
fn table() {
    let mut rows =
        vec!["| On a Cortex-M0 | Flash, bytes | RAM, bytes | Instructions |\n|---|--:|--:|--:|".to_owned()];
    for (name, title, _) in SOLVERS {
        let report = Qemu::to_end("microbit", &probe(name).unwrap());
        let words: Vec<u64> =
            report.as_chunks().0.iter().map(|&word| u32::from_le_bytes(word).into()).collect();
        let [1, ticks, stack] = words[..] else { panic!("{name} failed: {words:?}") };
        rows.push(format!("| {title} | {} | {stack} | {} |", added_flash(name), qemu::instructions(ticks)));
    }
    let [guess, armageddon, frog] = ["guess 100", "armageddon", "frog"].map(instructions);
    println!("\n{}\n", rows.join("\n"));
    println!(
        "The v1 image takes {} bytes of flash, and leaves {} of stack.",
        flash_bytes(&V1),
        stack_left(&V1)
    );
    println!("There, `guess 100` takes {guess} instructions, `armageddon` {armageddon} and `frog` {frog}.");
}
