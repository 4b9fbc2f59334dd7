//! The boards: how each image is built, booted in QEMU and flashed.

use std::fs;
use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result};

use crate::cargo;
use crate::flash::{Flash, Format};

const CORTEX_M0: &str = "thumbv6m-none-eabi";
const CORTEX_M4F: &str = "thumbv7em-none-eabihf";

pub struct Board {
    /// An example of the firmware crate, whose feature and memory map have the same name.
    name: &'static str,
    target: &'static str,
    /// What the board's USB drive takes.
    format: Format,
    /// The options for QEMU's machine, if it has one. The console is on the next serial port after them.
    qemu: Option<&'static [&'static str]>,
    /// As probe-rs names it.
    chip: &'static str,
    probe_options: &'static [&'static str],
}

pub const BOARDS: [Board; 4] = [
    Board {
        name: "microbit-v1",
        target: CORTEX_M0,
        format: Format::Hex,
        qemu: Some(&["-M", "microbit"]),
        chip: "nRF51822_xxAA",
        probe_options: &[],
    },
    Board {
        name: "microbit-v2",
        target: CORTEX_M4F,
        format: Format::Hex,
        qemu: None,
        chip: "nRF52833_xxAA",
        // A later chip has its debug port locked, and only a full erase opens it.
        probe_options: &["--allow-erase-all"],
    },
    Board {
        name: "nucleo-f4",
        target: CORTEX_M4F,
        format: Format::Bin,
        qemu: Some(&["-M", "netduinoplus2", "-serial", "null"]),
        chip: "STM32F401RETx",
        // A probe may fail to reach an STM32 that sleeps.
        probe_options: &["--connect-under-reset"],
    },
    Board {
        name: "pico",
        target: CORTEX_M0,
        format: Format::Uf2,
        qemu: None,
        chip: "RP2040",
        probe_options: &[],
    },
];

impl Board {
    pub fn named(name: &str) -> Result<&'static Self> {
        let board = BOARDS.iter().find(|board| board.name == name);
        board.with_context(|| {
            let names = BOARDS.map(|board| board.name).join(", ");
            format!("there is no board {name}; the boards are {names}")
        })
    }

    fn image(&self) -> Result<PathBuf> {
        let Self { name, target, .. } = self;
        let arguments = [
            "--profile",
            "firmware",
            "-p",
            "oddsmith-firmware",
            "--features",
            name,
            "--example",
            name,
        ];
        cargo::build(name, target, &arguments, &[])
    }

    pub fn file_name(&self) -> String {
        format!("oddsmith-{}.{}", self.name, self.format.extension())
    }

    /// The file that is dragged onto the board.
    pub fn file(&self) -> Result<Vec<u8>> {
        Flash::of(&fs::read(self.image()?)?)?.to_file(self.format)
    }

    /// Boots the flashable image, with its console on standard input and output.
    pub fn boot(&self, options: &[&str]) -> Result<()> {
        let machine = self
            .qemu
            .with_context(|| format!("QEMU has no machine like the {}", self.name))?;
        let image = self.image()?;
        let mut serial = "stdio";
        // In a terminal, Ctrl-C must reach the board, so QEMU needs its own way out.
        if io::stdin().is_terminal() {
            serial = "mon:stdio";
            eprintln!("To leave QEMU, press Ctrl-A and then X.");
        }
        let mut qemu = Command::new("qemu-system-arm");
        qemu.args(machine).args(["-serial", serial]);
        qemu.args(["-display", "none", "-monitor", "none"]);
        qemu.arg("-kernel").arg(image).args(options);
        hand_over(&mut qemu).context("cannot run qemu-system-arm; tests/setup installs it")
    }

    /// Flashes the image over a debug probe, and shows its log. `options` may name another chip.
    pub fn flash(&self, options: &[&str]) -> Result<()> {
        let mut probe = Command::new("probe-rs");
        probe.arg("run").args(self.probe_options).args(options);
        if !options
            .iter()
            .any(|option| option.split('=').next() == Some("--chip"))
        {
            probe.args(["--chip", self.chip]);
        }
        hand_over(probe.arg(self.image()?))
            .context("cannot run probe-rs; https://probe.rs says how to install it")
    }
}

/// The program takes this one's place, so that whoever stops this one stops it.
#[cfg(unix)]
fn hand_over(program: &mut Command) -> io::Result<()> {
    Err(std::os::unix::process::CommandExt::exec(program))
}

#[cfg(not(unix))]
fn hand_over(program: &mut Command) -> io::Result<()> {
    std::process::exit(program.status()?.code().unwrap_or(1))
}
