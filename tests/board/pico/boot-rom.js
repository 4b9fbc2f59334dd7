// What the RP2040's boot ROM does with a UF2 file. rp2040js comes without that ROM.

const FLASH_START = 0x10000000;
const FLASH_BYTES = 2 << 20;
const PAGE = 256;
const BLOCK = 512;
const SRAM_END = 0x20042000;

/**
 * The flash of a Pico onto which the file was dragged. The ROM would skip a wrong block, and wait for ever.
 * @param {Buffer} file
 */
export function flashed(file) {
  const flash = Buffer.alloc(FLASH_BYTES, 0xff);
  const blocks = file.length / BLOCK;
  for (let number = 0; number < blocks; number++) {
    const block = file.subarray(number * BLOCK, (number + 1) * BLOCK);
    const offset = block.readUInt32LE(12) - FLASH_START;
    const checks = {
      magic: block.toString("hex", 0, 8) === "5546320a57515d9e" && block.toString("hex", 508) === "306fb10a",
      family: block.readUInt32LE(8) === 0x2000 && block.readUInt32LE(28) === 0xe48bff56,
      address: offset >= 0 && offset < FLASH_BYTES && offset % PAGE === 0,
      size: block.readUInt32LE(16) === PAGE,
      number: block.readUInt32LE(20) === number && block.readUInt32LE(24) === blocks,
    };
    for (const [field, holds] of Object.entries(checks)) {
      if (!holds) throw new Error(`block ${number} has the wrong ${field}`);
    }
    block.copy(flash, offset, 32, 32 + PAGE);
  }
  return flash;
}

/**
 * Checks the boot loader in the first page of flash, and starts it from the top of RAM.
 * @param {import("rp2040js").RP2040} chip
 */
export function startBootLoader(chip) {
  const loader = chip.flash.subarray(0, PAGE);
  if (crc32(loader.subarray(0, PAGE - 4)) !== chip.flashView.getUint32(PAGE - 4, true)) {
    throw new Error("the boot loader has the wrong checksum");
  }
  chip.sram.set(loader, chip.sram.length - PAGE);
  chip.core.SP = SRAM_END - PAGE;
  chip.core.LR = 0;
  chip.core.PC = SRAM_END - PAGE;
}

/**
 * The ROM's CRC takes the highest bit first, and does not invert its result.
 * @param {Uint8Array} bytes
 */
function crc32(bytes) {
  let remainder = -1;
  for (const byte of bytes) {
    remainder ^= byte << 24;
    for (let bit = 0; bit < 8; bit++) {
      remainder = (remainder << 1) ^ (remainder < 0 ? 0x04c11db7 : 0);
    }
  }
  return remainder >>> 0;
}
