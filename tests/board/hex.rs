//! The files that are dragged onto a micro:bit.

use std::fs;
use std::path::Path;

use ihex::{Reader, Record};
use object::Endianness;
use object::read::elf::{ElfFile32, ProgramHeader};

use crate::images::{self, FILES, M4, V1};

/// Flash as the USB chip of an early v1 writes it: it knows records of type 00, 01 and 04, skips
/// the others, and cannot go back.
pub fn flashed(hex: &str) -> Result<Vec<u8>, String> {
    let (mut flash, mut upper) = (Vec::new(), 0);
    for record in Reader::new(hex) {
        match record.map_err(|error| error.to_string())? {
            Record::Data { offset, value } => {
                let address = usize::from(upper) << 16 | usize::from(offset);
                if address < flash.len() {
                    return Err(format!("a record goes back to {address:#x}"));
                }
                flash.resize(address, 0xff);
                flash.extend(value);
            }
            Record::ExtendedLinearAddress(address) => upper = address,
            Record::EndOfFile => return Ok(flash),
            _ => {}
        }
    }
    Err("the file has no end".into())
}

fn assert_flashes(hex: &Path, image: &Path, flash_size: usize, ram_size: usize) {
    let (flash, elf) = (
        flashed(&fs::read_to_string(hex).unwrap()).unwrap(),
        fs::read(image).unwrap(),
    );
    let file = ElfFile32::<Endianness>::parse(&*elf).unwrap();
    for segment in file.elf_program_headers() {
        let bytes = segment.data(file.endian(), &*elf).unwrap();
        let address = segment.p_paddr(file.endian()) as usize;
        assert!(
            bytes.is_empty() || flash[address..].starts_with(bytes),
            "the segment at {address:#x}"
        );
    }
    assert!(flash.len() <= flash_size);

    let vectors: Vec<_> = flash
        .as_chunks()
        .0
        .iter()
        .map(|&word| u32::from_le_bytes(word) as usize)
        .collect();
    assert!((0x2000_0000 + ram_size - 2048..=0x2000_0000 + ram_size).contains(&vectors[0]));
    assert!(
        vectors[1..4]
            .iter()
            .all(|handler| *handler < flash.len() && handler % 2 == 1)
    );
}

#[test]
fn an_early_v1_flashes_the_whole_image() {
    assert_flashes(&FILES.v1, &V1, 256 << 10, 16 << 10);
}

#[test]
fn the_v2_hex_file_suits_its_chip() {
    assert_flashes(
        &FILES.v2,
        &images::firmware("microbit-v2", M4),
        512 << 10,
        128 << 10,
    );
}

#[test]
fn the_same_file_with_records_of_type_02_would_not_flash() {
    let hex = fs::read_to_string(&FILES.v1).unwrap();
    let error = flashed(&hex.replace(":020000040001F9", ":020000021000EC")).unwrap_err();
    assert!(error.contains("goes back"), "{error}");
}
