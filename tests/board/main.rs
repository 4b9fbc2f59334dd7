//! The firmware in QEMU. A missing QEMU or target is a failure: tests/setup installs them.

mod agreement;
mod budgets;
mod console;
mod images;
mod linking;
mod logs;
mod qemu;
