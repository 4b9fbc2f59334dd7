/* nRF51822-QFAA: 256 KiB of flash and 16 KiB of RAM.
   The stack lies below the statics, so an overflow leaves RAM and faults before it harms them. */
MEMORY
{
  FLASH : ORIGIN = 0x00000000, LENGTH = 256K
  RAM : ORIGIN = 0x20000000 + 16K - 1536, LENGTH = 1536
}
_stack_end = 0x20000000;
_stack_start = ORIGIN(RAM);
