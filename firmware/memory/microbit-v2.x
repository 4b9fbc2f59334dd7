/* nRF52833: 512 KiB of flash and 128 KiB of RAM.
   The stack lies below the statics, so an overflow leaves RAM and faults before it harms them. */
MEMORY
{
  FLASH : ORIGIN = 0x00000000, LENGTH = 512K
  RAM : ORIGIN = 0x20000000 + 128K - 1536, LENGTH = 1536
}
_stack_end = 0x20000000;
_stack_start = ORIGIN(RAM);
