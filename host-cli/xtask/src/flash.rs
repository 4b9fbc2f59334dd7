//! What an image puts in flash, and the files that carry it to a board's USB drive.

use anyhow::{Context, Result, ensure};
use ihex::Record;
use object::Endianness;
use object::elf::PT_LOAD;
use object::read::elf::{ElfFile32, ProgramHeader};

const ERASED: u8 = 0xff;
const BYTES_IN_A_RECORD: usize = 16;

/// The RP2040's boot ROM takes one whole page of flash from each block, and nothing else.
const PAGE: usize = 256;
const UF2_BLOCK: usize = 512;
const UF2_START: [u32; 2] = [0x0a32_4655, 0x9e5d_5157];
const UF2_END: u32 = 0x0ab1_6f30;
const UF2_HAS_FAMILY: u32 = 0x2000;
const RP2040_FAMILY: u32 = 0xe48b_ff56;

#[derive(Clone, Copy)]
pub enum Format {
    /// Intel HEX.
    Hex,
    /// The bare bytes, from the start of flash.
    Bin,
    /// UF2, for an RP2040.
    Uf2,
}

impl Format {
    pub fn extension(self) -> &'static str {
        match self {
            Self::Hex => "hex",
            Self::Bin => "bin",
            Self::Uf2 => "uf2",
        }
    }
}

/// One stretch of flash, which starts on a page. The gaps between an image's segments are left erased.
pub struct Flash {
    start: u32,
    bytes: Vec<u8>,
}

impl Flash {
    pub fn of(elf: &[u8]) -> Result<Self> {
        let file = ElfFile32::<Endianness>::parse(elf)?;
        let endian = file.endian();
        let mut segments = Vec::new();
        for header in file.elf_program_headers() {
            let bytes = header
                .data(endian, elf)
                .ok()
                .context("the image is cut short")?;
            if header.p_type(endian) == PT_LOAD && !bytes.is_empty() {
                // The physical address is in flash, even for the first values of statics that live in RAM.
                segments.push((header.p_paddr(endian), bytes));
            }
        }
        segments.sort_unstable();

        let &(start, _) = segments.first().context("the image is empty")?;
        ensure!(
            (start as usize).is_multiple_of(PAGE),
            "the image starts within a page"
        );
        let mut bytes = Vec::new();
        for (address, segment) in segments {
            bytes.resize((address - start) as usize, ERASED);
            bytes.extend(segment);
        }
        Ok(Self { start, bytes })
    }

    pub fn to_file(&self, format: Format) -> Result<Vec<u8>> {
        Ok(match format {
            Format::Hex => ihex::create_object_file_representation(&self.records())?.into(),
            Format::Bin => self.bytes.clone(),
            Format::Uf2 => self.uf2(),
        })
    }

    /// Each piece of `length` bytes, with its address.
    fn pieces(&self, length: usize) -> impl Iterator<Item = (u32, &[u8])> {
        (self.start..)
            .step_by(length)
            .zip(self.bytes.chunks(length))
    }

    /// The USB chip of an early micro:bit v1 cannot go back to a lower address, and ignores records of
    /// type 02. So the upper half of an address goes in a record of type 04.
    fn records(&self) -> Vec<Record> {
        let mut records = Vec::new();
        let mut upper_half = None;
        // Records are aligned, so none crosses into the next 64 KiB.
        for (address, bytes) in self.pieces(BYTES_IN_A_RECORD) {
            let upper = (address >> 16) as u16;
            if upper_half.replace(upper) != Some(upper) {
                records.push(Record::ExtendedLinearAddress(upper));
            }
            records.push(Record::Data {
                offset: address as u16,
                value: bytes.into(),
            });
        }
        records.push(Record::EndOfFile);
        records
    }

    fn uf2(&self) -> Vec<u8> {
        let blocks = self.bytes.len().div_ceil(PAGE) as u32;
        let mut file = Vec::new();
        for (number, (address, page)) in (0..).zip(self.pieces(PAGE)) {
            let header = [
                UF2_START[0],
                UF2_START[1],
                UF2_HAS_FAMILY,
                address,
                PAGE as u32,
                number,
                blocks,
                RP2040_FAMILY,
            ];
            let mut block = header.map(u32::to_le_bytes).concat();
            block.extend(page);
            block.resize(UF2_BLOCK - size_of_val(&UF2_END), 0);
            block.extend(UF2_END.to_le_bytes());
            file.extend(block);
        }
        file
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_record_ends_at_64_kib() {
        let flash = Flash {
            start: 0xff00,
            bytes: [vec![1; 256], vec![2]].concat(),
        };
        let data = |offset, value| Record::Data { offset, value };
        let records = flash.records();
        assert_eq!(records[0], Record::ExtendedLinearAddress(0));
        assert_eq!(
            records[16..],
            [
                data(0xfff0, vec![1; 16]),
                Record::ExtendedLinearAddress(1),
                data(0, vec![2]),
                Record::EndOfFile
            ]
        );
    }
}
