//! The steps for another board in docs/firmware.md.

use crate::qemu::Qemu;
use crate::steps::{self, Reader};
use crate::{console, page};

const PAGE: &str = "docs/firmware.md";

#[test]
fn the_steps_for_another_board_give_a_console_that_passes_its_checks() {
    let text = page::read(PAGE);
    let blocks = steps::blocks(text.split_once("## Another board").unwrap().1);
    let [steps @ .., boot, _session] = &blocks[..] else {
        panic!("the steps do not end with a session")
    };
    let mut reader = Reader::beside_the_checkout("another-board");
    reader.follow(PAGE, steps);
    // Built first, so that an error or a warning is shown.
    reader.run("cargo build --release");
    // This board counts timer interrupts. By the host's clock, a busy host can deliver none of them
    // during a job, so the board's time is counted in instructions.
    let mut boot = reader.shell(&format!("exec {} -- -icount shift=0", boot.text.trim_end()));
    console::check(&mut Qemu::start(&mut boot));
}
