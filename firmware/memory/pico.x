/* The RP2040's four striped banks of RAM, and the Pico's 2 MiB of flash.
   The boot ROM runs the first 256 bytes of flash, which set up the flash chip and start the image. */
MEMORY
{
  BOOT2 : ORIGIN = 0x10000000, LENGTH = 256
  FLASH : ORIGIN = 0x10000000 + 256, LENGTH = 2M - 256
  RAM : ORIGIN = 0x20000000, LENGTH = 256K
}

SECTIONS
{
  .boot2 ORIGIN(BOOT2) : { KEEP(*(.boot2)) } > BOOT2
} INSERT BEFORE .text;
