//! Limits on flash and instructions. The measurements behind them are checked against known costs.

use crate::images::{V1, flash_bytes};
use crate::measure::{CountingBoard, added_flash, cost};

const KIB: u64 = 1024;

#[test]
fn a_probe_of_known_cost_is_measured_as_that() {
    let known = cost("known_cost");
    assert!(
        known.flash.abs_diff(70_000) < 200,
        "{} bytes of flash",
        known.flash
    );
    assert!(
        known.ram.abs_diff(4000) < 100,
        "{} bytes of stack",
        known.ram
    );
    assert!(
        known.instructions.abs_diff(1_000_000) < 500,
        "{} instructions",
        known.instructions
    );
}

/// The console has another timer than the probes. Its line also parses, prints and drives the display.
#[test]
fn the_console_counts_about_what_a_probe_counts_for_the_same_work() {
    let (console, probe) = (
        CountingBoard::boot().ask("guess 100").1,
        cost("guess_table").instructions,
    );
    assert!(
        console.abs_diff(probe) < probe / 4,
        "{console} instructions beside {probe}"
    );
}

#[test]
fn the_v1_image_fits_112_kib() {
    assert!(flash_bytes(&V1) <= 112 * KIB, "{} bytes", flash_bytes(&V1));
}

#[test]
fn each_solver_fits_its_flash() {
    for (name, kib) in [
        ("guess_table", 4),
        ("equal_skill", 4),
        ("random_strategy", 8),
        ("frog_exact", 6),
    ] {
        let flash = added_flash(name);
        assert!(flash < kib * KIB, "{name} adds {flash} bytes");
    }
}

#[test]
fn each_line_keeps_to_its_instructions() {
    let mut board = CountingBoard::boot();
    for (line, budget) in [
        ("guess 100", 1_000_000),
        ("guess 1000000", 2_000_000),
        ("guess 10^17", 12_000_000),
        ("armageddon", 1_000_000),
        ("advise trend 55 58 60 66 vs 57 60 61 62 70", 14_000_000),
        ("frog", 1_000_000),
    ] {
        let instructions = board.ask(line).1;
        assert!(
            (1000..=budget).contains(&instructions),
            "{line} takes {instructions}"
        );
    }
}

#[test]
fn each_solver_keeps_to_its_instructions() {
    for (name, budget) in [
        ("advisor_safest", 3_000_000),
        ("advisor_replay", 5_000_000),
        ("frog_fixed", 12_000_000),
        ("frog_filter", 100 * 20_000),
    ] {
        let instructions = cost(name).instructions;
        assert!(
            (1000..=budget).contains(&instructions),
            "{name} takes {instructions}"
        );
    }
}
