//! Limits on flash and instructions. Each check is also run on something that breaks it.

use crate::images::{V1, flash_bytes};
use crate::measure::{CountingBoard, added_flash, cost};

const KIB: u64 = 1024;

#[test]
fn the_v1_image_fits_96_kib() {
    let fits = |bytes| bytes <= 96 * KIB;
    assert!(fits(flash_bytes(&V1)), "{} bytes", flash_bytes(&V1));
    assert!(!fits(flash_bytes(&V1) + added_flash("oversized")));
}

#[test]
fn each_solver_fits_its_flash() {
    for (name, kib) in [("guess_table", 4), ("equal_skill", 4), ("random_strategy", 8), ("frog_exact", 6)] {
        let fits = |name| added_flash(name) < kib * KIB;
        assert!(fits(name), "{name} adds {} bytes", added_flash(name));
        assert!(!fits("oversized"));
    }
}

#[test]
fn each_line_keeps_to_its_instructions() {
    let mut board = CountingBoard::boot();
    let heavier: u64 = (0..2).map(|_| board.ask("advise trend 55 58 60 66 vs 57 60 61 62 70").1).sum();
    for (line, budget) in [
        ("guess 100", 1_000_000),
        ("guess 1000000", 2_000_000),
        ("guess 10^17", 80_000_000),
        ("armageddon", 1_000_000),
        ("frog", 1_000_000),
    ] {
        let keeps_to_it = |instructions| (1000..=budget).contains(&instructions);
        let instructions = board.ask(line).1;
        assert!(keeps_to_it(instructions), "{line} takes {instructions}");
        assert!(!keeps_to_it(heavier));
    }
}

#[test]
fn each_solver_keeps_to_its_instructions() {
    let heavier = cost("equilibrium").instructions;
    for (name, budget) in [("advisor_safest", 15_000_000), ("frog_fixed", 12_000_000)] {
        let keeps_to_it = |instructions| (1000..=budget).contains(&instructions);
        let instructions = cost(name).instructions;
        assert!(keeps_to_it(instructions), "{name} takes {instructions}");
        assert!(!keeps_to_it(heavier));
    }
}
