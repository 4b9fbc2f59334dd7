//! The command-line program, run as a process.

mod armageddon;
mod bad_input;
mod equal_skill;
mod export;
mod faults;
mod field;
mod frog;
mod guess;
mod histories;
mod keyboard;
mod manual;
mod owners;
mod plot;
mod public_data;
mod questions;
mod released;
mod run;
mod typos;
