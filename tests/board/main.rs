//! The firmware on emulators: `tests/run board`. A missing QEMU or target is a failure: tests/setup installs them.

mod advice;
mod agreement;
mod another_board;
mod archive;
mod budgets;
mod c;
mod console;
#[path = "../../firmware/tests/eye/mod.rs"]
mod eye;
mod games;
mod guide;
mod hex;
mod host;
mod images;
mod linking;
mod logs;
mod masking;
mod measure;
mod nucleo;
mod page;
mod pico;
mod player;
mod probe_rs;
mod public_functions;
mod qemu;
mod sizes;
mod stack;
mod steps;
mod tracker;
mod v2;
