//! The micro:bit images: as Intel HEX for a board, and booted in QEMU.

use std::fs;
use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result};
use ihex::Record;
use object::Endianness;
use object::elf::PT_LOAD;
use object::read::elf::{ElfFile32, ProgramHeader};

use crate::cargo;

/// An example of the firmware crate, whose feature has the same name.
pub struct Board {
    name: &'static str,
    target: &'static str,
}

pub const V1: Board = Board {
    name: "microbit-v1",
    target: "thumbv6m-none-eabi",
};
pub const V2: Board = Board {
    name: "microbit-v2",
    target: "thumbv7em-none-eabihf",
};

const BYTES_IN_A_RECORD: u32 = 16;

impl Board {
    fn image(&self) -> Result<PathBuf> {
        let Self { name, target } = self;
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

    /// The file that is dragged onto the board.
    pub fn hex(&self) -> Result<String> {
        let elf = fs::read(self.image()?)?;
        Ok(ihex::create_object_file_representation(&records(
            flash_contents(&elf)?,
        ))?)
    }
}

/// Each byte that is written to flash, with its address, in the order of the addresses.
fn flash_contents(elf: &[u8]) -> Result<Vec<(u32, u8)>> {
    let file = ElfFile32::<Endianness>::parse(elf)?;
    let (endian, mut contents) = (file.endian(), Vec::new());
    for segment in file
        .elf_program_headers()
        .iter()
        .filter(|segment| segment.p_type(endian) == PT_LOAD)
    {
        let bytes = segment
            .data(endian, elf)
            .ok()
            .context("the image is cut short")?;
        // The physical address is in flash, even for the first values of statics that live in RAM.
        contents.extend((segment.p_paddr(endian)..).zip(bytes.iter().copied()));
    }
    contents.sort_unstable();
    Ok(contents)
}

/// The USB chip of an early v1 cannot go back to a lower address, and ignores records of type 02. So
/// the upper half of an address goes in a record of type 04.
fn records(contents: Vec<(u32, u8)>) -> Vec<Record> {
    let (mut records, mut upper_half) = (Vec::new(), None);
    // Records are aligned, so none crosses into the next 64 KiB.
    for row in contents
        .chunk_by(|&(before, _), &(after, _)| after == before + 1 && after % BYTES_IN_A_RECORD != 0)
    {
        let (address, _) = row[0];
        let (upper, offset) = ((address >> 16) as u16, address as u16);
        if upper_half.replace(upper) != Some(upper) {
            records.push(Record::ExtendedLinearAddress(upper));
        }
        records.push(Record::Data {
            offset,
            value: row.iter().map(|&(_, byte)| byte).collect(),
        });
    }
    records.push(Record::EndOfFile);
    records
}

/// Boots the flashable v1 image, with its UART on standard input and output.
pub fn boot_v1(options: &[&str]) -> Result<()> {
    let image = V1.image()?;
    let mut serial = "stdio";
    // In a terminal, Ctrl-C must reach the board, so QEMU needs its own way out.
    if io::stdin().is_terminal() {
        serial = "mon:stdio";
        eprintln!("To leave QEMU, press Ctrl-A and then X.");
    }
    let mut qemu = Command::new("qemu-system-arm");
    qemu.args([
        "-M", "microbit", "-display", "none", "-monitor", "none", "-serial", serial, "-kernel",
    ]);
    hand_over(qemu.arg(image).args(options))
        .context("cannot run qemu-system-arm; tests/setup installs it")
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_record_ends_at_a_gap_and_at_64_kib() {
        let data = |offset, value: &[u8]| Record::Data {
            offset,
            value: value.into(),
        };
        assert_eq!(
            records(vec![(0xfffa, 1), (0xfffe, 2), (0xffff, 3), (0x1_0000, 4)]),
            [
                Record::ExtendedLinearAddress(0),
                data(0xfffa, &[1]),
                data(0xfffe, &[2, 3]),
                Record::ExtendedLinearAddress(1),
                data(0, &[4]),
                Record::EndOfFile,
            ]
        );
    }
}
