//! The firmware in QEMU: `tests/run board`. A missing QEMU or target is a failure: tests/setup installs them.

mod advice;
mod agreement;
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
mod page;
mod player;
mod public_functions;
mod qemu;
mod sizes;
mod stack;
mod tracker;
mod v2;
